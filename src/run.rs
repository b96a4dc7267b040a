//! What every `main` does: read, solve, print, exit.

use super::input::{Checked, Input};
use std::ffi::{OsStr, OsString};
use std::io::{self, ErrorKind, Write};
use std::{env, fs::File, path::Path, process::ExitCode};

const USAGE: &str = "Takes [FILE], or standard input without one, and prints the answer.";

/// Answers the input named on the command line. The status is 1 for bad input, 2 for a wrong call.
pub fn run<T>(parse: fn(&mut Input) -> Checked<T>, solve: fn(&T) -> u32) -> ExitCode {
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
    let Err(message) = outcome else { return ExitCode::SUCCESS };
    report("error", &message);
    ExitCode::FAILURE
}

/// Parses a file, or standard input for `None` and `-`, and warns of text around the data.
pub fn read<T>(
    file: Option<&OsStr>,
    parse: impl FnOnce(&mut Input) -> Checked<T>,
) -> Result<T, String> {
    let mut input = match file.filter(|&name| name != "-").map(Path::new) {
        None => Input::new(io::stdin()),
        Some(path) if path.is_dir() => return Err(format!("cannot read {path:?}: it is a folder")),
        Some(path) => {
            Input::new(File::open(path).map_err(|error| format!("cannot read {path:?}: {error}"))?)
        }
    };
    let case = parse(&mut input).map_err(|error| input.remarks(Some(error)))?;
    let warning = input.remarks(None);
    if !warning.is_empty() {
        report("warning", &warning);
    }
    Ok(case)
}

/// Writes to standard output. A closed pipe, as after `| head`, is no error.
pub fn print(text: &str) -> Result<(), String> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        other => other.map_err(|error| format!("cannot write the output: {error}")),
    }
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn report(level: &str, message: &str) {
    let _ = writeln!(io::stderr(), "{level}: {message}");
}
