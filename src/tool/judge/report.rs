//! The verdict in words, with all that is needed to find the fault.

use super::program::MAX_OUTPUT_BYTES;
use super::trial::{Failed, Fault};
use super::{Options, Verdict};
use crate::picture::{counted, Picture};
use crate::problem::Problem;
use crate::terminal::escaped;

/// An input of more numbers gets no picture.
const MOST_NUMBERS_DRAWN: usize = 120;
const MOST_LINES_ECHOED: usize = 12;
const MOST_CHARACTERS_A_LINE: usize = 200;

impl Verdict {
    pub fn failing_input(&self) -> Option<String> {
        match self {
            Verdict::Accepted { .. } => None,
            Verdict::Rejected { failed, .. } => Some(failed.case.to_string()),
        }
    }

    pub fn report(&self, problem: &Problem, options: &Options) -> Result<String, String> {
        let mut page = Picture::for_stdout();
        match self {
            Verdict::Accepted { stored, slowest } => {
                let (generated, limit) = (options.cases, problem.time_limit.as_secs());
                let (total, seconds) = (counted(stored + generated, "case"), slowest.as_secs_f64());
                page.line(&format!("accepted: {total} ({stored} stored, {generated} generated)"));
                page.line(&format!("slowest: {seconds:.3} s; the statement allows {limit} s"));
                if *slowest > problem.time_limit {
                    page.line("warning: the slowest case is over the statement's time limit");
                }
            }
            Verdict::Rejected { origin, shrunk, failed } => {
                page.line(&headline(failed.fault, options));
                page.line(&format!("found by: {origin}"));
                page.line(if *shrunk { "\ninput (shrunk):" } else { "\ninput:" });
                evidence(failed, &mut page)?;
            }
        }
        Ok(page.text)
    }
}

fn headline(fault: Fault, options: &Options) -> String {
    match fault {
        Fault::WrongAnswer => "wrong answer".to_string(),
        Fault::RuntimeError(status) => format!("runtime error ({status})"),
        Fault::TimeLimit => format!("time limit (over {} s)", options.time_limit.as_secs_f64()),
        Fault::TooMuchOutput => format!("too much output (over {} MiB)", MAX_OUTPUT_BYTES >> 20),
    }
}

fn evidence(failed: &Failed, page: &mut Picture) -> Result<(), String> {
    page.line(&failed.case.to_string());
    page.line(&format!("\nexpected: {}", failed.expected));
    let stdout = String::from_utf8_lossy(&failed.run.stdout);
    let lines: Vec<&str> = stdout.trim_end().lines().take(MOST_LINES_ECHOED + 1).collect();
    match lines[..] {
        [] => page.line("actual:   (no output)"),
        [only] => page.line(&format!("actual:   {}", echo(only))),
        _ => {
            page.line("actual:");
            for (nth, line) in lines.iter().enumerate() {
                page.line(&format!(
                    "  {}",
                    echo(if nth < MOST_LINES_ECHOED { line } else { "..." })
                ));
            }
        }
    }
    let stderr = String::from_utf8_lossy(&failed.run.stderr_tail);
    let lines: Vec<&str> = stderr.trim_end().lines().collect();
    if !lines.is_empty() {
        page.line("\nthe end of standard error:");
        for line in &lines[lines.len().saturating_sub(MOST_LINES_ECHOED)..] {
            page.line(&format!("  {}", echo(line)));
        }
    }
    if failed.case.numbers() <= MOST_NUMBERS_DRAWN {
        page.line("\nwhy:");
        failed.case.explain(page)?;
    }
    Ok(())
}

/// A long line keeps its beginning and its end.
fn echo(line: &str) -> String {
    let characters: Vec<char> = line.chars().collect();
    if characters.len() <= MOST_CHARACTERS_A_LINE {
        return escaped(line);
    }
    let half = MOST_CHARACTERS_A_LINE / 2;
    let (head, tail) = (&characters[..half], &characters[characters.len() - half..]);
    escaped(&format!("{} ... {}", String::from_iter(head), String::from_iter(tail)))
}
