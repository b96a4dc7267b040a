//! No saved case is skipped or spoiled.

use crate::copies::*;
use crate::echo::{desk, judge};
use crate::support::*;
use std::fs;

#[test]
fn a_nearer_folder_does_not_hide_the_cases_of_the_checkout() {
    let root = checkout("two-folders", &["Cargo.toml"]);
    for (file, text) in [
        ("src/lib.rs", ""),
        ("inputs/7/a.in", "0.5"),
        ("inputs/7/a.out", "0.50"),
        ("inputs/7/tolerance.txt", "0"),
        ("week/inputs/7/a.in", "1"),
        ("week/inputs/7/a.out", "1"),
    ] {
        save(&root, file, text);
    }
    let week = root.join("week");
    assert_holds(&judge(&week, &[]).success(), &["2 cases from inputs/7 here and in the checkout"]);
    assert_holds(&judge(&root, &[]).success(), &["1 case from inputs/7\n"]);
    save(&root, "inputs/7/a.out", "2");
    assert_holds(&judge(&week, &[]).stdout, &["wrong answer\n"]);
}

#[test]
fn a_folder_further_up_is_not_the_inputs_that_count() {
    let folder = desk("inputs-above", &[("deep/a.in", "1"), ("deep/a.out", "2")]).join("inputs/7");
    let report = judge(&folder, &["--input", "deep", "-o", "fail.in"]).stdout;
    assert_holds(&report, &["saved the input as \"fail.in\"\n"]);
}

#[test]
fn a_pasted_case_is_tidied() {
    let files = [
        ("a.in", "5\u{a0}3\u{200b}\n\x1a"),
        ("a.out", "5 3"),
        ("b.in", "가 3"),
        ("b.out", "\u{2060}가\u{3000}3\u{a0}"),
    ];
    assert_holds(&judge(&desk("pasted", &files), &[]).success(), &["accepted: 2 cases"]);
}

#[test]
fn a_tolerance_is_not_saved_over() {
    let folder =
        desk("tolerance-kept", &[("a.in", "1"), ("a.out", "2"), ("tolerance.txt", "1e-6")]);
    let file = "inputs/7/tolerance.txt";
    assert_holds(&judge(&folder, &["-o", file]).stdout, &["as it is, since it is a problem's"]);
    assert_eq!(fs::read_to_string(folder.join(file)).unwrap(), "1e-6");
}
