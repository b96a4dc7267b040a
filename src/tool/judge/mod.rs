//! The offline judge, in one pass: build the program, find a case that it fails, look for the
//! reason, shrink the case, and report.

mod clues;
mod entry;
mod excerpt;
mod java;
mod language;
mod parallel;
mod program;
mod report;
mod search;
mod shrinker;
mod source;
mod suite;
mod table;
#[cfg(test)]
mod tests;
mod trial;

pub use {entry::Entry, suite::Suite};

use crate::failure::Failure;
use crate::files::is_same;
use crate::folder::Folder;
use crate::interface::AnyCase;
use crate::output::Output;
use crate::terminal::Progress;
use clues::Clue;
use gridsim::run::print;
use program::{Limits, Program};
use report::Rejection;
use search::Search;
use std::time::{Duration, Instant};
use suite::Origin;
use trial::{Fault, Trial};

const SHRINKING_TIME: Duration = Duration::from_secs(10);

pub fn judge(
    entry: &Entry,
    suite: &Suite,
    time_limit: Option<Duration>,
    save_to: Option<&Output>,
) -> Result<(), Failure> {
    let progress = Progress::default();
    let (program, compile_error) = match entry {
        Entry::Sources(files) => return table::judge_all(files, suite, time_limit),
        Entry::Source((file, language)) => {
            progress.show("building");
            source::build(file, language)?
        }
        Entry::Command(words) => {
            (Program { words: words.clone(), folder: Folder::new()?, source: None }, None)
        }
    };
    if let Some(messages) = compile_error {
        progress.show("");
        print(&report::compile_error(&program, &messages))?;
        return Err(Failure::Rejected);
    }
    let mut search = Search::new(suite, &program, &progress, time_limit);
    let Some((origin, found)) = search.first_failure()? else {
        progress.show("");
        return Ok(print(&report::accepted(&search))?);
    };
    let rejection = examine(&search, origin, found);
    progress.show("");
    let input = rejection.trial.case.to_string();
    let (remark, saved) = match save_to {
        Some(Output::File(file)) if suite.files().any(|own| is_same(&own, file)) => {
            (Some(format!("left {file:?} as it is, since it is one of the cases")), Ok(()))
        }
        Some(output @ Output::File(file)) => {
            let saved = output.write(&input);
            (saved.is_ok().then(|| format!("saved the input as {file:?}")), saved)
        }
        _ => (None, Ok(())),
    };
    print(&rejection.text(remark)?)?;
    if let Some(screen @ Output::Screen) = save_to {
        screen.write(&input)?;
    }
    saved?;
    Err(Failure::Rejected)
}

/// Looks for a clue first, so that the case which is shown can be one that fits it.
fn examine<'a>(search: &'a Search, origin: Origin, found: Trial) -> Rejection<'a> {
    let mut diagnosis = clues::diagnose(search, &found);
    let witness = diagnosis.clue.as_mut().and_then(|clue| clue.witness.take());
    if matches!(origin, Origin::File(_)) {
        // The user asked about this very input, so a clue about another is dropped.
        diagnosis.clue = diagnosis.clue.filter(|_| witness.is_none());
        return Rejection {
            search,
            trial: found,
            origin: Some(origin),
            is_shrunk: false,
            diagnosis,
        };
    }
    let (before, origin) = (found.case.to_string(), witness.is_none().then_some(origin));
    let trial = smallest(search, witness.unwrap_or(found), diagnosis.clue.as_ref());
    let is_shrunk = trial.case.to_string() != before;
    // A stored case is named for what it shows, which a shrunk one may no longer show.
    let origin = origin.filter(|origin| !(is_shrunk && matches!(origin, Origin::Stored(_))));
    Rejection { search, trial, origin, is_shrunk, diagnosis }
}

/// The smallest case found that fails the same way, and fits the clue. Slow runs cost too much.
fn smallest(search: &Search, found: Trial, clue: Option<&Clue>) -> Trial {
    if !matches!(found.fault, Some(Fault::WrongAnswer | Fault::RuntimeError(_))) {
        return found;
    }
    let deadline = Instant::now() + SHRINKING_TIME;
    // A step on which the program hangs must not use up the time.
    let time = search.stop().min(Duration::from_secs(1) + 3 * found.run.elapsed);
    // If parallel runs disturb each other, the result will not repeat alone.
    for workers in [search.workers, 1] {
        let failure = |case: &AnyCase, deadline: Option<Instant>| {
            search.progress.show(&format!("shrinking the input: {} numbers", case.numbers()));
            let is_needless = &|| deadline.is_some_and(|end| Instant::now() > end);
            let run = |case: AnyCase| {
                Trial::new(search.program, case, Limits { time, workers, is_needless }).ok()
            };
            let fits = |trial: &Trial| clue.map_or(true, |clue| (clue.fits)(trial, &run));
            run(case.clone()).filter(|trial| trial.fails_like(&found) && fits(trial))
        };
        let still_fails = |case: &AnyCase| failure(case, Some(deadline)).is_some();
        let case = shrinker::shrink(found.case.clone(), workers, deadline, still_fails);
        if let Some(trial) = failure(&case, None) {
            return trial;
        }
    }
    found
}
