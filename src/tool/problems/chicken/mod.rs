//! 15686, chicken delivery.

mod case;
mod generate;
mod ladder;
mod mistakes;
mod picture;
mod plain;
mod rules;
mod stored;

use crate::interface::{any, Method, Problem, Solution};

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
    methods: &[Method::Tuned, Method::Plain],
    parse: case::parse,
    generate: |random, size| any(generate::city(random, size)),
    stored: stored::CASES,
    mistakes: &mistakes::MISTAKES,
};
