//! Plain lines to range-checked numbers, with errors that name the line.

use super::text::Text;
use std::io::Read;
use std::ops::RangeInclusive;
use std::{error, fmt};

pub(super) type Checked<T> = Result<T, InputError>;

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

impl fmt::Display for InputError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "line {}: {}", self.line, self.message)
    }
}

impl error::Error for InputError {}

/// Reads no further than the line of the number asked for, so nobody has to send end-of-file.
pub struct Input<'a> {
    text: Text<'a>,
    line: usize,
    /// The text of this line, and how many of its bytes have been read.
    words: String,
    taken: usize,
    /// The line where the data begins, below any title. It is 0 until that is found.
    first_line: usize,
    sizes_read: usize,
    /// The line of each row of the latest grid.
    row_lines: Vec<usize>,
}

impl<'a> Input<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        let (text, words, row_lines) = (Text::new(Box::new(source)), String::new(), Vec::new());
        Input { text, line: 0, words, taken: 0, first_line: 0, sizes_read: 0, row_lines }
    }

    /// Reads a size or a count, which errors call by `name`.
    pub fn number(&mut self, name: &str, range: RangeInclusive<usize>) -> Checked<usize> {
        self.find_word(&name, *range.end())?;
        let number = self.take_number(name, range)?;
        self.sizes_read += 1;
        Ok(number)
    }

    /// An error about a row of the latest grid, counted from 0.
    pub fn error_in_row(&self, row: usize, message: String) -> InputError {
        InputError { line: *self.row_lines.get(row).unwrap_or(&self.line), message }
    }

    /// Fills a row with numbers from 0 to `largest`. It is a whole line, unless all is on one.
    pub(super) fn row(&mut self, row: usize, cells: &mut [u32], largest: usize) -> Checked<()> {
        let (nth, width) = (row + 1, cells.len());
        self.find_word(&format_args!("row {nth}"), largest)?;
        let fills_line = self.line > self.first_line;
        if fills_line && self.taken > 0 {
            return Err(self.unexpected("the end of the line after the sizes", self.rest()));
        }
        self.row_lines.truncate(row);
        self.row_lines.push(self.line);
        if single_digits(self.rest().as_bytes(), cells, largest) {
            self.taken = self.words.len();
            return Ok(());
        }
        let found = if fills_line { self.rest().split_ascii_whitespace().count() } else { width };
        if found != width && self.rest().bytes().all(|byte| b" 0123456789".contains(&byte)) {
            let is_packed = found == 1 && self.rest().len() == width + 1;
            let hint = if is_packed { ", with spaces between the digits" } else { "" };
            let noun = if found == 1 { "number" } else { "numbers" };
            return Err(self.error(format!("row {nth} has {found} {noun}, expected {width}{hint}")));
        }
        for (column, cell) in (1..).zip(cells) {
            self.find_word(&format_args!("row {nth}"), largest)?;
            let place = |error: InputError| error.within(&format!("row {nth}, column {column}"));
            *cell = self.take_number("a number", 0..=largest).map_err(place)? as u32;
        }
        if found > width {
            return Err(self.unexpected(&format!("the end of row {nth}"), self.rest()));
        }
        Ok(())
    }

    /// The error, or else any data left over, and then what else is odd about the input.
    pub(super) fn remarks(&self, error: Option<InputError>) -> String {
        let (all, ahead) = self.text.arrived();
        let unread = format!("{}\n{ahead}", self.rest());
        let fault = error.or_else(|| ignored("data after the last number", &unread, self.line));
        let mut remarks: Vec<String> = fault.iter().map(InputError::to_string).collect();
        if fault.is_some() && self.starts_with_count(all) {
            remarks.push("the first number looks like a count of test cases: remove it".into());
        }
        let title = ignored("text above the data", all, 1).filter(|it| it.line != self.first_line);
        remarks.into_iter().chain(title.map(|it| it.to_string())).collect::<Vec<_>>().join("; ")
    }

    /// Whether a lone number stands above a line that looks like sizes, and not like a row.
    fn starts_with_count(&self, all: &str) -> bool {
        let lines = all.lines().skip(self.first_line.max(1) - 1).filter(|it| !it.trim().is_empty());
        let mut lines = lines.map(|line| line.split_whitespace().map(value).collect());
        let [count, sizes, row]: [Vec<_>; 3] = [(); 3].map(|()| lines.next().unwrap_or_default());
        match (&count[..], &sizes[..]) {
            ([Some(1..)], [size]) => self.sizes_read <= 1 && *size == Some(row.len()),
            ([Some(1..)], [_, _] | [_, _, _]) => self.row_lines.is_empty(),
            _ => false,
        }
    }

    /// Goes on to a line that has a word left, past any text above the data.
    fn find_word(&mut self, wanted: &dyn fmt::Display, largest: usize) -> Checked<()> {
        while self.rest().is_empty() || (self.first_line == 0 && is_text(self.rest(), largest)) {
            if self.sizes_read > 0 && self.row_lines.first() == Some(&self.first_line) {
                let found = self.words.split_whitespace().count();
                let wanted = "the sizes alone or the whole input";
                return Err(self.error(format!("expected {wanted}, found {found} numbers")));
            }
            self.taken = 0;
            let next = self.text.next_line(&mut self.words);
            self.line += usize::from(!matches!(next, Ok(false)));
            if !next.map_err(|error| self.error(error.to_string()))? {
                return Err(self.error(format!("expected {wanted}, found the end of the input")));
            }
        }
        self.first_line = if self.first_line == 0 { self.line } else { self.first_line };
        Ok(())
    }

    fn take_number(&mut self, name: &str, range: RangeInclusive<usize>) -> Checked<usize> {
        let length = self.rest().bytes().take_while(|&byte| byte != b' ').count();
        let (word, rest) = self.words[self.taken..].split_at(length);
        self.taken = self.words.len() - rest.trim_start().len();
        value(word).filter(|number| range.contains(number)).ok_or_else(|| {
            self.unexpected(&format!("{name} from {} to {}", range.start(), range.end()), word)
        })
    }

    fn rest(&self) -> &str {
        &self.words[self.taken..]
    }

    fn unexpected(&self, wanted: &str, text: &str) -> InputError {
        self.error(format!("expected {wanted}, found {}", quoted(text)))
    }

    fn error(&self, message: String) -> InputError {
        InputError { line: self.line, message }
    }
}

fn value(word: &str) -> Option<usize> {
    word.parse().ok().filter(|_| !word.starts_with('+'))
}

/// The first word, cut short if it is long. `{:?}` escapes its control characters.
fn quoted(text: &str) -> String {
    let word = text.split_whitespace().next().unwrap_or("");
    format!("{:?}", format!("{word:.32}{}", if word.chars().count() > 32 { "..." } else { "" }))
}

/// Tells a title, a comment or a code fence from mistyped sizes, such as `-3 1` or `3 l`.
fn is_text(line: &str, largest: usize) -> bool {
    let is_letter = |character: char| character.is_alphabetic() || character == '\u{fffd}';
    let is_worded = line.matches(is_letter).map(str::len).sum::<usize>() > 1;
    let is_marked = line.starts_with(['#', '/', '=', '*', '<', '(']) || line.starts_with("--");
    let starts_well = line.split(' ').next().and_then(value).is_some_and(|size| size <= largest);
    !starts_well && (is_worded || is_marked || !line.contains(char::is_numeric))
}

/// A note on the first word of `text`, whose lines count from `first`.
fn ignored(what: &str, text: &str, first: usize) -> Option<InputError> {
    let (line, text) = (first..).zip(text.lines()).find(|line| !line.1.trim().is_empty())?;
    Some(InputError { line, message: format!("ignored {what}, starting with {}", quoted(text)) })
}

/// The fast path: fills `cells` if the line is just digits up to `largest`, each with its space.
fn single_digits(line: &[u8], cells: &mut [u32], largest: usize) -> bool {
    let mut is_plain = line.len() == 2 * cells.len();
    for (cell, pair) in cells.iter_mut().zip(line.chunks_exact(2)) {
        *cell = u32::from(u16::from_le_bytes([pair[0], pair[1]]) ^ u16::from_le_bytes(*b"0 "));
        is_plain &= *cell <= largest.min(9) as u32;
    }
    is_plain
}
