//! The wrong rules that programs for CCTV follow, and what each would answer.

use super::case::Office;
use super::office::{is_camera, lenses, EMPTY, MAX_SIZE, WALL};
use crate::interface::mistakes::{check, Rule};
use crate::interface::AnyCase;
use crate::problems::grids::{count_of, walk};
use gridsim::grid::{Grid, Point};
use std::collections::BTreeSet;
use {Order::*, Slip::*};

pub const RULES: &[Rule] = &[
    Rule {
        name: "camera-blocks-sight",
        ways: 1,
        answer: |case, _| answer(case, CameraBlocks),
        behaviour: "sight stopped at another camera",
        advice: check("that only a wall (6) or the edge stops it"),
    },
    Rule {
        name: "wall-ignored",
        ways: 1,
        answer: |case, _| answer(case, WallIgnored),
        behaviour: "sight passed through walls",
        advice: check("that your loop ends at a 6, and does not just skip it"),
    },
    Rule {
        name: "stop-at-seen-cell",
        ways: 3,
        answer: |case, way| answer(case, SeenBlocks([Reading, Backward, FivesFirst][way])),
        behaviour: "sight stopped at a cell that is already seen",
        advice: check("that your loop goes on over marked cells"),
    },
    Rule {
        name: "types-2-3-swapped",
        ways: 1,
        answer: |case, _| answer(case, TypesSwapped),
        behaviour: "types 2 and 3 were swapped",
        advice: check("that type 2 looks two opposite ways, and type 3 at a right angle"),
    },
    Rule {
        name: "three-turns",
        ways: 64,
        answer: |case, way| answer(case, ThreeTurns { lacking: way }),
        behaviour: "a camera had only three of its four turns",
        advice: check("the bounds of the loop that turns it"),
    },
];

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    CameraBlocks,
    WallIgnored,
    /// Here it matters which camera comes first.
    SeenBlocks(Order),
    TypesSwapped,
    /// The three digits of `lacking`, in base 4, are the turns that types 1, 3 and 4 never take.
    ThreeTurns {
        lacking: usize,
    },
}

#[derive(Clone, Copy, PartialEq)]
enum Order {
    Reading,
    Backward,
    FivesFirst,
}

fn answer(case: &AnyCase, slip: Slip) -> Option<i64> {
    Some(blind_cells(&case.concrete::<Office>().0, Some(slip)).into())
}

fn blind_cells(office: &Grid, slip: Option<Slip>) -> u32 {
    let mut cameras = office.find(is_camera);
    match slip {
        Some(SeenBlocks(Backward)) => cameras.reverse(),
        Some(SeenBlocks(FivesFirst)) => cameras.sort_by_key(|&camera| office[camera] != 5),
        _ => {}
    }
    let mut seen_sets: BTreeSet<u64> = BTreeSet::from([0]);
    for camera in cameras {
        let digit: usize = [1, 1, 4, 16, 1][office[camera] as usize - 1];
        let is_lacking = |turn: usize| match slip {
            Some(ThreeTurns { lacking }) => lacking / digit % 4 == turn,
            _ => false,
        };
        let after = |turn: usize| {
            seen_sets.iter().map(move |&seen| watch(office, camera, turn, seen, slip))
        };
        seen_sets = (0..4).filter(|&turn| !is_lacking(turn)).flat_map(after).collect();
    }
    let most_seen = seen_sets.iter().map(|seen| seen.count_ones()).max().unwrap_or(0);
    count_of(office, EMPTY) as u32 - most_seen
}

fn watch(office: &Grid, camera: Point, turn: usize, mut seen: u64, slip: Option<Slip>) -> u64 {
    let kind = match office[camera] {
        kind @ (2 | 3) if slip == Some(TypesSwapped) => 5 - kind,
        kind => kind,
    };
    for lens in lenses(kind, turn) {
        for point in walk(office, camera, lens).skip(1) {
            let bit: u64 = 1 << (point.0 * MAX_SIZE + point.1);
            match office[point] {
                EMPTY if seen & bit != 0 && matches!(slip, Some(SeenBlocks(_))) => break,
                EMPTY => seen |= bit,
                WALL if slip != Some(WallIgnored) => break,
                cell if is_camera(cell) && slip == Some(CameraBlocks) => break,
                _ => {}
            }
        }
    }
    seen
}

#[test]
fn with_no_slip_the_answer_is_right() {
    use crate::{interface::Size, random::Random};
    for seed in 0..60 {
        let case = super::generate::case(&mut Random::new(seed), Size::Small);
        assert_eq!(blind_cells(&case.concrete::<Office>().0, None), case.answer(), "seed {seed}");
    }
}
