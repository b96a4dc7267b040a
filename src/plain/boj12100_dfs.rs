//! # 12100, 2048 (Easy), by depth-first search
//!
//! Try the four moves from each board, and end a branch that cannot give a new best. With `MOVES`
//! set to 10, this answers 12094, 2048 (Hard).
//!
//! The simple bound: a move at most doubles the largest tile, so give up when doubling it for each
//! move left does not beat the best. Ours holds every tile to that rule. A new best is twice the
//! old one, and only tiles that can double up to it in time can be part of it. Give up when those
//! tiles do not even add up to it.
//!
//! A table also ends a branch at a board that has been searched with at least as many moves left.

use std::collections::HashMap;

const MOVES: usize = 5;

type Board = Vec<Vec<u32>>;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<u32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let size = numbers[0] as usize;
    let board: Board = numbers[1..].chunks(size).map(|row| row.to_vec()).collect();
    println!("{}", search(&board, MOVES, 0, &mut HashMap::new()));
}

/// The larger of `best` and the largest tile that `moves` more moves can make.
pub fn search(board: &Board, moves: usize, best: u32, seen: &mut HashMap<Vec<u8>, usize>) -> u32 {
    let tiles = board.concat();
    let mut best = best.max(*tiles.iter().max().unwrap());
    let goal = 2 * best;
    let large_enough: u32 = tiles.iter().filter(|&&tile| tile >= goal >> moves).sum();
    if moves == 0 || large_enough < goal {
        return best;
    }
    // Exponents take a quarter of the memory of tiles.
    let exponents: Vec<u8> = tiles.iter().map(|tile| tile.trailing_zeros() as u8).collect();
    if seen.get(&exponents).is_some_and(|&searched| searched >= moves) {
        return best;
    }
    seen.insert(exponents, moves);
    for wall in 0..4 {
        best = search(&slide(board, wall), moves - 1, best, seen);
    }
    best
}

fn slide(board: &Board, wall: usize) -> Board {
    let size = board.len();
    let mut after = vec![vec![0; size]; size];
    for line in 0..size {
        let mut placed = 0;
        // The tile that was placed last, or 0 if a merge made it, as that one cannot merge again.
        let mut waiting = 0;
        for depth in 0..size {
            let (row, column) = from_wall(size, wall, line, depth);
            let tile = board[row][column];
            if tile == 0 {
                continue;
            }
            if tile == waiting {
                waiting = 0;
            } else {
                waiting = tile;
                placed += 1;
            }
            // The tile lands on an empty cell, or on the equal tile that was waiting.
            let (row, column) = from_wall(size, wall, line, placed - 1);
            after[row][column] += tile;
        }
    }
    after
}

/// The cell of a line that lies `depth` cells from the top, right, bottom or left wall.
fn from_wall(size: usize, wall: usize, line: usize, depth: usize) -> (usize, usize) {
    match wall {
        0 => (depth, line),
        1 => (line, size - 1 - depth),
        2 => (size - 1 - depth, line),
        _ => (line, depth),
    }
}
