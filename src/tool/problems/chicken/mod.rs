//! 15686, chicken delivery.

mod case;
mod generate;
mod ladder;
mod mistakes;
mod picture;
mod rules;
mod stored;

use crate::interface::{any, solver, Method, MethodKind, Problem, Solution};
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
    methods: &[
        Method { kind: MethodKind::Tuned, read: |input| Ok(solver(parse(input)?, solve)) },
        Method {
            kind: MethodKind::Plain,
            read: |input| Ok(solver(plain::parse(input)?, plain::solve)),
        },
    ],
    parse: case::parse,
    generate: |random, size| any(generate::city(random, size)),
    stored: stored::CASES,
    mistakes: &mistakes::MISTAKES,
};
