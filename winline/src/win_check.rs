use crate::Outcome;
use crate::kernel::{Cells, Constant};
use crate::panics::{check_2d, checked_cell_at, checked_row_col};
use crate::query::{self, Chained, Source, WinningLines};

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
/// #[winline(size = 3)]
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
pub trait WinCheck {
    /// What a player is.
    type Mark: Clone + PartialEq;

    /// How many cells the board has.
    const CELLS: usize;

    /// Every line: rows, columns, diagonals, anti-diagonals, then listed lines as written.
    const LINES: &'static [&'static [usize]];

    #[doc(hidden)]
    fn __shape() -> impl Chained;

    #[doc(hidden)]
    #[track_caller]
    fn __source(&self) -> impl Source<Mark = Self::Mark>;

    /// The owner of the first complete line in [`LINES`](Self::LINES).
    #[inline]
    #[must_use]
    #[track_caller]
    fn winner(&self) -> Option<Self::Mark> {
        Self::__shape().winner(self.__source())
    }

    /// A win for the [`winner`](Self::winner); else a draw if no cell is vacant; else in progress.
    #[inline]
    #[must_use]
    #[track_caller]
    fn outcome(&self) -> Outcome<Self::Mark> {
        Self::__shape().outcome(self.__source())
    }

    /// Whether `mark` has a complete line. Two players can both have one.
    #[inline]
    #[must_use]
    #[track_caller]
    fn has_won(&self, mark: &Self::Mark) -> bool {
        query::has_won(Self::__shape(), self.__source(), mark)
    }

    /// The owner of a complete line through `cell`: the check to make after a move there.
    ///
    /// # Panics
    ///
    /// If `cell` is not below [`CELLS`](Self::CELLS).
    #[inline]
    #[must_use]
    #[track_caller]
    fn winner_through(&self, cell: usize) -> Option<Self::Mark> {
        query::winner_through(Self::__shape(), self.__source(), cell)
    }

    /// [`winner_through`](Self::winner_through) the cell in this row and column, counted from 0.
    ///
    /// It needs a 2D grid, and fails to build on any other shape.
    ///
    /// # Panics
    ///
    /// If the row or the column is out of range.
    #[inline]
    #[must_use]
    #[track_caller]
    fn winner_at(&self, row: usize, col: usize) -> Option<Self::Mark> {
        self.winner_through(Self::cell_at(row, col))
    }

    /// The first complete line in [`LINES`](Self::LINES).
    #[inline]
    #[must_use]
    #[track_caller]
    fn winning_line(&self) -> Option<&'static [usize]> {
        winning_line(Self::__shape(), self.__source())
    }

    /// Every complete line, in the order of [`LINES`](Self::LINES).
    #[inline]
    #[track_caller]
    fn winning_lines(&self) -> impl ExactSizeIterator<Item = &'static [usize]> + Clone + use<Self> {
        WinningLines::on(Self::__shape(), self.__source())
    }

    /// The vacant cells that would complete a line for `mark`, ascending.
    ///
    /// It ignores gravity.
    #[inline]
    #[track_caller]
    fn threats(&self, mark: &Self::Mark) -> impl ExactSizeIterator<Item = usize> + Clone + use<Self> {
        Cells::new(Self::__shape(), query::threats(Self::__shape(), self.__source(), mark))
    }

    /// How many lines hold `n` of `mark` and are otherwise vacant.
    ///
    /// Under `exact`, a line that `mark` flanks is left out.
    #[inline]
    #[must_use]
    #[track_caller]
    fn open_lines(&self, mark: &Self::Mark, n: usize) -> usize {
        query::open_lines(Self::__shape(), self.__source(), mark, n)
    }

    /// The vacant cells of the lines that [`open_lines`](Self::open_lines) counts, ascending.
    #[inline]
    #[track_caller]
    fn open_cells(
        &self,
        mark: &Self::Mark,
        n: usize,
    ) -> impl ExactSizeIterator<Item = usize> + Clone + use<Self> {
        Cells::new(Self::__shape(), query::open_cells(Self::__shape(), self.__source(), mark, n))
    }

    /// Whether nobody has won, and each line with a vacant cell holds two different marks or nobody's cell.
    ///
    /// It ignores whose turn it is. A full board that is drawn counts.
    #[inline]
    #[must_use]
    #[track_caller]
    fn is_dead_draw(&self) -> bool {
        query::is_dead_draw(Self::__shape(), self.__source())
    }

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
        checked_cell_at(grid_2d(Self::__shape()), row, col)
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
        checked_row_col(grid_2d(Self::__shape()), cell)
    }
}

#[inline(always)]
fn winning_line<S: Constant>(shape: S, board: impl Source) -> Option<&'static [usize]> {
    query::first_line(shape, board).map(|(line, _)| S::LINES[line])
}

#[inline(always)]
pub(crate) fn grid_2d<S: Constant>(_: S) -> &'static winline_geometry::Geometry {
    const { check_2d(S::GEOMETRY) };
    S::GEOMETRY
}
