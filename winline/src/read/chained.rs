//! A [`Reader`] as the [`Cells`] of a chain.
//!
//! An unoptimised build pays for every layer between the chain and a cell, so these have as few as can be.

use core::ops::Deref;

use super::{Legend, Private, Reader, Storage};
use crate::kernel::{Cells, Shape};
use crate::query::by_line_order;

/// A board whose cells lie in memory.
pub(super) struct Stored<'r, R, C> {
    reader: &'r R,
    /// All the cells, if they lie in one block.
    block: &'r [C],
}

impl<'r, 'a, S: Shape, N, B, P, L> Stored<'r, Reader<'a, S, N, P, L>, B::__Cell>
where
    B: Storage<N> + ?Sized + 'r,
    P: Deref<Target = B>,
{
    #[inline(always)]
    pub(super) fn new(reader: &'r Reader<'a, S, N, P, L>) -> Self {
        let block = B::__block(&reader.board, Private(()));
        // This lets the optimiser drop the chain's bounds checks.
        if const { B::__LENGTHS.is_block() } {
            assert!(block.len() >= const { constant!(plan: S => plan.geometry().cells, else 0) });
        }
        Self { reader, block }
    }
}

impl<'r, S: Shape, N, B, P, L> Cells for Stored<'r, Reader<'_, S, N, P, L>, B::__Cell>
where
    B: Storage<N> + ?Sized + 'r,
    P: Deref<Target = B> + Clone,
    L: Legend<B::__Cell>,
{
    type Cell = &'r B::__Cell;
    type Mark = L::Mark;

    answers! { self;
        at(cell: usize) -> Self::Cell =
            if const { B::__LENGTHS.is_block() } { &self.block[cell] } else { self.reader.stored(cell) };
        is_owned(cell: &Self::Cell) -> bool = self.reader.legend.is_owned(cell);
        same(cell: usize, owned: &Self::Cell) -> bool =
            L::same_mark(if const { B::__LENGTHS.is_block() } { &self.block[cell] } else { self.reader.stored(cell) }, owned);
        mark(owned: &Self::Cell) -> Option<L::Mark> = self.reader.legend.mark(owned);
        owner_of_first_line() -> Option<L::Mark> = by_line_order(self.reader.plan, self.reader.clone());
    }
}

/// A board behind a function.
pub(super) struct Computed<'r, R>(pub(super) &'r R);

impl<S: Shape, N, B, P, L> Cells for Computed<'_, Reader<'_, S, N, P, L>>
where
    B: Storage<N> + ?Sized,
    P: Deref<Target = B> + Clone,
    L: Legend<B::__Cell>,
{
    type Cell = B::__Cell;
    type Mark = L::Mark;

    answers! { self;
        at(cell: usize) -> B::__Cell = B::__compute(&self.0.board, cell, Private(()));
        is_owned(cell: &B::__Cell) -> bool = self.0.legend.is_owned(cell);
        same(cell: usize, owned: &B::__Cell) -> bool = L::same_mark(&self.at(cell), owned);
        mark(owned: &B::__Cell) -> Option<L::Mark> = self.0.legend.mark(owned);
        owner_of_first_line() -> Option<L::Mark> = by_line_order(self.0.plan, self.0.clone());
    }
}
