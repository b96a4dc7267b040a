//! The offline judge, in one pass: build the program, find a case that it fails, look for the
//! reason, shrink the case, and report.

mod cases;
mod diagnose;
mod exam;
mod messages;
mod notes;
mod outcome;
mod report;
mod run;
pub mod saving;
mod submission;

pub use cases::suite::Suite;
pub use submission::entry::{Entry, Submission};
pub use submission::languages::LANGUAGES;

use crate::failure::Failure;
use crate::output::Output;
use crate::system;
use crate::terminal::Progress;
use exam::Exam;
use gridsim::run::print;
use outcome::{Outcome, Verdict};
use report::table::Table;
use std::time::Duration;
use submission::entry::Batch;

pub fn judge(
    entry: &Entry,
    suite: &Suite,
    time_limit: Option<Duration>,
    save_to: Option<&Output>,
) -> Result<(), Failure> {
    let exam = Exam { suite, time_limit, shows_input: matches!(entry, Entry::One(_)) };
    match entry {
        Entry::One(submission) => judge_one(exam, submission, save_to),
        Entry::Several(batch) => judge_all(exam, batch),
    }
}

fn judge_one(exam: Exam, submission: &Submission, save_to: Option<&Output>) -> Result<(), Failure> {
    let outcome = exam.outcome(submission, &Progress::default())?;
    let failing = match &outcome.verdict {
        Verdict::Rejected(rejection) => Some(&rejection.diagnosis.trial.test),
        _ => None,
    };
    // A file is saved first, so that the report can say so. With `-o -`, the input follows it.
    let saved = match (save_to, failing) {
        (Some(Output::File(file)), Some(test)) => {
            Some(saving::save_failure(file, test, exam.suite))
        }
        _ => None,
    };
    print(&report::text::text(&outcome, exam.suite, saved.clone().and_then(Result::ok)))?;
    if let (Some(Output::Screen), Some(test)) = (save_to, failing) {
        print(&test.input)?;
    }
    saved.transpose()?;
    matches!(outcome.verdict, Verdict::Accepted).then_some(()).ok_or(Failure::Rejected)
}

fn judge_all(exam: Exam, batch: &Batch) -> Result<(), Failure> {
    let files = &batch.files;
    let table = Table::of(files.iter().map(|file| file.path.as_path()));
    print(&table.heading())?;
    let mut accepted = 0;
    for (nth, file) in files.iter().enumerate().take_while(|_| !system::was_interrupted()) {
        let progress = Progress { prefix: format!("file {} of {}: ", nth + 1, files.len()) };
        let outcome = exam.outcome(&Submission::Source(file.clone()), &progress);
        drop(progress);
        accepted += usize::from(matches!(outcome, Ok(Outcome { verdict: Verdict::Accepted, .. })));
        print(&match outcome {
            Ok(outcome) => table.row(&file.path, &outcome),
            Err(failure) => table.not_judged(&file.path, failure.message().unwrap_or_default()),
        })?;
    }
    batch.passed_over().iter().try_for_each(|line| print(&format!("{line}\n")))?;
    print(&format!("{accepted} of {} accepted\n", files.len()))?;
    (accepted == files.len()).then_some(()).ok_or(Failure::Rejected)
}
