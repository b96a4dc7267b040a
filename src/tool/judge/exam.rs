//! The pipeline for a program that is built: find a case that it fails, and look for the cause.

use super::cases::suite::Suite;
use super::cases::test::Origin;
use super::diagnose::{diagnose, Change, Diagnosis, Lab};
use super::notes;
use super::outcome::{Outcome, Reason, Rejection, Verdict};
use super::run::limits::Limits;
use super::run::parallel;
use super::run::runner::Runner;
use super::run::search::{search, Failed, Findings};
use super::submission::compile::{Built, Refusal};
use super::submission::entry::Submission;
use crate::failure::Failure;
use crate::picture::Picture;
use crate::terminal::Progress;
use std::time::Duration;

const FOR_A_CLUE: &str =
    "--input runs only its own cases. For a clue, judge the program without it";
const MOST_PICTURE_LINES: usize = 40;
/// The plan for a larger case would take long to find, and then be left out.
const MOST_NUMBERS_DRAWN: usize = 400;

/// What is the same for every program of one call.
#[derive(Clone, Copy)]
pub struct Exam<'a> {
    pub suite: &'a Suite,
    pub time_limit: Option<Duration>,
    /// A table shows no input, so it need not be shrunk or drawn.
    pub shows_input: bool,
}

impl Exam<'_> {
    pub fn outcome(
        &self,
        submission: &Submission,
        built: Built,
        progress: &Progress,
    ) -> Result<Outcome, Failure> {
        let language = submission.language();
        let limits = Limits::new(self.suite.problem, language, self.time_limit);
        let outcome = |verdict, notes, renaming, findings: &Findings| Outcome {
            verdict,
            language,
            limits,
            slowest: findings.slowest().cloned(),
            largest: findings.largest().cloned(),
            warnings: notes::warnings(self.suite.problem.filter(|_| language.is_none()), findings),
            notes,
            renaming,
        };
        let program = match built {
            Built::Program(program) => program,
            Built::Refused(Refusal { messages, renaming, notes }) => {
                let verdict = Verdict::CompileError { messages };
                return Ok(outcome(verdict, notes, renaming, &Findings::default()));
            }
        };
        let runner = Runner { program: &program, limits, workers: parallel::cores(), progress };
        let findings = search(self.suite, runner)?;
        let verdict = match &findings.failure {
            Some(failed) => Verdict::Rejected(self.examine(failed, &findings, runner).into()),
            None => Verdict::Accepted,
        };
        let notes = notes::notes(&program, &findings, &verdict);
        Ok(outcome(verdict, notes, program.renaming(), &findings))
    }

    fn examine(&self, failed: &Failed, findings: &Findings, runner: Runner) -> Rejection {
        let &Failed { fault, ref trial } = failed;
        let progress =
            &Progress { prefix: format!("{}{}; ", runner.progress.prefix, fault.words()) };
        let is_given = matches!(trial.test.origin, Origin::File(_));
        let diagnosis = if findings.is_unsteady {
            Diagnosis::unsteady(trial.clone(), Change::OnThisInput)
        } else if is_given && trial.test.case.is_some() {
            Diagnosis { remark: Some(FOR_A_CLUE.into()), ..Diagnosis::none(trial.clone()) }
        } else {
            match Lab::new(Runner { progress, ..runner }, self.suite, findings, trial) {
                Some(lab) => diagnose(lab, self.shows_input),
                None => Diagnosis::none(trial.clone()),
            }
        };
        let reason = if self.shows_input { reason(&diagnosis) } else { Reason::NotWanted };
        Rejection { fault, diagnosis, reason }
    }
}

/// Only a wrong number, worked out from the input, calls for the reason why ours is right.
fn reason(Diagnosis { trial, clue, .. }: &Diagnosis) -> Reason {
    let is_wanted = trial.answer().is_some() && clue.iter().all(|clue| clue.wants_picture);
    let Some(case) = trial.test.case.as_ref().filter(|_| is_wanted) else {
        return Reason::NotWanted;
    };
    if case.numbers() > MOST_NUMBERS_DRAWN {
        return Reason::TooLong;
    }
    let mut picture = Picture::for_stdout();
    case.explain(&mut picture);
    let drawn = picture.side_by_side();
    if drawn.lines().count() > MOST_PICTURE_LINES {
        Reason::TooLong
    } else {
        Reason::Drawn(drawn)
    }
}
