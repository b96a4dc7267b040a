//! The library and the command, run as a user runs them. Each test is quick, and needs only Rust.

#![forbid(unsafe_code)]

#[path = "../common/mod.rs"]
mod common;

mod against;
mod answering;
mod bundle;
mod commands;
mod comparing;
mod library;
mod own_inputs;
mod own_problems;
mod pictures;
mod reader;
mod running;
mod saved_cases;
mod statements;

use common::{bad_inputs, copies, echo, forms, obedient, support};
