//! How programs for the stickers go wrong.

use super::laptop::{Laptop, MAX_SIZE, MAX_STICKERS, MAX_STICKER_SIZE};
use super::rules::RULES;
use super::{basics, generate};
use crate::interface::mistakes::{check, Mistakes, Quantity};
use crate::interface::{any, AnyCase};
use crate::problems::layout::{sides, small_cases};
use crate::random::Random;
use gridsim::grid::Grid;

pub const MISTAKES: Mistakes = Mistakes {
    probes,
    rules: RULES,
    quantities: &[
        Quantity {
            name: "the number of stickers",
            values: 8..=MAX_STICKERS,
            is_exponent: false,
            measure: |case| laptop(case).stickers.len(),
            build: dominoes,
        },
        Quantity {
            name: "N",
            values: 7..=MAX_SIZE,
            is_exponent: false,
            measure: |case| laptop(case).height,
            build: |random, side| tiled(random, side, Some(0)),
        },
        Quantity {
            name: "M",
            values: 7..=MAX_SIZE,
            is_exponent: false,
            measure: |case| laptop(case).width,
            build: |random, side| tiled(random, side, Some(1)),
        },
        Quantity {
            name: "the laptop's longer side",
            values: 7..=MAX_SIZE,
            is_exponent: false,
            measure: |case| laptop(case).height.max(laptop(case).width),
            build: |random, side| tiled(random, side, None),
        },
        Quantity {
            name: "a sticker's longest side",
            values: 4..=MAX_STICKER_SIZE,
            is_exponent: false,
            measure: |case| longest_side(&laptop(case).stickers),
            build: blocks,
        },
    ],
    cap_advice: check("the type that holds your count, and any limit on it"),
    direction_advice: None,
    telling: |_, _| None,
    basics: basics::steps,
    search_advice: basics::SEARCH_ADVICE,
    too_good: None,
};

fn probes() -> Vec<AnyCase> {
    let seeds = [85, 179, 380, 725, 1033, 2245, 2349, 2393, 2447, 2705];
    let large = [14, 20, 30, MAX_SIZE].map(|side| any(tiling([side; 2], MAX_STICKER_SIZE)));
    [small_cases(&seeds, 56, generate::case), large.into()].concat()
}

fn laptop(case: &AnyCase) -> &Laptop {
    case.concrete()
}

fn longest_side(stickers: &[Grid]) -> usize {
    stickers.iter().map(|sticker| sticker.height().max(sticker.width())).max().unwrap_or(0)
}

fn block(height: usize, width: usize) -> Grid {
    Grid::from_fn(height, width, |_| 1)
}

fn dominoes(random: &mut Random, count: usize) -> AnyCase {
    let side =
        (2..).find(|side| side * side >= 3 * count).unwrap_or(MAX_SIZE) + random.within(0..=9);
    any(Laptop { height: side, width: side, stickers: vec![block(1, 2); count] })
}

fn blocks(random: &mut Random, side: usize) -> AnyCase {
    let across = random.within(1..=3);
    let (height, width) = (random.within(14..=30), random.within(14..=30));
    any(Laptop { height, width, stickers: vec![block(side, across), block(across, side)] })
}

fn tiled(random: &mut Random, side: usize, which: Option<usize>) -> AnyCase {
    let sides = sides(random, side, which, MAX_SIZE);
    any(tiling(sides, random.within(4..=MAX_STICKER_SIZE)))
}

/// Blocks that fill the laptop up to its last row and column.
fn tiling([height, width]: [usize; 2], most: usize) -> Laptop {
    let corners = Grid::new(height, width)
        .points()
        .filter(|(row, column)| row % most == 0 && column % most == 0);
    let stickers =
        corners.map(|(row, column)| block(most.min(height - row), most.min(width - column)));
    Laptop { height, width, stickers: stickers.collect() }
}
