//! The words for what has gone wrong with a helper.

use super::stops::MOST_MEBIBYTES;
use crate::judge::excerpt::{compiler_excerpt, indented, stderr_excerpt, text_excerpt};
use crate::judge::messages::contains;
use crate::judge::process::{Ending, Run, DEFAULT_STOP, MOST_MEGABYTES};
use crate::judge::submission::compile::Refusal;
use crate::judge::submission::program::Program;
use crate::system;

/// Python and Java say this when a thread crashes, and then end with status 0.
const THREAD_CRASH: &str = "Exception in thread";

pub fn does_not_build(title: &str, Refusal { messages, renaming, notes }: &Refusal) -> String {
    let title = format!("{title} does not build:");
    let mut lines = vec![indented(&title, &compiler_excerpt(messages, renaming))];
    lines.extend(notes.iter().map(|note| format!("note: {note}")));
    lines.join("\n")
}

/// `None` for a run that ended well.
pub fn bad_ending(run: &Run) -> Option<String> {
    Some(match run.ending {
        Ending::Exited(status) if !status.success() => {
            format!("crashed ({})", system::describe(status))
        }
        Ending::Exited(_) if contains(&run.stderr, THREAD_CRASH) => "crashed in a thread".into(),
        Ending::Exited(_) => return None,
        Ending::TimedOut => format!("had to be stopped after {} s", DEFAULT_STOP.as_secs()),
        Ending::OutOfMemory => format!("had to be stopped at {MOST_MEGABYTES} MB"),
        Ending::Flooded => format!("printed more than the limit of {MOST_MEBIBYTES} MiB"),
    })
}

pub fn with_evidence(finding: String, program: &Program, run: &Run, input: &str) -> String {
    let input = text_excerpt(input);
    let stderr = stderr_excerpt(&run.stderr, &program.renaming());
    let mut parts = vec![finding];
    for (title, lines) in [("input:", input), ("standard error:", stderr)] {
        parts.extend((!lines.is_empty()).then(|| indented(title, &lines)));
    }
    let notes = program.source.iter().filter_map(|source| source.file_left_behind(&run.stderr));
    parts.extend(notes.map(|note| format!("note: {note}")));
    parts.join("\n")
}
