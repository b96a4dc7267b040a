//! The solutions in `src/bin` are their owner's to break and to replace.

use crate::copies::*;
use crate::support::*;
use std::fs;
use std::path::Path;

/// Each `solve` gives 1 too many.
fn break_solution(root: &Path, id: &str) {
    let file = format!("src/bin/boj{id}.rs");
    let wrapper = match id {
        "12100" => "(board: &Grid, moves: usize) -> u32 { right(board, moves) + 1 }",
        "15683" => "(office: &Grid) -> u32 { right(office) + 1 }",
        "18808" => "(laptop: &Laptop) -> u32 { right(laptop) + 1 }",
        _ => "(city: &City) -> u32 { right(city) + 1 }",
    };
    replace(root, &file, "pub fn solve(", &format!("pub fn solve{wrapper}\nfn right("));
}

#[test]
#[ignore = "long"]
fn a_bug_in_each_tuned_solution_changes_no_report_with_rustc() {
    let root = whole_checkout("broken-solutions");
    IDS[..4].iter().for_each(|id| break_solution(&root, id));
    let mut build = cargo(&root, &["build", "--quiet", "--bin", "gridsim"]);
    build.env("CARGO_PROFILE_DEV_OPT_LEVEL", "1").feed("").success();
    let broken = |words: &[&str]| command(root.join("target/debug/gridsim"), words);

    for (id, program, mistake) in [
        ("12100", "game2048", &["4"][..]),
        ("12094", "game2048", &["10", "no-up"]),
        ("15683", "cctv", &["starts-at-40"]),
        ("18808", "stickers", &["zeros-erase"]),
        ("15686", "chicken", &["room-for-12-shops"]),
    ] {
        let program = user_program(program);
        let words = [&["judge", id, "--", &program], mistake].concat();
        assert_eq!(broken(&words).feed(""), gridsim(&words).feed(""), "{id}");
        let right = broken(&["judge", id, "--"]).args(solver_words(id)).feed("");
        assert!(right.success().starts_with("accepted: "), "{id}");

        let (sample, file) = (stored(&format!("{id}/sample-1")), id.replace("12094", "12100"));
        let explained = broken(&["explain", id, &sample]).feed("");
        assert_eq!(explained.status, Some(1));
        assert_holds(&explained.stderr, &[&format!("src/bin/boj{file}.rs answers")]);
        let solve = ["solve", id, &sample];
        assert_ne!(broken(&solve).feed("").success(), gridsim(&solve).feed("").success());
    }
    let own = broken(&["judge", "15683", "src/bin/boj15683.rs"]).current_dir(&root).feed("");
    assert!(own.stdout.starts_with("wrong answer"), "{own:?}");
}

#[test]
#[ignore = "long"]
fn a_replaced_solution_gives_one_error_with_rustc() {
    let root = whole_checkout("replaced-solutions");
    let with_the_same_names = "fn parse() {} fn solve() {} fn main() { parse(); solve() }";
    for id in &IDS[..4] {
        let file = format!("src/bin/boj{id}.rs");
        for replacement in ["fn main() {}", with_the_same_names] {
            save(&root, &file, replacement);
            let messages = cargo(&root, &["check", "--all-targets"]).feed("").stderr;
            assert_eq!(messages.matches("error[").count(), 1, "{messages}");
            assert_holds(&messages, &["// Replaced that file? See \"Edit\" in README.md."]);
        }
        fs::copy(in_project(&file), root.join(&file)).unwrap();
    }
}
