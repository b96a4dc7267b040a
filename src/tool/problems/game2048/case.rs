//! A board and its number of moves, as the commands handle them.

use super::board::{self, largest, MAX_SIZE};
use super::picture;
use crate::interface::{any, AnyCase, Case, Cases, Moves, Orientation};
use crate::picture::Picture;
use crate::plain::boj12100;
use crate::problems::grids::to_rows;
use crate::problems::simplify::{crossed_out, fewer_pieces, smaller_squares, with};
use crate::wording::counted;
use gridsim::grid::Grid;
use gridsim::input::{Input, InputError};
use std::fmt;

/// The largest tile that the statement allows is 2^10.
pub const MAX_EXPONENT: usize = 10;

pub const EASY_MOVES: usize = 5;
pub const HARD_MOVES: usize = 10;

pub fn parse_easy(input: &mut Input) -> Result<AnyCase, InputError> {
    board::parse(input).map(|board| position(board, EASY_MOVES))
}

pub const MOVES: Moves = Moves {
    stated: EASY_MOVES,
    change: |case, moves| position(case.concrete::<Position>().board.clone(), moves),
    enumerate: |case| {
        let Position { board, moves } = case.concrete();
        boj12100::solve(&to_rows(board), *moves)
    },
    play: |case, plan, picture| {
        let Position { board, moves } = case.concrete();
        picture::play(board, *moves, plan, picture);
    },
};

pub fn position(board: Grid, moves: usize) -> AnyCase {
    any(Position { board, moves })
}

pub struct Position {
    pub board: Grid,
    pub moves: usize,
}

impl Case for Position {
    fn solve(&self) -> u32 {
        board::solve(&self.board, self.moves)
    }

    fn draw(&self, picture: &mut Picture) -> u32 {
        picture::best(&self.board, self.moves, picture)
    }

    fn is_legal(&self) -> bool {
        let is_tile = |cell: u32| cell.is_power_of_two() && (2..=1 << MAX_EXPONENT).contains(&cell);
        self.board.height() <= MAX_SIZE
            && self.board.iter().copied().any(is_tile)
            && self.board.iter().copied().all(|cell| cell == 0 || is_tile(cell))
    }

    fn summary(&self) -> String {
        let tiles = counted(self.board.count(|tile| tile != 0), "tile");
        format!("N = {}, {tiles}, the largest {}", self.board.height(), largest(&self.board))
    }

    fn simpler(&self) -> Cases<'_> {
        let (board, size) = (&self.board, self.board.height());
        // Halving every tile from some value up keeps most of what happens on the board.
        let halved_from = (1..=MAX_EXPONENT).map(|exponent| 1 << exponent).map(move |least| {
            Grid::from_fn(size, size, |point| board[point] >> u32::from(board[point] >= least))
        });
        let tiles = board.find(|tile| tile > 2).into_iter();
        let boards = smaller_squares(board)
            .chain(fewer_pieces(board, |tile| tile != 0))
            .chain(halved_from.filter(move |halved| halved != board))
            .chain(tiles.map(|point| with(board, &[point], board[point] / 2)))
            .chain(crossed_out(board));
        Box::new(boards.map(|board| position(board, self.moves)))
    }

    fn turned(&self, orientation: Orientation) -> Option<AnyCase> {
        Some(position(orientation.of(&self.board), self.moves))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        writeln!(formatter, "{}", self.board.height())?;
        writeln!(formatter, "{}", self.board)
    }
}
