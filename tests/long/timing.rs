//! A question about time, on a problem that the judge knows only by one input with no answer.

use crate::copies::*;
use crate::support::*;

fn judge(file: &str, source: &str, flags: &[&str]) -> String {
    let folder = scratch(&test_name());
    save(&folder, "big.in", "1");
    save(&folder, file, source);
    let mut judge = gridsim(&["judge", "7", file, "--input", "big.in"]);
    let outcome = judge.args(flags).current_dir(folder).feed("");
    assert_eq!((outcome.status, &*outcome.stderr), (Some(1), ""));
    outcome.stdout
}

#[test]
fn a_run_is_too_slow_past_the_limit_and_not_judged_within_it() {
    let source = "import time\nwhile time.process_time() < 0.3: pass";
    let slow = judge("slow.py", source, &["--time-limit", "0.2"]);
    assert!(slow.starts_with("too slow (") && !slow.contains("right"), "{slow}");
    assert_holds(&slow, &["gives 0.2 s, BOJ usually allows Python 2.6 s\n"]);
    let timely = judge("slow.py", source, &["--time-limit", "30"]);
    assert!(timely.starts_with("not judged: ") && !timely.contains("add --time"), "{timely}");
    assert_holds(&timely, &["; --time-limit allows 30 s\n"]);
}

#[test]
fn a_stop_gets_bojs_usual_time_only_for_a_language_that_has_more_with_gcc() {
    let java = "class Main { public static void main(String[] a) { for (;;); } }";
    for (file, source, allowed) in [
        ("Main.java", java, Some("Java 1.118 s")),
        ("a.js", "for (;;);", Some("JavaScript 2.177 s")),
        ("a.c", "int main() { for (;;); }", None),
    ] {
        let report = judge(file, source, &["--time-limit", "0.059"]);
        assert!(report.starts_with("time limit (over 0.059 s)\n"), "{report}");
        let note = report.lines().find_map(|line| line.split_once("BOJ usually allows "));
        assert_eq!(note.map(|(_, rest)| rest), allowed);
    }
}

#[test]
fn the_default_stop_is_said_to_be_the_judges_own() {
    let report = judge("sleeps.py", "import time; time.sleep(99)", &[]);
    assert_holds(&report, &["time limit (over 10 s)\n", "own limit, not BOJ's: --time-limit"]);
}
