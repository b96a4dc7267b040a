//! The binaries and the command, run as a user runs them.

#![forbid(unsafe_code)]

mod against;
mod answering;
mod budgets;
mod bundle;
mod checkout;
mod clues;
mod commands;
mod comparing;
mod copies;
mod desk;
mod edits;
mod generators;
mod harness;
mod legal;
mod library;
mod load;
#[cfg(unix)]
mod machines;
mod mistakes;
mod own_inputs;
mod own_problems;
mod pictures;
mod plain;
mod processes;
mod reader;
mod running;
mod saved_cases;
mod sources;
mod statements;
mod support;
