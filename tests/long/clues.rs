//! No clue points away from the bug. Each program in `tests/clues` names its fault at its top.

use crate::support::*;

fn judge(file: &str, flags: &[&str]) -> String {
    let mut judge = gridsim(&["judge", &file[..5]]);
    judge.arg(in_project(&format!("tests/clues/{file}"))).args(flags).feed("").stdout
}

#[test]
fn slow_probes_do_not_hide_a_wrong_rule() {
    let report = judge("15686-wrong-and-slow.py", &[]);
    assert!(clue(&report) == Some("m-ignored") && !report.contains("never ends"), "{report}");
}

#[test]
fn a_crash_with_a_message_gets_no_advice_on_the_rules() {
    let report = judge("12100-index-error.py", &[]);
    assert_holds(&report, &["IndexError", "to merge, so start at the error above.\n"]);
}

#[test]
fn a_cost_that_only_follows_the_choices_is_no_explosion() {
    let report = judge("15683-costly-choices.py", &["--time-limit", "0.5"]);
    assert!(report.starts_with("time limit") && clue(&report).is_none(), "{report}");
}

#[test]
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
fn an_office_with_no_camera_gets_no_advice_on_cameras() {
    let report = gridsim(&["judge", "15683", "--", &user_program("cctv"), "starts-at-63"]).feed("");
    assert_holds(&report.stdout, &[", 0 cameras\n", "no tiny case that tries one rule.\n"]);
}

#[test]
fn the_advice_and_the_tip_fit_what_was_seen() {
    for (file, ending) in [
        ("12100-leaves-a-copy.py", "nor leaves a copy behind.\n"),
        ("15683-camera-used-twice.py", "a camera, a seen cell, or marks left from another turn.\n"),
        ("15683-shares-its-rows.py", "board[:] and board.copy() do not copy the rows.\n"),
    ] {
        let report = judge(file, &[]);
        assert!(report.ends_with(ending), "{report}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_that_is_wrong_at_random_gets_no_clue_even_on_one_core() {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let cores = status.split_once("Cpus_allowed_list:").unwrap().1.trim_start();
    let core = cores.split(|next: char| !next.is_ascii_digit()).next().unwrap();
    let file = "15683-wrong-at-random.c";
    let mut alone = command("taskset", &["-c", core, GRIDSIM, "judge", "15683"]);
    alone.arg(in_project(&format!("tests/clues/{file}")));
    for report in (0..3).flat_map(|_| [alone.feed("").stdout, judge(file, &[])]) {
        assert_holds(&report, &["wrong answer\n", "results change from run to run"]);
        assert_eq!(clue(&report), None, "{report}");
    }
}
