//! Shapes that only the running program knows. They use the same geometry, kernels and queries as the macros'.

mod builder;
mod error;
mod view;

use alloc::boxed::Box;
use alloc::vec;
use core::fmt;

pub use builder::GridBuilder;
pub use error::GridError;
pub use view::GridView;
use winline_geometry::{Choice, Geometry, OwnedList, Spec};

use crate::kernel::{AnyWidth, Plan, Sections, table_words, width_for, write_tables};
use crate::panics::{checked_cell_at, checked_row_col};
use crate::storage::FromFn;
use crate::{Board, BoardCell};

/// A shape whose size is chosen at run time. Needs the `alloc` feature.
///
/// Making one allocates its tables, so keep it; its queries do not allocate.
///
/// ```
/// use winline::Grid;
///
/// let side: usize = "4".parse()?;
/// let grid = Grid::new(side, side, 3)?;
/// let mut board = vec![vec!['.'; side]; side];
/// board[1][..2].fill('x');
///
/// for cell in grid.on(&board).threats(&'x') {
///     let (row, col) = grid.row_col(cell);
///     board[row][col] = 'x';
///     assert_eq!(grid.on(&board).winner_at(row, col), Some('x'));
/// }
/// assert_eq!(grid.on(&board).winning_line(), Some(&[4, 5, 6][..]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Grid {
    geometry: Box<Geometry>,
    list: OwnedList,
    choice: Choice,
    sections: Sections,
    tables: Box<[u64]>,
    /// The cells of the lines that are not listed, back to back.
    grid_lines: Box<[usize]>,
}

impl Grid {
    /// A rectangle, stored row by row, with lines in all four directions.
    ///
    /// # Errors
    ///
    /// If a number is 0, no line fits, or the board is past the limits.
    pub fn new(rows: usize, cols: usize, in_a_row: usize) -> Result<Self, GridError> {
        Self::builder(&[rows, cols], in_a_row).build()
    }

    /// Starts a grid of one to four axes. Two are rows and columns.
    pub fn builder(dims: &[usize], in_a_row: usize) -> GridBuilder {
        GridBuilder::new(dims, in_a_row)
    }

    /// A board of `cells` cells that has only these lines.
    ///
    /// # Errors
    ///
    /// If there is no line; if one is empty, repeats a cell, leaves the board or equals another; or if
    /// the board is past the limits, as any endless iterator is.
    pub fn from_lines(
        cells: usize,
        lines: impl IntoIterator<Item: AsRef<[usize]>>,
    ) -> Result<Self, GridError> {
        Self::from_spec(
            Spec { cells: Some(cells), ..Spec::NO_KEYS },
            OwnedList::collect(lines).map_err(GridError::new)?,
        )
    }

    /// How many cells the board has.
    #[inline]
    #[must_use]
    pub fn cells(&self) -> usize {
        self.geometry.cells
    }

    /// The sides, as given: rows before columns, whatever the storage order. Empty for a list of lines.
    #[inline]
    #[must_use]
    pub fn dims(&self) -> &[usize] {
        self.geometry.dims()
    }

    /// Every line, in the order of [`WinCheck::LINES`](crate::WinCheck::LINES).
    pub fn lines(&self) -> impl ExactSizeIterator<Item = &[usize]> + DoubleEndedIterator + Clone {
        (0..self.geometry.lines()).map(|line| self.line(line))
    }

    /// The number of the cell in this row and column, counted from 0. It follows `column_major`.
    ///
    /// # Panics
    ///
    /// If the grid is not 2D, or the row or the column is out of range.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn cell_at(&self, row: usize, col: usize) -> usize {
        checked_cell_at(&self.geometry, row, col)
    }

    /// The row and column of a cell: the inverse of [`cell_at`](Self::cell_at).
    ///
    /// # Panics
    ///
    /// If the grid is not 2D, or `cell` is not below [`cells`](Self::cells).
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn row_col(&self, cell: usize) -> (usize, usize) {
        checked_row_col(&self.geometry, cell)
    }

    /// Gives `board` the queries. Each panics if the board's lengths are not the grid's.
    #[inline(always)]
    pub fn on<'b, B: Board + ?Sized>(&self, board: &'b B) -> GridView<'_, &'b B> {
        GridView { grid: self, board }
    }

    /// The same for a board of any kind: `cell` gives the [`BoardCell`](trait@BoardCell) with each number.
    ///
    /// It is called only with numbers below [`cells`](Self::cells), in any order and any number of times.
    #[inline(always)]
    pub fn on_fn<C: BoardCell, F: Fn(usize) -> C>(&self, cell: F) -> GridView<'_, FromFn<F>> {
        GridView { grid: self, board: FromFn(cell) }
    }

    /// The geometry is checked before anything that depends on its size is allocated.
    fn from_spec(spec: Spec, list: OwnedList) -> Result<Self, GridError> {
        let geometry =
            Box::new(Geometry::new(&Spec { list: list.as_list(), ..spec }).map_err(GridError::new)?);
        let width = width_for::<AnyWidth>(&geometry);
        let mut tables = vec![0; table_words(&geometry, width)].into_boxed_slice();
        write_tables(&geometry, list.as_list(), width, &mut tables);
        let mut grid_lines = vec![0; geometry.grid_lines * geometry.line_length].into_boxed_slice();
        geometry.write_lines(&mut grid_lines);
        let (choice, sections) = (Choice::of(&geometry), Sections::of(&geometry, width));
        Ok(Self { geometry, list, choice, sections, tables, grid_lines })
    }

    #[inline(always)]
    fn plan(&self) -> Plan<'_> {
        Plan::from_parts(&self.geometry, self.list.as_list(), self.choice, self.sections, &self.tables)
    }

    fn line(&self, line: usize) -> &[usize] {
        match line.checked_sub(self.geometry.grid_lines) {
            Some(listed) => self.list.as_list().line(listed),
            None => &self.grid_lines[line * self.geometry.line_length..][..self.geometry.line_length],
        }
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Grid")
            .field("dims", &self.dims())
            .field("in_a_row", &self.geometry.in_a_row)
            .field("column_major", &self.geometry.column_major)
            .field("wrap", &self.geometry.wrap)
            .field("exact", &self.geometry.exact)
            .field("cells", &self.cells())
            .field("lines", &self.geometry.lines())
            .finish_non_exhaustive()
    }
}
