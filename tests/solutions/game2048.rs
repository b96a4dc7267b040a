//! 2048 as a user might write it. The arguments are the number of moves and a mistake, if any.

use std::collections::HashSet;

type Board = Vec<Vec<i64>>;

fn slide_line(line: Vec<i64>, direction: usize, mistake: &str) -> Vec<i64> {
    let keeps_gaps = has(mistake, "no-merge-across-a-gap");
    let from_far_end = has(mistake, "merges-from-the-far-end")
        || (has(mistake, "far-end-one-way") && direction == 3);
    let merges_twice =
        has(mistake, "merges-twice") || (has(mistake, "merges-twice-one-way") && direction == 2);
    let mut tiles: Vec<i64> = line.iter().copied().filter(|&t| t != 0 || keeps_gaps).collect();
    if from_far_end {
        tiles.reverse();
    }
    let mut slid: Vec<i64> = Vec::new();
    let mut is_fresh = false;
    for tile in tiles {
        let equal = slid.last() == Some(&tile) && !(has(mistake, "boxed-integers") && tile > 127);
        let equal = equal || has(mistake, "merges-unequal");
        if equal && (is_fresh || merges_twice) {
            *slid.last_mut().unwrap() += tile;
            is_fresh = false;
        } else {
            slid.push(tile);
            is_fresh = true;
        }
    }
    if from_far_end {
        slid.reverse();
    }
    slid.retain(|&tile| tile != 0);
    slid.resize(line.len(), 0);
    slid
}

fn slide(board: &Board, direction: usize, mistake: &str) -> Board {
    let n = board.len();
    let mut after = board.clone();
    for i in 0..n {
        let at = |j: usize| [(i, j), (j, i), (i, n - 1 - j), (n - 1 - j, i)][direction];
        let line = (0..n).map(at).map(|(row, column)| board[row][column]).collect();
        for (j, tile) in slide_line(line, direction, mistake).into_iter().enumerate() {
            after[at(j).0][at(j).1] = tile;
        }
    }
    after
}

fn search(
    board: &Board,
    left: usize,
    last: usize,
    seen: &mut HashSet<Board>,
    mistake: &str,
) -> i64 {
    let tiles = |board: &Board| board.concat().into_iter().filter(|&tile| tile != 0);
    let largest = tiles(board).max().unwrap();
    if left == 0 || (has(mistake, "visited-without-depth") && !seen.insert(board.clone())) {
        return largest;
    }
    let mut best = if has(mistake, "loses-the-start") { 0 } else { largest };
    let mut shared = board.clone();
    for direction in 0..4 {
        let after = slide(&shared, direction, mistake);
        if has(mistake, "branches-share-a-board") {
            shared = after.clone();
        }
        let skips = match mistake {
            "no-left" => direction == 0,
            "no-up" => direction == 1,
            "no-right" => direction == 2,
            "no-down" => direction == 3,
            "never-repeats" => direction == last,
            "never-goes-back" => direction ^ 2 == last,
            "must-merge" => tiles(&after).count() == tiles(board).count(),
            "fourth-move-never-up" => left == 2 && direction == 1,
            _ => false,
        };
        if !skips && after != *board {
            best = best.max(search(&after, left - 1, direction, seen, mistake));
        }
    }
    best
}

/// Two mistakes at once are joined by a `+`.
fn has(mistakes: &str, name: &str) -> bool {
    mistakes.split('+').any(|mistake| mistake == name)
}

fn main() {
    let moves = std::env::args().nth(1).unwrap().parse().unwrap();
    let mistake = std::env::args().nth(2).unwrap_or_default();
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i64> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let board: Board = numbers[1..].chunks(numbers[0] as usize).map(<[i64]>::to_vec).collect();
    assert!(board.len() <= 12 || mistake != "room-for-12-rows");
    let best = search(&board, moves, 9, &mut HashSet::new(), &mistake);
    println!("{}", if has(&mistake, "signed-16-bits") { best as i16 as i64 } else { best });
}
