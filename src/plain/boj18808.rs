//! # 18808, stickers, by the textbook method
//!
//! Stick each sticker at the topmost, then leftmost, place where it fits on the laptop, turning it
//! clockwise only while there is none. Print the number of covered cells.
//!
//! There is nothing to choose, so follow the rules as they stand. All that matters is the order of
//! the loops: the turns outermost, then the rows, then the columns. The first fit ends them all.
//!
//! Cost: at most 100 stickers * 4 turns * 1600 places * 100 cells, and most places fail at once.
//! Its tuned twin is `src/bin/boj18808.rs`.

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

pub fn solve(laptop: &Laptop) -> u32 {
    let mut surface = Grid::new(laptop.height, laptop.width);
    for sticker in &laptop.stickers {
        stick(&mut surface, sticker.clone());
    }
    surface.count(|cell| cell == 1) as u32
}

/// Covers cells of the surface with 1. If no turn of the sticker fits, it is thrown away.
pub fn stick(surface: &mut Grid, mut sticker: Grid) {
    for _ in 0..4 {
        if let Some((top, left)) = first_fit(surface, &sticker) {
            for (row, column) in sticker.find(|cell| cell == 1) {
                surface[(top + row, left + column)] = 1;
            }
            return;
        }
        sticker = sticker.rotated();
    }
}

/// The first top left corner, in reading order, at which the sticker covers only free cells.
pub fn first_fit(surface: &Grid, sticker: &Grid) -> Option<Point> {
    // Only its 1 cells need room. Its 0 cells may lie over other stickers.
    let cells = sticker.find(|cell| cell == 1);
    surface.points().find(|&(top, left)| {
        top + sticker.height() <= surface.height()
            && left + sticker.width() <= surface.width()
            && cells.iter().all(|&(row, column)| surface[(top + row, left + column)] == 0)
    })
}

pub fn parse(input: &mut Input) -> Result<Laptop, InputError> {
    let height = input.number("the height N", 1..=MAX_SIZE)?;
    let width = input.number("the width M", 1..=MAX_SIZE)?;
    let mut stickers: Vec<Grid> = Vec::new();
    for nth in 1..=input.number("the number of stickers K", 1..=MAX_STICKERS)? {
        let sticker = parse_sticker(input);
        stickers.push(sticker.map_err(|error| error.within(&format!("sticker {nth}")))?);
    }
    Ok(Laptop { height, width, stickers })
}

fn parse_sticker(input: &mut Input) -> Result<Grid, InputError> {
    let height = input.number("the height R", 1..=MAX_STICKER_SIZE)?;
    let width = input.number("the width C", 1..=MAX_STICKER_SIZE)?;
    let mut sticker = Grid::read(input, height, width, 1)?;
    // This check is for input typed by hand. Four turns show each edge on top, and change nothing.
    for edge in ["top row", "left column", "bottom row", "right column"] {
        if (0..sticker.width()).all(|column| sticker[(0, column)] == 0) {
            let row = if edge == "bottom row" { height - 1 } else { 0 };
            let message = format!("expected a 1 in the {edge}, found it blank");
            return Err(input.error_in_row(row, message));
        }
        sticker = sticker.rotated();
    }
    Ok(sticker)
}

pub fn main() -> ExitCode {
    run(parse, solve)
}
