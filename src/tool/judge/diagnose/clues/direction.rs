//! `direction`: the program fails a case, and passes the same case turned or mirrored.

use crate::interface::{AnyCase, Orientation};
use crate::judge::diagnose::clue::Clue;
use crate::judge::diagnose::lab::Lab;
use crate::judge::diagnose::probe::Probe;

const MOST_FAILURES: usize = 12;
/// The search for more failures skips costly cases.
const MOST_NUMBERS: usize = 70;
const MOST_CHOICES: usize = 500;

/// A failing case in all of its orientations, starting with the case itself.
struct Family(Vec<Probe>);

pub fn clue(lab: &Lab) -> Option<Clue> {
    let advice = lab.problem.mistakes.direction_advice?;
    if lab.probes.iter().all(Probe::fails) {
        return None;
    }
    let families = regular_families(lab)?;
    let with_a_pass =
        || families.iter().filter_map(|it| Some((&it.0[0], it.passing_orientation()?)));
    // One such failure alone may look regular by chance.
    with_a_pass().nth(1)?;
    let (failure, orientation) = with_a_pass().min_by_key(|(failure, _)| failure.case.numbers())?;
    let text = finding(orientation);
    let fits = move |probe: &Probe, lab: &Lab| {
        probe
            .case
            .oriented(orientation)
            .and_then(|it| lab.run_one(it))
            .is_some_and(|it| !it.fails())
    };
    let witness = Some(failure).filter(|it| it.trial.test.input != lab.found.trial.test.input);
    Some(Clue {
        fits: Some(Box::new(fits)),
        witness: witness.cloned(),
        ..Clue::unshrunk("direction", text).with(advice)
    })
}

pub fn finding(orientation: Orientation) -> String {
    let how = orientation.words();
    format!(
        "you fail the input above, and get it right when it is {how}, which has the same answer"
    )
}

/// A shared board or a tie also fails only some orientations. A fault in one direction is more
/// regular: the mirror that keeps that direction changes no result. `None` without such a mirror.
fn regular_families(lab: &Lab) -> Option<Vec<Family>> {
    let is_quick = |case: &AnyCase| {
        case.numbers() < MOST_NUMBERS
            && case.ramps().iter().flatten().all(|it| it.choices < MOST_CHOICES)
    };
    let further = lab.further_cases().filter(is_quick).map_while(|case| lab.run_one(case));
    let probes = [&lab.found].into_iter().chain(&lab.probes).cloned().chain(further);

    let mut families: Vec<Family> = Vec::new();
    let mut mirrors = Orientation::MIRRORS.to_vec();
    for failure in probes.filter(|probe| probe.trial.fails_like(&lab.found.trial)) {
        if families.iter().any(|family| family.find(&failure.case).is_some()) {
            continue;
        }
        let Some(family) =
            lab.run_all(Orientation::all().flat_map(|it| failure.case.oriented(it))).map(Family)
        else {
            break;
        };
        // What changes from one run to the next says nothing of directions.
        family.0.first().filter(|again| has_same_result(again, &failure))?;
        mirrors.retain(|&mirror| family.is_unchanged_by(mirror));
        mirrors.first()?;
        families.push(family);
        let is_hopeless = families.len() == MOST_FAILURES / 2
            && families.iter().all(|it| it.passing_orientation().is_none());
        if is_hopeless || families.len() == MOST_FAILURES {
            break;
        }
    }
    Some(families)
}

impl Family {
    fn find(&self, case: &AnyCase) -> Option<&Probe> {
        self.0.iter().find(|probe| probe.trial.test.input == case.to_string())
    }

    fn reoriented(&self, probe: &Probe, orientation: Orientation) -> Option<&Probe> {
        self.find(&probe.case.oriented(orientation)?)
    }

    fn passing_orientation(&self) -> Option<Orientation> {
        let failure = self.0.first()?;
        Orientation::all().find(|&orientation| {
            self.reoriented(failure, orientation).is_some_and(|it| !it.fails())
        })
    }

    fn is_unchanged_by(&self, mirror: Orientation) -> bool {
        self.0
            .iter()
            .all(|one| self.reoriented(one, mirror).is_some_and(|it| has_same_result(one, it)))
    }
}

fn has_same_result(one: &Probe, other: &Probe) -> bool {
    one.trial.result() == other.trial.result()
}
