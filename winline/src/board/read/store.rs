//! Finds a cell by its number: in the user's containers, or by calling the user's function.

use core::marker::PhantomData;
use core::ops::Deref;

use winline_geometry::each;

use super::{Storage, fit};
use crate::base::Private;
use crate::base::lengths::{LengthError, Lengths};
use crate::kernel::{Plan, Shape, Value};

/// Where a board's cells come from. Each plan is that of the board.
pub trait Store: Clone {
    type Cell;
    const LENGTHS: Lengths;

    fn at<S: Shape>(&self, plan: Plan<S>, cell: usize) -> impl Deref<Target = Self::Cell>;
    /// As `InPlace::at_place`.
    fn at_place<S: Shape>(
        &self,
        plan: Plan<S>,
        outer: usize,
        inner: usize,
    ) -> impl Deref<Target = Self::Cell>;

    /// As `Source::any_cell`.
    #[inline(always)]
    fn any_cell<S: Shape>(&self, plan: Plan<S>, mut test: impl FnMut(&Self::Cell) -> bool) -> bool {
        if const { Self::LENGTHS.is_function() } {
            each!(cell in 0, plan.geometry().cells => { if test(&self.at(plan, cell)) { return true } });
            return false;
        }
        let [count, length] = self.rows(plan);
        each!(row in 0, count => {
            let cells = self.row(plan, row);
            each!(cell in 0, length => { if test(&cells[cell]) { return true } });
        });
        false
    }

    /// All the cells, if they lie in one block of memory.
    #[inline(always)]
    fn block(&self) -> &[Self::Cell] {
        &[]
    }

    /// How many runs of cells lie apart in memory, and how long each is. A function has none.
    #[inline(always)]
    fn rows<S: Shape>(&self, _plan: Plan<S>) -> [usize; 2] {
        [0; 2]
    }

    /// One of those runs.
    #[inline(always)]
    fn row<S: Shape>(&self, _plan: Plan<S>, _row: usize) -> &[Self::Cell] {
        &[]
    }

    /// `None` if every length is right. Otherwise, the work of explaining what is wrong.
    #[inline(always)]
    fn misfit<S: Shape>(&self, _plan: Plan<S>) -> Option<impl FnOnce() -> LengthError> {
        None::<fn() -> LengthError>
    }
}

/// A borrowed board of arrays, slices or `Vec`s.
#[derive(Debug)]
pub struct Containers<'b, N, B: ?Sized, C> {
    board: &'b B,
    /// All the cells, if they lie in one block. An unoptimised build would be slow to find this for each cell.
    block: &'b [C],
    nesting: PhantomData<N>,
}

impl<'b, N, B: Storage<N> + ?Sized> Containers<'b, N, B, B::__Cell> {
    #[inline(always)]
    pub(super) fn new(board: &'b B) -> Self {
        Self { board, block: B::__block(board, Private(())), nesting: PhantomData }
    }
}

impl<N, B: ?Sized, C> Clone for Containers<'_, N, B, C> {
    #[inline(always)]
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

/// A reference whose `deref` is no call in an unoptimised build.
struct Borrowed<'b, C>(&'b C);

impl<C> Deref for Borrowed<'_, C> {
    type Target = C;

    #[inline(always)]
    fn deref(&self) -> &C {
        self.0
    }
}

impl<N, B: Storage<N> + ?Sized> Store for Containers<'_, N, B, B::__Cell> {
    type Cell = B::__Cell;
    const LENGTHS: Lengths = B::__LENGTHS;

    #[inline(always)]
    fn at<S: Shape>(&self, plan: Plan<S>, cell: usize) -> impl Deref<Target = B::__Cell> {
        if const { B::__LENGTHS.is_block() } {
            return Borrowed(&self.block[cell]);
        }
        // For a `Grid` this is a real division, which many processors do far faster in 32 bits.
        let (cell, length) = (cell as u32, self.rows(plan)[1] as u32);
        Borrowed(&self.row(plan, (cell / length) as usize)[(cell % length) as usize])
    }

    #[inline(always)]
    fn at_place<S: Shape>(
        &self,
        plan: Plan<S>,
        outer: usize,
        inner: usize,
    ) -> impl Deref<Target = B::__Cell> {
        Borrowed(if const { B::__LENGTHS.is_block() } {
            &self.block[outer * plan.geometry().sides[3] + inner]
        } else {
            &B::__row(self.board, outer, &plan.geometry().sides, Private(()))[inner]
        })
    }

    #[inline(always)]
    fn block(&self) -> &[B::__Cell] {
        self.block
    }

    #[inline(always)]
    fn rows<S: Shape>(&self, plan: Plan<S>) -> [usize; 2] {
        if const { B::__LENGTHS.is_block() } {
            return [1, plan.geometry().cells];
        }
        let [a, b, c, length] = fit::extent::<N, B>(plan.geometry(), self.board);
        [a * b * c, length]
    }

    #[inline(always)]
    fn row<S: Shape>(&self, plan: Plan<S>, row: usize) -> &[B::__Cell] {
        if const { B::__LENGTHS.is_block() } {
            self.block
        } else if const { B::__LENGTHS.depth() == 2 } {
            // Only a deeper nesting needs the lengths to find a row.
            B::__row(self.board, row, &[1; 4], Private(()))
        } else {
            B::__row(self.board, row, &fit::extent::<N, B>(plan.geometry(), self.board), Private(()))
        }
    }

    #[inline(always)]
    fn misfit<S: Shape>(&self, plan: Plan<S>) -> Option<impl FnOnce() -> LengthError> {
        let board = self.board;
        if const { S::KNOWN.is_some() && B::__LENGTHS.is_fixed() }
            || fit::fits::<N, B>(plan.geometry(), board)
        {
            None
        } else {
            Some(move || fit::explain::<S, N, B>(plan, board))
        }
    }
}

/// A board that is a function from a cell's number to the cell.
#[derive(Clone, Copy, Debug)]
pub struct FromFn<F>(pub(crate) F);

impl<C, F: Fn(usize) -> C + Clone> Store for FromFn<F> {
    type Cell = C;
    const LENGTHS: Lengths = Lengths::FUNCTION;

    #[inline(always)]
    fn at<S: Shape>(&self, _: Plan<S>, cell: usize) -> impl Deref<Target = C> {
        Value(self.0(cell))
    }

    #[inline(always)]
    fn at_place<S: Shape>(&self, plan: Plan<S>, outer: usize, inner: usize) -> impl Deref<Target = C> {
        Value(self.0(outer * plan.geometry().sides[3] + inner))
    }
}
