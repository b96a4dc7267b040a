//! 15683, CCTV.

mod basics;
mod case;
mod generate;
mod mistakes;
mod office;
mod picture;
mod rules;

use crate::interface::{Problem, Solution};

pub const PROBLEM: Problem = Problem {
    id: "15683",
    name: "CCTV",
    seconds: 1,
    moves: None,
    solution: Solution {
        id: "15683",
        bytes: include_bytes!("../../../bin/boj15683.rs"),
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
