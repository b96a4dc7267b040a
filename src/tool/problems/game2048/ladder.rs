//! The basic steps of 2048. In the first four, any search that moves enough gets the answer, so
//! one that shares its board between branches is not taken for a wrong rule.

use super::case::{parse_easy as parse, position};
use crate::interface::{AnyCase, Step};
use crate::problems::ladders::{cases, part, step, turned};
use gridsim::grid::{Grid, Point};

pub const SEARCH_ADVICE: &str = "So look next at your search. Check that it tries every sequence \
    of moves, with no shortcut, and that each branch has its own board: board[:], board.copy() \
    and clone() of a 2D array are shallow copies, which share their rows";

const OWN_BOARD: &str = "Check that your search makes all the moves allowed and no more, in any \
    order, and that each branch has its own board: board[:], board.copy() and clone() of a 2D \
    array are shallow copies, which share their rows";

pub fn easy() -> Vec<Step> {
    let rules = [no_merge(), one_merge(), long_slide(), many_merges()];
    let limits = [too_far(), merges_once(), directions(), far(), three_in_line(), closing_up()];
    rules.into_iter().chain(limits).collect()
}

/// The steps that are left out need an answer which one more move would change.
pub fn hard() -> Vec<Step> {
    vec![no_merge(), one_merge(), long_slide(), many_merges(), directions(), far()]
}

fn no_merge() -> Step {
    Step {
        topic: "with nothing to merge",
        noun: None,
        parts: vec![
            part(
                "a board that cannot move",
                cases(parse, &["1/8", "2/2 4/8 16", "2/16 8/4 2", "3/2 4 2/4 32 4/2 4 2"]),
            ),
            part(
                "tiles that only slide",
                turned(
                    parse,
                    &["3/0 0 0/0 16 0/0 0 0", "3/2 0 4/0 0 0/8 0 16", "3/16 2 0/4 8 32/0 64 0"],
                ),
            ),
        ],
        advice: "Check that the largest tile counts even if it never merges or moves, and that a \
                 move neither loses a tile nor leaves a copy behind",
        advice_if_mostly_wrong: None,
    }
}

fn one_merge() -> Step {
    let in_rows = [
        "3/64 64 2/4 8 16/2 4 8",
        "3/2 4 8/4 64 64/8 16 2",
        "3/2 4 8/4 8 16/1024 1024 2",
        "2/2 4/8 8",
    ];
    let in_columns = cases(parse, &in_rows).iter().map(|case| image(case, TRANSPOSED)).collect();
    Step {
        topic: "with one pair to merge",
        noun: None,
        parts: vec![part("a row", cases(parse, &in_rows)), part("a column", in_columns)],
        advice: "Check that two equal tiles merge into one of twice the value, at either end of \
                 any line, and that your answer sees the board after the move",
        advice_if_mostly_wrong: None,
    }
}

fn long_slide() -> Step {
    let ends = board(8, |(row, column)| row == 2 && column % 7 == 0);
    step(
        "with a long slide",
        vec![image(&ends, TRANSPOSED), ends],
        "Check that a tile slides all the way in one move, and merges across empty cells",
    )
}

fn many_merges() -> Step {
    let row = board(8, |(row, _)| row == 3);
    let spaced = board(7, |(row, column)| row % 2 == 0 && column % 2 == 0);
    step(
        "with two merges in a line",
        vec![board(4, |_| true), image(&row, TRANSPOSED), row, spaced],
        "Check that 2 2 2 2 and 2 0 2 0 2 2 give just 4 4 in one move, and that those can merge \
         in the next. If so, check that your search may repeat a move, and that each depth \
         keeps a backup of its own",
    )
}

/// A board that is never restored wanders on until it merges, in nearly any order of directions.
fn too_far() -> Step {
    let boards = [
        "3/32 2 64/64 4 0/8 0 16",
        "4/0 2 0 16/0 8 0 2/4 0 0 0/0 0 0 0",
        "4/64 0 32 0/0 16 4 0/0 0 0 0/8 2 2 0",
    ];
    step("with a merge that needs a sixth move", turned(parse, &boards), OWN_BOARD)
}

fn merges_once() -> Step {
    let chain = [2, 2, 4, 8, 16, 32, 64];
    let row =
        position(Grid::from_fn(7, 7, |(row, column)| if row == 0 { chain[column] } else { 0 }), 0);
    step(
        "with a chain of merges",
        row.images().into_iter().take(4).collect(),
        "Check in each direction that a merged tile does not merge again in the same move: 2 2 4 \
         gives 4 4. If so, check that each branch of your search has its own board, and \
         not a shallow copy such as board[:]",
    )
}

/// Each board needs a first move that way, and can do without any one of the other three.
fn directions() -> Step {
    let leftward = cases(parse, &["3/16 2 8/4 32 32/4 64 2", "3/4 8 8/8 32 32/32 64 8"]);
    let toward = |label: &'static str, turns: usize| {
        part(label, leftward.iter().map(|case| image(case, turns)).collect())
    };
    Step {
        topic: "with a first move that must go one way",
        noun: None,
        parts: vec![toward("left", 0), toward("up", 1), toward("right", 2), toward("down", 3)],
        advice: "Check that your search tries that move, and that it packs the tiles against \
                 that side, starting with the nearest",
        advice_if_mostly_wrong: Some(OWN_BOARD),
    }
}

fn far() -> Step {
    let needing = |label: &'static str, text: &str| part(label, turned(parse, &[text]));
    Step {
        topic: "with a pair that needs several moves",
        noun: None,
        parts: vec![
            needing("2 moves", "3/64 8 0/0 0 64/4 0 2"),
            needing("3 moves", "3/2 64 8/0 0 64/16 4 0"),
            needing("4 moves", "3/16 64 4/0 2 32/64 8 0"),
            needing("5 moves", "3/32 64 4/8 0 0/64 2 16"),
        ],
        advice: "Check that your search also follows moves that merge nothing, to the full depth, \
                 and that each branch has its own board: board[:] is a shallow copy. If so, check \
                 where each move leaves the tiles",
        advice_if_mostly_wrong: None,
    }
}

fn three_in_line() -> Step {
    step(
        "with three equal tiles in a line",
        turned(
            parse,
            &["6/0 0 0 0 0 0/0 0 0 0 0 0/0 0 0 0 0 0/0 0 0 0 0 0/0 0 0 0 2 0/4 4 4 8 2 16"],
        ),
        "Check in each direction that the two tiles nearest the wall merge: 2 2 2 gives 4 2 when \
         moved left, and 2 4 when moved right",
    )
}

fn closing_up() -> Step {
    let boards =
        ["4/8 2 4 32/32 16 4 16/2 16 16 4/2 2 4 4", "4/16 8 2 4/2 2 8 2/2 16 16 4/2 16 2 4"];
    step(
        "with a full board",
        turned(parse, &boards),
        "Check that the tiles behind a merge close up in the same move, and that none is lost: \
         2 2 8 16 gives 4 8 16 0. If so, check that your search skips no move",
    )
}

/// A board with a 2 at some of its points.
fn board(side: usize, has_tile: fn(Point) -> bool) -> AnyCase {
    position(Grid::from_fn(side, side, |point| 2 * u32::from(has_tile(point))), 0)
}

/// The first four of a case's images are its turns clockwise.
const TRANSPOSED: usize = 4;

fn image(case: &AnyCase, nth: usize) -> AnyCase {
    case.images().swap_remove(nth)
}
