//! Asks `rustc` whether a single file builds by itself.

use crate::folder::Folder;
use crate::terminal::escaped;
use gridsim::run::report;
use std::env;
use std::process::Command;

const EDITION: &str = "2021";
/// A solution from a crate of the user's own may be written for one of these.
const OTHER_EDITIONS: [&str; 2] = ["2024", "2018"];

pub fn has_rustc() -> bool {
    Command::new("rustc").arg("--version").output().is_ok_and(|output| output.status.success())
}

/// The first `own_lines` of `single` are those of the user's file, which is called `name`.
pub fn builds(single: &str, name: &str, own_lines: usize) -> Result<(), String> {
    let folder = Folder::new()?;
    folder.write("Main.rs", single)?;
    let Some(error) = first_error(&folder, EDITION)? else { return Ok(()) };
    folder.check_room()?;
    for edition in OTHER_EDITIONS {
        if first_error(&folder, edition)?.is_none() {
            report("warning", &format!("it builds only as Rust {edition}: pick that at BOJ"));
            return Ok(());
        }
    }
    Err(format!("the single file does not build: {}", escaped(&located(&error, name, own_lines))))
}

/// Cargo's variables would let an `env!` build here that fails at BOJ.
fn rustc(folder: &Folder) -> Command {
    let mut command = Command::new("rustc");
    for (name, _) in env::vars_os() {
        if name.to_string_lossy().starts_with("CARGO_") && name != "CARGO_HOME" {
            command.env_remove(name);
        }
    }
    command.current_dir(&folder.path);
    command
}

/// Some errors show only once code is generated, so `--emit=metadata` would not do.
fn first_error(folder: &Folder, edition: &str) -> Result<Option<String>, String> {
    let flags = ["--edition", edition, "--emit=obj", "--error-format=short", "Main.rs"];
    let output = rustc(folder).args(flags).output();
    let output = output.map_err(|error| format!("cannot run rustc: {error}"))?;
    let messages = String::from_utf8_lossy(&output.stderr);
    let is_error = |line: &&str| without_place(line).starts_with("error");
    let first = messages.lines().find(is_error).unwrap_or("rustc failed, and gave no error");
    Ok((!output.status.success()).then(|| first.into()))
}

/// A message starts with a place such as `Main.rs:3:14: `, if it has one.
fn without_place(message: &str) -> &str {
    let place = message.strip_prefix("Main.rs:").and_then(|rest| rest.split_once(": "));
    place.map_or(message, |(_, rest)| rest)
}

fn located(error: &str, name: &str, own_lines: usize) -> String {
    let line = error.strip_prefix("Main.rs:").and_then(|rest| rest.split(':').next()?.parse().ok());
    if line > Some(own_lines) {
        format!("in the library, {} (`cargo check` may show where)", without_place(error))
    } else {
        error.replacen("Main.rs", name, 1)
    }
}
