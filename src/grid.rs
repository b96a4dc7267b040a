//! A flat grid, indexed by row and column. It starts as zeros, and a point outside it panics.

use super::input::{Checked, Input};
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
    pub fn new(height: usize, width: usize) -> Self {
        Grid { height, width, cells: vec![0; height * width] }
    }

    /// Reads `height` rows of `width` numbers from 0 to `largest`.
    pub fn read(input: &mut Input, height: usize, width: usize, largest: u32) -> Checked<Self> {
        let mut grid = Grid::new(height, width);
        for (row, cells) in grid.cells.chunks_mut(width.max(1)).enumerate() {
            input.row(row, cells, largest as usize)?;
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
        let found = self.cells.iter().enumerate().filter(|&(_, &cell)| test(cell));
        found.map(|(index, _)| (index / self.width, index % self.width)).collect()
    }

    /// A copy turned a quarter clockwise: the top row becomes the right column.
    pub fn rotated(&self) -> Self {
        let upward = |column: usize| (0..self.height).rev().map(move |row| self[(row, column)]);
        let cells = (0..self.width).flat_map(upward).collect();
        Grid { height: self.width, width: self.height, cells }
    }
}

impl Index<Point> for Grid {
    type Output = u32;

    fn index(&self, (row, column): Point) -> &u32 {
        &self.cells[row * self.width..][..self.width][column]
    }
}

impl IndexMut<Point> for Grid {
    fn index_mut(&mut self, (row, column): Point) -> &mut u32 {
        &mut self.cells[row * self.width..][..self.width][column]
    }
}
