//! The basic steps of CCTV. Type 5 comes first: it has no turn to choose, so a search that never
//! wipes its marks is not taken for a wrong line of sight.

use super::case::{parse, Office};
use crate::interface::mistakes::{check, Advice, Pitfall::ShallowCopy, Step, TooGood};
use crate::problems::steps::{cases, part, step, step_in_parts, turned};
use std::cmp::Ordering;

pub const SEARCH_ADVICE: Advice =
    check("your search: that it tries every turn of every camera, each on an office of its own")
        .beware(ShallowCopy)
        .on_missed_choices()
        .only_if(|case| case.concrete::<Office>().0.count(|cell| (1..=4).contains(&cell)) > 0);

pub const TOO_GOOD: TooGood = TooGood {
    side: Ordering::Less,
    advice: check(
        "what is counted or used twice, as you beat the best plan: a camera, a seen cell, or \
         marks left from another turn",
    )
    .beware(ShallowCopy),
};

pub fn steps() -> Vec<Step> {
    vec![
        no_camera(),
        long_sight(),
        walls(),
        oblong(),
        single_camera(),
        in_line(),
        choices(),
        side_by_side(),
    ]
}

fn no_camera() -> Step {
    let texts = ["2 2/0 0/0 0", "1 1/0", "1 1/6", "2 3/0 6 0/0 0 6", "3 2/6 0/0 0/0 0"];
    let advice = "that you read N rows of M cells, count just the cells that are 0, and work out \
                  an answer even when there is no camera to turn";
    step("with no camera", cases(parse, &texts), check(advice))
}

fn long_sight() -> Step {
    let middle = "4 4/0 0 0 0/0 5 0 0/0 0 0 0/0 0 0 0";
    let texts = ["1 3/5 0 0", middle, "2 8/5 0 0 0 0 0 0 0/0 0 0 0 0 0 0 0"];
    let advice = "that it marks every cell up to the edge, in all four directions, and that you \
                  count the 0 cells only after the last camera has looked";
    step("with a single camera of type 5", turned(parse, &texts), check(advice))
}

fn walls() -> Step {
    let texts = ["3 3/0 0 0/5 6 0/0 0 0", "4 4/5 0 6 0/0 0 0 0/0 0 0 0/0 0 0 0"];
    let advice = "that sight stops at a wall (6) in each direction, and that a wall is not counted";
    step("with walls", turned(parse, &texts), check(advice))
}

fn oblong() -> Step {
    let advice = "that N is the number of rows and M that of columns, as you read and as you look";
    step("with walls in an oblong office", turned(parse, &["2 4/0 5 6 0/0 0 0 0"]), check(advice))
}

/// The camera's four lines of sight differ in length. So as the office turns, each turn of the
/// camera becomes the best one.
fn single_camera() -> Step {
    let open = "5 7/0 0 0 0 0 0 0/0 0 C 0 0 0 0/0 0 0 0 0 0 0/0 0 0 0 0 0 0/0 0 0 0 0 0 0";
    let walled = "5 7/0 0 0 0 0 0 0/0 0 6 0 0 0 0/0 6 C 0 0 6 0/0 0 0 0 0 0 0/0 0 6 0 0 0 0";
    let kind = |(label, digit): (&'static str, &str)| {
        part(label, turned(parse, &[&open.replace('C', digit), &walled.replace('C', digit)]))
    };
    let kinds =
        [("type 1", "1"), ("type 2", "2"), ("type 3", "3"), ("type 4", "4"), ("type 5", "5")];
    let search = "that you try all four turns, keep the least count, and wipe one turn's marks \
                  before the next";
    Step {
        topic: "with a single camera",
        parts: kinds.map(kind).into(),
        advice: check("the directions that such a camera looks in, at each of its turns"),
        advice_if_mostly_wrong: check(search).beware(ShallowCopy).on_missed_choices(),
    }
}

fn in_line() -> Step {
    let behind = part("one behind the other", turned(parse, &["2 4/5 1 0 0/0 0 6 6"]));
    let crossing = part("lines that cross", turned(parse, &["3 4/0 5 0 0/5 0 0 0/0 0 0 0"]));
    let advice =
        "that sight goes on past a camera and past a seen cell, that no mark overwrites a \
                  camera or counts twice, and that undoing one camera's marks keeps the other's";
    step_in_parts("with cameras in each other's way", vec![behind, crossing], check(advice))
}

fn choices() -> Step {
    let texts =
        ["3 4/0 1 0 0/1 0 0 0/0 0 0 0", "3 4/2 0 0 0/0 0 0 0/0 3 0 0", "2 4/1 0 0 1/0 0 0 0"];
    let advice = "that your search tries every pair of turns, and that undoing one camera's marks \
                  keeps those of the other";
    step(
        "with two cameras that must choose",
        turned(parse, &texts),
        check(advice).on_missed_choices(),
    )
}

/// The second camera has more to see than the first, which must not look from its place.
fn side_by_side() -> Step {
    let texts = ["3 3/6 0 0/5 1 0/6 0 0", "3 3/6 0 0/3 1 0/6 0 0", "3 3/0 0 0/4 2 0/6 0 0"];
    let advice =
        "that each line of sight starts from its own camera's cell, and passes over the other";
    step("where cameras stand side by side", turned(parse, &texts), check(advice))
}
