//! Words and numbers from text, with errors that name the line.
//!
//! ```
//! use gridsim::input::{Input, InputError};
//!
//! let mut input = Input::new("2\n-8 D\n10 left\n".as_bytes());
//! let count = input.number("the number of turns", 1..=100)?;
//! let time: i64 = input.value("the time")?;
//! let turn: char = input.value("the turn")?;
//! assert_eq!((count, time, turn), (2, -8, 'D'));
//!
//! input.value::<i64>("the time")?;
//! let error = input.value::<char>("the turn").unwrap_err();
//! assert_eq!(error.to_string(), r#"line 3: expected the turn of type char, found "left""#);
//! # Ok::<(), InputError>(())
//! ```

use super::text::{is_space, pass, Text};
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

/// A reader of words. It waits only for the line of the word asked for, never for end-of-file.
///
/// [`value`](Input::value) takes a word as it stands. [`number`](Input::number) checks a range,
/// and forgives what comes along when a sample is pasted. They mix freely. Both fail if the source
/// does, or if the word lies past the first 32 MiB.
pub struct Input<'a> {
    pub(super) text: Text<'a>,
    /// The offset in the text just after the latest word.
    pub(super) cursor: usize,
    pub(super) layout: Layout,
}

/// The offsets at which things were found, for the errors and warnings that come later.
#[derive(Default)]
pub(super) struct Layout {
    /// The first word above the data.
    pub title: Option<usize>,
    /// The first line of the data, once `number` or `Grid::read` has looked for it.
    pub first_line: Option<Range<usize>>,
    /// How many words were read outside any grid.
    pub sizes_read: usize,
    /// Whether a grid follows its sizes on the first line.
    pub is_one_line: bool,
    /// A place on the line of each row of the latest grid.
    pub rows: Vec<usize>,
}

impl<'a> Input<'a> {
    /// Reads from `source`, which needs no buffer. The text may be in UTF-8 or UTF-16.
    pub fn new(source: impl Read + 'a) -> Self {
        let text = Text::new(Box::new(source));
        Input { text, cursor: 0, layout: Layout::default() }
    }

    /// Reads the next word as any type that parses, such as `i64`, `f64`, `char` or `String`.
    /// Only white space ends a word, so `#####` and `[1,2]` are words. Errors call it by `name`.
    ///
    /// # Errors
    /// If the input has ended, or the word is not a `T`.
    #[inline]
    pub fn value<T: FromStr>(&mut self, name: &str) -> Result<T, InputError> {
        self.layout.sizes_read += 1;
        match self.ready_value() {
            Some(value) => Ok(value),
            None => self.awaited_value(&name),
        }
    }

    /// Makes an error about a row of the latest grid, counted from 0. It names that row's line,
    /// or the current line if there is no such row.
    pub fn error_in_row(&self, row: usize, message: String) -> InputError {
        self.error_at(*self.layout.rows.get(row).unwrap_or(&self.cursor), message)
    }

    /// Adds a row of at least one cell to `cells`, a word for each.
    #[inline(always)]
    pub(super) fn row_of_values<T: FromStr>(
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
    pub(super) fn row_of_chars(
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

    #[inline]
    pub(super) fn note_row(&mut self, row: usize) {
        self.layout.rows.truncate(row);
        self.layout.rows.push(self.cursor);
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
        let word = &self.text.arrived()[word];
        // Words that could not be decoded all look alike, so none may pass for data.
        if self.text.is_damaged && word.contains(char::REPLACEMENT_CHARACTER) {
            return Err(self.error(format!("expected {wanted}, found text that is not UTF-8")));
        }
        word.parse().map_err(|_| {
            let type_name = any::type_name::<T>().rsplit("::").next().unwrap_or_default();
            self.unexpected(&format!("{wanted} of type {type_name}"), word)
        })
    }

    /// Where the next word lies. It is empty if its line has not arrived whole.
    #[inline(always)]
    fn next_word(&self) -> Range<usize> {
        let text = self.text.whole_lines();
        let start = pass(text, self.cursor, is_space);
        start..pass(text, start, |byte| !is_space(byte))
    }

    /// Passes the gap before the next word, and waits for that word's line.
    pub(super) fn skip(
        &mut self,
        is_gap: impl Fn(u8) -> bool,
        wanted: &dyn Display,
    ) -> Result<(), InputError> {
        loop {
            self.cursor = pass(self.text.whole_lines(), self.cursor, &is_gap);
            if self.cursor < self.text.whole_lines().len() {
                return Ok(());
            }
            if !self.text.read_on().map_err(|error| self.error(error.to_string()))? {
                return Err(self.error(format!("expected {wanted}, found the end of the input")));
            }
        }
    }

    pub(super) fn unexpected(&self, wanted: &str, word: &str) -> InputError {
        self.error(format!("expected {wanted}, found {}", quoted(word)))
    }

    pub(super) fn error(&self, message: String) -> InputError {
        self.error_at(self.cursor, message)
    }

    pub(super) fn error_at(&self, offset: usize, message: String) -> InputError {
        InputError { line: self.text.line_of(offset), message }
    }
}

/// A row or a cell of a grid. It is counted from 0, and shown as counted from 1.
pub(super) struct Place {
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
pub(super) fn quoted(word: &str) -> String {
    let mut shown: String = word.chars().take(MAX_QUOTED).collect();
    if shown.len() < word.len() {
        shown.push_str("...");
    }
    format!("{shown:?}")
}

pub(super) fn counted(count: usize, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{ending}")
}
