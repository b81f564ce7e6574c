//! Asks what a type is, with no error if it is not, and so finds the real cause of a mistake.
//!
//! Each question is an inherent item of `Probe<T>` that exists only where `T` meets a bound. Elsewhere the
//! same name means the item of [`Otherwise`].

use core::marker::PhantomData;

use winline_geometry::Message;

use crate::board::blank::Word;
use crate::board::read::{Depth, Reader, Storage, Store};
use crate::{Board, BoardCell, Outcome, Rules};

#[derive(Debug)]
pub struct Probe<T: ?Sized>(PhantomData<T>);

macro_rules! questions {
    ($($name:ident: $([$($generics:tt)*] $type:ty),*;)*) => {
        pub trait Otherwise: Sized {
            $(const $name: bool = false;)*

            /// `#[derive(BoardCell)]` gives its type a constant of this name, which knows the type's blanks.
            const __WINLINE_BLANKS: NoBlanks = NoBlanks;

            #[inline(always)]
            fn in_words(self) -> Self {
                self
            }

            fn refuse_cell_in_option(self) {}
            fn refuse_cell_as_mark(self) {}
            fn refuse_empty_key(self) {}
        }

        $($(impl<$($generics)*> Probe<$type> {
            pub const $name: bool = true;
        })*)*
    };
}

impl<T> Otherwise for T {}

questions! {
    IS_BOARD: [T: Board + ?Sized] T;
    IS_CELL: [T: BoardCell] T;
    IS_WORD: [T: Word] T;
    IS_RULE_SET: [T: Rules] T;
    IS_CLONE: [T: Clone] T;
    IS_COMPARABLE: [T: PartialEq] T;
    IS_WRAPPER: [M] Option<M>, [M] Outcome<M>;
    WRAPS_CLONE: [M: Clone] Option<M>, [M: Clone] Outcome<M>;
    WRAPS_COMPARABLE: [M: PartialEq] Option<M>, [M: PartialEq] Outcome<M>;
    ONE: [T: Storage<Depth<1>> + ?Sized] T;
    TWO: [T: Storage<Depth<2>> + ?Sized] T;
    THREE: [T: Storage<Depth<3>> + ?Sized] T;
    FOUR: [T: Storage<Depth<4>> + ?Sized] T;
}

/// How many of these answers are yes.
pub const fn count([one, two, three, four]: [bool; 4]) -> usize {
    one as usize + two as usize + three as usize + four as usize
}

#[derive(Debug)]
pub struct NoBlanks;

impl NoBlanks {
    pub const fn contain<M>(self, _mark: &M) -> bool {
        false
    }
}

impl<T> Probe<T> {
    pub const NEW: Self = Self(PhantomData);
}

impl<S, P, L> Reader<'_, S, P, L> {
    /// Lets the compiler check the type of the cells, where a constant could not name it. `check` never runs.
    #[inline(always)]
    pub fn vetted<C>(self, _check: fn(Probe<C>)) -> Self
    where
        P: Store<Cell = C>,
    {
        self
    }
}

/// Nothing implements it.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is a cell with a vacant value of its own, so it cannot also be a player",
    label = "winline would take its vacant value for a mark, and compare the whole of it",
    note = "use `{Self}` alone as the cell. Or read the board by `get = ...`, with a function that returns the inner cell or `Option<Player>`",
    note = "in an enum, give each state a variant of its own, as in `#[winline(empty)] Floor, Taken(Player)`"
)]
pub trait IsNoCell {}

/// Nothing implements it.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is a `BoardCell`, which says by itself what is vacant; remove `empty`",
    label = "`empty` would override that, and make every other value a player",
    note = "for one more kind of blank, put `#[winline(empty)]` on its variant, or read the board by `get = ...`"
)]
pub trait NeedsEmptyKey {}

impl<C: BoardCell> Probe<Option<C>> {
    pub fn refuse_cell_in_option(self)
    where
        C: IsNoCell,
    {
    }
}

impl<C: BoardCell> Probe<C> {
    pub fn refuse_cell_as_mark(self)
    where
        C: IsNoCell,
    {
    }

    pub fn refuse_empty_key(self)
    where
        C: NeedsEmptyKey,
    {
    }
}

/// What the probes found out about a board, and about the type inside all its containers.
#[derive(Debug)]
pub struct Facts {
    pub has_empty_key: bool,
    pub is_board: bool,
    pub is_container: bool,
    pub is_word: bool,
    pub is_wrapper: bool,
    /// Of the mark: what a wrapper holds, or under `empty` the cell itself.
    pub is_clone: bool,
    pub is_comparable: bool,
}

impl Facts {
    /// [`Self::fault`] for containers that are written out, around an `Option`.
    pub const fn of_mark(is_clone: bool, is_comparable: bool) -> Option<Message> {
        let (is_container, is_wrapper) = (true, true);
        Self {
            has_empty_key: false,
            is_board: false,
            is_container,
            is_word: false,
            is_wrapper,
            is_clone,
            is_comparable,
        }
        .fault()
    }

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
        if !self.has_empty_key && self.is_word {
            return Some(Message::new(
                "winline does not guess which `char` or number is blank; name it among the keys, as in \
                 `empty = ' '` or `empty = 0`",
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
