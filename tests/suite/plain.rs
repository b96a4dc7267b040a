//! The textbook solutions: built as they would be submitted, and beside their tuned twins.

use crate::support::*;
use std::fs;

fn assert_answers_its_cases(id: &str) {
    let folder = scratch(&format!("plain-{id}"));
    // With no rustc on the PATH, it spends no time on a check.
    let mut bundle = gridsim(&["bundle"]);
    let single = bundle.arg(in_project(&format!("src/plain/boj{id}.rs"))).env("PATH", "").feed("");
    fs::write(folder.join("Main.rs"), single.stdout).unwrap();
    let program = compile(&folder.join("Main.rs"), &folder, &["--edition=2021", "-Copt-level=1"]);
    assert_answers_every_case(id, &program);
}

#[test]
fn boj12100_answers_its_cases_with_rustc() {
    assert_answers_its_cases("12100");
}

#[test]
fn boj15683_answers_its_cases_with_rustc() {
    assert_answers_its_cases("15683");
}

#[test]
fn boj18808_answers_its_cases_with_rustc() {
    assert_answers_its_cases("18808");
}

#[test]
fn boj15686_answers_its_cases_with_rustc() {
    assert_answers_its_cases("15686");
}

#[test]
fn the_twins_agree_on_generated_inputs() {
    for id in &IDS[..4] {
        for (seed, size) in (0..16).zip(["small", "medium"].iter().cycle()) {
            let input = gridsim(&["gen", id, "--seed", &seed.to_string(), "--size", size])
                .feed("")
                .success();
            let plain = gridsim(&["solve", id, "--method", "plain"]).feed(&input).success();
            assert_eq!(solver(id).feed(&input).success(), plain, "{id}:\n{input}");
        }
    }
}
