//! Nothing that the judge starts outlives it.

use crate::support::*;
use std::io::Read;
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command};

/// Starts the judge, and returns a connection that ends when the program's child is dead.
fn watched(judge: &mut Command) -> (Child, TcpStream) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let judge = judge.env("ALIVE", listener.local_addr().unwrap().to_string()).spawn().unwrap();
    // Later runs connect too, so the listener stays open.
    let listener = Box::leak(Box::new(listener));
    (judge, without_hanging(|| listener.accept()).unwrap().0)
}

fn assert_dead(mut connection: TcpStream) {
    assert_eq!(without_hanging(move || connection.read(&mut [0])).unwrap_or(0), 0);
}

#[test]
fn a_child_that_holds_the_pipes_is_ended_and_not_waited_for() {
    let (judge, child) = watched(&mut judge_unruly(&["--input", CITY], "leaves-a-child"));
    assert!(Outcome::of(judge).success().starts_with("accepted: "));
    assert_dead(child);
}

#[test]
fn a_time_out_ends_the_tree_while_the_judge_goes_on() {
    let (mut judge, child) =
        watched(&mut judge_unruly(&["--time-limit", "3"], "leaves-a-child-and-sleeps"));
    assert_dead(child);
    assert_eq!(judge.try_wait().unwrap(), None);
    let outcome = Outcome::of(judge);
    assert!(outcome.stdout.starts_with("time limit"), "{}{}", outcome.stdout, outcome.stderr);
}

#[test]
fn the_tree_dies_with_the_judge() {
    let temporary = scratch("killed");
    let mut judge = judge_unruly(&["--time-limit", "600"], "leaves-a-child-and-sleeps");
    let (mut judge, child) = watched(judge.envs(temporary_folder(&temporary)));
    judge.kill().unwrap();
    judge.wait().unwrap();
    assert_dead(child);
    // On Windows only Ctrl-C leaves time to remove the folder.
    without_hanging(move || while cfg!(unix) && temporary.read_dir().unwrap().count() > 0 {});
}

#[cfg(unix)]
mod unix {
    use super::*;
    use std::os::unix::process::CommandExt;
    use std::time::Duration;
    use std::{io, thread};

    fn signal(name: &str, group: &Child) {
        command("sh", &["-c", r#"kill -s "$0" -- "-$1""#, name, &group.id().to_string()]).feed("");
    }

    /// Every process inherits a pipe as descriptor 3, which ends when the last of them is dead.
    #[test]
    fn nothing_outlives_ctrl_c_between_quick_cases() {
        for delay in 0..60 {
            let program = r#"trap '' TERM INT HUP; sleep 600 & "$0""#;
            let mut judge =
                command("sh", &["-c", r#"exec "$@" 3>&1"#, "sh", GRIDSIM, "judge", "15686"]);
            judge.args(["--cases", "99999", "--", "sh", "-c", program, &user_program("chicken")]);
            let mut judge = judge.process_group(0).spawn().unwrap();
            thread::sleep(Duration::from_millis(30 + delay));
            // KILL follows, as INT is ignored in a background job.
            ["INT", "KILL"].iter().for_each(|name| signal(name, &judge));
            let pipe = judge.stdout.take().unwrap();
            assert_eq!(without_hanging(|| io::read_to_string(pipe)).unwrap(), "");
            judge.wait().unwrap();
        }
    }

    /// A background job ignores INT, and GNU's `env` undoes that.
    #[test]
    #[cfg(target_os = "linux")]
    fn ctrl_c_alone_ends_the_judge_and_all_that_it_made() {
        use std::os::unix::process::ExitStatusExt;
        let temporary = scratch("interrupted");
        let words = judge_unruly(&["--time-limit", "600"], "leaves-a-child-and-sleeps");
        let mut judge = command("env", &["--default-signal=INT", GRIDSIM]);
        judge.args(words.get_args()).envs(temporary_folder(&temporary)).process_group(0);
        let (mut judge, child) = watched(&mut judge);
        signal("INT", &judge);
        assert_eq!(without_hanging(move || judge.wait()).unwrap().signal(), Some(2));
        assert_dead(child);
        without_hanging(move || while temporary.read_dir().unwrap().count() > 0 {});
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn ctrl_c_ends_a_generator_and_leaves_no_input_behind() {
        let (folder, temporary) =
            (scratch("interrupted-gen"), scratch("interrupted-gen-temporary"));
        let generator = "import os, socket, sys, time\nprint(sys.argv[1])\n\
            if sys.argv[1] == '1520856339':\n  \
            held = socket.create_connection(os.environ['ALIVE'].split(':')); time.sleep(600)";
        std::fs::write(folder.join("gen.py"), generator).unwrap();
        let mut judge = command("env", &["--default-signal=INT", GRIDSIM, "judge", "7"]);
        judge.args(["gen.py", "--against", "gen.py", "--gen", "gen.py", "-o", "inputs/7/a.in"]);
        judge.current_dir(&folder).envs(temporary_folder(&temporary)).process_group(0);
        let (judge, generator) = watched(&mut judge);
        signal("INT", &judge);
        assert_eq!(Outcome::of(judge).status, None);
        assert_dead(generator);
        without_hanging(move || while temporary.read_dir().unwrap().count() > 0 {});
        assert_eq!(folder.read_dir().unwrap().count(), 1);
    }

    /// The program is idle before the pause and after it, so the pause would count as its own.
    #[test]
    fn a_pause_of_the_judge_is_no_time_out() {
        let flags = ["--input", CITY, "--time-limit", "5"];
        let (judge, waiting) = watched(judge_unruly(&flags, "waits-for-the-test").process_group(0));
        for (milliseconds, name) in [(500, "STOP"), (6000, "CONT")] {
            thread::sleep(Duration::from_millis(milliseconds));
            signal(name, &judge);
        }
        thread::sleep(Duration::from_millis(500));
        drop(waiting);
        assert!(Outcome::of(judge).success().starts_with("accepted: "));
    }
}
