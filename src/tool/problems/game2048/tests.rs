//! The three methods and the plan, at other numbers of moves.

use super::picture::shortest_plan;
use super::{generate, memo, EASY, HARD};
use crate::interface::{Method, Size, StoredFiles};
use crate::plain::boj12100 as plain;
use crate::random::Random;
use gridsim::direction::Direction;
use gridsim::grid::Grid;
use gridsim::input::Input;

fn small_boards(moves: usize) -> impl Iterator<Item = Grid> {
    let mut random = Random::new(moves as u64);
    std::iter::repeat_with(move || generate::board(&mut random, Size::Small, moves))
}

fn tuned(board: &Grid, moves: usize) -> u32 {
    EASY.solve(Method::Tuned, &format!("{}\n{board}", board.height()), moves).unwrap()
}

fn play(board: &Grid, plan: &[Direction]) -> u32 {
    let slide = |board: Grid, direction: &Direction| plain::slide(&board, *direction);
    plain::largest(&plan.iter().fold(board.clone(), slide))
}

#[test]
#[ignore = "long"]
fn all_methods_agree_at_0_to_10_moves() {
    for moves in 0..=10 {
        // Each further move costs the plain method four times as much.
        let count = (65_536 >> (2 * moves)).clamp(1, 300);
        for board in
            small_boards(moves).filter(|board| board.height() <= 3 || moves < 8).take(count)
        {
            let answer = plain::solve(&board, moves);
            assert_eq!(tuned(&board, moves), answer, "{moves} moves on {board:?}");
            assert_eq!(memo::solve(&board, moves), answer, "{moves} moves on {board:?}");
        }
    }
}

#[test]
#[ignore = "long"]
fn tuned_agrees_with_memo_at_up_to_15_moves() {
    for moves in 6..=15 {
        for board in small_boards(moves).filter(|board| board.height() <= 3).take(40) {
            let answer = memo::solve(&board, moves);
            assert_eq!(tuned(&board, moves), answer, "{moves} moves on {board:?}");
        }
    }
}

#[test]
#[ignore = "long"]
fn a_full_board_of_the_largest_tiles_does_not_overflow() {
    // 400 equal tiles hold 256, which merge into one.
    assert_eq!(tuned(&Grid::from_fn(20, 20, |_| 1 << 20), 15), 1 << 28);
}

#[test]
#[ignore = "long"]
fn no_plan_is_shorter_than_the_one_drawn() {
    for board in small_boards(5).take(300) {
        let plan = shortest_plan(&board, 5, memo::solve);
        let answer = memo::solve(&board, 5);
        assert_eq!(play(&board, &plan), answer, "{board:?}");
        assert!(plan.is_empty() || plain::solve(&board, plan.len() - 1) < answer, "{board:?}");
    }
}

fn named_plan(name: &str) -> Vec<Direction> {
    let letters = name["tight-plan-".len()..].chars();
    letters.map(|letter| Direction::ALL["URDL".find(letter).unwrap()]).collect()
}

/// Opposite last moves make the same tiles, so one plan counts twice.
#[test]
#[ignore = "long"]
fn a_tight_case_has_one_best_plan_and_is_named_for_it() {
    let tight = EASY.stored.iter().filter(|files| files.name.starts_with("tight-plan-"));
    for &StoredFiles { name, input, .. } in tight {
        let board = plain::parse(&mut Input::new(input)).unwrap();
        let plan = |number: usize| [0, 2, 4, 6, 8].map(|at| Direction::ALL[number >> at & 3]);
        let tiles: Vec<u32> = (0..1024).map(|number| play(&board, &plan(number))).collect();
        let best = tiles.iter().max().unwrap();
        assert_eq!(tiles.iter().filter(|&tile| tile == best).count(), 2, "{name}");
        assert_eq!(play(&board, &named_plan(name)), *best, "{name}");
    }
    for &StoredFiles { name, input, .. } in
        HARD.stored.iter().filter(|files| files.name.starts_with("tight-plan-"))
    {
        let board = plain::parse(&mut Input::new(input)).unwrap();
        assert_eq!(play(&board, &named_plan(name)), memo::solve(&board, 10), "{name}");
    }
}
