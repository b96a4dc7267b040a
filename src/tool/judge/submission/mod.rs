//! From what is handed in to a program that is ready to run.

pub mod compile;
pub mod entry;
mod kept;
pub mod languages;
pub mod program;
