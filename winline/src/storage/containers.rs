//! Arrays, slices and `Vec`s, nested to any depth, as one numbered run of cells.

#[cfg(feature = "std")]
use std::{boxed::Box, vec::Vec};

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

/// Containers around cells, or a cell itself. `N` tells where the one ends and the other begins.
#[diagnostic::on_unimplemented(
    message = "winline cannot read `{Self}` as a board or a cell",
    label = "expected an array, slice or `Vec` of cells",
    note = "to use your own cell type, add `empty = ...` to name its vacant value, or implement `winline::BoardCell`"
)]
pub trait Storage<N> {
    type Cell;
    const LENGTHS: Lengths;

    /// Cell `index` of the `span` cells that `self` holds.
    fn cell(&self, index: usize, span: usize) -> &Self::Cell;

    /// The cells as one slice, if they are stored so.
    fn as_flat(&self) -> Option<&[Self::Cell]> {
        None
    }

    /// The cells of `items` as one slice, if they are stored so.
    fn flatten(items: &[Self]) -> Option<&[Self::Cell]>
    where
        Self: Sized;

    /// Lets `visit` change `state` for each contiguous run of cells, given the number of its first.
    fn for_each_run<X>(
        &self,
        _first: usize,
        _span: usize,
        _state: &mut X,
        _visit: impl Fn(&mut X, usize, &[Self::Cell]) + Copy,
    ) {
    }

    /// Visits the level, index within its parent and length of each container, outermost first.
    fn for_each_length(&self, _level: usize, _index: usize, _visit: &mut impl FnMut(usize, usize, usize)) {}
}

macro_rules! leaf {
    ($nesting:ty $(, $bound:path)?) => {
        #[diagnostic::do_not_recommend]
        impl<C $(: $bound)?> Storage<$nesting> for C {
            type Cell = C;
            const LENGTHS: Lengths = Lengths::CELL;

            #[inline(always)]
            fn cell(&self, _index: usize, _span: usize) -> &C {
                self
            }

            #[inline(always)]
            fn flatten(items: &[C]) -> Option<&[C]> {
                Some(items)
            }
        }
    };
}

leaf!(ByTrait, BoardCell);
leaf!(Depth<0>);

/// Any of the containers, for [`Probe`](super::Probe) to look through.
pub trait Container {
    type Item;
}

macro_rules! containers {
    ($($(#[$cfg:meta])* [$($generics:tt)*] $container:ty: $level:ident($($length:ident)?) $(, $flatten:ident)?;)*) => {$(
        $(#[$cfg])*
        impl<T, $($generics)*> Container for $container {
            type Item = T;
        }

        $(#[$cfg])*
        #[diagnostic::do_not_recommend]
        impl<N: Nesting, T: Storage<N::Inner>, $($generics)*> Storage<N> for $container {
            type Cell = T::Cell;
            const LENGTHS: Lengths = T::LENGTHS.$level($($length)?);

            #[inline(always)]
            fn cell(&self, index: usize, span: usize) -> &T::Cell {
                if const { T::LENGTHS.depth() == 0 } {
                    return self[index].cell(0, 1);
                }
                if let Some(cells) = Storage::<N>::as_flat(self) {
                    return &cells[index];
                }
                let inner = span / self.len();
                self[index / inner].cell(index % inner, inner)
            }

            #[inline(always)]
            fn as_flat(&self) -> Option<&[T::Cell]> {
                T::flatten(&self[..])
            }

            containers!(@flatten $($flatten)?);

            #[inline(always)]
            fn for_each_run<X>(
                &self,
                first: usize,
                span: usize,
                state: &mut X,
                visit: impl Fn(&mut X, usize, &[T::Cell]) + Copy,
            ) {
                if let Some(cells) = Storage::<N>::as_flat(self) {
                    return visit(state, first, &cells[..span]);
                }
                let inner = span / self.len();
                for (index, item) in self.iter().enumerate() {
                    item.for_each_run(first + index * inner, inner, state, visit);
                }
            }

            #[inline(always)]
            fn for_each_length(&self, level: usize, index: usize, visit: &mut impl FnMut(usize, usize, usize)) {
                visit(level, index, self.len());
                if const { T::LENGTHS.depth() > 0 } {
                    for (index, item) in self.iter().enumerate() {
                        item.for_each_length(level + 1, index, visit);
                    }
                }
            }
        }
    )*};
    (@flatten unsized) => {};
    (@flatten contiguous) => {
        #[inline(always)]
        fn flatten(items: &[Self]) -> Option<&[T::Cell]> {
            T::flatten(items.as_flattened())
        }
    };
    (@flatten) => {
        #[inline(always)]
        fn flatten(_items: &[Self]) -> Option<&[T::Cell]> {
            None
        }
    };
}

// Pointers are listed one by one: `&T` or `Box<T>` for any `T` could itself be a user's `BoardCell`.
containers! {
    [const L: usize] [T; L]: in_array(L), contiguous;
    [const L: usize] &[T; L]: in_array(L);
    [const L: usize] &mut [T; L]: in_array(L);
    [] [T]: in_slice(), unsized;
    [] &[T]: in_slice();
    [] &mut [T]: in_slice();
    #[cfg(feature = "std")] [const L: usize] Box<[T; L]>: in_array(L);
    #[cfg(feature = "std")] [] Box<[T]>: in_slice();
    #[cfg(feature = "std")] [] Vec<T>: in_slice();
    #[cfg(feature = "std")] [] &Vec<T>: in_slice();
    #[cfg(feature = "std")] [] &mut Vec<T>: in_slice();
}
