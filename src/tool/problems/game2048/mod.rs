//! 12100 and 12094, 2048.

mod generate;
mod memo;
mod picture;
mod plain;
mod stored;
#[cfg(test)]
mod tests;

use super::grids::{self, cells, from_fn};
use super::shrink::{crossed_out, fewer_pieces, smaller_squares, with};
use crate::boj12100::{self, MAX_SIZE};
use crate::picture::Picture;
use crate::problem::{boxed, Case, Cases, Game, Method, Parsed, Problem, Size};
use crate::random::Random;
use gridsim::direction::Direction;
use gridsim::grid::Grid;
use gridsim::input::{Input, InputError};
use std::fmt;
use std::time::Duration;

/// The largest tile that the statement allows is 2^10.
const MAX_EXPONENT: usize = 10;

const EASY_MOVES: usize = 5;
const HARD_MOVES: usize = 10;

pub const EASY: Problem = Problem {
    id: "12100",
    name: "2048 (Easy)",
    time_limit: Duration::from_secs(1),
    source: include_str!("../../../bin/boj12100.rs"),
    methods: &[Method::Tuned, Method::Plain, Method::Memo],
    parse: |input| parse(input, EASY_MOVES),
    generate: |random, size| position(random, size, EASY_MOVES),
    stored: stored::EASY,
    game: Some(Game { moves: EASY_MOVES, parse, play }),
};

pub const HARD: Problem = Problem {
    id: "12094",
    name: "2048 (Hard)",
    parse: |input| parse(input, HARD_MOVES),
    generate: |random, size| position(random, size, HARD_MOVES),
    stored: stored::HARD,
    game: Some(Game { moves: HARD_MOVES, parse, play }),
    ..EASY
};

fn position(random: &mut Random, size: Size, moves: usize) -> Box<dyn Case> {
    boxed(Position { board: generate::board(random, size, moves), moves })
}

fn play(
    input: &mut Input,
    moves: usize,
    plan: &[Direction],
    picture: &mut Picture,
) -> Result<(), InputError> {
    boj12100::parse(input).map(|board| picture::play(&board, moves, plan, picture))
}

fn parse(input: &mut Input, moves: usize) -> Parsed {
    Ok(boxed(Position { board: boj12100::parse(input)?, moves }))
}

struct Position {
    board: Grid,
    moves: usize,
}

impl Case for Position {
    fn solve(&self, method: Method) -> u32 {
        match method {
            Method::Tuned => boj12100::solve(&self.board, self.moves),
            Method::Plain => plain::solve(&self.board, self.moves),
            Method::Memo => memo::solve(&self.board, self.moves),
        }
    }

    fn draw(&self, picture: &mut Picture) -> u32 {
        picture::best(&self.board, self.moves, picture)
    }

    fn is_legal(&self) -> bool {
        let is_tile = |cell: u32| cell.is_power_of_two() && (2..=1 << MAX_EXPONENT).contains(&cell);
        self.board.height() <= MAX_SIZE
            && cells(&self.board).any(is_tile)
            && cells(&self.board).all(|cell| cell == 0 || is_tile(cell))
    }

    fn simpler(&self) -> Cases<'_> {
        let (board, size) = (&self.board, self.board.height());
        // Halving every tile from some value up keeps most of what happens on the board.
        let halved_from = (1..=MAX_EXPONENT).map(|exponent| 1 << exponent).map(move |least| {
            from_fn(size, size, |point| board[point] >> u32::from(board[point] >= least))
        });
        let tiles = board.find(|tile| tile > 2).into_iter();
        let boards = smaller_squares(board)
            .chain(fewer_pieces(board, |tile| tile != 0))
            .chain(halved_from.filter(move |halved| halved != board))
            .chain(tiles.map(|point| with(board, &[point], board[point] / 2)))
            .chain(crossed_out(board));
        Box::new(boards.map(|board| boxed(Position { board, ..*self })))
    }

    fn images(&self) -> Vec<Box<dyn Case>> {
        grids::images(&self.board).map(|board| boxed(Position { board, ..*self })).collect()
    }
}

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        writeln!(formatter, "{}", self.board.height())?;
        grids::write(&self.board, formatter)
    }
}
