//! The judge on a problem that it knows only by its cases.

use crate::echo::{desk, judge};
use crate::support::*;

#[test]
fn line_ends_and_trailing_blanks_are_forgiven_and_a_long_answer_has_room() {
    let long = "1234567\n".repeat(200_000);
    let files = [
        ("a.in", "\u{feff}x \r\n y\r\n"),
        ("a.out", "x\r\n y \n\n"),
        ("c.in", "x\r\r\ny\r\r\n"),
        ("c.out", "x\ny\n"),
        ("d.in", "x\ry\r"),
        ("d.out", "x\r\r\ny\r\r\n"),
        ("b.in", &long),
        ("b.out", &long),
    ];
    let report = judge(&desk("own-right", &files), &[]).success();
    assert!(report.starts_with("accepted: 4 cases from inputs/7\nslowest: "), "{report}");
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
fn short_texts_of_several_lines_are_shown_whole() {
    let report = |output: &str, answer: &str| {
        judge(&desk("own-whole", &[("a.in", output), ("a.out", answer)]), &[]).stdout
    };
    let both = "first differs at line 2.\nexpected: \"3 4\"\nactual:   \"4 3\"\n\n\
                the whole expected text:\n  1 2\n  3 4\n  5\n\
                your whole output:\n  1 2\n  4 3\n  \\u{1b}\n\n";
    assert_holds(&report("1 2\n4 3\n\x1b\n\n", "1 2\r\n3 4\r\n5\r\n"), &[both]);
    for (output, answer, is_whole) in [
        ("2\n".repeat(22), "1\n".repeat(22), true),
        ("2".into(), "1\n1".into(), true),
        ("2".into(), "1".into(), false),
        ("2\n".repeat(23), "1\n1".into(), false),
        ("2\n2".into(), "1\n".repeat(23), false),
        ("2\n2".into(), format!("1\n{}", "1".repeat(201)), false),
    ] {
        let report = report(&output, &answer);
        assert_holds(&report, &["first differs at line 1."]);
        assert_eq!(report.contains("whole"), is_whole, "{report}");
    }
}

#[test]
fn no_line_differs_in_an_output_that_is_not_there() {
    let folder = desk("own-silent", &[("a.in", ""), ("a.out", "1\n2")]);
    let silent = judge(&folder, &[]).stdout;
    assert_holds(&silent, &["wrong answer\n", "printed no answer.\nexpected:\n  1\n  2\n"]);
    let mut crash = gridsim(&["judge", "7", "--", GRIDSIM, "no-such-command"]);
    let crashed = crash.current_dir(&folder).feed("").stdout;
    assert!(crashed.starts_with("runtime error") && !crashed.contains("expected:"), "{crashed}");
    assert!(!(silent + &crashed).contains("first differs"));
}

#[test]
fn an_input_of_words_is_saved_again_over_its_own_copy() {
    let folder = desk("own-saved-twice", &[("a.in", "3 D\n"), ("a.out", "1")]);
    for _ in 0..2 {
        assert_holds(&judge(&folder, &["-o", "input.txt"]).stdout, &["saved the input as"]);
    }
}

#[test]
fn a_folder_with_no_case_says_how_to_name_one() {
    for (name, status) in [("예제 입력 1.txt", 2), ("testcases/1/input.txt", 1), ("a.in", 1)] {
        let outcome = judge(&desk("own-none", &[(name, "1")]), &[]);
        assert_eq!((outcome.status, &*outcome.stdout), (Some(status), ""));
        assert_holds(
            &outcome.stderr,
            &[name.rsplit('/').next().unwrap(), "name an input <name>.in"],
        );
    }
}

#[test]
fn a_case_may_lie_at_any_depth_and_every_other_file_is_named() {
    let judge_beside = |name| {
        judge(&desk("own-misnamed", &[("x/y/a.in", "1"), ("x/y/a.ans", "1"), (name, "")]), &[])
    };
    for name in ["b.in.txt", "input1.txt", "b.out", "b.in", "x/y/a.out"] {
        let outcome = judge_beside(name);
        assert!(outcome.status == Some(1) && outcome.stderr.contains("cannot be run"), "{name}");
    }
    for name in
        ["x/checker.py", "x/tolerance.txt", "checker.go", "notes-in-korean.md", "예제 입력 1.txt"]
    {
        let outcome = judge_beside(name);
        assert!(outcome.stdout.starts_with("accepted: 1 case"), "{name}");
        assert_holds(&outcome.stderr, &["not run", name.trim_start_matches("x/")]);
    }
    for name in ["read_input.py", "x/correct.kt", "testlib.h", "checker.h"] {
        assert!(judge_beside(name).success().starts_with("accepted: 1 case"), "{name}");
    }
    for name in ["a.in\u{f03a}Zone.Identifier", "a.in.bak", "a.in~", "Thumbs.db", ".DS_Store"] {
        assert!(judge_beside(name).success().starts_with("accepted: 1 case"), "{name}");
    }
}

#[test]
fn a_space_and_a_line_break_stand_for_each_other_with_a_note_and_no_other_white_space_does() {
    for (output, answer, is_accepted) in [
        ("7 12", "7\n12\n", true),
        ("1 2 3 \r\n4", "1 2 \r\n3\r\n4", true),
        ("7\n12", "7 12", true),
        ("1 \r\n2 3", "1 2\n3", true),
        ("7\n\n12", "7 12", false),
        ("7\n\n12", "7\n 12", false),
        ("7\n12", "7\n 12", false),
        ("7  12", "7\n 12", false),
        ("\n7 12", " 7 12", false),
        ("7  12", "7\n12", false),
        ("7\t12", "7\n12", false),
        ("7 1", "7\n12", false),
    ] {
        let outcome = judge(&desk("own-joined", &[("a.in", output), ("a.out", answer)]), &[]);
        let is_noted = outcome.stdout.contains("note: your program prints a space where");
        assert_eq!([outcome.status == Some(0), is_noted], [is_accepted; 2], "{output:?}");
    }
}

#[test]
fn one_named_input_with_no_answer_is_run_for_its_costs_or_its_crash() {
    let folder = desk("own-unanswered", &[("big.in", &"1".repeat(2 << 20)), ("small.in", "1")]);
    let Outcome { status, stdout, stderr } = judge(&folder, &["--input", "inputs/7/big.in"]);
    assert!(
        status == Some(1) && stderr.is_empty() && stdout.starts_with("not judged: "),
        "{stdout}"
    );
    assert_holds(stdout.lines().next().unwrap(), &[" s o", "big.in"]);
    assert_holds(&stdout, &["\nmemory: ", "has no answer", "--time-limit", "--against SOURCE"]);

    let flags = ["--input", "inputs/7/small.in", "-o", "inputs/7/new.in", "--", GRIDSIM, "no"];
    let crashed = gridsim(&["judge", "7"]).args(flags).current_dir(&folder).feed("").stdout;
    assert!(crashed.starts_with("runtime error"), "{crashed}");
    assert_holds(&crashed, &["saved nothing, since the input has no answer"]);
    assert_eq!(folder.join("inputs/7").read_dir().unwrap().count(), 2);
}

#[test]
fn only_a_wrong_answer_of_several_words_with_no_rule_gets_the_step_to_a_checker() {
    for (output, rule, has_step) in [
        ("2 1", "a.c", true),
        ("3", "a.c", false),
        ("1  2", "a.c", false),
        ("2 1", "tolerance.txt", false),
    ] {
        let folder = desk("own-step", &[("a.in", output), ("a.out", "1 2"), (rule, "0")]);
        let report = judge(&folder, &[]).stdout.replace("\\\\", "/");
        let last = report.lines().last().unwrap();
        assert!(report.starts_with("wrong answer\n"), "{report}");
        let is_step = last.starts_with("next: ") && last.contains("\"inputs/7/checker.py\"");
        assert_eq!(is_step, has_step, "{report}");
    }
}
