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
mod submission;

pub use cases::suite::Suite;
pub use submission::entry::{Entry, Submission};
pub use submission::languages::LANGUAGES;

use crate::case_files::answer_to;
use crate::failure::Failure;
use crate::files::is_same;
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
    let failing_input = match &outcome.verdict {
        Verdict::Rejected(rejection) => Some(&rejection.diagnosis.trial.test.input),
        _ => None,
    };
    // A file is saved first, so that the report can say so. With `-o -`, the input follows it.
    let mut saving: Option<String> = None;
    let mut saved: Result<(), String> = Ok(());
    if let (Some(output @ Output::File(file)), Some(input)) = (save_to, failing_input) {
        if exam.suite.files().any(|own| is_same(own, file)) {
            saving = Some(format!("left {file:?} as it is, since it is one of the cases"));
        } else {
            saved = output.write(input);
            let has_answer = answer_to(file).is_some();
            let stale = if has_answer { ", but the answer beside it is the old one" } else { "" };
            saving = saved.is_ok().then(|| format!("saved the input as {file:?}{stale}"));
        }
    }
    print(&report::text::text(&outcome, exam.suite, saving))?;
    if let (Some(Output::Screen), Some(input)) = (save_to, failing_input) {
        print(input)?;
    }
    saved?;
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
