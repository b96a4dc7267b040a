//! 15683, CCTV.

mod case;
mod generate;
mod ladder;
mod mistakes;
mod picture;
mod rules;
mod stored;

use crate::interface::{solver, Problem, Solution};
use crate::plain::boj15683 as plain;
use crate::tuned::boj15683::{parse, solve}; // Replaced that file? See "Edit" in README.md.

pub const PROBLEM: Problem = Problem {
    id: "15683",
    name: "CCTV",
    seconds: 1,
    moves: None,
    solution: Solution {
        id: "15683",
        text: include_str!("../../../bin/boj15683.rs"),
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
