//! Shapes that only the running program knows. They use the same geometry, kernels and queries as the macros'.

mod builder;
mod error;
mod view;

use alloc::boxed::Box;
use core::fmt;

pub use builder::GridBuilder;
pub use error::GridError;
pub use view::GridView;
use winline_geometry::{Fault, Geometry, ListBuilder, Spec};

use crate::kernel::{AtRunTime, Plan, Tables};
use crate::nested_cell::BlankIsNoPlayer;
use crate::panics::{checked_cell_at, checked_row_col};
use crate::read::FromFn;
use crate::{Board, BoardCell};

/// A shape whose size is chosen at run time. Needs the `alloc` feature.
///
/// Making one allocates its tables, so keep it; its queries do not allocate.
///
/// ```
/// use winline::{Grid, with_empty};
///
/// let side: usize = "4".parse()?;
/// let grid = Grid::new(side, side, 3)?;
/// let mut board = vec![vec!['.'; side]; side];
/// board[1][..2].fill('x');
///
/// for cell in grid.on(&with_empty(&board, '.')).threats(&'x') {
///     let (row, col) = grid.row_col(cell);
///     board[row][col] = 'x';
///     assert_eq!(grid.on(&with_empty(&board, '.')).winner_at(row, col), Some('x'));
/// }
/// assert_eq!(grid.on(&with_empty(&board, '.')).winning_line(), Some(&[4, 5, 6][..]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Grid {
    tables: Box<Tables>,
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
        Self::from_spec(&Spec { cells: Some(cells), ..Spec::NO_KEYS }, ListBuilder::default().extended(lines))
    }

    /// How many cells the board has.
    #[inline]
    #[must_use]
    pub fn cells(&self) -> usize {
        self.geometry().cells
    }

    /// The sides, as given: rows before columns, whatever the storage order. Empty for a list of lines.
    #[inline]
    #[must_use]
    pub fn dims(&self) -> &[usize] {
        self.geometry().dims()
    }

    /// Every line, in the order of [`WinCheck::LINES`](crate::WinCheck::LINES).
    pub fn lines(&self) -> impl ExactSizeIterator<Item = &[usize]> + DoubleEndedIterator + Clone {
        (0..self.geometry().lines()).map(|line| self.plan().line(line))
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
        checked_cell_at(self.geometry(), row, col)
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
        checked_row_col(self.geometry(), cell)
    }

    /// Gives `board` the queries. Each panics if the board's lengths are not the grid's.
    #[inline(always)]
    pub fn on<'b, B: Board + ?Sized, Why>(&self, board: &'b B) -> GridView<'_, &'b B>
    where
        B::__Cell: BlankIsNoPlayer<Why>,
    {
        GridView { grid: self, board }
    }

    /// The same for a board of any kind: `cell` gives the [`BoardCell`](trait@BoardCell) with each number.
    ///
    /// It is called only with numbers below [`cells`](Self::cells), in any order and any number of times.
    #[inline(always)]
    pub fn on_fn<C: BoardCell + BlankIsNoPlayer<Why>, F: Fn(usize) -> C, Why>(
        &self,
        cell: F,
    ) -> GridView<'_, FromFn<F>> {
        GridView { grid: self, board: FromFn(cell) }
    }

    /// The geometry is checked before anything that depends on its size is allocated.
    fn from_spec(spec: &Spec, lines: Result<ListBuilder, Fault>) -> Result<Self, GridError> {
        let (geometry, list) =
            lines.and_then(|lines| lines.finish().into_shape(spec)).map_err(GridError::new)?;
        Ok(Self { tables: Box::new(Tables::owned(geometry, &Spec { list: list.as_list(), ..*spec })) })
    }

    #[inline(always)]
    fn plan(&self) -> Plan<'_, AtRunTime> {
        Plan::new(&self.tables)
    }

    #[inline(always)]
    fn geometry(&self) -> &Geometry {
        self.plan().geometry()
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Grid")
            .field("dims", &self.dims())
            .field("in_a_row", &self.geometry().in_a_row)
            .field("column_major", &self.geometry().column_major)
            .field("wrap", &self.geometry().wrap)
            .field("exact", &self.geometry().exact)
            .field("caro", &self.geometry().caro)
            .field("cells", &self.cells())
            .field("lines", &self.geometry().lines())
            .finish_non_exhaustive()
    }
}
