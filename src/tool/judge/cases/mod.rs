//! What a program is judged on.

pub mod files;
mod once;
pub mod places;
mod stored;
pub mod suite;
pub mod test;
