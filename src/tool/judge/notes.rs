//! What a user should know beside the verdict.

use super::cases::test::Origin;
use super::diagnose::Change;
use super::outcome::Verdict;
use super::run::limits::Limits;
use super::run::runner::Fault;
use super::run::search::{Failed, Findings};
use super::submission::languages::{Language, JAVA, PYTHON};
use super::submission::program::{Program, Source};
use crate::interface::{Problem, MEGABYTES};
use crate::wording::seconds;
use std::time::Duration;

const SWAPPED: &str = "your program prints a space where the expected answer has a line break, or \
                       the other way round. By one account, BOJ accepts that too";
const WHY_RESULTS_CHANGE: &str = "Look for hash order, chance, or a variable that is never set";
const DISTURBED: &str = "your command failed a case beside other runs, and passed it every time \
                         alone, so the other cases ran one at a time. Does it use a scratch \
                         file, or chance?";
const ONLY_COSTLY: &str =
    "every answer was right. This machine and our hardest cases are not BOJ's";

pub fn notes(program: &Program, findings: &Findings, verdict: &Verdict) -> Vec<String> {
    let mut notes: Vec<String> = Vec::new();
    let mut refused: Vec<&str> = Vec::new();
    if let Some(source) = &program.source {
        notes.extend(source.draft.notes.clone());
        notes.extend(for_the_language(source, findings));
        refused.extend(&source.draft.refused);
    }
    if findings.has_leading_blanks {
        refused.push("the white space before the answer");
    }
    if !refused.is_empty() {
        notes.push(format!("BOJ would refuse {}", refused.join(" and ")));
    }
    notes.extend(findings.swaps_separators.then(|| SWAPPED.into()));
    notes.extend(findings.was_disturbed.then(|| DISTURBED.into()));
    if let Verdict::Rejected(rejection) = verdict {
        notes.extend(rejection.diagnosis.change.map(for_a_change));
    }
    notes.extend(match &findings.failure {
        Some(failed) => for_the_failure(failed).map(String::from),
        None => (program.renaming().first_line(&findings.stderr))
            .map(|line| format!("BOJ may refuse output on standard error, which begins: {line}")),
    });
    notes
}

fn for_a_change(change: Change) -> String {
    let finding = match change {
        Change::OnThisInput => {
            "the failure does not repeat: your program's results change from run to run on this \
             input"
        }
        Change::OnAnother => {
            "your program's results change from run to run: another input gave two different ones"
        }
    };
    format!("{finding}. {WHY_RESULTS_CHANGE}")
}

fn for_the_language(source: &Source, findings: &Findings) -> Option<String> {
    let Failed { fault, trial } = findings.failure.as_ref()?;
    let is_smallest = findings.passed == 0 && matches!(trial.test.origin, Origin::Stored(_));
    match fault {
        Fault::RuntimeError(_) => source.file_left_behind(&trial.run.stderr),
        // A faster interpreter does not help a program that hangs on the smallest case.
        Fault::TimeLimit if is_smallest => None,
        Fault::TimeLimit | Fault::TooSlow => source.language.hints.on_slowness.map(String::from),
        _ => None,
    }
}

fn for_the_failure(Failed { fault, trial }: &Failed) -> Option<&'static str> {
    (fault.is_only_costly() && trial.test.case.is_some()).then_some(ONLY_COSTLY)
}

/// For a problem of the user's own, whose limit at BOJ the judge does not know.
pub fn on_the_time_limit(
    findings: &Findings,
    limits: Limits,
    language: Option<&Language>,
) -> Option<String> {
    if !matches!(findings.failure.as_ref()?.fault, Fault::TimeLimit | Fault::TooSlow) {
        return None;
    }
    let Some(asked) = limits.asked else {
        let stop = seconds(limits.stop);
        return Some(format!(
            "{stop} is the judge's own limit, not BOJ's: --time-limit changes it"
        ));
    };
    let Language { name, allowance, .. } = language?;
    (allowance.time(asked) > asked).then(|| {
        let (stated, allowed) = (seconds(asked), seconds(allowance.time(asked)));
        format!(
            "--time-limit is exact. If the statement gives {stated}, BOJ usually allows {name} \
             {allowed}"
        )
    })
}

/// A command is in no known language, so past the statement's limits it is only warned.
pub fn warnings(problem: Option<&Problem>, findings: &Findings) -> Vec<String> {
    let mut warnings: Vec<String> = Vec::new();
    let Some(stated) = problem.map(|it| Duration::from_secs(it.seconds)) else { return warnings };
    if findings.slowest().is_some_and(|cost| cost.usage.processor_time > Some(stated)) {
        let (java, python) =
            (seconds(JAVA.allowance.time(stated)), seconds(PYTHON.allowance.time(stated)));
        let others = format!("BOJ gives Java {java} and Python {python}");
        warnings.push(format!("the slowest case is over the statement's time limit; {others}"));
    }
    if findings.largest().is_some_and(|cost| cost.usage.megabytes() > Some(MEGABYTES)) {
        let (java, python) = (JAVA.allowance.megabytes, PYTHON.allowance.megabytes);
        let others = format!("BOJ gives Java {java} MB and Python {python} MB");
        warnings.push(format!("that is over the statement's memory limit; {others}"));
    }
    warnings
}
