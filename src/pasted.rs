//! What `number` and `Grid::read` forgive in a pasted sample, and what they check in return. The
//! checks catch a missing cell or a wrong size, which would otherwise give a wrong answer.

use super::input::{in_cell, Input, Parsed};
use super::{grid::Grid, source::is_space};
use std::ops::{Range, RangeInclusive};

impl Input<'_> {
    /// Reads a size or a count, which errors call by `name`. It passes over a title above the
    /// data, and takes commas, semicolons and brackets for spaces.
    ///
    /// # Errors
    /// If the input has ended, or the word is not a whole number in `range`.
    pub fn number(&mut self, name: &str, range: RangeInclusive<usize>) -> Parsed<usize> {
        self.cursor = self.next_data(*range.end())?;
        self.number_on_line(name, range)
    }

    fn number_on_line(&mut self, name: &str, range: RangeInclusive<usize>) -> Parsed<usize> {
        let word = self.word_on_line();
        // `value` would take a comma that clings to the number for a word.
        self.cursor = self.pass(self.cursor, |byte| is_gap(byte) && !is_space(byte));
        let wanted = || format!("{name} from {} to {}", range.start(), range.end());
        let number = self.text[word.clone()].parse().ok().filter(|it| range.contains(it));
        number.ok_or_else(|| self.expected(&wanted(), word))
    }

    /// Waits for the next word, and returns its place. Above all data, it passes over a title.
    fn next_data(&mut self, largest: usize) -> Parsed<usize> {
        loop {
            let next = self.wait_past(self.cursor, is_gap)?;
            if self.cursor != self.start || !is_title(self.line_at(next), largest) {
                return Ok(next);
            }
            self.cursor = next + self.line_at(next).len();
            self.start = self.cursor;
        }
    }

    fn word_on_line(&mut self) -> Range<usize> {
        self.word(self.pass(self.cursor, |byte| is_gap(byte) && byte != b'\n'), is_gap)
    }

    fn line_at(&self, at: usize) -> &str {
        self.text[at..].lines().next().unwrap_or_default()
    }

    fn end_line(&mut self, after: &str) -> Parsed<()> {
        match self.word_on_line() {
            word if word.is_empty() => Ok(()),
            word => Err(self.expected(&format!("a line end after {after}"), word)),
        }
    }

    /// The fast path. Takes `count` cells if each is one digit and a space, and else none.
    fn digits(&mut self, count: usize, largest: u32, cells: &mut Vec<u32>) -> usize {
        let pairs = self.text.as_bytes()[self.cursor..].chunks_exact(2).take(count);
        // Such a pair gives the digit's value, and any other gives more than 9.
        let digits = pairs.map(|pair| u16::from_le_bytes([pair[0] ^ b'0', pair[1] ^ b' ']));
        let count = digits.len();
        if digits.clone().fold(0, u16::max) > largest.min(9) as u16 {
            return 0;
        }
        cells.extend(digits.map(u32::from));
        self.cursor += 2 * count;
        count
    }
}

impl Grid<u32> {
    /// Reads `height` rows of `width` numbers from 0 to `largest`. It forgives what
    /// [`Input::number`] does.
    ///
    /// # Errors
    /// If the input ends early, a word is not such a number, or a row does not fill exactly one
    /// line. Rows may share a line only if the whole input is on that line.
    pub fn read(input: &mut Input, height: usize, width: usize, largest: u32) -> Parsed<Self> {
        let next = input.next_data(largest as usize)?;
        let is_one_line = !input.text[input.start..next].trim_start().contains('\n')
            && words(input.line_at(next)).count() >= height.saturating_mul(width);
        if !is_one_line && input.cursor != input.start {
            input.end_line("the sizes")?;
        }
        let mut cells: Vec<u32> = Vec::new();
        for row in input.new_rows(height, width) {
            input.cursor = input.wait_past(input.cursor, is_gap)?;
            input.rows.push(input.cursor);
            for column in input.digits(width - 1, largest, &mut cells)..width {
                let cell = input.number_on_line("a number", 0..=largest as usize);
                cells.push(cell.map_err(|error| in_cell(error, row, column))? as u32);
            }
            if !is_one_line {
                input.end_line("a whole row")?;
            }
        }
        Ok(Grid { height, width, cells })
    }
}

/// What `parse` gave, unless the numbers that are left over show that it misread the input.
pub fn check_whole<T>(input: &Input, parsed: Parsed<T>) -> Parsed<T> {
    let left: usize = input.text[input.cursor..].lines().map(numbers_alone).sum();
    let cause = "numbers are left over: a size or count is too small, or another case follows";
    // One number may be the answer, pasted along. After a count, it is the only cell.
    let is_whole = left == 0 || left == 1 && !(input.rows.len() == 1 && has_count(input));
    let error = match parsed {
        Ok(case) if is_whole => return Ok(case),
        Ok(_) => input.error_at(input.pass(input.cursor, is_gap), cause.into()),
        Err(error) => error,
    };
    Err(if has_count(input) { error.within("try without a count of test cases") } else { error })
}

/// Whether the reading went wrong at once, at a lone number above the start of a whole case.
fn has_count(input: &Input) -> bool {
    let lines = input.text.lines().filter(|line| numbers_alone(line) > 0);
    let [count, sizes, row] = lines.take(3).collect::<Vec<&str>>()[..] else { return false };
    match (count.trim().parse::<u16>(), numbers_alone(sizes)) {
        (Ok(_), 1) => input.rows.len() <= 1 && sizes.trim().parse() == Ok(numbers_alone(row)),
        (Ok(_), 2 | 3) => input.rows.is_empty(),
        _ => false,
    }
}

/// Tells a title, a comment or a code fence from mistyped sizes, such as `-3 1` or `3 l`.
fn is_title(line: &str, largest: usize) -> bool {
    let is_size = |word: &str| word.parse().is_ok_and(|size: usize| size <= largest);
    // One Latin letter may be a slip. One Korean letter is a word, and has several bytes.
    let letters = line.bytes().filter(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii());
    let is_text =
        letters.count() > 1 || line.starts_with(['#', '/']) || !line.contains(char::is_numeric);
    is_text && !line.is_empty() && !words(line).take(1).any(is_size)
}

/// How many numbers a line holds, or 0 if it holds anything else.
fn numbers_alone(line: &str) -> usize {
    words(line).try_fold(0, |count, word| word.parse::<f64>().map(|_| count + 1)).unwrap_or(0)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|next: char| next.is_ascii() && is_gap(next as u8)).filter(|word| !word.is_empty())
}

pub fn is_gap(byte: u8) -> bool {
    is_space(byte) || matches!(byte, b',' | b';' | b'[' | b']')
}
