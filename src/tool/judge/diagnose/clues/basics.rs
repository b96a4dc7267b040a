//! `basics`: no sharper kind fits, so try the problem's basic steps until one fails.

use super::unread::reads_its_input;
use crate::interface::mistakes::{check, Advice, Step};
use crate::interface::AnyCase;
use crate::judge::diagnose::clue::Clue;
use crate::judge::diagnose::lab::Lab;
use crate::judge::diagnose::probe::Probe;

pub const BASICS: &str = "basics";
pub const PASSED_ALL: &str = "you fail above, but on no tiny case that tries one rule";
const AFTER_A_CRASH: Advice = check(
    "your reading, your indices and array sizes, that recursion ends, and that it exits with 0",
);
/// A case with no more numbers than this takes no time, by any method that could pass.
const MOST_NUMBERS_OF_TINY: usize = 40;

pub fn clue(lab: &Lab) -> Option<Clue> {
    if lab.passed == 0 && lab.observed().all(|probe| !probe.trial.ended_well()) {
        let clue =
            Clue::unshrunk(BASICS, "your program crashes on every input that was tried".into());
        // Of a crash before the reading, the error says more than a clue could.
        return reads_its_input(lab)?.then(|| clue.with(AFTER_A_CRASH));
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
        // Of failures like the verdict's, one whose answer tells something by itself is the best.
        let rank =
            |it: &Probe| (it.trial.fault != lab.found.trial.fault, telling(lab, it).is_none());
        let Some(witness) = failures.into_iter().min_by_key(rank) else { continue };
        let clue = misprinted(lab, &witness).or_else(|| telling(lab, &witness));
        let clue =
            clue.unwrap_or_else(|| failed_step(&step, &failing_parts, witness.trial.ended_well()));
        return Some(Clue { witness: Some(witness), ..clue });
    }
    let has_crashed = !lab.found.trial.ended_well();
    let advice = if has_crashed { AFTER_A_CRASH } else { lab.problem.mistakes.search_advice };
    Some(Clue::new(BASICS, PASSED_ALL.into(), |_| true).with(advice))
}

/// For a program that does not get as far as printing one number.
pub fn misprinted(lab: &Lab, witness: &Probe) -> Option<Clue> {
    let words = String::from_utf8_lossy(&witness.trial.run.stdout).split_whitespace().count();
    let never_gives_a_number = lab.observed().chain([witness]).all(|it| it.answer().is_none());
    let text = match words {
        _ if !witness.trial.ended_well() => return None,
        2.. => {
            "you print more than one number or word. \
                Print once, at the end, and remove any debugging output"
        }
        _ if !never_gives_a_number => return None,
        1 => "you print something other than a number. Print the answer as a plain whole number",
        _ => {
            "you print nothing. \
              Check that the line which prints is reached, and writes to standard output"
        }
    };
    Some(Clue::unshrunk(BASICS, text.into()))
}

fn telling(lab: &Lab, probe: &Probe) -> Option<Clue> {
    let answer = probe.answer()?;
    let words = (lab.problem.mistakes.telling)(&probe.case, answer)?;
    Some(Clue::unshrunk(BASICS, format!("your answer {answer} {words}")))
}

pub fn failed_step(step: &Step, failing_parts: &[&str], ended_well: bool) -> Clue {
    let Step { topic, parts, advice, advice_if_mostly_wrong } = step;
    let is_mostly_wrong = 2 * failing_parts.len() > parts.len();
    let parts = match failing_parts.len() < parts.len() {
        true => format!(" ({})", failing_parts.join(", ")),
        false => String::new(),
    };
    let text = match ended_well {
        true => format!("you are wrong {topic}{parts}, as in the case above"),
        false => format!("you fail {topic}{parts}"),
    };
    Clue::unshrunk(BASICS, text).with(*if is_mostly_wrong {
        advice_if_mostly_wrong
    } else {
        advice
    })
}

/// The smallest case on which the program had to be stopped, if that is tiny.
pub fn tiny_hang(lab: &Lab) -> Option<AnyCase> {
    let smallest = lab.log.borrow().hung.iter().min_by_key(|case| case.numbers()).cloned();
    smallest.filter(|case| case.numbers() <= MOST_NUMBERS_OF_TINY)
}
