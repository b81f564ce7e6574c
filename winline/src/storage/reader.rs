//! What a cell means: as its `BoardCell` impl says, or as `empty` does.
//!
//! The tests of single cells go through `apart`, which rids them of branches whatever the cell's type.

use super::ByTrait;
use crate::BoardCell;
use crate::hints::{apart, apart_in_place};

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
    /// `is_marked`, for a cell that is tested alone.
    #[inline(always)]
    fn is_marked_alone(self, cell: &C) -> bool {
        self.is_marked(cell)
    }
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
    fn is_marked_alone(self, cell: &C) -> bool {
        apart(cell, cell, C::same_mark)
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
        apart(cell, marked, C::__is_like)
    }
}

/// Holds the test for the `empty` pattern. `NAMES_VARIANTS` is false if it has only numbers and characters.
#[derive(Clone, Copy, Debug)]
pub struct ByPattern<F, const NAMES_VARIANTS: bool>(pub(super) F);

impl<C: Clone + PartialEq, F: Fn(&C) -> bool + Copy, const NAMES_VARIANTS: bool> Reader<C>
    for ByPattern<F, NAMES_VARIANTS>
{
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

    /// Told what to do if `marked` is an empty variant, LLVM reduces a derived `==` to one comparison.
    #[inline(always)]
    fn same_mark(self, cell: &C, marked: &C) -> bool {
        apart_in_place(
            cell,
            marked,
            #[inline(always)]
            move |cell, marked| {
                if NAMES_VARIANTS && self.0(marked) { self.0(cell) } else { *cell == *marked }
            },
        )
    }
}
