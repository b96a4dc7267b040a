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
//!
//! [`Grid::read`]: super::grid::Grid::read
//! [`Grid::read_chars`]: super::grid::Grid::read_chars
//! [`Grid::read_values`]: super::grid::Grid::read_values

mod encoding;
pub(super) mod leftover;
mod line_reader;
mod pasted;
mod text;
mod verbatim;

use self::line_reader::LineReader;
use std::fmt::{self, Debug, Display};
use std::io::Read;
use std::ops::Range;
use std::str::FromStr;
use std::{any, iter};

/// An error shows at most so many characters of a word.
const MOST_QUOTED: usize = 32;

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

    #[cold]
    fn in_cell(self, row: usize, column: usize) -> Self {
        self.within(&format!("row {}, column {}", row + 1, column + 1))
    }

    fn with_hint(self, hint: &str) -> Self {
        InputError { message: format!("{}; {hint}", self.message), ..self }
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

/// A reader of words. It waits only for the line of the word asked for, and not for end-of-file.
/// Only UTF-16, and a text whose lines end in CR alone, are read to their end first.
///
/// [`value`](Input::value) takes a word as it stands. [`number`](Input::number) checks a range,
/// and forgives what comes along when a sample is pasted. They mix freely.
///
/// Every call sees the text as a person would: a space outside ASCII, such as a no-break space, is
/// a plain one, and characters of no width are dropped, as is a closing Ctrl-Z. Every call fails
/// if the source does, or if it would have to read past the first 32 MiB. What has been read stays
/// in memory.
pub struct Input<'a> {
    lines: LineReader<'a>,
    /// The place in the text of the first byte that has not been taken.
    cursor: usize,
    /// How far `is_at_end` has looked, so that it passes each blank line once.
    looked: usize,
    /// A place on the line of each row of the latest grid.
    rows: Vec<usize>,
    /// The first line below any title. `number` and `Grid::read` look for it once.
    first_line: Option<Range<usize>>,
}

impl<'a> Input<'a> {
    /// Reads from `source`, which needs no buffer. It may hold UTF-8 or UTF-16.
    pub fn new(source: impl Read + 'a) -> Self {
        let lines = LineReader::new(Box::new(source));
        Input { lines, cursor: 0, looked: 0, rows: Vec::new(), first_line: None }
    }

    /// Reads the next word as any type that parses, such as `i64`, `f64`, `char` or `String`.
    /// Only white space and the control characters up to U+001F end a word, so `#####` and `[1,2]`
    /// are words. Errors call it by `name`.
    ///
    /// # Errors
    /// If the input has ended, or the word is not a `T`.
    #[inline(always)]
    pub fn value<T: FromStr>(&mut self, name: &str) -> Result<T, InputError> {
        let word = self.take_word()?;
        match self.readable(word.clone()).map(str::parse) {
            Some(Ok(value)) => Ok(value),
            _ => Err(self.expected_type::<T>(name, word)),
        }
    }

    /// Reads the rest of the current line, without its leading spaces. If that is blank, or nothing
    /// has been read yet, it reads the whole next line, even an empty one, and keeps its spaces.
    /// The line end is left out, and odd spaces and hidden marks are tidied as [`Input`] says.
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
    pub fn line(&mut self, name: &str) -> Result<String, InputError> {
        if !self.is_at_line_start() {
            self.cursor = self.word_on_line(self.cursor, is_space).start;
            self.take_line_end();
        }
        // This passes nothing, and only waits for the line.
        let start = self.wait_past(self.cursor, |_| false)?;
        let line = start..self.line_end(start);
        self.cursor = line.end;
        self.take_line_end();
        match self.readable(line.clone()) {
            Some(text) => Ok(text.trim_end_matches('\r').into()),
            None => Err(self.expected(name, line)),
        }
    }

    /// Whether no word is left. It waits for a word or for the end, and takes nothing.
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
    pub fn is_at_end(&mut self) -> Result<bool, InputError> {
        self.looked = self.wait_past(self.looked.max(self.cursor), is_space)?;
        Ok(self.looked == self.text().len())
    }

    /// Makes an error about a row of the latest grid, counted from 0. It names that row's line,
    /// or the current line if there is no such row.
    pub fn error_in_row(&self, row: usize, message: String) -> InputError {
        let latest_byte = self.cursor.saturating_sub(1);
        self.error_at(self.rows.get(row).copied().unwrap_or(latest_byte), message)
    }
}

impl Debug for Input<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("Input { .. }")
    }
}

/// Looking at the text. None of these moves the cursor.
impl Input<'_> {
    #[inline]
    fn text(&self) -> &str {
        self.lines.text().as_str()
    }

    /// `None` at the end of the text, and for bytes that were not UTF-8.
    #[inline(always)]
    fn readable(&self, part: Range<usize>) -> Option<&str> {
        self.lines.text().readable(part)
    }

    #[inline]
    fn cursor(&self) -> usize {
        self.cursor
    }

    fn is_at_line_start(&self) -> bool {
        self.cursor == 0 || self.text().as_bytes()[self.cursor - 1] == b'\n'
    }

    /// The place of the first byte from `at` on that does not belong, or of the text's end.
    #[inline]
    fn pass(&self, mut at: usize, belongs: impl Fn(u8) -> bool) -> usize {
        let bytes = self.text().as_bytes();
        while at < bytes.len() && belongs(bytes[at]) {
            at += 1;
        }
        at
    }

    /// As `pass`, but where the text runs out, it waits for more.
    #[inline(always)]
    fn wait_past(&mut self, mut at: usize, belongs: fn(u8) -> bool) -> Result<usize, InputError> {
        loop {
            at = self.pass(at, belongs);
            if at < self.text().len() || self.lines.has_ended() {
                return Ok(at);
            }
            self.read_on()?;
        }
    }

    #[cold]
    fn read_on(&mut self) -> Result<(), InputError> {
        let end = self.text().len();
        let result = self.lines.read_on();
        result.map_err(|cause| self.error_at(end, format!("cannot read the input: {cause}")))
    }

    fn line_end(&self, at: usize) -> usize {
        self.pass(at, |byte| byte != b'\n')
    }

    /// The next word on the line of `at`. At the line's end it is empty.
    #[inline]
    fn word_on_line(&self, at: usize, is_gap: fn(u8) -> bool) -> Range<usize> {
        let start = self.pass(at, |byte| is_gap(byte) && byte != b'\n');
        start..self.pass(start, |byte| !is_gap(byte))
    }

    /// The words from `at` to the end of its line. It looks only as far as they are asked for.
    fn words_on_line(&self, mut at: usize, is_gap: fn(u8) -> bool) -> impl Iterator<Item = &str> {
        let text = self.text();
        iter::from_fn(move || {
            let word = self.word_on_line(at, is_gap);
            at = word.end;
            Some(&text[word]).filter(|word| !word.is_empty())
        })
    }
}

/// Taking text.
impl Input<'_> {
    /// The cursor never moves back, which keeps the time in proportion to the input.
    #[inline]
    fn take_up_to(&mut self, at: usize) {
        debug_assert!(at >= self.cursor);
        self.cursor = at;
    }

    /// Waits for the next word. At the end of the input it is empty.
    #[inline(always)]
    fn take_word(&mut self) -> Result<Range<usize>, InputError> {
        let start = self.wait_past(self.cursor, is_space)?;
        self.cursor = self.pass(start, |byte| !is_space(byte));
        Ok(start..self.cursor)
    }

    fn take_line_end(&mut self) {
        if self.text()[self.cursor..].starts_with('\n') {
            self.cursor += 1;
        }
    }

    /// Stops reading. Unless the input has ended, `rest` is asked for the bytes that follow.
    pub(super) fn close(&mut self, rest: impl FnOnce() -> Vec<u8>) {
        if !self.lines.has_ended() {
            self.lines.close(&rest());
        }
    }

    /// Returns the rows to read. A grid with no columns has none.
    fn begin_grid(&mut self, height: usize, width: usize) -> Range<usize> {
        self.rows.clear();
        let count = if width == 0 { 0 } else { height };
        0..count
    }

    /// Remembers the cursor's line as that of the grid's next row.
    #[inline]
    fn note_row(&mut self) {
        self.rows.push(self.cursor);
    }

    fn rows_noted(&self) -> usize {
        self.rows.len()
    }
}

/// Making errors.
impl Input<'_> {
    fn error_at(&self, at: usize, message: String) -> InputError {
        InputError { line: self.lines.text().line_of(at), message }
    }

    #[cold]
    fn expected(&self, wanted: &str, word: Range<usize>) -> InputError {
        let found = match self.readable(word.clone()) {
            Some("") => "the end of the line".into(),
            Some(text) => format!("{:?}", text.chars().take(MOST_QUOTED).collect::<String>()),
            None if word.is_empty() => "the end of the input".into(),
            None => "text that is not UTF-8".into(),
        };
        self.error_at(word.start, format!("expected {wanted}, found {found}"))
    }

    #[cold]
    fn expected_type<T>(&self, name: &str, word: Range<usize>) -> InputError {
        let type_name = any::type_name::<T>().rsplit("::").next().unwrap_or_default();
        self.expected(&format!("{name} of type {type_name}"), word)
    }
}

/// White space, or another control character below the space.
#[inline]
fn is_space(byte: u8) -> bool {
    byte <= b' '
}
