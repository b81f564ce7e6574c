//! The queries about what one player could still do. They always read bits.

use super::Cells;
use super::players::variant;
use crate::board::read::Source;
use crate::kernel::{Plan, Set, Shape, open};

#[inline]
pub fn threats<S: Shape, B: Source>(plan: Plan<S>, board: &B, mark: &B::Mark) -> Cells<S> {
    #[inline]
    fn find<T: Set, S: Shape, B: Source>(plan: Plan<S>, board: &B, mark: &B::Mark) -> S::Set {
        let Some([mine, vacant]) = read::<T, B>(board, mark) else { return Set::EMPTY };
        variant(plan, board).threats(mine, vacant, false).resized()
    }
    Cells::new(at_width!(plan: S, find(plan, board, mark)))
}

#[inline]
pub fn open_lines<S: Shape, B: Source>(plan: Plan<S>, board: &B, mark: &B::Mark, held: usize) -> usize {
    #[inline]
    fn find<T: Set, S: Shape, B: Source>(plan: Plan<S>, board: &B, mark: &B::Mark, held: usize) -> usize {
        let Some(sets) = read::<T, B>(board, mark) else { return 0 };
        open::count(plan, sets, held, variant(plan, board).keep(sets[0]))
    }
    at_width!(plan: S, find(plan, board, mark, held))
}

#[inline]
pub fn open_cells<S: Shape, B: Source>(plan: Plan<S>, board: &B, mark: &B::Mark, held: usize) -> Cells<S> {
    #[inline]
    fn find<T: Set, S: Shape, B: Source>(plan: Plan<S>, board: &B, mark: &B::Mark, held: usize) -> S::Set {
        let Some(sets) = read::<T, B>(board, mark) else { return Set::EMPTY };
        open::cells(plan, sets, held, variant(plan, board).keep(sets[0])).resized()
    }
    Cells::new(at_width!(plan: S, find(plan, board, mark, held)))
}

/// The cells of `mark` and the vacant ones, in the shape's widest set. `None` if `mark` cannot win.
#[inline]
pub fn pieces<S: Shape, B: Source>(plan: Plan<S>, board: &B, mark: &B::Mark) -> Option<[S::Set; 2]> {
    #[inline]
    fn find<T: Set, S: Shape, B: Source>(board: &B, mark: &B::Mark) -> Option<[S::Set; 2]> {
        read::<T, B>(board, mark).map(|[mine, vacant]| [mine.resized(), vacant.resized()])
    }
    at_width!(plan: S, find(board, mark))
}

#[inline]
fn read<T: Set, B: Source>(board: &B, mark: &B::Mark) -> Option<[T; 2]> {
    if board.can_win(mark) { Some([board.cells_of(mark), board.vacant()]) } else { None }
}
