//! What a simulation problem needs before its own rules: [`input`], a [`grid`] and [`direction`]s.
//! [`run`] turns a function that uses them into a whole program.
//!
//! This solution prints how many open cells touch the marble, or -1 if there is no marble.
//!
//! ```
//! use gridsim::input::{Input, InputError};
//! use gridsim::{grid::Grid, run::answer};
//! use std::process::ExitCode;
//!
//! fn solve(input: &mut Input) -> Result<i32, InputError> {
//!     let (height, width) = (input.value("N")?, input.value("M")?);
//!     let board = Grid::read_chars(input, height, width)?;
//!     let Some(marble) = board.position(|cell| cell == 'R') else { return Ok(-1) };
//!     Ok(board.neighbours(marble).filter(|&point| board[point] == '.').count() as i32)
//! }
//!
//! # mod program { use super::*;
//! fn main() -> ExitCode {
//!     answer(solve)
//! }
//! # }
//! # fn main() { assert_eq!(solve(&mut Input::new(&b"2 3\n.R#\n...\n"[..])).unwrap(), 2) }
//! ```
#![forbid(unsafe_code)]

pub mod direction;
mod encoding;
pub mod grid;
pub mod input;
mod pasted;
pub mod run;
mod text;
mod wording;
mod words;
