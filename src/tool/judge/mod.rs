//! The offline judge: find the first case that a program fails, and shrink it.

mod pipe;
mod program;
mod report;
mod shrinker;
mod trial;
mod watchdog;

use crate::problem::{Case, Cases, NamedCase, Problem, Size};
use crate::random::Random;
use crate::terminal::Progress;
use shrinker::Shrinker;
use std::ffi::OsString;
use std::time::Duration;
use trial::{first_failure, Failed, Limits};

pub struct Options<'a> {
    pub command: &'a [OsString],
    /// How many generated cases follow the stored ones.
    pub cases: usize,
    pub seed: u64,
    pub time_limit: Duration,
}

pub enum Verdict {
    Accepted { stored: usize, slowest: Duration },
    Rejected { origin: String, shrunk: bool, failed: Box<Failed> },
}

/// The error is a command that cannot start.
pub fn judge(problem: &Problem, options: &Options) -> Result<Verdict, String> {
    let (names, stored): (Vec<&str>, Vec<Box<dyn Case>>) = stored(problem)?.into_iter().unzip();
    let total = stored.len() + options.cases;
    let progress = Progress;
    let cases = (1..).zip(stored.into_iter().chain(generated(problem, options)));
    let cases = cases.map(|(nth, case)| {
        progress.show(&format!("case {nth} of {total}"));
        case
    });
    let limits = Limits { each: options.time_limit, deadline: None };
    let (slowest, failure) = first_failure(options.command, cases, limits, |_| true)?;
    let Some((mut index, mut failed)) = failure else {
        return Ok(Verdict::Accepted { stored: names.len(), slowest });
    };

    let shrinker = Shrinker::new(options, &failed);
    if index < names.len() {
        progress.show("found a fault; looking for a smaller case");
        if let Some((nth, smaller)) = shrinker.smaller_start(&failed, generated(problem, options)) {
            (index, failed) = (names.len() + nth, smaller);
        }
    }
    let origin = match names.get(index) {
        Some(name) => format!("the stored case {name}"),
        None => {
            let (seed, size) = recipe(options, index - names.len());
            format!("gridsim gen {} --seed {seed} --size {}", problem.id, size.name())
        }
    };
    let before = failed.case.to_string();
    let failed = Box::new(shrinker.shrink(failed, &progress));
    Ok(Verdict::Rejected { origin, shrunk: failed.case.to_string() != before, failed })
}

/// The stored cases, shortest first. One direction or one end decides those named `tight-*`, so
/// they are also turned and mirrored, which lets every other direction and end decide.
fn stored(problem: &Problem) -> Result<Vec<NamedCase>, String> {
    let mut cases: Vec<NamedCase> = Vec::new();
    for (name, case) in problem.stored_cases()? {
        let images = if name.starts_with("tight-") { case.images() } else { vec![case] };
        cases.extend(images.into_iter().map(|image| (name, image)));
    }
    // Whoever builds this command may have edited a case.
    cases.retain(|(_, case)| case.is_legal());
    cases.sort_by_cached_key(|(_, case)| (case.numbers(), case.to_string()));
    cases.dedup_by_key(|(_, case)| case.to_string());
    Ok(cases)
}

fn generated<'a>(problem: &'a Problem, options: &'a Options) -> Cases<'a> {
    let recipes = (0..options.cases).map(|nth| recipe(options, nth));
    Box::new(recipes.map(|(seed, size)| (problem.generate)(&mut Random::new(seed), size)))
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
