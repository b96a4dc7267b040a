//! What the statements promise, written apart from the command's own check.

use std::ops::RangeInclusive;

struct Lines<'a>(std::str::Lines<'a>);

impl Lines<'_> {
    fn row(&mut self, ranges: &[RangeInclusive<usize>]) -> Option<Vec<usize>> {
        let number = |word: &str| word.parse().ok().filter(|n: &usize| n.to_string() == word);
        let row: Vec<usize> = self.0.next()?.split(' ').map(number).collect::<Option<_>>()?;
        let in_range = ranges.iter().zip(&row).all(|(range, number)| range.contains(number));
        (row.len() == ranges.len() && in_range).then_some(row)
    }

    fn cells(&mut self, height: usize, width: usize, largest: usize) -> Option<Vec<usize>> {
        let rows = (0..height).map(|_| self.row(&vec![0..=largest; width]));
        Some(rows.collect::<Option<Vec<_>>>()?.concat())
    }
}

pub fn count(cells: &[usize], values: RangeInclusive<usize>) -> usize {
    cells.iter().filter(|cell| values.contains(cell)).count()
}

/// Whether the piece around the first cell holds all cells, and touches all four edges.
fn is_sticker(cells: &[usize], height: usize, width: usize) -> bool {
    let ones = (0..cells.len()).filter(|&at| cells[at] == 1);
    let mut rest: Vec<_> = ones.map(|at| (at / width, at % width)).collect();
    let mut piece = Vec::from_iter(rest.pop());
    let touch = |a: &(usize, usize), b: &(usize, usize)| a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1;
    while let Some(nth) = rest.iter().position(|a| piece.iter().any(|b| touch(a, b))) {
        piece.push(rest.swap_remove(nth));
    }
    rest.is_empty()
        && [0, height - 1].iter().all(|&row| piece.iter().any(|cell| cell.0 == row))
        && [0, width - 1].iter().all(|&column| piece.iter().any(|cell| cell.1 == column))
}

/// The first line and all cells, if the input is legal and in the statement's clean form.
pub fn legal(id: &str, input: &str) -> Option<(Vec<usize>, Vec<usize>)> {
    let mut lines = Lines(input.lines());
    let sizes = lines.row(match id {
        "15683" => &[1..=8, 1..=8],
        "18808" => &[1..=40, 1..=40, 1..=100],
        "15686" => &[2..=50, 1..=13],
        _ => &[1..=20],
    })?;
    let mut cells = Vec::new();
    let holds = match (id, &sizes[..]) {
        ("15683", &[height, width]) => {
            cells = lines.cells(height, width, 6)?;
            count(&cells, 1..=5) <= 8
        }
        ("18808", &[_, _, stickers]) => (0..stickers).try_fold(true, |holds, _| {
            let paper = lines.row(&[1..=10, 1..=10])?;
            let sticker = lines.cells(paper[0], paper[1], 1)?;
            cells.extend(&sticker);
            Some(holds && is_sticker(&sticker, paper[0], paper[1]))
        })?,
        ("15686", &[size, keep]) => {
            cells = lines.cells(size, size, 2)?;
            (1..=2 * size).contains(&count(&cells, 1..=1))
                && (keep..=13).contains(&count(&cells, 2..=2))
        }
        _ => {
            cells = lines.cells(sizes[0], sizes[0], 1024)?;
            count(&cells, 2..=1024) > 0 && cells.iter().all(|&c| c != 1 && c.count_ones() <= 1)
        }
    };
    let is_clean = lines.0.next().is_none() && input.ends_with('\n') && !input.contains('\r');
    (holds && is_clean).then_some((sizes, cells))
}

#[test]
fn what_is_only_also_answered_is_not_legal() {
    for (id, input) in [
        ("12100", "1\n1\n"),
        ("12100", "1\n0\n"),
        ("12100", "1\n2048\n"),
        ("12100", "1\n2 \n"),
        ("18808", "3 3 1\n1 3\n1 0 1\n"),
        ("15686", "2 2\n1 2\n0 0\n"),
        ("15686", "2 1\n0 2\n0 0\n"),
    ] {
        assert_eq!(legal(id, input), None, "{input}");
    }
}
