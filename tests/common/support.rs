//! Starting programs, and building the ones that the tests need.

use super::building::built;
use std::ffi::OsStr;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

pub const IDS: [&str; 5] = ["12100", "15683", "18808", "15686", "12094"];
pub const GRIDSIM: &str = env!("CARGO_BIN_EXE_gridsim");

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn new(status: i32, stdout: &str, stderr: &str) -> Self {
        Outcome { status: Some(status), stdout: stdout.into(), stderr: stderr.into() }
    }

    /// No right run comes near the limit, even one of cargo on a busy machine.
    pub fn of(child: Child) -> Self {
        Outcome::within(900, child)
    }

    /// Stops the program and fails, if it has not ended after this many seconds.
    pub fn within(seconds: u64, mut child: Child) -> Self {
        drop(child.stdin.take());
        let (stdout, stderr) = (collect(child.stdout.take()), collect(child.stderr.take()));
        let deadline = Instant::now() + Duration::from_secs(seconds);
        while child.try_wait().unwrap().is_none() {
            if Instant::now() > deadline {
                child.kill().and_then(|()| child.wait()).unwrap();
                panic!("it hangs, and was stopped after {seconds} s");
            }
            thread::sleep(Duration::from_millis(1));
        }
        let [stdout, stderr] = without_hanging(|| [stdout, stderr].map(|it| it.join().unwrap()));
        Outcome { status: child.wait().unwrap().code(), stdout, stderr }
    }

    /// The output of a run that must succeed, and be silent on standard error.
    #[track_caller]
    pub fn success(self) -> String {
        assert!(self.status == Some(0) && self.stderr.is_empty(), "{self:?}");
        self.stdout
    }
}

/// A flood loses its pipe after 64 MiB.
fn collect(pipe: Option<impl Read + Send + 'static>) -> thread::JoinHandle<String> {
    thread::spawn(|| {
        pipe.map_or(String::new(), |it| io::read_to_string(it.take(64 << 20)).unwrap())
    })
}

/// Turns a wait that has no end into a failure.
pub fn without_hanging<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(work()));
    receiver.recv_timeout(Duration::from_secs(240)).expect("it hangs")
}

pub fn command(program: impl AsRef<OsStr>, arguments: &[&str]) -> Command {
    let mut command = Command::new(program);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn gridsim(arguments: &[&str]) -> Command {
    command(GRIDSIM, arguments)
}

/// The textbook programs, which are no owner's to change.
pub fn solver(id: &str) -> Command {
    gridsim(&["solve", id])
}

pub trait Feed {
    fn feed(&mut self, input: impl AsRef<[u8]>) -> Outcome;
}

impl Feed for Command {
    fn feed(&mut self, input: impl AsRef<[u8]>) -> Outcome {
        let mut child = self.spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
        thread::spawn(move || stdin.write_all(&input));
        Outcome::of(child)
    }
}

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// It can name a folder that no other test shares.
pub fn test_name() -> String {
    thread::current().name().unwrap().replace("::", "-")
}

/// An empty folder for one test.
pub fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// Builds one file alone, and returns the path of the program.
#[track_caller]
pub fn compile(text: &str, flags: &[&str]) -> String {
    let program = built(text, flags).unwrap_or_else(|error| panic!("{error}"));
    program.to_str().unwrap().to_string()
}

/// A program of `tests/solutions`: built once, or taken from the folder `GRIDSIM_PROGRAMS`.
pub fn user_program(name: &str) -> String {
    if let Ok(folder) = env::var("GRIDSIM_PROGRAMS") {
        return format!("{folder}/{name}{}", env::consts::EXE_SUFFIX);
    }
    let text = fs::read_to_string(in_project(&format!("tests/solutions/{name}.rs"))).unwrap();
    let level = if cfg!(debug_assertions) { "-Copt-level=1" } else { "-O" };
    compile(&text, &["--edition=2021", level])
}

/// The judge on a program of 15686 that behaves badly around a right solver.
pub fn judge_unruly(flags: &[&str], behaviour: &str) -> Command {
    let mut judge = gridsim(&["judge", "15686"]);
    judge.args(flags).args(["--", &user_program("unruly"), behaviour, &user_program("chicken")]);
    judge
}

/// An input of 15686 whose answer is 7, as the value of `--input`.
pub const CITY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/common/city.in");

#[track_caller]
pub fn assert_holds(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}

/// The failing input in a verdict of the judge.
pub fn counterexample(report: &str) -> String {
    let lines = report.lines().skip_while(|line| !line.starts_with("input")).skip(1);
    lines.take_while(|line| !line.is_empty()).map(|line| format!("{line}\n")).collect()
}

/// The kind of the clue in a verdict.
pub fn clue(report: &str) -> Option<&str> {
    report.split_once("\nclue (")?.1.split(')').next()
}

/// Gives a program another name. A fresh copy may be busy for a moment, and a link is not.
pub fn link_program(program: &str, name: &Path) {
    fs::hard_link(program, name).or_else(|_| fs::copy(program, name).map(drop)).unwrap();
}

/// The variables that tell a program where to put temporary files.
pub fn temporary_folder(folder: &Path) -> [(&str, &Path); 2] {
    [("TMPDIR", folder), ("TMP", folder)]
}

/// On the judge's own cases, and on this many generated ones.
#[track_caller]
pub fn assert_accepted(id: &str, program: &str, generated: &str) {
    let words = ["judge", id, "--cases", generated, "--time-limit", "60", "--", program];
    let report = gridsim(&words).feed("").success();
    assert!(report.starts_with("accepted: "), "{report}");
}

#[track_caller]
pub fn error_of(outcome: Outcome) -> String {
    assert_eq!((outcome.status, &*outcome.stdout), (Some(1), ""), "{}", outcome.stderr);
    outcome.stderr
}
