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

use super::grid::Grid;
use super::pasted::{Pasted, Shape};
use super::words::Words;
use std::fmt;
use std::io::Read;
use std::ops::RangeInclusive;
use std::str::FromStr;

pub use super::words::InputError;

/// A reader of words. It waits only for the line of the word asked for, never for end-of-file.
///
/// [`value`](Input::value) takes a word as it stands. [`number`](Input::number) checks a range,
/// and forgives what comes along when a sample is pasted. They mix freely. Every call fails if the
/// source does, or if it would have to read past the first 32 MiB.
pub struct Input<'a> {
    pub(super) words: Words<'a>,
    pub(super) pasted: Pasted,
}

impl<'a> Input<'a> {
    /// Reads from `source`, which needs no buffer. The text may be in UTF-8 or UTF-16.
    pub fn new(source: impl Read + 'a) -> Self {
        Input { words: Words::new(Box::new(source)), pasted: Pasted::default() }
    }

    /// Reads the next word as any type that parses, such as `i64`, `f64`, `char` or `String`.
    /// Only white space ends a word, so `#####` and `[1,2]` are words. Errors call it by `name`.
    ///
    /// # Errors
    /// If the input has ended, or the word is not a `T`.
    #[inline]
    pub fn value<T: FromStr>(&mut self, name: &str) -> Result<T, InputError> {
        self.words.value(name)
    }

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
        self.pasted.number(&mut self.words, name, range)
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
    pub fn line(&mut self, name: &str) -> Result<String, InputError> {
        self.words.line(name)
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
    pub fn is_at_end(&mut self) -> Result<bool, InputError> {
        self.words.is_at_end()
    }

    /// Makes an error about a row of the latest grid, counted from 0. It names that row's line,
    /// or the current line if there is no such row.
    pub fn error_in_row(&self, row: usize, message: String) -> InputError {
        self.words.error_in_row(row, message)
    }
}

impl fmt::Debug for Input<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let line = self.words.text.line_of(self.words.cursor);
        formatter.debug_struct("Input").field("line", &line).finish_non_exhaustive()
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
        let shape = Shape { height, width, largest: largest as usize };
        Grid::by_rows(height, width, |row, cells| {
            input.pasted.row(&mut input.words, shape, row, cells)
        })
    }
}

impl Grid<char> {
    /// Reads `height` words of `width` characters, such as `#..R#` or `10101111`.
    ///
    /// # Errors
    /// If the input ends early, or a word has another length.
    pub fn read_chars(input: &mut Input, height: usize, width: usize) -> Result<Self, InputError> {
        Grid::by_rows(height, width, |row, cells| input.words.row_of_chars(row, width, cells))
    }
}

impl<T> Grid<T> {
    /// Reads a word for each cell, as [`Input::value`] does, wherever the lines end.
    ///
    /// # Errors
    /// If the input ends early, or a word is not a `T`.
    pub fn read_values(input: &mut Input, height: usize, width: usize) -> Result<Self, InputError>
    where
        T: FromStr,
    {
        Grid::by_rows(height, width, |row, cells| input.words.row_of_values(row, width, cells))
    }
}
