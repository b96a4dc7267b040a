//! The `gridsim` command: arguments to one call.

#![deny(unsafe_code)]

mod arguments;
mod bundle;
mod case_files;
mod checkout;
mod commands;
#[path = "../input/encoding.rs"]
mod encoding;
mod failure;
mod files;
mod folder;
mod hash;
mod interface;
mod judge;
mod judge_command;
mod output;
mod paths;
mod picture;
mod problems;
mod random;
mod show;
mod system;
mod terminal;
mod tokens;
mod wording;

// Each is a whole program, whose `main` the command does not call.
#[allow(dead_code)]
#[path = "../plain"]
mod plain {
    pub mod boj12100;
    pub mod boj12100_dfs;
    pub mod boj15683;
    pub mod boj15686;
    pub mod boj18808;
}

use arguments::{problem_list, Arguments};
use commands::COMMANDS;
use failure::Failure;
use gridsim::run::{print, report};
use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

fn main() -> ExitCode {
    let words: Vec<OsString> = env::args_os().skip(1).collect();
    let Err(failure) = call(&words) else { return ExitCode::SUCCESS };
    if let Some(message) = failure.message() {
        let step = failure.step().map_or(String::new(), |step| format!("\nnext: {step}"));
        report("error", &format!("{message}{step}"));
    }
    ExitCode::from(if matches!(failure, Failure::WrongCall(_)) { 2 } else { 1 })
}

fn call(words: &[OsString]) -> Result<(), Failure> {
    let Some((name, rest)) = words.split_first() else {
        return Err(Failure::WrongCall(format!("expected a command\n\n{}", overview())));
    };
    let is_help = |word: &OsString| word == "--help" || word == "-h";
    if is_help(name) || name == "help" {
        return Ok(print(&format!("{}\n", overview()))?);
    }
    if name == "--version" || name == "-V" {
        return Ok(print(concat!("gridsim ", env!("CARGO_PKG_VERSION"), "\n"))?);
    }
    let Some(command) = COMMANDS.iter().find(|command| name == command.name) else {
        return Err(Failure::WrongCall(format!("unknown command {name:?}\n\n{}", overview())));
    };
    if rest.iter().take_while(|&word| word != "--").any(is_help) {
        return Ok(print(&format!("{}\n{}\n", command.help(), problem_list()))?);
    }
    let arguments = Arguments::parse(rest, command).map_err(|cause| {
        Failure::WrongCall(format!("{cause}\n{}\n{}", command.usage(), problem_list()))
    })?;
    (command.run)(&arguments)
}

fn overview() -> String {
    let mut text = String::from("usage: gridsim COMMAND ID ...\n\n");
    for command in &COMMANDS {
        text += &format!("  {:9}{}\n", command.name, command.summary);
    }
    format!("{text}\n{}\n\n`gridsim COMMAND --help` tells more.", problem_list())
}
