//! The five problems. Each folder holds all that knows the rules of one.

mod cctv;
mod chicken;
mod game2048;
mod grids;
mod layout;
mod simplify;
mod steps;
mod stickers;
#[cfg(test)]
mod tests;

use crate::interface::Problem;

pub static PROBLEMS: [Problem; 5] =
    [game2048::EASY, cctv::PROBLEM, stickers::PROBLEM, chicken::PROBLEM, game2048::HARD];
