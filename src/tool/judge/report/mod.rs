//! An outcome in words. Its verdict, its clue and its notes are settled before it gets here.

pub mod excerpt;
pub mod mismatch;
pub mod table;
pub mod text;
