//! What `number` and `Grid::read` forgive in a pasted sample, and the hints for what they cannot.
//!
//! They pass over a title above the data, and take commas, semicolons and brackets for spaces.
//! In return a row must fill its line, unless the whole input is on one. That catches a missing
//! cell or swapped sizes, which would otherwise give a wrong answer.

use super::text::{is_line_end, is_space, pass};
use super::wording::counted;
use super::words::{quoted, InputError, Place, Words};
use std::fmt::Display;
use std::ops::{Range, RangeInclusive};

/// What has been learnt of the way in which the input is laid out.
#[derive(Default)]
pub struct Pasted {
    /// The offset of the first word above the data.
    title: Option<usize>,
    /// The first line of the data, once it has been looked for.
    first_line: Option<Range<usize>>,
    /// Whether a grid follows its sizes on the first line.
    is_one_line: bool,
    /// Whether a size stood below the first line, which is then no count of test cases.
    has_later_size: bool,
}

/// A grid that `Grid::read` asks for. It has at least one cell.
#[derive(Clone, Copy)]
pub struct Shape {
    pub height: usize,
    pub width: usize,
    pub largest: usize,
}

/// Reading numbers.
impl Pasted {
    pub fn number(
        &mut self,
        words: &mut Words,
        name: &str,
        range: RangeInclusive<usize>,
    ) -> Result<usize, InputError> {
        let first_line = self.find_number(words, &name, *range.end())?;
        let number = take_number(words, &range).ok_or_else(|| out_of_range(words, name, &range))?;
        self.has_later_size |= words.cursor > first_line.end;
        Ok(number)
    }

    /// Adds a row of a grid to `cells`.
    pub fn row(
        &mut self,
        words: &mut Words,
        shape: Shape,
        row: usize,
        cells: &mut Vec<u32>,
    ) -> Result<(), InputError> {
        let (before, place) = (words.cursor, Place { row, column: None });
        let first_line = self.find_number(words, &place, shape.largest)?;
        self.has_later_size |= before > first_line.end && words.rows_begun() == 0;
        let is_on_first_line = words.cursor < first_line.end;
        let gap = &words.text.whole_lines()[before..words.cursor];
        if !is_on_first_line && !gap.iter().copied().any(is_line_end) {
            let word = word_at(words, words.cursor);
            return Err(words.unexpected("the end of the line after the sizes", word));
        }
        words.note_row(row);
        if is_on_first_line && self.shares_line(words, first_line.start, shape, row) {
            for column in 0..shape.width {
                self.find_number(words, &place, shape.largest)?;
                cells.push(take_cell(words, shape, row, column)?);
            }
        } else if !row_of_single_digits(words, shape, cells) {
            let start = words.cursor;
            row_on_own_line(words, shape, row, cells)
                .map_err(|error| row_hint(words, shape, row, start).unwrap_or(error))?;
        }
        Ok(())
    }

    /// Whether a row that begins at `start` on the first line shares it with the rest of its grid.
    fn shares_line(&mut self, words: &Words, start: usize, shape: Shape, row: usize) -> bool {
        if row > 0 {
            return true;
        }
        self.is_one_line = split(&words.text.arrived()[start..words.cursor]).next().is_some();
        self.is_one_line || split(line_at(words, start)).count() / shape.width >= shape.height
    }

    /// Goes on to the next word, and returns the first line of the data.
    fn find_number(
        &mut self,
        words: &mut Words,
        wanted: &dyn Display,
        largest: usize,
    ) -> Result<Range<usize>, InputError> {
        let first_line = match self.first_line.clone() {
            Some(line) => line,
            None => self.find_first_line(words, wanted, largest)?,
        };
        self.first_line = Some(first_line.clone());
        if self.is_one_line && words.cursor <= first_line.end {
            stay_on_line(words, first_line.start)?;
        }
        words.skip(is_gap, wanted)?;
        Ok(first_line)
    }

    fn find_first_line(
        &mut self,
        words: &mut Words,
        wanted: &dyn Display,
        largest: usize,
    ) -> Result<Range<usize>, InputError> {
        // What `value` or `line` has taken was data, whatever it looked like.
        let start = pass(words.text.whole_lines(), 0, is_space);
        if start < words.cursor {
            return Ok(start..start + line_at(words, start).len());
        }
        loop {
            words.skip(is_gap, wanted)?;
            let line = line_at(words, words.cursor);
            let span = words.cursor..words.cursor + line.len();
            if !is_title(line, largest) {
                return Ok(span);
            }
            self.title.get_or_insert(span.start);
            words.cursor = span.end;
        }
    }
}

/// The hints, about the text around the data as far as it has arrived.
impl Pasted {
    pub fn title_remark(&self, words: &Words) -> Option<String> {
        self.title.map(|title| remark(words, "ignored text above the data", title))
    }

    /// Fails if what is left over shows that the input was misread.
    pub fn check_left_over(&self, words: &Words) -> Result<(), InputError> {
        let Some(next) = left_over(words) else { return Ok(()) };
        let line = line_at(words, words.cursor);
        let numbers = split(line).filter(|word| word.parse::<f64>().is_ok()).count();
        // A count of 1 passes for a size, and the real size below it for a whole grid.
        let took_count = words.rows_begun() == 1 && self.starts_with_count(words);
        let found = match numbers {
            2.. => format!("{numbers} numbers left over"),
            _ if took_count => "more data left over".into(),
            _ => return Ok(()),
        };
        let word = quoted(word_at(words, next));
        let message = format!("expected the end of the input, found {found}, starting with {word}");
        Err(words.error_at(next, message))
    }

    /// Whether a lone number stands above what looks like the start of a whole case.
    pub fn starts_with_count(&self, words: &Words) -> bool {
        let Some(first_line) = &self.first_line else { return false };
        let data = &words.text.arrived()[first_line.start..];
        let mut lines = data.split(['\n', '\r']).filter(|line| split(line).next().is_some());
        let mut next_line = || lines.next().and_then(Numbers::of);
        let Some(Numbers { count: 1, first: 1.. }) = next_line() else { return false };
        match next_line() {
            Some(Numbers { count: 1, first: size @ 1.. }) if !self.has_later_size => {
                next_line().is_some_and(|row| row.count == size)
            }
            Some(Numbers { count: 2 | 3, .. }) => words.rows_begun() == 0,
            _ => false,
        }
    }
}

/// Says `what` of the text after the cursor, if there is any.
pub fn left_over_remark(words: &Words, what: &str) -> Option<String> {
    left_over(words).map(|next| remark(words, what, next))
}

fn left_over(words: &Words) -> Option<usize> {
    let text = words.text.arrived().as_bytes();
    Some(pass(text, words.cursor, is_gap)).filter(|&next| next < text.len())
}

fn remark(words: &Words, what: &str, start: usize) -> String {
    let word = quoted(word_at(words, start));
    format!("line {}: {what}, starting with {word}", words.text.line_of(start))
}

fn row_on_own_line(
    words: &mut Words,
    shape: Shape,
    row: usize,
    cells: &mut Vec<u32>,
) -> Result<(), InputError> {
    for column in 0..shape.width {
        cells.push(take_cell(words, shape, row, column)?);
        words.cursor = pass(words.text.whole_lines(), words.cursor, is_gap_in_line);
    }
    match word_at(words, words.cursor) {
        "" => Ok(()),
        word => Err(words.unexpected(&format!("the end of {}", Place { row, column: None }), word)),
    }
}

/// The fast path, for a line such as `0 1 0`. For any other line it does nothing.
fn row_of_single_digits(words: &mut Words, shape: Shape, cells: &mut Vec<u32>) -> bool {
    let rest = &words.text.whole_lines()[words.cursor..];
    if rest.len() / 2 < shape.width {
        return false;
    }
    let (pairs, after) = rest.split_at(2 * (shape.width - 1));
    // A digit and its space give the digit's value, and any other pair gives more than 9.
    let digit = |pair: [u8; 2]| u16::from_le_bytes(pair) ^ u16::from_le_bytes(*b"0 ");
    let digits = pairs.chunks_exact(2).map(|pair| digit([pair[0], pair[1]]));
    let last = digit([after[0], b' ']);
    let ends_line = matches!(after, [_, b'\n' | b'\r', ..] | [_, b' ', b'\n' | b'\r', ..]);
    if !ends_line || usize::from(digits.clone().fold(last, u16::max)) > shape.largest.min(9) {
        return false;
    }
    cells.extend(digits.map(u32::from));
    cells.push(last.into());
    words.cursor += pairs.len() + 1;
    true
}

/// A line of numbers that is too short or too long says more than an error in one cell.
#[cold]
fn row_hint(words: &Words, shape: Shape, row: usize, start: usize) -> Option<InputError> {
    let line = line_at(words, start);
    let found = split(line).count();
    if found == shape.width || !line.bytes().all(|byte| byte.is_ascii_digit() || is_gap(byte)) {
        return None;
    }
    let is_packed = found == 1 && word_at(words, start).len() == shape.width;
    let hint = if is_packed { ", with spaces between the digits" } else { "" };
    let (place, found) = (Place { row, column: None }, counted(found, "number"));
    Some(words.error(format!("{place} has {found}, expected {}{hint}", shape.width)))
}

/// A grid that starts beside its sizes and goes on below has a number too many or too few.
fn stay_on_line(words: &mut Words, start: usize) -> Result<(), InputError> {
    words.cursor = pass(words.text.whole_lines(), words.cursor, is_gap_in_line);
    if word_at(words, words.cursor).is_empty() {
        let found = split(line_at(words, start)).count();
        let wanted = "the sizes alone or the whole input";
        return Err(words.error(format!("expected {wanted}, found {found} numbers")));
    }
    Ok(())
}

#[inline(always)]
fn take_cell(
    words: &mut Words,
    shape: Shape,
    row: usize,
    column: usize,
) -> Result<u32, InputError> {
    match take_number(words, &(0..=shape.largest)) {
        Some(number) => Ok(number as u32),
        None => Err(bad_cell(words, shape, Place { row, column: Some(column) })),
    }
}

/// Takes the word at the cursor if it is a number in `range`.
#[inline(always)]
fn take_number(words: &mut Words, range: &RangeInclusive<usize>) -> Option<usize> {
    let text = words.text.whole_lines();
    let mut end = words.cursor;
    let mut number: usize = 0;
    while let Some(&digit @ b'0'..=b'9') = text.get(end) {
        number = number.checked_mul(10)?.checked_add(usize::from(digit - b'0'))?;
        end += 1;
    }
    let is_whole_word = end > words.cursor && text.get(end).into_iter().copied().all(is_gap);
    if !is_whole_word || !range.contains(&number) {
        return None;
    }
    // `value` would take a comma that clings to the number for a word.
    words.cursor = pass(text, end, is_punctuation);
    Some(number)
}

#[cold]
fn bad_cell(words: &mut Words, shape: Shape, place: Place) -> InputError {
    out_of_range(words, "a number", &(0..=shape.largest)).within(&place.to_string())
}

/// Takes the word that `take_number` has refused.
fn out_of_range(words: &mut Words, name: &str, range: &RangeInclusive<usize>) -> InputError {
    let start = words.cursor;
    words.cursor += word_at(words, start).len();
    let wanted = format!("{name} from {} to {}", range.start(), range.end());
    words.unexpected(&wanted, word_at(words, start))
}

fn word_at<'a>(words: &'a Words, start: usize) -> &'a str {
    let text = words.text.arrived();
    &text[start..pass(text.as_bytes(), start, |byte| !is_gap(byte))]
}

fn line_at<'a>(words: &'a Words, start: usize) -> &'a str {
    let text = words.text.arrived();
    &text[start..pass(text.as_bytes(), start, |byte| !is_line_end(byte))]
}

/// The outline of a line that holds nothing but numbers.
struct Numbers {
    count: usize,
    first: usize,
}

impl Numbers {
    fn of(line: &str) -> Option<Numbers> {
        let first = split(line).next().and_then(whole_number)?;
        let count = split(line).try_fold(0, |count, word| whole_number(word).map(|_| count + 1))?;
        Some(Numbers { count, first })
    }
}

/// Tells a title, a comment or a code fence from mistyped sizes, such as `-3 1` or `3 l`.
fn is_title(line: &str, largest: usize) -> bool {
    let is_marked = line.starts_with(['#', '/', '=', '*', '<', '(']) || line.starts_with("--");
    let is_digit = |next: char| next != char::REPLACEMENT_CHARACTER && next.is_numeric();
    if is_marked || !line.contains(is_digit) {
        return true;
    }
    if split(line).next().and_then(whole_number).is_some_and(|size| size <= largest) {
        return false;
    }
    let is_letter = |next: char| next == char::REPLACEMENT_CHARACTER || next.is_alphabetic();
    // One Latin letter may be a slip. One Korean letter is a word, and has several bytes.
    line.matches(is_letter).map(str::len).sum::<usize>() > 1
}

fn whole_number(word: &str) -> Option<usize> {
    word.parse().ok().filter(|_| !word.starts_with('+'))
}

fn split(line: &str) -> impl Iterator<Item = &str> {
    line.split(|next: char| next.is_ascii() && is_gap(next as u8)).filter(|word| !word.is_empty())
}

#[inline]
fn is_punctuation(byte: u8) -> bool {
    matches!(byte, b',' | b';' | b'[' | b']')
}

#[inline]
fn is_gap(byte: u8) -> bool {
    is_space(byte) || is_punctuation(byte)
}

#[inline]
fn is_gap_in_line(byte: u8) -> bool {
    is_gap(byte) && !is_line_end(byte)
}
