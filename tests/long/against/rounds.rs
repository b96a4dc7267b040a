//! The search stops at the first failure, and makes no more inputs and answers than it needs.

use super::*;
use std::collections::BTreeSet;

/// Its inputs are all different, and only that of the seed at `place` has a third number.
fn with_a_third_number_at(place: u64) -> String {
    format!("import sys; seed = int(sys.argv[1]); print(seed, 0, *[1] * (seed == {}))", seed(place))
}

fn logged_reference(folder: &Path) -> String {
    "line = input()\n".to_string() + &logging(folder, "line") + &SUM.replace("input()", "line")
}

#[test]
fn a_saved_case_fails_before_the_generator_is_built() {
    let files = [("gen.py", "print("), ("inputs/7/a.in", "2 3 4"), ("inputs/7/a.out", "9")];
    let report = judge(&desk(&files), "wrong.py --against right.py --gen gen.py");
    assert!(report.stdout.starts_with("wrong answer\n") && report.stderr.is_empty(), "{report:?}");
}

#[test]
fn a_failure_in_the_first_batch_ends_the_search() {
    let folder = desk(&[("zero.py", "print(0)")]);
    save(&folder, "gen.py", with_a_third_number_at(0) + "\n" + &logging(&folder, "'seed'"));
    save(&folder, "logged.py", logged_reference(&folder));
    let report = judge(&folder, "zero.py --against logged.py --gen gen.py --cases 100000").stdout;
    assert_holds(&report, &["wrong answer\n"]);
    let log = logged(&folder);
    // Parallel runs go a little past the failure, and the first seed runs twice.
    let seeds = log.iter().filter(|&entry| entry == "seed").count();
    assert!(seeds <= 201 && (2..50).contains(&(log.len() - seeds)), "{log:?}");
}

#[test]
fn a_later_batch_is_reached_and_several_sources_share_each_answer() {
    let folder = desk(&[("zero.py", "print(0)"), ("gen.py", &with_a_third_number_at(203))]);
    save(&folder, "logged.py", logged_reference(&folder));
    let words = "zero.py wrong.py --against logged.py --gen gen.py --cases 205";
    let table = judge(&folder, words).stdout;
    assert_holds(&table, &[&format!("fails seed {} of \"gen.py\"\n0 of 2 accepted", seed(203))]);
    let log = logged(&folder);
    // The answer to each of the two failures is confirmed three times.
    assert_eq!([log.len(), BTreeSet::from_iter(&log).len()], [205 + 2 * 3, 205]);
}

#[test]
fn a_fault_of_the_reference_past_the_failure_changes_nothing() {
    let fragile = "a = input().split(); assert len(a) < 4; print(len(a))";
    let folder = desk(&[("fragile.py", fragile)]);
    let report = judge(&folder, "wrong.py --against fragile.py --gen gen.py --cases 6").stdout;
    assert_holds(&report, &["expected \"3\", actual \"2\""]);
}

#[test]
#[cfg(unix)]
fn too_slow_waits_for_the_later_rounds_and_is_kept_through_them() {
    let spin = "import time\nline = input()\n\
                while line == '9' and time.process_time() < 1.1: pass\n";
    let files = [("inputs/7/a.in", "9"), ("inputs/7/a.out", "9")];
    let folder = desk(&files);
    for (program, limit, parts) in [
        (WRONG, "1", ["wrong answer\n", "found by: seed"]),
        (
            SUM,
            "1",
            ["too slow (", "a.in\"\nnext: make the program faster, if the input is legal\n"],
        ),
        (SUM, "9", ["accepted: ", "of processor time, on the input"]),
    ] {
        save(&folder, "slow.py", spin.to_string() + &program.replace("input()", "line"));
        let words =
            format!("slow.py --against right.py --gen gen.py --cases 6 --time-limit {limit}");
        assert_holds(&judge(&folder, &words).stdout, &parts);
    }
}
