//! `direction`: the program fails a case, and passes the same case turned or mirrored.

use super::lab::{Clue, Lab};
use crate::interface::AnyCase;
use crate::judge::diagnose::probe::Probe;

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
const MOST_FAILURES: usize = 16;
/// The search for more failures skips costly cases.
const MOST_CHOICES: usize = 500;

pub fn clue(lab: &Lab) -> Option<Clue> {
    let advice = lab.problem.mistakes.direction_advice?;
    if lab.probes.iter().all(Probe::fails) {
        return None;
    }
    let is_quick = |case: &AnyCase| {
        case.numbers() < 70 && case.ramps().iter().flatten().all(|it| it.choices < MOST_CHOICES)
    };
    let further = lab.further_cases().filter(is_quick).map_while(|case| lab.run_alone(case));
    let probes = [lab.found].into_iter().chain(&lab.probes).cloned().chain(further);

    let mut families: Vec<Vec<Probe>> = Vec::new();
    let mut mirrors: Vec<usize> = (4..8).collect();
    for failure in probes.filter(|probe| probe.trial.fails_like(&lab.found.trial)) {
        if !families.iter().any(|family| find(family, &failure.case).is_some()) {
            let Some(family) = lab.run_all(failure.case.images()) else { break };
            // What changes from one run to the next says nothing of directions.
            family.first().filter(|again| behaves_alike(again, &failure))?;
            // A shared board or a tie also fails only some images. A fault in one direction is
            // more regular: the mirror that keeps that direction changes nothing.
            let is_kept = |one: &Probe, mirror: usize| {
                find(&family, &one.case.images()[mirror]).is_some_and(|it| behaves_alike(one, it))
            };
            mirrors.retain(|&mirror| family.iter().all(|one| is_kept(one, mirror)));
            mirrors.first()?;
            families.push(family);
        }
        let is_hopeless =
            families.len() == MOST_FAILURES / 2 && !families.iter().any(|it| passes(it));
        if is_hopeless || families.len() == MOST_FAILURES {
            break;
        }
    }
    // One such failure alone may look regular by chance.
    families.iter().filter(|family| passes(family)).nth(1)?;
    let nth = families.iter().position(|family| passes(family))?;
    let family = families.swap_remove(nth);
    let image = family.iter().position(|image| !image.fails())?;
    let text = format!(
        "your program fails the input above, and gets it right when it is {}, which has the same \
         answer. {advice}",
        IMAGES[image]
    );
    Some(Clue {
        kind: "direction",
        text,
        fits: Some(Box::new(move |probe, run| {
            run(probe.case.images().swap_remove(image)).is_some_and(|image| !image.fails())
        })),
        witness: family.into_iter().next().filter(|_| nth > 0),
        wants_picture: true,
    })
}

fn passes(family: &[Probe]) -> bool {
    family.iter().any(|image| !image.fails())
}

fn find<'a>(family: &'a [Probe], case: &AnyCase) -> Option<&'a Probe> {
    family.iter().find(|probe| probe.case.to_string() == case.to_string())
}

fn behaves_alike(one: &Probe, other: &Probe) -> bool {
    one.trial.fault == other.trial.fault && one.answer() == other.answer()
}
