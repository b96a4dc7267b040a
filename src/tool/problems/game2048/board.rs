//! A board: how it is read and checked, and what the textbook programs make of it.

use crate::picture::place;
use crate::plain::{boj12100, boj12100_dfs};
use crate::problems::grids::{from_rows, to_rows};
use gridsim::direction::Direction;
use gridsim::grid::Grid;
use gridsim::input::{Input, InputError};
use std::collections::HashMap;

pub const MAX_SIZE: usize = 20;

pub fn parse(input: &mut Input) -> Result<Grid, InputError> {
    let size = input.number("the size N", 1..=MAX_SIZE)?;
    let board = Grid::read(input, size, size, 1 << 20)?;
    if let Some((row, column)) = board.position(|tile| tile.count_ones() > 1) {
        let message = format!("expected 0 or a power of two, found {}", board[(row, column)]);
        return Err(input.error_in_row(row, message).within(&place((row, column))));
    }
    Ok(board)
}

/// The largest tile within this many moves.
pub fn solve(board: &Grid, moves: usize) -> u32 {
    boj12100_dfs::search(&to_rows(board), moves, 0, &mut HashMap::new())
}

pub fn slide(board: &Grid, toward: Direction) -> Grid {
    from_rows(&boj12100::slide(&to_rows(board), toward as usize))
}

pub fn largest(board: &Grid) -> u32 {
    board.iter().copied().max().unwrap_or(0)
}
