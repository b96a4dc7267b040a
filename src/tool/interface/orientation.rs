//! The eight ways to turn and mirror a grid.

use gridsim::grid::{Grid, Point};
use Orientation::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Orientation {
    Unchanged,
    QuarterTurn,
    HalfTurn,
    ThreeQuarterTurn,
    Transposed,
    LeftToRight,
    OtherDiagonal,
    TopToBottom,
}

impl Orientation {
    /// Clockwise.
    pub const TURNS: [Orientation; 4] = [Unchanged, QuarterTurn, HalfTurn, ThreeQuarterTurn];
    pub const MIRRORS: [Orientation; 4] = [Transposed, LeftToRight, OtherDiagonal, TopToBottom];

    pub fn all() -> impl Iterator<Item = Orientation> + Clone {
        Orientation::TURNS.into_iter().chain(Orientation::MIRRORS)
    }

    pub fn of(self, grid: &Grid) -> Grid {
        let (height, width) = (grid.height(), grid.width());
        let before = |(row, column): Point| match self {
            Unchanged => (row, column),
            QuarterTurn => (height - 1 - column, row),
            HalfTurn => (height - 1 - row, width - 1 - column),
            ThreeQuarterTurn => (column, width - 1 - row),
            Transposed => (column, row),
            LeftToRight => (row, width - 1 - column),
            OtherDiagonal => (height - 1 - column, width - 1 - row),
            TopToBottom => (height - 1 - row, column),
        };
        let is_upright = matches!(self, Unchanged | HalfTurn | LeftToRight | TopToBottom);
        let (rows, columns) = if is_upright { (height, width) } else { (width, height) };
        Grid::from_fn(rows, columns, |point| grid[before(point)])
    }

    pub fn words(self) -> &'static str {
        match self {
            Unchanged => "unchanged",
            QuarterTurn => "turned a quarter clockwise",
            HalfTurn => "turned by half",
            ThreeQuarterTurn => "turned a quarter anticlockwise",
            Transposed => "mirrored along its main diagonal",
            LeftToRight => "mirrored left to right",
            OtherDiagonal => "mirrored along its other diagonal",
            TopToBottom => "mirrored top to bottom",
        }
    }
}
