//! The offline judge, in one pass: build the program, find a case that it fails, look for the
//! reason, shrink the case, and report.

mod against;
mod cargo_test;
mod cases;
mod comparison;
mod diagnose;
mod doubt;
mod exam;
mod excerpt;
mod helper;
mod messages;
mod notes;
mod outcome;
mod parallel;
mod process;
mod report;
mod run;
mod saving;
mod submission;

pub use against::{Against, Seeds};
pub use cases::files::{Answers, FileCase};
pub use cases::places::Places;
pub use cases::suite::{no_case, Suite};
pub use comparison::Comparison;
pub use saving::Saving;
pub use submission::entry::{Entry, SourceFile, Submission};
pub use submission::languages::LANGUAGES;

use crate::failure::Failure;
use crate::output::Output;
use crate::system;
use crate::terminal::Progress;
use exam::Exam;
use gridsim::run::print;
use outcome::{Coverage, Outcome, Verdict};
use report::footer::Footer;
use report::table::Table;
use run::candidate::Candidate;
use std::path::PathBuf;
use std::time::Duration;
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
            Cases::Against(against) => {
                against.saved.iter().filter_map(|case| case.origin.file().cloned()).collect()
            }
        }
    }

    fn suite(&self) -> Option<&Suite> {
        match self {
            Cases::Ready(suite) => Some(suite),
            Cases::Against(_) => None,
        }
    }
}

pub fn judge(
    entry: &Entry,
    cases: &Cases,
    comparison: &Comparison,
    time_limit: Option<Duration>,
    saving: Option<&Saving>,
) -> Result<(), Failure> {
    let shows_input = matches!(entry, Entry::One(_));
    let exam = &Exam { suite: cases.suite(), comparison, time_limit, shows_input };
    match entry {
        Entry::One(submission) => judge_one(exam, submission, cases, saving),
        Entry::Several(batch) => judge_all(exam, batch, cases),
    }
}

fn judge_one(
    exam: &Exam,
    submission: &Submission,
    cases: &Cases,
    saving: Option<&Saving>,
) -> Result<(), Failure> {
    let progress = Progress::default();
    let mut candidate = exam.candidate(submission, &progress)?;
    let coverage = match cases {
        Cases::Ready(suite) => {
            candidate.run(suite, exam.comparison, &progress)?;
            Coverage::of(suite, exam.comparison)
        }
        Cases::Against(against) => against.search(vec![&mut candidate], exam.comparison)?,
    };
    let outcome = exam.outcome(candidate, &coverage.doubts, &progress);
    drop(progress);
    print_and_save(&outcome, &coverage, saving)?;
    matches!(outcome.verdict, Verdict::Accepted).then_some(()).ok_or(Failure::Rejected)
}

/// A file is saved first, so that the report can say so. With `-o -`, the input follows it.
fn print_and_save(
    outcome: &Outcome,
    coverage: &Coverage,
    saving: Option<&Saving>,
) -> Result<(), Failure> {
    let Some((saving, test)) = saving.zip(outcome.verdict.failing_test()) else {
        return Ok(print(&report::text::text(outcome, coverage, None)?)?);
    };
    let saved = saving.save(test, coverage.doubts_reference);
    print(&report::text::text(outcome, coverage, saved.clone().unwrap_or_default())?)?;
    if matches!(saving.output, Output::Screen) {
        print(&test.input)?;
    }
    Ok(saved.map(drop)?)
}

fn judge_all(exam: &Exam, batch: &Batch, cases: &Cases) -> Result<(), Failure> {
    let files = &batch.files;
    let places = || (0..files.len()).take_while(|_| !system::was_interrupted());
    let progress =
        |nth: usize| Progress { prefix: format!("file {} of {}: ", nth + 1, files.len()) };
    let build =
        |nth: usize| exam.candidate(&Submission::Source(files[nth].clone()), &progress(nth));
    match cases {
        // Each row is printed as soon as it is known.
        Cases::Ready(suite) => {
            let outcomes = places().map(|nth| {
                let mut candidate = build(nth)?;
                candidate.run(suite, exam.comparison, &progress(nth))?;
                Ok(exam.outcome(candidate, &[], &progress(nth)))
            });
            print_table(batch, outcomes, &Coverage::of(suite, exam.comparison))
        }
        // All take each round together, so that its inputs and answers are made only once.
        Cases::Against(against) => {
            let mut candidates: Vec<Result<Candidate, Failure>> = places().map(build).collect();
            let coverage =
                against.search(candidates.iter_mut().flatten().collect(), exam.comparison)?;
            let outcomes = candidates
                .into_iter()
                .map(|it| Ok(exam.outcome(it?, &coverage.doubts, &Progress::default())));
            print_table(batch, outcomes, &coverage)
        }
    }
}

fn print_table(
    batch: &Batch,
    outcomes: impl Iterator<Item = Result<Outcome, Failure>>,
    coverage: &Coverage,
) -> Result<(), Failure> {
    let files = &batch.files;
    let table = Table::of(files.iter().map(|file| file.path.as_path()));
    print(&table.heading())?;
    let mut footer = Footer::of(coverage);
    for (file, outcome) in files.iter().zip(outcomes) {
        match outcome {
            Ok(outcome) => {
                print(&table.row(&file.path, &outcome))?;
                footer.add(&file.path, &outcome);
            }
            Err(failure) => {
                print(&table.not_judged(&file.path, &failure))?;
                footer.add_error(&file.path, &failure);
            }
        }
    }
    let lines = [batch.passed_over(), footer.lines(files.len())].concat();
    print(&(lines.join("\n") + "\n"))?;
    (footer.accepted == files.len()).then_some(()).ok_or(Failure::Rejected)
}
