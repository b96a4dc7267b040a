//! What the text around the data shows, once a solution has read its input.

use super::pasted::{is_gap, words};
use super::{Input, InputError};

/// A remark on a title that `number` or `Grid::read` has passed over.
pub fn title(input: &Input) -> Option<InputError> {
    let data = input.first_line.as_ref()?.start;
    let start = input.pass(0, is_gap);
    (start < data).then(|| input.error_at(start, "ignored text above the data".into()))
}

/// A remark on any text below the data.
pub fn unread(input: &Input) -> Option<InputError> {
    let start = input.pass(input.cursor(), is_gap);
    let remark = || input.error_at(start, "ignored input that was left unread".into());
    (start < input.text().len()).then(remark)
}

/// Fails if the numbers below the data show that the input was misread.
pub fn check_numbers(input: &Input) -> Result<(), InputError> {
    let below = &input.text()[input.cursor()..];
    let is_misread = match below.lines().map(numbers_alone).sum() {
        0 => false,
        // One number may be the answer, pasted along. But in `1⏎1⏎8` a count of test cases has
        // passed for the size, and the size for the only cell.
        1 => input.rows_noted() == 1 && starts_with_count(input),
        _ => true,
    };
    if !is_misread {
        return Ok(());
    }
    let cause = "numbers are left over: a size or count is too small, or another case follows";
    Err(input.error_at(input.pass(input.cursor(), is_gap), cause.into()))
}

/// Names a count of test cases in an error, if that looks like its cause.
pub fn blame_count(input: &Input, error: InputError) -> InputError {
    if starts_with_count(input) {
        return error.within("try without a count of test cases");
    }
    error
}

/// Whether the reading went wrong at once, at a lone number above the start of a whole case.
fn starts_with_count(input: &Input) -> bool {
    let mut lines = input.text().lines().filter(|line| numbers_alone(line) > 0);
    let (Some(count), Some(sizes), Some(row)) = (lines.next(), lines.next(), lines.next()) else {
        return false;
    };
    if count.trim().parse::<u16>().is_err() {
        return false;
    }
    match numbers_alone(sizes) {
        // A square grid, as in `5⏎2⏎0 0`: its size fits the row below, but was read as a row.
        1 => input.rows_noted() <= 1 && sizes.trim().parse() == Ok(numbers_alone(row)),
        // Several sizes, as in `5⏎1 2⏎0 0`: with the count they were too many, so no row was read.
        2 | 3 => input.rows_noted() == 0,
        _ => false,
    }
}

/// How many numbers a line holds, or 0 if it holds anything else.
fn numbers_alone(line: &str) -> usize {
    if words(line).all(|word| word.parse::<f64>().is_ok()) {
        return words(line).count();
    }
    0
}
