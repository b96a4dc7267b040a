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

/// Whether the output is the saved text, but for a space in place of some line breaks.
pub fn only_joins_lines(saved: &str, output: &[u8]) -> bool {
    let output = with_plain_line_ends(&String::from_utf8_lossy(output));
    let (expected, actual) = (lines(saved).join("\n"), lines(&output).join("\n"));
    let mut pairs = expected.bytes().zip(actual.bytes());
    expected != actual
        && expected.len() == actual.len()
        && pairs.all(|pair| pair.0 == pair.1 || pair == (b'\n', b' '))
}

fn lines(text: &str) -> Vec<&str> {
    text.trim_end().lines().map(str::trim_end).collect()
}
