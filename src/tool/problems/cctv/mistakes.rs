//! How programs for CCTV go wrong.

use super::case::Office;
use super::office::{is_camera, EMPTY, MAX_CAMERAS, MAX_SIZE};
use super::rules::RULES;
use super::{basics, generate};
use crate::interface::mistakes::{check, Mistakes, Quantity};
use crate::interface::{any, AnyCase};
use crate::problems::layout::{sides, small_cases};
use crate::random::Random;
use gridsim::grid::Grid;

pub const MISTAKES: Mistakes = Mistakes {
    probes,
    rules: RULES,
    quantities: &[
        Quantity {
            name: "the number of cameras",
            values: 4..=MAX_CAMERAS,
            is_exponent: false,
            measure: |case| grid(case).count(is_camera),
            build: |random, cameras| office(random, [MAX_SIZE; 2], cameras),
        },
        Quantity {
            name: "N",
            values: 4..=MAX_SIZE,
            is_exponent: false,
            measure: |case| grid(case).height(),
            build: |random, n| of_side(random, n, Some(0)),
        },
        Quantity {
            name: "M",
            values: 4..=MAX_SIZE,
            is_exponent: false,
            measure: |case| grid(case).width(),
            build: |random, m| of_side(random, m, Some(1)),
        },
        Quantity {
            name: "the longer side",
            values: 4..=MAX_SIZE,
            is_exponent: false,
            measure: |case| grid(case).height().max(grid(case).width()),
            build: |random, side| of_side(random, side, None),
        },
    ],
    cap_advice: check("the value that your minimum starts from"),
    direction_advice: Some(
        check(
            "the steps, signs and bounds of each direction, and any shortcut that depends on order",
        )
        .only_if(|case| grid(case).count(is_camera) > 0),
    ),
    telling: camera_saw_nothing,
    basics: basics::steps,
    search_advice: basics::SEARCH_ADVICE,
    too_good: Some(basics::TOO_GOOD),
};

fn probes() -> Vec<AnyCase> {
    let seeds = [4, 7, 112, 689, 1391, 1796, 1832, 2244, 2734, 2826];
    // Nearly empty offices have the largest answers.
    let open = [(8, 0), (8, 1), (8, 2), (7, 0), (7, 1), (7, 3), (6, 1), (5, 1)];
    let open =
        open.map(|(height, cameras)| office(&mut Random::new(0), [height, MAX_SIZE], cameras));
    [small_cases(&seeds, 52, generate::case), open.into()].concat()
}

/// In a thin office, one missing direction would give the same answer.
fn camera_saw_nothing(case: &AnyCase, answer: i64) -> Option<&'static str> {
    let office = grid(case);
    let is_open = office.count(is_camera) == 1 && office.height().min(office.width()) > 3;
    (is_open && answer == office.count(|cell| cell == EMPTY) as i64).then_some(
        "is as if that camera saw nothing. Check that your search reaches it, that the mark which \
         it leaves is not 0, and that you count before you wipe its marks",
    )
}

fn grid(case: &AnyCase) -> &Grid {
    &case.concrete::<Office>().0
}

fn of_side(random: &mut Random, side: usize, which: Option<usize>) -> AnyCase {
    let sides = sides(random, side, which, MAX_SIZE);
    office(random, sides, 1)
}

/// Each camera has a row and a column to itself, so each sees cells that no other does.
fn office(random: &mut Random, [height, width]: [usize; 2], cameras: usize) -> AnyCase {
    let (mut office, mut columns) = (Grid::new(height, width), Vec::from_iter(0..width));
    random.shuffle(&mut columns);
    for (row, &column) in columns[..cameras].iter().enumerate() {
        office[(row, column)] = 1 + row as u32 % 2;
    }
    any(Office(office))
}
