//! 15686, chicken delivery.

mod case;
mod generate;
mod ladder;
mod mistakes;
mod picture;
mod rules;
mod stored;

use crate::interface::{solver, Problem, Solution};
use crate::plain::boj15686 as plain;
use crate::tuned::boj15686::{parse, solve}; // Replaced that file? See "Edit" in README.md.

pub const PROBLEM: Problem = Problem {
    id: "15686",
    name: "chicken delivery",
    seconds: 1,
    moves: None,
    solution: Solution {
        id: "15686",
        text: include_str!("../../../bin/boj15686.rs"),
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
