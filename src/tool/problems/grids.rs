//! What the command needs of a grid, beyond what the solutions do.

use gridsim::direction::Direction;
use gridsim::grid::{Grid, Point};
use std::iter;

/// As the textbook programs hold a grid.
pub fn to_rows(grid: &Grid) -> Vec<Vec<u32>> {
    grid.rows().map(<[u32]>::to_vec).collect()
}

pub fn from_rows(rows: &[Vec<u32>]) -> Grid {
    Grid::from_fn(rows.len(), rows[0].len(), |(row, column)| rows[row][column])
}

pub fn count_of(grid: &Grid, value: u32) -> usize {
    grid.count(|cell| cell == value)
}

/// The points from `start` to the edge of the grid.
pub fn walk(grid: &Grid, start: Point, toward: Direction) -> impl Iterator<Item = Point> + '_ {
    iter::successors(Some(start), move |&point| toward.step(point, grid))
}

pub fn name(direction: Direction) -> &'static str {
    ["up", "right", "down", "left"][direction as usize]
}
