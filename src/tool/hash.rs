//! A number that stands for a text. The harness of `cargo test` shares this file.

use std::collections::hash_map::DefaultHasher;
use std::hash::{Hash, Hasher};

/// It may differ between versions of Rust, so nothing that a user keeps may hold it.
pub fn hash(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    hasher.finish()
}
