use crate::BoardCell;
use crate::storage::{ByTrait, Storage};

/// Storage for [`BoardCell`](trait@BoardCell)s: an array, slice, `Vec` or `Box<[_]>`, flat or nested.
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
    message = "winline cannot read `{Self}` as a board",
    label = "expected an array, slice or `Vec` of cells",
    note = "a cell of your own needs `#[derive(winline::BoardCell)]`, and the `T` of an `Option<T>` needs `Clone` and `PartialEq`",
    note = "read any other container through a function: `on_fn(|cell| ...)`, or `get = ...` on `#[derive(WinCheck)]`"
)]
pub trait Board: Storage<ByTrait, __Cell: BoardCell<Mark = <Self as Board>::Mark>> {
    /// The mark of the cells.
    type Mark: Clone + PartialEq;
}

#[diagnostic::do_not_recommend]
impl<B: Storage<ByTrait, __Cell: BoardCell> + ?Sized> Board for B {
    type Mark = <B::__Cell as BoardCell>::Mark;
}
