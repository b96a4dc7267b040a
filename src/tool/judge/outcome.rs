//! All that a report or a row says of a program, as plain data.

use super::cases::test::Test;
use super::diagnose::Diagnosis;
use super::messages::Renaming;
use super::run::limits::Limits;
use super::run::runner::Fault;
use super::run::search::Cost;
use super::submission::languages::Language;
use crate::interface::Problem;

pub struct Outcome {
    pub verdict: Verdict,
    /// `None` for a problem of the user's own.
    pub problem: Option<&'static Problem>,
    pub language: Option<&'static Language>,
    pub limits: Limits,
    pub slowest: Option<Cost>,
    pub largest: Option<Cost>,
    pub warnings: Vec<String>,
    pub notes: Vec<String>,
    pub renaming: Renaming,
}

/// What the programs of one call were judged on.
#[derive(Default)]
pub struct Coverage {
    /// Such as "3 cases from --input".
    pub summary: String,
    /// On the reference and the generator.
    pub notes: Vec<String>,
    /// Whether the reference has had too few inputs to be believed or refused.
    pub doubts_reference: bool,
    pub next_step: Option<String>,
}

pub enum Verdict {
    Accepted,
    CompileError { messages: Vec<u8> },
    Rejected(Box<Rejection>),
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
        }
    }
}
