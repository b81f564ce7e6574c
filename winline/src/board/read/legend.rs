//! What a cell means: as its `BoardCell` impl says, or as `empty` does, and who may win.

use super::block::Block;
use crate::BoardCell;
use crate::board::blank::{Blank, Word};
use crate::board::cell::count_distinct;

pub trait Legend<C>: Clone {
    type Mark: Clone + PartialEq;
    /// How many players are listed, or 0 if that is no constant.
    const PLAYERS: usize = 0;
    const IS_LISTED: bool = false;
    /// Whether a cell is its own mark, and equal marks have equal bytes.
    const IS_WORD: bool = false;

    /// The mark of a cell that is owned.
    fn mark(&self, cell: &C) -> Option<Self::Mark>;
    fn is_vacant(&self, cell: &C) -> bool;
    /// Whether the cell has a mark that can win.
    fn is_owned(&self, cell: &C) -> bool;
    fn can_win(&self, mark: &Self::Mark) -> bool;
    /// Whether the cell has `mark`, which can win.
    fn has_mark(&self, cell: &C, mark: &Self::Mark) -> bool;
    /// Whether `cell` has the mark of `owned`.
    fn same_mark(cell: &C, owned: &C) -> bool;

    /// How many different players there are, or 0 if that is not known.
    fn count_players(&self) -> usize {
        count_distinct(self.players())
    }

    /// The players, if they are listed.
    #[inline(always)]
    fn players(&self) -> &[Self::Mark] {
        &[]
    }

    /// The cells as bytes. Only under `IS_WORD` may they be wider than one.
    #[inline(always)]
    fn block(cells: &[C]) -> Block<'_, C> {
        Block::of_bytes(cells)
    }

    /// Under `IS_WORD`, the number that a cell with this mark holds.
    #[inline(always)]
    fn word(_mark: &Self::Mark) -> Option<u64> {
        None
    }

    /// Under `IS_WORD`, the number that a vacant cell holds, if there is only one.
    #[inline(always)]
    fn blank_word(&self) -> Option<u64> {
        None
    }
}

/// The legend of [`BoardCell`]s and `bool`s. It is also the nesting whose containers end at the first such cell.
#[derive(Clone, Copy, Debug)]
pub struct ByTrait;

impl<C: BoardCell> Legend<C> for ByTrait {
    type Mark = C::Mark;

    answers! { self;
        count_players() -> usize = C::__count_players();
        mark(cell: &C) -> Option<C::Mark> = cell.mark();
        is_vacant(cell: &C) -> bool = cell.is_vacant();
        is_owned(cell: &C) -> bool = cell.is_marked();
        can_win(mark: &C::Mark) -> bool = !C::is_vacant_mark(mark);
        has_mark(cell: &C, mark: &C::Mark) -> bool = cell.has_mark(mark);
    }

    #[inline(always)]
    fn same_mark(cell: &C, owned: &C) -> bool {
        cell.same_mark(owned)
    }
}

/// The methods for a cell that is its own mark, unless it is vacant.
macro_rules! own_mark {
    ($C:ty, |$self:ident, $cell:ident| $is_vacant:expr, |$ours:ident, $theirs:ident| $are_equal:expr) => {
        type Mark = $C;

        answers! { $self;
            mark(cell: &$C) -> Option<$C> = Some(cell.clone());
            is_vacant($cell: &$C) -> bool = $is_vacant;
            is_owned($cell: &$C) -> bool = !$is_vacant;
            can_win($cell: &$C) -> bool = !$is_vacant;
            has_mark($ours: &$C, $theirs: &$C) -> bool = $are_equal;
        }

        #[inline(always)]
        fn same_mark($ours: &$C, $theirs: &$C) -> bool {
            $are_equal
        }
    };
}

impl Legend<bool> for ByTrait {
    own_mark!(bool, |self, cell| !*cell, |ours, theirs| *ours == *theirs);
    answers! { self; count_players() -> usize = 1; }
}

/// The `empty` key.
#[derive(Clone, Copy, Debug)]
pub struct ByPattern<F, C> {
    pub(super) is_vacant: F,
    /// The one value that the pattern matches, if the macro could tell.
    pub(super) only: Option<C>,
}

impl<C: Clone + PartialEq, F: Fn(&C) -> bool + Clone> Legend<C> for ByPattern<F, C> {
    own_mark!(C, |self, cell| (self.is_vacant)(cell), |ours, theirs| *ours == *theirs);
}

impl<W: Word, F: Fn(&W) -> bool + Clone> Blank<W> for ByPattern<F, W> {
    answers! { self;
        __matches(cell: W) -> bool = (self.is_vacant)(&cell);
        __only() -> Option<W> = self.only;
    }
}

/// `char`s or integers, with their blank.
#[derive(Clone, Copy, Debug)]
pub struct ByBlank<E>(pub(crate) E);

impl<W: Word, E: Blank<W>> Legend<W> for ByBlank<E> {
    const IS_WORD: bool = size_of::<W>() <= 8;

    own_mark!(W, |self, cell| self.0.__matches(*cell), |ours, theirs| ours.__equals(*theirs));
    answers! { self; blank_word() -> Option<u64> = self.0.__only().map(W::__to_u64); }

    #[inline(always)]
    fn block(cells: &[W]) -> Block<'_, W> {
        Block::of_words(cells)
    }

    #[inline(always)]
    fn word(mark: &W) -> Option<u64> {
        Some(mark.__to_u64())
    }
}

/// The legend `L`, under which only the listed players can win. `COUNT` is their number, or 0 if it is no constant.
#[derive(Clone, Copy, Debug)]
pub struct Among<L, P, const COUNT: usize> {
    pub(crate) legend: L,
    pub(crate) players: P,
}

impl<L, P, const COUNT: usize> Among<L, P, COUNT> {
    /// Whether `test` holds for a player. It asks about all of them, which needs no branch.
    #[inline(always)]
    fn any<M>(&self, test: impl Fn(&M) -> bool) -> bool
    where
        P: AsRef<[M]>,
    {
        let (players, mut found) = (self.players.as_ref(), false);
        for_few!(index in 0..COUNT => { found |= test(&players[index]) });
        if const { !matches!(COUNT, 1..=4) } {
            found |= players[COUNT.min(4)..].iter().any(test);
        }
        found
    }
}

impl<C, L: Legend<C>, P: AsRef<[L::Mark]> + Clone, const COUNT: usize> Legend<C> for Among<L, P, COUNT> {
    type Mark = L::Mark;
    const PLAYERS: usize = COUNT;
    const IS_LISTED: bool = true;
    const IS_WORD: bool = L::IS_WORD;

    answers! { self;
        mark(cell: &C) -> Option<L::Mark> = self.legend.mark(cell);
        is_vacant(cell: &C) -> bool = self.legend.is_vacant(cell);
        // A `char` or integer that equals a player is no blank, and testing for one would add a branch to the chain.
        is_owned(cell: &C) -> bool = (L::IS_WORD || self.legend.is_owned(cell)) && self.any(#[inline(always)] |player| self.legend.has_mark(cell, player));
        can_win(mark: &L::Mark) -> bool = self.any(|player| *player == *mark);
        has_mark(cell: &C, mark: &L::Mark) -> bool = self.legend.has_mark(cell, mark);
        players() -> &[L::Mark] = self.players.as_ref();
        blank_word() -> Option<u64> = self.legend.blank_word();
    }

    #[inline(always)]
    fn same_mark(cell: &C, owned: &C) -> bool {
        L::same_mark(cell, owned)
    }

    #[inline(always)]
    fn block(cells: &[C]) -> Block<'_, C> {
        L::block(cells)
    }

    #[inline(always)]
    fn word(mark: &L::Mark) -> Option<u64> {
        L::word(mark)
    }
}

/// The `players` key. An array's own `as_ref` would be a call for each cell in a debug build.
#[derive(Clone, Debug)]
pub struct Listed<M, const COUNT: usize>(pub(super) [M; COUNT]);

impl<M, const COUNT: usize> AsRef<[M]> for Listed<M, COUNT> {
    #[inline(always)]
    fn as_ref(&self) -> &[M] {
        &self.0
    }
}
