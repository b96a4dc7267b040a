//! The one rule by which an output is compared with a saved answer.

use crate::files::with_plain_line_ends;

/// The first line at which two texts differ. `None` stands for a text that has ended.
pub struct Difference {
    pub line: usize,
    pub expected: Option<String>,
    pub actual: Option<String>,
}

impl Difference {
    /// Whether the first words that differ are fractions, which a tolerance might let pass.
    pub fn is_in_decimals(&self) -> bool {
        let (Some(expected), Some(actual)) = (&self.expected, &self.actual) else { return false };
        let mut pairs = expected.split_whitespace().zip(actual.split_whitespace());
        let Some((one, other)) = pairs.find(|(one, other)| one != other) else { return false };
        let (Ok(right), Ok(given)) = (one.parse::<f64>(), other.parse::<f64>()) else {
            return false;
        };
        (one.contains('.') || other.contains('.'))
            && (right - given).abs() <= 0.01 * right.abs().max(1.0)
    }
}

/// As BOJ does, it forgives the kind of line end, and white space at the end of a line or of all.
pub fn first_difference(saved: &str, output: &[u8]) -> Option<Difference> {
    let output = with_plain_line_ends(&String::from_utf8_lossy(output));
    // A saved number may be padded in any way, as it is when copied from a web page.
    let is_number = saved.trim().parse::<u64>().is_ok();
    if is_number && output.trim_end() == saved.trim() {
        return None;
    }
    let (expected, actual) = (lines(saved), lines(&output));
    let at =
        (0..expected.len().max(actual.len())).find(|&at| expected.get(at) != actual.get(at))?;
    let line_of = |lines: &[&str]| lines.get(at).map(|&line| line.into());
    Some(Difference { line: at + 1, expected: line_of(&expected), actual: line_of(&actual) })
}

/// Whether the output is the saved text, but for some spaces and line breaks that stand for each
/// other. Each must be all that lies between two words, so no indent or blank line is forgiven.
pub fn only_swaps_separators(saved: &str, output: &[u8]) -> bool {
    let output = with_plain_line_ends(&String::from_utf8_lossy(output));
    let (expected, actual) = (lines(saved).join("\n"), lines(&output).join("\n"));
    let (expected, actual) = (expected.as_bytes(), actual.as_bytes());
    let is_in_word = |at: usize| expected.get(at).is_some_and(|byte| !byte.is_ascii_whitespace());
    let is_swap = |at: usize| {
        let are_separators = matches!([expected[at], actual[at]], [b' ', b'\n'] | [b'\n', b' ']);
        are_separators && at > 0 && is_in_word(at - 1) && is_in_word(at + 1)
    };
    expected != actual
        && expected.len() == actual.len()
        && (0..expected.len()).all(|at| expected[at] == actual[at] || is_swap(at))
}

fn lines(text: &str) -> Vec<&str> {
    text.trim_end().lines().map(str::trim_end).collect()
}
