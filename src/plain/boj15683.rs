//! # 15683, CCTV, by the textbook method
//!
//! Up to 8 cameras look along the rows and columns of an office, as far as a wall. Turn them so
//! that the fewest empty cells stay blind, and print that number.
//!
//! Each camera has four turns, so a plan is a number in base 4 with one digit for each camera.
//! Count through all such numbers, and mark what each sees on a copy of the office.
//!
//! Cost: 4^8 plans * (8 cameras * 14 cells to mark + 64 cells to count), or 12 million steps.

pub const EMPTY: u32 = 0;
pub const WALL: u32 = 6;
pub const SEEN: u32 = 7;

/// Directions 0 to 3 are up, right, down and left, so adding 1 is a quarter turn.
const ROW_STEP: [i32; 4] = [-1, 0, 1, 0];
const COLUMN_STEP: [i32; 4] = [0, 1, 0, -1];
/// Where cameras of types 1 to 5 look before they are turned.
pub const LENSES: [&[usize]; 5] = [&[1], &[3, 1], &[1, 2], &[1, 2, 3], &[0, 1, 2, 3]];

/// Rows and columns count from 1. Walls fill the rest, so sight needs no check for the edge.
pub type Office = [[u32; 10]; 10];

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<u32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let width = numbers[1] as usize;
    let mut office: Office = [[WALL; 10]; 10];
    let mut cameras: Vec<(usize, usize)> = Vec::new();
    for (nth, &cell) in numbers[2..].iter().enumerate() {
        let (row, column) = (nth / width + 1, nth % width + 1);
        office[row][column] = cell;
        if cell != EMPTY && cell != WALL {
            cameras.push((row, column));
        }
    }
    println!("{}", solve(&office, &cameras));
}

pub fn solve(office: &Office, cameras: &[(usize, usize)]) -> usize {
    let mut fewest = usize::MAX;
    for plan in 0..4_usize.pow(cameras.len() as u32) {
        fewest = fewest.min(blind_cells(*office, cameras, plan));
    }
    fewest
}

/// How many empty cells stay blind when each camera is turned by its digit of `plan`.
pub fn blind_cells(mut office: Office, cameras: &[(usize, usize)], mut plan: usize) -> usize {
    for &(row, column) in cameras {
        for lens in LENSES[office[row][column] as usize - 1] {
            watch(&mut office, row, column, (lens + plan % 4) % 4);
        }
        plan /= 4;
    }
    office.iter().flatten().filter(|&&cell| cell == EMPTY).count()
}

/// Marks one line of sight. It goes on past a camera, and past a cell that is already seen.
pub fn watch(office: &mut Office, mut row: usize, mut column: usize, direction: usize) {
    while office[row][column] != WALL {
        if office[row][column] == EMPTY {
            office[row][column] = SEEN;
        }
        row = (row as i32 + ROW_STEP[direction]) as usize;
        column = (column as i32 + COLUMN_STEP[direction]) as usize;
    }
}
