//! # 12100, 2048 (Easy), by the textbook method
//!
//! A move pushes all tiles to one wall, and equal tiles that meet merge, once each. Print the
//! largest tile that five moves can make.
//!
//! Each move goes one of four ways, so a plan of five moves is a number of five digits in base 4.
//! Play each such number on a copy of the board.
//!
//! Cost: 4^5 plans * 5 moves * 400 cells, or 2 million steps.

pub type Board = Vec<Vec<u32>>;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<u32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let size = numbers[0] as usize;
    let board: Board = numbers[1..].chunks(size).map(|row| row.to_vec()).collect();
    println!("{}", solve(&board, 5));
}

pub fn solve(start: &Board, moves: usize) -> u32 {
    let mut best = 0;
    for mut plan in 0..4_usize.pow(moves as u32) {
        let mut board = start.clone();
        for _ in 0..moves {
            board = slide(&board, plan % 4);
            plan /= 4;
        }
        best = best.max(*board.iter().flatten().max().unwrap());
    }
    best
}

pub fn slide(board: &Board, wall: usize) -> Board {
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
pub fn from_wall(size: usize, wall: usize, line: usize, depth: usize) -> (usize, usize) {
    match wall {
        0 => (depth, line),
        1 => (line, size - 1 - depth),
        2 => (size - 1 - depth, line),
        _ => (line, depth),
    }
}
