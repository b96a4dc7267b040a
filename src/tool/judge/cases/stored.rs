//! The stored cases of a problem, with some of their turned and mirrored images.

use crate::interface::{Image, Problem, StoredCase};
use std::collections::BTreeSet;

/// With the usual number of generated cases, a right program then runs under 150 times.
const MOST_CASES: usize = 118;

/// A case named `tight-…` catches a fault in one direction only, and its images catch it in the
/// others. Those named `tight-plan-…` are many and much alike, so they share what room is left.
pub fn with_images(problem: &Problem) -> Vec<StoredCase> {
    let mut all: Vec<StoredCase> = problem.stored_cases().collect();
    let tight = all.iter().filter(|it| it.name.starts_with("tight-")).cloned();
    let (plans, others): (Vec<StoredCase>, Vec<StoredCase>) =
        tight.partition(|it| it.name.starts_with("tight-plan-"));
    all.extend(others.iter().flat_map(|stored| Image::all().flat_map(|it| stored.image(it))));
    // In each round, every plan gets one image, and not the one that its neighbour gets.
    let changes = Image::all().skip(1);
    for round in 0..changes.clone().count() {
        let dealt = plans.iter().zip(changes.clone().cycle().skip(3 * round));
        all.extend(dealt.flat_map(|(stored, image)| stored.image(image)));
    }
    let mut seen: BTreeSet<String> = BTreeSet::new();
    all.retain(|it| seen.insert(it.case.to_string()));
    all.truncate(MOST_CASES);
    all
}

impl StoredCase {
    fn image(&self, image: Image) -> Option<StoredCase> {
        Some(StoredCase { name: self.name, case: self.case.image(image)? })
    }
}
