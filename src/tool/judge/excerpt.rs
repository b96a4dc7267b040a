//! The start and the end of a long text.

use crate::judge::messages::{names_an_error, Renaming};

/// The `first` lines and the `last`, as they were printed, with a mark for what is cut between.
pub fn excerpt(bytes: &[u8], renaming: &Renaming, first: usize, last: usize) -> Vec<String> {
    let length = bytes.iter().rposition(|byte| !byte.is_ascii_whitespace()).map_or(0, |at| at + 1);
    let lines: Vec<&[u8]> = bytes[..length].split_inclusive(|&byte| byte == b'\n').collect();
    // Debugging output may push the one line that names the error into the middle.
    let cause = lines.iter().position(|line| names_an_error(line));
    let is_shown = |nth: usize| nth < first || nth + last >= lines.len() || Some(nth) == cause;
    let mut shown: Vec<String> = Vec::new();
    for (nth, line) in lines.iter().enumerate() {
        if is_shown(nth) {
            shown.push(renaming.line(line));
        } else if is_shown(nth - 1) {
            shown.push("... (lines cut)".into());
        }
    }
    shown
}

pub fn indented(title: &str, lines: &[String]) -> String {
    if lines.is_empty() {
        return format!("{title}\n  (nothing)");
    }
    format!("{title}\n  {}", lines.join("\n  "))
}

/// A compiler's first error is the one that matters.
pub fn compiler_excerpt(messages: &[u8], renaming: &Renaming) -> Vec<String> {
    excerpt(messages, renaming, 20, 5)
}

pub fn stderr_excerpt(stderr: &[u8], renaming: &Renaming) -> Vec<String> {
    excerpt(stderr, renaming, 12, 8)
}

/// For an input or an answer.
pub fn text_excerpt(text: &str) -> Vec<String> {
    excerpt(text.as_bytes(), &Renaming::default(), 12, 2)
}
