//! How programs for 2048 go wrong.

use super::plain::largest;
use super::{position, Position, HARD, MAX_EXPONENT};
use crate::boj12100::{self, MAX_SIZE};
use crate::interface::Values::{Counts, Exponents};
use crate::interface::{AnyCase, Mistakes, Problem, Quantity, Rule};
use crate::problems::grids::{cells, from_fn, name, points, walk};
use crate::random::Random;
use gridsim::direction::Direction;
use gridsim::grid::{Grid, Point};
use std::collections::HashMap;

/// A search that holds more boards at once is given up.
const MOST_BOARDS: usize = 20_000;
const ALL_FOUR: &str = "Check that your search tries all four, and that each moves the right way";

#[rustfmt::skip]
const RULES: &[Rule] = &[
    Rule("double-merge", 2, "a merged tile could merge again in the same move",
        "Check that 2 2 4 moved left gives 4 4, not 8, and that 4 2 2 gives 4 4"),
    Rule("merge-from-far-end", 1, "tiles paired up from the far end",
        "Check that 2 2 2 gives 4 2 when moved left, and 2 4 when moved right"),
    Rule("no-merge-across-gap", 1, "an empty cell kept equal tiles from merging",
        "Check that 2 0 2 moved left gives 4"),
    Rule("boxed-integer-eq", 1, "tiles of 128 and more never merged",
        "In Java, check for == between Integer objects, and use equals or int"),
    Rule("start-not-counted", 3, "tiles counted only after a move changed them",
        "Check that your best answer starts from the input's largest tile, and sees every board"),
    Rule("sixteen-bits", 2, "no number could pass 32767", "Check for a short, and use an int"),
    Rule("no-left", 1, "tiles never moved left", ALL_FOUR),
    Rule("no-right", 1, "tiles never moved right", ALL_FOUR),
    Rule("no-up", 1, "tiles never moved up", ALL_FOUR),
    Rule("no-down", 1, "tiles never moved down", ALL_FOUR),
];

pub const MISTAKES: Mistakes = Mistakes {
    probes,
    rules: RULES,
    quantities: &[
        Quantity("N", Counts(4..=MAX_SIZE), of_side),
        Quantity("the largest tile", Exponents(4..=MAX_EXPONENT), with_tile),
        Quantity("the answer", Exponents(5..=MAX_EXPONENT + 3), with_answer),
    ],
    cap_advice: "Check the type that holds a tile, and any limit on it",
    next_step: "play the drawn plan alone with your own move function. If your boards agree with \
                the picture, suspect your search: check that each branch moves a copy of the board",
};

/// Boards that are made for ten moves tell more numbers of moves apart.
fn probes(problem: &Problem) -> Vec<AnyCase> {
    let seeds = [
        1, 6, 8, 9, 15, 17, 21, 27, 29, 45, 48, 52, 78, 85, 107, 110, 120, 127, 154, 166, 205, 251,
        293, 369, 422, 452, 512, 690, 711, 738, 773, 829, 869, 969, 1025, 1126, 1139, 1140, 1152,
        1383, 1528, 1554, 2795, 4523,
    ];
    let full =
        [4, 5, 8].map(|rows| position(from_fn(8, 8, |(row, _)| 1024 * u32::from(row < rows)), 0));
    let wide = [8, 9, 11].map(|side| of_side(&mut Random::new(0), side));
    let cases = [HARD.small_cases(&seeds, 54), full.into(), wide.into()].concat();
    cases.iter().filter_map(|case| case.with_moves(problem.moves?)).collect()
}

pub fn measures(position: &Position) -> Vec<usize> {
    let exponent = |tile: u32| tile.max(1).ilog2() as usize;
    let Position { board, moves } = position;
    vec![board.height(), exponent(largest(board)), exponent(boj12100::solve(board, *moves))]
}

/// The largest tiles meet in the last row, from its two ends.
fn of_side(random: &mut Random, side: usize) -> AnyCase {
    let large = 1 << random.within(5..=6);
    let mut board =
        from_fn(side, side, |(row, _)| if row == 0 { 2 << random.within(0..=1) } else { 0 });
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

/// Just enough equal tiles to merge into one in so many moves.
fn equal_tiles(merges: usize, exponent: usize) -> AnyCase {
    position(
        from_fn(4, 4, |(row, column)| u32::from(4 * row + column < 1 << merges) << exponent),
        0,
    )
}

pub fn answer(position: &Position, rule: &str, way: usize) -> Option<i64> {
    let Position { board, moves } = position;
    if rule == "sixteen-bits" {
        // The answer is cut to 16 bits, or the tiles are, and then the largest never count.
        let right = boj12100::solve(board, *moves);
        return Some([i64::from(right as i16), right.min(1 << 14).into()][way]);
    }
    let directions =
        Direction::ALL.into_iter().filter(|&toward| rule != format!("no-{}", name(toward)));
    let directions: Vec<Direction> = directions.collect();
    // The largest tile that a merge made, on any changed board, and on a board after the last move.
    let (mut boards, mut best) = (vec![board.clone()], [0; 3]);
    for _ in 0..*moves {
        let mut next: HashMap<Vec<u32>, Grid> = HashMap::new();
        for (before, &toward) in
            boards.iter().flat_map(|board| directions.iter().map(move |toward| (board, toward)))
        {
            let after = slide(before, toward, rule, way, &mut best[0]);
            if after != *before {
                next.insert(cells(&after).collect(), after);
            }
        }
        boards = Some(next).filter(|next| next.len() <= MOST_BOARDS)?.into_values().collect();
        best[2] = boards.iter().map(largest).max().unwrap_or(0);
        best[1] = best[1].max(best[2]);
    }
    Some(if rule == "start-not-counted" { best[way] } else { best[1].max(largest(board)) }.into())
}

fn slide(board: &Grid, toward: Direction, rule: &str, way: usize, best_merge: &mut u32) -> Grid {
    let mut after = Grid::new(board.height(), board.width());
    let is_at_wall = |point: &Point| toward.step(*point, board).is_none();
    for start in points(board.height(), board.width()).filter(is_at_wall) {
        let line = || walk(board, start, toward.turned(2));
        let mut tiles: Vec<u32> = line().map(|point| board[point]).collect();
        tiles.retain(|&tile| tile != 0 || rule == "no-merge-across-gap");
        let turn_round =
            |tiles: &mut [u32]| (rule == "merge-from-far-end").then(|| tiles.reverse());
        turn_round(&mut tiles);
        let mut at = 0;
        while at + 1 < tiles.len() {
            let meets =
                tiles[at] == tiles[at + 1] && (tiles[at] < 128 || rule != "boxed-integer-eq");
            if meets {
                tiles[at] += tiles.remove(at + 1);
                *best_merge = tiles[at].max(*best_merge);
            }
            // A tile that merges again takes the next one, or also the one before it.
            at = if meets && rule == "double-merge" { at.saturating_sub(way) } else { at + 1 };
        }
        turn_round(&mut tiles);
        line()
            .zip(tiles.into_iter().filter(|&tile| tile != 0))
            .for_each(|(point, tile)| after[point] = tile);
    }
    after
}
