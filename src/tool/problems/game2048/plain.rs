//! The textbook method: every sequence of moves is a base-4 number, played on a copy of the board.

use crate::problems::grids::{cells, walk};
use gridsim::direction::Direction;
use gridsim::grid::{Grid, Point};

pub fn solve(board: &Grid, moves: usize) -> u32 {
    let mut best = 0;
    for mut sequence in 0..4_usize.pow(moves as u32) {
        let mut played = board.clone();
        for _ in 0..moves {
            played = slide(&played, Direction::ALL[sequence % 4], |_| ());
            sequence /= 4;
        }
        best = best.max(largest(&played));
    }
    best
}

/// The board after one move. `on_merge` is told where each merged tile lies.
pub fn slide(board: &Grid, toward: Direction, mut on_merge: impl FnMut(Point)) -> Grid {
    let mut after = Grid::new(board.height(), board.width());
    let is_at_wall = |point: &Point| toward.step(*point, board).is_none();
    for start in board.points().filter(is_at_wall) {
        let line = || walk(board, start, toward.turned(2));
        let mut tiles = line().map(|point| board[point]).filter(|&tile| tile != 0).peekable();
        for point in line() {
            let Some(tile) = tiles.next() else { break };
            after[point] = tile;
            if tiles.next_if_eq(&tile).is_some() {
                after[point] = 2 * tile;
                on_merge(point);
            }
        }
    }
    after
}

pub fn largest(board: &Grid) -> u32 {
    cells(board).max().unwrap_or(0)
}
