//! Stickers as a user might write it. The argument is a mistake, if any.

type Cells = Vec<Vec<usize>>;

fn turned(sticker: &Cells, mistake: &str) -> Cells {
    let (height, width) = (sticker.len(), sticker[0].len());
    let cell = |row: usize, column: usize| match mistake {
        "anticlockwise" => sticker[column][width - 1 - row],
        "transposes" => sticker[column][row],
        _ => sticker[height - 1 - column][row],
    };
    (0..width).map(|row| (0..height).map(|column| cell(row, column)).collect()).collect()
}

fn stick(laptop: &mut Cells, sticker: Cells, mistake: &str) {
    let (height, width) = (laptop.len(), laptop[0].len());
    if has(mistake, "too-large-is-not-turned")
        && (sticker.len() > height || sticker[0].len() > width)
    {
        return;
    }
    let mut turns = vec![sticker];
    for turn in 1..if has(mistake, "three-turns") { 3 } else { 4 } {
        turns.push(turned(&turns[turn - 1], mistake));
    }
    let mut tries = Vec::new();
    for (turn, paper) in turns.iter().enumerate() {
        let tops = height + usize::from(!has(mistake, "skips-the-last-row"));
        let lefts = width + usize::from(!has(mistake, "skips-the-last-column"));
        for top in 0..tops.saturating_sub(paper.len()) {
            tries.extend((0..lefts.saturating_sub(paper[0].len())).map(|left| (turn, top, left)));
        }
    }
    tries.sort_by_key(|&(turn, top, left)| match mistake {
        "leftmost-first" => (turn, left, top),
        "leftmost-first-on-the-last-turn" if turn == 3 => (turn, left, top),
        "all-turns-at-each-position" => (top, left, turn),
        _ => (turn, top, left),
    });
    for (turn, top, left) in tries {
        let (paper, across) = (&turns[turn], turns[turn][0].len());
        let mut cells = (0..paper.len() * across)
            .map(|at| (top + at / across, left + at % across, paper[at / across][at % across]));
        let needs_room = |cell: usize| cell == 1 || has(mistake, "whole-paper-must-be-free");
        if cells.clone().all(|(row, column, cell)| laptop[row][column] == 0 || !needs_room(cell)) {
            for (row, column, cell) in &mut cells {
                if cell == 1 || has(mistake, "zeros-erase") {
                    laptop[row][column] = cell;
                }
            }
            return;
        }
    }
}

/// Two mistakes at once are joined by a `+`.
fn has(mistakes: &str, name: &str) -> bool {
    mistakes.split('+').any(|mistake| mistake == name)
}

fn main() {
    let mistake = std::env::args().nth(1).unwrap_or_default();
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (height, width, count) = (next(), next(), next());
    let mut laptop = match mistake.as_str() {
        "n-and-m-swapped" => vec![vec![0; height]; width],
        "rows-of-32-bits" => vec![vec![0; width.min(32)]; height],
        _ => vec![vec![0; width]; height],
    };
    for _ in 0..count.min(if has(&mistake, "room-for-99-stickers") { 99 } else { 100 }) {
        let (rows, columns) = (next(), next());
        let sticker = (0..rows).map(|_| (0..columns).map(|_| next()).collect()).collect();
        stick(&mut laptop, sticker, &mistake);
    }
    println!("{}", laptop.concat().iter().sum::<usize>());
}
