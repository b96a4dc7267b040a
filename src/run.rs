//! What every `main` does: read, solve, print, exit.

use super::input::{Input, InputError};
use std::env;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

const USAGE: &str = "Takes [FILE], or standard input without one, and prints the answer.";

/// Prints the answer to the input named on the command line.
/// The status is 1 for bad input and 2 for a wrong call.
pub fn run<T>(parse: fn(&mut Input) -> Result<T, InputError>, solve: fn(&T) -> u32) -> ExitCode {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    let is_flag = |word: &OsString| word != "-" && word.to_string_lossy().starts_with('-');
    let outcome = if arguments.iter().any(|word| word == "--help" || word == "-h") {
        print(&format!("{USAGE}\n"))
    } else if let Some(extra) = arguments.iter().find(|word| is_flag(word)).or(arguments.get(1)) {
        report("error", &format!("unexpected argument {extra:?}. {USAGE}"));
        return ExitCode::from(2);
    } else {
        let file = arguments.first().map(OsString::as_os_str);
        read(file, parse).and_then(|case| print(&format!("{}\n", solve(&case))))
    };
    if let Err(message) = outcome {
        report("error", &message);
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

/// Parses a file, or standard input for `None` and `-`, and warns of data left over.
pub fn read<T>(
    file: Option<&OsStr>,
    parse: impl FnOnce(&mut Input) -> Result<T, InputError>,
) -> Result<T, String> {
    let mut input = match file.filter(|&name| name != "-").map(Path::new) {
        None => Input::new(io::stdin()),
        Some(path) if path.is_dir() => return Err(format!("cannot read {path:?}: it is a folder")),
        Some(path) => {
            Input::new(File::open(path).map_err(|error| format!("cannot read {path:?}: {error}"))?)
        }
    };
    let case = parse(&mut input).map_err(|error| error.to_string())?;
    if let Some(leftover) = input.leftover() {
        report("warning", &leftover.to_string());
    }
    Ok(case)
}

/// Writes to standard output. A closed pipe, as after `| head`, is no error.
pub fn print(text: &str) -> Result<(), String> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(format!("cannot write the output: {error}"))
        }
        _ => Ok(()),
    }
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn report(level: &str, message: &str) {
    let _ = writeln!(io::stderr(), "{level}: {message}");
}
