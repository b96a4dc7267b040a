//! How programs for 2048 go wrong.

use super::basics;
use super::board::{largest, MAX_SIZE};
use super::case::{position, Position, HARD_MOVES, MAX_EXPONENT};
use super::generate;
use super::rules::RULES;
use crate::interface::mistakes::{check, Mistakes, Pitfall, Quantity};
use crate::interface::{AnyCase, Size};
use crate::problems::layout::small_cases;
use crate::random::Random;
use gridsim::grid::Grid;

const NO_TILE: &str =
    "is no power of two, so it cannot be a tile. Check that only two equal tiles \
                       merge, and that you print the largest tile";

pub const MISTAKES: Mistakes = Mistakes {
    probes,
    rules: RULES,
    quantities: &[
        Quantity {
            name: "N",
            values: 4..=MAX_SIZE,
            is_exponent: false,
            measure: |case| case.concrete::<Position>().board.height(),
            build: of_side,
        },
        Quantity {
            name: "the largest tile",
            values: 4..=MAX_EXPONENT,
            is_exponent: true,
            measure: |case| exponent(largest(&case.concrete::<Position>().board)),
            build: with_tile,
        },
        Quantity {
            name: "the answer",
            values: 5..=MAX_EXPONENT + 3,
            is_exponent: true,
            measure: |case| exponent(case.answer()),
            build: with_answer,
        },
    ],
    cap_advice: check("the type that holds a tile, and any limit on it"),
    direction_advice: Some(
        check(
            "what differs between the four moves, any cut that drops branches (it depends on \
               the order of the moves), and how you find the largest",
        )
        .beware(Pitfall::LargestRow),
    ),
    telling: |_, tile| (tile > 0 && tile.count_ones() > 1).then_some(NO_TILE),
    basics: basics::easy,
    search_advice: basics::SEARCH_ADVICE,
    too_good: Some(basics::TOO_GOOD),
};

/// The boards are generated for ten moves, as their answers go on changing past the fifth.
fn probes() -> Vec<AnyCase> {
    let seeds = [
        1, 6, 8, 9, 15, 17, 21, 27, 29, 45, 48, 52, 78, 85, 107, 110, 120, 127, 154, 166, 205, 251,
        293, 369, 422, 452, 512, 690, 711, 738, 773, 829, 869, 969, 1025, 1126, 1139, 1140, 1152,
        1383, 1528, 1554, 2795, 4523,
    ];
    let full = [4, 5, 8]
        .map(|rows| position(Grid::from_fn(8, 8, |(row, _)| 1024 * u32::from(row < rows)), 0));
    let wide = [8, 9, 11].map(|side| of_side(&mut Random::new(0), side));
    let for_ten_moves =
        |random: &mut Random, size: Size| position(generate::board(random, size, HARD_MOVES), 0);
    [small_cases(&seeds, 54, for_ten_moves), full.into(), wide.into()].concat()
}

fn exponent(tile: u32) -> usize {
    tile.max(1).ilog2() as usize
}

/// The largest tiles meet in the last row, from its two ends.
fn of_side(random: &mut Random, side: usize) -> AnyCase {
    let large = 1 << random.within(5..=6);
    let mut board =
        Grid::from_fn(side, side, |(row, _)| if row == 0 { 2 << random.within(0..=1) } else { 0 });
    (board[(side - 1, 0)], board[(side - 1, side - 1)]) = (large, large);
    position(board, 0)
}

fn with_tile(random: &mut Random, exponent: usize) -> AnyCase {
    equal_tiles(random.within(1..=3), exponent)
}

fn with_answer(random: &mut Random, exponent: usize) -> AnyCase {
    let merges = random.within(1..=3).max(exponent.saturating_sub(MAX_EXPONENT));
    equal_tiles(merges, exponent - merges)
}

/// Just enough equal tiles to merge into one in this many moves.
fn equal_tiles(merges: usize, exponent: usize) -> AnyCase {
    position(
        Grid::from_fn(4, 4, |(row, column)| u32::from(4 * row + column < 1 << merges) << exponent),
        0,
    )
}
