//! When two words that differ hold the same numbers, or may do so.

use std::iter;

/// Hardly any problem allows a larger error.
const WIDEST_ERROR: f64 = 0.01;
/// Keeps an error that is just the allowed one from being rounded past it.
const ROUNDING: f64 = 1e-15;

/// Whether some problem's tolerance might let the word `given` pass.
pub fn are_close(right: &str, given: &str) -> bool {
    let is_fraction = |it: &str| !is_whole(it) && (it.contains('.') || it.contains("e-"));
    differ_in_numbers_only(right, given, |right, given| {
        (is_fraction(right) || is_fraction(given)) && is_within(WIDEST_ERROR, right, given)
    })
}

/// Whether two words are numbers that `agree`, or hold such numbers between the same marks.
pub fn differ_in_numbers_only(
    right: &str,
    given: &str,
    agree: impl Fn(&str, &str) -> bool,
) -> bool {
    let mut pairs = parts(right).zip(parts(given));
    agree(right, given)
        || pairs.all(|(right, given)| right == given || agree(right, given))
            && parts(right).count() == parts(given).count()
}

/// The error is absolute up to 1, and relative above that.
pub fn is_within(error: f64, right: &str, given: &str) -> bool {
    let (Some(right), Some(given)) = (number(right), number(given)) else { return false };
    (right - given).abs() <= (error + ROUNDING.min(error)) * right.abs().max(1.0)
}

pub fn number(word: &str) -> Option<f64> {
    word.parse().ok().filter(|number: &f64| number.is_finite())
}

/// A point at its end may be that of a sentence.
pub fn is_whole(number: &str) -> bool {
    !number.trim_end_matches('.').contains(['.', 'e', 'E'])
}

/// Cuts a word into numbers and single marks, so `(0.5,` has three parts.
fn parts(mut word: &str) -> impl Iterator<Item = &str> {
    iter::from_fn(move || {
        let mark = word.chars().next()?;
        let length = after_a_number(word).map_or(mark.len_utf8(), |rest| word.len() - rest.len());
        let (part, rest) = word.split_at(length);
        word = rest;
        Some(part)
    })
}

/// What follows the number that a text begins with. It takes all of `1.2.3`, which is then none.
fn after_a_number(text: &str) -> Option<&str> {
    let mut rest = after_digits(unsigned(text))?;
    while let Some(further) = rest.strip_prefix('.').and_then(after_digits) {
        rest = further;
    }
    let exponent = rest.strip_prefix(['e', 'E']).map(unsigned);
    exponent.and_then(after_digits).or(Some(rest))
}

fn after_digits(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|next: char| next.is_ascii_digit());
    (rest.len() < text.len()).then_some(rest)
}

fn unsigned(text: &str) -> &str {
    text.strip_prefix(['-', '+']).unwrap_or(text)
}
