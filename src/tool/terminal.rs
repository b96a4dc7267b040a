//! What depends on a terminal: colour, a progress line, and text that is safe to echo.

use std::env;
use std::io::{self, IsTerminal, Write};

pub fn stdout_has_colour() -> bool {
    let is_set = |name: &str| env::var_os(name).is_some_and(|value| !value.is_empty());
    // The old Windows console prints escape codes as text, and sets neither variable.
    let reads_codes = !cfg!(windows) || is_set("WT_SESSION") || is_set("TERM");
    let is_dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
    io::stdout().is_terminal() && reads_codes && !is_dumb && !is_set("NO_COLOR")
}

/// One line of standard error that is rewritten in place, and wiped when this is dropped.
pub struct Progress;

impl Progress {
    pub fn show(&self, text: &str) {
        if io::stderr().is_terminal() {
            let _ = io::stderr().write_all(format!("\r{text:50}\r").as_bytes());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.show("");
    }
}

/// A line of someone else's text, with control and invisible characters spelled out.
pub fn escaped(line: &str) -> String {
    let escape = |character: char| match character {
        '\t' => "    ".to_string(),
        '"' | '\'' | '\\' => character.to_string(),
        _ => character.escape_debug().to_string(),
    };
    line.chars().map(escape).collect()
}
