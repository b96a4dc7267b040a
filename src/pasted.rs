//! What `number` and `Grid::read` forgive in a pasted sample, and the hints for what they cannot.
//!
//! They pass over a title above the data, and take commas, semicolons and brackets for spaces.
//! In return a row must fill its line, unless the whole input is on one. That catches a missing
//! cell or swapped sizes, which would otherwise give a wrong answer.

use super::input::{counted, quoted, Input, InputError, Place};
use super::text::{is_line_end, is_space, pass};
use std::fmt::Display;
use std::ops::{Range, RangeInclusive};

const COUNT_HINT: &str = "the first number looks like a count of test cases: remove it";

/// Reading numbers.
impl Input<'_> {
    /// Reads a size or a count, which errors call by `name`. It passes over a title above the
    /// data, and takes commas, semicolons and brackets for spaces.
    ///
    /// # Errors
    /// If the input has ended, or the word is not a whole number in `range`.
    pub fn number(
        &mut self,
        name: &str,
        range: RangeInclusive<usize>,
    ) -> Result<usize, InputError> {
        self.find_number(&name, *range.end())?;
        let number = self.take_number(&range).ok_or_else(|| self.out_of_range(name, &range))?;
        self.layout.sizes_read += 1;
        Ok(number)
    }

    /// Adds a row of numbers from 0 to `largest` to `cells`.
    pub(super) fn row_of_numbers(
        &mut self,
        row: Row,
        cells: &mut Vec<u32>,
    ) -> Result<(), InputError> {
        let before = self.cursor;
        let is_on_first_line = self.find_number(&row.place(), row.largest)?;
        let gap = &self.text.whole_lines()[before..self.cursor];
        if !is_on_first_line && !gap.iter().copied().any(is_line_end) {
            let word = self.word_at(self.cursor);
            return Err(self.unexpected("the end of the line after the sizes", word));
        }
        self.note_row(row.index);
        if is_on_first_line {
            self.layout.is_one_line = self.layout.sizes_read > 0;
            self.row_on_first_line(row, cells)
        } else if self.row_of_single_digits(row, cells) {
            Ok(())
        } else {
            let start = self.cursor;
            self.row_on_own_line(row, cells).map_err(|error| self.row_hint(row, start, error))
        }
    }

    fn row_on_first_line(&mut self, row: Row, cells: &mut Vec<u32>) -> Result<(), InputError> {
        for column in 0..row.width {
            self.find_number(&row.place(), row.largest)?;
            cells.push(self.take_cell(row, column)?);
        }
        Ok(())
    }

    fn row_on_own_line(&mut self, row: Row, cells: &mut Vec<u32>) -> Result<(), InputError> {
        for column in 0..row.width {
            cells.push(self.take_cell(row, column)?);
            self.cursor = pass(self.text.whole_lines(), self.cursor, is_gap_in_line);
        }
        match self.word_at(self.cursor) {
            "" => Ok(()),
            word => Err(self.unexpected(&format!("the end of {}", row.place()), word)),
        }
    }

    /// The fast path, for a line such as `0 1 0`. For any other line it does nothing.
    fn row_of_single_digits(&mut self, row: Row, cells: &mut Vec<u32>) -> bool {
        let rest = &self.text.whole_lines()[self.cursor..];
        if rest.len() / 2 < row.width {
            return false;
        }
        let (pairs, after) = rest.split_at(2 * (row.width - 1));
        // A digit and its space give the digit's value, and any other pair gives more than 9.
        let digit = |pair: [u8; 2]| u16::from_le_bytes(pair) ^ u16::from_le_bytes(*b"0 ");
        let digits = pairs.chunks_exact(2).map(|pair| digit([pair[0], pair[1]]));
        let last = digit([after[0], b' ']);
        let ends_line = matches!(after, [_, b'\n' | b'\r', ..] | [_, b' ', b'\n' | b'\r', ..]);
        if !ends_line || usize::from(digits.clone().fold(last, u16::max)) > row.largest.min(9) {
            return false;
        }
        cells.extend(digits.map(u32::from));
        cells.push(last.into());
        self.cursor += pairs.len() + 1;
        true
    }

    /// Goes on to the next word, and tells whether that is on the first line of the data.
    fn find_number(&mut self, wanted: &dyn Display, largest: usize) -> Result<bool, InputError> {
        let first_line = match self.layout.first_line.clone() {
            Some(line) => line,
            None => self.find_first_line(wanted, largest)?,
        };
        self.layout.first_line = Some(first_line.clone());
        if self.layout.is_one_line && self.cursor <= first_line.end {
            self.stay_on_line(first_line.start)?;
        }
        self.skip(is_gap, wanted)?;
        Ok(self.cursor < first_line.end)
    }

    fn find_first_line(
        &mut self,
        wanted: &dyn Display,
        largest: usize,
    ) -> Result<Range<usize>, InputError> {
        // What `value` has taken was data, whatever it looked like.
        if self.cursor > 0 {
            let start = pass(self.text.whole_lines(), 0, is_space);
            return Ok(start..start + self.line_at(start).len());
        }
        loop {
            self.skip(is_gap, wanted)?;
            let line = self.line_at(self.cursor);
            let span = self.cursor..self.cursor + line.len();
            if !is_title(line, largest) {
                return Ok(span);
            }
            self.layout.title.get_or_insert(span.start);
            self.cursor = span.end;
        }
    }

    /// A grid that starts beside its sizes and goes on below has a number too many or too few.
    fn stay_on_line(&mut self, start: usize) -> Result<(), InputError> {
        self.cursor = pass(self.text.whole_lines(), self.cursor, is_gap_in_line);
        if self.word_at(self.cursor).is_empty() {
            let found = words(self.line_at(start)).count();
            let wanted = "the sizes alone or the whole input";
            return Err(self.error(format!("expected {wanted}, found {found} numbers")));
        }
        Ok(())
    }

    #[inline(always)]
    fn take_cell(&mut self, row: Row, column: usize) -> Result<u32, InputError> {
        match self.take_number(&(0..=row.largest)) {
            Some(number) => Ok(number as u32),
            None => Err(self.bad_cell(row, column)),
        }
    }

    /// Takes the word at the cursor if it is a number in `range`.
    #[inline(always)]
    fn take_number(&mut self, range: &RangeInclusive<usize>) -> Option<usize> {
        let text = self.text.whole_lines();
        let mut end = self.cursor;
        let mut number: usize = 0;
        while let Some(&digit @ b'0'..=b'9') = text.get(end) {
            number = number.checked_mul(10)?.checked_add(usize::from(digit - b'0'))?;
            end += 1;
        }
        let is_whole_word = end > self.cursor && text.get(end).into_iter().copied().all(is_gap);
        if !is_whole_word || !range.contains(&number) {
            return None;
        }
        // `value` would take a comma that clings to the number for a word.
        self.cursor = pass(text, end, is_punctuation);
        Some(number)
    }

    #[cold]
    fn bad_cell(&mut self, row: Row, column: usize) -> InputError {
        let place = Place { row: row.index, column: Some(column) };
        self.out_of_range("a number", &(0..=row.largest)).within(&place.to_string())
    }

    /// Takes the word that `take_number` has refused.
    fn out_of_range(&mut self, name: &str, range: &RangeInclusive<usize>) -> InputError {
        let start = self.cursor;
        self.cursor += self.word_at(start).len();
        let wanted = format!("{name} from {} to {}", range.start(), range.end());
        self.unexpected(&wanted, self.word_at(start))
    }

    fn word_at(&self, start: usize) -> &str {
        let text = self.text.arrived();
        &text[start..pass(text.as_bytes(), start, |byte| !is_gap(byte))]
    }

    fn line_at(&self, start: usize) -> &str {
        let text = self.text.arrived();
        &text[start..pass(text.as_bytes(), start, |byte| !is_line_end(byte))]
    }
}

/// The hints.
impl Input<'_> {
    /// The message for an error, with what may have caused it.
    pub(super) fn explain(&self, error: InputError) -> String {
        let mut remarks = vec![error.to_string()];
        if self.starts_with_count() {
            remarks.push(COUNT_HINT.into());
        }
        remarks.extend(self.ignored_title());
        remarks.join("; ")
    }

    /// Fails if what is left over shows that the input was misread.
    pub(super) fn check_left_over(&self) -> Result<(), InputError> {
        let Some(next) = self.left_over() else { return Ok(()) };
        let line = self.line_at(self.cursor);
        let numbers = words(line).filter(|word| word.parse::<f64>().is_ok()).count();
        // A count of 1 passes for a size, and the real size below it for a whole grid.
        let took_count = self.layout.rows.len() == 1 && self.starts_with_count();
        let found = match numbers {
            2.. => format!("{numbers} numbers left over"),
            _ if took_count => "more data left over".into(),
            _ => return Ok(()),
        };
        let word = quoted(self.word_at(next));
        let message = format!("expected the end of the input, found {found}, starting with {word}");
        Err(self.error_at(next, message))
    }

    /// Names the text around the data, as far as it has arrived.
    pub(super) fn warning(&self) -> Option<String> {
        let below = self.left_over().map(|next| self.ignored("data after the last number", next));
        let remarks: Vec<String> = below.into_iter().chain(self.ignored_title()).collect();
        (!remarks.is_empty()).then(|| remarks.join("; "))
    }

    fn left_over(&self) -> Option<usize> {
        let text = self.text.arrived().as_bytes();
        Some(pass(text, self.cursor, is_gap)).filter(|&next| next < text.len())
    }

    fn ignored_title(&self) -> Option<String> {
        self.layout.title.map(|title| self.ignored("text above the data", title))
    }

    fn ignored(&self, what: &str, start: usize) -> String {
        let word = quoted(self.word_at(start));
        format!("line {}: ignored {what}, starting with {word}", self.text.line_of(start))
    }

    /// A line of numbers that is too short or too long says more than the `error` in one cell.
    #[cold]
    fn row_hint(&self, row: Row, start: usize, error: InputError) -> InputError {
        let line = self.line_at(start);
        let found = words(line).count();
        if found == row.width || !line.bytes().all(|byte| byte.is_ascii_digit() || is_gap(byte)) {
            return error;
        }
        let is_packed = found == 1 && self.word_at(start).len() == row.width;
        let hint = if is_packed { ", with spaces between the digits" } else { "" };
        let found = counted(found, "number");
        self.error(format!("{} has {found}, expected {}{hint}", row.place(), row.width))
    }

    /// Whether a lone number stands above what looks like the start of a whole case.
    fn starts_with_count(&self) -> bool {
        let Some(first_line) = &self.layout.first_line else { return false };
        let data = &self.text.arrived()[first_line.start..];
        let mut lines = data.split(['\n', '\r']).filter(|line| words(line).next().is_some());
        let mut next_line = || lines.next().and_then(Numbers::of);
        let Some(Numbers { count: 1, first: 1.. }) = next_line() else { return false };
        match next_line() {
            Some(Numbers { count: 1, first: size @ 1.. }) if self.layout.sizes_read <= 1 => {
                next_line().is_some_and(|row| row.count == size)
            }
            Some(Numbers { count: 2 | 3, .. }) => self.layout.rows.is_empty(),
            _ => false,
        }
    }
}

/// A row that `Grid::read` asks for. It has at least one cell.
#[derive(Clone, Copy)]
pub(super) struct Row {
    pub index: usize,
    pub width: usize,
    pub largest: usize,
}

impl Row {
    fn place(self) -> Place {
        Place { row: self.index, column: None }
    }
}

/// The outline of a line that holds nothing but numbers.
struct Numbers {
    count: usize,
    first: usize,
}

impl Numbers {
    fn of(line: &str) -> Option<Numbers> {
        let first = words(line).next().and_then(whole_number)?;
        let count = words(line).try_fold(0, |count, word| whole_number(word).map(|_| count + 1))?;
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
    if words(line).next().and_then(whole_number).is_some_and(|size| size <= largest) {
        return false;
    }
    let is_letter = |next: char| next == char::REPLACEMENT_CHARACTER || next.is_alphabetic();
    // One Latin letter may be a slip. One Korean letter is a word, and has several bytes.
    line.matches(is_letter).map(str::len).sum::<usize>() > 1
}

fn whole_number(word: &str) -> Option<usize> {
    word.parse().ok().filter(|_| !word.starts_with('+'))
}

fn words(line: &str) -> impl Iterator<Item = &str> {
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
