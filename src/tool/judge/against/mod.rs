//! The search on a user's own problem, with answers from a reference and inputs from a generator.

mod generator;
mod next_step;
mod reference;
mod round;
mod seeds;
mod store;
mod trust;

pub use seeds::Seeds;

use super::cases::files::FileCase;
use super::comparison::Comparison;
use super::doubt::Doubt;
use super::helper::Helper;
use super::outcome::Coverage;
use super::run::candidate::Candidate;
use super::run::runner::{Fault, Trial};
use super::run::search::Failed;
use super::submission::entry::SourceFile;
use super::submission::languages::Role;
use crate::failure::Failure;
use crate::terminal::Progress;
use crate::wording::counted;
use generator::Generator;
use reference::Reference;
use round::Round;
use seeds::BATCH;
use std::collections::BTreeSet;
use store::Store;
use trust::Trust;

/// What `--against` and `--gen` ask for.
pub struct Against {
    pub reference: SourceFile,
    pub generator: Option<SourceFile>,
    /// There are none without a generator.
    pub seeds: Seeds,
    /// With their answers or without.
    pub saved: Vec<FileCase>,
    /// What the report calls the place of those.
    pub saved_name: String,
    /// Whether `-o` may save an answer of the reference.
    pub saves: bool,
}

struct Search<'a> {
    candidates: Vec<&'a mut Candidate>,
    reference: Reference<'a>,
    trust: Trust,
    saves: bool,
    /// Whether the reference has answered an input that had no answer.
    has_answered: bool,
    /// How many distinct inputs the generator has added.
    generated: usize,
    notes: Vec<String>,
    doubts: Vec<Doubt>,
}

impl Against {
    /// Runs the saved cases, and then one batch of seeds after another, until all have failed.
    pub fn search(
        &self,
        candidates: Vec<&mut Candidate>,
        comparison: &Comparison,
    ) -> Result<Coverage, Failure> {
        // Nobody should wait for a reference, only to hear of a compile error.
        if !candidates.iter().any(|it| it.is_running()) {
            return Ok(Coverage::default());
        }
        let progress = &Progress::default();
        let helper = Helper::build(Role::Reference, &self.reference, progress)?;
        let mut search = Search::new(candidates, Reference { helper, comparison }, self.saves);
        let on_fractions = search.reference.check_on(&self.saved, &mut search.trust, progress)?;
        let doubts_fractions = on_fractions.is_some();
        search.doubts.extend(on_fractions);

        let is_confirmed = match self.run_rounds(&mut search, progress) {
            Ok(()) => true,
            Err(failure) if search.running() > 0 || search.rests_on_reference() => {
                return Err(failure)
            }
            // The verdicts stand, and only an answer to go with them was still sought.
            Err(failure) => {
                search.notes.extend(failure.headline().map(String::from));
                false
            }
        };
        if search.rests_on_reference() {
            search.notes.extend(search.trust.check(&search.reference.helper, &self.saved_name)?);
        }
        Ok(Coverage {
            summary: self.summary(search.generated),
            ground: comparison.ground(),
            doubts_reference: doubts_fractions || !is_confirmed || !search.trust.is_earned(),
            next_step: Some(search.next_step(self.seeds)),
            notes: search.notes,
            doubts: search.doubts,
        })
    }

    fn run_rounds(&self, search: &mut Search, progress: &Progress) -> Result<(), Failure> {
        search.run_round(self.saved.clone(), Store::new()?, progress)?;
        if let Some(source) = self.generator.as_ref().filter(|_| search.wants_inputs()) {
            search.run_seeds(Generator::build(source, &self.saved, progress)?, self.seeds)?;
        }
        search.confirm_answers(progress)
    }

    fn summary(&self, distinct: usize) -> String {
        let saved = self.saved.len();
        let all = counted(saved + distinct, "case");
        let name = &self.saved_name;
        let seeds = counted(self.seeds.count as usize, "seed");
        let generated = format!("{distinct} distinct from {seeds}");
        let cases = match self.generator {
            None => format!("{all} from {name}"),
            Some(_) if saved == 0 => format!("{all} ({generated})"),
            Some(_) => format!("{all} ({saved} from {name}, {generated})"),
        };
        format!("{cases}, against {:?}", self.reference.path)
    }
}

impl<'a> Search<'a> {
    fn new(candidates: Vec<&'a mut Candidate>, reference: Reference<'a>, saves: bool) -> Self {
        Search {
            candidates,
            reference,
            trust: Trust::default(),
            saves,
            has_answered: false,
            generated: 0,
            notes: Vec::new(),
            doubts: Vec::new(),
        }
    }

    fn running(&self) -> usize {
        self.candidates.iter().filter(|it| it.is_running()).count()
    }

    fn failures(&self) -> impl Iterator<Item = &Failed> {
        self.candidates.iter().filter_map(|it| it.findings.failure.as_ref())
    }

    /// The failures on inputs that the reference has answered.
    fn faults_on_its_answers(&self) -> impl Iterator<Item = Fault> + '_ {
        self.failures().filter(|it| it.trial.test.reference().is_some()).map(|it| it.fault)
    }

    /// Whether any verdict would need the reference's own answers, and not just saved ones.
    fn rests_on_reference(&self) -> bool {
        let has_failed_one = self.faults_on_its_answers().any(Fault::rests_on_the_answer);
        has_failed_one || self.has_answered && self.running() > 0
    }

    /// No answer rejects a program or is saved before the reference is believed, which may take
    /// further inputs.
    fn wants_inputs(&self) -> bool {
        let would_save = self.saves && self.faults_on_its_answers().next().is_some();
        self.running() > 0 || (self.rests_on_reference() || would_save) && !self.trust.is_earned()
    }

    fn run_seeds(&mut self, mut generator: Generator, seeds: Seeds) -> Result<(), Failure> {
        for (done, batch) in (0..).step_by(BATCH as usize).zip(seeds.batches()) {
            let progress = &Progress { prefix: format!("{done} of {} seeds done; ", seeds.count) };
            let store = Store::new()?;
            let cases = generator.cases(&batch, &store, progress)?;
            let has_run_dry = cases.is_empty() && generator.doubt.is_some();
            self.generated += cases.len();
            self.run_round(cases, store, progress).map_err(|it| generator.share_blame(it))?;
            if has_run_dry || !self.wants_inputs() {
                break;
            }
        }
        self.notes.extend(generator.note);
        self.doubts.extend(generator.doubt);
        Ok(())
    }

    fn run_round(
        &mut self,
        cases: Vec<FileCase>,
        store: Store,
        progress: &Progress,
    ) -> Result<(), Failure> {
        let mut round = Round::new(cases, &self.reference, store);
        round.is_shared = self.running() > 1;
        for candidate in &mut self.candidates {
            candidate.run(&round, self.reference.comparison, progress)?;
        }
        if !self.wants_inputs() {
            return Ok(());
        }
        // A program that has passed the round has had all its answers made.
        let is_passed = self.running() > 0;
        progress.show("checking the reference");
        round.read_answers(|answer| {
            self.has_answered = true;
            self.trust.count(answer);
            !is_passed && self.trust.is_earned()
        })
    }

    /// Each answer of the reference that a report will show, once for each input.
    fn confirm_answers(&self, progress: &Progress) -> Result<(), Failure> {
        if !self.rests_on_reference() && !self.trust.is_earned() {
            return Ok(());
        }
        let shown = self.candidates.iter().filter_map(|it| it.findings.shown_trial());
        let mut inputs: BTreeSet<&str> = BTreeSet::new();
        for test in shown.map(|trial| &trial.test) {
            if test.reference().is_some() && inputs.insert(&test.input) {
                self.reference.confirm(test, progress)?;
            }
        }
        Ok(())
    }

    /// Of several failures, the one whose input and answer are the least sure decides.
    fn next_step(&self, seeds: Seeds) -> String {
        let unsureness = |Failed { fault, trial: Trial { test, .. } }: &&Failed| {
            let needs_reference = *fault == Fault::WrongAnswer && test.reference().is_some();
            (needs_reference, !fault.is_only_costly(), test.origin.is_seeded())
        };
        match self.failures().max_by_key(unsureness) {
            Some(failed) => next_step::after_failure(failed),
            None => next_step::after_acceptance(seeds, &self.trust),
        }
    }
}
