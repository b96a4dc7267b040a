//! The tests that are slow, or need more than Rust. `src/tool/DESIGN.md` says what they need.

#![forbid(unsafe_code)]

#[path = "../common/mod.rs"]
mod common;

mod against;
mod budgets;
mod bundle;
mod checker;
mod checkout;
mod clues;
mod comparing;
mod crashes;
mod edits;
mod generators;
mod harness;
mod legal;
mod load;
#[cfg(unix)]
mod machines;
mod mistakes;
mod paths;
mod plain;
mod processes;
mod reader;
mod running;
mod sources;
mod timing;

use common::{bad_inputs, copies, desk, docs, echo, forms, obedient, support};
