//! `size`: right up to a sharp limit of one quantity, and wrong past it.

use super::lab::{Clue, Lab};
use crate::interface::Quantity;
use std::ops::Range;

/// So many further cases at the limit must pass, and so many just past it must fail.
const CONFIRMING: u64 = 7;

pub fn clue(lab: &Lab) -> Option<Clue> {
    lab.problem.mistakes.quantities.iter().find_map(|quantity| {
        let Quantity { name, measure, .. } = *quantity;
        let failures = lab.observed().filter(|probe| probe.fails());
        let least_failing = failures.map(|probe| measure(&*probe.case)).min()?;
        let limit = sharp_limit(lab, quantity, least_failing)?;
        let shown = |value: usize| if quantity.is_exponent { 1 << value } else { value };
        let (right, wrong) = (shown(limit), shown(limit + 1));
        let most = shown(*quantity.values.end());
        let text = format!(
            "your program is right while {name} is at most {right}, and starts to fail at {wrong}. \
             Check the array sizes, loop bounds and types that depend on it: it can reach {most}"
        );
        Some(Clue::new("size", text, move |probe| measure(&*probe.case) > limit))
    })
}

/// Halves the gap between a value that passes and the least that failed, and confirms the result.
fn sharp_limit(lab: &Lab, quantity: &Quantity, least_failing: usize) -> Option<usize> {
    let all = |fail: bool, value: usize, seeds: Range<u64>| {
        let probes = lab.run_all(seeds.map(|seed| lab.problem.build(quantity, value, seed)))?;
        Some(probes.iter().all(|probe| probe.fails() == fail))
    };
    let (mut right, most) = quantity.values.clone().into_inner();
    let mut wrong = least_failing.min(most);
    if wrong <= right || !all(true, wrong, 0..2)? || !all(false, right, 0..2)? {
        return None;
    }
    while wrong > right + 1 {
        let middle = (right + wrong) / 2;
        *(if all(false, middle, 0..1)? { &mut right } else { &mut wrong }) = middle;
    }
    let further = 2..2 + CONFIRMING;
    let is_sharp = all(false, right, further.clone())? && all(true, wrong, further)?;
    (is_sharp && all(true, most.min(wrong + 1), 9..10)? && all(true, most, 10..11)?)
        .then_some(right)
}
