//! Shapes that only the running program knows. They use the same geometry, kernels and queries as the macros'.
//!
//! | File | Job |
//! |---|---|
//! | `builder`, `error`, `keys` | making a grid, and writing its keys |
//! | `sized_state`, `game`, `start` | `GridGame`, and where it can start from |
//! | `serde` | the stored forms |

#[macro_use]
mod sized_state;

mod builder;
mod error;
mod game;
mod keys;
#[cfg(feature = "serde")]
mod serde;
mod start;

use alloc::boxed::Box;
use core::fmt;

pub use builder::GridBuilder;
pub use error::GridError;
pub use game::GridGame;
pub use start::turn_of;
use winline_geometry::{Geometry, Spec};

use crate::base::panics::{check_cell, checked_cell_at, checked_row_col};
use crate::kernel::{AtRunTime, Plan, Shape, Tables};
use crate::play::game::MoveName;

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
///
/// `Display` writes its keys, ready to paste into `#[winline(...)]`. With the `serde` feature it is a map of its keys,
/// such as `{"dims": [6, 7], "in_a_row": 4, "gravity": true}`.
#[derive(Clone)]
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
        GridBuilder::new(Some(dims), Spec { in_a_row: Some(in_a_row), ..Spec::NO_KEYS })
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
        GridBuilder::new(None, Spec { cells: Some(cells), ..Spec::NO_KEYS }).lines(lines).build()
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

    /// The move on `cell`, as [`GridGame::from_moves`] reads it.
    ///
    /// # Panics
    ///
    /// If `cell` is not below [`cells`](Self::cells).
    #[must_use]
    #[track_caller]
    pub fn move_name(&self, cell: usize) -> impl fmt::Display + use<> {
        check_cell(self.geometry(), cell);
        MoveName::new(self.geometry(), cell)
    }

    /// The grid with the shape of any plan.
    pub(crate) fn of_plan(plan: Plan<impl Shape>) -> Self {
        Self { tables: Box::new(plan.owned_tables()) }
    }

    #[inline(always)]
    pub(crate) fn plan(&self) -> Plan<'_, AtRunTime> {
        Plan::new(&self.tables)
    }

    #[inline(always)]
    pub(crate) fn geometry(&self) -> &Geometry {
        self.plan().geometry()
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.tables == other.tables
    }
}

impl Eq for Grid {}
