//! The basic steps of the stickers. Only a later sticker can show where an earlier one lies.

use super::case::parse;
use super::laptop::Laptop;
use crate::interface::mistakes::{check, Advice, Part, Pitfall, Step};
use crate::problems::steps::{cases, part, step, step_in_parts};

pub const SEARCH_ADVICE: Advice =
    check("what one sticker leaves behind for the next, by printing your laptop after each")
        .only_if(|case| case.concrete::<Laptop>().stickers.len() > 1);

pub fn steps() -> Vec<Step> {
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
    let texts =
        ["4 4 1/1 1/1", "4 4 1/2 2/1 1/1 1", "5 5 1/2 3/0 1 0/1 1 1", "5 5 1/3 2/1 0/1 0/1 1"];
    let advice = "that you read R rows of C cells, find that it fits, stick it on just \
                  once, and count only its 1 cells";
    step(
        "with one sticker that has room",
        cases(parse, &texts),
        check(advice).beware(Pitfall::RepeatedRow),
    )
}

fn exact_fit() -> Step {
    let texts =
        ["2 2 1/2 2/1 1/0 1", "1 1 1/1 1/1", "2 3 1/2 3/1 1 1/0 0 1", "3 2 1/3 2/1 0/1 0/1 1"];
    let advice = "that the top row runs up to N - R and the left column to M - C, inclusive, with \
                  N for rows and M for columns";
    step("with a sticker that just fits", cases(parse, &texts), check(advice))
}

fn must_turn() -> Step {
    let texts =
        ["3 2 1/2 3/1 1 1/0 0 1", "2 3 1/3 2/1 0/1 1/1 0", "4 1 1/1 4/1 1 1 1", "1 4 1/3 1/1/1/1"];
    let advice = "that a sticker which is too large as given is still turned, and that a turn \
                  swaps its height and width and keeps all of its cells";
    step("with a sticker that must turn", cases(parse, &texts), check(advice))
}

fn too_big() -> Step {
    let texts = ["2 2 1/1 3/1 1 1", "2 3 1/3 3/1 1 1/1 0 0/1 0 0", "2 2 2/3 1/1/1/1/1 2/1 1"];
    let advice = "that a sticker never hangs over an edge, and that after four tries it is thrown \
                  away and you go on to the next";
    step("with a sticker that is too big", cases(parse, &texts), check(advice))
}

fn beside() -> Step {
    let texts =
        ["2 4 2/2 2/1 1/1 1/2 2/1 1/1 1", "4 2 2/2 2/1 1/1 1/2 2/1 1/1 1", "2 2 2/1 2/1 1/1 2/1 1"];
    let advice = "that you go on to every row and column when a place is taken, that you test the \
                  cells under that place, and that no flag is left over from the sticker before";
    step("with two stickers that touch", cases(parse, &texts), check(advice))
}

fn overlapping() -> Step {
    let crowded = [
        "2 2 2/2 2/1 1/1 0/2 2/1 1/1 1",
        "2 2 2/2 2/0 1/1 1/1 2/1 1",
        "3 3 2/2 2/1 1/1 1/2 2/1 1/1 1",
    ];
    let nested =
        ["2 2 2/1 1/1/2 2/0 1/1 1", "2 2 2/2 2/1 1/1 0/1 1/1", "2 2 3/1 1/1/2 2/0 1/1 1/1 1/1"];
    let parts = vec![of("a 1 over the other", &crowded), of("a 0 over the other", &nested)];
    let advice = "that only a 1 on a covered cell stops a sticker, that you test all of its cells \
                  before you write any, and that you write only its 1 cells";
    step_in_parts("with two stickers in each other's way", parts, check(advice))
}

/// The first sticker fills the laptop but for a hole, which the second fits at one turn only.
fn turns() -> Step {
    let hole = "4 5 2/4 5/1 1 1 1 1/1 0 0 0 1/1 0 1 1 1/1 1 1 1 1";
    let square_hole = "5 5 2/5 5/1 1 1 1 1/1 1 0 0 1/1 0 0 1 1/1 1 0 1 1/1 1 1 1 1";
    let turn = |label: &'static str, hook: &str, square: &str| {
        of(label, &[&format!("{hole}/{hook}"), &format!("{square_hole}/{square}")])
    };
    let parts = vec![
        turn("0 degrees", "2 3/1 1 1/1 0 0", "3 3/0 1 1/1 1 0/0 1 0"),
        turn("90 degrees", "3 2/1 0/1 0/1 1", "3 3/1 0 0/1 1 1/0 1 0"),
        turn("180 degrees", "2 3/0 0 1/1 1 1", "3 3/0 1 0/0 1 1/1 1 0"),
        turn("270 degrees", "3 2/1 1/0 1/0 1", "3 3/0 1 0/1 1 1/0 0 1"),
    ];
    let advice = "that you try all four turns, each from the one before, and that a turn moves \
                  row r, column c of R rows to row c, column R - 1 - r";
    step_in_parts("with a hole that fits one turn", parts, check(advice))
}

fn places() -> Step {
    let topmost = ["3 2 3/2 1/1/1/1 1/1/2 2/0 1/1 1", "2 3 3/1 1/1/1 1/1/1 3/1 1 1"];
    let unturned = ["4 2 3/1 1/1/1 2/1 1/3 1/1/1/1", "2 4 3/1 1/1/1 4/1 1 1 1/1 3/1 1 1"];
    let parts = vec![of("the topmost first", &topmost), of("all places before a turn", &unturned)];
    let advice = "the order of your loops: turns outermost, starting with the sticker as given, \
                  then rows from the top, then columns from the left. The first fit ends all";
    step_in_parts("with a choice of places", parts, check(advice))
}

fn order_of_turns() -> Step {
    let texts = [
        "4 2 2/2 3/0 0 1/1 1 1/2 2/1 1/0 1",
        "2 4 2/3 2/1 1/1 0/1 0/2 2/1 1/0 1",
        "2 4 2/3 2/1 1/1 0/1 0/2 2/0 1/1 1",
        "2 3 2/3 2/1 1/1 0/1 0/1 2/1 1",
    ];
    let advice = "that a sticker is tried as given first, and then turns clockwise: row r, column \
                  c of R rows moves to row c, column R - 1 - r";
    step("with a choice of turns", cases(parse, &texts), check(advice))
}

fn of(label: &'static str, texts: &[&str]) -> Part {
    part(label, cases(parse, texts))
}
