//! A program that is being judged, with what its runs have shown so far.

use super::limits::Limits;
use super::runner::Runner;
use super::search::Findings;
use crate::failure::Failure;
use crate::judge::cases::test::Tests;
use crate::judge::comparison::Comparison;
use crate::judge::parallel;
use crate::judge::submission::compile::Built;
use crate::judge::submission::languages::Language;
use crate::terminal::Progress;

pub struct Candidate {
    pub built: Built,
    pub language: Option<&'static Language>,
    pub limits: Limits,
    pub findings: Findings,
}

impl Candidate {
    /// Whether further tests could change its verdict.
    pub fn is_running(&self) -> bool {
        matches!(self.built, Built::Program(_)) && !self.findings.is_final()
    }

    /// Runs these tests up to the first failure, unless the verdict stands already.
    pub fn run(
        &mut self,
        tests: &dyn Tests,
        comparison: &Comparison,
        progress: &Progress,
    ) -> Result<(), Failure> {
        match &self.built {
            Built::Program(program) if !self.findings.is_final() => {
                let workers = parallel::cores();
                let runner = Runner { program, limits: self.limits, comparison, workers, progress };
                self.findings.search(tests, runner)
            }
            _ => Ok(()),
        }
    }
}
