//! Fractions and several right answers. The program prints its input, so that is the output.

use crate::copies::*;
use crate::echo::{call, desk, judge, save_helper};
use crate::support::*;
use std::fs;

const THIRD: [(&str, &str); 2] = [("a.in", "0.3333333"), ("a.out", "0.333")];

#[test]
fn close_fractions_get_no_verdict_unless_a_real_failure_follows() {
    let folder = desk("close", &THIRD);
    let error = error_of(judge(&folder, &["-o", "fail.in"]));
    let numbers = "expected \"0.333\", actual \"0.3333333\"\n";
    assert_holds(&error, &[numbers, "as the expected text does", "tolerance.txt"]);
    assert!(!folder.join("fail.in").exists());

    save(&folder, "inputs/7/b.in", "0.5");
    save(&folder, "inputs/7/b.out", "7.5");
    assert_holds(&judge(&folder, &[]).stdout, &["wrong answer on", "b.in\", line 1"]);
}

#[test]
fn a_tolerance_holds_from_the_problems_folder_or_the_named_one_and_is_named() {
    let folder = desk("tolerance", &[THIRD[0], THIRD[1], ("tolerance.txt", "0.001")]);
    for (name, text) in THIRD {
        save(&folder, &format!("other/{name}"), text);
    }
    for flags in [&[][..], &["--input", "inputs/7/a.in"], &["--input", "other"]] {
        assert_holds(&judge(&folder, flags).success(), &["\ncompared by: the tolerance 1e-3 in"]);
    }
    save(&folder, "other/tolerance.txt", "1e-6");
    let report = judge(&folder, &["--input", "other"]).stdout;
    assert_holds(&report, &["wrong answer\n", "the tolerance 1e-6 in \"other"]);

    save(&folder, "inputs/7/checker.py", "");
    assert_holds(&judge(&folder, &[]).stderr, &["error: both", "checker.py", "tolerance.txt"]);
    fs::remove_dir_all(folder.join("inputs")).unwrap();
    let alone = judge(&folder, &["--input", "other/a.in"]).stderr;
    assert_holds(&alone, &["tolerance.txt\" is not used: give its folder to --input"]);
}

#[test]
fn our_problems_take_no_tolerance() {
    let folder = scratch("no-tolerance");
    fs::copy(CITY, folder.join("a.in")).unwrap();
    save(&folder, "tolerance.txt", "not even a number");
    let outcome = judge_unruly(&["--input", folder.to_str().unwrap()], "adds-one").feed("");
    assert_holds(&outcome.stdout, &["wrong answer\n"]);
    assert_holds(&outcome.stderr, &["tolerance.txt\", as our five problems take no"]);
}

#[test]
fn a_checker_is_built_only_for_an_output_that_differs() {
    let folder = desk("unbuilt", &[("a.in", "1 \r\n"), ("a.out", "1"), ("checker.rs", "fn (")]);
    assert_holds(&judge(&folder, &[]).success(), &["\ncompared by: the checker "]);
}

/// The input, and so the output, is the statuses for the answer, an empty output and itself.
const OBEDIENT: &str = r#"fn main() {
    let read = |nth| std::fs::read_to_string(std::env::args().nth(nth).unwrap()).unwrap();
    let (input, output, answer) = (read(1), read(2), read(3));
    eprintln!("got {output:?} for {answer:?}");
    let nth = if output == answer { 0 } else if output.is_empty() { 1 } else { 2 };
    std::process::exit(input.split_whitespace().nth(nth).unwrap().parse().unwrap()) }"#;

#[test]
fn a_checker_decides_by_its_status_and_only_if_it_is_believed_with_rustc() {
    let folder = desk("checker", &[]);
    let tools = save_helper(&folder, "inputs/7/checker.py", OBEDIENT);
    for (statuses, answer, start, part) in [
        ("0 1 0", "x", "accepted: ", ""),
        ("0 \r\n2 1 \n\n", "x \ny\n", "wrong answer\n", r#"says: got "0\n2 1" for "x\ny""#),
        ("0 1 2", "x", "wrong answer\n", "one right answer:\n  x\nyour output:\n  0 1 2\n"),
        ("0 0 1", "", "wrong answer\n", ""),
        ("0 1 3", "x", "error: the checker ", "(exit status 3) on an output for the input"),
        ("1 1 1", "x", "error: the checker ", "rejects the saved answer for the input"),
        ("0 0 0", "x", "error: the checker ", "accepts an empty output"),
        ("0 9 0", "x", "error: the checker ", "(exit status 9) on an empty output"),
    ] {
        save(&folder, "inputs/7/a.in", statuses);
        save(&folder, "inputs/7/a.out", answer);
        let outcome = call(&folder, &[]).env("PATH", &tools).feed("");
        let text = outcome.stdout + &outcome.stderr;
        assert!(text.starts_with(start) && text.contains(part), "{statuses:?}: {text}");
        assert_eq!(outcome.status, Some(i32::from(start != "accepted: ")));
    }
}
