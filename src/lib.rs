//! What the solutions share: checked input, a grid, the directions and the body of `main`.
//! `gridsim bundle` folds each module onto one line, so no line here ends in a comment and no
//! string wraps. For edition 2015, modules reach each other and `std` only through `use` lines.
#![forbid(unsafe_code)]

pub mod direction;
pub mod grid;
pub mod input;
pub mod run;
mod text;
