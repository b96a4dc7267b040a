//! The judge on a problem that it knows only by its cases.

use crate::support::*;
use std::fs;
use std::path::{Path, PathBuf};

fn desk(name: &str, files: &[(&str, &str)]) -> PathBuf {
    let folder = scratch(name);
    fs::create_dir_all(folder.join("inputs/7")).unwrap();
    for (name, text) in files {
        fs::write(folder.join("inputs/7").join(name), text).unwrap();
    }
    folder
}

/// The program prints its input, with any CR spelled out.
fn judge(folder: &Path, flags: &[&str]) -> Outcome {
    let mut judge = gridsim(&["judge", "7"]);
    judge.args(flags).args(["--", &user_program("unruly"), "echoes"]).current_dir(folder).feed("")
}

#[test]
fn line_ends_and_trailing_blanks_are_forgiven_and_a_long_answer_has_room() {
    let long = "1234567\n".repeat(200_000);
    let files = [
        ("a.in", "\u{feff}x \r\n y\r\n"),
        ("a.out", "x\r\n y \n\n"),
        ("b.in", &long),
        ("b.out", &long),
    ];
    let report = judge(&desk("own-right", &files), &[]).success();
    assert!(report.starts_with("accepted: 2 cases from inputs/7\nslowest: "), "{report}");
    assert!(!report.contains("allows"), "{report}");
}

#[test]
fn a_failure_names_the_file_and_the_first_line_that_differs() {
    for (input, answer, ending) in [
        ("a\n b\n", "a\nb\n", r#"line 2: expected "b", actual " b""#),
        ("a\n", "a\n\x1b\n", r#"line 2: expected "\u{1b}", actual (no such line)"#),
        ("7\n", "007\n", r#"line 1: expected "007", actual "7""#),
    ] {
        let folder = desk("own-wrong", &[("b.in", input), ("b.out", answer)]);
        let outcome = judge(&folder, &["--input", "inputs/7/b.in"]);
        let last = format!("\nwrong answer on the input \"inputs/7/b.in\", {ending}\n");
        assert!(outcome.status == Some(1) && outcome.stdout.ends_with(&last), "{outcome:?}");
    }
}

#[test]
fn missing_cases_and_answers_are_named() {
    let none = judge(&desk("own-none", &[]), &[]);
    assert!(none.status == Some(2) && none.stderr.contains("inputs/7/"), "{none:?}");
    let lone = judge(&desk("own-lone", &[("a.in", "1")]), &[]);
    assert!(lone.status == Some(1) && lone.stderr.contains("a.out\" is missing"), "{lone:?}");
}

#[test]
fn a_misnamed_case_is_an_error_as_in_cargo_test() {
    let judge_beside =
        |name| judge(&desk("own-misnamed", &[("a.in", "1"), ("a.out", "1"), (name, "")]), &[]);
    for (name, cause) in [("b.in.txt", "b.in.txt\": name an input"), ("b.out", "b.in\" is missing")]
    {
        let outcome = judge_beside(name);
        assert!(outcome.status == Some(1) && outcome.stderr.contains(cause), "{outcome:?}");
    }
    for name in ["a.in\u{f03a}Zone.Identifier", "a.in.bak", "read_input.py", "notes.md"] {
        assert!(judge_beside(name).success().starts_with("accepted: 1 case"), "{name}");
    }
}

#[test]
fn only_close_fractions_get_the_note_on_tolerance() {
    for (output, answer, is_noted) in [
        ("a 0.3333333", "a 0.333", true),
        ("2", "2.0", true),
        ("0.5", "7.5", false),
        ("1000", "1001", false),
    ] {
        let outcome = judge(&desk("own-fractions", &[("a.in", output), ("a.out", answer)]), &[]);
        assert_eq!(
            (outcome.status, outcome.stdout.contains("no tolerance")),
            (Some(1), is_noted),
            "{output}"
        );
    }
}
