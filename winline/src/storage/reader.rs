//! What a cell means: as its `BoardCell` impl says, or as `empty` does.
//!
//! The tests of single cells go through `apart`, which rids them of branches whatever the cell's type.

use super::ByTrait;
use crate::BoardCell;
use crate::hints::apart;

pub trait Reader<C>: Copy {
    type Mark: Clone + PartialEq;
    /// How many players there are, if the cell's type tells; else 0.
    const PLAYERS: usize = 0;

    fn player(self, _index: usize) -> Self::Mark {
        unreachable!("this cell does not know its players")
    }

    /// The cell's mark if it has `won`, and else `None`.
    fn mark_if(self, won: bool, cell: &C) -> Option<Self::Mark>;
    fn is_vacant(self, cell: &C) -> bool;
    fn is_marked(self, cell: &C) -> bool;
    fn is_vacant_mark(self, mark: &Self::Mark) -> bool;
    /// The answer matters only if `mark` is not vacant.
    fn has_mark(self, cell: &C, mark: &Self::Mark) -> bool;
    /// The answer matters only if `marked` has a mark.
    fn same_mark(self, cell: &C, marked: &C) -> bool;
}

impl<C: BoardCell> Reader<C> for ByTrait {
    type Mark = C::Mark;
    const PLAYERS: usize = C::__PLAYERS;

    #[inline(always)]
    fn player(self, index: usize) -> C::Mark {
        C::__player(index)
    }

    #[inline(always)]
    fn mark_if(self, won: bool, cell: &C) -> Option<C::Mark> {
        cell.__mark_if(won)
    }

    #[inline(always)]
    fn is_vacant(self, cell: &C) -> bool {
        apart(cell, &(), |cell, ()| cell.is_vacant())
    }

    #[inline(always)]
    fn is_marked(self, cell: &C) -> bool {
        apart(cell, &(), |cell, ()| cell.is_marked())
    }

    #[inline(always)]
    fn is_vacant_mark(self, mark: &C::Mark) -> bool {
        C::is_vacant_mark(mark)
    }

    #[inline(always)]
    fn has_mark(self, cell: &C, mark: &C::Mark) -> bool {
        apart(cell, mark, C::has_mark)
    }

    #[inline(always)]
    fn same_mark(self, cell: &C, marked: &C) -> bool {
        apart(cell, marked, C::same_mark)
    }
}

/// Holds the test for the `empty` pattern.
#[derive(Clone, Copy, Debug)]
pub struct ByPattern<F>(pub(super) F);

impl<C: Clone + PartialEq, F: Fn(&C) -> bool + Copy> Reader<C> for ByPattern<F> {
    type Mark = C;

    #[inline(always)]
    fn mark_if(self, won: bool, cell: &C) -> Option<C> {
        apart(cell, &won, |cell, &won| if won { Some(cell.clone()) } else { None })
    }

    #[inline(always)]
    fn is_vacant(self, cell: &C) -> bool {
        apart(cell, &(), move |cell, ()| self.0(cell))
    }

    #[inline(always)]
    fn is_marked(self, cell: &C) -> bool {
        !self.is_vacant(cell)
    }

    #[inline(always)]
    fn is_vacant_mark(self, mark: &C) -> bool {
        self.is_vacant(mark)
    }

    #[inline(always)]
    fn has_mark(self, cell: &C, mark: &C) -> bool {
        self.same_mark(cell, mark)
    }

    /// Knowing that one side is not the empty variant, LLVM reduces a derived `==` to one comparison.
    #[inline(always)]
    fn same_mark(self, cell: &C, marked: &C) -> bool {
        apart(cell, marked, move |cell, marked| !self.0(marked) && *cell == *marked)
    }
}
