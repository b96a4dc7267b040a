//! Compares two texts as BOJ does, word by word and with the white space between the words.

use super::mismatch::{shown, Mismatch};
use super::ruling::Ruling;
use crate::files::with_plain_line_ends;
use crate::judge::messages::quoted_start;

/// Whether a word of the output may stand for the expected one, from which it differs.
pub type Leniency<'a> = &'a dyn Fn(&str, &str) -> bool;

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

    pub fn rule(&self, leniency: Leniency) -> Ruling {
        if self.expected == self.actual {
            return Ruling::Right;
        }
        match self.first_mismatch(leniency) {
            None => Ruling::Right,
            Some(_) if self.only_swaps_separators(leniency) => Ruling::Swapped,
            Some(mismatch) => Ruling::Differs(mismatch),
        }
    }

    /// For texts that match but for close fractions.
    pub fn first_close_pair(&self) -> Option<Mismatch> {
        let mut line = 1;
        for (right, given) in pieces(&self.expected).zip(pieces(&self.actual)) {
            if right.word != given.word {
                let [expected, actual] = [right, given].map(|it| quoted_start(it.word));
                return Some(Mismatch { line, expected, actual });
            }
            line += usize::from(right.gap == "\n");
        }
        None
    }

    fn first_mismatch(&self, leniency: Leniency) -> Option<Mismatch> {
        let (mut expected, mut actual) = (self.expected.lines(), self.actual.lines());
        let mut line = 0;
        loop {
            line += 1;
            let (right, given) = (expected.next(), actual.next());
            let columns = match (right, given) {
                (None, None) => return None,
                _ if right == given => None,
                (Some(right), Some(given)) => first_difference(right, given, leniency),
                _ => Some([0, 0]),
            };
            if let Some([in_right, in_given]) = columns {
                let (expected, actual) = (shown(right, in_right), shown(given, in_given));
                return Some(Mismatch { line, expected, actual });
            }
        }
    }

    /// Whether the texts match but for some spaces and line breaks that stand for each other. Each
    /// must be all that lies between two words, so no indent or blank line is forgiven.
    fn only_swaps_separators(&self, leniency: Leniency) -> bool {
        let (mut expected, mut actual) = (pieces(&self.expected).peekable(), pieces(&self.actual));
        while let Some(right) = expected.next() {
            let Some(given) = actual.next() else { return false };
            let is_between_words =
                !right.word.is_empty() && expected.peek().is_some_and(|next| !next.word.is_empty());
            let is_swap = matches!([right.gap, given.gap], [" ", "\n"] | ["\n", " "]);
            let gaps_match = right.gap == given.gap || is_swap && is_between_words;
            if !gaps_match || !right.has_word_of(given, leniency) {
                return false;
            }
        }
        actual.next().is_none()
    }
}

impl Piece<'_> {
    fn has_word_of(self, given: Piece, leniency: Leniency) -> bool {
        self.word == given.word || leniency(self.word, given.word)
    }

    fn characters(self) -> usize {
        self.word.chars().count() + self.gap.len()
    }
}

/// How many characters of each line come before the first difference that counts.
fn first_difference(right: &str, given: &str, leniency: Leniency) -> Option<[usize; 2]> {
    let (mut in_right, mut in_given) = (0, 0);
    // Only the last piece of a line has no gap, so a line that ends early differs in that.
    for (right, given) in pieces(right).zip(pieces(given)) {
        if right.gap != given.gap || !right.has_word_of(given, leniency) {
            let letters = right.word.chars().zip(given.word.chars());
            let same = letters.take_while(|(one, other)| one == other).count();
            return Some([in_right + same, in_given + same]);
        }
        in_right += right.characters();
        in_given += given.characters();
    }
    (right.is_empty() != given.is_empty()).then_some([0, 0])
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
