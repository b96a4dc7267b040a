//! How the judge runs a program, however that behaves.

use crate::support::{counterexample, gridsim, scratch, solver_words, user_program, Feed, Outcome};
use std::fs;

fn unruly() -> String {
    thread_local!(static PROGRAM: String = user_program("unruly"));
    PROGRAM.with(String::clone)
}

fn judge(flags: &[&str], behaviour: &str) -> Outcome {
    let words = ["--", &unruly(), behaviour, solver_words("15686")[0]];
    gridsim(&["judge", "15686", "--cases", "0"]).args(flags).args(words).feed("")
}

#[test]
fn white_space_standard_error_and_reading_to_the_end_all_pass() {
    for behaviour in ["pads", "omits-the-newline", "chatters"] {
        assert!(judge(&[], behaviour).success().starts_with("accepted: "), "{behaviour}");
    }
}

#[test]
fn each_rejection_has_a_short_clean_report_and_saves_its_input() {
    let file = scratch("saved-input").join("failing.in");
    for (behaviour, limit, verdict, detail) in [
        ("adds-a-word", "60", "wrong answer", "expected: 1\nactual:   1 0\n"),
        ("never-reads", "60", "wrong answer", "actual:   (no output)\n\nwhy:\nKeep 1 of 1 shop."),
        ("prints-bytes", "60", "wrong answer", "actual:   \u{fffd}\u{fffd}\\u{1b}[2J\\0\n"),
        ("fails-after-answering", "60", "runtime error (", "  y\n  last \\u{1b}[31mwords\n"),
        ("floods-stdout", "60", "too much output", "  y\n  ...\n"),
        ("floods-stderr", "0.3", "time limit (over 0.3 s)", "expected: "),
        ("sleeps", "0.1", "time limit (over 0.1 s)", "(no output)"),
    ] {
        let outcome = judge(&["--time-limit", limit, "-o", file.to_str().unwrap()], behaviour);
        let report = &outcome.stdout;
        assert_eq!((outcome.status, &*outcome.stderr), (Some(1), ""), "{behaviour}");
        assert!(report.starts_with(verdict) && report.contains(detail), "{report}");
        assert!(report.len() < 2000 && !report.contains(['\x1b', '\0']), "{report}");
        assert_eq!(fs::read_to_string(&file).unwrap(), counterexample(report));
        fs::remove_file(&file).unwrap();
    }
}

#[test]
fn the_report_repeats() {
    assert_eq!(judge(&[], "adds-a-word"), judge(&[], "adds-a-word"));
}

#[test]
fn the_command_is_taken_as_arguments() {
    let program = scratch("내 풀이 $(x); 'a'").join("풀이 1.exe");
    fs::hard_link(unruly(), &program).unwrap();
    let mut judge = gridsim(&["judge", "15686", "--cases", "0", "--"]);
    let report = judge.arg(&program).args(["pads", solver_words("15686")[0]]).feed("").success();
    assert!(report.starts_with("accepted: "));
}

#[test]
fn a_command_that_cannot_start_is_a_wrong_call() {
    let outcome = gridsim(&["judge", "15686", "--", "echo 1; no-such-program"]).feed("");
    assert_eq!((outcome.status, &*outcome.stdout), (Some(2), ""));
    assert!(outcome.stderr.starts_with("error: cannot start \"echo 1; no-such-program\": "));
}

#[test]
fn the_users_program_is_never_overwritten() {
    let folder = scratch("overwriting");
    fs::write(folder.join("mine.py"), "mine").unwrap();
    let mut judge = gridsim(&["judge", "15686", "-o", "./mine.py", "--", "python3", "mine.py"]);
    let outcome = judge.current_dir(&folder).feed("");
    assert!(outcome.status == Some(2) && outcome.stderr.contains("would overwrite"), "{outcome:?}");
    assert_eq!(fs::read_to_string(folder.join("mine.py")).unwrap(), "mine");
}

#[cfg(unix)]
mod unix {
    use crate::legal::legal;
    use crate::support::{
        command, gridsim, scratch, solver_words, without_hanging, Feed, Outcome, IDS,
    };
    use std::collections::BTreeSet;
    use std::fs::{self, File};
    use std::io::Read;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};
    use std::thread;
    use std::time::Duration;

    /// Judges a shell script, which gets a right solver as its arguments.
    fn judge_script(id: &str, flags: &[&str], script: &str) -> Command {
        let mut judge = gridsim(&["judge", id]);
        judge.args(flags).args(["--", "sh", "-c", script, "sh"]).args(solver_words(id));
        judge
    }

    /// Starts the judge on a script whose processes all hold a FIFO, which ends when they are dead.
    fn watched(name: &str, flags: &[&str], script: &str) -> (Child, File) {
        let folder = scratch(name);
        command("mkfifo", &["alive"]).current_dir(&folder).feed("").success();
        let mut judge = judge_script("15686", flags, &format!("exec 3>alive; {script}"));
        let judge = judge.current_dir(&folder).process_group(0).spawn().unwrap();
        (judge, without_hanging(move || File::open(folder.join("alive"))).unwrap())
    }

    fn assert_all_dead(mut fifo: File) {
        assert_eq!(without_hanging(move || fifo.read(&mut [0])).unwrap(), 0);
    }

    #[test]
    fn nothing_outlives_a_time_out() {
        let script = "trap '' TERM INT HUP; sleep 600 & sleep 600";
        let (judge, fifo) = watched("time-out", &["--time-limit", "2"], script);
        assert!(Outcome::of(judge).stdout.starts_with("time limit"));
        assert_all_dead(fifo);
    }

    #[test]
    fn nothing_outlives_ctrl_c() {
        let (judge, fifo) = watched("ctrl-c", &["--time-limit", "600"], "sleep 600 & sleep 600");
        thread::sleep(Duration::from_secs(1));
        // A terminal signals the whole group. KILL follows, as INT is ignored in a background job.
        let signal = r#"kill -s INT -- "-$0"; kill -s KILL -- "-$0""#;
        command("sh", &["-c", signal, &judge.id().to_string()]).feed("");
        assert_eq!(Outcome::of(judge).status, None);
        assert_all_dead(fifo);
    }

    #[test]
    fn a_grandchild_that_holds_the_pipes_is_not_waited_for() {
        let (judge, fifo) = watched("grandchild", &["--cases", "0"], r#"sleep 600 & "$@""#);
        assert!(Outcome::of(judge).success().starts_with("accepted: "));
        assert_all_dead(fifo);
    }

    #[test]
    fn a_time_over_the_statements_limit_is_a_warning() {
        let mut judge =
            judge_script("15686", &["--cases", "0"], r#"mkdir once && sleep 1.1; "$@""#);
        let report = judge.current_dir(scratch("slow")).feed("").success();
        assert!(report.contains("allows 1 s\nwarning: the slowest case is over"), "{report}");
    }

    fn inputs_given(id: &str, seed: &str) -> BTreeSet<String> {
        let folder = scratch("inputs-given");
        let script = r#"file=$(mktemp case.XXXXXX); cat >"$file"; "$@" "$file""#;
        let mut judge = judge_script(id, &["--cases", "20", "--seed", seed], script);
        judge.current_dir(&folder).feed("").success();
        let files = fs::read_dir(folder).unwrap();
        files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect()
    }

    #[test]
    fn a_program_gets_legal_input_only_and_the_seed_varies_it() {
        for id in IDS {
            let inputs = inputs_given(id, "0");
            assert!(inputs.len() > 40);
            assert_eq!(inputs.iter().find(|input| legal(id, input).is_none()), None);
        }
        assert_eq!(inputs_given("15686", "1"), inputs_given("15686", "1"));
        assert_ne!(inputs_given("15686", "1"), inputs_given("15686", "2"));
    }
}
