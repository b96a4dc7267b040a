//! `judge --against` and `--gen`: belief in a reference, and saving its answer.

use crate::copies::*;
use crate::echo::{call, desk, judge, save_helper};
use crate::support::*;
use std::path::PathBuf;

#[test]
fn the_shortest_failure_is_shown_and_saved_as_a_case_with_rustc() {
    let generator = "fn main() {
        let seed: usize = std::env::args().nth(1).unwrap().parse().unwrap();
        println!(\"{}\", \"a\".repeat(1 + seed % 5)) }";
    let reference = "fn main() {
        let text = std::io::read_to_string(std::io::stdin()).unwrap();
        println!(\"{:.2}\", text.trim()) }";
    let folder = scratch("shortest-failure");
    save(&folder, "gen.rs", generator);
    save(&folder, "right.rs", reference);
    let flags = ["--against", "right.rs", "--gen", "gen.rs", "--cases", "8", "-o", "inputs/7/a.in"];
    let outcome = judge(&folder, &flags);
    let start = "wrong answer\nfound by: seed 2027808452 of \"gen.rs\"\n\
                 expected answer from: the reference \"right.rs\"\n\ninput:\naaa\n\n";
    assert!(outcome.status == Some(1) && outcome.stdout.starts_with(start), "{outcome:?}");
    assert_eq!(["inputs/7/a.in", "inputs/7/a.out"].map(|it| read(&folder, it)), ["aaa\n", "aa\n"]);
}

/// It prints what its input says, but "mood" is another word on each run.
const MOODY: &str = "fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mood = format!(\"{:?}\", std::env::current_dir());
    print!(\"{}\", text.replace(\"mood\", &mood).replace(\"same\", \"6\").trim_end_matches('!')) }";

/// The program prints its input, and the reference is `MOODY`.
fn judge_echo(files: &[(&str, &str)]) -> (PathBuf, Outcome) {
    let folder = desk(&test_name(), files);
    let tools = save_helper(&folder, "moody.py", MOODY);
    let mut judge = call(&folder, &["--against", "moody.py", "-o", "inputs/7/new.in"]);
    (folder.join("inputs/7"), judge.env("PATH", tools).feed(""))
}

#[test]
fn an_answer_that_changes_rejects_nothing_and_is_not_saved_with_rustc() {
    let (cases, outcome) = judge_echo(&[("a.in", "1"), ("b.in", "mood")]);
    let parts = ["\"moody.py\" gave two different answers to", "one answer:\n  Ok(", "another:\n"];
    assert_holds(&error_of(outcome), &parts);
    assert_eq!(cases.read_dir().unwrap().count(), 2);
}

#[test]
fn passing_a_sample_is_not_enough_for_belief_with_rustc() {
    let open = [("b.in", "same"), ("c.in", "6!"), ("d.in", "6!!"), ("e.in", "6!!!")];
    let (_, outcome) = judge_echo(&[&[("a.in", "6"), ("a.out", "6")], &open[..]].concat());
    assert_holds(&error_of(outcome), &["printed \"6\" on all 5 inputs"]);
}

#[test]
fn an_input_with_no_answer_gets_one_from_a_believed_reference_with_rustc() {
    let (cases, outcome) = judge_echo(&[("a.in", "1"), ("a.out", "1"), ("b.in", "same")]);
    assert_holds(&outcome.stdout, &["wrong answer\n", "saved the answer to"]);
    assert_eq!((&*read(&cases, "b.out"), cases.read_dir().unwrap().count()), ("6\n", 4));
}
