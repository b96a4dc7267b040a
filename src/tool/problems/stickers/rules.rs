//! The wrong rules that programs for the stickers follow, and what each would answer.

use super::laptop::Laptop;
use crate::interface::mistakes::{check, Advice, Rule};
use crate::interface::{
    AnyCase,
    Orientation::{self, *},
};
use crate::problems::grids::count_of;
use gridsim::grid::{Grid, Point};
use Slip::*;

const TURN: Advice =
    check("that a turn moves row r, column c of R rows to row c, column R - 1 - r");

pub const RULES: &[Rule] = &[
    Rule {
        name: "counter-clockwise",
        ways: 1,
        answer: |case, _| {
            answer(case, Tries(&[Unchanged, ThreeQuarterTurn, HalfTurn, QuarterTurn]))
        },
        behaviour: "stickers turned anticlockwise",
        advice: TURN,
    },
    Rule {
        name: "transpose-not-turn",
        ways: 2,
        answer: |case, way| {
            answer(case, Tries([&[Unchanged, Transposed], &[Unchanged, OtherDiagonal]][way]))
        },
        behaviour: "a turn only swapped rows and columns",
        advice: TURN,
    },
    Rule {
        name: "three-turns",
        ways: 1,
        answer: |case, _| answer(case, Tries(&[Unchanged, QuarterTurn, HalfTurn])),
        behaviour: "a sticker were never tried at 270 degrees",
        advice: check("that you try it four times"),
    },
    Rule {
        name: "leftmost-before-topmost",
        ways: 1,
        answer: |case, _| answer(case, LeftmostFirst),
        behaviour: "the leftmost place won over the topmost",
        advice: check("that the loop over rows is the outer one"),
    },
    Rule {
        name: "all-turns-per-position",
        ways: 1,
        answer: |case, _| answer(case, TurnsInPlace),
        behaviour: "each place were tried with all four turns",
        advice: check("that you turn a sticker only after every place has failed"),
    },
    Rule {
        name: "too-big-not-turned",
        ways: 2,
        answer: |case, way| answer(case, GivesUp { at_any_turn: way == 1 }),
        behaviour: "a sticker too large as given were thrown away",
        advice: check("that you still try its other turns"),
    },
    Rule {
        name: "zeros-erase",
        ways: 2,
        answer: |case, way| answer(case, ZerosErase { adds_up: way == 1 }),
        behaviour: "a sticker's 0 cells wiped out earlier stickers",
        advice: check("that you copy only its 1 cells"),
    },
    Rule {
        name: "whole-paper-must-be-free",
        ways: 1,
        answer: |case, _| answer(case, WholePaper),
        behaviour: "a sticker's 0 cells needed free cells too",
        advice: check("that only a 1 on a covered cell stops it"),
    },
    Rule {
        name: "last-position-skipped",
        ways: 3,
        answer: |case, way| answer(case, Skips { last_row: way != 2, last_column: way != 1 }),
        behaviour: "a sticker could not reach the last row or column",
        advice: check("that the top row runs up to N - R and the left column to M - C, inclusive"),
    },
    Rule {
        name: "n-m-swapped",
        ways: 1,
        answer: |case, _| answer(case, SidesSwapped),
        behaviour: "the laptop had M rows and N columns",
        advice: check("the order in which you read and use N and M"),
    },
];

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    /// These orientations of a sticker, in this order.
    Tries(&'static [Orientation]),
    LeftmostFirst,
    TurnsInPlace,
    /// Drops a sticker that is larger than the laptop as it is given, or at any of its turns.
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

const CLOCKWISE: Slip = Tries(&Orientation::TURNS);

fn answer(case: &AnyCase, slip: Slip) -> Option<i64> {
    let laptop: &Laptop = case.concrete();
    let mut surface = Grid::new(laptop.height, laptop.width);
    if slip == SidesSwapped {
        surface = Transposed.of(&surface);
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
        Tries(orientations) => {
            orientations.iter().map(|orientation| orientation.of(sticker)).collect()
        }
        GivesUp { .. } if !is_small(sticker) => Vec::new(),
        GivesUp { at_any_turn: true } => {
            papers(surface, sticker, CLOCKWISE).into_iter().take_while(is_small).collect()
        }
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
        let case = super::generate::case(&mut Random::new(seed), Size::Small);
        assert_eq!(answer(&case, CLOCKWISE), Some(case.answer().into()), "seed {seed}");
    }
}
