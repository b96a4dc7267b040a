//! 18808, stickers.

mod case;
mod generate;
mod ladder;
mod mistakes;
mod picture;
mod plain;
mod rules;
mod shape;
mod stored;

use crate::interface::{any, Method, Problem, Solution};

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
    methods: &[Method::Tuned, Method::Plain],
    parse: case::parse,
    generate: |random, size| any(generate::laptop(random, size)),
    stored: stored::CASES,
    mistakes: &mistakes::MISTAKES,
};
