//! Text to range-checked numbers, with errors that name the line.

use super::text::{Text, END};
use std::io::Read;
use std::ops::RangeInclusive;
use std::{error, fmt};

/// A longer word is no number, and is cut short in messages.
const MAX_WORD_BYTES: usize = 32;

/// Where the input went wrong, what was expected and what was found.
#[derive(Debug)]
pub struct InputError {
    line: usize,
    message: String,
}

impl InputError {
    /// Names the part of the input, such as one sticker, that the message is about.
    pub fn within(self, part: &str) -> Self {
        let message = format!("{part}: {}", self.message);
        InputError { message, ..self }
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "line {}: {}", self.line, self.message)
    }
}

impl error::Error for InputError {}

/// Reads no further than the line of the number asked for, so nobody has to send end-of-file.
pub struct Input<'a> {
    text: Text<'a>,
    word: String,
    numbers_read: usize,
    first_line: usize,
    /// Whether a row began on the first line, which must then hold the whole input.
    on_one_line: bool,
    /// The line of each row of the latest grid.
    row_lines: Vec<usize>,
}

impl<'a> Input<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        Input {
            text: Text::new(Box::new(source)),
            word: String::new(),
            numbers_read: 0,
            first_line: 1,
            on_one_line: false,
            row_lines: Vec::new(),
        }
    }

    /// Reads a size or a count, which errors call by `name`.
    pub fn number(
        &mut self,
        name: &str,
        range: RangeInclusive<usize>,
    ) -> Result<usize, InputError> {
        self.find_word(&name)?;
        self.read_word()?;
        self.value().filter(|value| range.contains(value)).ok_or_else(|| {
            self.unexpected(&format!("{name} from {} to {}", range.start(), range.end()))
        })
    }

    /// An error about a row of the latest grid, counted from 0.
    pub fn error_in_row(&self, row: usize, message: String) -> InputError {
        let line = *self.row_lines.get(row).unwrap_or(&self.text.line);
        InputError { line, message }
    }

    /// Fills one row of a grid with numbers from 0 to `largest`.
    pub(super) fn row(
        &mut self,
        row: usize,
        cells: &mut [u32],
        largest: u32,
    ) -> Result<(), InputError> {
        let previous_line = self.text.line;
        self.find_word(&format_args!("row {}", row + 1))?;
        self.on_one_line = self.text.line == self.first_line;
        if self.text.line == previous_line && !self.on_one_line {
            self.read_word()?;
            return Err(self.unexpected("the end of the line after the sizes"));
        }
        self.row_lines.truncate(row);
        self.row_lines.push(self.text.line);

        let width = cells.len();
        let mut count = if self.text.take_digits(cells, largest) { width } else { 0 };
        self.numbers_read += count;
        while !(self.on_one_line && count == width) && self.read_word()? {
            match (self.value(), cells.get_mut(count)) {
                (Some(value), Some(cell)) if value <= largest as usize => *cell = value as u32,
                (Some(_), None) => {}
                (None, None) => return Err(self.unexpected(&format!("the end of row {}", row + 1))),
                (_, Some(_)) => {
                    let error = self.unexpected(&format!("a number from 0 to {largest}"));
                    return Err(error.within(&format!("row {}, column {}", row + 1, count + 1)));
                }
            }
            count += 1;
        }
        if count == width {
            return Ok(());
        }
        if self.on_one_line {
            self.skip_blanks()?;
        }
        let numbers = if count == 1 { "number" } else { "numbers" };
        Err(self
            .error_in_row(row, format!("row {} has {count} {numbers}, expected {width}", row + 1)))
    }

    /// A warning about data that has already arrived after the last number.
    pub(super) fn leftover(mut self) -> Option<InputError> {
        self.text.may_wait = false;
        self.on_one_line = false;
        self.skip_blanks().ok()?;
        let found = self.read_word().ok()?;
        found.then(|| {
            self.error(format!("ignored data after the last number, starting with {:?}", self.word))
        })
    }

    fn find_word(&mut self, wanted: &dyn fmt::Display) -> Result<(), InputError> {
        if self.skip_blanks()? == END {
            return Err(self.error(format!("expected {wanted}, found the end of the input")));
        }
        if self.numbers_read == 0 {
            self.first_line = self.text.line;
        }
        Ok(())
    }

    /// Skips spaces and line ends, and returns the character that follows them.
    fn skip_blanks(&mut self) -> Result<char, InputError> {
        let is_blank = |character: char| character == ' ' || character == '\n';
        let mut next = ' ';
        while is_blank(next) {
            next = self.look(is_blank)?;
        }
        if next != END && self.on_one_line && self.text.line > self.first_line {
            let found = self.numbers_read;
            let message =
                format!("expected the sizes alone or the whole input, found {found} numbers");
            return Err(InputError { line: self.first_line, message });
        }
        Ok(next)
    }

    /// Reads the next word of this line, if it has one.
    fn read_word(&mut self) -> Result<bool, InputError> {
        self.word.clear();
        while self.word.len() < MAX_WORD_BYTES {
            match self.look(|character| character != '\n' && character != END)? {
                ' ' if self.word.is_empty() => {}
                ' ' | '\n' | END => break,
                character => self.word.push(character),
            }
        }
        if self.word.len() >= MAX_WORD_BYTES {
            self.word.push_str("...");
        }
        self.numbers_read += usize::from(!self.word.is_empty());
        Ok(!self.word.is_empty())
    }

    fn value(&self) -> Option<usize> {
        self.word.parse().ok().filter(|_| !self.word.starts_with('+'))
    }

    fn look(&mut self, take: impl Fn(char) -> bool) -> Result<char, InputError> {
        self.text.look(take).map_err(|error| self.error(error.to_string()))
    }

    /// `{:?}` quotes the word and escapes its control characters.
    fn unexpected(&self, wanted: &str) -> InputError {
        self.error(format!("expected {wanted}, found {:?}", self.word))
    }

    fn error(&self, message: String) -> InputError {
        InputError { line: self.text.line, message }
    }
}
