//! Checkers for the two commonest boards.

use crate::board::nested_cell::BlankIsNoPlayer;
use crate::games::{TicTacToe, TicTacToe4x4};
use crate::{Board, Outcome, winner};

/// Who has three in a row on a 3×3 [`Board`], flat or nested.
///
/// ```
/// let board = [[1, 2, 0], [1, 2, 0], [1, 0, 0]];
/// assert_eq!(winline::winner_3x3(&winline::with_empty(&board, 0)), Some(1));
/// ```
///
/// # Panics
///
/// If a slice or `Vec` in the board has the wrong length.
#[winner(rules = TicTacToe, crate = crate)]
#[must_use]
pub fn winner_3x3<B: Board<Mark = M> + ?Sized, M, Why>(board: &B) -> Option<M>
where
    B::__Cell: BlankIsNoPlayer<Why>;

/// Who has four in a row on a 4×4 [`Board`], flat or nested.
///
/// # Panics
///
/// If a slice or `Vec` in the board has the wrong length.
#[winner(rules = TicTacToe4x4, crate = crate)]
#[must_use]
pub fn winner_4x4<B: Board<Mark = M> + ?Sized, M, Why>(board: &B) -> Option<M>
where
    B::__Cell: BlankIsNoPlayer<Why>;

/// [`winner_3x3`], which also tells a draw from a game in progress.
///
/// ```
/// assert_eq!(winline::outcome_3x3(&[None::<char>; 9]), winline::Outcome::InProgress);
/// ```
///
/// # Panics
///
/// If a slice or `Vec` in the board has the wrong length.
#[winner(rules = TicTacToe, crate = crate)]
#[must_use]
pub fn outcome_3x3<B: Board<Mark = M> + ?Sized, M, Why>(board: &B) -> Outcome<M>
where
    B::__Cell: BlankIsNoPlayer<Why>;

/// [`winner_4x4`], which also tells a draw from a game in progress.
///
/// # Panics
///
/// If a slice or `Vec` in the board has the wrong length.
#[winner(rules = TicTacToe4x4, crate = crate)]
#[must_use]
pub fn outcome_4x4<B: Board<Mark = M> + ?Sized, M, Why>(board: &B) -> Outcome<M>
where
    B::__Cell: BlankIsNoPlayer<Why>;
