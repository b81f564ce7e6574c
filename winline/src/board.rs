use core::fmt;
use core::marker::PhantomData;

use crate::kernel::{Lines, Shape, Tag};
use crate::query::Source;
use crate::storage::{ByTrait, Storage, stored};
use crate::{BoardCell, Rules, WinCheck};

/// Storage for [`BoardCell`]s: an array, slice, `Vec` or `Box<[_]>`, flat or nested.
///
/// A nested board must match every axis of its shape: `[[C; COLS]; ROWS]`, or `[[C; ROWS]; COLS]`
/// under `column_major`. A wrong array length is a compile error, and any other is a panic.
///
/// It is implemented for you. Name it to be generic over boards:
///
/// ```
/// use winline::{Board, Rules, WinCheck, games::TicTacToe};
///
/// fn is_over(board: &(impl Board + ?Sized)) -> bool {
///     TicTacToe::on(board).outcome().is_over()
/// }
///
/// assert!(is_over(&[[1, 1, 1], [2, 2, 0], [0, 0, 0]]));
/// assert!(!is_over(&['.'; 9][..]));
/// ```
#[diagnostic::on_unimplemented(
    message = "winline cannot read `{Self}` as a board or a cell",
    label = "expected an array, slice or `Vec` of cells",
    note = "to use your own cell type, add `empty = ...` to name its vacant value, or implement `winline::BoardCell`"
)]
pub trait Board: Storage<ByTrait, Cell: BoardCell<Mark = <Self as Board>::Mark>> {
    /// The mark of the cells.
    type Mark: Clone + PartialEq;
}

#[diagnostic::do_not_recommend]
impl<B: Storage<ByTrait, Cell: BoardCell> + ?Sized> Board for B {
    type Mark = <B::Cell as BoardCell>::Mark;
}

/// A borrowed board under the rules `R`, which answers the [`WinCheck`](trait@WinCheck) queries.
///
/// [`Rules::on`] makes one.
pub struct BoardView<'a, R, B: ?Sized> {
    board: &'a B,
    rules: PhantomData<fn() -> R>,
}

impl<'a, R, B: ?Sized> BoardView<'a, R, B> {
    #[inline(always)]
    pub(crate) fn new(board: &'a B) -> Self {
        Self { board, rules: PhantomData }
    }
}

impl<R: Rules, B: Board + ?Sized> WinCheck for BoardView<'_, R, B> {
    type Mark = B::Mark;
    const CELLS: usize = R::CELLS;
    const LINES: Lines = R::LINES;

    #[inline(always)]
    fn __shape() -> Tag<impl Shape> {
        Tag::<R::__Shape>::NEW
    }

    #[inline(always)]
    fn __source(&self) -> impl Source<Mark = B::Mark> {
        stored::<R::__Shape, ByTrait, B>(self.board)
    }
}

impl<R, B: ?Sized> Copy for BoardView<'_, R, B> {}

impl<R, B: ?Sized> Clone for BoardView<'_, R, B> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R, B: fmt::Debug + ?Sized> fmt::Debug for BoardView<'_, R, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("BoardView").field(&self.board).finish()
    }
}
