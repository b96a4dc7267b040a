//! Starting programs, and building the ones that the tests need.

use std::ffi::OsStr;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;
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

    pub fn of(child: Child) -> Self {
        let output = without_hanging(|| child.wait_with_output()).unwrap();
        Outcome {
            status: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// The output of a run that must succeed, and be silent on standard error.
    #[track_caller]
    pub fn success(self) -> String {
        assert!(self.status == Some(0) && self.stderr.is_empty(), "{self:?}");
        self.stdout
    }
}

/// Turns a hang into a failure. No right run comes near the limit.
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

/// The program and the arguments that solve a problem. 12094 has no binary of its own.
pub fn solver_words(id: &str) -> &'static [&'static str] {
    match id {
        "12100" => &[env!("CARGO_BIN_EXE_boj12100")],
        "15683" => &[env!("CARGO_BIN_EXE_boj15683")],
        "18808" => &[env!("CARGO_BIN_EXE_boj18808")],
        "15686" => &[env!("CARGO_BIN_EXE_boj15686")],
        "12094" => &[GRIDSIM, "solve", "12094"],
        _ => panic!("no problem {id}"),
    }
}

pub fn solver(id: &str) -> Command {
    command(solver_words(id)[0], &solver_words(id)[1..])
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

/// An empty folder for one test.
pub fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// Builds one file alone, and returns the path of the program.
pub fn compile(source: &Path, folder: &Path) -> String {
    let program = folder.join("program").with_extension(env::consts::EXE_EXTENSION);
    let rustc = env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
    let mut build = command(rustc, &["--edition", "2021", "-O", "-D", "warnings", "-o"]);
    let outcome = build.arg(&program).arg(source).feed("");
    assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
    program.to_str().unwrap().to_string()
}

/// Builds a program of `tests/solutions` for this test alone, as tests may be separate processes.
pub fn user_program(name: &str) -> String {
    let test = thread::current().name().unwrap_or(name).replace(':', "-");
    compile(&in_project(&format!("tests/solutions/{name}.rs")), &scratch(&test))
}

/// The failing input in a verdict of the judge.
pub fn counterexample(report: &str) -> String {
    let lines = report.lines().skip_while(|line| !line.starts_with("input")).skip(1);
    lines.take_while(|line| !line.is_empty()).map(|line| format!("{line}\n")).collect()
}
