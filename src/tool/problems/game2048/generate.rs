//! Legal boards: sparse or full, with few values or many, or with merges that need every move.

use super::board::MAX_SIZE;
use super::case::MAX_EXPONENT;
use crate::interface::Size;
use crate::problems::layout::spots;
use crate::random::Random;
use gridsim::grid::Grid;

pub fn board(random: &mut Random, size: Size, moves: usize) -> Grid {
    let side = match size {
        Size::Small => random.pick(&[1, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 5, 5]),
        Size::Medium if random.chance(80) => random.within(5..=8),
        Size::Medium => random.within(9..=MAX_SIZE - 1),
        Size::Max => MAX_SIZE,
    };
    let mut exponents =
        if random.chance(40) { chain(random, moves) } else { noise(random, side * side) };
    exponents.truncate(side * side);
    if random.chance(70) {
        random.shuffle(&mut exponents);
    }
    let mut board = Grid::new(side, side);
    for (point, exponent) in spots(random, side, side).into_iter().zip(exponents) {
        board[point] = 1 << exponent;
    }
    board
}

fn noise(random: &mut Random, area: usize) -> Vec<usize> {
    let spread = random.pick(&[0, 1, 2, 2, 3, 3, 5, MAX_EXPONENT - 1]);
    let highest = random.toward_top(30, 1 + spread..=MAX_EXPONENT);
    let count = random.toward_top(30, 1..=area);
    (0..count).map(|_| random.within(highest - spread..=highest)).collect()
}

/// Tiles such as 2 2 4 8 16, where each merge makes the next possible, and a few in their way.
fn chain(random: &mut Random, moves: usize) -> Vec<usize> {
    let links = random.within(moves / 2..=moves + 1).clamp(1, MAX_EXPONENT);
    let lowest = random.within(1..=MAX_EXPONENT + 1 - links);
    let mut exponents = vec![lowest];
    exponents.extend(lowest..lowest + links);
    for _ in 0..random.pick(&[0, 0, 1, 2, 4, 8]) {
        exponents.push(random.within(1..=lowest + links - 1));
    }
    exponents
}
