//! What every `main` does: read, solve, print, exit.
//!
//! ```
//! use gridsim::input::{Input, InputError};
//! use gridsim::run::answer;
//! use std::process::ExitCode;
//!
//! fn sum(input: &mut Input) -> Result<i64, InputError> {
//!     Ok(input.value::<i64>("A")? + input.value::<i64>("B")?)
//! }
//!
//! # mod program { use super::*;
//! fn main() -> ExitCode {
//!     answer(sum)
//! }
//! # }
//! # fn main() { assert_eq!(sum(&mut Input::new(&b"1 -3"[..])).unwrap(), -2) }
//! ```

use super::input::{Input, InputError};
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::{env, fs::File, path::Path, process::ExitCode};

const USAGE: &str = "Takes [FILE], or standard input without one, and prints the answer.";

/// Prints what `solve` returns for the file named on the command line, or for standard input.
/// The status is 1 for bad input, and 2 for a wrong call.
///
/// Let `solve` read all of its input before it returns. What it leaves gets a warning or an
/// error, as in [`read`], and BOJ counts either as a runtime error.
pub fn answer<T: Display>(solve: impl FnOnce(&mut Input) -> Result<T, InputError>) -> ExitCode {
    respond(|file| read(file, solve))
}

/// As [`answer`], for a solution that reads its input and solves it in two functions.
pub fn run<T>(parse: fn(&mut Input) -> Result<T, InputError>, solve: fn(&T) -> u32) -> ExitCode {
    respond(|file| read(file, parse).map(|case| solve(&case)))
}

fn respond<T: Display>(solve: impl FnOnce(Option<&OsStr>) -> Result<T, String>) -> ExitCode {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    let is_flag = |word: &&OsString| *word != "-" && word.to_string_lossy().starts_with('-');
    let outcome = if arguments.iter().any(|word| word == "--help" || word == "-h") {
        print(&format!("{USAGE}\n"))
    } else if let Some(extra) = arguments.iter().find(is_flag).or(arguments.get(1)) {
        report("error", &format!("unexpected argument {extra:?}. {USAGE}"));
        return ExitCode::from(2);
    } else {
        let file = arguments.first().map(OsString::as_os_str);
        solve(file).and_then(|answer| print(&format!("{answer}\n")))
    };
    let Err(message) = outcome else { return ExitCode::SUCCESS };
    report("error", &message);
    ExitCode::FAILURE
}

/// Parses a file, or standard input for `None` and `-`. It warns on standard error of a title
/// above the data, and of text below it that has already arrived.
///
/// # Errors
/// If the file cannot be read, or `parse` fails, or what is left over shows that the input was
/// misread: it starts with a count of test cases, or the last line read has two more numbers.
pub fn read<T>(
    file: Option<&OsStr>,
    parse: impl FnOnce(&mut Input) -> Result<T, InputError>,
) -> Result<T, String> {
    let mut input = open(file)?;
    let case = parse(&mut input).map_err(|error| input.explain(error))?;
    input.check_left_over().map_err(|error| input.explain(error))?;
    if let Some(warning) = input.warning() {
        report("warning", &warning);
    }
    Ok(case)
}

fn open(file: Option<&OsStr>) -> Result<Input<'static>, String> {
    let Some(path) = file.filter(|&name| name != "-").map(Path::new) else {
        return Ok(Input::new(io::stdin()));
    };
    if path.is_dir() {
        return Err(format!("cannot read {path:?}: it is a folder"));
    }
    File::open(path).map(Input::new).map_err(|error| format!("cannot read {path:?}: {error}"))
}

/// Writes to standard output.
///
/// # Errors
/// If the text cannot be written. A closed pipe, as after `| head`, is no error.
pub fn print(text: &str) -> Result<(), String> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        other => other.map_err(|error| format!("cannot write the output: {error}")),
    }
}

/// Writes `level: message` to standard error. Unlike `eprintln!`, it never panics.
pub fn report(level: &str, message: &str) {
    let _ = writeln!(io::stderr(), "{level}: {message}");
}
