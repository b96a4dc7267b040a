//! Several sources, with one row each.

use super::output::{count_of, UNCHECKED};
use crate::failure::Failure;
use crate::judge::outcome::{Outcome, Verdict, NOT_JUDGED};
use crate::terminal::{columns, escaped, padded};
use std::path::Path;

pub struct Table {
    /// Of the column of names.
    width: usize,
}

impl Table {
    pub fn of<'a>(files: impl Iterator<Item = &'a Path>) -> Table {
        Table { width: files.map(|file| columns(&name(file))).fold("file".len(), usize::max) }
    }

    pub fn heading(&self) -> String {
        self.line("file", ["verdict", "time", "memory", "clue"])
    }

    /// The time and the memory are the most of any case that ran.
    pub fn row(&self, file: &Path, outcome: &Outcome) -> String {
        let mut remarks: Vec<String> = Vec::new();
        match &outcome.verdict {
            Verdict::Accepted => remarks.extend(outcome.allowed.iter().map(count_of)),
            Verdict::CompileError { .. } => {}
            Verdict::Rejected(rejection) => {
                let test = &rejection.diagnosis.trial.test;
                remarks.extend(rejection.diagnosis.clue.iter().map(|clue| clue.kind.into()));
                remarks.extend(test.case.is_none().then(|| format!("fails {}", test.origin)));
            }
            Verdict::Withheld(doubt) => remarks.push(doubt.headline().into()),
            Verdict::OnlyTimed => remarks.push(UNCHECKED.into()),
        }
        remarks.extend(outcome.notes.iter().map(|note| format!("note: {note}")));
        let seconds = outcome.slowest.as_ref().map(|cost| cost.time.as_secs_f64());
        let time = seconds.map_or("-".into(), |seconds| format!("{seconds:.3} s"));
        let memory = outcome.largest.as_ref().map_or("-".into(), |cost| cost.usage.shown_memory());
        self.line(&name(file), [outcome.verdict.words(), &time, &memory, &remarks.join("; ")])
    }

    pub fn not_judged(&self, file: &Path, failure: &Failure) -> String {
        self.line(&name(file), [NOT_JUDGED, "-", "-", failure.headline().unwrap_or_default()])
    }

    fn line(&self, name: &str, [verdict, time, memory, remarks]: [&str; 4]) -> String {
        let name = padded(name, self.width);
        let line = format!("{name}  {verdict:15}  {time:>8}  {memory:>13}  {remarks}");
        format!("{}\n", line.trim_end())
    }
}

fn name(file: &Path) -> String {
    escaped(&file.to_string_lossy())
}
