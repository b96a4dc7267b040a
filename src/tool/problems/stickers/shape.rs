//! What the statement asks of one sticker: one piece, and no blank edge.

use crate::boj18808::MAX_STICKER_SIZE;
use crate::problems::grids::count;
use crate::problems::shrink::select;
use gridsim::direction::Direction;
use gridsim::grid::{Grid, Point};

pub fn is_legal(sticker: &Grid) -> bool {
    let Some(&first) = sticker.find(|cell| cell == 1).first() else { return false };
    let mut rest = sticker.clone();
    peel(&mut rest, first);
    sticker.height().max(sticker.width()) <= MAX_STICKER_SIZE
        && count(&rest, 1) == 0
        && trimmed(sticker) == *sticker
}

/// Clears the piece that holds `point`.
fn peel(sticker: &mut Grid, point: Point) {
    sticker[point] = 0;
    for direction in Direction::ALL {
        if let Some(next) = direction.step(point, sticker).filter(|&next| sticker[next] == 1) {
            peel(sticker, next);
        }
    }
}

/// Without its blank rows and columns. In one piece, a sticker has those only at its edges.
pub fn trimmed(sticker: &Grid) -> Grid {
    let cells = sticker.find(|cell| cell == 1);
    let has_row = |&row: &usize| cells.iter().any(|cell| cell.0 == row);
    let has_column = |&column: &usize| cells.iter().any(|cell| cell.1 == column);
    select(sticker, has_row, has_column)
}

/// Cuts off the last rows and columns, but never the first.
pub fn crop(sticker: &mut Grid, rows: usize, columns: usize) {
    let keeps_row = |&row: &usize| row == 0 || row + rows < sticker.height();
    let keeps_column = |&column: &usize| column == 0 || column + columns < sticker.width();
    *sticker = trimmed(&select(sticker, keeps_row, keeps_column));
}
