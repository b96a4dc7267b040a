//! What depends on a terminal: colour, a progress line, and text that is safe to echo.

use crate::system;
use std::env;
use std::io::{self, IsTerminal, Write};

const PROGRESS_COLUMNS: usize = 79;

pub fn setting(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

pub fn stdout_has_colour() -> bool {
    let terminal = setting("TERM");
    let is_wanted = setting("NO_COLOR").is_none() && terminal.as_deref() != Some("dumb");
    is_wanted && io::stdout().is_terminal() && (system::enable_colour() || terminal.is_some())
}

/// One line of standard error that is rewritten in place, and wiped when this is dropped.
#[derive(Default)]
pub struct Progress {
    pub prefix: String,
}

impl Progress {
    pub fn show(&self, text: &str) {
        if io::stderr().is_terminal() {
            let line =
                format!("\r{:PROGRESS_COLUMNS$.PROGRESS_COLUMNS$}\r", self.prefix.clone() + text);
            let _ = io::stderr().write_all(line.as_bytes());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.prefix.clear();
        self.show("");
    }
}

/// The columns that text fills: two for Hangul and its neighbours, and none for a colour code.
pub fn columns(text: &str) -> usize {
    let width = |letter: char| if ('\u{2e80}'..='\u{d7a3}').contains(&letter) { 2 } else { 1 };
    let codes = text.split('\x1b').skip(1).filter_map(|part| Some(part.find('m')? + 2));
    text.chars().map(width).sum::<usize>() - codes.sum::<usize>()
}

pub fn padded(text: &str, width: usize) -> String {
    text.to_string() + &" ".repeat(width.saturating_sub(columns(text)))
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
