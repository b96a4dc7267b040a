//! One input, run through cargo's binary by the judge, and compared with its `.out`.

use std::path::{Path, PathBuf};
use std::process::Command;

pub const GRIDSIM: &str = env!("CARGO_BIN_EXE_gridsim");
/// Seconds of the solution's own time, to which a busy machine adds nothing.
const TIME_LIMIT: &str = "15";
/// These take about 5 s in a debug build, and a slow machine must pass them too.
const LONG_CASES: &str = "inputs/12094/worst-";
const LONG_TIME_LIMIT: &str = "120";

pub struct Case {
    pub id: String,
    pub input: PathBuf,
    /// With its arguments.
    pub program: Vec<PathBuf>,
}

pub fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

impl Case {
    /// The judge's notes on a case that passes, or its whole report on one that fails.
    pub fn check(&self) -> Result<Vec<String>, String> {
        let input = self.input.strip_prefix(project()).unwrap_or(&self.input);
        let is_long = input.to_string_lossy().replace('\\', "/").starts_with(LONG_CASES);
        let mut judge = Command::new(GRIDSIM);
        judge.current_dir(project()).env("GRIDSIM_TRUST_OUT", "1").args(["judge", &self.id]);
        judge.args(["--time-limit", if is_long { LONG_TIME_LIMIT } else { TIME_LIMIT }]);
        judge.arg("--input").arg(input).arg("--").args(&self.program);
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
