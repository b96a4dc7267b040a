//! # 18808, stickers
//!
//! Stick each sticker at the topmost, then leftmost, place where it fits on the laptop, turning it
//! clockwise only while there is none. Print the number of covered cells.
//!
//! A laptop row is a `u64`, so one AND tests all columns at once. For each length, keep the columns
//! where that many free cells start; one AND then tests a whole run of a sticker's cells:
//!
//! ```text
//! laptop row       . . . # . . . .
//! room for 1       1 1 1 0 1 1 1 1
//! room for 3       1 0 0 0 1 1 0 0    a run of 3 fits at columns 0, 4 and 5
//! ```
//!
//! Cost: 100 stickers * 4 turns * at most 50 runs, each one vectorised pass over 40 rows.

use gridsim::grid::{Grid, Point};
use gridsim::input::{Input, InputError};
use gridsim::run::run;
use std::process::ExitCode;

pub const MAX_SIZE: usize = 40;
pub const MAX_STICKERS: usize = 100;
pub const MAX_STICKER_SIZE: usize = 10;

#[derive(Clone)]
pub struct Laptop {
    pub height: usize,
    pub width: usize,
    pub stickers: Vec<Grid>,
}

/// Bit `column` of `room[n][row]` says that n + 1 free cells start there. Rows and columns off the
/// laptop are never free, so no sticker can overhang.
type Room = [[u64; MAX_SIZE + MAX_STICKER_SIZE]; MAX_STICKER_SIZE];

pub fn parse(input: &mut Input) -> Result<Laptop, InputError> {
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

pub fn solve(laptop: &Laptop) -> u32 {
    let mut room: Room = [[0; MAX_SIZE + MAX_STICKER_SIZE]; MAX_STICKER_SIZE];
    for row in 0..laptop.height {
        set_free_cells(&mut room, row, (1 << laptop.width) - 1);
    }
    laptop.stickers.iter().map(|sticker| stick(&mut room, sticker, 3)).sum()
}

/// Sticks a sticker on, and returns how many cells it covers: 0 if it is thrown away.
fn stick(room: &mut Room, sticker: &Grid, turns_left: usize) -> u32 {
    let Some((top, left)) = first_fit(room, sticker) else {
        return if turns_left > 0 { stick(room, &sticker.rotated(), turns_left - 1) } else { 0 };
    };
    let mut covered = 0;
    for (row, cells) in (top..).zip(sticker.rows().map(bits)) {
        set_free_cells(room, row, room[0][row] & !(cells << left));
        covered += cells.count_ones();
    }
    covered
}

fn set_free_cells(room: &mut Room, row: usize, mut free: u64) {
    for starts in room {
        starts[row] = free;
        free &= free >> 1;
    }
}

fn first_fit(room: &Room, sticker: &Grid) -> Option<Point> {
    let fits = all_fits(room, sticker);
    let top = fits.iter().position(|&columns| columns != 0)?;
    Some((top, fits[top].trailing_zeros() as usize))
}

/// For each top row, the left columns where all runs of the sticker have room.
#[inline(never)] // Inlined, the loop over the rows does not vectorise.
fn all_fits(room: &Room, sticker: &Grid) -> [u64; MAX_SIZE] {
    let mut fits = [u64::MAX; MAX_SIZE];
    for (row, mut cells) in sticker.rows().map(bits).enumerate() {
        while cells != 0 {
            let start = cells.trailing_zeros();
            let length = (cells >> start).trailing_ones();
            let starts = &room[length as usize - 1][row..row + MAX_SIZE];
            for (columns, starts) in fits.iter_mut().zip(starts) {
                *columns &= starts >> start;
            }
            cells &= u64::MAX << (start + length);
        }
    }
    fits
}

/// A sticker's row, with its leftmost cell in the lowest bit.
fn bits(cells: &[u32]) -> u64 {
    cells.iter().rev().fold(0, |bits, &cell| 2 * bits + u64::from(cell))
}

pub fn main() -> ExitCode {
    run(parse, solve)
}
