//! The textbook method: try each turn, each position and each cell in order.

use crate::boj18808::Laptop;
use gridsim::grid::{Grid, Point};

pub struct Placement {
    /// Quarter turns clockwise.
    pub turns: usize,
    /// Where the top left of the turned paper lies.
    pub corner: Point,
    pub cells: Vec<Point>,
}

pub fn solve(laptop: &Laptop) -> u32 {
    let mut surface = Grid::new(laptop.height, laptop.width);
    for sticker in &laptop.stickers {
        stick(&mut surface, sticker);
    }
    surface.count(|cell| cell != 0) as u32
}

/// Covers the cells of a sticker's first fit with 1, if it has one.
pub fn stick(surface: &mut Grid, sticker: &Grid) {
    if let Some(placement) = first_fit(surface, sticker) {
        placement.cells.into_iter().for_each(|point| surface[point] = 1);
    }
}

/// Where a sticker goes on a surface whose free cells are 0.
pub fn first_fit(surface: &Grid, sticker: &Grid) -> Option<Placement> {
    let mut sticker = sticker.clone();
    for turns in 0..4 {
        let cells = sticker.find(|cell| cell == 1);
        let tops = (surface.height() + 1).saturating_sub(sticker.height());
        let lefts = (surface.width() + 1).saturating_sub(sticker.width());
        for corner @ (top, left) in Grid::new(tops, lefts).points() {
            let covered = cells.iter().map(|(row, column)| (top + row, left + column));
            if covered.clone().all(|point| surface[point] == 0) {
                return Some(Placement { turns, corner, cells: covered.collect() });
            }
        }
        sticker = sticker.rotated();
    }
    None
}
