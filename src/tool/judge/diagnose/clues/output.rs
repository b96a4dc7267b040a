//! `extra-output` and `cap`: what is printed follows from the right answer.

use crate::judge::diagnose::clue::{worded, Clue};
use crate::judge::diagnose::lab::Lab;
use crate::judge::diagnose::probe::Probe;
use crate::judge::run::runner::Fault;

pub fn extra(lab: &Lab) -> Option<Clue> {
    let ends_right = |probe: &Probe| {
        let text = String::from_utf8_lossy(&probe.trial.run.stdout);
        let words = text.rsplit(|next: char| !next.is_ascii_digit() && next != '.' && next != '-');
        let last =
            words.map(|word| word.trim_end_matches(['.', '-'])).find(|word| !word.is_empty());
        last == Some(&probe.right().to_string()) && probe.trial.ended_well()
    };
    // A flood is cut off before its last number.
    let is_flood =
        lab.found.trial.fault == Some(Fault::TooMuchOutput) && lab.failing_probes().count() > 0;
    let holds = lab.probes.iter().all(ends_right) && (is_flood || ends_right(&lab.found));
    let text = "you print more than the answer, though your last number is always right. \
                Check for prompts, labels and debugging output: print the answer alone";
    holds.then(|| Clue::new("extra-output", text.into(), ends_right))
}

pub fn cap(lab: &Lab) -> Option<Clue> {
    let cap = lab.found.answer()?;
    let is_capped = move |probe: &Probe| probe.answer() == Some(cap.min(probe.right()));
    let answers = || lab.observed().map(|probe| probe.right());
    let highest = answers().max()?;
    // One answer cut short could be any fault.
    let holds = lab.observed().all(is_capped)
        && answers().any(|answer| cap < answer && answer < highest)
        && 2 * answers().filter(|&answer| answer < cap).count() > answers().count()
        && lab.passed_cases().all(|case| i64::from(case.answer()) <= cap);
    let advice = worded(lab.problem.mistakes.cap_advice, &lab.tips());
    let text =
        format!("your answer never passes {cap}, and right answers reach {highest}. {advice}");
    holds.then(|| Clue::new("cap", text, is_capped))
}
