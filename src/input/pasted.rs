//! What `number` and `Grid::read` forgive in a pasted sample, and what they check in return. The
//! checks catch a missing cell or a wrong size, which would otherwise give a wrong answer.

use super::super::grid::Grid;
use super::{is_space, Input, InputError};
use std::ops::{Range, RangeInclusive};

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
        self.find_first_line(*range.end())?;
        self.take_gap()?;
        self.number_on_line(name, range)
    }

    /// The first line of the data. On the first call it passes over any title above that.
    fn find_first_line(&mut self, largest: usize) -> Result<Range<usize>, InputError> {
        if let Some(line) = &self.first_line {
            return Ok(line.clone());
        }
        // What `value` or `line` has taken was data, whatever it looked like.
        let may_have_title = self.cursor() == 0;
        let mut line = self.next_line(0)?;
        while may_have_title && is_title(&self.text()[line.clone()], largest) {
            self.take_up_to(line.end);
            line = self.next_line(line.end)?;
        }
        self.first_line = Some(line.clone());
        Ok(line)
    }

    /// From the next word after `at` to the end of its line.
    fn next_line(&mut self, at: usize) -> Result<Range<usize>, InputError> {
        let start = self.wait_past(at, is_gap)?;
        Ok(start..self.line_end(start))
    }

    /// Goes on to the next word, on whichever line that is.
    fn take_gap(&mut self) -> Result<(), InputError> {
        let next = self.wait_past(self.cursor(), is_gap)?;
        self.take_up_to(next);
        Ok(())
    }

    #[inline]
    fn number_on_line(
        &mut self,
        name: &str,
        range: RangeInclusive<usize>,
    ) -> Result<usize, InputError> {
        let word = self.word_on_line(self.cursor(), is_gap);
        // `value` would take a comma that clings to the number for a word.
        self.take_up_to(self.pass(word.end, is_punctuation));
        match self.text()[word.clone()].parse() {
            Ok(number) if range.contains(&number) => Ok(number),
            _ => {
                let wanted = format!("{name} from {} to {}", range.start(), range.end());
                Err(self.expected(&wanted, word))
            }
        }
    }

    fn expect_line_end(&mut self, after: &str) -> Result<(), InputError> {
        let word = self.word_on_line(self.cursor(), is_gap);
        self.take_up_to(word.end);
        if word.is_empty() {
            return Ok(());
        }
        Err(self.expected(&format!("a line end after {after}"), word))
    }
}

impl Grid<u32> {
    /// Reads `height` rows of `width` numbers from 0 to `largest`. It forgives what
    /// [`Input::number`] does.
    ///
    /// # Errors
    /// If the input ends early, a word is not such a number, or a row does not fill exactly one
    /// line. Rows may share a line only if the whole input is on that line.
    pub fn read(
        input: &mut Input,
        height: usize,
        width: usize,
        largest: u32,
    ) -> Result<Self, InputError> {
        let first_line = input.find_first_line(largest as usize)?;
        let is_one_line = holds_cells(input, first_line, height.saturating_mul(width));
        if !is_one_line && !input.is_at_line_start() {
            input.expect_line_end("the sizes")?;
        }
        let mut cells: Vec<u32> = Vec::new();
        for row in input.begin_grid(height, width) {
            input.take_gap()?;
            input.note_row();
            let shape = Row { index: row, width, largest };
            if is_one_line {
                shape.read(input, &mut cells)?;
            } else {
                shape.read_as_line(input, &mut cells)?;
            }
        }
        Ok(Grid { height, width, cells })
    }
}

/// Whether what is left of the first line has a word for each of `count` cells.
fn holds_cells(input: &Input, first_line: Range<usize>, count: usize) -> bool {
    let start = input.cursor().max(first_line.start);
    start < first_line.end && input.words_on_line(start, is_gap).take(count).count() == count
}

/// A row that `Grid::read` asks for. It has at least one cell.
struct Row {
    index: usize,
    width: usize,
    largest: u32,
}

impl Row {
    /// Reads a row that must fill its line.
    fn read_as_line(&self, input: &mut Input, cells: &mut Vec<u32>) -> Result<(), InputError> {
        let start = input.cursor();
        let result = self.read(input, cells).and_then(|()| input.expect_line_end("a whole row"));
        result.map_err(|error| self.wrong_length(input, start).unwrap_or(error))
    }

    #[inline]
    fn read(&self, input: &mut Input, cells: &mut Vec<u32>) -> Result<(), InputError> {
        let first_unread = if self.read_single_digits(input, cells) { self.width - 1 } else { 0 };
        for column in first_unread..self.width {
            let cell = input.number_on_line("a number", 0..=self.largest as usize);
            cells.push(cell.map_err(|error| error.in_cell(self.index, column))? as u32);
        }
        Ok(())
    }

    /// The fast path. It takes all cells but the last if each is a digit and a space, or else none.
    ///
    /// An XOR with `"0 "` turns `"7 "` into the bytes 7 and 0, which as one `u16` are 7. Any other
    /// pair gives more than 9, so one maximum checks the whole row, in a few vector instructions.
    fn read_single_digits(&self, input: &mut Input, cells: &mut Vec<u32>) -> bool {
        let length = (self.width - 1).saturating_mul(2);
        let Some(pairs) = input.text().as_bytes()[input.cursor()..].get(..length) else {
            return false;
        };
        let digit = |pair: &[u8]| u16::from_le_bytes([pair[0] ^ b'0', pair[1] ^ b' ']);
        let digits = pairs.chunks_exact(2).map(digit);
        let highest = digits.clone().fold(0, u16::max);
        if u32::from(highest) > self.largest.min(9) {
            return false;
        }
        cells.extend(digits.map(u32::from));
        input.take_up_to(input.cursor() + length);
        true
    }

    /// A line with too many or too few numbers says more than an error in one of its cells.
    #[cold]
    fn wrong_length(&self, input: &Input, start: usize) -> Option<InputError> {
        let line = &input.text()[start..input.line_end(start)];
        let has_only_digits = line.bytes().all(|byte| byte.is_ascii_digit() || is_gap(byte));
        let count = words(line).count();
        if !has_only_digits || count == 0 || count == self.width {
            return None;
        }
        let numbers = if count == 1 { "number" } else { "numbers" };
        let message =
            format!("row {} has {count} {numbers}, expected {}", self.index + 1, self.width);
        let error = input.error_at(start, message);
        if count == 1 && words(line).all(|word| word.len() == self.width) {
            return Some(error.with_hint("if each digit is a cell, put spaces between the digits"));
        }
        Some(error)
    }
}

/// Tells a title, a comment or a code fence from mistyped sizes, such as `-3 1` or `3 l`.
fn is_title(line: &str, largest: usize) -> bool {
    let Some(first_word) = words(line).next() else { return false };
    if first_word.parse().is_ok_and(|size: usize| size <= largest) {
        return false;
    }
    // One Latin letter may be a slip. One Korean letter is a word, and has several bytes.
    let letters = line.bytes().filter(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii());
    let is_comment = line.starts_with(['#', '/']);
    letters.count() > 1 || is_comment || !line.contains(char::is_numeric)
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|next: char| next.is_ascii() && is_gap(next as u8)).filter(|word| !word.is_empty())
}

#[inline]
pub fn is_gap(byte: u8) -> bool {
    is_space(byte) || is_punctuation(byte)
}

#[inline]
fn is_punctuation(byte: u8) -> bool {
    matches!(byte, b',' | b';' | b'[' | b']')
}
