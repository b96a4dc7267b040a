//! The search for a clue ends in time, and says why it ended.

use crate::support::*;

/// The report, and on how many cases the program hung.
fn judge_hanging(behaviour: &str) -> (String, usize) {
    let folder = scratch(behaviour);
    let report = judge_unruly(&[], behaviour).current_dir(&folder).feed("").stdout;
    (report, folder.read_dir().unwrap().count())
}

fn workers() -> usize {
    std::thread::available_parallelism().unwrap().get().min(8)
}

#[test]
fn a_few_hung_probes_end_the_probing() {
    let (report, hung) = judge_hanging("babbles-and-hangs-past-2");
    let finding = "(basics): you print more than one";
    assert_holds(&report, &[finding, "still running after 2.", " s on this input:\n  "]);
    assert!(!report.contains("never ends"), "{report}");
    // The search for the verdict may have begun some cases too, and then called them off.
    assert!((3..=3 + 2 * workers()).contains(&hung), "{hung}");
}

#[test]
fn a_search_that_spends_its_budget_says_so() {
    let (report, _) = judge_hanging("errs-and-hangs-past-9");
    assert_holds(&report, &["note: the judge cut its search for a clue short", "\nclue (basics)"]);
    assert!(!report.contains("still running"), "{report}");
}

/// The parent of a `vfork` waits as one does for the disk, which is none of its own time.
#[test]
#[cfg(target_os = "linux")]
fn a_program_that_never_gets_its_time_has_no_verdict() {
    let folder = scratch("too-busy");
    let mut gcc = command("gcc", &["-xc", "-", "-o", "waits"]);
    gcc.current_dir(&folder)
        .feed("#include <unistd.h>\nint main() { if (!vfork()) pause(); }")
        .success();
    let mut judge = gridsim(&["judge", "15686", "--time-limit", "0.2", "--input"]);
    let error = error_of(judge.args([CITY, "--", "./waits"]).current_dir(&folder).feed(""));
    assert_holds(&error, &["error: the machine was too busy"]);
}

#[test]
#[cfg(target_os = "linux")]
fn the_progress_line_shows_the_verdict() {
    let mut terminal =
        command("script", &["-qc", r#""$JUDGE" judge 15686 -- echo 0"#, "/dev/null"]);
    let screen = terminal.env("JUDGE", GRIDSIM).feed("").stdout;
    assert_holds(&screen, &["\rwrong answer; looking for the cause"]);
}
