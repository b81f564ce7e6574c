//! What a player has, and what anyone could still get.

use super::Source;
use super::lines::players;
use crate::bits::{Bits, convert};
use crate::kernel::{self, Set, Shape, Widest};

#[inline(always)]
pub fn has_won<S: Shape, B: Source>(shape: S, board: B, mark: &B::Mark) -> bool {
    #[inline(always)]
    fn find<T: Set, S: Shape, B: Source>(shape: S, board: B, mark: &B::Mark) -> bool {
        board.has_line_of::<T>(shape, mark)
    }
    board.can_win(mark) && at_width!(shape: S, find(shape, board, mark))
}

#[inline(always)]
pub fn threats<S: Shape, B: Source>(shape: S, board: B, mark: &B::Mark) -> Widest<S> {
    #[inline(always)]
    fn find<T: Set, S: Shape, B: Source>(shape: S, board: B, mark: &B::Mark) -> Widest<S> {
        stones::<T, B>(board, mark).map_or(Bits::EMPTY, |[mine, vacant]| convert(shape.threats(mine, vacant)))
    }
    at_width!(shape: S, find(shape, board, mark))
}

#[inline(always)]
pub fn open_lines<S: Shape, B: Source>(shape: S, board: B, mark: &B::Mark, held: usize) -> usize {
    #[inline(always)]
    fn find<T: Set, S: Shape, B: Source>(shape: S, board: B, mark: &B::Mark, held: usize) -> usize {
        stones::<T, B>(board, mark)
            .map_or(0, |[mine, vacant]| kernel::count_open_lines(shape, mine, vacant, held))
    }
    at_width!(shape: S, find(shape, board, mark, held))
}

#[inline(always)]
pub fn open_cells<S: Shape, B: Source>(shape: S, board: B, mark: &B::Mark, held: usize) -> Widest<S> {
    #[inline(always)]
    fn find<T: Set, S: Shape, B: Source>(shape: S, board: B, mark: &B::Mark, held: usize) -> Widest<S> {
        let Some([mine, vacant]) = stones::<T, B>(board, mark) else { return Bits::EMPTY };
        convert(kernel::open_cells(shape, mine, vacant, held))
    }
    at_width!(shape: S, find(shape, board, mark, held))
}

#[inline(always)]
pub fn is_dead_draw<S: Shape, B: Source>(shape: S, board: B) -> bool {
    #[inline]
    fn find<T: Set, S: Shape, B: Source>(shape: S, board: B) -> bool {
        let vacant: T = board.vacant_cells();
        let is_alive = |mine| kernel::has_unfinished_line(shape, mine, vacant) || shape.has_line(mine);
        !is_alive(T::EMPTY) && !players(shape, board).any(|(mine, _)| is_alive(mine))
    }
    at_width!(shape: S, find(shape, board))
}

/// The cells of `mark` and the vacant ones, if it can win.
#[inline]
pub fn stones<T: Set, B: Source>(board: B, mark: &B::Mark) -> Option<[T; 2]> {
    if board.can_win(mark) { Some([board.cells_of(mark), board.vacant_cells()]) } else { None }
}
