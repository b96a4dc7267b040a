//! `direction`: the program fails a case, and passes the same case turned or mirrored.

use super::{Clue, Lab};
use crate::judge::trial::Trial;

const IMAGES: [&str; 8] = [
    "unchanged",
    "turned a quarter clockwise",
    "turned by half",
    "turned a quarter anticlockwise",
    "mirrored along its main diagonal",
    "mirrored left to right",
    "mirrored along its other diagonal",
    "mirrored top to bottom",
];
const FAILURES_EXAMINED: usize = 5;

pub fn clue(lab: &Lab) -> Option<Clue> {
    let alike: Vec<&Trial> = lab.failing_probes().filter(|it| it.fails_like(lab.found)).collect();
    let step = 1 + alike.len() / FAILURES_EXAMINED;
    let mut families: Vec<Vec<Trial>> = Vec::new();
    let mut mirrors: Vec<usize> = (4..8).collect();
    for failure in [lab.found].into_iter().chain(alike.into_iter().step_by(step)) {
        let family = lab.run_all(failure.case.images())?;
        // What changes from one run to the next says nothing of directions.
        family.first().filter(|again| behaves_alike(again, failure))?;
        mirrors.retain(|&mirror| ignores(mirror, &family));
        families.push(family);
    }
    // A shared board or a tie also fails only some images. A fault in one direction is more
    // regular: the mirror that keeps that direction changes nothing.
    let passes = |family: &Vec<Trial>| family.iter().any(|image| image.fault.is_none());
    if mirrors.is_empty() || 4 * families.iter().filter(|it| passes(it)).count() < families.len() {
        return None;
    }
    let nth = families.iter().position(passes)?;
    let family = families.swap_remove(nth);
    let image = family.iter().position(|image| image.fault.is_none())?;
    let text = format!(
        "your program fails the input below, and gets it right when it is {}, which has the same \
         answer. Check whatever treats one direction differently: steps, loop bounds and the order of cells",
        IMAGES[image]
    );
    Some(Clue {
        kind: "direction",
        text,
        fits: Box::new(move |trial, run| {
            run(trial.case.images().swap_remove(image)).is_some_and(|image| image.fault.is_none())
        }),
        witness: family.into_iter().next().filter(|_| nth > 0),
    })
}

/// Whether the program does the same on each case of the family as on its image in this mirror.
fn ignores(mirror: usize, family: &[Trial]) -> bool {
    family.iter().all(|one| {
        let image = one.case.images()[mirror].to_string();
        family.iter().any(|other| other.case.to_string() == image && behaves_alike(one, other))
    })
}

fn behaves_alike(one: &Trial, other: &Trial) -> bool {
    one.fault == other.fault && one.answer() == other.answer()
}
