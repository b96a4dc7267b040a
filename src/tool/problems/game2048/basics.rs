//! The basic steps of 2048. The first four test only the rules of a move: even a search whose
//! branches share one board passes them, and so is not blamed for a wrong rule.

use super::case::{parse_easy as parse, position, Position};
use crate::interface::mistakes::{check, Advice, Pitfall::ShallowCopy, Step, TooGood};
use crate::interface::{AnyCase, Orientation};
use crate::problems::steps::{cases, part, step, step_in_parts, turned};
use gridsim::grid::{Grid, Point};
use std::cmp::Ordering;

pub const SEARCH_ADVICE: Advice =
    check("your search: that it tries every sequence of moves, each on a board of its own")
        .beware(ShallowCopy)
        .on_missed_choices()
        .only_if(|case| case.concrete::<Position>().board.count(|tile| tile != 0) > 1);

pub const TOO_GOOD: TooGood = TooGood {
    side: Ordering::Greater,
    advice: check(
        "what is used twice, as you beat the best plan: a tile that is copied or merges twice, or \
         a board that branches share. Count your moves too",
    )
    .beware(ShallowCopy),
};

pub fn easy() -> Vec<Step> {
    let rules = [no_merge(), one_merge(), long_slide(), many_merges()];
    let limits = [too_far(), merges_once(), directions(), far(), three_in_line(), closing_up()];
    rules.into_iter().chain(limits).collect()
}

/// The other steps of the easy problem rely on the limit of five moves, so they are left out.
pub fn hard() -> Vec<Step> {
    vec![no_merge(), one_merge(), long_slide(), many_merges(), directions(), far()]
}

fn no_merge() -> Step {
    let stuck = cases(parse, &["1/8", "2/2 4/8 16", "2/16 8/4 2", "3/2 4 2/4 32 4/2 4 2"]);
    // In the last, the largest tile has room to leave a copy, and to meet it.
    let sliding = [
        "3/0 0 0/0 16 0/0 0 0",
        "3/2 0 4/0 0 0/8 0 16",
        "3/16 2 0/4 8 32/0 64 0",
        "5/0 0 0 0 0/0 0 0 4 0/0 0 0 16 2/0 0 0 0 0/0 0 0 0 0",
    ];
    let sliding = turned(parse, &sliding);
    let parts = vec![part("a board that cannot move", stuck), part("tiles that slide", sliding)];
    let advice = "that the largest tile counts even if it never merges or moves, and that a move \
                  neither loses a tile nor leaves a copy behind";
    step_in_parts("with nothing to merge", parts, check(advice))
}

fn one_merge() -> Step {
    let in_rows = [
        "3/64 64 2/4 8 16/2 4 8",
        "3/2 4 8/4 64 64/8 16 2",
        "3/2 4 8/4 8 16/1024 1024 2",
        "2/2 4/8 8",
    ];
    let in_columns = all_oriented(&cases(parse, &in_rows), Orientation::Transposed);
    let parts = vec![part("in a row", cases(parse, &in_rows)), part("in a column", in_columns)];
    let advice = "that two equal tiles merge into one of twice the value, at either end of any \
                  line, and that your answer sees the board after the move";
    step_in_parts("with one pair to merge", parts, check(advice))
}

fn long_slide() -> Step {
    let ends = vec![board(8, |(row, column)| row == 2 && column % 7 == 0)];
    let advice = "that a tile slides all the way in one move, and merges across empty cells";
    step(
        "with a long slide",
        [all_oriented(&ends, Orientation::Transposed), ends].concat(),
        check(advice),
    )
}

fn many_merges() -> Step {
    let (column, row) = (board(8, |(_, column)| column == 3), board(8, |(row, _)| row == 3));
    let spaced = board(7, |(row, column)| row % 2 == 0 && column % 2 == 0);
    let advice = "that 2 2 2 2 and 2 0 2 0 2 2 give just 4 4 in one move, which can merge in the \
                  next. If so, check that a move may repeat, and that each depth has its own \
                  backup";
    step("with two merges in a line", vec![board(4, |_| true), column, row, spaced], check(advice))
}

/// A search that never restores its board makes far more than five moves, and finds this merge.
/// So does a move that copies a tile.
fn too_far() -> Step {
    let boards = [
        "3/32 2 64/64 4 0/8 0 16",
        "4/0 2 0 16/0 8 0 2/4 0 0 0/0 0 0 0",
        "4/64 0 32 0/0 16 4 0/0 0 0 0/8 2 2 0",
    ];
    let advice = "that your search makes just the moves allowed, each branch on its own board, \
                  and that a move leaves no copy of a tile behind";
    let advice = check(advice).beware(ShallowCopy);
    step("with a merge that needs a sixth move", turned(parse, &boards), advice)
}

fn merges_once() -> Step {
    let chain = [2, 2, 4, 8, 16, 32, 64];
    let row =
        position(Grid::from_fn(7, 7, |(row, column)| if row == 0 { chain[column] } else { 0 }), 0);
    let turns = Orientation::TURNS.into_iter().flat_map(|turn| row.oriented(turn)).collect();
    let advice = "in each direction that 2 2 4 gives 4 4, and not 8. If so, check that each \
                  branch of your search has its own board";
    step("with a chain of merges", turns, check(advice).beware(ShallowCopy))
}

/// These boards need a move to the left, and turned they need each other move. A program that
/// lacks one move therefore fails only that move's boards.
fn directions() -> Step {
    let leftward = cases(parse, &["3/16 2 8/4 32 32/4 64 2", "3/4 8 8/8 32 32/32 64 8"]);
    let toward =
        |(label, turn): (&'static str, Orientation)| part(label, all_oriented(&leftward, turn));
    let advice = "that your search tries that move, and that it packs the tiles against that \
                  side, starting with the nearest";
    let search =
        "that your search makes just the moves allowed, in any order, each branch on its own board";
    Step {
        topic: "with a first move that must go one way",
        parts: ["left", "up", "right", "down"]
            .into_iter()
            .zip(Orientation::TURNS)
            .map(toward)
            .collect(),
        advice: check(advice).on_missed_choices(),
        advice_if_mostly_wrong: check(search).beware(ShallowCopy).on_missed_choices(),
    }
}

fn far() -> Step {
    let needing = |label: &'static str, text: &str| part(label, turned(parse, &[text]));
    let parts = vec![
        needing("2 moves", "3/64 8 0/0 0 64/4 0 2"),
        needing("3 moves", "3/2 64 8/0 0 64/16 4 0"),
        needing("4 moves", "3/16 64 4/0 2 32/64 8 0"),
        needing("5 moves", "3/32 64 4/8 0 0/64 2 16"),
    ];
    let advice = "that your search also follows moves that merge nothing, to the full depth, \
                  each on its own board";
    let advice = check(advice).beware(ShallowCopy).on_missed_choices();
    step_in_parts("with a pair that needs several moves", parts, advice)
}

fn three_in_line() -> Step {
    let text = "6/0 0 0 0 0 0/0 0 0 0 0 0/0 0 0 0 0 0/0 0 0 0 0 0/0 0 0 0 2 0/4 4 4 8 2 16";
    let advice = "in each direction that the two tiles nearest the wall merge: 2 2 2 gives 4 2 \
                  when moved left, and 2 4 when moved right";
    step("with three equal tiles in a line", turned(parse, &[text]), check(advice))
}

fn closing_up() -> Step {
    let boards =
        ["4/8 2 4 32/32 16 4 16/2 16 16 4/2 2 4 4", "4/16 8 2 4/2 2 8 2/2 16 16 4/2 16 2 4"];
    let advice = "that the tiles behind a merge close up in the same move, and that none is lost: \
                  2 2 8 16 gives 4 8 16 0. If so, check that your search skips no move";
    step("with a full board", turned(parse, &boards), check(advice))
}

/// A board with a 2 at some of its points.
fn board(side: usize, has_tile: fn(Point) -> bool) -> AnyCase {
    position(Grid::from_fn(side, side, |point| 2 * u32::from(has_tile(point))), 0)
}

fn all_oriented(cases: &[AnyCase], orientation: Orientation) -> Vec<AnyCase> {
    cases.iter().flat_map(|case| case.oriented(orientation)).collect()
}
