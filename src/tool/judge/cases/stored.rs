//! The stored cases of a problem, some of them also turned and mirrored.

use crate::interface::{Orientation, Problem, StoredCase};
use std::collections::BTreeSet;

/// With the usual number of generated cases, a right program then runs under 150 times.
const MOST_CASES: usize = 118;

/// A case named `tight-…` catches a fault in one direction only, and turned or mirrored, in the
/// others. Those named `tight-plan-…` are many and much alike, so they share what room is left.
pub fn in_all_orientations(problem: &Problem) -> Vec<StoredCase> {
    let mut all: Vec<StoredCase> = problem.stored_cases().collect();
    let tight = all.iter().filter(|it| it.name.starts_with("tight-")).cloned();
    let (plans, others): (Vec<StoredCase>, Vec<StoredCase>) =
        tight.partition(|it| it.name.starts_with("tight-plan-"));
    all.extend(
        others.iter().flat_map(|stored| Orientation::all().flat_map(|it| stored.oriented(it))),
    );
    // In each round, every plan gets one orientation, and not the one that its neighbour gets.
    let changes = Orientation::all().skip(1);
    for round in 0..changes.clone().count() {
        let dealt = plans.iter().zip(changes.clone().cycle().skip(3 * round));
        all.extend(dealt.flat_map(|(stored, orientation)| stored.oriented(orientation)));
    }
    let mut seen: BTreeSet<String> = BTreeSet::new();
    all.retain(|it| seen.insert(it.case.to_string()));
    all.truncate(MOST_CASES);
    all
}

impl StoredCase {
    fn oriented(&self, orientation: Orientation) -> Option<StoredCase> {
        Some(StoredCase { name: self.name, case: self.case.oriented(orientation)? })
    }
}
