//! Why a program fails, from its behaviour alone. No clue is better than a doubtful one.

mod direction;
mod growth;
mod output;
mod rules;
mod size;
#[cfg(test)]
mod tests;
mod unread;

use super::parallel;
use super::program::Limits;
use super::search::Search;
use super::trial::{Fault, Trial};
use crate::interface::{AnyCase, Problem};
use std::time::{Duration, Instant};

/// For all probing, with a little left over for the runs that are then cut short.
const TIME_IN_ALL: Duration = Duration::from_millis(9500);
/// The probes leave this much for the runs that confirm a clue.
const TIME_TO_CONFIRM: Duration = Duration::from_secs(2);
const TIME_A_PROBE: Duration = Duration::from_secs(2);
/// With fewer probes that ran to their end, a match could be chance.
const FEWEST_PROBES: usize = 30;
/// Clues draw on so many cases of the suite: all of a default run.
const MOST_SUITE_CASES: usize = 500;

/// Whether a failure shows what a clue describes. The second argument runs the program.
type Fits = Box<dyn Fn(&Trial, &dyn Fn(AnyCase) -> Option<Trial>) -> bool + Sync>;

pub struct Clue {
    pub kind: &'static str,
    /// What was observed, and then what to check.
    pub text: String,
    pub fits: Fits,
    /// A failure to show in place of the first one, if that does not fit.
    pub witness: Option<Trial>,
}

impl Clue {
    fn new(
        kind: &'static str,
        text: String,
        fits: impl Fn(&Trial) -> bool + Sync + 'static,
    ) -> Self {
        Clue { kind, text, fits: Box::new(move |trial, _| fits(trial)), witness: None }
    }
}

pub struct Diagnosis {
    /// How widely the program fails.
    pub spread: String,
    pub clue: Option<Clue>,
}

/// What is known of a rejected program, and the means to learn more until the time is up.
pub struct Lab<'a> {
    search: &'a Search<'a>,
    problem: &'static Problem,
    /// The failure that gave the verdict.
    found: &'a Trial,
    /// Those that ran to their end.
    probes: Vec<Trial>,
    workers: usize,
    deadline: Instant,
}

pub fn diagnose(search: &Search, found: &Trial) -> Diagnosis {
    let (problem, workers) = (search.suite.problem, search.workers);
    let deadline = Instant::now() + TIME_IN_ALL - TIME_TO_CONFIRM;
    let mut lab = Lab { search, problem, found, probes: Vec::new(), workers, deadline };
    let cases = (problem.mistakes.probes)(problem);
    // Growth needs no probes, and a slow program may use up the time on them.
    let growth = growth::clue(&lab);
    lab.probe(&cases);
    lab.deadline += TIME_TO_CONFIRM;
    let kinds: &[fn(&Lab) -> Option<Clue>] = match found.fault {
        _ if lab.probes.len() < FEWEST_PROBES => &[],
        Some(Fault::WrongAnswer) => {
            &[unread::clue, output::extra, rules::clue, output::cap, size::clue, direction::clue]
        }
        Some(Fault::RuntimeError(_)) => &[unread::clue, size::clue, direction::clue],
        Some(Fault::TooMuchOutput) => &[output::extra],
        _ => &[],
    };
    let clue = growth.or_else(|| kinds.iter().find_map(|kind| kind(&lab)));
    Diagnosis { spread: lab.spread(cases.len()), clue }
}

impl Lab<'_> {
    fn probe(&mut self, cases: &[AnyCase]) {
        self.probes = self.run(cases.to_vec()).into_iter().flatten().collect();
        // Runs that share a scratch file fail at random, and then not again alone.
        let repeats = |first: &Trial| {
            let again = self.run_alone(first.case.clone(), TIME_A_PROBE);
            again.map_or(true, |again| !has_ended(&again) || again.fault == first.fault)
        };
        let step = 1 + self.failing_probes().count() / 4;
        if self.workers > 1 && !self.failing_probes().step_by(step).all(repeats) {
            self.workers = 1;
            self.probe(cases);
        }
    }

    /// One result for each case: `None` if the run was stopped, which proves nothing.
    fn run(&self, cases: Vec<AnyCase>) -> Vec<Option<Trial>> {
        let (mut trials, count) = (Vec::new(), cases.len());
        let work =
            |case: AnyCase, _: &dyn Fn() -> bool| self.trial(case, TIME_A_PROBE, self.workers);
        parallel::find_map(self.workers, cases.into_iter(), work, |trial| {
            trials.push(trial.filter(has_ended));
            let nth = trials.len();
            self.search.progress.show(&format!("looking for the cause: probe {nth} of {count}"));
            None::<()>
        });
        trials
    }

    /// `None` unless every run came to its end.
    fn run_all(&self, cases: impl IntoIterator<Item = AnyCase>) -> Option<Vec<Trial>> {
        self.run(cases.into_iter().collect()).into_iter().collect()
    }

    fn run_alone(&self, case: AnyCase, time: Duration) -> Option<Trial> {
        self.trial(case, time, 1)
    }

    fn trial(&self, case: AnyCase, time: Duration, workers: usize) -> Option<Trial> {
        let time = time.min(self.search.stop());
        let limits = Limits { time, workers, is_needless: &|| !self.has_time() };
        self.has_time().then(|| Trial::new(self.search.program, case, limits).ok())?
    }

    fn has_time(&self) -> bool {
        Instant::now() < self.deadline
    }

    fn failing_probes(&self) -> impl Iterator<Item = &Trial> {
        self.probes.iter().filter(|trial| trial.fault.is_some())
    }

    fn observed(&self) -> impl Iterator<Item = &Trial> {
        self.probes.iter().chain([self.found])
    }

    /// The cases that the program got right before it failed.
    fn passed(&self) -> impl Iterator<Item = AnyCase> + '_ {
        (0..self.search.costs.len().min(MOST_SUITE_CASES))
            .map(|nth| self.search.suite.test(nth).case)
    }

    fn spread(&self, all: usize) -> String {
        let (failing, ended) = (self.failing_probes().count(), self.probes.len());
        let always = |test: fn(i64, i64) -> bool| {
            let holds = |trial: &Trial| {
                trial.answer().is_some_and(|given| test(given, trial.expected.into()))
            };
            failing > 0 && self.failing_probes().all(holds)
        };
        let mut spread = format!("fails {failing} of {ended} probe cases");
        spread.extend(always(|given, right| given < right).then_some(", always too low"));
        spread.extend(always(|given, right| given > right).then_some(", always too high"));
        match ended {
            0 => format!("none of the {all} probe cases ran to its end"),
            _ if ended < all => format!("{spread} ({} more did not run to their end)", all - ended),
            _ => spread,
        }
    }
}

fn has_ended(trial: &Trial) -> bool {
    matches!(trial.fault, None | Some(Fault::WrongAnswer | Fault::RuntimeError(_)))
}
