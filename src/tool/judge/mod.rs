//! The offline judge, in one pass: build the program, find a case that it fails, look for the
//! reason, shrink the case, and report.

mod build;
mod cases;
mod diagnose;
mod outcome;
mod report;
mod run;
#[cfg(test)]
mod tests;

pub use build::{entry::Entry, languages::LANGUAGES};
pub use cases::suite::{Answers, Suite};

use crate::failure::Failure;
use crate::files::is_same;
use crate::output::Output;
use crate::paths::has_ending;
use crate::terminal::Progress;
use build::entry::Submission;
use gridsim::run::print;
use outcome::{Exam, Verdict};
use std::time::Duration;

pub fn judge(
    entry: &Entry,
    suite: &Suite,
    time_limit: Option<Duration>,
    save_to: Option<&Output>,
) -> Result<(), Failure> {
    let exam = Exam { suite, time_limit, shows_input: matches!(entry, Entry::One(_)) };
    match entry {
        Entry::One(submission) => judge_one(exam, submission, save_to),
        Entry::Several(batch) => report::table::judge_all(exam, batch),
    }
}

fn judge_one(exam: Exam, submission: &Submission, save_to: Option<&Output>) -> Result<(), Failure> {
    let outcome = exam.outcome(submission, &Progress::default())?;
    let failing_input = match &outcome.verdict {
        Verdict::Rejected(rejection) => Some(&rejection.trial.test.input),
        _ => None,
    };
    // The input is saved before the report is printed, and printed after it.
    let mut saving: Option<String> = None;
    let mut saved: Result<(), String> = Ok(());
    if let (Some(output @ Output::File(file)), Some(input)) = (save_to, failing_input) {
        if exam.suite.files().any(|own| is_same(&own, file)) {
            saving = Some(format!("left {file:?} as it is, since it is one of the cases"));
        } else {
            saved = output.write(input);
            let has_answer = has_ending(file, "in") && file.with_extension("out").exists();
            let stale = if has_answer { ", but its .out still holds the old answer" } else { "" };
            saving = saved.is_ok().then(|| format!("saved the input as {file:?}{stale}"));
        }
    }
    print(&report::text::text(&outcome, exam.suite, saving)?)?;
    if let (Some(Output::Screen), Some(input)) = (save_to, failing_input) {
        print(input)?;
    }
    saved?;
    matches!(outcome.verdict, Verdict::Accepted).then_some(()).ok_or(Failure::Rejected)
}
