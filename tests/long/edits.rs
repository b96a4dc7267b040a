//! The solutions, the cases and the library are their owner's to break and to replace.

use crate::copies::*;
use crate::support::*;
use std::fs;
use std::path::PathBuf;

fn edited_checkout() -> PathBuf {
    let root = checkout("edited-by-its-owner", &["Cargo.toml", "Cargo.lock", "src", "tests"]);
    for id in &IDS[..4] {
        let [plain, tuned] = ["plain", "bin"].map(|it| root.join(format!("src/{it}/boj{id}.rs")));
        fs::copy(plain, tuned).unwrap();
    }
    save(&root, "inputs/15686/sample-1.in", "2 1 \r\n1 2 \r\n0 0");
    save(&root, "inputs/15686/sample-1.out", "1");
    save(&root, "inputs/1000/solved-in-python.in", "1 2");
    save(&root, "inputs/1000/solved-in-python.out", "3");
    let (clockwise, other) = ("(self.height - 1 - column, row)", "(column, self.width - 1 - row)");
    replace(&root, "src/grid.rs", clockwise, other);
    root
}

#[test]
fn an_owners_edits_change_no_statement_and_no_verdict_with_rustc() {
    let root = edited_checkout();
    for words in [&["test", "sample"][..], &["test", "--tests"]] {
        let outcome = cargo(&root, words).feed("");
        assert_eq!(outcome.status, Some(0), "{outcome:?}");
    }
    let cases = cargo(&root, &["test", "--test", "cases"]).feed("").stdout;
    let ignored = "12094::all-of-the-judge ... ignored, as src/bin/boj12100.rs does not name 12094";
    assert_holds(&cases, &[ignored, "ok. 5 passed; 0 failed; 2 ignored"]);

    let edited = |words: &[&str]| command(root.join("target/debug/gridsim"), words).feed("");
    for (id, program, mistake) in [
        ("12100", "game2048", &["5", "no-up"][..]),
        ("15683", "cctv", &["type-4-has-three-turns"]),
        ("18808", "stickers", &["anticlockwise"]),
        ("15686", "chicken", &["skips-the-last-row"]),
    ] {
        let program = user_program(program);
        let wrong = [&["judge", id, "--", &program], mistake].concat();
        for words in [&wrong[..], &["show", id], &["gen", id, "--size", "medium"]] {
            assert_eq!(edited(words), gridsim(words).feed(""), "{words:?}");
        }
        assert!(edited(&wrong[..wrong.len() - 1]).success().starts_with("accepted: "), "{id}");
    }

    // This bug shows on none of the cases in `inputs`.
    replace(&root, "src/bin/boj15686.rs", "keep.min(shops.len())", "keep.min(12)");
    let outcome = cargo(&root, &["test", "--test", "cases", "15686"]).feed("");
    assert_holds(&outcome.stdout, &["sample-1 ... ok", "all-of-the-judge ... FAILED"]);
    replace(&root, "src/bin/boj15686.rs", "keep.min(12)", "keep.min(0)");
    let report = cargo(&root, &["test", "--test", "cases", "15686::sample"]).feed("").stdout;
    assert_holds(&report, &["a clue, run `cargo run -- judge 15686`"]);

    // Only a lack of MOVES is a cause to ignore 12094, and no other failure of `bundle`.
    save(&root, "src/bin/helper/mod.rs", "");
    for (start, result) in [("", "ignored, as"), ("const MOVES: u8 = 5; mod helper;", "FAILED")] {
        save(&root, "src/bin/boj12100.rs", format!("{start} fn main() {{}} // 12094"));
        let outcome = cargo(&root, &["test", "--test", "cases", "12094"]).feed("");
        assert_holds(&outcome.stdout, &[&format!("all-of-the-judge ... {result}")]);
    }

    save(&root, "src/bin/boj12100.rs", b"fn half_written( // \xb0\xa1");
    assert_eq!(cargo(&root, &["run", "--", "bundle", "15683"]).feed("").status, Some(0));
}
