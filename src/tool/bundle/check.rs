//! Whether a single file builds by itself, and if not, its first error in a line.

use super::rustc::{self, Compiled};
use crate::folder::Folder;
use crate::terminal::escaped;
use gridsim::run::report;
use std::process::Command;

pub fn has_rustc() -> bool {
    Command::new("rustc").arg("--version").output().is_ok_and(|output| output.status.success())
}

/// The first `own_lines` of `single` are those of the user's file, which is called `name`.
pub fn builds(single: &str, name: &str, own_lines: usize) -> Result<(), String> {
    let folder = Folder::new()?;
    folder.write("Main.rs", single)?;
    let run = |mut command: Command| match command.arg("--error-format=short").output() {
        Ok(output) => Ok((!output.status.success()).then_some(output.stderr)),
        Err(error) => Err(format!("cannot run rustc: {error}")),
    };
    match rustc::build(&folder, run)? {
        Compiled::Program { note } => {
            note.iter().for_each(|note| report("warning", note));
            Ok(())
        }
        Compiled::Refused { messages } => {
            folder.check_room()?;
            let messages = String::from_utf8_lossy(&messages);
            let is_error = |line: &&str| without_place(line).starts_with("error");
            let first = messages.lines().find(is_error).unwrap_or("rustc gave no error");
            let error = escaped(&located(first, name, own_lines));
            Err(format!("the single file does not build with rustc -O: {error}"))
        }
    }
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
