//! What a program is judged on.

pub mod suite;
pub mod test;
