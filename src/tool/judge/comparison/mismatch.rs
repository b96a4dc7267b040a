//! Shows where an output differs from what was expected, even in a very long line.

use std::fmt::{self, Display};

/// Of a long line, this many characters are shown on each side of the first that differs.
const CONTEXT: usize = 30;

/// The first line at which an output differs, or two words of it, fit to be shown.
#[derive(Clone)]
pub struct Mismatch {
    pub line: usize,
    pub expected: String,
    pub actual: String,
}

impl Display for Mismatch {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Mismatch { line, expected, actual } = self;
        write!(formatter, "line {line}: expected {expected}, actual {actual}")
    }
}

/// A line in quotes, whose first `same` characters are right. `None` is for a text that has ended.
pub fn shown(line: Option<&str>, same: usize) -> String {
    let Some(text) = line else { return "(no such line)".into() };
    let skipped = if same > 2 * CONTEXT { same - CONTEXT } else { 0 };
    let part: String = text.chars().take(same + CONTEXT).skip(skipped).collect();
    let before = if skipped > 0 { "..." } else { "" };
    let after = if text.chars().count() > same + CONTEXT { "..." } else { "" };
    format!("{before}{part:?}{after}")
}

/// How many characters two texts have in common at their start.
pub fn common_start(one: &str, other: &str) -> usize {
    one.chars().zip(other.chars()).take_while(|(one, other)| one == other).count()
}
