//! The board after each move.

use super::board::{largest, slide, solve};
use crate::picture::{Ink, Picture, COLUMNS};
use crate::plain::boj12100::from_wall;
use crate::problems::grids::name;
use crate::wording::counted;
use gridsim::direction::Direction::{self, Down, Left, Right, Up};
use gridsim::grid::{Grid, Point};

/// Draws a shortest plan that reaches the answer, and returns its largest tile.
pub fn best(board: &Grid, moves: usize, picture: &mut Picture) -> u32 {
    let plan = &shortest_plan(board, moves);
    let allowed = counted(moves, "move");
    picture.line(&match plan.len() {
        0 => format!("No larger tile can be made in {allowed}."),
        length => format!("A shortest plan, {length} of {allowed}: {}", letters(plan)),
    });
    draw(board, plan, picture)
}

pub fn play(board: &Grid, moves: usize, plan: &[Direction], picture: &mut Picture) {
    picture.wrapped(&format!("Your {}: {}", counted(plan.len(), "move"), letters(plan)));
    if plan.len() > moves {
        picture.line(&format!("That is more than the {moves} allowed."));
    }
    let tile = draw(board, plan, picture);
    picture.line(&format!("\nlargest tile: {tile}"));
}

/// A solver keeps no plan, so ask it which next move keeps the answer in reach.
pub fn shortest_plan(board: &Grid, moves: usize) -> Vec<Direction> {
    let answer = solve(board, moves);
    let reaches = |board: &Grid, moves: usize| solve(board, moves) == answer;
    let length = (0..moves).find(|&fewer| reaches(board, fewer)).unwrap_or(moves);
    let mut board = board.clone();
    let next_move = |moves_left: usize| {
        let after = |direction: Direction| slide(&board, direction);
        let keeps_answer = |direction: &Direction| reaches(&after(*direction), moves_left);
        let direction = [Left, Up, Right, Down].into_iter().find(keeps_answer)?;
        board = after(direction);
        Some(direction)
    };
    (0..length).rev().map_while(next_move).collect()
}

fn letters(plan: &[Direction]) -> String {
    plan.iter().map(|&direction| name(direction)[..1].to_uppercase()).collect()
}

/// Counted from the wall, a tile has merged if it is not the one that came next before the move.
fn merged_points(before: &Grid, after: &Grid, toward: Direction) -> Vec<Point> {
    let size = before.height();
    let mut merged: Vec<Point> = Vec::new();
    for line in 0..size {
        let points = (0..size).map(|depth| from_wall(size, toward as usize, line, depth));
        let mut tiles = points.clone().map(|point| before[point]).filter(|&tile| tile != 0);
        for point in points {
            if tiles.next().is_some_and(|tile| tile != after[point]) {
                merged.push(point);
                tiles.next();
            }
        }
    }
    merged
}

fn draw(start: &Grid, plan: &[Direction], picture: &mut Picture) -> u32 {
    let mut steps: Vec<(String, Grid, Vec<Point>)> = vec![("start".into(), start.clone(), vec![])];
    let mut board = start.clone();
    for (nth, &direction) in (1..).zip(plan) {
        let after = slide(&board, direction);
        let merged = merged_points(&board, &after, direction);
        let remark = if after == board { " (nothing moves)" } else { "" };
        steps.push((format!("move {nth}: {}{remark}", name(direction)), after.clone(), merged));
        board = after;
    }

    // All boards get the same columns, unless that would take them past the screen.
    let widest = format!("*{}", largest(&board)).len();
    let width = if (widest + 1) * board.width() + 3 <= COLUMNS { widest } else { 2 };
    picture.line("legend: . empty   * merged in this move");
    for (title, board, merged) in steps {
        picture.line(&format!("\n{title}"));
        picture.grid(&board, |point| {
            let (text, ink) = match board[point] {
                0 => (".".to_string(), Ink::Faint),
                tile if merged.contains(&point) => (format!("*{tile}"), Ink::Green),
                tile => (tile.to_string(), Ink::Normal),
            };
            (format!("{text:>width$}"), ink)
        });
    }
    largest(&board)
}
