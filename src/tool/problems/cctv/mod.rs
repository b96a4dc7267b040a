//! 15683, CCTV.

mod case;
mod generate;
mod ladder;
mod mistakes;
mod picture;
mod plain;
mod rules;
mod stored;

use crate::interface::{any, Method, Problem, Solution};
use case::Office;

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
    methods: &[Method::Tuned, Method::Plain],
    parse: case::parse,
    generate: |random, size| any(Office(generate::office(random, size))),
    stored: stored::CASES,
    mistakes: &mistakes::MISTAKES,
};
