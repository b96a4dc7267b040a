//! `basics`: no sharper kind fits, so try the problem's basic steps until one fails.

use super::unread::reads_its_input;
use crate::interface::mistakes::{Advice, Step};
use crate::interface::AnyCase;
use crate::judge::diagnose::clue::{worded, Clue};
use crate::judge::diagnose::lab::Lab;
use crate::judge::diagnose::probe::Probe;
use crate::judge::messages::names_an_error;
use crate::judge::submission::languages::Language;

pub const BASICS: &str = "basics";
/// A case of so few numbers takes no time, by any method that could pass.
const MOST_NUMBERS_OF_TINY: usize = 40;

/// How a run failed.
#[derive(Clone, Copy, PartialEq)]
pub enum Symptom {
    WrongOutput,
    SilentCrash,
    CrashWithMessage,
}

impl Symptom {
    fn of(Probe { trial, .. }: &Probe) -> Symptom {
        match (trial.ended_well(), names_an_error(&trial.run.stderr)) {
            (true, _) => Symptom::WrongOutput,
            (false, false) => Symptom::SilentCrash,
            (false, true) => Symptom::CrashWithMessage,
        }
    }
}

pub fn clue(lab: &Lab) -> Option<Clue> {
    if lab.passed == 0 && lab.observed().all(|probe| !probe.trial.ended_well()) {
        // Of a crash before the reading, the error says more than a clue could.
        return reads_its_input(lab)?.then(|| always_crashes(lab));
    }
    for step in (lab.problem.mistakes.basics)() {
        let mut failures: Vec<Probe> = Vec::new();
        let mut failing_parts: Vec<&str> = Vec::new();
        for part in &step.parts {
            let probes =
                lab.run_all(part.cases.iter().map(|it| lab.problem.as_stated(it.clone())))?;
            failing_parts.extend(probes.iter().any(Probe::fails).then_some(part.label));
            failures.extend(probes.into_iter().filter(Probe::fails));
        }
        // Of failures like the verdict's, one with an impossible answer tells the most.
        let rank =
            |it: &Probe| (it.trial.fault != lab.found.trial.fault, impossible(lab, it).is_none());
        let Some(witness) = failures.into_iter().min_by_key(rank) else { continue };
        let text = misprinted(lab, &witness)
            .map(|Misprint { finding, advice }| format!("{finding}. {advice}"))
            .or_else(|| impossible(lab, &witness))
            .unwrap_or_else(|| {
                failed_step(&step, &failing_parts, Symptom::of(&witness), lab.language())
            });
        return Some(Clue { witness: Some(witness), ..Clue::unshrunk(BASICS, text) });
    }
    let symptom = Symptom::of(&lab.found);
    let text = passed_all(lab.problem.mistakes.search_advice, symptom, lab.language());
    Some(Clue::new(BASICS, text, |_| true))
}

fn always_crashes(lab: &Lab) -> Clue {
    let advice = match Symptom::of(&lab.found) {
        Symptom::CrashWithMessage => ", so start at the error above",
        _ => ". Check your reading, your indices, that recursion ends, and that it exits with 0",
    };
    Clue::unshrunk(BASICS, format!("your program crashes on every input that was tried{advice}"))
}

struct Misprint {
    finding: &'static str,
    advice: &'static str,
}

/// For a program that does not get as far as printing one number.
fn misprinted(lab: &Lab, witness: &Probe) -> Option<Misprint> {
    let words = String::from_utf8_lossy(&witness.trial.run.stdout).split_whitespace().count();
    let never_gives_a_number = lab.observed().chain([witness]).all(|it| it.answer().is_none());
    let (finding, advice) = match words {
        _ if !witness.trial.ended_well() => return None,
        2.. => (
            "you print more than one number or word",
            "Print once, at the end, and remove any debugging output",
        ),
        _ if !never_gives_a_number => return None,
        1 => {
            ("you print something other than a number", "Print the answer as a plain whole number")
        }
        _ => (
            "you print nothing",
            "Check that the line which prints is reached, and writes to standard output",
        ),
    };
    Some(Misprint { finding, advice })
}

fn impossible(lab: &Lab, probe: &Probe) -> Option<String> {
    let answer = probe.answer()?;
    Some(format!("your answer {answer} {}", (lab.problem.mistakes.impossible)(answer)?))
}

pub fn failed_step(
    step: &Step,
    failing_parts: &[&str],
    symptom: Symptom,
    language: Option<&Language>,
) -> String {
    let parts = match failing_parts.len() < step.parts.len() {
        true => format!(" ({})", failing_parts.join(", ")),
        false => String::new(),
    };
    let is_mostly_wrong = 2 * failing_parts.len() > step.parts.len();
    let advice = if is_mostly_wrong { step.advice_if_mostly_wrong } else { step.advice };
    let (topic, advice) = (step.topic, worded(advice, language));
    match symptom {
        Symptom::WrongOutput => {
            format!("you are wrong {topic}{parts}, as in the case above. {advice}")
        }
        Symptom::SilentCrash => format!("you fail {topic}{parts}, as in the crash above. {advice}"),
        Symptom::CrashWithMessage => {
            format!("you fail {topic}{parts}, so start at the error. {advice}")
        }
    }
}

pub fn passed_all(advice: Advice, symptom: Symptom, language: Option<&Language>) -> String {
    let suspect = match symptom {
        Symptom::WrongOutput => "your search",
        _ => "the sizes of your arrays, and your search",
    };
    let advice = worded(advice, language);
    format!(
        "you fail above, but on no tiny case that tries one rule, so suspect {suspect}. {advice}"
    )
}

/// The smallest case on which the program had to be stopped, if that is tiny.
pub fn tiny_hang(lab: &Lab) -> Option<AnyCase> {
    let smallest = lab.log.borrow().hung.iter().min_by_key(|case| case.numbers()).cloned();
    smallest.filter(|case| case.numbers() <= MOST_NUMBERS_OF_TINY)
}

pub fn never_ends(lab: &Lab) -> Option<Clue> {
    tiny_hang(lab)?;
    let hang = "your program never ends on the tiny input in the note, or takes far too long there";
    let check = "Check that every loop moves on, and that your search has an end";
    let text = match misprinted(lab, &lab.found) {
        Some(Misprint { finding, advice }) => format!("{finding}, and {hang}. {advice}. {check}"),
        None => format!("{hang}. {check}"),
    };
    Some(Clue::unshrunk(BASICS, text))
}
