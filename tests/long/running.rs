//! The verdict and the report, however a program behaves.

use crate::support::*;
use std::fs;

fn judge(flags: &[&str], behaviour: &str) -> Outcome {
    let mut judge = judge_unruly(&[&["--cases", "0"], flags].concat(), behaviour);
    judge.current_dir(scratch(&format!("{behaviour}{}", flags.len()))).feed("")
}

#[test]
fn right_programs_pass_however_they_read_and_write() {
    let on_unix = cfg!(unix).then_some("fills-20-mb-of-stack");
    let behaviours =
        ["pads", "omits-the-newline", "chatters", "sizes-its-input", "uses-a-scratch-file"];
    for behaviour in behaviours.into_iter().chain(on_unix) {
        let report = judge(&[], behaviour).success();
        assert!(report.starts_with("accepted: "), "{behaviour}");
        assert_eq!(report.contains("refuse the white space before"), behaviour == "pads");
        assert_eq!(report.contains("standard error, which begins: y\n"), behaviour == "chatters");
    }
}

#[test]
fn a_command_is_forgiven_only_if_it_passes_its_case_twenty_times_alone() {
    let disturbed = "note: your command failed a case beside other runs";
    assert_holds(&judge(&[], "fails-once").success(), &["accepted: ", disturbed]);
    let report = judge(&[], "fails-again-later").stdout;
    assert_holds(&report, &["runtime error (exit status 1)", "note: the failure does not repeat"]);
}

/// Where a program's own time is measured, no other run can have caused the stop.
#[test]
#[cfg(target_os = "linux")]
fn a_stop_is_not_waited_for_twice() {
    assert_holds(&judge(&["--time-limit", "3"], "stalls-once").stdout, &["time limit (over 3 s)"]);
}

fn assert_report(behaviour: &str, limit: &str, verdict: &str, details: &[&str]) {
    let file = scratch(&format!("saved-{behaviour}")).join("실패 1.in");
    let outcome = judge(&["--time-limit", limit, "-o", file.to_str().unwrap()], behaviour);
    let report = &outcome.stdout;
    assert_eq!((outcome.status, &*outcome.stderr), (Some(1), ""), "{behaviour}");
    assert!(report.starts_with(verdict) && report.lines().count() < 50, "{report}");
    assert_holds(report, &[details, &["\nsaved the input as ", "\nsize: N = "]].concat());
    assert!(!report.contains(['\x1b', '\0']) && !report.contains("actual:   1\n"), "{report}");
    assert_eq!(report.contains("\nwhy:\n"), behaviour == "adds-one", "{report}");
    assert_eq!(fs::read_to_string(&file).unwrap(), counterexample(report));
}

#[test]
fn each_rejection_has_a_short_clean_report_and_saves_its_input() {
    let wrong = |behaviour, details| assert_report(behaviour, "60", "wrong answer\n", details);
    wrong(
        "adds-one",
        &[
            "fails 60 of 60 probe cases, always too high\n",
            "M = 1, 1 house, 1 shop\n",
            "\nwrong answer: expected 3, actual 4\nclue (basics): ",
        ],
    );
    wrong("adds-a-word", &["expected: 3\nactual:   3 0\n", "(basics): you print more than one"]);
    wrong("adds-a-no-break-space", &["actual:   1\\u{a0}\n"]);
    wrong("adds-a-vertical-tab", &["actual:   1\\u{b}\n"]);
    wrong("adds-a-hangul-filler", &["actual:   1\\u{3164}\n"]);
    wrong("prints-bytes", &["\\u{1b}[2J\\0\n"]);
    wrong("complains-in-cp949", &["actual:   (no output)\n", "standard error:\n  오류\n"]);
    let cause = ["  step 0\n", "  StackOverflowError\n", "  last \\u{1b}[31mwords\n"];
    assert_report("fails-after-answering", "60", "runtime error (exit status 3)", &cause);
}

#[test]
fn programs_without_end_are_stopped() {
    assert_report("floods-stdout", "60", "too much output", &["  y\n  ... ("]);
    assert_report("floods-stderr", "0.3", "time limit (over 0.3 s)", &["expected: "]);
    assert_report("sleeps", "0.1", "time limit (over 0.1 s)\nfound by", &["(no output)"]);
    assert_report("allocates-for-ever", "60", "memory limit (stopped at 2048 MB", &[]);
}

#[test]
fn a_stack_overflow_is_put_into_words() {
    let words = if cfg!(unix) { "(SIGABRT, aborted" } else { "(0xc00000fd, a stack overflow)" };
    assert_report("overflows-its-stack", "60", "runtime error", &[words]);
}

#[test]
fn what_a_program_does_with_its_input_and_output_is_a_clue() {
    let on_unix = cfg!(unix).then_some(("opens-dev-stdin", "basics"));
    let behaviours = [("adds-a-label", "extra-output"), ("reads-and-prints-0", "basics")];
    for (behaviour, kind) in behaviours.into_iter().chain(on_unix) {
        let report = judge(&[], behaviour).stdout;
        assert_eq!(clue(&report), Some(kind), "{behaviour}: {report}");
        assert_eq!(report.contains("\nwhy:\n"), kind == "basics", "{report}");
    }
}

#[test]
fn a_program_that_never_reads_is_told_so() {
    let report = judge(&[], "never-reads").stdout;
    assert!(clue(&report) == Some("unread") && !report.contains("\nwhy:\n"), "{report}");
}

#[test]
fn memory_over_the_statements_limit_is_a_warning() {
    let report = judge_unruly(&["--input", CITY], "holds-600-mb").feed("").success();
    assert_holds(
        &report,
        &["\nmemory: 6", "city.in", "\nwarning: ", "Java 1040 MB and Python 1056 MB"],
    );
}

#[test]
fn a_generated_failure_repeats_and_names_the_command_that_prints_it() {
    let report =
        |seed| judge_unruly(&["--seed", seed, "--cases", "200"], "fails-at-6-2").feed("").stdout;
    let origin = |report: &str| {
        let (_, rest) = report.split_once("found by: gridsim ").expect(report);
        rest.lines().next().unwrap().to_string()
    };
    let first = report("1");
    assert_eq!(first, report("1"));
    assert_ne!(origin(&first), origin(&report("2")));
    let input = gridsim(&Vec::from_iter(origin(&first).split(' '))).feed("").success();
    assert!(input.starts_with("6 2\n"), "{input}");
}

/// The first changes on the verdict's case, and the second only on others.
#[test]
fn results_that_change_get_a_note_and_no_clue() {
    for (behaviour, note) in [
        ("adds-its-process-id", "note: the failure does not repeat"),
        ("varies-past-2", "another input gave two different ones"),
    ] {
        let report = judge(&[], behaviour).stdout;
        assert_holds(&report, &["wrong answer\n", note]);
        assert_eq!(clue(&report), None, "{report}");
    }
}

#[test]
fn debugging_output_that_changes_still_gets_its_clue() {
    assert_eq!(clue(&judge(&[], "prints-its-process-id").stdout), Some("extra-output"));
}

#[test]
fn the_spread_says_only_what_holds_for_every_failure() {
    let report = judge(&[], "too-low-at-first").stdout;
    assert_holds(&report, &["fails 60 of 60 probe cases\n", "expected 3, actual 4\n"]);
}

#[test]
#[cfg(unix)]
fn a_program_gets_legal_input_only_and_the_seed_varies_it() {
    let inputs_given = |id: &str, seed: &str| -> std::collections::BTreeSet<String> {
        let folder = scratch("inputs-given");
        let script = r#"file=$(mktemp case.XXXXXX); cat >"$file"; "$@" "$file""#;
        let mut judge = gridsim(&["judge", id, "--cases", "20", "--seed", seed]);
        judge.args(["--", "sh", "-c", script, "sh"]).args([GRIDSIM, "solve", id]);
        judge.current_dir(&folder).feed("").success();
        let files = fs::read_dir(folder).unwrap();
        files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect()
    };
    for id in IDS {
        let inputs = inputs_given(id, "0");
        assert!(inputs.len() > 40);
        assert_eq!(inputs.iter().find(|input| crate::legal::legal(id, input).is_none()), None);
    }
    assert_eq!(inputs_given("15686", "1"), inputs_given("15686", "1"));
    assert_ne!(inputs_given("15686", "1"), inputs_given("15686", "2"));
}
