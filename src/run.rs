//! What every `main` does: read, solve, print, exit. To print as you go, do without it:
//!
//! ```no_run
//! use gridsim::input::{Input, InputError};
//!
//! fn main() -> Result<(), InputError> {
//!     let mut input = Input::new(std::io::stdin());
//!     println!("{}", input.value::<i64>("A")? + input.value::<i64>("B")?);
//!     Ok(())
//! }
//! ```

use super::input::{Input, Parsed};
use super::{pasted::check_whole, pasted::is_gap, source::add};
use std::io::{self, ErrorKind, Write};
use std::{env, ffi::OsStr, fmt::Display, fs::File, process::ExitCode};

const USAGE: &str = "Takes [FILE], or standard input without one, and prints the answer.";

/// Prints what `solve` returns for the file named on the command line, or for standard input.
/// The status is 1 for bad input, and 2 for a wrong call.
///
/// `solve` may leave input unread, as when it returns early. A debug build then gives one warning,
/// as that often shows a misread. An optimised build, such as BOJ's, says nothing of it.
///
/// To print several lines, return them as one `String`, as from `lines.join("\n")`.
pub fn answer<T: Display>(solve: impl FnOnce(&mut Input) -> Parsed<T>) -> ExitCode {
    respond(|file| parse_file(file, solve, false))
}

/// As [`answer`], for a solution that reads its input and solves it in two functions. It is for
/// one pasted case: `parse` must read all of it, as in [`read`].
pub fn run<T, A: Display>(parse: fn(&mut Input) -> Parsed<T>, solve: fn(&T) -> A) -> ExitCode {
    respond(|file| read(file, parse).map(|case| solve(&case)))
}

fn respond<T: Display>(solve: impl FnOnce(Option<&OsStr>) -> Result<T, String>) -> ExitCode {
    let mut words = env::args_os().skip(1);
    let file = words.next();
    let name = file.as_deref().unwrap_or_default().to_string_lossy();
    let outcome = if name == "--help" || name == "-h" {
        print(&format!("{USAGE}\n"))
    } else if words.next().is_some() || name.starts_with('-') && name != "-" {
        report("error", &format!("unexpected argument. {USAGE}"));
        return ExitCode::from(2);
    } else {
        solve(file.as_deref()).and_then(|answer| print(&format!("{answer}\n")))
    };
    let Err(message) = outcome else { return ExitCode::SUCCESS };
    report("error", &message);
    ExitCode::FAILURE
}

/// Parses a file, or standard input for `None` and `-`. It warns on standard error of a title
/// above the data, and of text below it that has already arrived.
///
/// # Errors
/// If the file cannot be read, or `parse` fails, or the input starts with a count of test cases.
/// Also if two or more numbers are left over on lines with nothing else, as a size was too small.
pub fn read<T>(
    file: Option<&OsStr>,
    parse: impl FnOnce(&mut Input) -> Parsed<T>,
) -> Result<T, String> {
    parse_file(file, parse, true)
}

fn parse_file<T>(
    file: Option<&OsStr>,
    parse: impl FnOnce(&mut Input) -> Parsed<T>,
    must_read_all: bool,
) -> Result<T, String> {
    let open = |name| File::open(name).map_err(|error| format!("cannot read {name:?}: {error}"));
    let input = &mut match file.filter(|&name| name != "-") {
        Some(name) => Input::new(open(name)?),
        None => Input::new(io::stdin()),
    };
    let parsed = parse(input);
    // A last line with no line end has arrived too.
    add(&mut input.text, input.source.buffer());
    let warn = |at: usize, what: &str| match input.pass(at, is_gap) {
        end if end == input.text.len() => {}
        start => report("warning", &input.error_at(start, what.into()).to_string()),
    };
    if input.start > 0 {
        warn(0, "ignored text above the data");
    }
    let checked = if must_read_all { check_whole(input, parsed) } else { parsed };
    let value = checked.map_err(|error| error.to_string())?;
    if must_read_all || cfg!(debug_assertions) {
        warn(input.cursor, "ignored input that was left unread");
    }
    Ok(value)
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
