//! Black's forbidden moves in Renju.
//!
//! To play Renju, use `Position<games::Renju>`, which refuses fouls. The functions here judge a board of your own.
//!
//! The board is any [`View`] on a 2D grid with five in a row in all four directions, `exact` or not, and
//! without `wrap`, `patterns` or `lines`. Any other fails to build, or on a `Grid` panics. Every filled cell
//! that is not Black's is White's.
//!
//! ```
//! use winline::renju::{self, Foul};
//! use winline::{Rules, games::Gomoku};
//!
//! let mut board = [[None; 15]; 15];
//! for (row, col) in [(6, 7), (8, 7), (7, 6), (7, 8)] {
//!     board[row][col] = Some('X');
//! }
//! let centre = Gomoku::cell_at(7, 7);
//! assert_eq!(renju::foul(&Gomoku::on(&board), &'X', centre), Some(Foul::DoubleThree));
//! assert!(renju::fouls(&Gomoku::on(&board), &'X').eq([(centre, Foul::DoubleThree)]));
//! ```

use winline_geometry::{Geometry, MAX_CELLS};

use crate::CellSet;
use crate::base::panics::check_cell;
use crate::board::read::Source;
use crate::check::win_check::View;
use crate::kernel::{Plan, Set, Shape};
pub use crate::play::renju::Foul;
use crate::play::renju::Referee;
use crate::query::pieces;

/// Why Black may not play on `cell`, if so. A taken cell is no foul.
///
/// # Panics
///
/// If the board has no such cell.
#[must_use]
#[track_caller]
pub fn foul<G: View + ?Sized>(board: &G, black: &G::Mark, cell: usize) -> Option<Foul> {
    check_cell(board.__plan().geometry(), cell);
    referee(board.__plan(), &board.__source(), black).foul(cell)
}

/// Each cell on which Black may not play, ascending, with the reason.
#[track_caller]
pub fn fouls<G: View + ?Sized>(
    board: &G,
    black: &G::Mark,
) -> impl Iterator<Item = (usize, Foul)> + Clone + use<G> {
    const KINDS: [Foul; 3] = [Foul::Overline, Foul::DoubleFour, Foul::DoubleThree];
    // Each cell has a bit for each kind, so that the iterator borrows nothing.
    let mut found = CellSet::<{ KINDS.len() * MAX_CELLS / 64 }>::EMPTY;
    let record = |cell, foul| _ = found.insert(KINDS.len() * cell + foul as usize);
    referee(board.__plan(), &board.__source(), black).fouls(record);
    found.iter().map(|bit| (bit / KINDS.len(), KINDS[bit % KINDS.len()]))
}

#[inline]
#[track_caller]
fn referee<'a, S: Shape, B: Source>(plan: Plan<'a, S>, board: &B, black: &B::Mark) -> Referee<'a, S, S::Set> {
    const { assert!(constant!(plan: S => plan.geometry().suits_renju(), else true), "{}", Geometry::RENJU_BOARD) };
    assert!(plan.geometry().suits_renju(), "{}", Geometry::RENJU_BOARD);
    Referee::new(plan, pieces(plan, board.checked(), black).unwrap_or([Set::EMPTY; 2]))
}
