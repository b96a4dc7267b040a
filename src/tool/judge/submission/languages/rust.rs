//! Rust. A source that uses the library is bundled first, and any other is built as it stands.

use super::language::{Allowance, Build, Draft, Hints, Language, Role, Tool, Trace};
use crate::bundle::{needs_library, Bundle, LIBRARY_OPENING};
use crate::terminal::columns;
use crate::tokens::is_in_name;

/// What `main` prints when `?` has handed it an error of `std`. It then ends as a rejection does.
const PASSED_UP: [&str; 3] = ["Error: ParseIntError", "Error: ParseFloatError", "Error: Os {"];

pub static RUST: Language = Language {
    key: "rust",
    name: "Rust",
    endings: &["rs"],
    tool: Tool { names: &["rustc"], check: &["--version"], runtime: |_| None, install: "Rust" },
    prepare,
    build: Build::Rustc,
    run: &["PROGRAM"],
    unset: &[],
    allowance: Allowance::AS_STATED,
    trace,
    hints: Hints { missing: &["couldn't read", "file not found for module"], ..Hints::NONE },
};

/// `assert!` with a message prints just what `panic!` does, so only the source tells them apart.
fn trace(printed: &str, draft: &Draft) -> Option<Trace> {
    let panic = printed.split_once("thread '").and_then(|(_, it)| it.split_once(" panicked at "));
    let name = panic.and_then(|(_, rest)| macro_at_the_place_of(rest, draft));
    let is_crash = panic.is_some() || PASSED_UP.iter().any(|words| printed.contains(words));
    Trace::of(name.is_some_and(|name| name.contains("assert")), is_crash)
}

/// The first place that a panic names is such as `Main.rs:3:5`.
fn macro_at_the_place_of<'a>(panic: &str, draft: &'a Draft) -> Option<&'a str> {
    let (_, place) = panic.split_once(&format!("{}:", draft.copy))?;
    let mut numbers = place.split(|next: char| !next.is_ascii_digit()).map(str::parse::<usize>);
    let (row, column) = (numbers.next()?.ok()?, numbers.next()?.ok()?);
    let mut own_lines = draft.text.lines().take_while(|line| *line != LIBRARY_OPENING);
    let line = own_lines.nth(row.checked_sub(1)?)?;
    // rustc counts columns as a terminal shows them, with four for a tab.
    let is_at_column = |&at: &usize| columns(&line[..at].replace('\t', "    ")) + 1 == column;
    let start = line.char_indices().map(|(at, _)| at).find(is_at_column)?;
    let (name, _) = line[start..].split_once('!')?;
    name.chars().all(|next| next == ':' || is_in_name(next)).then_some(name)
}

fn prepare(draft: &mut Draft) -> Result<(), String> {
    // A contest template takes `cfg(debug_assertions)` for "at home", so no reference may get it.
    if draft.role == Role::Checker {
        // This is for `debug_assert!`. Alone, it would also stop a number from wrapping round.
        draft.options.extend(["-Cdebug-assertions=on", "-Coverflow-checks=off"].map(Into::into));
    }
    if draft.role != Role::Solution {
        // A checker may panic on each input, and a backtrace is slow to make.
        draft.variables.insert("RUST_BACKTRACE", "0");
    }
    if needs_library(&draft.text) {
        draft.text = Bundle::new(&draft.file, draft.text.clone()).single_file()?;
    }
    Ok(())
}
