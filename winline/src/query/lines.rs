//! Which lines are complete, whoever owns them.

use core::fmt;
use core::iter::FusedIterator;

use super::Source;
use crate::bits::Bits;
use crate::kernel::{Constant, Set, Shape, add_complete_lines, first_complete_line};

/// The index of the first complete line, and a cell of its owner's.
#[inline]
pub fn first_line<S: Shape, B: Source>(shape: S, board: B) -> Option<(usize, usize)> {
    #[inline]
    fn find<T: Set, S: Shape, B: Source>(shape: S, board: B) -> Option<(usize, usize)> {
        let winners = players::<T>(shape, board).filter(|&(mine, _)| shape.has_line(mine));
        winners.filter_map(|(mine, cell)| Some((first_complete_line(mine, shape.plan())?, cell))).min()
    }
    at_width!(shape: S, find(shape, board))
}

#[inline]
pub fn complete_lines<S: Shape, B: Source>(shape: S, board: B) -> S::LineSet {
    #[inline]
    fn find<T: Set, S: Shape, B: Source>(shape: S, board: B) -> S::LineSet {
        let mut lines = S::LineSet::EMPTY;
        for (mine, _) in players::<T>(shape, board).filter(|&(mine, _)| shape.has_line(mine)) {
            add_complete_lines(mine, shape.plan(), &mut lines);
        }
        lines
    }
    at_width!(shape: S, find(shape, board))
}

/// Each player on the board, however many there are: their cells, and the number of one of them.
#[inline]
pub(super) fn players<T: Set>(shape: impl Shape, board: impl Source) -> impl Iterator<Item = (T, usize)> {
    let mut rest: T = board.owned_cells();
    core::iter::from_fn(move || {
        let bit = rest.first()?;
        let cell = shape.plan().geometry.cell_of_bit(bit);
        // Adding `bit` ends the loop even for a mark that does not equal itself.
        let mine = (rest & board.cells_like(&board.pivot(cell))) | T::only(bit);
        rest = rest - mine;
        Some((mine, cell))
    })
}

/// Complete lines, in order. It is a type of its own so that it borrows no board.
#[derive(Clone)]
#[must_use = "iterators do nothing unless consumed"]
pub struct WinningLines<S: Constant>(<S::LineSet as IntoIterator>::IntoIter);

impl<S: Constant> WinningLines<S> {
    #[inline(always)]
    pub(crate) fn on(shape: S, board: impl Source) -> Self {
        Self(complete_lines(shape, board).into_iter())
    }
}

impl<S: Constant> Iterator for WinningLines<S> {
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

impl<S: Constant> ExactSizeIterator for WinningLines<S> {}

impl<S: Constant> FusedIterator for WinningLines<S> {}

impl<S: Constant> fmt::Debug for WinningLines<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
