//! From what is handed in to all that a report or a row says of it.

use super::build::{build, Built};
use super::clues::{self, Diagnosis};
use super::entry::Submission;
use super::excerpt::Echo;
use super::language::Language;
use super::limits::Limits;
use super::probe::Probe;
use super::program::Program;
use super::runner::{Runner, Trial};
use super::search::{search, Cost, Findings};
use super::suite::Suite;
use super::test::Origin;
use super::{parallel, shrinker};
use crate::failure::Failure;
use crate::terminal::Progress;
use std::time::Duration;

/// What is the same for every program of one call.
#[derive(Clone, Copy)]
pub struct Exam<'a> {
    pub suite: &'a Suite,
    pub time_limit: Option<Duration>,
    /// A table shows no input, so it need not be shrunk.
    pub shows_input: bool,
}

pub struct Outcome {
    pub verdict: Verdict,
    pub language: Option<&'static Language>,
    pub limits: Limits,
    pub slowest: Option<Cost>,
    pub largest: Option<Cost>,
    pub notes: Vec<String>,
    pub echo: Echo,
}

pub enum Verdict {
    Accepted,
    CompileError { messages: Vec<u8> },
    Rejected(Box<Rejection>),
}

pub struct Rejection {
    /// The failure to show.
    pub trial: Trial,
    pub found_by: Option<Origin>,
    pub is_shrunk: bool,
    /// How widely the program fails.
    pub spread: Option<String>,
    pub clue: Option<Lead>,
}

/// A clue, as it is shown.
pub struct Lead {
    pub kind: &'static str,
    pub text: String,
    /// Whether the reason for the right answer would help.
    pub wants_picture: bool,
}

impl Exam<'_> {
    pub fn outcome(
        &self,
        submission: &Submission,
        progress: &Progress,
    ) -> Result<Outcome, Failure> {
        let language = submission.language();
        let limits = Limits::new(self.suite.problem, language, self.time_limit);
        progress.show("building");
        let program = match build(submission)? {
            Built::Program(program) => program,
            Built::Refused { messages, echo } => {
                let verdict = Verdict::CompileError { messages };
                let notes = Vec::new();
                return Ok(Outcome {
                    verdict,
                    language,
                    limits,
                    slowest: None,
                    largest: None,
                    notes,
                    echo,
                });
            }
        };
        let runner = Runner { program: &program, limits, workers: parallel::cores(), progress };
        let mut findings = search(self.suite, runner)?;
        let notes = notes(&program, &findings);
        let verdict = match findings.failure.take() {
            Some(trial) => Verdict::Rejected(self.examine(trial, &findings, runner)?.into()),
            None => Verdict::Accepted,
        };
        let (slowest, largest) = (findings.slowest().cloned(), findings.largest().cloned());
        Ok(Outcome { verdict, language, limits, slowest, largest, notes, echo: program.echo() })
    }

    /// Looks for a clue first, so that the case which is shown can be one that fits it.
    fn examine(
        &self,
        trial: Trial,
        findings: &Findings,
        runner: Runner,
    ) -> Result<Rejection, Failure> {
        let runner = findings.fit(runner);
        let found_by = Some(trial.test.origin.clone());
        let mut rejection =
            Rejection { trial, found_by, is_shrunk: false, spread: None, clue: None };
        let Some(found) = Probe::of(rejection.trial.clone()) else { return Ok(rejection) };
        let Diagnosis { spread, mut clue } =
            clues::diagnose(runner, self.suite, findings.passed, &found);
        rejection.spread = Some(spread);
        let witness = clue.as_mut().and_then(|clue| clue.witness.take());
        if matches!(rejection.found_by, Some(Origin::File(_))) {
            // The user asked about this very input, so a clue about another is dropped.
            clue = clue.filter(|_| witness.is_none());
        } else if self.shows_input {
            rejection.found_by = rejection.found_by.filter(|_| witness.is_none());
            let shown = shrinker::smallest(runner, witness.unwrap_or(found), clue.as_ref());
            rejection.is_shrunk = shown.trial.test.input != rejection.trial.test.input;
            rejection.trial = shown.trial;
        }
        // A stored case is named for what it shows, which a shrunk one may no longer show.
        if rejection.is_shrunk && matches!(rejection.found_by, Some(Origin::Stored(_))) {
            rejection.found_by = None;
        }
        rejection.clue =
            clue.map(|it| Lead { kind: it.kind, text: it.text, wants_picture: it.wants_picture });
        Ok(rejection)
    }
}

fn notes(program: &Program, findings: &Findings) -> Vec<String> {
    let mut notes: Vec<String> = Vec::new();
    let mut refused = program.source.as_ref().map_or(Vec::new(), |it| it.refused.clone());
    if findings.has_leading_blanks {
        refused.push("the white space before the answer");
    }
    if !refused.is_empty() {
        notes.push(format!("BOJ would have refused {}", refused.join(" and ")));
    }
    if findings.is_unsteady {
        notes.push("a failure did not repeat alone, so the rest ran one case at a time".into());
    }
    notes
}
