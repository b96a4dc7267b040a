//! No clue points away from the bug. Each program in `tests/clues` names its fault at its top.

use crate::support::*;

fn judge(file: &str, flags: &[&str]) -> String {
    let mut judge = gridsim(&["judge", &file[..5]]);
    judge.arg(in_project(&format!("tests/clues/{file}"))).args(flags).feed("").stdout
}

#[test]
#[ignore = "needs Python"]
fn slow_probes_do_not_hide_a_wrong_rule() {
    let report = judge("15686-wrong-and-slow.py", &[]);
    assert!(clue(&report) == Some("m-ignored") && !report.contains("never ends"), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn a_crash_with_a_message_gets_no_advice_on_the_rules() {
    let report = judge("12100-index-error.py", &[]);
    assert_holds(&report, &["IndexError", "to merge, so start at the error above.\n"]);
}

#[test]
#[ignore = "needs Python"]
fn a_cost_that_only_follows_the_choices_is_no_explosion() {
    let report = judge("15683-costly-choices.py", &["--time-limit", "0.5"]);
    assert!(report.starts_with("time limit") && clue(&report).is_none(), "{report}");
}

#[test]
#[ignore = "needs gcc and g++"]
fn the_advice_names_the_real_cause() {
    for (file, words) in [
        ("12100-prunes-by-depth.c", "any cut that drops branches"),
        ("15683-never-reads-its-sizes.cpp", "reads its sizes"),
        ("15683-first-camera-marks-with-zero.cpp", "as if that camera saw nothing"),
    ] {
        assert_holds(judge(file, &[]).lines().last().unwrap(), &[words]);
    }
}

#[test]
#[ignore = "long"]
fn an_office_with_no_camera_gets_no_advice_on_cameras() {
    let report = gridsim(&["judge", "15683", "--", &user_program("cctv"), "starts-at-63"]).feed("");
    assert_holds(&report.stdout, &[", 0 cameras\n", "no tiny case that tries one rule.\n"]);
}
