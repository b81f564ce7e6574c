use crate::kernel::{Bits, Shape};
use crate::{Board, BoardCell, BoardView, Outcome, batch};

/// A named shape. Get it with [`#[derive(Rules)]`](derive@crate::Rules), or from [`games`](crate::games).
///
/// One rule set serves any board ([`on`](Self::on), or `rules = Path` on your own struct),
/// your bitboards, batches, and [`Position`](crate::Position).
///
/// ```
/// use winline::{Rules, WinCheck};
///
/// #[derive(Rules)]
/// #[winline(rows = 2, cols = 4, in_a_row = 3)]
/// struct Strip;
///
/// assert_eq!(Strip::LINES.len(), 4);
/// assert_eq!(Strip::on(&[[0, 7, 7, 7], [3, 3, 0, 0]]).winner(), Some(7));
/// ```
pub trait Rules: Sized {
    /// One player's cells: the smallest unsigned integer that holds the board,
    /// or a [`CellSet`](crate::CellSet) past 128 bits.
    type Bits: Bits;

    #[doc(hidden)]
    type __Shape: Shape;

    /// How many cells the board has.
    const CELLS: usize = Self::__Shape::LAYOUT.cells;

    /// Every line, in the order of [`WinCheck::LINES`](crate::WinCheck::LINES).
    const LINES: &'static [&'static [usize]] = Self::__Shape::LINES;

    /// Gives `board` the [`WinCheck`](trait@crate::WinCheck) queries.
    #[inline(always)]
    fn on<B: Board + ?Sized>(board: &B) -> BoardView<'_, Self, B> {
        BoardView::new(board)
    }

    /// Judges the boards that lie back to back in `cells`. Only `players` can win.
    ///
    /// ```
    /// use winline::{Outcome, Rules, games::TicTacToe};
    ///
    /// let cells: Vec<char> = ["xxxoo....", "xo......."].concat().chars().collect();
    /// let mut out = [Outcome::Draw; 2];
    /// TicTacToe::outcomes(&cells, &['x', 'o'], &mut out);
    /// assert_eq!(out, [Outcome::Win('x'), Outcome::InProgress]);
    /// ```
    ///
    /// # Panics
    ///
    /// Before writing anything, unless `cells.len()` is `CELLS * out.len()`.
    #[track_caller]
    fn outcomes<C: BoardCell>(cells: &[C], players: &[C::Mark], out: &mut [Outcome<C::Mark>]) {
        batch::check_cells(cells.len(), Self::CELLS, out.len());
        batch::outcomes::<Self::__Shape, C>(cells, players, out);
    }

    /// `has_line` for each of many bitboards.
    ///
    /// ```
    /// use winline::{Rules, games::TicTacToe};
    ///
    /// let mut out = [false; 2];
    /// TicTacToe::has_lines(&[0b100_010_001, 0b000_010_001], &mut out);
    /// assert_eq!(out, [true, false]);
    /// ```
    ///
    /// # Panics
    ///
    /// Before writing anything, if the lengths differ. In a debug build, if a bit off the board is set.
    #[track_caller]
    fn has_lines(bits: &[Self::Bits], out: &mut [bool]) {
        batch::check_bitboards(bits.len(), out.len());
        batch::has_lines::<Self::__Shape, Self::Bits>(bits, out);
    }

    /// [`outcomes`](Self::outcomes) on rayon's threads, if the batch is large enough to gain.
    ///
    /// # Panics
    ///
    /// As [`outcomes`](Self::outcomes) does.
    #[cfg(feature = "rayon")]
    #[track_caller]
    fn par_outcomes<C>(cells: &[C], players: &[C::Mark], out: &mut [Outcome<C::Mark>])
    where
        C: BoardCell<Mark: Send + Sync> + Sync,
    {
        batch::check_cells(cells.len(), Self::CELLS, out.len());
        batch::in_parallel(cells, Self::CELLS, out, |cells, out| Self::outcomes(cells, players, out));
    }

    /// [`has_lines`](Self::has_lines) on rayon's threads, if the batch is large enough to gain.
    ///
    /// # Panics
    ///
    /// As [`has_lines`](Self::has_lines) does.
    #[cfg(feature = "rayon")]
    #[track_caller]
    fn par_has_lines(bits: &[Self::Bits], out: &mut [bool]) {
        batch::check_bitboards(bits.len(), out.len());
        batch::in_parallel(bits, 1, out, Self::has_lines);
    }
}
