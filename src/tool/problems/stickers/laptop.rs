//! A laptop: how it is read and checked, and what the textbook program makes of it.

use crate::plain::boj18808::stick;
use crate::problems::grids::to_rows;
use gridsim::grid::Grid;
use gridsim::input::{Input, InputError};

pub const MAX_SIZE: usize = 40;
pub const MAX_STICKERS: usize = 100;
pub const MAX_STICKER_SIZE: usize = 10;

#[derive(Clone)]
pub struct Laptop {
    pub height: usize,
    pub width: usize,
    pub stickers: Vec<Grid>,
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
    let sticker = Grid::read(input, height, width, 1)?;
    // A blank edge would leave open whether the paper may overhang.
    let cells = sticker.find(|cell| cell == 1);
    for (edge, row, is_blank) in [
        ("top row", 0, cells.iter().all(|cell| cell.0 > 0)),
        ("bottom row", height - 1, cells.iter().all(|cell| cell.0 < height - 1)),
        ("left column", 0, cells.iter().all(|cell| cell.1 > 0)),
        ("right column", 0, cells.iter().all(|cell| cell.1 < width - 1)),
    ] {
        if is_blank {
            let message = format!("expected a 1 in the {edge}, found it blank");
            return Err(input.error_in_row(row, message));
        }
    }
    Ok(sticker)
}

pub fn solve(laptop: &Laptop) -> u32 {
    let mut surface = vec![vec![0; laptop.width]; laptop.height];
    laptop.stickers.iter().for_each(|sticker| stick(&mut surface, to_rows(sticker)));
    surface.iter().flatten().sum()
}
