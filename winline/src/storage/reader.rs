//! What a cell means: as its `BoardCell` impl says, or as `empty` does.

use super::ByTrait;
use crate::BoardCell;

pub trait Reader<C>: Copy {
    type Mark: Clone + PartialEq;

    /// If it is `wanted`, the cell has a mark.
    fn mark_if(self, wanted: bool, cell: &C) -> Option<Self::Mark>;
    fn is_vacant(self, cell: &C) -> bool;
    fn is_marked(self, cell: &C) -> bool;
    fn is_vacant_mark(self, mark: &Self::Mark) -> bool;
    /// `mark` is not vacant.
    fn has_mark(self, cell: &C, mark: &Self::Mark) -> bool;
    /// The answer matters only if `marked` has a mark.
    fn same_mark(self, cell: &C, marked: &C) -> bool;
}

impl<C: BoardCell> Reader<C> for ByTrait {
    type Mark = C::Mark;

    #[inline(always)]
    fn mark_if(self, wanted: bool, cell: &C) -> Option<C::Mark> {
        cell.__mark_if(wanted)
    }

    #[inline(always)]
    fn is_vacant(self, cell: &C) -> bool {
        cell.is_vacant()
    }

    #[inline(always)]
    fn is_marked(self, cell: &C) -> bool {
        cell.is_marked()
    }

    #[inline(always)]
    fn is_vacant_mark(self, mark: &C::Mark) -> bool {
        C::is_vacant_mark(mark)
    }

    #[inline(always)]
    fn has_mark(self, cell: &C, mark: &C::Mark) -> bool {
        cell.has_mark(mark)
    }

    #[inline(always)]
    fn same_mark(self, cell: &C, marked: &C) -> bool {
        cell.same_mark(marked)
    }
}

/// Holds the test for the `empty` pattern.
#[derive(Clone, Copy, Debug)]
pub struct ByPattern<F>(pub(super) F);

impl<C: Clone + PartialEq, F: Fn(&C) -> bool + Copy> Reader<C> for ByPattern<F> {
    type Mark = C;

    #[inline(always)]
    fn mark_if(self, wanted: bool, cell: &C) -> Option<C> {
        if wanted { Some(cell.clone()) } else { None }
    }

    #[inline(always)]
    fn is_vacant(self, cell: &C) -> bool {
        self.0(cell)
    }

    #[inline(always)]
    fn is_marked(self, cell: &C) -> bool {
        !self.0(cell)
    }

    #[inline(always)]
    fn is_vacant_mark(self, mark: &C) -> bool {
        self.0(mark)
    }

    #[inline(always)]
    fn has_mark(self, cell: &C, mark: &C) -> bool {
        *cell == *mark
    }

    #[inline(always)]
    fn same_mark(self, cell: &C, marked: &C) -> bool {
        *cell == *marked
    }
}
