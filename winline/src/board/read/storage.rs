//! Where the cells are: in arrays, slices and `Vec`s, nested to any depth.

#[cfg(feature = "alloc")]
use alloc::{boxed::Box, vec::Vec};

use winline_geometry::AXES;

use super::{ByBlank, ByTrait};
use crate::base::Private;
use crate::base::lengths::Lengths;
use crate::board::blank::{Blank, Word};
use crate::{BoardCell, WithEmpty};

/// A nesting that ends at the first `char` or integer.
#[derive(Debug)]
pub struct ByValue;

/// A nesting that ends after this many containers.
#[derive(Debug)]
pub struct Depth<const CONTAINERS: usize>;

/// Containers around cells, or a cell itself. The nesting `N` tells where the containers end.
///
/// A user's `B: Board` brings these items into scope. So none takes `self`, and each name starts with `__`.
#[diagnostic::on_unimplemented(
    message = "winline cannot read `{Self}` as a board",
    label = "winline cannot tell which of these cells are vacant, or cannot compare their players",
    note = "for `char`s and numbers, name the blank: `&winline::with_empty(&board, ' ')` in a call, or `empty = ' '` among a macro's keys",
    note = "the `T` of an `Option<T>` needs `Clone` and `PartialEq`, and a cell of your own needs `#[derive(winline::BoardCell)]`",
    note = "read another container through `on_fn(|cell| ...)` or `get = ...`, and a bitboard by `#[derive(Rules)]`",
    note = "a struct with `#[derive(WinCheck)]` has its own rules, and `game.turn_of(&player)?` makes a `GridGame` of it"
)]
#[doc(hidden)]
pub trait Storage<N> {
    type __Cell;
    /// What the cells mean, unless the `empty` key says otherwise.
    type __Legend: Clone;
    const __LENGTHS: Lengths;

    fn __legend(board: &Self, _: Private) -> Self::__Legend;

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

    /// The innermost container with this number. `extent` has the length of each level, the innermost last.
    fn __row<'b>(_board: &'b Self, _row: usize, _extent: &[usize; AXES], _: Private) -> &'b [Self::__Cell] {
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

macro_rules! by_trait {
    () => {
        type __Legend = ByTrait;

        #[inline(always)]
        fn __legend(_: &Self, _: Private) -> ByTrait {
            ByTrait
        }
    };
}

macro_rules! cells {
    ($([$($generics:tt)*] $cell:ty: $nesting:ty),*) => {$(
        #[diagnostic::do_not_recommend]
        impl<$($generics)*> Storage<$nesting> for $cell {
            type __Cell = Self;
            const __LENGTHS: Lengths = Lengths::CELL;
            by_trait!();

            #[inline(always)]
            fn __flatten(items: &[Self], _: Private) -> &[Self] {
                items
            }
        }
    )*};
}

cells!([C: BoardCell] C: ByTrait, [] bool: ByTrait, [C: Word] C: ByValue, [C] C: Depth<0>);

/// A container's items. `&board[..]` would be three calls in an unoptimised build.
macro_rules! items {
    ($board:ident, in_array_elsewhere) => {
        &**$board
    };
    ($board:ident, $level:ident) => {
        $board
    };
}

/// Implements `Storage<$outer>` for one container of items that are `Storage<$inner>`.
macro_rules! container {
    ($outer:ty, $inner:ty, [$($generics:tt)*] $container:ty: $level:ident($($length:ident)?) $(, $flatten:item)?) => {
        #[diagnostic::do_not_recommend]
        impl<T: Storage<$inner>, $($generics)*> Storage<$outer> for $container {
            type __Cell = T::__Cell;
            const __LENGTHS: Lengths = T::__LENGTHS.$level($($length)?);
            by_trait!();

            #[inline(always)]
            fn __block(board: &Self, private: Private) -> &[T::__Cell] {
                T::__flatten(items!(board, $level), private)
            }

            $($flatten)?

            #[inline(always)]
            fn __row<'b>(board: &'b Self, row: usize, extent: &[usize; AXES], private: Private) -> &'b [T::__Cell] {
                let items: &[T] = items!(board, $level);
                let rows_per_item = match const { T::__LENGTHS.depth() } {
                    0 => return T::__flatten(items, private),
                    1 => return T::__block(&items[row], private),
                    2 => extent[2],
                    _ => extent[1] * extent[2],
                };
                T::__row(&items[row / rows_per_item], row % rows_per_item, extent, private)
            }

            #[inline(always)]
            fn __visit(board: &Self, [level, index]: [usize; 2], visit: &mut impl FnMut(usize, usize, usize) -> bool, private: Private) -> bool {
                let items: &[T] = items!(board, $level);
                if !visit(level, index, items.len()) {
                    return false;
                }
                if const { T::__LENGTHS.depth() > 0 } {
                    winline_geometry::each!(index in 0, items.len() => {
                        if !T::__visit(&items[index], [level + 1, index], visit, private) {
                            return false;
                        }
                    });
                }
                true
            }
        }
    };
}

// Pointers are listed one by one, since `&T` or `Box<T>` for any `T` could itself be a user's `BoardCell`.
macro_rules! containers {
    ($($outer:ty => $inner:ty),*) => {$(
        container!($outer, $inner, [const L: usize] [T; L]: in_array(L),
            #[inline(always)]
            fn __flatten(items: &[Self], private: Private) -> &[T::__Cell] {
                T::__flatten(items.as_flattened(), private)
            }
        );
        container!($outer, $inner, [const L: usize] &[T; L]: in_array_elsewhere(L));
        container!($outer, $inner, [const L: usize] &mut [T; L]: in_array_elsewhere(L));
        container!($outer, $inner, [] [T]: in_slice());
        container!($outer, $inner, [] &[T]: in_slice());
        container!($outer, $inner, [] &mut [T]: in_slice());
        #[cfg(feature = "alloc")]
        const _: () = {
            container!($outer, $inner, [const L: usize] Box<[T; L]>: in_array_elsewhere(L));
            container!($outer, $inner, [] Box<[T]>: in_slice());
            container!($outer, $inner, [] Vec<T>: in_slice());
            container!($outer, $inner, [] &Vec<T>: in_slice());
            container!($outer, $inner, [] &mut Vec<T>: in_slice());
        };
    )*};
}

containers! {
    ByTrait => ByTrait, ByValue => ByValue,
    Depth<1> => Depth<0>, Depth<2> => Depth<1>, Depth<3> => Depth<2>, Depth<4> => Depth<3>, Depth<5> => Depth<4>
}

#[diagnostic::do_not_recommend]
impl<B: Storage<ByValue, __Cell: Word> + ?Sized, E: Blank<B::__Cell>> Storage<ByTrait>
    for WithEmpty<'_, B, E>
{
    type __Cell = B::__Cell;
    type __Legend = ByBlank<E>;
    const __LENGTHS: Lengths = B::__LENGTHS;

    #[inline(always)]
    fn __legend(board: &Self, _: Private) -> ByBlank<E> {
        ByBlank(board.blank.clone())
    }

    #[inline(always)]
    fn __block(board: &Self, private: Private) -> &[B::__Cell] {
        B::__block(board.cells, private)
    }

    #[inline(always)]
    fn __row<'b>(board: &'b Self, row: usize, extent: &[usize; AXES], private: Private) -> &'b [B::__Cell] {
        B::__row(board.cells, row, extent, private)
    }

    #[inline(always)]
    fn __visit(
        board: &Self,
        at: [usize; 2],
        visit: &mut impl FnMut(usize, usize, usize) -> bool,
        private: Private,
    ) -> bool {
        B::__visit(board.cells, at, visit, private)
    }
}
