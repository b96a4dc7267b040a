//! The basic steps of the stickers. Only a later sticker can show where an earlier one lies.

use super::case::parse;
use crate::interface::{Part, Step};
use crate::problems::ladders::{cases, part, step};

pub const SEARCH_ADVICE: &str = "So look next at your search for a place, and at what one sticker \
    leaves behind for the next. Print your laptop after each, beside the picture. board[:], \
    board.copy() and clone() of a 2D array are shallow copies, which share their rows";

pub fn ladder() -> Vec<Step> {
    vec![
        room(),
        exact_fit(),
        too_big(),
        must_turn(),
        beside(),
        overlapping(),
        turns(),
        places(),
        order_of_turns(),
    ]
}

fn room() -> Step {
    step(
        "with one sticker that has room",
        cases(
            parse,
            &["4 4 1/1 1/1", "4 4 1/2 2/1 1/1 1", "5 5 1/2 3/0 1 0/1 1 1", "5 5 1/3 2/1 0/1 0/1 1"],
        ),
        "Check that you read R rows of C cells, find that it fits on free cells, stick it on just \
         once, and count only its 1 cells. In Python, the rows of [[0] * M] * N are all one list",
    )
}

fn exact_fit() -> Step {
    step(
        "with one that just fits",
        cases(
            parse,
            &["2 2 1/2 2/1 1/0 1", "1 1 1/1 1/1", "2 3 1/2 3/1 1 1/0 0 1", "3 2 1/3 2/1 0/1 0/1 1"],
        ),
        "Check that the top row runs up to N - R and the left column to M - C, inclusive, with N \
         for rows and M for columns",
    )
}

fn must_turn() -> Step {
    step(
        "with one that must turn",
        cases(
            parse,
            &[
                "3 2 1/2 3/1 1 1/0 0 1",
                "2 3 1/3 2/1 0/1 1/1 0",
                "4 1 1/1 4/1 1 1 1",
                "1 4 1/3 1/1/1/1",
            ],
        ),
        "Check that a sticker which is too large as given is still turned, and that a turn swaps \
         its height and width and keeps all of its cells",
    )
}

fn too_big() -> Step {
    step(
        "with one that is too big",
        cases(
            parse,
            &["2 2 1/1 3/1 1 1", "2 3 1/3 3/1 1 1/1 0 0/1 0 0", "2 2 2/3 1/1/1/1/1 2/1 1"],
        ),
        "Check that a sticker never hangs over an edge, and that after four tries it is thrown \
         away and you go on to the next",
    )
}

fn beside() -> Step {
    step(
        "with two that touch",
        cases(
            parse,
            &[
                "2 4 2/2 2/1 1/1 1/2 2/1 1/1 1",
                "4 2 2/2 2/1 1/1 1/2 2/1 1/1 1",
                "2 2 2/1 2/1 1/1 2/1 1",
            ],
        ),
        "Check that you go on to every row and column when a place is taken, that you test the \
         cells under that place, and that no flag is left over from the sticker before",
    )
}

fn overlapping() -> Step {
    let crowded = [
        "2 2 2/2 2/1 1/1 0/2 2/1 1/1 1",
        "2 2 2/2 2/0 1/1 1/1 2/1 1",
        "3 3 2/2 2/1 1/1 1/2 2/1 1/1 1",
    ];
    let nested =
        ["2 2 2/1 1/1/2 2/0 1/1 1", "2 2 2/2 2/1 1/1 0/1 1/1", "2 2 3/1 1/1/2 2/0 1/1 1/1 1/1"];
    Step {
        topic: "with two in each other's way",
        noun: None,
        parts: vec![of("a 1 over the other", &crowded), of("a 0 over the other", &nested)],
        advice: "Check that only a 1 on a covered cell stops a sticker, that you test all of its \
                 cells before you write any, and that you write only its 1 cells",
        advice_if_mostly_wrong: None,
    }
}

/// The first sticker fills the laptop but for a hole, which the second fits at one turn only.
fn turns() -> Step {
    let hole = "4 5 2/4 5/1 1 1 1 1/1 0 0 0 1/1 0 1 1 1/1 1 1 1 1";
    let square_hole = "5 5 2/5 5/1 1 1 1 1/1 1 0 0 1/1 0 0 1 1/1 1 0 1 1/1 1 1 1 1";
    let turn = |label: &'static str, hook: &str, square: &str| {
        of(label, &[&format!("{hole}/{hook}"), &format!("{square_hole}/{square}")])
    };
    Step {
        topic: "with a hole that fits one turn",
        noun: None,
        parts: vec![
            turn("0 degrees", "2 3/1 1 1/1 0 0", "3 3/0 1 1/1 1 0/0 1 0"),
            turn("90 degrees", "3 2/1 0/1 0/1 1", "3 3/1 0 0/1 1 1/0 1 0"),
            turn("180 degrees", "2 3/0 0 1/1 1 1", "3 3/0 1 0/0 1 1/1 1 0"),
            turn("270 degrees", "3 2/1 1/0 1/0 1", "3 3/0 1 0/1 1 1/0 0 1"),
        ],
        advice: "Check that you try all four turns, each from the one before, and that a turn \
                 moves row r, column c of R rows to row c, column R - 1 - r",
        advice_if_mostly_wrong: None,
    }
}

fn places() -> Step {
    Step {
        topic: "with a choice of places",
        noun: None,
        parts: vec![
            of(
                "the topmost first",
                &["3 2 3/2 1/1/1/1 1/1/2 2/0 1/1 1", "2 3 3/1 1/1/1 1/1/1 3/1 1 1"],
            ),
            of(
                "all places before a turn",
                &["4 2 3/1 1/1/1 2/1 1/3 1/1/1/1", "2 4 3/1 1/1/1 4/1 1 1 1/1 3/1 1 1"],
            ),
        ],
        advice: "Check the order of your loops: turns outermost, starting with the sticker as \
                 given, then rows from the top, then columns from the left. The first fit ends all",
        advice_if_mostly_wrong: None,
    }
}

fn order_of_turns() -> Step {
    step(
        "with a choice of turns",
        cases(
            parse,
            &[
                "4 2 2/2 3/0 0 1/1 1 1/2 2/1 1/0 1",
                "2 4 2/3 2/1 1/1 0/1 0/2 2/1 1/0 1",
                "2 4 2/3 2/1 1/1 0/1 0/2 2/0 1/1 1",
                "2 3 2/3 2/1 1/1 0/1 0/1 2/1 1",
            ],
        ),
        "Check that a sticker is tried as given first, and then turns clockwise: row r, column c \
         of R rows moves to row c, column R - 1 - r",
    )
}

fn of(label: &'static str, texts: &[&str]) -> Part {
    part(label, cases(parse, texts))
}
