//! Why a program fails, and the smallest case that shows it.

pub mod budget;
pub mod clues;
pub mod probe;
pub mod shrinker;
