//! What the clues take for granted of each problem.

use super::rules::Suspect;
use crate::interface::{AnyCase, Problem};
use crate::problems::PROBLEMS;

fn assert_probes_tell_the_rules_apart(problem: &Problem) {
    let (probes, suspects) = ((problem.mistakes.probes)(problem), Suspect::all(problem));
    assert!(probes.len() == 60 && probes.iter().all(|case| case.is_legal()));
    let right = Vec::from_iter(probes.iter().map(|case| Some(case.answer().into())));
    let outputs = |suspect: &Suspect| Vec::from_iter(probes.iter().map(|it| suspect.answer(it)));
    let outputs = Vec::from_iter(suspects.iter().map(outputs));
    let differences =
        |one: &[_], other: &[_]| one.iter().zip(other).filter(|(a, b)| a != b).count();
    for (nth, one) in outputs.iter().enumerate() {
        assert!(!one.contains(&None) && differences(one, &right) >= 3, "{}: {nth}", problem.id);
        for other in (0..nth).filter(|&other| !suspects[nth].is_like(suspects[other])) {
            assert!(differences(one, &outputs[other]) >= 2, "{}: {nth}, {other}", problem.id);
        }
    }
}

#[test]
#[ignore = "long"]
fn the_probes_tell_every_rule_from_the_answer_and_from_every_other() {
    PROBLEMS.iter().for_each(assert_probes_tell_the_rules_apart);
}

#[test]
#[ignore = "long"]
fn the_case_built_for_a_value_is_legal_and_has_that_value() {
    for problem in &PROBLEMS {
        for quantity in problem.mistakes.quantities {
            for (value, seed) in
                quantity.values.clone().flat_map(|it| (0..11).map(move |s| (it, s)))
            {
                let case = problem.build(quantity, value, seed);
                assert!(
                    case.is_legal() && (quantity.measure)(&*case) == value,
                    "{}: {case}",
                    quantity.name
                );
            }
        }
    }
}

#[test]
fn every_step_of_a_ladder_has_legal_cases() {
    for problem in &PROBLEMS {
        for part in (problem.mistakes.ladder)().iter().flat_map(|step| &step.parts) {
            assert!(!part.cases.is_empty());
            part.cases.iter().for_each(|case| assert!(case.is_legal(), "{}: {case}", problem.id));
        }
    }
}

/// A program that passes every step is sent to its search, so no wrong rule may pass them all.
#[test]
#[ignore = "long"]
fn the_ladders_catch_the_wrong_rules() {
    let elsewhere = ["sixteen-bits", "best-m-by-own-total", "most-popular-m"];
    for problem in &PROBLEMS[..4] {
        let parts = (problem.mistakes.ladder)().into_iter().flat_map(|step| step.parts);
        let cases = Vec::from_iter(parts.flat_map(|it| it.cases).map(|it| problem.as_stated(it)));
        for rule in problem.mistakes.rules.iter().filter(|it| !elsewhere.contains(&it.name)) {
            for way in 0..rule.ways {
                let shows =
                    |case: &AnyCase| (rule.answer)(&**case, way) != Some(case.answer().into());
                assert!(cases.iter().any(shows), "{}: {}, {way}", problem.id, rule.name);
            }
        }
    }
}
