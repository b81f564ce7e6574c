use crate::Outcome;
use crate::kernel::{Shape, Tag};
use crate::query::{self, Source};

/// The questions that a board can answer. Get it with [`#[derive(WinCheck)]`](derive@crate::WinCheck).
///
/// A cell's number is its index in flattened storage. No query allocates. A mark that is
/// vacant, or is missing from `players`, has no lines: it gets `false`, nothing or 0.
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
    fn __shape() -> Tag<impl Shape>;

    #[doc(hidden)]
    #[track_caller]
    fn __source(&self) -> impl Source<Mark = Self::Mark>;

    /// The owner of the first complete line in [`LINES`](Self::LINES).
    #[inline]
    #[must_use]
    fn winner(&self) -> Option<Self::Mark> {
        query::winner(Self::__shape(), self.__source())
    }

    /// A win for the [`winner`](Self::winner); else a draw if no cell is vacant; else in progress.
    #[inline]
    #[must_use]
    fn outcome(&self) -> Outcome<Self::Mark> {
        query::outcome(Self::__shape(), self.__source())
    }

    /// Whether `mark` has a complete line. Two players can both have one.
    #[inline]
    #[must_use]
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

    /// The first complete line in [`LINES`](Self::LINES).
    #[inline]
    #[must_use]
    fn winning_line(&self) -> Option<&'static [usize]> {
        self.winning_lines().next()
    }

    /// Every complete line, in the order of [`LINES`](Self::LINES). It does not borrow the board.
    #[inline]
    fn winning_lines(&self) -> impl ExactSizeIterator<Item = &'static [usize]> + Clone + use<Self> {
        query::winning_lines(Self::__shape(), self.__source())
    }

    /// The vacant cells that would complete a line for `mark`, ascending.
    ///
    /// It ignores gravity, and does not borrow the board.
    #[inline]
    fn threats(&self, mark: &Self::Mark) -> impl ExactSizeIterator<Item = usize> + Clone + use<Self> {
        query::threats(Self::__shape(), self.__source(), mark)
    }

    /// How many lines hold `n` of `mark` and are otherwise vacant.
    ///
    /// Under `exact`, a line that `mark` flanks is left out.
    #[inline]
    #[must_use]
    fn open_lines(&self, mark: &Self::Mark, n: usize) -> usize {
        query::open_lines(Self::__shape(), self.__source(), mark, n)
    }
}
