//! 18808, stickers.

mod case;
mod generate;
mod ladder;
mod mistakes;
mod picture;
mod rules;
mod shape;
mod stored;

use crate::interface::{any, solver, Method, MethodKind, Problem, Solution};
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
    methods: &[
        Method { kind: MethodKind::Tuned, read: |input| Ok(solver(parse(input)?, solve)) },
        Method {
            kind: MethodKind::Plain,
            read: |input| Ok(solver(plain::parse(input)?, plain::solve)),
        },
    ],
    parse: case::parse,
    generate: |random, size| any(generate::laptop(random, size)),
    stored: stored::CASES,
    mistakes: &mistakes::MISTAKES,
};
