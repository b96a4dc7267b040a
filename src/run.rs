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
use super::pasted::left_over_remark;
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::{env, fs::File, path::Path, process::ExitCode};

const USAGE: &str = "Takes [FILE], or standard input without one, and prints the answer.";
const COUNT_HINT: &str = "the first number looks like a count of test cases: remove it";

/// Prints what `solve` returns for the file named on the command line, or for standard input.
/// The status is 1 for bad input, and 2 for a wrong call.
///
/// `solve` may leave input unread, as when it returns early. A debug build then gives one warning,
/// as that often shows a misread. An optimised build, such as BOJ's, says nothing of it.
///
/// To print several lines, return them as one `String`, as from `lines.join("\n")`.
pub fn answer<T: Display>(solve: impl FnOnce(&mut Input) -> Result<T, InputError>) -> ExitCode {
    respond(|file| {
        let mut input = open(file)?;
        let answer = solve(&mut input).map_err(|error| with_title(&input, error.to_string()))?;
        let unread = || left_over_remark(&input.words, "the solution left input unread");
        warn(&input, cfg!(debug_assertions).then(unread).flatten());
        Ok(answer)
    })
}

/// As [`answer`], for a solution that reads its input and solves it in two functions. It is for
/// one pasted case: `parse` must read all of it, as in [`read`].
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
    let parsed = parse(&mut input);
    let Input { words, pasted } = &input;
    let case = parsed.and_then(|case| pasted.check_left_over(words).map(|()| case));
    let case = case.map_err(|error| match pasted.starts_with_count(words) {
        true => with_title(&input, format!("{error}; {COUNT_HINT}")),
        false => with_title(&input, error.to_string()),
    })?;
    warn(&input, left_over_remark(words, "ignored data after the last number"));
    Ok(case)
}

/// One warning names both what is left over and a title that was passed over.
fn warn(input: &Input, left_over: Option<String>) {
    let warning = left_over.map(|remark| with_title(input, remark));
    if let Some(warning) = warning.or_else(|| input.pasted.title_remark(&input.words)) {
        report("warning", &warning);
    }
}

/// A title that was passed over may have been data, and so the cause of what `message` says.
fn with_title(input: &Input, message: String) -> String {
    match input.pasted.title_remark(&input.words) {
        Some(title) => format!("{message}; {title}"),
        None => message,
    }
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
