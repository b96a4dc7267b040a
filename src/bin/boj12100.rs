//! # 12100, 2048 (Easy), and 12094, 2048 (Hard)
//!
//! A move pushes all tiles to one wall, and equal tiles that meet merge, once each. Print the
//! largest tile that `MOVES` moves can make: 5 in the easy problem, 10 in the hard one.
//!
//! Its textbook twin, `src/plain/boj12100.rs`, plays every sequence of moves on a whole board. This
//! one drops the gaps, shares work between moves, and ends hopeless branches early.
//!
//! Gaps never matter along the axis of a move, so a board is kept as lines without gaps, and the
//! two moves of an axis share their work. They differ only where three equal tiles are in a row:
//!
//! ```text
//! row          line         to the start   to the end
//! 2 . 2 . 8    2 2 8        4 8            4 8
//! 2 2 . 2 8    2 2 2 8      4 2 8          2 4 8
//! ```
//!
//! A branch ends when its large tiles do not add up to a new record. The last move, where most of
//! the search would be, is never played: it only matters whether two record tiles can meet.
//!
//! Cost: O(4^MOVES * N^2) at worst; in practice each further move costs about 3 times as much.

use gridsim::grid::Grid;
use gridsim::input::{Input, InputError};
use gridsim::run::run;
use std::process::ExitCode;

const MOVES: usize = 5;
const MAX_SIZE: usize = 20;
const MAX_TILE: u32 = 1 << 20;

/// More than enough: a board full of `MAX_TILE` merges to 2^28.
const RANKS: usize = 32;
/// A scan of a line covers whole 16-byte vectors.
const SCAN: usize = (MAX_SIZE + 15) / 16 * 16;

/// The tile 2^k has rank k + 1, which leaves 0 for no tile.
type Rank = u8;
/// How many tiles there are of each rank.
type Census = [u16; RANKS];
/// All rows, or all columns.
type Lines = [Line; MAX_SIZE];

/// The tiles of a row or column without the gaps, and then zeros. The spare zeros let every scan
/// and copy have a fixed length, which compiles to a few vector instructions.
#[derive(Clone, Copy, PartialEq)]
struct Line {
    ranks: [Rank; 2 * MAX_SIZE],
    len: usize,
}

/// The end of the lines that a move pushes toward.
#[derive(Clone, Copy, PartialEq)]
enum Wall {
    Start,
    End,
}

fn solve(board: &Grid) -> u32 {
    let mut rows: Lines = [Line::EMPTY; MAX_SIZE];
    let mut columns = rows;
    let mut census: Census = [0; RANKS];
    let mut record: Rank = 0;
    for (row, column) in board.find(|tile| tile != 0) {
        let rank = board[(row, column)].ilog2() as Rank + 1;
        rows[row].push(rank);
        columns[column].push(rank);
        census[usize::from(rank)] += 1;
        record = record.max(rank);
    }
    search(&mut rows, census, MOVES, &mut record);
    search(&mut columns, census, MOVES, &mut record);
    (1 << record) / 2
}

/// Raises `record` to the highest rank within `moves` moves, the first of them along `lines`.
fn search(lines: &mut Lines, before: Census, moves: usize, record: &mut Rank) {
    if !may_beat(*record, &before, moves) {
        return;
    }
    let mut census = before;
    let mut at_end = *lines;
    let at_start = lines;
    let walls_differ = merge_both_ways(at_start, &mut at_end, &mut census);
    *record += Rank::from(census[usize::from(*record) + 1] > 0);

    if !may_beat(*record, &census, moves - 1) {
        return;
    }
    if moves == 2 {
        let meet =
            can_meet(at_start, Wall::Start, *record) || can_meet(&at_end, Wall::End, *record);
        *record += Rank::from(meet);
        return;
    }
    search(&mut across(at_start, Wall::Start), census, moves - 1, record);
    search(&mut across(&at_end, Wall::End), census, moves - 1, record);
    // The same axis again, unless that can only lead to boards that have been searched.
    if census != before && (walls_differ || at_start.iter().any(Line::has_pair)) {
        search(at_start, census, moves - 1, record);
    }
    if walls_differ {
        search(&mut at_end, census, moves - 1, record);
    }
}

/// Merges two copies of the same lines, one toward each wall, and tells whether they now differ.
fn merge_both_ways(at_start: &mut Lines, at_end: &mut Lines, census: &mut Census) -> bool {
    let mut walls_differ = false;
    for (start, end) in at_start.iter_mut().zip(at_end).filter(|(line, _)| line.has_pair()) {
        let three_in_a_row = start.merge(Wall::Start, |rank| {
            census[rank] -= 2;
            census[rank + 1] += 1;
        });
        if three_in_a_row {
            end.merge(Wall::End, |_| ());
            walls_differ |= start != end;
        } else {
            *end = *start;
        }
    }
    walls_differ
}

/// A tile gains at most one rank a move, so a new record is made of tiles at most `moves` below it.
fn may_beat(record: Rank, census: &Census, moves: usize) -> bool {
    let goal = usize::from(record) + 1;
    // Merge them as if every pair could meet. From the lowest rank up, the tiles of a rank and
    // those made from below pair off into half as many of the next.
    let mut made = 0;
    for count in &census[goal.saturating_sub(moves)..goal] {
        made = (made + count) / 2;
    }
    made > 0
}

/// The lines of the other axis, once these lie against `wall`.
fn across(lines: &Lines, wall: Wall) -> Lines {
    let mut crossing = [Line::EMPTY; MAX_SIZE];
    for line in lines {
        for (other, &rank) in crossing[line.offset(wall)..].iter_mut().zip(line.tiles()) {
            other.push(rank);
        }
    }
    crossing
}

/// Whether one more move can merge two tiles of this rank, when the lines lie against `wall`.
fn can_meet(lines: &Lines, wall: Wall, rank: Rank) -> bool {
    // One bit for each place across the lines: whether the latest tile there has this rank.
    let mut waiting: u32 = 0;
    for line in lines {
        let mut here: u32 = 0;
        if line.holds(rank) {
            here = line.places_of(rank) << line.offset(wall);
            let meet_along = here & (here >> 1) != 0;
            let meet_across = here & waiting != 0;
            if meet_along || meet_across {
                return true;
            }
        }
        if waiting != 0 {
            // Any tile of this line stands between a waiting tile and the lines to come.
            let occupied = ((1 << line.len) - 1) << line.offset(wall);
            waiting &= !occupied;
        }
        waiting |= here;
    }
    false
}

impl Line {
    const EMPTY: Line = Line { ranks: [0; 2 * MAX_SIZE], len: 0 };

    fn tiles(&self) -> &[Rank] {
        &self.ranks[..self.len]
    }

    fn holds(&self, rank: Rank) -> bool {
        (0..SCAN).fold(false, |found, at| found | (self.ranks[at] == rank))
    }

    fn has_pair(&self) -> bool {
        let is_pair = |at: usize| (self.ranks[at] != 0) & (self.ranks[at] == self.ranks[at + 1]);
        (0..SCAN).fold(false, |found, at| found | is_pair(at))
    }

    /// One bit for each tile of this rank.
    fn places_of(&self, rank: Rank) -> u32 {
        (0..MAX_SIZE).fold(0, |bits, at| bits | u32::from(self.ranks[at] == rank) << at)
    }

    fn push(&mut self, rank: Rank) {
        self.ranks[self.len] = rank;
        self.len += 1;
    }

    /// The empty cells before the first tile. Pushing to a wall further off changes no neighbours.
    fn offset(&self, wall: Wall) -> usize {
        match wall {
            Wall::Start => 0,
            Wall::End => MAX_SIZE - self.len,
        }
    }

    /// Merges each pair, passing its rank to `on_pair`, and tells whether three were in a row.
    fn merge(&mut self, wall: Wall, mut on_pair: impl FnMut(usize)) -> bool {
        let mut three_in_a_row = false;
        for at in 0..MAX_SIZE - 1 {
            let rank = self.ranks[at];
            if rank != self.ranks[at + 1] {
                continue;
            }
            if rank == 0 {
                break;
            }
            // Of an odd run of equal tiles, the one furthest from the wall stays single.
            let run = || self.ranks[at..].iter().take_while(|&&other| other == rank).count();
            if wall == Wall::Start || run() % 2 == 0 {
                three_in_a_row |= self.ranks[at + 2] == rank;
                on_pair(rank.into());
                self.ranks.copy_within(at + 1..at + 1 + MAX_SIZE, at);
                self.ranks[at] += 1;
                self.len -= 1;
            }
        }
        three_in_a_row
    }
}

fn parse(input: &mut Input) -> Result<Grid, InputError> {
    let size = input.number("the size N", 1..=MAX_SIZE)?;
    let board = Grid::read(input, size, size, MAX_TILE)?;
    if let Some((row, column)) = board.position(|tile| tile != 0 && !tile.is_power_of_two()) {
        let message = format!("expected 0 or a power of two, found {}", board[(row, column)]);
        let place = format!("row {}, column {}", row + 1, column + 1);
        return Err(input.error_in_row(row, message).within(&place));
    }
    Ok(board)
}

fn main() -> ExitCode {
    run(parse, solve)
}
