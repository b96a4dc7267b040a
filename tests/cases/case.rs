//! One input, or all of the judge's own cases, run through a solution by the judge.

use crate::program::{project, Program, GRIDSIM};
use std::path::PathBuf;
use std::process::Command;

/// Seconds of the solution's own time, to which a busy machine adds nothing.
const TIME_LIMIT: &str = "15";

pub struct Case {
    pub id: String,
    /// `None` stands for the judge's own cases.
    pub input: Option<PathBuf>,
    pub program: Program,
}

impl Case {
    /// The judge's notes on a case that passes, or its whole report on one that fails.
    pub fn check(&self) -> Result<Vec<String>, String> {
        let mut judge = Command::new(GRIDSIM);
        judge.current_dir(project()).env("GRIDSIM_TRUST_OUT", "1");
        judge.args(["judge", &self.id, "--time-limit", TIME_LIMIT]);
        match &self.input {
            Some(file) => judge.arg("--input").arg(file.strip_prefix(project()).unwrap_or(file)),
            None => judge.args(["--cases", "0"]),
        };
        judge.arg("--").arg(self.program.built()?);
        let output = judge.output().map_err(|error| format!("cannot start the judge: {error}"))?;

        let report = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).to_string();
        if output.status.success() {
            let notes = report.lines().filter(|line| line.starts_with("note: "));
            Ok(notes.map(String::from).collect())
        } else if report.starts_with("time limit") && cfg!(debug_assertions) {
            Err(report
                + "note: this is a debug build. If it is only slow, add --release to cargo test\n")
        } else {
            Err(report)
        }
    }
}
