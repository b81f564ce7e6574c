//! Named shapes, and all that a rule set gives without a struct of the user's.

#[doc(hidden)]
mod bitboard;
mod symmetry;
mod views;

pub use bitboard::{ConstChecks, Playable, Select, Selected, integer_bits};
pub use symmetry::Symmetry;
pub use views::{BoardView, FnView};

use crate::base::panics::{check_cell, checked_cell_at, checked_row_col};
use crate::board::nested_cell::BlankIsNoPlayer;
use crate::board::read::{ByTrait, Legend};
use crate::check::batch;
use crate::check::win_check::grid_2d;
use crate::kernel::bits::{Bits, from_set, on_board};
use crate::kernel::variant::Variant;
use crate::kernel::{Planned, Set, Shape, gravity};
use crate::play::game::MoveName;
use crate::{Board, Outcome};

/// A named shape. Get it with [`#[derive(Rules)]`](derive@crate::Rules), or from [`games`](crate::games).
///
/// One rule set serves any board ([`on`](Self::on), or `rules = Path` on your own struct),
/// your bitboards, batches, and [`Position`](crate::Position).
///
/// ```
/// use winline::{Rules, WinCheck, with_empty};
///
/// #[derive(Rules)]
/// #[winline(rows = 2, cols = 4, in_a_row = 3)]
/// struct Strip;
///
/// assert_eq!(Strip::LINES.len(), 4);
/// assert_eq!(Strip::on(&with_empty(&[[0, 7, 7, 7], [3, 3, 0, 0]], 0)).winner(), Some(7));
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is no rule set",
    label = "name a type with `#[derive(winline::Rules)]`, such as `winline::games::TicTacToe`",
    note = "a struct with `#[derive(WinCheck)]` is a board; `board.turn_of(&player)?` makes a game of it, for a plain `Solver` or `Opponent`"
)]
pub trait Rules: Sized {
    /// One player's cells: the smallest unsigned integer that holds the board,
    /// or a [`CellSet`](crate::CellSet) past 128 bits.
    type Bits: Bits;

    #[doc(hidden)]
    type __Shape: Playable;

    /// How many cells the board has.
    const CELLS: usize = Self::__Shape::GEOMETRY.cells;

    /// Every line, in the order of [`WinCheck::LINES`](crate::WinCheck::LINES).
    const LINES: &'static [&'static [usize]] = Self::__Shape::LINES;

    /// The sides, as written: rows before columns, whatever the storage order. Empty for a list of lines.
    const DIMS: &'static [usize] = Self::__Shape::GEOMETRY.dims();

    /// The winning length on the grid; 0 for a list of lines.
    const IN_A_ROW: usize = Self::__Shape::GEOMETRY.in_a_row;

    /// Whether pieces fall.
    const GRAVITY: bool = Self::__Shape::GEOMETRY.flags.gravity;

    /// These rules as a value, for a [`GridGame`](crate::GridGame). Needs the `alloc` feature.
    ///
    /// ```
    /// use winline::{Rules, games::ConnectFour};
    ///
    /// assert_eq!(ConnectFour::grid().to_string(), "rows = 6, cols = 7, in_a_row = 4, gravity");
    /// ```
    #[cfg(feature = "alloc")]
    #[must_use]
    fn grid() -> crate::Grid {
        crate::Grid::of_plan(Self::__Shape::PLAN)
    }

    /// Gives `board` the [`WinCheck`](trait@crate::WinCheck) queries.
    #[inline(always)]
    fn on<B: Board + ?Sized, Why>(board: &B) -> BoardView<'_, Self, B>
    where
        B::__Cell: BlankIsNoPlayer<Why>,
    {
        BoardView::new(board)
    }

    /// The same for a board of any kind: `cell` gives the [`BoardCell`](trait@crate::BoardCell) or the `bool` with each number.
    ///
    /// It is called only with numbers below [`CELLS`](Self::CELLS), in any order and any number of times.
    ///
    /// ```
    /// use winline::{Rules, WinCheck, games::TicTacToe};
    ///
    /// let names = ["xena", "xavier", "xiu", "olga", "omar", "", "", "", ""];
    /// assert_eq!(TicTacToe::on_fn(|cell| names[cell].chars().next()).winner(), Some('x'));
    /// ```
    #[inline(always)]
    fn on_fn<C: BlankIsNoPlayer<Why>, F: Fn(usize) -> C, Why>(cell: F) -> FnView<Self, F>
    where
        ByTrait: Legend<C>,
    {
        FnView::new(cell)
    }

    /// The number of the cell in this row and column, counted from 0. It follows `column_major`.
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
        checked_cell_at(grid_2d(Self::__Shape::PLAN), row, col)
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
        checked_row_col(grid_2d(Self::__Shape::PLAN), cell)
    }

    /// The move on `cell`, as [`Position::from_moves`](crate::Position::from_moves) reads it.
    ///
    /// ```
    /// use winline::{Rules, games::{ConnectFour, Gomoku}};
    ///
    /// assert_eq!(format!("{} {}", Gomoku::move_name(112), ConnectFour::move_name(38)), "h8 4");
    /// ```
    ///
    /// # Panics
    ///
    /// If `cell` is not below [`CELLS`](Self::CELLS).
    #[must_use]
    #[track_caller]
    fn move_name(cell: usize) -> impl core::fmt::Display + use<Self> {
        check_cell(Self::__Shape::GEOMETRY, cell);
        MoveName::new(Self::__Shape::GEOMETRY, cell)
    }

    /// Where a cell sits in [`Bits`](Self::Bits): at its own number, unless `stride` adds padding.
    ///
    /// # Panics
    ///
    /// If `cell` is not below [`CELLS`](Self::CELLS).
    #[inline]
    #[must_use]
    #[track_caller]
    fn bit(cell: usize) -> usize {
        check_cell(Self::__Shape::GEOMETRY, cell);
        Self::__Shape::GEOMETRY.bit(cell)
    }

    /// Whether one player's bitboard holds a complete line. It fails to build under `caro` and `renju`. The derive also adds it as a `const fn`.
    ///
    /// # Panics
    ///
    /// In a debug build, if a bit off the board is set. A release build ignores such a bit.
    #[inline]
    #[must_use]
    #[track_caller]
    fn has_line(bits: Self::Bits) -> bool {
        const { bitboard::refuse_filters(Self::__Shape::GEOMETRY) };
        on_board::<Self::__Shape>(bits).has_line(Self::__Shape::PLAN)
    }

    /// The vacant cells that would complete a line for `mine`, whatever gravity says. Under `caro`, the rest
    /// of `occupied` is taken for other players'. It fails to build under `renju`. The derive also
    /// adds it as a `const fn`.
    ///
    /// # Panics
    ///
    /// In a debug build, if a bit off the board is set. A release build ignores such a bit.
    #[inline]
    #[must_use]
    #[track_caller]
    fn threat_bits(mine: Self::Bits, occupied: Self::Bits) -> Self::Bits {
        const {
            if Self::__Shape::GEOMETRY.flags.renju {
                bitboard::refuse_filters(Self::__Shape::GEOMETRY);
            }
        }
        let (plan, mine) = (Self::__Shape::PLAN, on_board::<Self::__Shape>(mine));
        let owned = mine | on_board::<Self::__Shape>(occupied);
        from_set(Variant { plan, owned, black: Set::EMPTY }.threats(
            mine,
            gravity::vacant(plan, owned),
            false,
        ))
    }

    /// The different rotations and reflections of the grid that keep the rules, the identity first.
    ///
    /// They map lines to lines, and keep gravity and the `exact` rule. Shifts of a torus are not among them.
    ///
    /// ```
    /// use winline::{Rules, games::{ConnectFour, Qubic, TicTacToe}};
    ///
    /// assert_eq!(TicTacToe::symmetries().len(), 8);
    /// assert_eq!(Qubic::symmetries().len(), 48);
    /// assert!(ConnectFour::symmetries().map(|symmetry| symmetry.apply(0)).eq([0, 6]));
    /// ```
    #[inline]
    fn symmetries() -> impl ExactSizeIterator<Item = Symmetry<Self>> + Clone + use<Self> {
        Symmetry::all()
    }

    /// Judges the boards that lie back to back in `cells`, a slice or any other [`Board`] in one block. Only `players` can win.
    ///
    /// ```
    /// use winline::{Outcome, Rules, games::TicTacToe, with_empty};
    ///
    /// let cells = ["xxxoo....", "xo......."].concat();
    /// let mut out = [Outcome::Draw; 2];
    /// TicTacToe::outcomes(&with_empty(cells.as_bytes(), b'.'), &[b'x', b'o'], &mut out);
    /// assert_eq!(out, [Outcome::Win(b'x'), Outcome::InProgress]);
    /// ```
    ///
    /// # Panics
    ///
    /// Before writing anything, unless there are `CELLS * out.len()` cells, or if one of `players` is a blank.
    #[track_caller]
    fn outcomes<B: Board<Mark = M> + ?Sized, M, Why>(cells: &B, players: &[M], out: &mut [Outcome<M>])
    where
        B::__Cell: BlankIsNoPlayer<Why>,
    {
        batch::check_boards(cells, Self::CELLS, players, out.len());
        batch::outcomes_from::<Self::__Shape, B>(cells, 0, players, out);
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
        const { bitboard::refuse_filters(Self::__Shape::GEOMETRY) };
        batch::check_bitboards::<Self::__Shape>(bits, out.len());
        batch::has_lines::<Self::__Shape, Self::Bits>(bits, out);
    }

    /// [`outcomes`](Self::outcomes) on rayon's threads, if the batch is large enough to gain.
    ///
    /// # Panics
    ///
    /// As [`outcomes`](Self::outcomes) does.
    #[cfg(feature = "rayon")]
    #[track_caller]
    fn par_outcomes<B, M: Send + Sync, Why>(cells: &B, players: &[M], out: &mut [Outcome<M>])
    where
        B: Board<Mark = M> + Sync + ?Sized,
        B::__Cell: BlankIsNoPlayer<Why>,
    {
        batch::check_boards(cells, Self::CELLS, players, out.len());
        batch::in_parallel(Self::CELLS * size_of::<B::__Cell>(), out, |first, out| {
            batch::outcomes_from::<Self::__Shape, B>(cells, first, players, out);
        });
    }

    /// [`has_lines`](Self::has_lines) on rayon's threads, if the batch is large enough to gain.
    ///
    /// # Panics
    ///
    /// As [`has_lines`](Self::has_lines) does.
    #[cfg(feature = "rayon")]
    #[track_caller]
    fn par_has_lines(bits: &[Self::Bits], out: &mut [bool]) {
        batch::check_bitboards::<Self::__Shape>(bits, out.len());
        batch::in_parallel(size_of::<Self::Bits>(), out, |first, out| {
            Self::has_lines(&bits[first..][..out.len()], out)
        });
    }
}
