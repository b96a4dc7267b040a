//! Grids as they stand: a word for each row, or a word for each cell. Where a row would suit the
//! other way, the error says so.

use super::super::grid::Grid;
use super::{is_space, Input, InputError};
use std::ops::Range;
use std::str::FromStr;

impl Grid<char> {
    /// Reads `height` words of `width` characters, such as `#..R#` or `10101111`.
    ///
    /// # Errors
    /// If the input ends early, or a word has another length.
    pub fn read_chars(input: &mut Input, height: usize, width: usize) -> Result<Self, InputError> {
        let mut cells: Vec<char> = Vec::new();
        for row in input.begin_grid(height, width) {
            let word = input.take_word()?;
            match input.readable(word.clone()) {
                Some(text) if text.chars().count() == width => cells.extend(text.chars()),
                _ => return Err(bad_row_of_chars(input, word, row, width)),
            }
            input.note_row();
        }
        Ok(Grid { height, width, cells })
    }
}

fn bad_row_of_chars(input: &Input, word: Range<usize>, row: usize, width: usize) -> InputError {
    let words = input.words_on_line(word.start, is_space).take(width.saturating_add(1));
    let has_word_for_each_cell = width > 1 && words.count() == width;
    let error = input.expected(&format!("row {} with {width} characters", row + 1), word);
    if has_word_for_each_cell {
        return error.with_hint("`read_values` reads rows with spaces");
    }
    error
}

impl<T: FromStr> Grid<T> {
    /// Reads a word for each cell, as [`Input::value`] does, wherever the lines end.
    ///
    /// # Errors
    /// If the input ends early, or a word is not a `T`.
    pub fn read_values(input: &mut Input, height: usize, width: usize) -> Result<Self, InputError> {
        let start = input.cursor();
        match values(input, height, width) {
            Ok(cells) => Ok(Grid { height, width, cells }),
            Err(error) => Err(hint_at_chars(error, input, start, width)),
        }
    }
}

fn values<T: FromStr>(
    input: &mut Input,
    height: usize,
    width: usize,
) -> Result<Vec<T>, InputError> {
    let mut cells: Vec<T> = Vec::new();
    for row in input.begin_grid(height, width) {
        for column in 0..width {
            match input.value("a cell") {
                Ok(cell) => cells.push(cell),
                Err(error) => return Err(error.in_cell(row, column)),
            }
        }
        input.note_row();
    }
    Ok(cells)
}

/// Adds a hint if the grid at `start` begins with a line such as `101`, a character for each cell.
#[cold]
fn hint_at_chars(error: InputError, input: &Input, start: usize, width: usize) -> InputError {
    let mut words = input.words_on_line(input.pass(start, is_space), is_space);
    let is_packed = words.next().is_some_and(|word| word.chars().count() == width);
    if width > 1 && is_packed && words.next().is_none() {
        return error.with_hint("`read_chars` reads rows without spaces");
    }
    error
}
