//! The basic steps of chicken delivery.

use super::case::parse;
use super::city::{City, HOUSE, MAX_SIZE, SHOP};
use crate::interface::mistakes::{check, Advice, Step, TooGood};
use crate::interface::{any, AnyCase};
use crate::problems::steps::{cases, part, step, step_in_parts, turned};
use gridsim::grid::Grid;
use std::cmp::Ordering;

pub const SEARCH_ADVICE: Advice =
    check("your search: that it tries every choice of M shops, with no shortcut, each afresh")
        .on_missed_choices()
        .only_if(|case| {
            let City { map, keep } = case.concrete();
            map.count(|cell| cell == SHOP) > *keep
        });

pub const TOO_GOOD: TooGood = TooGood {
    side: Ordering::Less,
    advice: check(
        "what is counted or used twice, as you beat the best plan: a shop or a distance left from \
         another choice. Check too that you keep just M shops, and add up every house",
    ),
};

pub fn steps() -> Vec<Step> {
    vec![distance(), sum(), longest(), nearest(), one_kept(), several_kept()]
}

fn distance() -> Step {
    let far = "5 1/1 0 0 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 2";
    let texts = ["3 1/0 0 0/1 0 0/0 0 2", "3 1/0 0 0/1 0 2/0 0 0", "2 1/1 2/0 0", far];
    let advice = "that you find both in any row and column, that the distance is |r1 - r2| + \
                  |c1 - c2|, and that your search scores a choice which takes every shop";
    step("with one house and one shop", turned(parse, &texts), check(advice))
}

fn sum() -> Step {
    let texts = ["3 1/1 0 1/0 2 1/1 0 0", "3 1/2 1 1/1 0 0/0 1 1"];
    let advice = "that you add up one distance for every house (a 1), each worked out afresh, and \
                  compare only the finished sum";
    step("with several houses", turned(parse, &texts), check(advice))
}

fn longest() -> Step {
    let mut map = Grid::new(MAX_SIZE, MAX_SIZE);
    map[(0, 0)] = HOUSE;
    map[(MAX_SIZE - 1, MAX_SIZE - 1)] = SHOP;
    let advice = "the value that a house's least distance starts from, as one can reach 98, and \
                  that your arrays hold 50 rows and columns";
    step("with the longest distance", vec![any(City { map, keep: 1 })], check(advice))
}

fn nearest() -> Step {
    let texts = ["4 2/2 1 0 0/0 0 0 0/1 0 0 0/0 0 1 2", "4 3/2 1 0 0/0 0 0 2/1 0 0 1/0 2 1 0"];
    let advice = "that each house takes the least distance to a kept shop, and that your search \
                  can choose all M shops";
    step("with all shops kept", turned(parse, &texts), check(advice))
}

fn one_kept() -> Step {
    let best = |label: &'static str, shop: usize| {
        part(label, vec![street(3, &[shop]), street_with(3, &[shop, shop], 1)])
    };
    let parts = vec![
        best("the first is best", 0),
        best("the second is best", 1),
        best("the last is best", 2),
    ];
    let advice = "that your search tries every shop and keeps the least total, and that nothing \
                  is left over from the choice before";
    step_in_parts("with one shop kept of three", parts, check(advice).on_missed_choices())
}

fn several_kept() -> Step {
    let pairs = (0..4).flat_map(|last| (0..last).map(move |first| street(4, &[first, last])));
    let triples = [[0, 1, 2], [0, 2, 4], [1, 3, 4], [2, 3, 4]].map(|kept| street(5, &kept));
    let spread = cases(parse, &["4 2/1 2 0 1/0 0 0 2/0 0 0 0/2 1 1 2"]);
    let all = pairs.chain(triples).chain(spread).collect();
    let advice = "how your search goes through the combinations: where each loop starts and ends, \
                  that it skips none by a greedy rule, and that it undoes each choice";
    step("with two or three shops kept", all, check(advice).on_missed_choices())
}

fn street(shops: usize, wanted: &[usize]) -> AnyCase {
    street_with(shops, wanted, wanted.len())
}

/// Shops down a diagonal, and a house beside each `wanted` one. A second house goes below it.
fn street_with(shops: usize, wanted: &[usize], keep: usize) -> AnyCase {
    let mut map = Grid::new(2 * shops, 2 * shops);
    (0..shops).for_each(|shop| map[(2 * shop, 2 * shop)] = SHOP);
    for &shop in wanted {
        let (beside, below) = ((2 * shop, 2 * shop + 1), (2 * shop + 1, 2 * shop));
        let point = if map[beside] == HOUSE { below } else { beside };
        map[point] = HOUSE;
    }
    any(City { map, keep })
}
