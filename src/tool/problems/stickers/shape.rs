//! What the statement asks of one sticker: one piece, and no blank edge.

use super::laptop::MAX_STICKER_SIZE;
use crate::problems::simplify::{select, with};
use gridsim::grid::{Grid, Point};
use std::mem;

pub fn is_legal(sticker: &Grid) -> bool {
    (1..=MAX_STICKER_SIZE).contains(&sticker.height().max(sticker.width()))
        && largest_piece(sticker) == *sticker
}

/// Makes a legal sticker of any cells, if there are any.
pub fn largest_piece(cells: &Grid) -> Grid {
    let mut rest = cells.clone();
    let pieces = cells.find(|cell| cell == 1).into_iter().map(|point| peel(&mut rest, point));
    let largest = pieces.max_by_key(Vec::len).unwrap_or_default();
    trimmed(&with(&Grid::new(cells.height(), cells.width()), &largest, 1))
}

/// Clears the piece that holds `point`, and returns its cells.
fn peel(cells: &mut Grid, point: Point) -> Vec<Point> {
    if mem::take(&mut cells[point]) == 0 {
        return Vec::new();
    }
    cells.neighbours(point).flat_map(|next| peel(cells, next)).chain([point]).collect()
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
    *sticker = largest_piece(&select(sticker, keeps_row, keeps_column));
}
