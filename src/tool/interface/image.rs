//! The eight ways to turn and mirror a grid.

use gridsim::grid::Grid;
use Image::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Image {
    Unchanged,
    QuarterTurn,
    HalfTurn,
    ThreeQuarterTurn,
    Transposed,
    LeftToRight,
    OtherDiagonal,
    TopToBottom,
}

impl Image {
    /// Clockwise.
    pub const TURNS: [Image; 4] = [Unchanged, QuarterTurn, HalfTurn, ThreeQuarterTurn];
    pub const MIRRORS: [Image; 4] = [Transposed, LeftToRight, OtherDiagonal, TopToBottom];

    pub fn all() -> impl Iterator<Item = Image> + Clone {
        Image::TURNS.into_iter().chain(Image::MIRRORS)
    }

    pub fn of(self, grid: &Grid) -> Grid {
        match self {
            Unchanged => grid.clone(),
            QuarterTurn => grid.rotated(),
            HalfTurn => QuarterTurn.of(grid).rotated(),
            ThreeQuarterTurn => HalfTurn.of(grid).rotated(),
            Transposed => Grid::from_fn(grid.width(), grid.height(), |(a, b)| grid[(b, a)]),
            LeftToRight => Transposed.of(grid).rotated(),
            OtherDiagonal => LeftToRight.of(grid).rotated(),
            TopToBottom => OtherDiagonal.of(grid).rotated(),
        }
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
