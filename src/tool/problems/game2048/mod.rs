//! 12100 and 12094, 2048.

mod basics;
mod board;
mod case;
mod generate;
mod mistakes;
mod picture;
mod rules;
#[cfg(test)]
mod tests;

use crate::interface::mistakes::Mistakes;
use crate::interface::{Moves, Problem, Setting, Solution};
use case::{position, EASY_MOVES, HARD_MOVES, MOVES};

const SOLUTION: Solution =
    Solution { id: "12100", bytes: include_bytes!("../../../bin/boj12100.rs"), setting: None };
const STATEMENTS: [&str; 2] = [include_str!("statement.en.txt"), include_str!("statement.ko.txt")];
/// What turns the easy statement into the hard one.
const HARDER: [(&str, &str); 3] =
    [("12100: 2048 (Easy)", "12094: 2048 (Hard)"), ("5 moves", "10 moves"), ("5번", "10번")];

pub const EASY: Problem = Problem {
    id: "12100",
    name: "2048 (Easy)",
    seconds: 1,
    moves: Some(MOVES),
    solution: SOLUTION,
    statements: || STATEMENTS.map(String::from),
    parse: case::parse_easy,
    generate: |random, size| position(generate::board(random, size, EASY_MOVES), EASY_MOVES),
    stored: include_str!("cases.12100.txt"),
    mistakes: &mistakes::MISTAKES,
};

pub const HARD: Problem = Problem {
    id: "12094",
    name: "2048 (Hard)",
    moves: Some(Moves { stated: HARD_MOVES, ..MOVES }),
    solution: Solution { setting: Some(Setting { name: "MOVES", value: "10" }), ..SOLUTION },
    statements: || {
        STATEMENTS.map(|text| {
            HARDER.iter().fold(text.into(), |text: String, (easy, hard)| text.replace(easy, hard))
        })
    },
    parse: |input| board::parse(input).map(|board| position(board, HARD_MOVES)),
    generate: |random, size| position(generate::board(random, size, HARD_MOVES), HARD_MOVES),
    stored: include_str!("cases.12094.txt"),
    mistakes: &Mistakes { basics: basics::hard, ..mistakes::MISTAKES },
    ..EASY
};
