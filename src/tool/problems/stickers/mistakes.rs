//! How programs for the stickers go wrong.

use crate::boj18808::{Laptop, MAX_SIZE, MAX_STICKERS, MAX_STICKER_SIZE};
use crate::interface::Values::Counts;
use crate::interface::{any, AnyCase, Mistakes, Problem, Quantity, Rule};
use crate::problems::grids::{count, from_fn, images, points};
use crate::problems::layout::sides;
use crate::random::Random;
use gridsim::grid::{Grid, Point};

const TURN: &str = "Check that a turn moves row r, column c of R rows to row c, column R - 1 - r";

#[rustfmt::skip]
const RULES: &[Rule] = &[
    Rule("counter-clockwise", 1, "stickers turned anticlockwise", TURN),
    Rule("transpose-not-turn", 2, "a turn only swapped rows and columns", TURN),
    Rule("three-turns", 1, "a sticker were never tried at 270 degrees",
        "Check that you try it four times"),
    Rule("leftmost-before-topmost", 1, "the leftmost place won over the topmost",
        "Check that the loop over rows is the outer one"),
    Rule("all-turns-per-position", 1, "each place were tried with all four turns",
        "Check that you turn a sticker only after every place has failed"),
    Rule("too-big-not-turned", 2, "a sticker too large as given were thrown away",
        "Check that you still try its other turns"),
    Rule("zeros-erase", 2, "a sticker's 0 cells wiped out earlier stickers",
        "Check that you copy only its 1 cells"),
    Rule("whole-paper-must-be-free", 1, "a sticker's 0 cells needed free cells too",
        "Check that only a 1 on a covered cell stops it"),
    Rule("last-position-skipped", 3, "a sticker could not reach the last row or column",
        "Check that the top row runs up to N - R and the left column to M - C, inclusive"),
    Rule("n-m-swapped", 1, "the laptop had M rows and N columns",
        "Check the order in which you read and use N and M"),
];

pub const MISTAKES: Mistakes = Mistakes {
    probes,
    rules: RULES,
    quantities: &[
        Quantity("the number of stickers", Counts(8..=MAX_STICKERS), dominoes),
        Quantity("N", Counts(7..=MAX_SIZE), |random, side| tiled(random, side, Some(0))),
        Quantity("M", Counts(7..=MAX_SIZE), |random, side| tiled(random, side, Some(1))),
        Quantity("the laptop's longer side", Counts(7..=MAX_SIZE), |random, side| {
            tiled(random, side, None)
        }),
        Quantity("a sticker's longest side", Counts(4..=MAX_STICKER_SIZE), blocks),
    ],
    cap_advice: "Check the type that holds your count, and any limit on it",
    next_step:
        "print your laptop after each sticker, and compare it with the picture. At the first \
                sticker that differs, check its turn first, and then its place",
};

fn probes(problem: &Problem) -> Vec<AnyCase> {
    let seeds = [85, 179, 380, 725, 1033, 2245, 2349, 2393, 2447, 2705];
    let large = [14, 20, 30, MAX_SIZE].map(|side| any(tiling([side; 2], MAX_STICKER_SIZE)));
    [problem.small_cases(&seeds, 56), large.into()].concat()
}

pub fn measures(laptop: &Laptop) -> Vec<usize> {
    let Laptop { height, width, ref stickers } = *laptop;
    let longest = stickers.iter().map(|sticker| sticker.height().max(sticker.width())).max();
    vec![stickers.len(), height, width, height.max(width), longest.unwrap_or(0)]
}

fn block(height: usize, width: usize) -> Grid {
    from_fn(height, width, |_| 1)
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
    let corners =
        points(height, width).filter(|(row, column)| row % most == 0 && column % most == 0);
    let stickers =
        corners.map(|(row, column)| block(most.min(height - row), most.min(width - column)));
    Laptop { height, width, stickers: stickers.collect() }
}

pub fn answer(laptop: &Laptop, rule: &str, way: usize) -> u32 {
    let (mut surface, mut stuck) = (Grid::new(laptop.height, laptop.width), 0);
    if rule == "n-m-swapped" {
        surface = surface.rotated();
    }
    for sticker in &laptop.stickers {
        let Some((paper, (top, left))) = place(&surface, sticker, rule, way) else { continue };
        for (row, column) in paper.find(|cell| cell == 1 || rule == "zeros-erase") {
            surface[(top + row, left + column)] = paper[(row, column)];
        }
        stuck += count(&paper, 1);
    }
    // Erased cells are still counted by a program that adds up as it goes.
    (if way == 1 { stuck } else { count(&surface, 1) }) as u32
}

fn place(surface: &Grid, sticker: &Grid, rule: &str, way: usize) -> Option<(Grid, Point)> {
    let images: Vec<Grid> = images(sticker).collect();
    let is_small = |&turn: &usize| {
        images[turn].height() <= surface.height() && images[turn].width() <= surface.width()
    };
    let turns: Vec<usize> = match rule {
        "counter-clockwise" => vec![0, 3, 2, 1],
        "transpose-not-turn" => vec![0, 4 + 2 * way],
        "three-turns" => vec![0, 1, 2],
        "too-big-not-turned" if way == 1 => (0..4).take_while(is_small).collect(),
        "too-big-not-turned" if !is_small(&0) => Vec::new(),
        _ => vec![0, 1, 2, 3],
    };
    let (rows, columns) =
        if rule == "last-position-skipped" { [(0, 0), (0, 1), (1, 0)][way] } else { (1, 1) };
    let fits = |(nth, &turn): (usize, &usize)| {
        let paper = &images[turn];
        let cells = paper.find(|cell| cell == 1 || rule == "whole-paper-must-be-free");
        let tops = (surface.height() + rows).saturating_sub(paper.height());
        let lefts = (surface.width() + columns).saturating_sub(paper.width());
        let is_free = move |(top, left): &Point| {
            cells.iter().all(|(row, column)| surface[(top + row, left + column)] == 0)
        };
        points(tops, lefts).filter(is_free).map(move |corner| (nth, corner))
    };
    let (nth, corner) =
        turns.iter().enumerate().flat_map(fits).min_by_key(|&(nth, (top, left))| match rule {
            "leftmost-before-topmost" => (nth, left, top),
            "all-turns-per-position" => (top, left, nth),
            _ => (nth, top, left),
        })?;
    Some((images[turns[nth]].clone(), corner))
}
