//! A flat grid, indexed by row and column. `clone` copies it.

use super::input::{Input, InputError};
use std::ops::{Index, IndexMut};

/// A row and a column, counted from 0 at the top left.
pub type Point = (usize, usize);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    height: usize,
    width: usize,
    cells: Vec<u32>,
}

impl Grid {
    /// A grid of zeros.
    pub fn new(height: usize, width: usize) -> Self {
        Grid { height, width, cells: vec![0; height * width] }
    }

    /// Reads `height` rows of `width` numbers from 0 to `largest`.
    pub fn read(
        input: &mut Input,
        height: usize,
        width: usize,
        largest: u32,
    ) -> Result<Self, InputError> {
        let mut grid = Grid::new(height, width);
        for (row, cells) in grid.cells.chunks_mut(width.max(1)).enumerate() {
            input.row(row, cells, largest)?;
        }
        Ok(grid)
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u32]> {
        self.cells.chunks(self.width.max(1))
    }

    /// The points whose cells pass `test`, in reading order.
    pub fn find(&self, test: impl Fn(u32) -> bool) -> Vec<Point> {
        let mut points = Vec::new();
        for (index, &cell) in self.cells.iter().enumerate() {
            if test(cell) {
                points.push((index / self.width, index % self.width));
            }
        }
        points
    }

    /// A copy turned a quarter clockwise: the top row becomes the right column.
    pub fn rotated(&self) -> Self {
        let mut turned = Grid::new(self.width, self.height);
        for (row, cells) in self.rows().enumerate() {
            for (column, &cell) in cells.iter().enumerate() {
                turned[(column, self.height - 1 - row)] = cell;
            }
        }
        turned
    }
}

impl Index<Point> for Grid {
    type Output = u32;

    fn index(&self, (row, column): Point) -> &u32 {
        debug_assert!(column < self.width);
        &self.cells[row * self.width + column]
    }
}

impl IndexMut<Point> for Grid {
    fn index_mut(&mut self, (row, column): Point) -> &mut u32 {
        debug_assert!(column < self.width);
        &mut self.cells[row * self.width + column]
    }
}
