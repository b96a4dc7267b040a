//! 12100 and 12094, 2048.

mod generate;
mod ladder;
mod memo;
mod mistakes;
mod picture;
mod plain;
mod rules;
mod stored;
#[cfg(test)]
mod tests;

use super::grids::{self, cells, from_fn};
use super::simplify::{crossed_out, fewer_pieces, smaller_squares, with};
use crate::boj12100::{self, MAX_SIZE};
use crate::interface::{
    any, AnyCase, Case, Cases, Method, Mistakes, Moves, Problem, Setting, Solution,
};
use crate::picture::{counted, Picture};
use gridsim::grid::Grid;
use std::any::Any;
use std::fmt;

/// The largest tile that the statement allows is 2^10.
const MAX_EXPONENT: usize = 10;

const EASY_MOVES: usize = 5;
const HARD_MOVES: usize = 10;

const SOLUTION: Solution =
    Solution { id: "12100", text: include_str!("../../../bin/boj12100.rs"), setting: None };
const STATEMENTS: [&str; 2] = [include_str!("statement.en.txt"), include_str!("statement.ko.txt")];
/// What turns the easy statement into the hard one.
const HARDER: [(&str, &str); 3] =
    [("12100: 2048 (Easy)", "12094: 2048 (Hard)"), ("5 moves", "10 moves"), ("5번", "10번")];

pub const EASY: Problem = Problem {
    id: "12100",
    name: "2048 (Easy)",
    seconds: 1,
    moves: Some(moves(EASY_MOVES)),
    solution: SOLUTION,
    statements: || STATEMENTS.map(String::from),
    methods: &[Method::Tuned, Method::Plain, Method::Memo],
    parse: |input| boj12100::parse(input).map(|board| position(board, EASY_MOVES)),
    generate: |random, size| position(generate::board(random, size, EASY_MOVES), EASY_MOVES),
    stored: stored::EASY,
    mistakes: &mistakes::MISTAKES,
};

pub const HARD: Problem = Problem {
    id: "12094",
    name: "2048 (Hard)",
    moves: Some(moves(HARD_MOVES)),
    solution: Solution { setting: Some(Setting { name: "MOVES", value: "10" }), ..SOLUTION },
    statements: || {
        STATEMENTS.map(|text| {
            HARDER.iter().fold(text.into(), |text: String, (easy, hard)| text.replace(easy, hard))
        })
    },
    parse: |input| boj12100::parse(input).map(|board| position(board, HARD_MOVES)),
    generate: |random, size| position(generate::board(random, size, HARD_MOVES), HARD_MOVES),
    stored: stored::HARD,
    mistakes: &Mistakes { ladder: ladder::hard, ..mistakes::MISTAKES },
    ..EASY
};

const fn moves(stated: usize) -> Moves {
    Moves {
        stated,
        change: |case, moves| position(case.concrete::<Position>().board.clone(), moves),
        play: |case, plan, picture| {
            let Position { board, moves } = case.concrete();
            picture::play(board, *moves, plan, picture);
        },
    }
}

fn position(board: Grid, moves: usize) -> AnyCase {
    any(Position { board, moves })
}

pub struct Position {
    board: Grid,
    moves: usize,
}

impl Case for Position {
    fn as_any(&self) -> &dyn Any {
        self
    }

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

    fn summary(&self) -> String {
        let tiles = counted(self.board.find(|tile| tile != 0).len(), "tile");
        format!("N = {}, {tiles}, the largest {}", self.board.height(), plain::largest(&self.board))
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
        Box::new(boards.map(|board| position(board, self.moves)))
    }

    fn images(&self) -> Vec<AnyCase> {
        grids::images(&self.board).map(|board| position(board, self.moves)).collect()
    }
}

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        writeln!(formatter, "{}", self.board.height())?;
        writeln!(formatter, "{}", self.board)
    }
}
