//! Warnings for keys that compile but cannot be what was meant.
//!
//! A macro can warn only by using a deprecated item. Which of two items a name means is decided by a
//! constant or by a type, so these warn only when they should.

use core::marker::PhantomData;

use crate::cell::is_blank;
use crate::storage::{Access, Stored};

#[derive(Debug)]
pub struct Warning<const APPLIES: bool>;

impl Warning<false> {
    pub const VACANT_PLAYER: () = ();
    pub const NO_GRID_LINES: () = ();
}

/// A cell that is its own mark, with a built-in vacant value.
pub trait Primitive {}

#[derive(Debug)]
pub struct Blank<C>(PhantomData<C>);

macro_rules! primitives {
    ($($cell:ty),* => |$mark:ident| $is_vacant:expr) => {$(
        impl Primitive for $cell {}

        impl Blank<$cell> {
            pub const fn is($mark: $cell) -> bool {
                $is_vacant
            }
        }
    )*};
}

primitives!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize => |mark| mark == 0);
primitives!(bool => |mark| !mark);
primitives!(char => |mark| is_blank!(mark as u32));

macro_rules! vacant_player {
    ($item:item) => {
        #[deprecated = "this player is a vacant cell, and can never win; name the real blank with `empty = ...`, \
                        and keep it out of `players`"]
        $item
    };
}

impl Warning<true> {
    vacant_player!(
        pub const VACANT_PLAYER: () = ();
    );

    #[deprecated = "no line of this length fits on the grid, so only `lines` can win; lower `in_a_row`, \
                    or say `directions = []`"]
    pub const NO_GRID_LINES: () = ();
}

/// For a player written as `0`, `false` or a blank `char`. An `Option<i8>` cell gets `Otherwise`'s method.
impl<S, A: Access<Cell: Primitive>> Stored<S, A> {
    vacant_player!(
        #[inline(always)]
        pub fn lists_a_blank(self) -> Self {
            self
        }
    );
}
