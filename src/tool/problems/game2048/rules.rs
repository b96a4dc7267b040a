//! The wrong rules that programs for 2048 follow, and what each would answer.

use super::board::largest;
use super::case::Position;
use crate::interface::mistakes::{check, Advice, Pitfall, Rule};
use crate::interface::AnyCase;
use crate::problems::grids::walk;
use gridsim::direction::Direction;
use gridsim::grid::{Grid, Point};
use std::collections::HashSet;
use Slip::*;

/// A search that holds more boards at once is given up.
const MOST_BOARDS: usize = 20_000;
const ALL_FOUR: Advice =
    check("that your search tries all four, and that each moves the right way");

pub const RULES: &[Rule] = &[
    Rule {
        name: "double-merge",
        ways: 2,
        answer: |case, way| answer(case, MergesAgain { with_earlier: way == 1 }),
        behaviour: "a merged tile could merge again in the same move",
        advice: check("that 2 2 4 moved left gives 4 4, not 8, and that 4 2 2 gives 4 4"),
    },
    Rule {
        name: "merge-from-far-end",
        ways: 1,
        answer: |case, _| answer(case, FarEndFirst),
        behaviour: "tiles paired up from the far end",
        advice: check("that 2 2 2 gives 4 2 when moved left, and 2 4 when moved right"),
    },
    Rule {
        name: "no-merge-across-gap",
        ways: 1,
        answer: |case, _| answer(case, GapBlocks),
        behaviour: "an empty cell kept equal tiles from merging",
        advice: check("that 2 0 2 moved left gives 4"),
    },
    Rule {
        name: "boxed-integer-eq",
        ways: 1,
        answer: |case, _| answer(case, LargeNeverMerge),
        behaviour: "tiles of 128 and more never merged",
        advice: check("the type of your tiles, and how you compare two")
            .beware(Pitfall::BoxedNumbers),
    },
    Rule {
        name: "start-not-counted",
        ways: 3,
        answer: without_the_start,
        behaviour: "tiles counted only after a move changed them",
        advice: check("that your best starts from the input's largest tile, and sees every board"),
    },
    Rule {
        name: "sixteen-bits",
        ways: 2,
        answer: in_sixteen_bits,
        behaviour: "no number could pass 32767",
        advice: check("that your tiles and your answer have a type of at least 32 bits"),
    },
    Rule {
        name: "no-left",
        ways: 1,
        answer: |case, _| answer(case, Never(Direction::Left)),
        behaviour: "tiles never moved left",
        advice: ALL_FOUR,
    },
    Rule {
        name: "no-right",
        ways: 1,
        answer: |case, _| answer(case, Never(Direction::Right)),
        behaviour: "tiles never moved right",
        advice: ALL_FOUR,
    },
    Rule {
        name: "no-up",
        ways: 1,
        answer: |case, _| answer(case, Never(Direction::Up)),
        behaviour: "tiles never moved up",
        advice: ALL_FOUR,
    },
    Rule {
        name: "no-down",
        ways: 1,
        answer: |case, _| answer(case, Never(Direction::Down)),
        behaviour: "tiles never moved down",
        advice: ALL_FOUR,
    },
];

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    /// A merged tile takes the next one, or also the one before it.
    MergesAgain {
        with_earlier: bool,
    },
    FarEndFirst,
    GapBlocks,
    LargeNeverMerge,
    Never(Direction),
}

/// The largest tiles that a search meets after the start.
#[derive(Default)]
struct Largest {
    merged: u32,
    on_changed_board: u32,
    after_last_move: u32,
}

fn answer(case: &AnyCase, slip: Slip) -> Option<i64> {
    let position: &Position = case.concrete();
    Some(search(position, Some(slip))?.on_changed_board.max(largest(&position.board)).into())
}

fn without_the_start(case: &AnyCase, way: usize) -> Option<i64> {
    let Largest { merged, on_changed_board, after_last_move } = search(case.concrete(), None)?;
    Some([merged, on_changed_board, after_last_move][way].into())
}

/// Either the answer wraps round to a negative number as it is printed, or a tile of 32768 does so
/// on the board, which leaves 16384 as the largest.
fn in_sixteen_bits(case: &AnyCase, way: usize) -> Option<i64> {
    let right = case.answer();
    Some([i64::from(right as i16), right.min(1 << 14).into()][way])
}

fn search(position: &Position, slip: Option<Slip>) -> Option<Largest> {
    let mut boards: HashSet<Grid> = HashSet::from([position.board.clone()]);
    let mut best = Largest::default();
    for _ in 0..position.moves {
        let mut next: HashSet<Grid> = HashSet::new();
        for toward in Direction::ALL.into_iter().filter(|&toward| slip != Some(Never(toward))) {
            for before in &boards {
                let after = slide(before, toward, slip, &mut best.merged);
                if after != *before {
                    next.insert(after);
                }
            }
        }
        if next.len() > MOST_BOARDS {
            return None;
        }
        boards = next;
        best.after_last_move = boards.iter().map(largest).max().unwrap_or(0);
        best.on_changed_board = best.on_changed_board.max(best.after_last_move);
    }
    Some(best)
}

fn slide(board: &Grid, toward: Direction, slip: Option<Slip>, best_merge: &mut u32) -> Grid {
    let mut after = Grid::new(board.height(), board.width());
    let is_at_wall = |point: &Point| toward.step(*point, board).is_none();
    for start in board.points().filter(is_at_wall) {
        let line = || walk(board, start, toward.turned(2));
        let mut tiles: Vec<u32> = line().map(|point| board[point]).collect();
        tiles.retain(|&tile| tile != 0 || slip == Some(GapBlocks));
        merge(&mut tiles, slip, best_merge);
        tiles.retain(|&tile| tile != 0);
        line().zip(tiles).for_each(|(point, tile)| after[point] = tile);
    }
    after
}

fn merge(tiles: &mut Vec<u32>, slip: Option<Slip>, best_merge: &mut u32) {
    if slip == Some(FarEndFirst) {
        tiles.reverse();
    }
    let mut at = 0;
    while at + 1 < tiles.len() {
        let meets =
            tiles[at] == tiles[at + 1] && (tiles[at] < 128 || slip != Some(LargeNeverMerge));
        if meets {
            tiles[at] += tiles.remove(at + 1);
            *best_merge = tiles[at].max(*best_merge);
        }
        at = match slip {
            Some(MergesAgain { with_earlier }) if meets => at.saturating_sub(with_earlier.into()),
            _ => at + 1,
        };
    }
    if slip == Some(FarEndFirst) {
        tiles.reverse();
    }
}

#[test]
fn with_no_slip_the_answer_is_right() {
    use crate::{
        interface::{Case, Size},
        random::Random,
    };
    for seed in 0..60 {
        let board = super::generate::board(&mut Random::new(seed), Size::Small, 5);
        let position = Position { board, moves: 5 };
        let best = search(&position, None).unwrap().on_changed_board.max(largest(&position.board));
        assert_eq!(best, position.solve(), "{position}");
    }
}
