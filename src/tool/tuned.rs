//! The solutions of `src/bin`. Their owner edits them, so the judge never asks them for an answer.
//!
//! Each shows only its `pub` items. To a problem's import, an item that has become private then
//! looks like one that is gone, and rustc names all that it lacks in one error.

#[path = "../bin"]
pub mod files {
    pub mod boj12100;
    pub mod boj15683;
    pub mod boj15686;
    pub mod boj18808;
}

pub mod boj12100 {
    pub use super::files::boj12100::*;
}

pub mod boj15683 {
    pub use super::files::boj15683::*;
}

pub mod boj15686 {
    pub use super::files::boj15686::*;
}

pub mod boj18808 {
    pub use super::files::boj18808::*;
}
