//! An outcome in words. Nothing here decides or runs anything.

pub mod excerpt;
pub mod mismatch;
pub mod table;
pub mod text;
