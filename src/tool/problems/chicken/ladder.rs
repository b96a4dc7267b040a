//! The basic steps of chicken delivery.

use super::case::parse;
use crate::interface::{any, AnyCase, Step};
use crate::plain::boj15686::{City, HOUSE, MAX_SIZE, SHOP};
use crate::problems::ladders::{cases, part, step, turned};
use gridsim::grid::Grid;

pub const SEARCH_ADVICE: &str = "So look next at your search. Check that it tries every choice of \
    M shops, with no greedy shortcut, and that each choice starts afresh: board[:], board.copy() \
    and clone() of a 2D array are shallow copies, which share their rows";

pub fn ladder() -> Vec<Step> {
    vec![distance(), sum(), longest(), nearest(), one_kept(), several_kept()]
}

fn distance() -> Step {
    let far = "5 1/1 0 0 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 2";
    let texts = ["3 1/0 0 0/1 0 0/0 0 2", "3 1/0 0 0/1 0 2/0 0 0", "2 1/1 2/0 0", far];
    step(
        "with one house and one shop",
        turned(parse, &texts),
        "Check that you find both in any row and column, that the distance is |r1 - r2| + \
         |c1 - c2|, and that your search scores a choice which takes every shop",
    )
}

fn sum() -> Step {
    step(
        "with several houses",
        turned(parse, &["3 1/1 0 1/0 2 1/1 0 0", "3 1/2 1 1/1 0 0/0 1 1"]),
        "Check that you add up one distance for every house (a 1), each worked out afresh, and \
         compare only the finished sum",
    )
}

fn longest() -> Step {
    let mut map = Grid::new(MAX_SIZE, MAX_SIZE);
    map[(0, 0)] = HOUSE;
    map[(MAX_SIZE - 1, MAX_SIZE - 1)] = SHOP;
    step(
        "with the longest distance",
        vec![any(City { map, keep: 1 })],
        "Check the value that a house's least distance starts from, as one can reach 98, and that \
         your arrays hold 50 rows and columns",
    )
}

fn nearest() -> Step {
    let three = "4 3/2 1 0 0/0 0 0 2/1 0 0 1/0 2 1 0";
    step(
        "with all shops kept",
        turned(parse, &["4 2/2 1 0 0/0 0 0 0/1 0 0 0/0 0 1 2", three]),
        "Check that each house takes the least distance to a kept shop, and that your search \
         can choose all M shops",
    )
}

fn one_kept() -> Step {
    let best = |label: &'static str, shop: usize| {
        part(label, vec![street(3, &[shop]), street_with(3, &[shop, shop], 1)])
    };
    Step {
        topic: "with one shop kept of three",
        noun: None,
        parts: vec![
            best("the first as the best", 0),
            best("the second as the best", 1),
            best("the last as the best", 2),
        ],
        advice: "Check that your search tries every shop and keeps the least total, and that \
                 nothing is left over from the choice before",
        advice_if_mostly_wrong: None,
    }
}

fn several_kept() -> Step {
    let pairs = (0..4).flat_map(|last| (0..last).map(move |first| street(4, &[first, last])));
    let triples = [[0, 1, 2], [0, 2, 4], [1, 3, 4], [2, 3, 4]].map(|kept| street(5, &kept));
    let spread = cases(parse, &["4 2/1 2 0 1/0 0 0 2/0 0 0 0/2 1 1 2"]);
    step(
        "with two or three shops kept",
        pairs.chain(triples).chain(spread).collect(),
        "Check how your search goes through the combinations: where each loop starts and ends, \
         that it skips none by a greedy rule, and that it undoes each choice",
    )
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
