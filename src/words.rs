//! A cursor over the text. It takes words and lines as they stand, and its errors name the line.

use super::text::{is_line_end, is_space, pass, Text};
use super::wording::counted;
use std::fmt::{self, Display};
use std::io::Read;
use std::ops::Range;
use std::str::FromStr;
use std::{any, error};

/// An error shows so many characters of a word.
const MAX_QUOTED: usize = 32;

/// Where the input went wrong, what was expected and what was found.
#[derive(Debug)]
pub struct InputError {
    line: usize,
    message: String,
}

impl InputError {
    /// Names the part of the input, such as one sticker, that the message is about.
    pub fn within(self, part: &str) -> Self {
        InputError { message: format!("{part}: {}", self.message), ..self }
    }
}

impl Display for InputError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "line {}: {}", self.line, self.message)
    }
}

impl error::Error for InputError {}

pub struct Words<'a> {
    pub text: Text<'a>,
    /// The offset in the text just after the latest word or line, and before any line end.
    pub cursor: usize,
    /// The cursor alone cannot tell, as an empty first line leaves it at 0.
    has_taken_line: bool,
    /// A place on the line of each row of the latest grid.
    rows: Vec<usize>,
}

/// Taking words and lines.
impl<'a> Words<'a> {
    pub fn new(source: Box<dyn Read + 'a>) -> Self {
        Words { text: Text::new(source), cursor: 0, has_taken_line: false, rows: Vec::new() }
    }

    #[inline(always)]
    pub fn value<T: FromStr>(&mut self, name: &str) -> Result<T, InputError> {
        match self.ready_value() {
            Some(value) => Ok(value),
            None => self.awaited_value(&name),
        }
    }

    pub fn is_at_end(&mut self) -> Result<bool, InputError> {
        Ok(self.await_past(self.cursor, is_space)? == self.text.whole_lines().len())
    }

    pub fn line(&mut self, name: &str) -> Result<String, InputError> {
        let start = self.start_of_line()?;
        self.cursor = self.await_past(start, |byte| !is_line_end(byte))?;
        self.has_taken_line = true;
        if start == self.text.whole_lines().len() {
            return Err(self.ended(&name));
        }
        Ok(self.readable(start..self.cursor, &name)?.into())
    }

    fn start_of_line(&mut self) -> Result<usize, InputError> {
        if self.cursor == 0 && !self.has_taken_line {
            return Ok(0);
        }
        let text = self.text.whole_lines();
        let next = pass(text, self.cursor, |byte| is_space(byte) && !is_line_end(byte));
        if !text.get(next).is_some_and(|&byte| is_line_end(byte)) {
            return Ok(next);
        }
        // The LF of a CRLF may not have arrived.
        self.await_past(next + 1, |_| false)?;
        let is_crlf = self.text.whole_lines()[next..].starts_with(b"\r\n");
        Ok(next + if is_crlf { 2 } else { 1 })
    }

    /// Adds a row of at least one cell to `cells`, a word for each.
    #[inline(always)]
    pub fn row_of_values<T: FromStr>(
        &mut self,
        row: usize,
        width: usize,
        cells: &mut Vec<T>,
    ) -> Result<(), InputError> {
        cells.push(self.cell(row, 0)?);
        self.note_row(row);
        for column in 1..width {
            cells.push(self.cell(row, column)?);
        }
        Ok(())
    }

    /// Adds a row to `cells`, from one word with a character for each cell.
    pub fn row_of_chars(
        &mut self,
        row: usize,
        width: usize,
        cells: &mut Vec<char>,
    ) -> Result<(), InputError> {
        let place = Place { row, column: None };
        let word: String = self.awaited_value(&place)?;
        self.note_row(row);
        let found = word.chars().count();
        if found != width {
            let found = counted(found, "character");
            return Err(self.error(format!("{place} has {found}, expected {width}")));
        }
        cells.extend(word.chars());
        Ok(())
    }

    #[inline(always)]
    fn cell<T: FromStr>(&mut self, row: usize, column: usize) -> Result<T, InputError> {
        match self.ready_value() {
            Some(value) => Ok(value),
            None => self.awaited_value(&Place { row, column: Some(column) }),
        }
    }

    /// The usual case: the next word has arrived, and it parses. Otherwise nothing is taken.
    #[inline(always)]
    fn ready_value<T: FromStr>(&mut self) -> Option<T> {
        let word = self.next_word();
        if word.is_empty() || self.text.is_damaged {
            return None;
        }
        let value = self.text.arrived().get(word.clone())?.parse().ok()?;
        self.cursor = word.end;
        Some(value)
    }

    /// Any case: it waits for the word, and says what is wrong with it.
    #[cold]
    fn awaited_value<T: FromStr>(&mut self, wanted: &dyn Display) -> Result<T, InputError> {
        self.skip(is_space, wanted)?;
        let word = self.next_word();
        self.cursor = word.end;
        let word = self.readable(word, wanted)?;
        word.parse().map_err(|_| {
            let type_name = any::type_name::<T>().rsplit("::").next().unwrap_or_default();
            self.unexpected(&format!("{wanted} of type {type_name}"), word)
        })
    }

    /// Words that could not be decoded all look alike, so none may pass for data.
    fn readable(&self, span: Range<usize>, wanted: &dyn Display) -> Result<&str, InputError> {
        let text = &self.text.arrived()[span];
        if self.text.is_damaged && text.contains(char::REPLACEMENT_CHARACTER) {
            return Err(self.error(format!("expected {wanted}, found text that is not UTF-8")));
        }
        Ok(text)
    }

    /// Where the next word lies. It is empty if its line has not arrived whole.
    #[inline(always)]
    fn next_word(&self) -> Range<usize> {
        let text = self.text.whole_lines();
        let start = pass(text, self.cursor, is_space);
        start..pass(text, start, |byte| !is_space(byte))
    }

    /// Passes the gap before the next word, and waits for that word's line.
    pub fn skip(
        &mut self,
        is_gap: impl Fn(u8) -> bool,
        wanted: &dyn Display,
    ) -> Result<(), InputError> {
        self.cursor = self.await_past(self.cursor, is_gap)?;
        if self.cursor == self.text.whole_lines().len() {
            return Err(self.ended(wanted));
        }
        Ok(())
    }

    /// Waits for the first byte from `offset` on that does not belong, or for the end.
    fn await_past(
        &mut self,
        mut offset: usize,
        belongs: impl Fn(u8) -> bool,
    ) -> Result<usize, InputError> {
        loop {
            offset = pass(self.text.whole_lines(), offset, &belongs);
            if offset < self.text.whole_lines().len()
                || !self.text.read_on().map_err(|error| self.error_at(offset, error.to_string()))?
            {
                return Ok(offset);
            }
        }
    }
}

/// Making errors.
impl Words<'_> {
    /// Remembers the current line as that of a row. Row 0 begins a new grid.
    #[inline]
    pub fn note_row(&mut self, row: usize) {
        self.rows.truncate(row);
        self.rows.push(self.cursor);
    }

    /// How many rows of the latest grid have been begun.
    pub fn rows_begun(&self) -> usize {
        self.rows.len()
    }

    pub fn error_in_row(&self, row: usize, message: String) -> InputError {
        self.error_at(*self.rows.get(row).unwrap_or(&self.cursor), message)
    }

    fn ended(&self, wanted: &dyn Display) -> InputError {
        self.error(format!("expected {wanted}, found the end of the input"))
    }

    pub fn unexpected(&self, wanted: &str, word: &str) -> InputError {
        self.error(format!("expected {wanted}, found {}", quoted(word)))
    }

    pub fn error(&self, message: String) -> InputError {
        self.error_at(self.cursor, message)
    }

    pub fn error_at(&self, offset: usize, message: String) -> InputError {
        InputError { line: self.text.line_of(offset), message }
    }
}

/// A row or a cell of a grid. It is counted from 0, and shown as counted from 1.
pub struct Place {
    pub row: usize,
    pub column: Option<usize>,
}

impl Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "row {}", self.row + 1)?;
        self.column.map_or(Ok(()), |column| write!(formatter, ", column {}", column + 1))
    }
}

/// A word in quotes, cut short if it is long, and with its control characters escaped.
pub fn quoted(word: &str) -> String {
    let mut shown: String = word.chars().take(MAX_QUOTED).collect();
    if shown.len() < word.len() {
        shown.push_str("...");
    }
    format!("{shown:?}")
}
