//! All that a report or a row says of a program, as plain data.

use super::cases::suite::Suite;
use super::cases::test::Test;
use super::comparison::Comparison;
use super::diagnose::Diagnosis;
use super::doubt::Doubt;
use super::messages::Renaming;
use super::run::allowed::Allowed;
use super::run::limits::Limits;
use super::run::runner::Fault;
use super::run::search::Cost;
use super::submission::languages::Language;
use crate::interface::Problem;

pub const NOT_JUDGED: &str = "not judged";

pub struct Outcome {
    pub verdict: Verdict,
    /// `None` for a problem of the user's own.
    pub problem: Option<&'static Problem>,
    pub language: Option<&'static Language>,
    pub limits: Limits,
    pub slowest: Option<Cost>,
    pub largest: Option<Cost>,
    pub allowed: Option<Allowed>,
    pub warnings: Vec<String>,
    pub notes: Vec<String>,
    /// What this program's output calls for, beside the step of the coverage.
    pub next_step: Option<String>,
    pub renaming: Renaming,
}

/// What the programs of one call were judged on.
#[derive(Default)]
pub struct Coverage {
    /// Such as "3 cases from --input".
    pub summary: String,
    /// The line that names the problem's tolerance or its checker.
    pub ground: Option<String>,
    /// On the reference and the generator.
    pub notes: Vec<String>,
    /// On those two as well. They keep every program from being accepted.
    pub doubts: Vec<Doubt>,
    /// Whether the reference's answers are too unsure to be saved.
    pub doubts_reference: bool,
    pub next_step: Option<String>,
}

impl Coverage {
    pub fn of(suite: &Suite, comparison: &Comparison) -> Coverage {
        let summary = suite.summary.clone();
        Coverage { summary, ground: comparison.ground(), ..Coverage::default() }
    }

    /// For beside a verdict, which the doubts have not changed.
    pub fn all_notes(&self) -> Vec<String> {
        self.notes.iter().cloned().chain(self.doubts.iter().map(Doubt::note)).collect()
    }
}

pub enum Verdict {
    Accepted,
    CompileError {
        messages: Vec<u8>,
    },
    Rejected(Box<Rejection>),
    /// No failure was found, but the judge cannot know that the program is right.
    Withheld(Doubt),
    /// It has ended well and in time, on an input with no answer.
    OnlyTimed,
}

pub struct Rejection {
    pub fault: Fault,
    pub diagnosis: Diagnosis,
    pub reason: Reason,
}

/// Why the expected answer is right.
pub enum Reason {
    NotWanted,
    TooLong,
    Drawn(String),
}

impl Verdict {
    pub fn failing_test(&self) -> Option<&Test> {
        match self {
            Verdict::Rejected(rejection) => Some(&rejection.diagnosis.trial.test),
            _ => None,
        }
    }

    /// The words that open it. Scripts rely on them.
    pub fn words(&self) -> &'static str {
        match self {
            Verdict::Accepted => "accepted",
            Verdict::CompileError { .. } => "compile error",
            Verdict::Rejected(rejection) => rejection.fault.words(),
            Verdict::Withheld(_) | Verdict::OnlyTimed => NOT_JUDGED,
        }
    }
}
