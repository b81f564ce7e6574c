//! Arrays, slices and `Vec`s, nested to any depth, as rows of cells.

#[cfg(feature = "alloc")]
use alloc::{boxed::Box, vec::Vec};

use winline_geometry::AXES;

use super::Lengths;
use crate::BoardCell;

/// Nesting that ends at the first type that is a [`BoardCell`].
#[derive(Clone, Copy, Debug)]
pub struct ByTrait;

/// Nesting that ends after this many containers.
#[derive(Debug)]
pub struct Depth<const CONTAINERS: usize>;

pub trait Nesting {
    type Inner;
}

impl Nesting for ByTrait {
    type Inner = Self;
}

macro_rules! depths {
    ($($depth:literal)*) => {$(
        impl Nesting for Depth<$depth> {
            type Inner = Depth<{ $depth - 1 }>;
        }
    )*};
}

depths!(1 2 3 4 5);

/// The length of each level of containers, the innermost last, after ones for the levels that are not there.
#[derive(Clone, Copy, Debug)]
pub struct Extent(pub(super) [usize; AXES]);

/// Only this crate can make one, so only it can call [`Storage`].
#[derive(Clone, Copy, Debug)]
pub struct Private(pub(super) ());

/// Containers around cells, or a cell itself. `N` tells where the one ends and the other begins.
///
/// A user's `B: Board` brings these items into scope. So none takes `self`, and none has a name of theirs.
#[diagnostic::on_unimplemented(
    message = "winline cannot read `{Self}` as a board",
    label = "expected an array, slice or `Vec` of cells",
    note = "a cell of your own needs `#[derive(winline::BoardCell)]`, or `empty = ...` to name its vacant value",
    note = "read any other container through `get = ...` on `#[derive(WinCheck)]`, and a bitboard by `#[derive(Rules)]`"
)]
pub trait Storage<N> {
    type __Cell;
    const __LENGTHS: Lengths;

    /// All the cells, if they lie in one block; else none.
    fn __block(_board: &Self, _: Private) -> &[Self::__Cell] {
        &[]
    }

    /// The same for a slice of these.
    fn __flatten(_items: &[Self], _: Private) -> &[Self::__Cell]
    where
        Self: Sized,
    {
        &[]
    }

    /// The innermost container with this number.
    fn __row(_board: &Self, _row: usize, _: Extent) -> &[Self::__Cell] {
        &[]
    }

    /// Visits the level, index within its parent and length of each container, outermost first,
    /// for as long as `visit` says to go on. Tells whether it always did.
    fn __visit(
        _board: &Self,
        _at: [usize; 2],
        _visit: &mut impl FnMut(usize, usize, usize) -> bool,
        _: Private,
    ) -> bool {
        true
    }
}

macro_rules! leaf {
    ($nesting:ty $(, $bound:path)?) => {
        #[diagnostic::do_not_recommend]
        impl<C $(: $bound)?> Storage<$nesting> for C {
            type __Cell = C;
            const __LENGTHS: Lengths = Lengths::CELL;

            #[inline(always)]
            fn __flatten(items: &[C], _: Private) -> &[C] {
                items
            }
        }
    };
}

leaf!(ByTrait, BoardCell);
leaf!(Depth<0>);

/// Any of the containers, for a probe to look through.
pub trait Container {
    type Item;
}

macro_rules! containers {
    ($($(#[$cfg:meta])* [$($generics:tt)*] $container:ty: $level:ident($($length:ident)?) $(, $flatten:item)?;)*) => {$(
        $(#[$cfg])*
        impl<T, $($generics)*> Container for $container {
            type Item = T;
        }

        $(#[$cfg])*
        #[diagnostic::do_not_recommend]
        impl<N: Nesting, T: Storage<N::Inner>, $($generics)*> Storage<N> for $container {
            type __Cell = T::__Cell;
            const __LENGTHS: Lengths = T::__LENGTHS.$level($($length)?);

            #[inline(always)]
            fn __block(board: &Self, private: Private) -> &[T::__Cell] {
                T::__flatten(&board[..], private)
            }

            $($flatten)?

            #[inline(always)]
            fn __row(board: &Self, row: usize, extent: Extent) -> &[T::__Cell] {
                if const { T::__LENGTHS.depth() == 0 } {
                    return T::__flatten(&board[..], Private(()));
                }
                let rows_per_item = match const { T::__LENGTHS.depth() } {
                    1 => 1,
                    2 => extent.0[2],
                    _ => extent.0[1] * extent.0[2],
                };
                T::__row(&board[row / rows_per_item], row % rows_per_item, extent)
            }

            #[inline(always)]
            fn __visit(board: &Self, [level, index]: [usize; 2], visit: &mut impl FnMut(usize, usize, usize) -> bool, private: Private) -> bool {
                if !visit(level, index, board.len()) {
                    return false;
                }
                if const { T::__LENGTHS.depth() > 0 } {
                    for (index, item) in board.iter().enumerate() {
                        if !T::__visit(item, [level + 1, index], visit, private) {
                            return false;
                        }
                    }
                }
                true
            }
        }
    )*};
}

// Pointers are listed one by one: `&T` or `Box<T>` for any `T` could itself be a user's `BoardCell`.
containers! {
    [const L: usize] [T; L]: in_array(L),
        #[inline(always)]
        fn __flatten(items: &[Self], private: Private) -> &[T::__Cell] {
            T::__flatten(items.as_flattened(), private)
        };
    [const L: usize] &[T; L]: in_array_elsewhere(L);
    [const L: usize] &mut [T; L]: in_array_elsewhere(L);
    [] [T]: in_slice();
    [] &[T]: in_slice();
    [] &mut [T]: in_slice();
    #[cfg(feature = "alloc")] [const L: usize] Box<[T; L]>: in_array_elsewhere(L);
    #[cfg(feature = "alloc")] [] Box<[T]>: in_slice();
    #[cfg(feature = "alloc")] [] Vec<T>: in_slice();
    #[cfg(feature = "alloc")] [] &Vec<T>: in_slice();
    #[cfg(feature = "alloc")] [] &mut Vec<T>: in_slice();
}
