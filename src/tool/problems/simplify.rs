//! The steps that make a grid simpler, whatever it stands for.

use gridsim::grid::{Grid, Point};
use std::iter;
use std::ops::Range;

/// Half of `length`, a quarter, and so on down to 1.
fn halvings(length: usize) -> impl Iterator<Item = usize> {
    iter::successors(Some((length / 2).max(1)), |&size| (size > 1).then_some(size / 2))
}

/// The halves of a list, then its quarters, and so on down to single items.
pub fn spans(length: usize) -> impl Iterator<Item = Range<usize>> {
    halvings(length).flat_map(move |size| {
        (0..length).step_by(size).map(move |start| start..length.min(start + size))
    })
}

/// Smaller numbers above zero, the smallest first.
pub fn lower(number: usize) -> impl Iterator<Item = usize> {
    halvings(number).map(move |step| number - step).filter(|&smaller| smaller > 0)
}

/// A copy with only the rows and the columns that pass their tests.
pub fn select(grid: &Grid, row: impl Fn(&usize) -> bool, column: impl Fn(&usize) -> bool) -> Grid {
    let rows: Vec<usize> = (0..grid.height()).filter(row).collect();
    let columns: Vec<usize> = (0..grid.width()).filter(column).collect();
    Grid::from_fn(rows.len(), columns.len(), |(row, column)| grid[(rows[row], columns[column])])
}

pub fn with(grid: &Grid, points: &[Point], value: u32) -> Grid {
    let mut changed = grid.clone();
    points.iter().for_each(|&point| changed[point] = value);
    changed
}

/// Copies with some of the cells that pass `test` set to 0.
pub fn fewer_pieces(grid: &Grid, test: fn(u32) -> bool) -> impl Iterator<Item = Grid> + '_ {
    let pieces = grid.find(test);
    spans(pieces.len()).map(move |span| with(grid, &pieces[span], 0))
}

/// Copies that lack some rows, or some columns.
pub fn smaller_rectangles(grid: &Grid) -> impl Iterator<Item = Grid> + '_ {
    let shorter = spans(grid.height()).map(|cut| select(grid, |row| !cut.contains(row), |_| true));
    let narrower =
        spans(grid.width()).map(|cut| select(grid, |_| true, |column| !cut.contains(column)));
    shorter.chain(narrower)
}

/// Copies of a square without its emptiest rows and columns, or without one of its outer edges.
pub fn smaller_squares(grid: &Grid) -> impl Iterator<Item = Grid> + '_ {
    let size = grid.height();
    let pieces = grid.find(|cell| cell != 0);
    let emptiest_first = |line_of: fn(&Point) -> usize| {
        let mut lines: Vec<usize> = (0..size).collect();
        lines.sort_by_key(|&line| pieces.iter().filter(|piece| line_of(piece) == line).count());
        lines
    };
    let (rows, columns) = (emptiest_first(|point| point.0), emptiest_first(|point| point.1));
    halvings(size).flat_map(move |cut| {
        let (first, last) = (Vec::from_iter(0..cut), Vec::from_iter(size - cut..size));
        let cuts: [(&[usize], &[usize]); 5] = [
            (&rows[..cut], &columns[..cut]),
            (&last, &last),
            (&first, &first),
            (&first, &last),
            (&last, &first),
        ];
        cuts.map(|(rows, columns)| {
            select(grid, |row| !rows.contains(row), |column| !columns.contains(column))
        })
    })
}

/// Copies of a square without one row and one column. There are many, so they come last.
pub fn crossed_out(grid: &Grid) -> impl Iterator<Item = Grid> + '_ {
    grid.points().map(|cut| select(grid, |&row| row != cut.0, |&column| column != cut.1))
}
