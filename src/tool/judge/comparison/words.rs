//! Compares two texts by their words alone, however those are spaced.

use super::mismatch::{common_start, shown, Mismatch};
use super::text::Texts;
use crate::judge::messages::quoted_start;

/// The first two words that differ, at the same place among the words of each text.
pub struct Difference<'a> {
    pub nth: usize,
    texts: &'a Texts,
}

/// Where a word stands. If a text has too few words, this is its end.
#[derive(Default)]
struct Place<'a> {
    line_number: usize,
    line: &'a str,
    /// How many characters of the line come before the word.
    column: usize,
    word: &'a str,
}

impl<'a> Difference<'a> {
    /// `may_stand_for` is asked of the expected word and the actual one, if they are not the same.
    pub fn first(texts: &'a Texts, may_stand_for: impl Fn(&str, &str) -> bool) -> Option<Self> {
        let mut expected = texts.expected.split_ascii_whitespace();
        let mut actual = texts.actual.split_ascii_whitespace();
        let mut nth = 0;
        loop {
            match (expected.next(), actual.next()) {
                (None, None) => return None,
                (Some(right), Some(given)) if right == given || may_stand_for(right, given) => {}
                _ => return Some(Difference { nth, texts }),
            }
            nth += 1;
        }
    }

    /// Just the two words.
    pub fn as_words(&self) -> Mismatch {
        let [right, given] = self.places();
        let (expected, actual) = (quoted_start(right.word), quoted_start(given.word));
        Mismatch { line: right.line_number, expected, actual }
    }

    /// Each word within its own line. The number is that of the output's line, if it has the word.
    pub fn as_lines(&self) -> Mismatch {
        let [right, given] = self.places();
        let line = match given.word {
            "" => given.line_number.max(right.line_number),
            _ => given.line_number,
        };
        let same = common_start(right.word, given.word);
        let [expected, actual] = [right, given].map(|place| {
            let has_ended = place.word.is_empty() && place.line_number < line;
            shown((!has_ended).then_some(place.line), place.column + same)
        });
        Mismatch { line, expected, actual }
    }

    fn places(&self) -> [Place<'a>; 2] {
        [&self.texts.expected, &self.texts.actual].map(|text| Place::of(self.nth, text))
    }
}

impl<'a> Place<'a> {
    fn of(mut nth: usize, text: &'a str) -> Self {
        let mut place = Place::default();
        for (line_number, line) in (1..).zip(text.lines()) {
            place = Place { line_number, line, column: 0, word: "" };
            for word in line.split(|next: char| next.is_ascii_whitespace()) {
                if !word.is_empty() {
                    if nth == 0 {
                        return Place { word, ..place };
                    }
                    nth -= 1;
                }
                place.column += word.chars().count() + 1;
            }
        }
        place
    }
}
