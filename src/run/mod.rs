//! What every `main` does: read, solve, print, exit. To print as you go, do without it, and write
//! through a `BufWriter`, as `println!` is slow for many lines:
//!
//! ```no_run
//! use gridsim::input::Input;
//! use std::error::Error;
//! use std::io::{self, BufWriter, Write};
//!
//! fn main() -> Result<(), Box<dyn Error>> {
//!     let mut input = Input::new(io::stdin());
//!     let mut out = BufWriter::new(io::stdout());
//!     for _ in 0..input.value::<usize>("T")? {
//!         writeln!(out, "{}", input.value::<i64>("A")? + input.value::<i64>("B")?)?;
//!     }
//!     Ok(out.flush()?)
//! }
//! ```

mod file_or_stdin;

use self::file_or_stdin::FileOrStdin;
use super::input::{leftover, Input, InputError};
use std::env;
use std::ffi::OsStr;
use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

const USAGE: &str = "Takes [FILE], or standard input without one, and prints the answer.";

/// Prints what `solve` returns for the file named on the command line, or for standard input.
/// The status is 1 for bad input, and 2 for a wrong call.
///
/// `solve` may leave input unread, as when it returns early. A debug build then gives one warning,
/// as that often shows a misread. An optimised build, such as BOJ's, says nothing of it.
///
/// The input stays in memory, and at most 32 MiB of it are read.
///
/// To print several lines, return them as one `String`, as from `lines.join("\n")`.
pub fn answer<T: Display>(solve: impl FnOnce(&mut Input) -> Result<T, InputError>) -> ExitCode {
    respond(|file| {
        let source = FileOrStdin::open(file)?;
        let mut input = Input::new(source.reader());
        let solved = solve(&mut input);
        warn(leftover::title(&input));
        let answer = solved.map_err(|error| error.to_string())?;
        if cfg!(debug_assertions) {
            // Only what has arrived already is looked at.
            input.close(Vec::new);
            warn(leftover::unread(&input));
        }
        Ok(answer)
    })
}

/// As [`answer`], for a solution that reads its input and solves it in two functions. It is for
/// one pasted case: `parse` must read all of it, as in [`read`].
pub fn run<T, A: Display>(
    parse: fn(&mut Input) -> Result<T, InputError>,
    solve: fn(&T) -> A,
) -> ExitCode {
    respond(|file| read(file, parse).map(|case| solve(&case)))
}

/// Parses a file, or standard input for `None` and `-`. It warns on standard error of a title
/// above the data, and of text below it. From a terminal or a pipe that stays open, it waits a
/// tenth of a second for such text. It looks about 1 MiB past the data.
///
/// # Errors
/// If the file cannot be read, or `parse` fails, or the input starts with a count of test cases.
/// Also if two or more numbers are left over on lines with nothing else, as a size was too small.
pub fn read<T>(
    file: Option<&OsStr>,
    parse: impl FnOnce(&mut Input) -> Result<T, InputError>,
) -> Result<T, String> {
    let source = FileOrStdin::open(file)?;
    let mut input = Input::new(source.reader());
    let parsed = parse(&mut input);
    input.close(|| source.rest());
    warn(leftover::title(&input));
    let checked = parsed.and_then(|case| leftover::check_numbers(&input).map(|()| case));
    let case = checked.map_err(|error| leftover::blame_count(&input, error).to_string())?;
    warn(leftover::unread(&input));
    Ok(case)
}

/// Takes the program's arguments, and turns what `solve` gives into output and a status.
fn respond<T: Display>(solve: impl FnOnce(Option<&OsStr>) -> Result<T, String>) -> ExitCode {
    let mut words = env::args_os().skip(1);
    let file = words.next();
    let name = file.as_deref().unwrap_or_default().to_string_lossy();
    let is_flag = name.starts_with('-') && name != "-";
    let outcome = if name == "--help" || name == "-h" {
        print(&format!("{USAGE}\n"))
    } else if is_flag || words.next().is_some() {
        report("error", &format!("unexpected argument. {USAGE}"));
        return ExitCode::from(2);
    } else {
        solve(file.as_deref()).and_then(|answer| print(&format!("{answer}\n")))
    };
    let Err(message) = outcome else { return ExitCode::SUCCESS };
    report("error", &message);
    ExitCode::FAILURE
}

fn warn(remark: Option<InputError>) {
    if let Some(remark) = remark {
        report("warning", &remark.to_string());
    }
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
