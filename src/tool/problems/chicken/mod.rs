//! 15686, chicken delivery.

mod basics;
mod case;
mod city;
mod generate;
mod mistakes;
mod picture;
mod rules;

use crate::interface::{Problem, Solution};

pub const PROBLEM: Problem = Problem {
    id: "15686",
    name: "chicken delivery",
    seconds: 1,
    moves: None,
    solution: Solution {
        id: "15686",
        bytes: include_bytes!("../../../bin/boj15686.rs"),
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
