//! One input, or all of the judge's own cases, run through a solution by the judge.

use crate::program::{project, Program, GRIDSIM};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{self, Command, Output, Stdio};

/// Seconds of the solution's own time, to which a busy machine adds nothing.
const TIME_LIMIT: &str = "15";
const IF_SLOW: &str =
    "note: this is a debug build. If it is only slow, add --release to cargo test\n";
const IF_OVERFLOWED: &str = "note: only a debug build checks for overflow. BOJ's build and \
                             cargo test --release do not, and let the number wrap round\n";

pub struct Case {
    pub id: String,
    /// `None` stands for the judge's own cases.
    pub input: Option<PathBuf>,
    pub program: Program,
}

pub enum Checked<'a> {
    /// Each of the judge's notes starts a new line.
    Passed {
        notes: String,
    },
    Failed {
        report: String,
        was_stopped: bool,
    },
    Ignored(&'a str),
}

/// A folder for this run of the tests, in which the judge keeps each checker that it has built.
pub struct RunFolder;

impl RunFolder {
    pub fn new() -> Self {
        let _ = fs::remove_dir_all(Self::path());
        let _ = fs::create_dir_all(Self::path());
        RunFolder
    }

    fn path() -> PathBuf {
        Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("run-{}", process::id()))
    }
}

impl Drop for RunFolder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(Self::path());
    }
}

impl Case {
    pub fn check(&self, shows_stderr: bool) -> Checked<'static> {
        let output = match self.judge(shows_stderr) {
            Ok(output) => output,
            Err(report) => return Checked::Failed { report, was_stopped: false },
        };
        let mut report =
            String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).to_string();
        if output.status.success() {
            let notes = report.lines().filter(|line| line.starts_with("note: "));
            return Checked::Passed { notes: notes.flat_map(|note| ["\n    ", note]).collect() };
        }
        let was_stopped = report.starts_with("time limit");
        let has_overflowed =
            report.starts_with("runtime error") && report.contains("with overflow");
        if cfg!(debug_assertions) && matches!(self.program, Program::Binary(_)) {
            report
                .extend(was_stopped.then_some(IF_SLOW).or(has_overflowed.then_some(IF_OVERFLOWED)));
        }
        Checked::Failed { report, was_stopped }
    }

    fn judge(&self, shows_stderr: bool) -> Result<Output, String> {
        let mut judge = Command::new(GRIDSIM);
        judge.current_dir(project()).args(["judge", &self.id, "--time-limit", TIME_LIMIT]);
        judge.env("GRIDSIM_TEST_FOLDER", RunFolder::path());
        match &self.input {
            Some(file) => judge.arg("--input").arg(file.strip_prefix(project()).unwrap_or(file)),
            None => judge.args(["--cases", "0"]),
        };
        if shows_stderr && self.input.is_some() {
            judge.env("GRIDSIM_SHOW_STDERR", "1").stderr(Stdio::inherit());
        }
        judge.arg("--").arg(self.program.built()?);
        judge.output().map_err(|error| format!("cannot start the judge: {error}"))
    }
}
