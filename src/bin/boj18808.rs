//! # 18808, stickers
//!
//! Stick each sticker at the topmost, then leftmost, place where it fits on the laptop, turning it
//! clockwise only while there is none. Print the number of covered cells.
//!
//! Its textbook twin, `src/plain/boj18808.rs`, tests one place and one cell at a time. This one
//! tests all places together.
//!
//! A laptop row is a `u64`, so one AND tests all columns at once. Half of a sticker's row is one of
//! only 32 patterns, so keep for each pattern the columns where it has room:
//!
//! ```text
//! laptop row       . . . # . . . .
//! room for #       1 1 1 0 1 1 1 1
//! room for # . #   1 0 1 0 1 1 0 0    it fits at columns 0, 2, 4 and 5
//! ```
//!
//! Cost: 100 stickers * 4 turns * 10 rows, each one vectorised pass over 40 rows.

use gridsim::grid::{Grid, Point};
use gridsim::input::{Input, InputError};
use gridsim::run::run;
use std::process::ExitCode;

const MAX_SIZE: usize = 40;
const MAX_STICKERS: usize = 100;
const MAX_STICKER_SIZE: usize = 10;
const ROWS: usize = MAX_SIZE + MAX_STICKER_SIZE;
const HALF: usize = MAX_STICKER_SIZE / 2;
const PATTERNS: usize = 1 << HALF;
/// The pattern of one cell, whose room is the free cells themselves.
const FREE: usize = 1;

struct Laptop {
    height: usize,
    width: usize,
    stickers: Vec<Grid>,
}

/// Bit `column` of `room[pattern][row]` says that the pattern covers only free cells there. Rows
/// and columns off the laptop are never free, so no sticker can overhang.
type Room = [[u64; ROWS]; PATTERNS];
/// A sticker's rows, each with its leftmost cell in the lowest bit.
type Shape = [u64; MAX_STICKER_SIZE];

fn solve(laptop: &Laptop) -> u32 {
    let mut room: Room = [[0; ROWS]; PATTERNS];
    // The blank pattern has room anywhere.
    room[0] = [u64::MAX; ROWS];
    for row in 0..laptop.height {
        set_free_cells(&mut room, row, (1 << laptop.width) - 1);
    }
    laptop.stickers.iter().map(|sticker| stick(&mut room, sticker)).sum()
}

/// Sticks a sticker on, and returns how many cells it covers: 0 if it is thrown away.
fn stick(room: &mut Room, sticker: &Grid) -> u32 {
    for shape in &four_turns(sticker) {
        let Some((top, left)) = first_fit(room, shape) else { continue };
        for (row, cells) in (top..).zip(shape) {
            set_free_cells(room, row, room[FREE][row] & !(cells << left));
        }
        return shape.iter().map(|cells| cells.count_ones()).sum();
    }
    0
}

/// The sticker as given, and after each quarter turn clockwise.
fn four_turns(sticker: &Grid) -> [Shape; 4] {
    let (bottom, right) = (sticker.height() - 1, sticker.width() - 1);
    let mut turns: [Shape; 4] = Default::default();
    for (row, cells) in sticker.rows().enumerate() {
        for (column, _) in cells.iter().enumerate().filter(|&(_, &cell)| cell == 1) {
            turns[0][row] |= 1 << column;
            turns[1][column] |= 1 << (bottom - row);
            turns[2][bottom - row] |= 1 << (right - column);
            turns[3][right - column] |= 1 << row;
        }
    }
    turns
}

fn set_free_cells(room: &mut Room, row: usize, free: u64) {
    // A pattern needs room for its first cell, and for the pattern without that cell.
    for pattern in 1..PATTERNS {
        let first_cell = pattern.trailing_zeros();
        // Subtracting 1 flips the lowest 1 and the zeros below it, so the AND drops just that 1.
        let other_cells = pattern & (pattern - 1);
        room[pattern][row] = (free >> first_cell) & room[other_cells][row];
    }
}

fn first_fit(room: &Room, shape: &Shape) -> Option<Point> {
    // For each top row, the left columns where all rows of the sticker have room.
    let mut fits = [u64::MAX; MAX_SIZE];
    for (row, &cells) in shape.iter().enumerate() {
        let (left, right) = (&room[cells as usize % PATTERNS], &room[cells as usize / PATTERNS]);
        for (top, columns) in fits.iter_mut().enumerate() {
            // The right half lies `HALF` columns further on, so shift its room back by as many.
            *columns &= left[top + row] & (right[top + row] >> HALF);
        }
    }
    let top = fits.iter().position(|&columns| columns != 0)?;
    Some((top, fits[top].trailing_zeros() as usize))
}

fn parse(input: &mut Input) -> Result<Laptop, InputError> {
    let height = input.number("the height N", 1..=MAX_SIZE)?;
    let width = input.number("the width M", 1..=MAX_SIZE)?;
    let count = input.number("the number of stickers K", 1..=MAX_STICKERS)?;
    let stickers = (1..=count)
        .map(|nth| parse_sticker(input).map_err(|error| error.within(&format!("sticker {nth}"))))
        .collect::<Result<Vec<Grid>, InputError>>()?;
    Ok(Laptop { height, width, stickers })
}

fn parse_sticker(input: &mut Input) -> Result<Grid, InputError> {
    let height = input.number("the height R", 1..=MAX_STICKER_SIZE)?;
    let width = input.number("the width C", 1..=MAX_STICKER_SIZE)?;
    let sticker = Grid::read(input, height, width, 1)?;
    let blank_row = |row: usize| (0..width).all(|column| sticker[(row, column)] == 0);
    let blank_column = |column: usize| (0..height).all(|row| sticker[(row, column)] == 0);
    // A blank edge would leave open whether the paper may overhang.
    for (is_blank, row, edge) in [
        (blank_row(0), 0, "top row"),
        (blank_row(height - 1), height - 1, "bottom row"),
        (blank_column(0), 0, "left column"),
        (blank_column(width - 1), 0, "right column"),
    ] {
        if is_blank {
            return Err(
                input.error_in_row(row, format!("expected a 1 in the {edge}, found it blank"))
            );
        }
    }
    Ok(sticker)
}

fn main() -> ExitCode {
    run(parse, solve)
}
