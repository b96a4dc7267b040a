//! The offline judge, in one pass: build the program, find a case that it fails, look for the
//! reason, shrink the case, and report.

mod against;
mod cases;
mod diagnose;
mod exam;
mod messages;
mod notes;
mod outcome;
mod report;
mod run;
mod saving;
mod submission;

pub use against::{Against, Seeds};
pub use cases::files::{inputs_at, Answers};
pub use cases::suite::{no_case, Suite};
pub use saving::Saving;
pub use submission::entry::{Entry, SourceFile, Submission};
pub use submission::languages::LANGUAGES;

use crate::failure::Failure;
use crate::output::Output;
use crate::system;
use crate::terminal::Progress;
use against::Generator;
use exam::Exam;
use gridsim::run::print;
use outcome::{Outcome, Verdict};
use report::table::Table;
use std::path::PathBuf;
use std::time::Duration;
use submission::compile::{build, Built};
use submission::entry::Batch;

/// What a program is to be judged on.
pub enum Cases {
    Ready(Suite),
    Against(Against),
}

impl Cases {
    /// The inputs that the user has given.
    pub fn files(&self) -> Vec<PathBuf> {
        match self {
            Cases::Ready(suite) => suite.files().cloned().collect(),
            Cases::Against(against) => against.saved_inputs.clone(),
        }
    }

    fn into_suite(self) -> Result<(Suite, Option<Generator>), Failure> {
        match self {
            Cases::Ready(suite) => Ok((suite, None)),
            Cases::Against(against) => against.suite(&Progress::default()),
        }
    }
}

pub fn judge(
    entry: &Entry,
    cases: Cases,
    time_limit: Option<Duration>,
    saving: Option<&Saving>,
) -> Result<(), Failure> {
    match entry {
        Entry::One(submission) => judge_one(submission, cases, time_limit, saving),
        Entry::Several(batch) => {
            let (suite, _) = cases.into_suite()?;
            judge_all(Exam { suite: &suite, time_limit, shows_input: false }, batch)
        }
    }
}

fn judge_one(
    submission: &Submission,
    cases: Cases,
    time_limit: Option<Duration>,
    saving: Option<&Saving>,
) -> Result<(), Failure> {
    let built = build(submission, &Progress::default())?;
    let (suite, generator) = match built {
        Built::Program(_) => cases.into_suite()?,
        // Nobody should wait for a generator, only to hear of a compile error.
        Built::Refused(_) => (Suite::default(), None),
    };
    let exam = Exam { suite: &suite, time_limit, shows_input: true };
    let mut outcome = exam.outcome(submission, built, &Progress::default())?;
    if let (Some(generator), Some(test)) = (generator, outcome.verdict.failing_test()) {
        outcome.notes.extend(generator.note_on_seed(test));
    }
    print_and_save(&outcome, &suite, saving)?;
    matches!(outcome.verdict, Verdict::Accepted).then_some(()).ok_or(Failure::Rejected)
}

/// A file is saved first, so that the report can say so. With `-o -`, the input follows it.
fn print_and_save(outcome: &Outcome, suite: &Suite, saving: Option<&Saving>) -> Result<(), String> {
    let Some((saving, test)) = saving.zip(outcome.verdict.failing_test()) else {
        return print(&report::text::text(outcome, suite, None));
    };
    let saved = saving.save(test);
    print(&report::text::text(outcome, suite, saved.clone().unwrap_or_default()))?;
    if matches!(saving.output, Output::Screen) {
        print(&test.input)?;
    }
    saved.map(drop)
}

fn judge_all(exam: Exam, batch: &Batch) -> Result<(), Failure> {
    let files = &batch.files;
    let table = Table::of(files.iter().map(|file| file.path.as_path()));
    print(&table.heading())?;
    let mut accepted = 0;
    for (nth, file) in files.iter().enumerate().take_while(|_| !system::was_interrupted()) {
        let progress = Progress { prefix: format!("file {} of {}: ", nth + 1, files.len()) };
        let submission = Submission::Source(file.clone());
        let built = build(&submission, &progress);
        let outcome = built.and_then(|built| exam.outcome(&submission, built, &progress));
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
