//! The two textbook programs and the plan, at other numbers of moves.

use super::board::{largest, slide, solve};
use super::case::Position;
use super::picture::shortest_plan;
use super::{generate, EASY, HARD};
use crate::interface::{Size, StoredCase};
use crate::plain::{boj12100, boj12100_dfs};
use crate::problems::grids::to_rows;
use crate::random::Random;
use gridsim::direction::Direction;
use gridsim::grid::Grid;

fn small_boards(moves: usize) -> impl Iterator<Item = Grid> {
    let mut random = Random::new(moves as u64);
    std::iter::repeat_with(move || generate::board(&mut random, Size::Small, moves))
}

fn play(board: &Grid, plan: &[Direction]) -> u32 {
    largest(&plan.iter().fold(board.clone(), |board, &direction| slide(&board, direction)))
}

#[test]
fn the_table_and_the_bound_each_cut_where_the_other_cannot() {
    let best_and_searched = |board, moves| {
        let mut seen = Default::default();
        (boj12100_dfs::search(&board, moves, 0, &mut seen), seen.len())
    };
    // Nothing merges, so the bound never holds, and 4^30 sequences give the same board.
    assert_eq!(best_and_searched(vec![vec![2, 4], vec![4, 2]], 30), (4, 1));
    // The first sequence doubles the tiles on every move, and the others lead to new boards.
    assert_eq!(best_and_searched(vec![vec![2; 8]; 8], 3), (16, 3));
}

#[test]
#[ignore = "long"]
fn both_programs_agree_at_0_to_10_moves() {
    for moves in 0..=10 {
        // Each further move costs the enumeration four times as much.
        let count = (65_536 >> (2 * moves)).clamp(1, 300);
        let boards = small_boards(moves).filter(|board| board.height() <= 3 || moves < 8);
        for board in boards.take(count) {
            let answer = boj12100::solve(&to_rows(&board), moves);
            assert_eq!(solve(&board, moves), answer, "{moves} moves on {board:?}");
        }
    }
}

#[test]
#[ignore = "long"]
fn no_plan_is_shorter_than_the_one_drawn() {
    for board in small_boards(5).take(300) {
        let (plan, answer) = (shortest_plan(&board, 5), solve(&board, 5));
        assert_eq!(play(&board, &plan), answer, "{board:?}");
        assert!(plan.is_empty() || boj12100::solve(&to_rows(&board), plan.len() - 1) < answer);
    }
}

/// Opposite last moves make the same tiles, so one plan counts twice.
#[test]
#[ignore = "long"]
fn a_tight_case_has_one_best_plan_and_is_named_for_it() {
    for StoredCase { name, case } in EASY.stored_cases().chain(HARD.stored_cases()) {
        let Some(letters) = name.strip_prefix("tight-plan-") else { continue };
        let named = letters.chars().map(|letter| Direction::ALL["URDL".find(letter).unwrap()]);
        let Position { board, moves } = case.concrete();
        assert_eq!(play(board, &Vec::from_iter(named)), case.answer(), "{name}");
        let plan = |number: usize| [0, 2, 4, 6, 8].map(|at| Direction::ALL[number >> at & 3]);
        let best = (0..1024).filter(|&number| play(board, &plan(number)) == case.answer());
        assert!(*moves > 5 || best.count() == 2, "{name}");
    }
}
