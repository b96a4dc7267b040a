//! An outcome in words. Its verdict, its clue and its notes are settled before it gets here.

pub mod footer;
mod output;
pub mod table;
pub mod text;
