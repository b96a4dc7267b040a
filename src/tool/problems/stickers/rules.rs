//! The wrong rules that programs for the stickers follow, and what each would answer.

use crate::interface::{Case, Rule};
use crate::plain::boj18808::Laptop;
use crate::problems::grids::{count_of, images};
use gridsim::grid::{Grid, Point};
use Slip::*;

const TURN: &str = "Check that a turn moves row r, column c of R rows to row c, column R - 1 - r";

pub const RULES: &[Rule] = &[
    Rule {
        name: "counter-clockwise",
        ways: 1,
        answer: |case, _| answer(case, Tries(&[0, 3, 2, 1])),
        behaviour: "stickers turned anticlockwise",
        advice: TURN,
    },
    Rule {
        name: "transpose-not-turn",
        ways: 2,
        answer: |case, way| answer(case, Tries([&[0, 4], &[0, 6]][way])),
        behaviour: "a turn only swapped rows and columns",
        advice: TURN,
    },
    Rule {
        name: "three-turns",
        ways: 1,
        answer: |case, _| answer(case, Tries(&[0, 1, 2])),
        behaviour: "a sticker were never tried at 270 degrees",
        advice: "Check that you try it four times",
    },
    Rule {
        name: "leftmost-before-topmost",
        ways: 1,
        answer: |case, _| answer(case, LeftmostFirst),
        behaviour: "the leftmost place won over the topmost",
        advice: "Check that the loop over rows is the outer one",
    },
    Rule {
        name: "all-turns-per-position",
        ways: 1,
        answer: |case, _| answer(case, TurnsInPlace),
        behaviour: "each place were tried with all four turns",
        advice: "Check that you turn a sticker only after every place has failed",
    },
    Rule {
        name: "too-big-not-turned",
        ways: 2,
        answer: |case, way| answer(case, GivesUp { at_any_turn: way == 1 }),
        behaviour: "a sticker too large as given were thrown away",
        advice: "Check that you still try its other turns",
    },
    Rule {
        name: "zeros-erase",
        ways: 2,
        answer: |case, way| answer(case, ZerosErase { adds_up: way == 1 }),
        behaviour: "a sticker's 0 cells wiped out earlier stickers",
        advice: "Check that you copy only its 1 cells",
    },
    Rule {
        name: "whole-paper-must-be-free",
        ways: 1,
        answer: |case, _| answer(case, WholePaper),
        behaviour: "a sticker's 0 cells needed free cells too",
        advice: "Check that only a 1 on a covered cell stops it",
    },
    Rule {
        name: "last-position-skipped",
        ways: 3,
        answer: |case, way| answer(case, Skips { last_row: way != 2, last_column: way != 1 }),
        behaviour: "a sticker could not reach the last row or column",
        advice: "Check that the top row runs up to N - R and the left column to M - C, inclusive",
    },
    Rule {
        name: "n-m-swapped",
        ways: 1,
        answer: |case, _| answer(case, SidesSwapped),
        behaviour: "the laptop had M rows and N columns",
        advice: "Check the order in which you read and use N and M",
    },
];

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    /// These of a sticker's `images`, in this order.
    Tries(&'static [usize]),
    LeftmostFirst,
    TurnsInPlace,
    /// On a sticker that is larger than the laptop: as it is given, or at any turn.
    GivesUp {
        at_any_turn: bool,
    },
    /// A program that adds up as it goes still counts the cells that it has erased.
    ZerosErase {
        adds_up: bool,
    },
    WholePaper,
    Skips {
        last_row: bool,
        last_column: bool,
    },
    SidesSwapped,
}

const CLOCKWISE: Slip = Tries(&[0, 1, 2, 3]);

fn answer(case: &dyn Case, slip: Slip) -> Option<i64> {
    let laptop: &Laptop = case.concrete();
    let mut surface = Grid::new(laptop.height, laptop.width);
    if slip == SidesSwapped {
        surface = surface.rotated();
    }
    let mut stuck = 0;
    for sticker in &laptop.stickers {
        let papers = papers(&surface, sticker, slip);
        let Some((paper, (top, left))) = place(&surface, &papers, slip) else { continue };
        for (row, column) in paper.find(|cell| cell == 1 || matches!(slip, ZerosErase { .. })) {
            surface[(top + row, left + column)] = paper[(row, column)];
        }
        stuck += count_of(paper, 1);
    }
    let covered =
        if slip == (ZerosErase { adds_up: true }) { stuck } else { count_of(&surface, 1) };
    Some(covered as i64)
}

/// The turns of a sticker that are tried, in order.
fn papers(surface: &Grid, sticker: &Grid, slip: Slip) -> Vec<Grid> {
    let is_small =
        |paper: &Grid| paper.height() <= surface.height() && paper.width() <= surface.width();
    match slip {
        Tries(order) => {
            let images: Vec<Grid> = images(sticker).collect();
            order.iter().map(|&nth| images[nth].clone()).collect()
        }
        GivesUp { .. } if !is_small(sticker) => Vec::new(),
        GivesUp { at_any_turn: true } => images(sticker).take(4).take_while(is_small).collect(),
        _ => papers(surface, sticker, CLOCKWISE),
    }
}

fn place<'a>(surface: &Grid, papers: &'a [Grid], slip: Slip) -> Option<(&'a Grid, Point)> {
    let fits = papers.iter().enumerate().flat_map(|(turn, paper)| {
        free_corners(surface, paper, slip).into_iter().map(move |corner| (turn, corner))
    });
    let (turn, corner) = fits.min_by_key(|&(turn, (top, left))| match slip {
        LeftmostFirst => [turn, left, top],
        TurnsInPlace => [top, left, turn],
        _ => [turn, top, left],
    })?;
    Some((&papers[turn], corner))
}

fn free_corners(surface: &Grid, paper: &Grid, slip: Slip) -> Vec<Point> {
    let mut tops = (surface.height() + 1).saturating_sub(paper.height());
    let mut lefts = (surface.width() + 1).saturating_sub(paper.width());
    if let Skips { last_row, last_column } = slip {
        tops = tops.saturating_sub(last_row.into());
        lefts = lefts.saturating_sub(last_column.into());
    }
    let cells = paper.find(|cell| cell == 1 || slip == WholePaper);
    let is_free = |(top, left): &Point| {
        cells.iter().all(|(row, column)| surface[(top + row, left + column)] == 0)
    };
    Grid::new(tops, lefts).points().filter(is_free).collect()
}

#[test]
fn with_no_slip_the_answer_is_right() {
    use crate::{interface::Size, random::Random};
    for seed in 0..60 {
        let case = super::generate::laptop(&mut Random::new(seed), Size::Small);
        let right = crate::plain::boj18808::solve(&case);
        assert_eq!(answer(&case, CLOCKWISE), Some(right.into()), "{case}");
    }
}
