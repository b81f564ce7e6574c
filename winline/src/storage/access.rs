//! Where the cells are: in containers, or behind a function.

use core::borrow::Borrow;
use core::marker::PhantomData;

use winline_geometry::Geometry;

use super::Storage;
use super::containers::Private;
use super::run_time_fit::{check, extent};
use crate::kernel::{Set, Shape, pack_block, pack_rows};

pub trait Access: Copy {
    type Cell;
    /// A reference to a cell, or the cell itself.
    type Read: Borrow<Self::Cell>;
    /// Whether the cells lie in one block.
    const IS_BLOCK: bool = false;

    /// Panics unless the board has the lengths that the shape needs.
    #[inline(always)]
    #[track_caller]
    fn check(self, _shape: impl Shape) {}

    fn read(self, geometry: &Geometry, cell: usize) -> Self::Read;

    /// The cells, under `IS_BLOCK`.
    fn block(&self) -> &[Self::Cell] {
        &[]
    }

    /// The cells that pass `test`.
    fn pack<T: Set, S: Shape>(self, shape: S, test: impl Fn(&Self::Cell) -> bool + Copy) -> T;
}

/// An array, slice or `Vec`, flat or nested.
#[derive(Debug)]
pub struct Contained<'a, N, B: ?Sized>(&'a B, PhantomData<N>);

impl<'a, N, B: ?Sized> Contained<'a, N, B> {
    #[inline(always)]
    pub(crate) fn new(board: &'a B) -> Self {
        Self(board, PhantomData)
    }
}

impl<'a, N, B: Storage<N, __Cell: 'a> + ?Sized> Access for Contained<'a, N, B> {
    type Cell = B::__Cell;
    type Read = &'a B::__Cell;
    const IS_BLOCK: bool = B::__LENGTHS.is_block();

    #[inline(always)]
    fn check(self, shape: impl Shape) {
        check(shape, self.0);
    }

    #[inline(always)]
    fn read(self, geometry: &Geometry, cell: usize) -> Self::Read {
        if const { Self::IS_BLOCK } {
            return &B::__block(self.0, Private(()))[cell];
        }
        let extent = extent(geometry, self.0);
        // A `Grid` really divides, and many processors do that far faster in 32 bits.
        let (cell, length) = (cell as u32, extent.0[3] as u32);
        &B::__row(self.0, (cell / length) as usize, extent)[(cell % length) as usize]
    }

    #[inline(always)]
    fn block(&self) -> &[B::__Cell] {
        B::__block(self.0, Private(()))
    }

    #[inline(always)]
    fn pack<T: Set, S: Shape>(self, shape: S, test: impl Fn(&B::__Cell) -> bool + Copy) -> T {
        let geometry = shape.plan().geometry;
        // Only a rule set can have padding.
        if const { Self::IS_BLOCK && !matches!(S::KNOWN, Some(plan) if plan.geometry.padding > 0) } {
            return pack_block(&self.block()[..geometry.cells], test);
        }
        let extent = extent(geometry, self.0);
        let [a, b, c, length] = if const { Self::IS_BLOCK } { geometry.sides } else { extent.0 };
        pack_rows(
            [a * b * c, length, length + geometry.padding],
            #[inline(always)]
            |row| {
                if const { Self::IS_BLOCK } {
                    &B::__block(self.0, Private(()))[row * length..]
                } else {
                    B::__row(self.0, row, extent)
                }
            },
            test,
        )
    }
}

impl<N, B: ?Sized> Copy for Contained<'_, N, B> {}

impl<N, B: ?Sized> Clone for Contained<'_, N, B> {
    fn clone(&self) -> Self {
        *self
    }
}

/// A board that is a function from a cell's number to the cell.
#[derive(Clone, Copy, Debug)]
pub struct FromFn<F>(pub(crate) F);

impl<C, F: Fn(usize) -> C + Copy> Access for FromFn<F> {
    type Cell = C;
    type Read = C;

    #[inline(always)]
    fn read(self, _: &Geometry, cell: usize) -> C {
        self.0(cell)
    }

    #[inline]
    fn pack<T: Set, S: Shape>(self, shape: S, test: impl Fn(&C) -> bool + Copy) -> T {
        let (geometry, mut set) = (shape.plan().geometry, T::EMPTY);
        for cell in 0..geometry.cells {
            let bit = geometry.bit(cell);
            set.as_mut_slice()[bit / 64] |= u64::from(test(&self.0(cell))) << (bit % 64);
        }
        set
    }
}
