//! `basics`: no sharper kind fits, so climb the problem's ladder of tiny cases to the first failure.

use super::lab::{Clue, Lab};
use super::unread::reads_its_input;
use crate::interface::{Part, Step};
use crate::judge::diagnose::probe::Probe;

pub const KIND: &str = "basics";

/// The cases of one part of a step, as the program did on them.
struct Tried<'a> {
    part: &'a Part,
    failures: Vec<Probe>,
}

pub fn clue(lab: &Lab) -> Option<Clue> {
    let always_crashes = lab.observed().all(|probe| !probe.trial.ended_well());
    if always_crashes && reads_its_input(lab) != Some(true) {
        // No case is to blame, and the error's own message says more than a clue could.
        return None;
    }
    let ladder = (lab.problem.mistakes.ladder)();
    for (nth, step) in ladder.iter().enumerate() {
        let tried = try_step(lab, step)?;
        let failures = || tried.iter().flat_map(|it| &it.failures);
        let like_the_verdict = failures().find(|it| it.trial.fault == lab.found.trial.fault);
        if let Some(witness) = like_the_verdict.or(failures().next()) {
            let text = printing(lab, witness)
                .unwrap_or_else(|| failed(&ladder[..nth], step, &tried, witness));
            return Some(Clue { witness: Some(witness.clone()), ..Clue::unshrunk(KIND, text) });
        }
    }
    Some(Clue::new(KIND, all_passed(lab, &ladder), |_| true))
}

fn try_step<'a>(lab: &Lab, step: &'a Step) -> Option<Vec<Tried<'a>>> {
    let try_part = |part: &'a Part| {
        let cases = part.cases.iter().map(|case| lab.problem.as_stated(case.clone()));
        let failures = lab.run_all(cases)?.into_iter().filter(Probe::fails).collect();
        Some(Tried { part, failures })
    };
    step.parts.iter().map(try_part).collect()
}

/// Every ladder starts with printing one number. This is the text if that step fails.
fn printing(lab: &Lab, witness: &Probe) -> Option<String> {
    let output = String::from_utf8_lossy(&witness.trial.run.stdout);
    let words = output.split_whitespace().count();
    let prints_several = words > 1 && witness.trial.ended_well();
    let gives_a_number = |probe: &Probe| probe.answer().is_some();
    if !prints_several && lab.observed().chain([witness]).any(gives_a_number) {
        return None;
    }
    let (observed, advice) = match words {
        _ if !witness.trial.ended_well() => (
            "crash",
            "Start at the error. Check your reading, your indices and that recursion ends",
        ),
        0 => (
            "print nothing",
            "Check that the line which prints is reached, and writes to standard output",
        ),
        1 => ("print something else", "Print the answer as a plain whole number"),
        _ => {
            ("print more", "Print once, when all the work is done, and remove any debugging output")
        }
    };
    Some(format!(
        "the first step is to print one number, and on this case you {observed}. {advice}"
    ))
}

fn failed(passed: &[Step], step: &Step, tried: &[Tried], witness: &Probe) -> String {
    let labels = |fails: bool| -> Vec<&str> {
        tried.iter().filter(|it| it.failures.is_empty() != fails).map(|it| it.part.label).collect()
    };
    let (right, wrong) = (labels(false), labels(true));
    let named = |labels: &[&str]| match (step.noun, labels.len()) {
        (None, _) => listed(labels),
        (Some(noun), 1) => format!("{noun} {}", listed(labels)),
        (Some(noun), _) => format!("{noun}s {}", listed(labels)),
    };
    let observed = match (step.parts.len(), right.len()) {
        (1, _) => "wrong".into(),
        (_, 0) => format!("wrong for {}", named(&wrong)),
        _ => format!("right for {}, and wrong for {}", named(&right), named(&wrong)),
    };
    let is_mostly_wrong = wrong.len() > right.len();
    let advice = step.advice_if_mostly_wrong.filter(|_| is_mostly_wrong).unwrap_or(step.advice);
    let crash = if witness.trial.ended_well() { "" } else { "It crashes, so start at the error. " };
    let first_failure = format!("{} you are {observed}. {crash}{advice}", step.topic);
    match passed {
        [] => first_failure,
        _ => format!("you pass the tiny cases {}. But {first_failure}", topics(passed)),
    }
}

fn all_passed(lab: &Lab, ladder: &[Step]) -> String {
    let crash = match lab.found.trial.ended_well() {
        true => "",
        false => ". As it crashes, check the sizes of your arrays too",
    };
    let advice = lab.problem.mistakes.search_advice;
    format!("you pass all the tiny cases, {}. {advice}{crash}", topics(ladder))
}

fn topics(steps: &[Step]) -> String {
    listed(&steps.iter().map(|step| step.topic).collect::<Vec<&str>>())
}

/// Such as "a, b and c".
fn listed(items: &[&str]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}
