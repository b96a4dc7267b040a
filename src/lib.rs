//! What the four solutions share: checked input, a grid, the directions and the body of `main`.
//!
//! These modules are pasted into the single file to submit, which must build in every edition.
//! So they import each other with `super::`, and reach `std` only through `use` lines.

pub mod direction;
pub mod grid;
pub mod input;
pub mod run;
mod text;
