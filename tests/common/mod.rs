//! What the quick tests and the long ones share.

// Each of the two targets uses only a part of it.
#![allow(dead_code)]

pub mod bad_inputs;
mod building;
pub mod copies;
pub mod desk;
pub mod docs;
pub mod echo;
pub mod forms;
#[path = "../../src/tool/hash.rs"]
mod hash;
pub mod obedient;
pub mod support;
