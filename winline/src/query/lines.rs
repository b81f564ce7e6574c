//! The queries about one player, one cell, or the lines themselves.

use core::iter::FusedIterator;

use super::Source;
use crate::kernel::{Cells, Set, Shape, Tag};
use crate::storage::cell_out_of_range;

#[inline(always)]
pub fn has_won<S: Shape, B: Source>(_: Tag<S>, board: B, mark: &B::Mark) -> bool {
    board.can_win(mark) && board.has_line_of::<S>(mark)
}

#[inline(always)]
#[track_caller]
pub fn winner_through<S: Shape, B: Source>(_: Tag<S>, board: B, cell: usize) -> Option<B::Mark> {
    if cell >= S::LAYOUT.cells {
        cell_out_of_range(cell, S::LAYOUT.cells);
    }
    if !board.owned(cell) {
        return None;
    }
    let has_line = if const { S::GATHER.is_none() } {
        S::has_line_through(board.cells_like(cell), cell)
    } else {
        let Some(gather) = &S::GATHER else { unreachable!() };
        let pivot = board.pivot(cell);
        gather.has_line::<S>(
            cell,
            #[inline(always)]
            move |other| board.same(pivot, other),
            #[inline(always)]
            move |first| board.window_like(cell, first),
        )
    };
    board.mark_if(has_line, cell)
}

#[inline(always)]
pub fn winning_lines<S: Shape, B: Source>(_: Tag<S>, board: B) -> WinningLines<S> {
    WinningLines(complete_lines::<S, B>(board).into_iter())
}

#[inline(always)]
pub fn threats<S: Shape, B: Source>(_: Tag<S>, board: B, mark: &B::Mark) -> Cells<S> {
    if !board.can_win(mark) {
        return Cells::new(Set::EMPTY);
    }
    Cells::new(board.cells_of::<S::Set>(mark).threats::<S>(board.vacant_cells(), false))
}

#[inline(always)]
pub fn open_lines<S: Shape, B: Source>(_: Tag<S>, board: B, mark: &B::Mark, held: usize) -> usize {
    if !board.can_win(mark) {
        return 0;
    }
    board.cells_of::<S::Set>(mark).count_open_lines::<S>(board.vacant_cells(), held)
}

/// Takes the players off the board one at a time, however many there are.
pub(super) fn complete_lines<S: Shape, B: Source>(board: B) -> S::LineSet {
    let mut lines = S::LineSet::EMPTY;
    let mut rest: S::Set = board.owned_cells();
    while let Some(bit) = rest.first() {
        // Adding `bit` ends the loop even for a mark that does not equal itself.
        let mine = (rest & board.cells_like(S::LAYOUT.cell(bit))) | Set::single(bit);
        if S::has_line(mine) {
            mine.add_complete_lines::<S>(&mut lines);
        }
        rest = rest - mine;
    }
    lines
}

/// A named type, since an `impl Iterator` would have to capture the board's type too.
pub struct WinningLines<S: Shape>(<S::LineSet as IntoIterator>::IntoIter);

impl<S: Shape> Clone for WinningLines<S> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<S: Shape> Iterator for WinningLines<S> {
    type Item = &'static [usize];

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.0.next().map(|line| S::LINES[line])
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl<S: Shape> ExactSizeIterator for WinningLines<S> {}

impl<S: Shape> FusedIterator for WinningLines<S> {}
