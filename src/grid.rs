//! A flat grid of any cell, indexed by row and column. [`input`](super::input) has the ways to
//! read one.
//!
//! ```
//! use gridsim::grid::Grid;
//! use gridsim::input::{Input, InputError};
//!
//! let mut input = Input::new("2 3\n-1 0 5\n 7 0 0\n".as_bytes());
//! let (height, width) = (input.value("R")?, input.value("C")?);
//! let mut room: Grid<i32> = Grid::read_values(&mut input, height, width)?;
//! for point in room.find(|dust| dust > 0) {
//!     room[point] -= 1;
//! }
//! assert_eq!(room.to_string(), "-1 0 4\n6 0 0");
//! assert_eq!(room.rotated().to_string(), "6 -1\n0 0\n0 4");
//! # Ok::<(), InputError>(())
//! ```

use std::fmt::{self, Debug, Display};
use std::ops::{Index, IndexMut, Range};

/// A row and a column, counted from 0 at the top left.
pub type Point = (usize, usize);

/// A rectangle of cells. `grid[(row, column)]` is one cell, and panics outside the grid.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid<T = u32> {
    pub(super) height: usize,
    pub(super) width: usize,
    pub(super) cells: Vec<T>,
}

impl Grid<u32> {
    /// A grid of zeros.
    ///
    /// # Panics
    /// If it has more cells than memory can address.
    pub fn new(height: usize, width: usize) -> Self {
        Grid::filled(height, width, 0)
    }
}

impl<T> Grid<T> {
    /// A grid with `cell(point)` at each point. It asks for the cells in reading order.
    pub fn from_fn(height: usize, width: usize, cell: impl FnMut(Point) -> T) -> Self {
        Grid { height, width, cells: Grid::filled(height, width, ()).points().map(cell).collect() }
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The cells, in reading order.
    pub fn iter(&self) -> std::slice::Iter<'_, T> {
        self.cells.iter()
    }

    /// The cells, in reading order, to be changed in place.
    pub fn iter_mut(&mut self) -> std::slice::IterMut<'_, T> {
        self.cells.iter_mut()
    }

    /// The rows, from the top. A grid with no columns has none.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.width.max(1))
    }

    /// The rows, from the top, to be changed in place.
    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [T]> {
        self.cells.chunks_mut(self.width.max(1))
    }

    /// One row, counted from 0 at the top.
    ///
    /// # Panics
    /// If the grid has no such row.
    #[track_caller]
    pub fn row(&self, row: usize) -> &[T] {
        &self.cells[self.span_of(row)]
    }

    /// One row, to be changed in place, as by `grid.row_mut(0).rotate_left(1)`.
    ///
    /// # Panics
    /// If the grid has no such row.
    #[track_caller]
    pub fn row_mut(&mut self, row: usize) -> &mut [T] {
        let span = self.span_of(row);
        &mut self.cells[span]
    }

    /// Every point, in reading order. It does not borrow the grid, so a loop may write to it.
    pub fn points(&self) -> impl Iterator<Item = Point> + 'static {
        let width = self.width;
        (0..self.height).flat_map(move |row| (0..width).map(move |column| (row, column)))
    }

    /// The up to four points beside `point`, clockwise from up. It does not borrow the grid, so a
    /// loop may write to it.
    pub fn neighbours(&self, point: Point) -> impl Iterator<Item = Point> + 'static {
        // Each point is made only when it is asked for, so a deep recursion needs little stack.
        static STEPS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
        let size = (self.height, self.width);
        STEPS.iter().filter_map(move |&step| moved(point, step, size))
    }

    /// The point this many rows down and columns to the right, or `None` if that is off the grid.
    pub fn offset(&self, point: Point, step: (isize, isize)) -> Option<Point> {
        moved(point, step, (self.height, self.width))
    }

    /// As [`offset`](Self::offset), on a board whose opposite edges meet. The step may have any
    /// size and sign, so one of `(speed * down, speed * right)` needs no loop.
    ///
    /// # Panics
    /// If the grid has no cells.
    #[track_caller]
    pub fn wrapping_offset(&self, (row, column): Point, (down, right): (isize, isize)) -> Point {
        assert!(!self.cells.is_empty(), "a grid with no cells has no point to step to");
        (wrapped(row, down, self.height), wrapped(column, right, self.width))
    }

    /// Without the check, a column past the edge would quietly mean a cell of the next row.
    #[track_caller]
    fn index_of(&self, (row, column): Point) -> usize {
        if row >= self.height || column >= self.width {
            panic!("{:?} is outside a grid of {} by {}", (row, column), self.height, self.width);
        }
        row * self.width + column
    }

    #[track_caller]
    fn span_of(&self, row: usize) -> Range<usize> {
        if row >= self.height {
            panic!("row {} is outside a grid of {} by {}", row, self.height, self.width);
        }
        row * self.width..(row + 1) * self.width
    }
}

/// A point after a step, if that is inside a grid of this size.
#[inline]
fn moved(point: Point, (down, right): (isize, isize), size: (usize, usize)) -> Option<Point> {
    let (height, width) = size;
    let row = point.0.checked_add_signed(down)?;
    let column = point.1.checked_add_signed(right)?;
    (row < height && column < width).then_some((row, column))
}

/// The place after a step on a ring of this length. No sum can overflow 128 bits.
#[inline]
fn wrapped(place: usize, step: isize, length: usize) -> usize {
    (place as i128 + step as i128).rem_euclid(length as i128) as usize
}

impl<T: Clone> Grid<T> {
    /// A grid with a copy of `cell` everywhere.
    ///
    /// # Panics
    /// If it has more cells than memory can address.
    pub fn filled(height: usize, width: usize, cell: T) -> Self {
        let count = height.checked_mul(width).expect("the grid has too many cells");
        Grid { height, width, cells: vec![cell; count] }
    }

    /// Makes this grid equal to `other`, in size too. Between grids of one size it keeps its
    /// memory, so a search can restore a board cheaply.
    pub fn copy_from(&mut self, other: &Self) {
        self.height = other.height;
        self.width = other.width;
        self.cells.clone_from(&other.cells);
    }

    /// The points whose cells pass `test`, in reading order.
    pub fn find(&self, test: impl Fn(T) -> bool) -> Vec<Point> {
        let found = self.cells.iter().enumerate().filter(|&(_, cell)| test(cell.clone()));
        found.map(|(index, _)| (index / self.width, index % self.width)).collect()
    }

    /// The first point in reading order whose cell passes `test`, if there is one.
    pub fn position(&self, test: impl Fn(T) -> bool) -> Option<Point> {
        let index = self.cells.iter().position(|cell| test(cell.clone()))?;
        Some((index / self.width, index % self.width))
    }

    /// How many cells pass `test`.
    pub fn count(&self, test: impl Fn(T) -> bool) -> usize {
        self.cells.iter().filter(|&cell| test(cell.clone())).count()
    }

    /// A grid of the same size, with what `change` makes of each cell, in reading order.
    ///
    /// ```
    /// # use gridsim::{grid::Grid, input::{Input, InputError}};
    /// let mut input = Input::new("101\n023\n".as_bytes());
    /// let digits = Grid::read_chars(&mut input, 2, 3)?.map(|it| it.to_digit(10).unwrap());
    /// assert_eq!(digits.row(1), [0, 2, 3]);
    /// # Ok::<(), InputError>(())
    /// ```
    pub fn map<U>(&self, change: impl FnMut(T) -> U) -> Grid<U> {
        let cells = self.cells.iter().cloned().map(change).collect();
        Grid { height: self.height, width: self.width, cells }
    }

    /// A copy turned a quarter clockwise: the top row becomes the right column.
    pub fn rotated(&self) -> Self {
        let cell = |(row, column): Point| self[(self.height - 1 - column, row)].clone();
        Grid::from_fn(self.width, self.height, cell)
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, point: Point) -> &T {
        &self.cells[self.index_of(point)]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, point: Point) -> &mut T {
        let index = self.index_of(point);
        &mut self.cells[index]
    }
}

/// A row a line, with a space between cells and no line end after the last. A width, as in
/// `{grid:3}`, applies to each cell. `{grid:#}` leaves out the spaces, and so prints what
/// [`Grid::read_chars`] read as it was.
impl<T: Display> Display for Grid<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let gap = if out.alternate() { "" } else { " " };
        for (index, cell) in self.cells.iter().enumerate() {
            if index > 0 {
                out.write_str(if index % self.width == 0 { "\n" } else { gap })?;
            }
            cell.fmt(out)?;
        }
        Ok(())
    }
}

/// Each row starts a new line, so that the columns line up in `dbg!(&grid)`.
impl<T: Debug> Debug for Grid<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.rows().try_for_each(|row| write!(out, "\n{row:?}"))
    }
}
