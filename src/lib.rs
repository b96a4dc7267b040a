//! What a simulation problem needs before its own rules: [`input`], a [`grid`] and [`direction`]s.
//! [`run`] turns a function that uses them into a whole program.
//!
//! This solution prints in how many directions the marble can move, or -1 if there is no marble.
//!
//! ```no_run
//! use gridsim::{direction::Direction, grid::Grid, run::answer};
//!
//! fn main() -> std::process::ExitCode {
//!     answer(|input| {
//!         let (height, width): (usize, usize) = (input.value("N")?, input.value("M")?);
//!         let board = Grid::read_chars(input, height, width)?;
//!         let Some(marble) = board.position(|cell| cell == 'R') else { return Ok(-1) };
//!         let beside = Direction::ALL.iter().filter_map(|way| way.step(marble, &board));
//!         Ok(beside.filter(|&point| board[point] == '.').count() as i32)
//!     })
//! }
//! ```
#![forbid(unsafe_code)]

pub mod direction;
pub mod grid;
pub mod input;
pub mod run;
