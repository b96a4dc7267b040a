//! Fractions and several right answers. The program prints its input, so that is the output.

use crate::copies::*;
use crate::echo::{desk, judge};
use crate::obedient::*;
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
fn a_rule_holds_from_inside_the_problems_folder() {
    // The checkout around this folder has no problem 7, so it cannot be what finds the rule.
    let files = [("more/a.in", "0.5"), ("more/a.out", "0.50"), ("tolerance.txt", "0")];
    let folder = desk("from-inside", &files).join("inputs/7");
    for (place, input) in [(".", "more"), (".", "more/a.in"), ("more", "."), ("more", "a.in")] {
        let report = judge(&folder.join(place), &["--input", input]).success();
        assert_holds(&report, &["compared by: the tolerance"]);
    }
}

#[test]
fn a_checker_is_built_only_for_an_output_that_differs() {
    let folder = desk("unbuilt", &[("a.in", "1 \r\n"), ("a.out", "1"), ("checker.rs", "fn (")]);
    assert_holds(&judge(&folder, &[]).success(), &["\ncompared by: the checker "]);
}

#[test]
fn a_checker_accepts_or_rejects_or_gives_no_verdict_with_rustc() {
    assert_reports(
        "x",
        &[("0;1;0;0", ACCEPTED, &[]), ("0;1;1", WRONG, &[]), ("0;1;0;1", ERROR, &[])],
    );
}
