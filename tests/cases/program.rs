//! The program that solves a problem: cargo's binary, or for 12094 the single file.

use crate::building::built;
use crate::paths;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const GRIDSIM: &str = env!("CARGO_BIN_EXE_gridsim");
const NOT_FOR_12094: &str = "as src/bin/boj12100.rs does not name 12094, or has no MOVES to set";

#[derive(Clone)]
pub enum Program {
    Binary(PathBuf),
    /// The text that `gridsim bundle` writes, or its error.
    SingleFile(Result<String, String>),
}

pub fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

impl Program {
    /// `None` if the problem has no solution. An error is the cause to ignore its cases.
    pub fn of(id: &str) -> Option<Result<Program, &'static str>> {
        if paths::solution(project(), id).is_some() {
            let binary = Path::new(GRIDSIM).with_file_name(format!("boj{id}{EXE_SUFFIX}"));
            return Some(Ok(Program::Binary(binary)));
        }
        (id == "12094").then(|| for_12094().ok_or(NOT_FOR_12094))
    }

    pub fn built(&self) -> Result<PathBuf, String> {
        match self {
            Program::Binary(binary) => Ok(binary.clone()),
            Program::SingleFile(text) => built(text.as_ref()?, &["--edition=2021", "-O"])
                .map_err(|error| format!("cannot build the single file: {error}")),
        }
    }
}

/// `None` only for the cause that `NOT_FOR_12094` names.
fn for_12094() -> Option<Program> {
    let source = paths::solution(project(), "12100").and_then(|file| fs::read(file).ok());
    if source.is_some_and(|bytes| !String::from_utf8_lossy(&bytes).contains("12094")) {
        return None;
    }
    match single_file("12094") {
        Err(error) if error.contains("has no `const MOVES`") => None,
        text => Some(Program::SingleFile(text)),
    }
}

fn single_file(id: &str) -> Result<String, String> {
    // With no rustc on the PATH, `bundle` spends no time on a build of its own.
    let mut bundle = Command::new(GRIDSIM);
    bundle.args(["bundle", id]).current_dir(project()).env("PATH", "");
    let output = bundle.output().map_err(|error| format!("cannot start gridsim: {error}"))?;
    if !output.status.success() {
        let messages = String::from_utf8_lossy(&output.stderr);
        return Err(format!("`gridsim bundle {id}` failed with {}\n{messages}", output.status));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into())
}
