//! The part of a report that sets what a program printed beside what was expected.

use crate::judge::comparison::{Mismatch, Ruling};
use crate::judge::excerpt::{excerpt, indented, text_excerpt};
use crate::judge::messages::Renaming;
use crate::judge::run::runner::Trial;

/// For a problem of ours.
pub fn both_numbers(trial: &Trial, renaming: &Renaming) -> Vec<String> {
    let expected = &trial.test.expected;
    if trial.ruling.is_right() {
        return vec![format!("\nexpected: {expected}, which your program printed")];
    }
    let actual = match &excerpt(&trial.run.stdout, renaming, 6, 3)[..] {
        [] => "actual:   (no output)".into(),
        [only] => format!("actual:   {}", visible(only, expected)),
        several => indented("actual:", several),
    };
    vec![format!("\nexpected: {expected}"), actual]
}

/// For a problem of the user's own.
pub fn both_texts(Trial { test, run, ruling, .. }: &Trial) -> Vec<String> {
    match ruling {
        Ruling::Differs(Mismatch { line, expected, actual }) => vec![
            format!("\nThe output first differs at line {line}."),
            format!("expected: {expected}"),
            format!("actual:   {actual}"),
        ],
        Ruling::Refused(message) => vec![
            indented("\none right answer:", &text_excerpt(&test.expected)),
            indented("your output:", &text_excerpt(&String::from_utf8_lossy(&run.stdout))),
            indented("the checker says:", message),
        ],
        Ruling::Close(_) => vec!["\nThe output differs only in fractions that are close.".into()],
        _ => vec!["\nYour program printed the expected text.".into()],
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
