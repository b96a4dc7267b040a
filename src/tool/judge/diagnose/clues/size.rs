//! `size`: right up to a sharp limit of one quantity, and wrong past it.

use crate::interface::mistakes::Quantity;
use crate::judge::diagnose::clue::Clue;
use crate::judge::diagnose::lab::Lab;
use crate::random::Random;
use std::ops::Range;

/// The seeds of the further cases that must pass at the limit, and fail just past it.
const CONFIRMING: Range<u64> = 2..9;
/// An array that overflows by one may do no harm at times, so just past the limit it is enough
/// that this many of them fail.
const FEWEST_FAILURES_AT_EDGE: usize = 4;

pub fn clue(lab: &Lab) -> Option<Clue> {
    lab.problem.mistakes.quantities.iter().find_map(|quantity| {
        let Quantity { name, measure, .. } = *quantity;
        let failures = lab.observed().filter(|probe| probe.fails());
        let least_failing = failures.map(|probe| measure(&probe.case)).min()?;
        let limit = sharp_limit(lab, quantity, least_failing)?;
        let shown = |value: usize| if quantity.is_exponent { 1 << value } else { value };
        let (right, wrong) = (shown(limit), shown(limit + 1));
        let most = shown(*quantity.values.end());
        let text = format!(
            "your program is right while {name} is at most {right}, and starts to fail at {wrong}. \
             Check the array sizes, loop bounds and types that depend on it: it can reach {most}"
        );
        Some(Clue::new("size", text, move |probe| measure(&probe.case) > limit))
    })
}

/// Halves the gap between a value that passes and the least that failed, and confirms the result.
fn sharp_limit(lab: &Lab, quantity: &Quantity, least_failing: usize) -> Option<usize> {
    let failures = |value: usize, seeds: Range<u64>| {
        let cases = seeds.map(|seed| (quantity.build)(&mut Random::new(seed), value));
        let probes = lab.run_all(cases.map(|case| lab.problem.as_stated(case)))?;
        Some(probes.iter().filter(|probe| probe.fails()).count())
    };
    let (least, most) = quantity.values.clone().into_inner();
    let (mut right, mut wrong) = (least, least_failing.min(most));
    if wrong <= right || failures(most.min(wrong + 1), 0..2)? == 0 || failures(right, 0..2)? > 0 {
        return None;
    }
    while wrong > right + 1 {
        let middle = (right + wrong) / 2;
        match failures(middle, 0..1)? {
            0 => right = middle,
            _ => wrong = middle,
        }
    }
    // The one case that was tried at the edge may have passed by luck.
    let mut candidates = (least.max(right - 1)..=right).rev();
    let limit = candidates.find(|&value| failures(value, CONFIRMING) == Some(0))?;
    let (edge, all) = (limit + 1, CONFIRMING.count());
    let is_sharp = failures(edge, CONFIRMING)? >= FEWEST_FAILURES_AT_EDGE
        && (edge == most
            || (failures(edge + 1, CONFIRMING)? == all && failures(most, 9..10)? == 1));
    is_sharp.then_some(limit)
}
