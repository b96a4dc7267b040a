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
#[ignore = "long"]
fn inputs_are_legal_and_varied() {
    for id in IDS {
        for size in ["small", "medium", "max"] {
            let distinct: HashSet<_> = legal_inputs(id, size).into_iter().collect();
            assert!(distinct.len() >= 50, "{id} {size}: {}", distinct.len());
        }
    }
}

#[test]
#[ignore = "long"]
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

/// People pass seeds on to each other, so these hold on every platform.
#[test]
fn a_seed_always_gives_the_same_input() {
    assert_eq!(generate("12100", 12, "small"), "3\n4 256 16\n64 128 32\n32 256 16\n");
    assert_eq!(generate("15683", 6, "small"), "5 3\n5 0 0\n0 6 0\n2 0 0\n0 0 0\n2 0 0\n");
    assert_eq!(generate("18808", 29, "small"), "3 4 2\n3 2\n0 1\n1 1\n0 1\n2 1\n1\n1\n");
    assert_eq!(generate("15686", 5, "small"), "4 3\n0 1 1 1\n2 0 1 1\n0 2 2 1\n0 0 1 1\n");
}

/// The sums are those of the first release.
#[test]
#[ignore = "long"]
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
