//! Compares two texts as BOJ does, with the white space between the words.

use super::mismatch::{common_start, shown, Mismatch};
use super::ruling::Ruling;
use crate::files::with_plain_line_ends;

/// Without what never counts: the kind of line end, and white space at the end of a line or of all.
pub struct Texts {
    pub expected: String,
    pub actual: String,
}

/// A word, which may be empty, and the one character of white space after it, if there is any.
#[derive(Clone, Copy)]
struct Piece<'a> {
    word: &'a str,
    gap: &'a str,
}

impl Texts {
    pub fn new(expected: &str, output: &[u8]) -> Texts {
        let actual = trimmed(&with_plain_line_ends(&String::from_utf8_lossy(output)));
        // A saved number may be padded in any way, as it is when copied from a web page.
        let is_number = expected.trim().parse::<u64>().is_ok();
        let is_padding = is_number && !actual.starts_with(char::is_whitespace);
        Texts { expected: trimmed(if is_padding { expected.trim() } else { expected }), actual }
    }

    pub fn rule(&self) -> Ruling {
        if self.expected == self.actual {
            return Ruling::Right;
        }
        if self.only_swaps_separators() {
            return Ruling::Swapped;
        }
        Ruling::Differs(self.first_mismatch())
    }

    fn first_mismatch(&self) -> Mismatch {
        let (mut expected, mut actual) = (self.expected.lines(), self.actual.lines());
        let (mut right, mut given) = (expected.next(), actual.next());
        let mut line = 1;
        while right.is_some() && right == given {
            (right, given) = (expected.next(), actual.next());
            line += 1;
        }
        let same = common_start(right.unwrap_or_default(), given.unwrap_or_default());
        Mismatch { line, expected: shown(right, same), actual: shown(given, same) }
    }

    /// Whether the texts match but for some spaces and line breaks that stand for each other. Each
    /// must be all that lies between two words, so no indent or blank line is forgiven.
    fn only_swaps_separators(&self) -> bool {
        let (mut expected, mut actual) = (pieces(&self.expected).peekable(), pieces(&self.actual));
        while let Some(right) = expected.next() {
            let Some(given) = actual.next() else { return false };
            let is_between_words =
                !right.word.is_empty() && expected.peek().is_some_and(|next| !next.word.is_empty());
            let is_swap = matches!([right.gap, given.gap], [" ", "\n"] | ["\n", " "]);
            let gaps_match = right.gap == given.gap || is_swap && is_between_words;
            if !gaps_match || right.word != given.word {
                return false;
            }
        }
        actual.next().is_none()
    }
}

fn pieces(text: &str) -> impl Iterator<Item = Piece<'_>> {
    let is_gap = |next: char| next.is_ascii_whitespace();
    text.split_inclusive(is_gap).map(move |piece| {
        let (word, gap) = piece.split_at(piece.trim_end_matches(is_gap).len());
        Piece { word, gap }
    })
}

fn trimmed(text: &str) -> String {
    Vec::from_iter(text.trim_end().lines().map(str::trim_end)).join("\n")
}
