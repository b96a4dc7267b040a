//! The offline judge: find the first case that a program fails, and shrink it.

mod pipe;
mod program;
mod report;
mod trial;
mod watchdog;

use crate::problem::{Case, NamedCase, Problem, Size};
use crate::random::Random;
use crate::terminal::Progress;
use std::ffi::OsString;
use std::time::{Duration, Instant};
use trial::{first_failure, Failed, Limits};

const SHRINKING: Duration = Duration::from_secs(10);

pub struct Options<'a> {
    pub command: &'a [OsString],
    /// How many generated cases follow the stored ones.
    pub cases: usize,
    pub seed: u64,
    pub time_limit: Duration,
}

pub enum Verdict {
    Accepted { stored: usize, slowest: Duration },
    Rejected { passed: usize, total: usize, origin: String, shrunk: bool, failed: Box<Failed> },
}

/// The error is a command that cannot start.
pub fn judge(problem: &Problem, options: &Options) -> Result<Verdict, String> {
    let (names, stored): (Vec<&str>, Vec<Box<dyn Case>>) = stored(problem)?.into_iter().unzip();
    let total = stored.len() + options.cases;
    let generated = (0..options.cases).map(|nth| {
        let (seed, size) = recipe(options, nth);
        (problem.generate)(&mut Random::new(seed), size)
    });
    let progress = Progress;
    let cases = (1..).zip(stored.into_iter().chain(generated)).map(|(nth, case)| {
        progress.show(&format!("case {nth} of {total}"));
        case
    });
    let limits = Limits { each: options.time_limit, deadline: None };
    let (slowest, failure) = first_failure(options.command, cases, limits, |_| true)?;
    let Some((passed, failed)) = failure else {
        return Ok(Verdict::Accepted { stored: names.len(), slowest });
    };
    let origin = match names.get(passed) {
        Some(name) => format!("stored case {name}"),
        None => {
            let (seed, size) = recipe(options, passed - names.len());
            format!("gridsim gen {} --seed {seed} --size {}", problem.id, size.name())
        }
    };
    let before = failed.case.to_string();
    let failed = Box::new(shrink(options, failed, &progress));
    Ok(Verdict::Rejected {
        passed,
        total,
        origin,
        shrunk: failed.case.to_string() != before,
        failed,
    })
}

/// The stored cases, shortest first. One direction or one end decides those named `tight-*`, so
/// they are also turned and mirrored, which lets every other direction and end decide.
fn stored(problem: &Problem) -> Result<Vec<NamedCase>, String> {
    let mut cases: Vec<NamedCase> = Vec::new();
    for (name, case) in problem.stored_cases()? {
        let images = if name.starts_with("tight-") { case.images() } else { vec![case] };
        cases.extend(images.into_iter().map(|image| (name, image)));
    }
    cases.retain(|(_, case)| case.is_legal());
    cases.sort_by_cached_key(|(_, case)| {
        let text = case.to_string();
        (text.split_whitespace().count(), text)
    });
    cases.dedup_by_key(|(_, case)| case.to_string());
    Ok(cases)
}

/// The seed and size of a generated case. Most are small, as those are quick in any language.
fn recipe(options: &Options, nth: usize) -> (u64, Size) {
    let seed = (Random::new(options.seed).bits() >> 32) + nth as u64;
    let size = match (nth as u64 + 1) * 100 / options.cases as u64 {
        0..=55 => Size::Small,
        56..=92 => Size::Medium,
        _ => Size::Max,
    };
    (seed, size)
}

/// Takes any step that fails the same way, until none does or the time is up.
fn shrink(options: &Options, mut failed: Failed, progress: &Progress) -> Failed {
    if !failed.fault.is_worth_shrinking() {
        return failed;
    }
    // A step on which the program hangs must not use up the time.
    let each = options.time_limit.min(Duration::from_secs(1) + 3 * failed.run.time);
    let limits = Limits { each, deadline: Some(Instant::now() + SHRINKING) };
    // Steps that have just been no help are tried last.
    let mut resume = 0;
    loop {
        let count = failed.case.to_string().split_whitespace().count();
        progress.show(&format!("found a fault; shrinking, now at {count} numbers"));
        let steps = || failed.case.simpler().filter(|case| case.is_legal());
        let cases = steps().skip(resume).chain(steps().take(resume));
        match first_failure(options.command, cases, limits, |fault| *fault == failed.fault) {
            Ok((_, Some((tried, simpler)))) => {
                resume = if steps().nth(resume + tried).is_some() { resume + tried } else { 0 };
                failed = simpler;
            }
            _ => return failed,
        }
    }
}
