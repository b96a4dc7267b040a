//! What happens to a program before its tests and after them: the build, and the search for a cause.

use super::cargo_test;
use super::cases::files::OR_AGAINST;
use super::cases::suite::Suite;
use super::cases::test::Origin;
use super::comparison::{Comparison, Ruling};
use super::diagnose::{diagnose, Change, Diagnosis, Lab};
use super::doubt::Doubt;
use super::notes;
use super::outcome::{Outcome, Reason, Rejection, Verdict};
use super::parallel;
use super::run::candidate::Candidate;
use super::run::limits::Limits;
use super::run::runner::{Fault, Runner};
use super::run::search::{Failed, Findings};
use super::submission::compile::{build, Built, Refusal};
use super::submission::entry::Submission;
use crate::case_files::NAMING;
use crate::failure::Failure;
use crate::interface::Problem;
use crate::picture::Picture;
use crate::terminal::Progress;
use std::time::Duration;

const MOST_PICTURE_LINES: usize = 40;
/// The plan for a larger case would take long to find, and then be left out.
const MOST_NUMBERS_DRAWN: usize = 400;

/// What is the same for every program of one call.
pub struct Exam<'a> {
    /// `None` if the tests come from a reference.
    pub suite: Option<&'a Suite>,
    pub comparison: &'a Comparison,
    pub time_limit: Option<Duration>,
    /// A table shows no input, so it need not be shrunk or drawn.
    pub shows_input: bool,
}

impl Exam<'_> {
    pub fn candidate(
        &self,
        submission: &Submission,
        progress: &Progress,
    ) -> Result<Candidate, Failure> {
        let language = submission.language();
        let limits = Limits::new(self.problem(), language, self.time_limit);
        let built = build(submission, progress)?;
        Ok(Candidate { built, language, limits, findings: Findings::default() })
    }

    /// For a candidate that has run its tests. The `doubts` are about those.
    pub fn outcome(&self, candidate: Candidate, doubts: &[Doubt], progress: &Progress) -> Outcome {
        let Candidate { built, language, limits, mut findings } = candidate;
        let allowed = findings.allowed.take();
        let problem = self.problem();
        let outcome = |verdict, notes, renaming| Outcome {
            verdict,
            problem,
            language,
            limits,
            slowest: findings.slowest().cloned(),
            largest: findings.largest().cloned(),
            allowed,
            warnings: notes::warnings(problem.filter(|_| language.is_none()), &findings),
            notes,
            next_step: self.next_step(&findings, limits),
            renaming,
        };
        let program = match built {
            Built::Program(program) => program,
            Built::Refused(Refusal { messages, renaming, notes }) => {
                return outcome(Verdict::CompileError { messages }, notes, renaming);
            }
        };
        let (comparison, workers) = (self.comparison, parallel::cores());
        let runner = Runner { program: &program, limits, comparison, workers, progress };
        let verdict = match &findings.failure {
            Some(failed) => Verdict::Rejected(self.examine(failed, &findings, runner).into()),
            None if findings.has_unchecked_output => Verdict::OnlyTimed,
            None => {
                let doubt = findings.doubt.as_ref().or(doubts.first()).cloned();
                let doubt = doubt.or(self.doubt_on_fractions(&findings));
                doubt.map_or(Verdict::Accepted, Verdict::Withheld)
            }
        };
        let mut notes = notes::notes(&program, &findings, &verdict);
        if problem.is_none() {
            notes.extend(notes::on_the_time_limit(&findings, limits, language));
        }
        outcome(verdict, notes, program.renaming())
    }

    fn doubt_on_fractions(&self, findings: &Findings) -> Option<Doubt> {
        let trial = findings.close_call.as_ref()?;
        let Ruling::Close(pair) = &trial.ruling else { return None };
        Some(self.comparison.doubt_on(pair, "your program", &trial.test.origin.to_string()))
    }

    fn next_step(&self, findings: &Findings, limits: Limits) -> Option<String> {
        let Some(Failed { fault, trial }) = &findings.failure else {
            return findings.has_unchecked_output.then(|| way_to_a_verdict(limits));
        };
        let wrong = (*fault == Fault::WrongAnswer).then_some(trial)?;
        self.comparison.step_after_wrong(&wrong.test, &wrong.run.stdout)
    }

    fn problem(&self) -> Option<&'static Problem> {
        self.suite?.problem
    }

    fn examine(&self, failed: &Failed, findings: &Findings, runner: Runner) -> Rejection {
        let &Failed { fault, ref trial } = failed;
        let progress =
            &Progress { prefix: format!("{}{}; ", runner.progress.prefix, fault.words()) };
        let is_given = matches!(trial.test.origin, Origin::File(_));
        let diagnosis = if findings.is_unsteady {
            Diagnosis::unsteady(trial.clone(), Change::OnThisInput)
        } else if let Some(problem) = self.problem().filter(|_| is_given) {
            Diagnosis { remark: Some(way_to_a_clue(problem)), ..Diagnosis::none(trial.clone()) }
        } else {
            let runner = Runner { progress, ..runner };
            match self.suite.and_then(|suite| Lab::new(runner, suite, findings, trial)) {
                Some(lab) => diagnose(lab, self.shows_input),
                None => Diagnosis::none(trial.clone()),
            }
        };
        let reason = if self.shows_input { reason(&diagnosis) } else { Reason::NotWanted };
        Rejection { fault, diagnosis, reason }
    }
}

fn way_to_a_verdict(limits: Limits) -> String {
    let on_the_time = match limits.asked {
        None => "for a verdict on the time, add --time-limit SECONDS. For one",
        Some(_) => "for a verdict",
    };
    format!("{on_the_time} on the output, {NAMING}. {OR_AGAINST}")
}

fn way_to_a_clue(problem: &Problem) -> String {
    if cargo_test::is_the_caller() {
        return format!("to look for a clue, run `cargo run -- judge {}`", problem.id);
    }
    "--input runs only its own cases. For a clue, judge the program without it".into()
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
