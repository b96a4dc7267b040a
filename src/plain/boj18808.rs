//! # 18808, stickers, by the textbook method
//!
//! Stick each sticker at the topmost, then leftmost, place where it fits on the laptop, turning it
//! clockwise only while there is none. Print the number of covered cells.
//!
//! There is nothing to choose. All that matters is the order of the loops: the turns outermost,
//! then the rows, then the columns. The first fit ends them all.
//!
//! Cost: at most 100 stickers * 4 turns * 1600 places * 100 cells, and most places fail at once.

/// The laptop or a sticker, as rows. A 1 is a covered cell.
pub type Cells = Vec<Vec<u32>>;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (height, width, count) = (next(), next(), next());
    let mut laptop: Cells = vec![vec![0; width]; height];
    for _ in 0..count {
        let (rows, columns) = (next(), next());
        let sticker = (0..rows).map(|_| (0..columns).map(|_| next() as u32).collect()).collect();
        stick(&mut laptop, sticker);
    }
    println!("{}", laptop.iter().flatten().sum::<u32>());
}

/// Sticks it on at its first fit. If no turn of it fits anywhere, it is thrown away.
pub fn stick(laptop: &mut Cells, mut sticker: Cells) {
    for _ in 0..4 {
        if let Some((top, left)) = first_fit(laptop, &sticker) {
            for (row, cells) in sticker.iter().enumerate() {
                for (column, cell) in cells.iter().enumerate() {
                    laptop[top + row][left + column] += cell;
                }
            }
            return;
        }
        sticker = turned(&sticker);
    }
}

/// The first top left corner at which no 1 of the sticker lies on a 1. Its 0 cells may lie on any.
pub fn first_fit(laptop: &Cells, sticker: &Cells) -> Option<(usize, usize)> {
    let (rows, columns) = (sticker.len(), sticker[0].len());
    for top in 0..(laptop.len() + 1).saturating_sub(rows) {
        for left in 0..(laptop[0].len() + 1).saturating_sub(columns) {
            let fits = |row: usize| {
                (0..columns).all(|at| sticker[row][at] == 0 || laptop[top + row][left + at] == 0)
            };
            if (0..rows).all(fits) {
                return Some((top, left));
            }
        }
    }
    None
}

/// A quarter turn clockwise: the top row becomes the right column.
fn turned(sticker: &Cells) -> Cells {
    let (rows, columns) = (sticker.len(), sticker[0].len());
    let mut after = vec![vec![0; rows]; columns];
    for (row, cells) in sticker.iter().enumerate() {
        for (column, &cell) in cells.iter().enumerate() {
            after[column][rows - 1 - row] = cell;
        }
    }
    after
}
