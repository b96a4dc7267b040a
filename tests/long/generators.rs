//! `gridsim gen`.

use crate::legal::{count, legal};
use crate::support::{gridsim, Feed, IDS};
use std::collections::HashSet;

fn generate(id: &str, seed: u64, size: &str) -> String {
    gridsim(&["gen", id, "--seed", &seed.to_string(), "--size", size]).feed("").success()
}

fn legal_inputs(id: &str, size: &str) -> Vec<(Vec<usize>, Vec<usize>)> {
    let inputs = (0..60).map(|seed| generate(id, seed, size));
    inputs.map(|input| legal(id, &input).unwrap_or_else(|| panic!("not legal:\n{input}"))).collect()
}

#[test]
fn inputs_are_legal_and_varied() {
    for id in IDS {
        for size in ["small", "medium", "max"] {
            let distinct: HashSet<_> = legal_inputs(id, size).into_iter().collect();
            assert!(distinct.len() >= 50, "{id} {size}: {}", distinct.len());
        }
    }
}

#[test]
fn the_largest_inputs_reach_all_limits_together() {
    let reaches = |id, sizes: &[usize], test: fn(&[usize]) -> bool| {
        legal_inputs(id, "max").iter().any(|input| input.0.starts_with(sizes) && test(&input.1))
    };
    assert!(reaches("12100", &[20], |cells| cells.contains(&1024) && !cells.contains(&0)));
    assert!(reaches("15683", &[8, 8], |cells| count(cells, 1..=5) == 8));
    assert!(reaches("18808", &[40, 40, 100], |cells| cells.len() > 5000));
    assert!(
        reaches("15686", &[50], |cells| [count(cells, 1..=1), count(cells, 2..=2)] == [100, 13])
    );
}

/// The sums are those of the first release.
#[test]
fn seeds_give_what_they_gave_at_every_size() {
    let sum = |id| {
        let inputs = ["small", "medium", "max"]
            .map(|size| String::from_iter((0..20).map(|seed| generate(id, seed, size))));
        inputs
            .concat()
            .bytes()
            .fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
    };
    assert_eq!(IDS.map(sum), [1953904869, 225567230, 2603554701, 1182706924, 2759772174]);
}
