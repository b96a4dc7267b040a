//! How programs for CCTV go wrong.

use super::plain::{cameras, looks};
use super::Office;
use crate::boj15683::{is_camera, EMPTY, MAX_CAMERAS, MAX_SIZE, WALL};
use crate::interface::Values::Counts;
use crate::interface::{any, AnyCase, Mistakes, Problem, Quantity, Rule, Step};
use crate::picture::counted;
use crate::problems::grids::{count, walk};
use crate::problems::layout::sides;
use crate::problems::simplify::with;
use crate::random::Random;
use gridsim::grid::{Grid, Point};
use std::collections::BTreeSet;

#[rustfmt::skip]
const RULES: &[Rule] = &[
    Rule("camera-blocks-sight", 1, "sight stopped at another camera",
        "Check that only a wall (6) or the edge stops it"),
    Rule("wall-ignored", 1, "sight passed through walls",
        "Check that your loop ends at a 6, and does not just skip it"),
    Rule("stop-at-seen-cell", 3, "sight stopped at a cell that is already seen",
        "Check that your loop goes on over marked cells"),
    Rule("types-2-3-swapped", 1, "types 2 and 3 were swapped",
        "Check that type 2 looks two opposite ways, and type 3 at a right angle"),
    Rule("three-turns", 64, "a camera had only three of its four turns",
        "Check the bounds of the loop that turns it"),
];

pub const MISTAKES: Mistakes = Mistakes {
    probes,
    rules: RULES,
    quantities: &[
        Quantity("the number of cameras", Counts(4..=MAX_CAMERAS), |random, cameras| {
            office(random, [MAX_SIZE; 2], cameras)
        }),
        Quantity("N", Counts(4..=MAX_SIZE), |random, n| of_side(random, n, Some(0))),
        Quantity("M", Counts(4..=MAX_SIZE), |random, m| of_side(random, m, Some(1))),
        Quantity("the longer side", Counts(4..=MAX_SIZE), |random, side| {
            of_side(random, side, None)
        }),
    ],
    cap_advice: "Check the value that your minimum starts from",
    next_step: "turn the cameras as drawn, with your own marking code alone. If your cells agree \
                with the picture, suspect your search: check that it tries every turn, each on a \
                copy of the office",
};

fn probes(problem: &Problem) -> Vec<AnyCase> {
    let seeds = [4, 7, 112, 689, 1391, 1796, 1832, 2244, 2734, 2826];
    // Nearly empty offices have the largest answers.
    let open = [(8, 0), (8, 1), (8, 2), (7, 0), (7, 1), (7, 3), (6, 1), (5, 1)];
    let open =
        open.map(|(height, cameras)| office(&mut Random::new(0), [height, MAX_SIZE], cameras));
    [problem.small_cases(&seeds, 52), open.into()].concat()
}

pub fn measures(office: &Grid) -> Vec<usize> {
    vec![
        cameras(office).len(),
        office.height(),
        office.width(),
        office.height().max(office.width()),
    ]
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

pub fn ramps(office: &Grid) -> Vec<Vec<Step>> {
    let cameras = cameras(office);
    let step = |kept: usize| {
        let turns =
            cameras[..kept].iter().map(|&camera| [4, 2, 4, 4, 1][office[camera] as usize - 1]);
        (
            any(Office(with(office, &cameras[kept..], EMPTY))),
            counted(kept, "camera"),
            turns.product(),
        )
    };
    vec![(1..=cameras.len()).map(step).collect()]
}

pub fn answer(office: &Grid, rule: &str, way: usize) -> u32 {
    let mut cameras = cameras(office);
    // Where seen cells stop sight, it matters which camera comes first.
    match (rule, way) {
        ("stop-at-seen-cell", 1) => cameras.reverse(),
        ("stop-at-seen-cell", 2) => cameras.sort_by_key(|&camera| office[camera] != 5),
        _ => {}
    }
    let mut seen_sets: BTreeSet<u64> = BTreeSet::from([0]);
    for camera in cameras {
        // The way says which turn each of the types 1, 3 and 4 lacks.
        let lacking = way / [1, 1, 4, 16, 1][office[camera] as usize - 1] % 4;
        let turns = (0..4).filter(|&turn| rule != "three-turns" || turn != lacking);
        let after = |turn: usize| {
            seen_sets.iter().map(move |&seen| watch(office, camera, turn, seen, rule))
        };
        seen_sets = turns.flat_map(after).collect();
    }
    count(office, EMPTY) as u32 - seen_sets.iter().map(|seen| seen.count_ones()).max().unwrap_or(0)
}

fn watch(office: &Grid, camera: Point, turn: usize, mut seen: u64, rule: &str) -> u64 {
    let kind = match office[camera] {
        kind @ (2 | 3) if rule == "types-2-3-swapped" => 5 - kind,
        kind => kind,
    };
    for direction in looks(kind, turn, 0) {
        for point in walk(office, camera, direction).skip(1) {
            let bit: u64 = 1 << (point.0 * MAX_SIZE + point.1);
            match office[point] {
                EMPTY if seen & bit != 0 && rule == "stop-at-seen-cell" => break,
                EMPTY => seen |= bit,
                WALL if rule != "wall-ignored" => break,
                cell if is_camera(cell) && rule == "camera-blocks-sight" => break,
                _ => {}
            }
        }
    }
    seen
}
