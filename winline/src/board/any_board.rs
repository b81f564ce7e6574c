use crate::board::blank::Word;
use crate::board::read::{ByTrait, ByValue, Legend, Storage};
use crate::{Blank, WithEmpty};

/// Storage for [`BoardCell`](trait@crate::BoardCell)s: an array, slice, `Vec` or `Box<[_]>`, flat or nested.
/// For `char`s and integers, [`with_empty`] makes one.
///
/// A nested board must match every axis of its shape: `[[C; COLS]; ROWS]`, or `[[C; ROWS]; COLS]`
/// under `column_major`. A wrong array length is a compile error, and any other is a panic.
///
/// It is implemented for you. Name it to be generic over boards:
///
/// ```
/// use winline::{Board, Rules, WinCheck, games::TicTacToe, with_empty};
///
/// fn is_over(board: &(impl Board + ?Sized)) -> bool {
///     TicTacToe::on(board).outcome().is_over()
/// }
///
/// assert!(is_over(&with_empty(&[[1, 1, 1], [2, 2, 0], [0, 0, 0]], 0)));
/// assert!(!is_over(&[None::<char>; 9][..]));
/// ```
#[diagnostic::on_unimplemented(
    message = "winline cannot read `{Self}` as a board",
    label = "if its cells are `char`s or numbers, name the blank: `&winline::with_empty(&board, ' ')`",
    note = "a cell of your own needs `#[derive(winline::BoardCell)]`, and the `T` of an `Option<T>` needs `Clone` and `PartialEq`",
    note = "a struct with `#[derive(WinCheck)]` has its own rules, and `game.turn_of(&player)?` makes a `GridGame` of it",
    note = "read a container other than an array, slice or `Vec` through a function: `on_fn(|cell| ...)`, or `get = ...`"
)]
pub trait Board:
    Storage<ByTrait, __Legend: Legend<<Self as Storage<ByTrait>>::__Cell, Mark = <Self as Board>::Mark>>
{
    /// The mark of the cells.
    type Mark: Clone + PartialEq;
}

#[diagnostic::do_not_recommend]
impl<B: Storage<ByTrait, __Legend: Legend<<B as Storage<ByTrait>>::__Cell>> + ?Sized> Board for B {
    type Mark = <B::__Legend as Legend<B::__Cell>>::Mark;
}

/// Names the blank of an array, slice or `Vec` of `char`s or integers, flat or nested, which makes it a [`Board`].
///
/// The blank is a value, an inclusive range or an array of values. Every other value is a player. This copies
/// nothing, and is as fast as the `empty` key.
///
/// ```
/// use winline::{Outcome, outcome_3x3, winner_3x3, with_empty};
///
/// assert_eq!(winner_3x3(&with_empty(&[[0, 0, 0], [1, 1, -1], [-1, -1, -1]], -1)), Some(0));
///
/// let numbered = ['X', '2', '3', '4', 'O', '6', '7', '8', '9'];
/// assert_eq!(outcome_3x3(&with_empty(&numbered, '1'..='9')), Outcome::InProgress);
/// assert_eq!(winner_3x3(&with_empty(b"...___---", [b'.', b'_', b'-'])), None);
/// ```
#[inline(always)]
pub fn with_empty<B, E>(board: &B, blank: E) -> WithEmpty<'_, B, E>
where
    B: Storage<ByValue, __Cell: Word> + ?Sized,
    E: Blank<B::__Cell>,
{
    WithEmpty { cells: board, blank }
}
