//! What a program is judged on.

pub mod files;
mod stored;
pub mod suite;
pub mod test;
