//! Whether a reference may be believed. It must pass a saved case, or give two different answers.

use super::helper::{each, hash, with_step, Helper};
use crate::failure::Failure;
use crate::judge::cases::files::FileCase;
use crate::judge::process::Ending;
use crate::judge::report::mismatch::Mismatch;
use crate::judge::run::runner::Trial;
use crate::terminal::Progress;
use gridsim::run::report;
use std::collections::BTreeMap;

/// On fewer inputs than this, a right reference often has only one answer.
const FEWEST_INPUTS_TO_REFUSE: usize = 5;
const MOST_CHARACTERS_SHOWN: usize = 40;
const EITHER_IS_WRONG: &str = "either may be wrong: check the saved answer, and the reference";
const USUAL_CAUSES: &str = "It may read a file such as input.txt in place of standard input, or \
                            never call its function or print its result. Or all of these inputs \
                            have the same answer";

#[derive(Default)]
pub struct Trust {
    has_passed_a_case: bool,
    /// How often each answer was given, by its hash.
    counts: BTreeMap<u64, usize>,
    pub commonest: Commonest,
}

#[derive(Default)]
pub struct Commonest {
    /// In quotes, and cut short.
    pub shown: String,
    pub count: usize,
}

impl Trust {
    /// Holds the reference to each saved answer.
    pub fn new(
        reference: &Helper,
        saved: &[FileCase],
        progress: &Progress,
    ) -> Result<Trust, Failure> {
        let answered =
            Vec::from_iter(saved.iter().filter_map(|it| Some((it, it.answer.as_ref()?))));
        let stage = "checking the reference";
        let stopped = each(stage, &answered, progress, |&(case, answer), stops| {
            let (test, origin) = (case.test()?, &case.origin);
            let run = reference.run(&test.input, &[], stops)?;
            if matches!(run.ending, Ending::TimedOut | Ending::OutOfMemory) {
                return Ok(Some(origin));
            }
            reference.check_ending(&run, &origin.to_string(), "")?;
            let trial = Trial::of(test, run);
            let Some(Mismatch { line, expected, actual }) = Mismatch::of(&trial) else {
                return Ok(None);
            };
            let what = format!(
                "gives another answer than {answer:?} on {origin}, line {line}: \
                 expected {expected}, actual {actual}"
            );
            Err(with_step(&reference.error(&what, &trial.run, ""), EITHER_IS_WRONG))
        })?;
        // A saved case may be too large for a simple program.
        for origin in stopped.iter().flatten() {
            progress.show("");
            let finding = format!("{reference} had to be stopped on {origin}");
            report("warning", &format!("{finding}, so it was not checked there"));
        }
        Ok(Trust { has_passed_a_case: stopped.iter().any(Option::is_none), ..Trust::default() })
    }

    pub fn count(&mut self, answer: &str) {
        let answer = answer.trim_end();
        let count = self.counts.entry(hash(answer)).or_default();
        *count += 1;
        if *count > self.commonest.count {
            self.commonest = Commonest { shown: shown(answer), count: *count };
        }
    }

    pub fn total(&self) -> usize {
        self.counts.values().sum()
    }

    pub fn is_earned(&self) -> bool {
        self.has_passed_a_case || self.counts.len() > 1
    }

    /// Fails for a reference that is not believed, or gives a note if it has had too few inputs.
    /// `folder` is where the saved cases are.
    pub fn check(&self, reference: &Helper, folder: &str) -> Result<Option<String>, Failure> {
        let total = self.total();
        if self.is_earned() || total == 0 {
            return Ok(None);
        }
        let is_silent = self.counts.contains_key(&hash(""));
        let answer = if is_silent { "nothing" } else { &self.commonest.shown };
        let inputs = match total {
            1 => "its only input".into(),
            _ => format!("all {total} inputs"),
        };
        let finding =
            format!("{reference} printed {answer} on {inputs}, and has passed no saved case");
        if total < FEWEST_INPUTS_TO_REFUSE && !is_silent {
            return Ok(Some(format!("{finding}, so nothing shows that it is right")));
        }
        let step = format!(
            "one saved sample settles it: add sample.in and its sample.out to the cases from {folder}"
        );
        Err(with_step(&format!("{finding}.\n{USUAL_CAUSES}."), &step))
    }
}

fn shown(answer: &str) -> String {
    let start: String = answer.chars().take(MOST_CHARACTERS_SHOWN).collect();
    let rest = if start.len() < answer.len() { "..." } else { "" };
    format!("{start:?}{rest}")
}
