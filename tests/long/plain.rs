//! The textbook programs, each built alone as it would be pasted into BOJ.

use crate::support::*;
use std::fs;

fn assert_passes(id: &str, name: &str, moves: &str) {
    let source = fs::read_to_string(in_project(&format!("src/plain/{name}.rs"))).unwrap();
    let source = source.replace("MOVES: usize = 5", &format!("MOVES: usize = {moves}"));
    assert_accepted(id, &compile(&source, &["--edition=2021", "-O"]), "0");
}

#[test]
fn each_passes_the_judges_cases_with_rustc() {
    IDS[..4].iter().for_each(|id| assert_passes(id, &format!("boj{id}"), "5"));
    assert_passes("12100", "boj12100_dfs", "5");
}

#[test]
fn with_ten_moves_the_search_answers_12094_with_rustc() {
    assert_passes("12094", "boj12100_dfs", "10");
}
