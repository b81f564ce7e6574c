//! Asks what a concrete type is, with no error if it is not, and so finds the real cause of a mistake.
//!
//! An inherent item shadows the trait's default only where its bound holds.

use core::marker::PhantomData;

use winline_geometry::Message;

use crate::storage::Container;
use crate::{Board, BoardCell, Outcome, Rules};

#[derive(Debug)]
pub struct Probe<T: ?Sized>(PhantomData<T>);

/// A cell that wraps its mark.
pub trait Wrapper {
    type Mark;
}

impl<M> Wrapper for Option<M> {
    type Mark = M;
}

impl<M> Wrapper for Outcome<M> {
    type Mark = M;
}

macro_rules! questions {
    ($($name:ident: $bound:path;)*) => {
        pub trait Otherwise: Sized {
            $(const $name: bool = false;)*

            /// See `warnings`.
            #[inline(always)]
            fn lists_a_blank(self) -> Self {
                self
            }

            /// See `lengths`.
            #[inline(always)]
            fn must_be<Needed, Either, Which>(self)
            where
                (): Unused<Which>,
            {
            }
        }

        $(impl<T: $bound + ?Sized> Probe<T> {
            pub const $name: bool = true;
        })*
    };
}

impl<T> Otherwise for T {}

/// With one impl, it settles a parameter that nothing else would.
pub trait Unused<T> {}
impl Unused<()> for () {}

// `Rules` and `Clone` in a form that an unsized type may be asked about.
pub trait IsRuleSet {}
impl<T: Rules> IsRuleSet for T {}
pub trait IsClone {}
impl<T: Clone> IsClone for T {}

questions! {
    IS_BOARD: Board;
    IS_CELL: BoardCell;
    IS_RULE_SET: IsRuleSet;
    IS_CLONE: IsClone;
    IS_COMPARABLE: PartialEq;
    IS_WRAPPER: Wrapper;
    WRAPS_CLONE: Wrapper<Mark: Clone>;
    WRAPS_COMPARABLE: Wrapper<Mark: PartialEq>;
    ONE: Container;
    TWO: Container<Item: Container>;
    THREE: Container<Item: Container<Item: Container>>;
    FOUR: Container<Item: Container<Item: Container<Item: Container>>>;
}

/// How many of the probes for containers held.
pub const fn depth([one, two, three, four]: [bool; 4]) -> usize {
    one as usize + two as usize + three as usize + four as usize
}

/// What the probes found out about a board, and about the type inside all its containers.
#[derive(Debug)]
pub struct Facts {
    pub has_empty_key: bool,
    pub is_board: bool,
    pub is_container: bool,
    pub is_wrapper: bool,
    /// Of the mark: what a wrapper holds, or under `empty` the cell itself.
    pub is_clone: bool,
    pub is_comparable: bool,
}

impl Facts {
    /// Why winline cannot read the board.
    pub const fn fault(self) -> Option<Message> {
        if self.is_board && !self.has_empty_key {
            return None;
        }
        if !self.is_container {
            return Some(Message::new(
                "this is no array, slice or `Vec`; on `#[derive(WinCheck)]`, read it by a function with \
                 `get = Self::cell, mark = Player`, or for a bitboard use `#[derive(Rules)]`",
            ));
        }
        if !self.has_empty_key && !self.is_wrapper {
            return Some(Message::new(
                "winline cannot read these cells; put `#[derive(winline::BoardCell)]` on their type, add \
                 `empty = ...` to name their vacant value, or for a type such as `String` use `get = ...`",
            ));
        }
        let missing = match (self.is_clone, self.is_comparable) {
            (true, true) => return None,
            (true, false) => "PartialEq",
            (false, true) => "Clone",
            (false, false) => "Clone, PartialEq",
        };
        let owner = if self.has_empty_key { "the cell's type" } else { "the player's type" };
        Some(
            Message::new("winline must copy and compare marks; add `#[derive(")
                .and(missing)
                .and(")]` to ")
                .and(owner),
        )
    }
}
