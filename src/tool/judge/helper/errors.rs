//! The words for what has gone wrong with a helper.

use super::stops::MOST_MEBIBYTES;
use crate::judge::excerpt::{compiler_excerpt, indented, stderr_excerpt, text_excerpt};
use crate::judge::process::{Ending, Run, DEFAULT_STOP, MOST_MEGABYTES};
use crate::judge::submission::compile::Refusal;
use crate::judge::submission::program::Program;
use crate::system;

pub fn does_not_build(title: &str, Refusal { messages, renaming, notes }: &Refusal) -> String {
    let title = format!("{title} does not build:");
    let mut lines = vec![indented(&title, &compiler_excerpt(messages, renaming))];
    lines.extend(notes.iter().map(|note| format!("note: {note}")));
    lines.join("\n")
}

/// `None` for a run that ended well.
pub fn bad_ending(run: &Run, has_trace: bool) -> Option<String> {
    Some(match run.ending {
        Ending::Exited(status) if !status.success() => {
            format!("crashed ({})", system::describe(status))
        }
        Ending::Exited(_) if has_trace => {
            "crashed in a thread, or printed a crash that it caught,".into()
        }
        Ending::Exited(_) => return None,
        Ending::TimedOut => format!("had to be stopped after {} s", DEFAULT_STOP.as_secs()),
        Ending::OutOfMemory => format!("had to be stopped at {MOST_MEGABYTES} MB"),
        Ending::Flooded => format!("printed more than the limit of {MOST_MEBIBYTES} MiB"),
    })
}

pub fn with_evidence(finding: String, program: &Program, run: &Run, input: &str) -> String {
    let input = text_excerpt(input);
    let trace = if program.trace_in(&run.stdout).is_some() { &run.stdout[..] } else { &[] };
    let [stdout, stderr] = [trace, &run.stderr].map(|it| stderr_excerpt(it, &program.renaming()));
    let mut parts = vec![finding];
    for (title, lines) in
        [("input:", input), ("standard output:", stdout), ("standard error:", stderr)]
    {
        parts.extend((!lines.is_empty()).then(|| indented(title, &lines)));
    }
    parts.extend(note_on(run, program));
    parts.join("\n")
}

pub fn note_on(run: &Run, program: &Program) -> Option<String> {
    Some(format!("note: {}", program.source.as_ref()?.file_left_behind(&run.stderr)?))
}
