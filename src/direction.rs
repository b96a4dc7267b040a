//! The four directions, in clockwise order, and their steps.

use super::grid::{Grid, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    pub const ALL: [Direction; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// This direction after some quarter turns clockwise.
    pub fn turned(self, quarters: usize) -> Direction {
        Self::ALL[(self as usize + quarters % 4) % 4]
    }

    /// The neighbour of a point, or `None` past the edge of the grid.
    pub fn step(self, (row, column): Point, grid: &Grid) -> Option<Point> {
        let (down, right) = [(-1, 0), (0, 1), (1, 0), (0, -1)][self as usize];
        let next = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
        (next.0 < grid.height() && next.1 < grid.width()).then_some(next)
    }
}
