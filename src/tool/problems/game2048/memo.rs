//! Depth-first search with the two usual cuts: a bound, and a table of the boards already seen.

use crate::plain::boj12100::{largest, slide};
use crate::problems::grids::cells;
use gridsim::direction::Direction;
use gridsim::grid::Grid;
use std::collections::HashMap;

#[derive(Default)]
struct Search {
    best: u32,
    /// The most moves left with which each board has been searched.
    seen: HashMap<Vec<u8>, usize>,
    /// How many boards were moved from: the work that the cuts save.
    expanded: usize,
}

pub fn solve(board: &Grid, moves: usize) -> u32 {
    let mut search = Search::default();
    search.visit(board, moves);
    search.best
}

impl Search {
    fn visit(&mut self, board: &Grid, moves_left: usize) {
        self.best = self.best.max(largest(board));
        // A move at most doubles a tile, so a smaller one cannot be part of a new best in time.
        let goal = 2 * self.best;
        let large_enough = cells(board).filter(|&tile| tile >= goal >> moves_left);
        if moves_left == 0 || large_enough.sum::<u32>() < goal {
            return;
        }
        // Exponents take a quarter of the memory of tiles.
        let key: Vec<u8> = cells(board).map(|tile| tile.trailing_zeros() as u8).collect();
        let searched_with = self.seen.entry(key).or_insert(0);
        if *searched_with >= moves_left {
            return;
        }
        *searched_with = moves_left;
        self.expanded += 1;
        for direction in Direction::ALL {
            self.visit(&slide(board, direction), moves_left - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn best_and_expanded(board: &Grid, moves: usize) -> (u32, usize) {
        let mut search = Search::default();
        search.visit(board, moves);
        (search.best, search.expanded)
    }

    #[test]
    fn the_table_cuts_where_the_bound_cannot() {
        // Nothing merges, so the bound never holds, and every move gives the same board again.
        let stuck = Grid::from_fn(2, 2, |(row, column)| 2 << ((row + column) % 2));
        assert_eq!(best_and_expanded(&stuck, 10), (4, 1));
    }

    #[test]
    fn the_bound_cuts_where_the_table_cannot() {
        // The first sequence doubles the tiles on every move. The four boards after one move all
        // differ, so the table alone would expand each of them.
        let twos = Grid::from_fn(8, 8, |_| 2);
        assert_eq!(best_and_expanded(&twos, 3), (16, 3));
    }
}
