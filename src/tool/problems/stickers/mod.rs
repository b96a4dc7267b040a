//! 18808, stickers.

mod case;
mod generate;
mod ladder;
mod mistakes;
mod picture;
mod rules;
mod shape;
mod stored;

use crate::interface::{solver, Problem, Solution};
use crate::plain::boj18808 as plain;
use crate::tuned::boj18808::{parse, solve}; // Replaced that file? See "Edit" in README.md.

pub const PROBLEM: Problem = Problem {
    id: "18808",
    name: "stickers",
    seconds: 2,
    moves: None,
    solution: Solution {
        id: "18808",
        text: include_str!("../../../bin/boj18808.rs"),
        setting: None,
    },
    statements: || {
        [include_str!("statement.en.txt").into(), include_str!("statement.ko.txt").into()]
    },
    tuned: |input| Ok(solver(parse(input)?, solve)),
    plain: |input| Ok(solver(plain::parse(input)?, plain::solve)),
    memo: None,
    parse: case::parse,
    generate: generate::case,
    stored: stored::CASES,
    mistakes: &mistakes::MISTAKES,
};
