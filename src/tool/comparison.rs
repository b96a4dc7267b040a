//! The one rule by which an output is compared with a saved answer.

use crate::files::with_plain_line_ends;
use crate::source::is_invisible;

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

/// The text of a saved answer, without a Ctrl-Z or any other mark that an editor hides.
pub fn saved_text(text: &str) -> String {
    text.replace(is_invisible, "")
}

/// As BOJ does, it forgives the kind of line end, and white space at the end of a line or of all.
pub fn first_difference(saved: &str, output: &[u8]) -> Option<Difference> {
    let output = with_plain_line_ends(&String::from_utf8_lossy(output));
    // A saved number may be padded in any way, as it is when copied from a web page.
    let is_number = saved.trim().parse::<u64>().is_ok();
    if is_number && output.trim_end() == saved.trim() {
        return None;
    }
    let mut expected_lines = saved.trim_end().lines().map(str::trim_end);
    let mut actual_lines = output.trim_end().lines().map(str::trim_end);
    let mut line = 1;
    loop {
        match (expected_lines.next(), actual_lines.next()) {
            (None, None) => return None,
            (expected, actual) if expected == actual => line += 1,
            (expected, actual) => {
                let (expected, actual) = (expected.map(String::from), actual.map(String::from));
                return Some(Difference { line, expected, actual });
            }
        }
    }
}
