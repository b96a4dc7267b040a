//! The binaries and the command, run as a user runs them.

mod bundle;
mod cases;
mod commands;
mod generators;
mod legal;
mod mistakes;
mod pictures;
mod reader;
mod running;
mod support;
