//! Shows how an output differs from what was expected, even where that is hard to see.

use crate::comparison::{first_difference, Difference};
use crate::judge::run::runner::Trial;

/// Of a long line, this many characters are shown on each side of the first that differs.
const CONTEXT: usize = 30;

/// The first line at which an output differs, fit to be shown.
pub struct Mismatch {
    pub line: usize,
    pub expected: String,
    pub actual: String,
}

impl Mismatch {
    pub fn of(trial: &Trial) -> Option<Mismatch> {
        let Difference { line, expected, actual } =
            first_difference(&trial.test.expected, &trial.run.stdout)
                .filter(|_| !trial.printed_right())?;
        let pairs =
            expected.iter().zip(&actual).flat_map(|(one, other)| one.chars().zip(other.chars()));
        let same = pairs.take_while(|(one, other)| one == other).count();
        let shown = |text: Option<String>| {
            let Some(text) = text else { return "(no such line)".into() };
            let skipped = if same > 2 * CONTEXT { same - CONTEXT } else { 0 };
            let part: String = text.chars().take(same + CONTEXT).skip(skipped).collect();
            let before = if skipped > 0 { "..." } else { "" };
            let after = if text.chars().count() > same + CONTEXT { "..." } else { "" };
            format!("{before}{part:?}{after}")
        };
        Some(Mismatch { line, expected: shown(expected), actual: shown(actual) })
    }
}

/// Whatever stands beside the right digits must show, even if it prints as nothing.
pub fn visible(line: &str, expected: &str) -> String {
    let looks_right = line.replace(|next: char| !next.is_ascii(), "").trim() == expected;
    if looks_right {
        line.escape_default().to_string()
    } else {
        line.into()
    }
}
