//! Every way to read, with errors that name the line.
//!
//! | to read | as it stands | forgiving a pasted sample |
//! | --- | --- | --- |
//! | one word | [`Input::value`] | [`Input::number`] |
//! | a grid | [`Grid::read_values`], [`Grid::read_chars`] | [`Grid::read`] |
//! | a line | [`Input::line`] | |
//! | up to the end | [`Input::is_at_end`] | |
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

use super::{grid::Grid, source::add_lines, source::is_space};
use std::fmt::{self, Debug, Display};
use std::{
    any,
    io::{BufReader, Read, Take},
    ops::Range,
    str::FromStr,
};

pub(super) type Parsed<T> = Result<T, InputError>;

/// Where the input went wrong, what was expected and what was found. It shows as one sentence,
/// also when `main` returns it.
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
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "line {}: {}", self.line, self.message)
    }
}

impl Debug for InputError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        Display::fmt(self, out)
    }
}

impl std::error::Error for InputError {}

/// A reader of words. It waits only for the line of the word asked for, never for end-of-file.
///
/// [`value`](Input::value) takes a word as it stands. [`number`](Input::number) checks a range,
/// and forgives what comes along when a sample is pasted. They mix freely. Every call fails if the
/// source does, or if it would have to read past the first 32 MiB.
pub struct Input<'a> {
    pub(super) source: BufReader<Take<Box<dyn Read + 'a>>>,
    has_ended: bool,
    /// All that has been read, behind a `\n` that makes the first line like any other.
    pub(super) text: String,
    is_ascii: bool,
    /// Where the data starts in the text, below any title.
    pub(super) start: usize,
    /// Just after the latest word or line, and before its `\n`.
    pub(super) cursor: usize,
    /// How far `is_at_end` has looked, so that it passes each blank line once.
    looked: usize,
    /// A place on the line of each row of the latest grid.
    pub(super) rows: Vec<usize>,
}

impl<'a> Input<'a> {
    /// Reads from `source`, which needs no buffer. It may hold UTF-8, or UTF-16 that ends.
    pub fn new(source: impl Read + 'a) -> Self {
        let bytes: Box<dyn Read> = Box::new(source);
        Input {
            // One read takes a whole input of the usual size, and so any text below its data too.
            source: BufReader::with_capacity(256 << 10, bytes.take((32 << 20) + 1)),
            has_ended: false,
            text: "\n".into(),
            is_ascii: true,
            start: 0,
            cursor: 0,
            looked: 0,
            rows: Vec::new(),
        }
    }

    /// Reads the next word as any type that parses, such as `i64`, `f64`, `char` or `String`.
    /// Only white space ends a word, so `#####` and `[1,2]` are words. Errors call it by `name`.
    ///
    /// # Errors
    /// If the input has ended, or the word is not a `T`.
    #[inline(always)]
    pub fn value<T: FromStr>(&mut self, name: &str) -> Parsed<T> {
        let word = self.wait_past(self.cursor, is_space).map(|at| self.word(at, is_space))?;
        self.readable(word.clone()).and_then(|text| text.parse().ok()).ok_or_else(move || {
            let kind = any::type_name::<T>().rsplit("::").next().unwrap_or_default();
            self.expected(&[name, kind].join(" of type "), word)
        })
    }

    /// Reads the rest of the current line, without its leading spaces. If that is blank, or nothing
    /// has been read yet, it reads the next line as it stands, even an empty one. The line end is
    /// left out.
    ///
    /// ```
    /// # use gridsim::input::{Input, InputError};
    /// let mut input = Input::new("7 two words\n\n  indented\n".as_bytes());
    /// assert_eq!(input.value::<u8>("N")?, 7);
    /// assert_eq!(input.line("the name")?, "two words");
    /// assert_eq!(input.line("a gap")?, "");
    /// assert_eq!(input.line("the text")?, "  indented");
    /// # Ok::<(), InputError>(())
    /// ```
    ///
    /// # Errors
    /// If the input has ended.
    pub fn line(&mut self, name: &str) -> Parsed<String> {
        let rest = self.pass(self.cursor, |byte| is_space(byte) && byte != b'\n');
        let start = rest + usize::from(self.text[rest..].starts_with('\n'));
        let line = self.wait_past(start, |_| false).map(|at| self.word(at, |it| it == b'\n'))?;
        let text = self.readable(line.clone()).ok_or_else(|| self.expected(name, line))?;
        Ok(text.trim_end_matches('\r').into())
    }

    /// Whether only white space is left. It waits for a word or for the end, and takes nothing.
    /// A loop on it stops only at the end, where `while let Ok(..)` would stop at a bad word too.
    ///
    /// ```
    /// # use gridsim::input::{Input, InputError};
    /// let mut input = Input::new("1 2\n300\n".as_bytes());
    /// let mut sum = 0;
    /// while !input.is_at_end()? {
    ///     sum += input.value::<u32>("a number")?;
    /// }
    /// assert_eq!(sum, 303);
    /// # Ok::<(), InputError>(())
    /// ```
    ///
    /// # Errors
    /// If the source cannot be read.
    pub fn is_at_end(&mut self) -> Parsed<bool> {
        self.looked = self.wait_past(self.looked.max(self.cursor), is_space)?;
        Ok(self.looked == self.text.len())
    }

    /// Makes an error about a row of the latest grid, counted from 0. It names that row's line,
    /// or the current line if there is no such row.
    pub fn error_in_row(&self, row: usize, message: String) -> InputError {
        self.error_at(*self.rows.get(row).unwrap_or(&self.cursor), message)
    }

    /// Waits for the first byte from `at` on that is no gap, or for the end. Returns its place.
    #[inline(always)]
    pub(super) fn wait_past(&mut self, mut at: usize, is_gap: fn(u8) -> bool) -> Parsed<usize> {
        at = self.pass(at, is_gap);
        while at == self.text.len() && !self.has_ended {
            self.read_on()?;
            at = self.pass(at, is_gap);
        }
        Ok(at)
    }

    #[cold]
    fn read_on(&mut self) -> Parsed<()> {
        let end = self.text.len();
        let added = add_lines(&mut self.source, &mut self.text);
        self.has_ended = !added.map_err(|error| self.error_at(end, error.to_string()))?;
        self.is_ascii &= self.text[end..].is_ascii();
        Ok(())
    }

    /// Begins a grid, and returns the rows to read. With no columns there are none.
    pub(super) fn new_rows(&mut self, height: usize, width: usize) -> Range<usize> {
        self.rows.clear();
        0..if width == 0 { 0 } else { height }
    }

    /// Takes the bytes from `start` up to a gap.
    #[inline]
    pub(super) fn word(&mut self, start: usize, is_gap: fn(u8) -> bool) -> Range<usize> {
        self.cursor = self.pass(start, |byte| !is_gap(byte));
        start..self.cursor
    }

    /// The place of the first byte from `at` on that does not belong, or of the text's end.
    pub(super) fn pass(&self, mut at: usize, belongs: impl Fn(u8) -> bool) -> usize {
        while at < self.text.len() && belongs(self.text.as_bytes()[at]) {
            at += 1;
        }
        at
    }

    /// `None` at the end of the text, and for bytes that were not UTF-8, which all look alike.
    #[inline]
    fn readable(&self, word: Range<usize>) -> Option<&str> {
        let text = self.text.get(word.clone()).filter(|_| word.start < self.text.len())?;
        (self.is_ascii || !text.contains(char::REPLACEMENT_CHARACTER)).then_some(text)
    }

    pub(super) fn error_at(&self, at: usize, message: String) -> InputError {
        InputError { line: self.text[..at.max(1)].matches('\n').count(), message }
    }

    #[cold]
    pub(super) fn expected(&self, wanted: &str, word: Range<usize>) -> InputError {
        let found = match self.readable(word.clone()) {
            Some("") => "the end of the line".into(),
            Some(text) => format!("{:?}", format!("{text:.32}")),
            None if word.is_empty() => "the end of the input".into(),
            None => "text that is not UTF-8".into(),
        };
        self.error_at(word.start, format!("expected {wanted}, found {found}"))
    }
}

impl Debug for Input<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("Input { .. }")
    }
}

impl Grid<char> {
    /// Reads `height` words of `width` characters, such as `#..R#` or `10101111`.
    ///
    /// # Errors
    /// If the input ends early, or a word has another length.
    pub fn read_chars(input: &mut Input, height: usize, width: usize) -> Parsed<Self> {
        let mut cells: Vec<char> = Vec::new();
        for row in input.new_rows(height, width) {
            let name = format!("row {} with {width} characters", row + 1);
            let word: String = input.value(&name)?;
            if word.chars().count() != width {
                return Err(input.expected(&name, input.cursor - word.len()..input.cursor));
            }
            cells.extend(word.chars());
            input.rows.push(input.cursor);
        }
        Ok(Grid { height, width, cells })
    }
}

impl<T: FromStr> Grid<T> {
    /// Reads a word for each cell, as [`Input::value`] does, wherever the lines end.
    ///
    /// # Errors
    /// If the input ends early, or a word is not a `T`.
    pub fn read_values(input: &mut Input, height: usize, width: usize) -> Parsed<Self> {
        let mut cells: Vec<T> = Vec::new();
        for row in input.new_rows(height, width) {
            for column in 0..width {
                cells.push(input.value("a cell").map_err(|it| in_cell(it, row, column))?);
            }
            input.rows.push(input.cursor);
        }
        Ok(Grid { height, width, cells })
    }
}

#[cold]
pub(super) fn in_cell(error: InputError, row: usize, column: usize) -> InputError {
    error.within(&format!("row {}, column {}", row + 1, column + 1))
}
