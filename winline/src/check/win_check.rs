use winline_geometry::Geometry;

use crate::base::panics::{check_2d, checked_cell_at, checked_row_col};
use crate::board::read::Source;
use crate::kernel::{Plan, Shape};

/// The questions that a board can answer. Get it with [`#[derive(WinCheck)]`](derive@crate::WinCheck).
///
/// A cell's number is its index in flattened storage. No query allocates. A mark that is
/// vacant, or is missing from `players`, has no lines: it gets `false`, nothing or 0.
/// The iterators hold their answers and do not borrow `self`, so you may play while you loop.
///
/// ```
/// use winline::{Outcome, WinCheck};
///
/// #[derive(WinCheck)]
/// #[winline(size = 3, empty = '.')]
/// struct Game([char; 9]);
///
/// let mut game = Game(['X', 'X', '.', 'O', 'O', '.', '.', '.', '.']);
/// assert_eq!(game.outcome(), Outcome::InProgress);
/// assert_eq!(game.open_lines(&'O', 2), 1);
/// for cell in game.threats(&'X') {
///     game.0[cell] = 'X';
///     assert_eq!(game.winner_through(cell), Some('X'));
/// }
/// assert_eq!(game.winning_line(), Some(&[0, 1, 2][..]));
/// ```
///
/// # Panics
///
/// Every query panics if a slice or `Vec` in the board has the wrong length.
/// [`check_lengths`](Self::check_lengths) tells beforehand.
pub trait WinCheck {
    /// What a player is.
    type Mark: Clone + PartialEq;

    /// How many cells the board has.
    const CELLS: usize;

    /// Every line: rows, columns, diagonals, anti-diagonals, then listed lines as written.
    const LINES: &'static [&'static [usize]];

    #[doc(hidden)]
    fn __plan() -> Plan<'static, impl Shape>;

    #[doc(hidden)]
    #[track_caller]
    fn __source(&self) -> impl Source<Mark = Self::Mark>;

    queries!(
        run_queries(with docs, |self| <Self as WinCheck>::__plan(), WinCheck::__source(self)),
        Mark = Self::Mark,
        Line = &'static [usize],
        Lines = impl ExactSizeIterator<Item = &'static [usize]> + Clone + use<Self>,
        Cells = impl ExactSizeIterator<Item = usize> + Clone + use<Self>
    );

    /// The number of the cell in this row and column: `Game::cell_at(1, 2)`. It follows `column_major`.
    ///
    /// It needs a 2D grid, and fails to build on any other shape.
    ///
    /// # Panics
    ///
    /// If the row or the column is out of range.
    #[inline]
    #[must_use]
    #[track_caller]
    fn cell_at(row: usize, col: usize) -> usize {
        checked_cell_at(grid_2d(<Self as WinCheck>::__plan()), row, col)
    }

    /// The row and column of a cell: the inverse of [`cell_at`](Self::cell_at).
    ///
    /// # Panics
    ///
    /// If `cell` is not below [`CELLS`](Self::CELLS).
    #[inline]
    #[must_use]
    #[track_caller]
    fn row_col(cell: usize) -> (usize, usize) {
        checked_row_col(grid_2d(<Self as WinCheck>::__plan()), cell)
    }
}

#[inline(always)]
pub(crate) fn grid_2d<S: Shape>(_: Plan<S>) -> &'static Geometry {
    const { check_2d(S::GEOMETRY) };
    S::GEOMETRY
}

/// Anything that answers the queries: every [`WinCheck`](trait@WinCheck), the view of a `Grid`, and a `GridGame`.
///
/// It is implemented for you. [The module](crate::view) has an example.
pub trait View {
    /// What a player is.
    type Mark: Clone + PartialEq;

    #[doc(hidden)]
    fn __plan(&self) -> Plan<'_, impl Shape>;

    #[doc(hidden)]
    #[track_caller]
    fn __source(&self) -> impl Source<Mark = Self::Mark>;

    queries!(
        run_queries(without docs, |self| self.__plan(), self.__source()),
        Mark = Self::Mark,
        Line = &[usize],
        Lines = impl ExactSizeIterator<Item = &[usize]> + Clone,
        Cells = impl ExactSizeIterator<Item = usize> + Clone
    );
}

impl<G: WinCheck + ?Sized> View for G {
    type Mark = G::Mark;

    #[inline(always)]
    fn __plan(&self) -> Plan<'_, impl Shape> {
        <G as WinCheck>::__plan()
    }

    #[inline(always)]
    fn __source(&self) -> impl Source<Mark = G::Mark> {
        WinCheck::__source(self)
    }
}
