//! # 12100, 2048 (Easy), by the textbook method
//!
//! A move pushes all tiles to one wall, and equal tiles that meet merge, once each. Print the
//! largest tile that five moves can make.
//!
//! Each move goes one of four ways, so a plan of five moves is a number of five digits in base 4.
//! Count through all such numbers, and play each on a copy of the board.
//!
//! Cost: 4^5 plans * 5 moves * 400 cells, or 2 million steps.
//! Its tuned twin is `src/bin/boj12100.rs`.

use gridsim::direction::Direction;
use gridsim::grid::{Grid, Point};
use gridsim::input::{Input, InputError};
use gridsim::run::run;
use std::process::ExitCode;

pub const MOVES: usize = 5;
pub const MAX_SIZE: usize = 20;

pub fn solve(start: &Grid, moves: usize) -> u32 {
    let mut best = 0;
    for mut plan in 0..4_usize.pow(moves as u32) {
        let mut board = start.clone();
        for _ in 0..moves {
            board = slide(&board, Direction::ALL[plan % 4]);
            plan /= 4;
        }
        best = best.max(largest(&board));
    }
    best
}

/// The board after one move.
pub fn slide(board: &Grid, toward: Direction) -> Grid {
    let size = board.height();
    let mut after = Grid::new(size, size);
    for line in 0..size {
        let at = |depth: usize| from_wall(size, toward, line, depth);
        let cells = (0..size).map(|depth| board[at(depth)]);
        let mut tiles = cells.filter(|&cell| cell != 0).peekable();
        let mut depth = 0;
        while let Some(tile) = tiles.next() {
            // A merge takes both tiles out of the line, so neither can merge again.
            let merges = tiles.next_if_eq(&tile).is_some();
            after[at(depth)] = if merges { 2 * tile } else { tile };
            depth += 1;
        }
    }
    after
}

/// The cell of a line that lies `depth` cells from the wall. So one loop makes all four moves.
pub fn from_wall(size: usize, wall: Direction, line: usize, depth: usize) -> Point {
    match wall {
        Direction::Up => (depth, line),
        Direction::Down => (size - 1 - depth, line),
        Direction::Left => (line, depth),
        Direction::Right => (line, size - 1 - depth),
    }
}

pub fn largest(board: &Grid) -> u32 {
    board.rows().flatten().copied().max().unwrap_or(0)
}

pub fn parse(input: &mut Input) -> Result<Grid, InputError> {
    let size = input.number("the size N", 1..=MAX_SIZE)?;
    let board = Grid::read(input, size, size, 1 << 20)?;
    // A coding test needs no such check. It is for input that was typed by hand.
    if let Some((row, column)) = board.position(|tile| tile.count_ones() > 1) {
        let message = format!("expected 0 or a power of two, found {}", board[(row, column)]);
        let place = format!("row {}, column {}", row + 1, column + 1);
        return Err(input.error_in_row(row, message).within(&place));
    }
    Ok(board)
}

pub fn main() -> ExitCode {
    run(parse, |board| solve(board, MOVES))
}
