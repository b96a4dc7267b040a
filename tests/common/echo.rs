//! Problem 7, which the judge knows only by its cases, and a program that prints its input.

use super::copies::save;
use super::support::*;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub fn desk(name: &str, files: &[(&str, &str)]) -> PathBuf {
    let folder = scratch(name);
    fs::create_dir_all(folder.join("inputs/7")).unwrap();
    for (name, text) in files {
        save(&folder.join("inputs/7"), name, text);
    }
    folder
}

/// The program prints its input, with any CR spelled out.
pub fn judge(folder: &Path, flags: &[&str]) -> Outcome {
    call(folder, flags).feed("")
}

pub fn call(folder: &Path, flags: &[&str]) -> Command {
    let mut judge = gridsim(&["judge", "7"]);
    judge.args(flags).args(["--", &user_program("unruly"), "echoes"]).current_dir(folder);
    judge
}

/// Saves a helper as `script`, a `.py` file, and returns the PATH on which a stand-in for Python
/// runs it. It is written in Rust and built only once, where the judge would build it every time.
pub fn save_helper(folder: &Path, script: &str, rust: &str) -> PathBuf {
    save(folder, script, compile(rust, &["--edition=2021"]));
    let tools = folder.join("tools");
    fs::create_dir(&tools).unwrap();
    link_program(&user_program("unruly"), &tools.join(format!("py{EXE_SUFFIX}")));
    tools
}
