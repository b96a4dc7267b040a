//! 18808, stickers.

mod basics;
mod case;
mod generate;
mod laptop;
mod mistakes;
mod picture;
mod rules;
mod shape;

use crate::interface::{Problem, Solution};

pub const PROBLEM: Problem = Problem {
    id: "18808",
    name: "stickers",
    seconds: 2,
    moves: None,
    solution: Solution {
        id: "18808",
        bytes: include_bytes!("../../../bin/boj18808.rs"),
        setting: None,
    },
    statements: || {
        [include_str!("statement.en.txt").into(), include_str!("statement.ko.txt").into()]
    },
    parse: case::parse,
    generate: generate::case,
    stored: include_str!("cases.txt"),
    mistakes: &mistakes::MISTAKES,
};
