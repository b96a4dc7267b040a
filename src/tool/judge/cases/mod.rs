//! What a program is judged on.

mod stored;
pub mod suite;
pub mod test;
