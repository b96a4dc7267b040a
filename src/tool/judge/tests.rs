//! The parts of the judge that need no program.

use super::cases::suite::Suite;
use super::diagnose::shrinker;
use super::run::parallel;
use crate::interface::{AnyCase, Size};
use crate::problems::PROBLEMS;
use crate::random::Random;
use std::ops::ControlFlow::Continue;
use std::sync::Barrier;

#[test]
fn results_come_in_order_and_later_work_is_called_off() {
    // Item 0 ends only after item 1 has, and item 2 only when it is called off.
    let (both_past, mut seen) = (Barrier::new(2), Vec::new());
    let work = |item: usize, is_needless: &dyn Fn() -> bool| {
        if item != 1 && item < 3 {
            both_past.wait();
        }
        while item >= 2 && !is_needless() {}
        item
    };
    let find = |item| {
        seen.push(item);
        (item == 1).then_some("found")
    };
    assert_eq!(parallel::find_map(2, 0..9, work, find), Some("found"));
    assert_eq!(seen, [0, 1]);
}

#[test]
#[ignore = "long"]
fn the_largest_cases_shrink_to_small_ones_that_still_fail() {
    // An answer to reach, and a size that leaves room for a few more pieces than it needs.
    let goals: [_; 5] = [(2048, 26), (5, 10), (2, 9), (3, 18), (2048, 26)];
    assert_eq!(goals.len(), PROBLEMS.len());
    for (problem, (answer, numbers)) in PROBLEMS.iter().zip(goals) {
        let fails = |case: &AnyCase| case.answer() >= answer;
        let largest = (0..).map(|seed| (problem.generate)(&mut Random::new(seed), Size::Max));
        for case in largest.filter(|case| fails(case) && case.numbers() > 60).take(3) {
            let small = shrinker::shrink(case.clone(), 2, fails, Continue);
            assert!(fails(&small) && small.is_legal() && small.numbers() <= numbers, "{small}");
            assert_eq!(small.to_string(), shrinker::shrink(case, 1, fails, Continue).to_string());
        }
    }
}

#[test]
#[ignore = "long"]
fn a_default_run_is_short_and_ends_with_the_worst_cases() {
    for problem in &PROBLEMS {
        let suite = Suite::standard(problem, 200, 0).unwrap();
        let origins = Vec::from_iter(
            (0..suite.count()).map(|nth| suite.test(nth).unwrap().origin.to_string()),
        );
        let worst = origins.iter().position(|origin| origin.contains("worst-")).unwrap();
        assert!(origins.len() < 480 && origins[worst..].iter().all(|it| it.contains("worst-")));
    }
}
