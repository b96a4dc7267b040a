//! The four directions, the eight neighbours and the four diagonals, each in clockwise order.
//!
//! ```
//! use gridsim::direction::{Direction, EIGHT};
//! use gridsim::grid::Grid;
//!
//! let board = Grid::filled(3, 3, '.');
//! let heading = Direction::Up.turned(1);
//! assert_eq!(heading.step((0, 0), &board), Some((0, 1)));
//! assert_eq!(heading.step((0, 2), &board), None);
//!
//! let around_corner = EIGHT.iter().filter_map(|&step| board.offset((0, 0), step));
//! assert_eq!(around_corner.collect::<Vec<_>>(), [(0, 1), (1, 1), (1, 0)]);
//!
//! // Where the edges meet, four steps up from the top row end in the bottom row.
//! assert_eq!(board.wrapping_offset((0, 0), (-4, 0)), (2, 0));
//! ```

use super::grid::{Grid, Point};

/// The steps to the eight neighbours, for [`Grid::offset`]. They run clockwise from up.
pub const EIGHT: [(isize, isize); 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

/// The four diagonal steps, for [`Grid::offset`]. They run clockwise from up and right.
pub const DIAGONALS: [(isize, isize); 4] = [(-1, 1), (1, 1), (1, -1), (-1, -1)];

/// One of the four ways along a row or a column. `as usize` gives its place in [`Direction::ALL`],
/// and directions compare by that place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Towards the last column.
    Right,
    /// Towards the last row.
    Down,
    /// Towards column 0.
    Left,
}

impl Direction {
    /// The four directions, clockwise from up.
    pub const ALL: [Direction; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// This direction after some quarter turns clockwise. Three of them make a turn to the left.
    #[inline]
    pub fn turned(self, quarters: usize) -> Direction {
        Self::ALL[(self as usize + quarters % 4) % 4]
    }

    /// One step, as rows down and columns to the right.
    #[inline]
    pub fn delta(self) -> (isize, isize) {
        EIGHT[2 * self as usize]
    }

    /// The neighbour of a point, or `None` past the edge of the grid.
    pub fn step<T>(self, point: Point, grid: &Grid<T>) -> Option<Point> {
        grid.offset(point, self.delta())
    }
}
