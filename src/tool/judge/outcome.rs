//! From what is handed in to all that a report or a row says of it.

use super::build::compile::{build, Built, Refusal};
use super::build::entry::Submission;
use super::build::languages::Language;
use super::build::program::Program;
use super::cases::suite::Suite;
use super::cases::test::Origin;
use super::diagnose::clues::{self, Evidence};
use super::diagnose::probe::Probe;
use super::diagnose::shrinker;
use super::report::excerpt::Echo;
use super::run::limits::Limits;
use super::run::parallel;
use super::run::runner::{Fault, Runner, Trial};
use super::run::search::{search, Cost, Findings};
use crate::comparison::first_difference;
use crate::failure::Failure;
use crate::terminal::Progress;
use std::time::Duration;

const FOR_A_CLUE: &str =
    "--input runs only its own cases. For a clue, judge the program without it";
const NO_TOLERANCE: &str = "the output is compared as text, with no tolerance. If the problem \
                            allows an error, BOJ may accept this answer";
const CUT_SHORT: &str = "the judge cut its search for a clue short, to keep within its own budget";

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
    /// Why there is no clue, or no sharper one, if the program is not the reason.
    pub remark: Option<&'static str>,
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
            Built::Refused(Refusal { messages, echo, notes }) => {
                let verdict = Verdict::CompileError { messages };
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
            Some(trial) => Verdict::Rejected(self.examine(trial, &findings, runner).into()),
            None => Verdict::Accepted,
        };
        let (slowest, largest) = (findings.slowest().cloned(), findings.largest().cloned());
        Ok(Outcome { verdict, language, limits, slowest, largest, notes, echo: program.echo() })
    }

    /// Looks for a clue first, so that the case which is shown can be one that fits it.
    fn examine(&self, trial: Trial, findings: &Findings, runner: Runner) -> Rejection {
        let (Some(problem), Some(found)) = (self.suite.problem, Probe::of(trial.clone())) else {
            return Rejection::plain(trial);
        };
        if let Origin::File(_) = trial.test.origin {
            return Rejection { remark: Some(FOR_A_CLUE), ..Rejection::plain(trial) };
        }
        let runner = findings.fit(runner);
        let start_time = findings.quickest.unwrap_or_default();
        let (suite, passed) = (self.suite, findings.passed);
        let evidence = Evidence { problem, suite, passed, found: &found, start_time };
        let diagnosis = clues::diagnose(runner, evidence);
        let clue = diagnosis.clue.as_ref();

        let mut shown = clue.and_then(|clue| clue.witness.clone()).unwrap_or(found);
        let (origin, unshrunk) = (shown.trial.test.origin.clone(), shown.trial.test.input.clone());
        if self.shows_input {
            shown = shrinker::smallest(runner, start_time, shown, clue);
        }
        let is_shrunk = shown.trial.test.input != unshrunk;
        Rejection {
            found_by: match origin {
                Origin::Made => None,
                // A stored case is named for what it shows, which a shrunk one may no longer show.
                Origin::Stored(_) if is_shrunk => None,
                origin => Some(origin),
            },
            is_shrunk,
            spread: diagnosis.spread(&shown),
            clue: clue.map(|it| Lead {
                kind: it.kind,
                text: it.text.clone(),
                wants_picture: it.wants_picture,
            }),
            remark: diagnosis.is_cut_short.then_some(CUT_SHORT),
            trial: shown.trial,
        }
    }
}

impl Rejection {
    fn plain(trial: Trial) -> Rejection {
        let found_by = Some(trial.test.origin.clone());
        Rejection { trial, found_by, is_shrunk: false, spread: None, clue: None, remark: None }
    }
}

fn notes(program: &Program, findings: &Findings) -> Vec<String> {
    let mut notes: Vec<String> = Vec::new();
    let mut refused: Vec<&str> = Vec::new();
    if let Some(source) = &program.source {
        notes.extend(source.draft.notes.clone());
        refused.extend(&source.draft.refused);
        notes.extend(findings.failure.as_ref().and_then(|trial| match trial.fault? {
            Fault::RuntimeError(_) => source.file_left_behind(&trial.run.stderr),
            // A faster interpreter does not help a program that hangs on the smallest case.
            Fault::TimeLimit
                if findings.passed == 0 && matches!(trial.test.origin, Origin::Stored(_)) =>
            {
                None
            }
            Fault::TimeLimit | Fault::TooSlow => {
                source.language.hints.on_slowness.map(String::from)
            }
            _ => None,
        }));
    }
    if findings.has_leading_blanks {
        refused.push("the white space before the answer");
    }
    if !refused.is_empty() {
        notes.push(format!("BOJ would refuse {}", refused.join(" and ")));
    }
    if let Some(trial) = &findings.failure {
        let difference = first_difference(&trial.test.expected, &trial.run.stdout);
        if trial.test.case.is_none() && difference.is_some_and(|it| it.is_in_decimals()) {
            notes.push(NO_TOLERANCE.into());
        }
    } else if let Some(line) = program.echo().first_line(&findings.stderr) {
        notes.push(format!("BOJ may refuse output on standard error, which begins: {line}"));
    }
    if findings.is_unsteady {
        notes.push("a failure did not repeat alone, so the rest ran one case at a time".into());
    }
    notes
}
