//! The basic steps of CCTV. Type 5 comes first: it has no turn to choose, so a search that never
//! wipes its marks is not taken for a wrong line of sight.

use super::case::parse;
use crate::interface::Step;
use crate::problems::ladders::{cases, part, step, turned};

pub const SEARCH_ADVICE: &str = "So look next at your search. Check that it tries every turn of \
    every camera, and that each branch has its own office: board[:], board.copy() and clone() of \
    a 2D array are shallow copies, which share their rows";

pub fn ladder() -> Vec<Step> {
    vec![no_camera(), long_sight(), walls(), oblong(), single_camera(), in_line(), choices()]
}

fn no_camera() -> Step {
    step(
        "with no camera",
        cases(parse, &["2 2/0 0/0 0", "1 1/0", "1 1/6", "2 3/0 6 0/0 0 6", "3 2/6 0/0 0/0 0"]),
        "Check that you read N rows of M cells, count just the cells that are 0, and work out \
         an answer even when there is no camera to turn",
    )
}

fn long_sight() -> Step {
    let middle = "4 4/0 0 0 0/0 5 0 0/0 0 0 0/0 0 0 0";
    step(
        "with the long sight of type 5",
        turned(parse, &["1 3/5 0 0", middle, "2 8/5 0 0 0 0 0 0 0/0 0 0 0 0 0 0 0"]),
        "Check that it looks all four ways, that sight runs to the edge, with rows bounded by N \
         and columns by M, and that your search lets the last camera look before it counts the \
         0 cells of the marked office",
    )
}

fn walls() -> Step {
    step(
        "with walls",
        turned(parse, &["3 3/0 0 0/5 6 0/0 0 0", "4 4/5 0 6 0/0 0 0 0/0 0 0 0/0 0 0 0"]),
        "Check that sight stops at a wall (6) in each direction, and that a wall is not counted",
    )
}

fn oblong() -> Step {
    step(
        "with walls in an oblong office",
        turned(parse, &["2 4/0 5 6 0/0 0 0 0"]),
        "Check that N is the number of rows and M that of columns, as you read and as you look",
    )
}

/// Its four lines of sight differ in length, so each turn is the best in one turn of the office.
fn single_camera() -> Step {
    let open = "5 7/0 0 0 0 0 0 0/0 0 C 0 0 0 0/0 0 0 0 0 0 0/0 0 0 0 0 0 0/0 0 0 0 0 0 0";
    let walled = "5 7/0 0 0 0 0 0 0/0 0 6 0 0 0 0/0 6 C 0 0 6 0/0 0 0 0 0 0 0/0 0 6 0 0 0 0";
    let kind = |label: &'static str| {
        part(label, turned(parse, &[&open.replace('C', label), &walled.replace('C', label)]))
    };
    Step {
        topic: "with a single camera",
        noun: Some("type"),
        parts: ["1", "2", "3", "4", "5"].map(kind).into(),
        advice: "Check the directions that such a camera looks in, at each of its turns",
        advice_if_mostly_wrong: Some(
            "Check that your search tries all four turns, keeps the least count, and wipes the \
             marks of one turn before the next: board[:], board.copy() and clone() of a 2D array are shallow copies, which \
             share their rows",
        ),
    }
}

fn in_line() -> Step {
    Step {
        topic: "with cameras in each other's way",
        noun: None,
        parts: vec![
            part("one behind the other", turned(parse, &["2 4/5 1 0 0/0 0 6 6"])),
            part("crossing lines", turned(parse, &["3 4/0 5 0 0/5 0 0 0/0 0 0 0"])),
        ],
        advice: "Check that sight goes on past a camera and past a cell that is already seen, \
                 that a mark never overwrites a camera, that no cell counts twice, and that \
                 undoing one camera's marks keeps those of the other",
        advice_if_mostly_wrong: None,
    }
}

fn choices() -> Step {
    step(
        "with two cameras that must choose",
        turned(
            parse,
            &["3 4/0 1 0 0/1 0 0 0/0 0 0 0", "3 4/2 0 0 0/0 0 0 0/0 3 0 0", "2 4/1 0 0 1/0 0 0 0"],
        ),
        "Check that your search tries every pair of turns, and that undoing one camera's marks \
         keeps those of the other",
    )
}
