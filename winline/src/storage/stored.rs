//! A user's board, with all that the keys say about it, as a [`Source`].

use core::marker::PhantomData;

use super::pack::{pack_into, pack_word};
use super::players::{Anyone, Constants, Players};
use super::reader::{ByPattern, Reader};
use super::{ByTrait, Storage, columns, misfit, missing_chain, run_time_fit};
use crate::kernel::{ChainUse, Set, Shape};
use crate::query::Source;

const AS_THE_SHAPE_SAYS: u8 = 0;
const CHAIN: u8 = 1;
const PACKED: u8 = 2;

#[derive(Debug)]
pub struct Stored<'a, S, N, B: ?Sized, R = ByTrait, P = Anyone, const STRATEGY: u8 = AS_THE_SHAPE_SAYS> {
    board: &'a B,
    reader: R,
    players: P,
    types: PhantomData<(S, N)>,
}

/// Checks that `board` has the shape `S`, and wraps it.
#[inline(always)]
#[track_caller]
pub fn stored<S: Shape, N, B: Storage<N> + ?Sized>(board: &B) -> Stored<'_, S, N, B> {
    const {
        if let Some(message) = misfit::<S>(B::LENGTHS) {
            panic!("{}", message.as_str());
        }
    }
    if const { !B::LENGTHS.is_fixed() } {
        run_time_fit::check::<S, N, B>(board);
    }
    Stored::new(board, ByTrait, Anyone)
}

impl<'a, S: Shape, N, B: Storage<N> + ?Sized, R, P, const STRATEGY: u8> Stored<'a, S, N, B, R, P, STRATEGY> {
    #[inline(always)]
    fn new(board: &'a B, reader: R, players: P) -> Self {
        Self { board, reader, players, types: PhantomData }
    }

    #[inline(always)]
    pub fn empty<F: Fn(&B::Cell) -> bool>(self, is_empty: F) -> Stored<'a, S, N, B, ByPattern<F>, P> {
        Stored::new(self.board, ByPattern(is_empty), self.players)
    }

    #[inline(always)]
    pub fn players<const COUNT: usize, F>(self, player: F) -> Stored<'a, S, N, B, R, Constants<F, COUNT>>
    where
        R: Reader<B::Cell>,
        F: Fn(usize) -> R::Mark,
    {
        self.with_players(Constants(player))
    }

    #[inline(always)]
    pub(crate) fn with_players<Q>(self, players: Q) -> Stored<'a, S, N, B, R, Q> {
        Stored::new(self.board, self.reader, players)
    }

    #[inline(always)]
    pub fn chain(self) -> Stored<'a, S, N, B, R, P, CHAIN> {
        const {
            if let Some(message) = missing_chain::<S>() {
                panic!("{}", message.as_str());
            }
        }
        Stored::new(self.board, self.reader, self.players)
    }

    #[inline(always)]
    pub fn packed(self) -> Stored<'a, S, N, B, R, P, PACKED> {
        Stored::new(self.board, self.reader, self.players)
    }

    #[inline(always)]
    fn cell(&self, index: usize) -> &'a B::Cell {
        self.board.cell(index, const { S::LAYOUT.cells })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pack<T: Set>(&self, test: impl Fn(&B::Cell) -> bool + Copy) -> T {
        let mut set = T::EMPTY;
        self.board.for_each_run(
            0,
            const { S::LAYOUT.cells },
            &mut set,
            #[inline(always)]
            move |set, first, run| {
                if const { S::LAYOUT.padding == 0 } {
                    pack_into(set, first, run, test);
                } else {
                    let inner = S::LAYOUT.inner();
                    for (index, row) in run.chunks_exact(inner).enumerate() {
                        pack_into(set, S::LAYOUT.bit(first + index * inner), row, test);
                    }
                }
            },
        );
        set
    }
}

impl<S, N, B: ?Sized, R: Copy, P: Copy, const STRATEGY: u8> Copy for Stored<'_, S, N, B, R, P, STRATEGY> {}

impl<S, N, B: ?Sized, R: Copy, P: Copy, const STRATEGY: u8> Clone for Stored<'_, S, N, B, R, P, STRATEGY> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<'a, S, N, B, R, P, const STRATEGY: u8> Source for Stored<'a, S, N, B, R, P, STRATEGY>
where
    S: Shape,
    B: Storage<N, Cell: 'a> + ?Sized,
    R: Reader<B::Cell>,
    P: Players<R::Mark>,
{
    type Mark = R::Mark;
    type Pivot = Option<&'a B::Cell>;
    const FEW_PLAYERS: usize = P::FEW;
    const USES_CHAIN: bool = match (STRATEGY, S::CHAIN) {
        (CHAIN, _) | (AS_THE_SHAPE_SAYS, ChainUse::Always) => true,
        (AS_THE_SHAPE_SAYS, ChainUse::WithoutPlayers) => !P::IS_LISTED,
        _ => false,
    };

    #[inline(always)]
    fn player(self, index: usize) -> Option<R::Mark> {
        let player = self.players.get(index);
        if self.reader.is_vacant_mark(&player) { None } else { Some(player) }
    }

    #[inline(always)]
    fn can_win(self, mark: &R::Mark) -> bool {
        !self.reader.is_vacant_mark(mark)
            & (!P::IS_LISTED
                || self.players.any(
                    #[inline(always)]
                    |player| *player == *mark,
                ))
    }

    #[inline(always)]
    fn mark_if(self, wanted: bool, cell: usize) -> Option<R::Mark> {
        self.reader.mark_if(wanted, self.cell(cell))
    }

    #[inline(always)]
    fn owned(self, cell: usize) -> bool {
        is_owned(self.reader, self.players, self.cell(cell))
    }

    #[inline(always)]
    fn pivot(self, cell: usize) -> Self::Pivot {
        let cell = self.cell(cell);
        // Unoptimised, the comparisons that this skips cost more than its branch.
        if cfg!(debug_assertions) && !self.reader.is_marked(cell) { None } else { Some(cell) }
    }

    #[inline(always)]
    fn same(self, pivot: Self::Pivot, cell: usize) -> bool {
        let Some(pivot) = pivot else { return false };
        // Not through `Self::cell`, since a debug build pays for each layer.
        self.reader.same_mark(self.board.cell(cell, const { S::LAYOUT.cells }), pivot)
    }

    #[inline(always)]
    fn vacant_cells<T: Set>(self) -> T {
        self.pack(
            #[inline(always)]
            move |cell| self.reader.is_vacant(cell),
        )
    }

    #[inline(always)]
    fn owned_cells<T: Set>(self) -> T {
        self.pack(
            #[inline(always)]
            move |cell| is_owned(self.reader, self.players, cell),
        )
    }

    #[inline(always)]
    fn cells_of<T: Set>(self, mark: &R::Mark) -> T {
        let reader = self.reader;
        self.pack(
            #[inline(always)]
            move |cell| reader.has_mark(cell, mark),
        )
    }

    #[inline(always)]
    fn has_line_of<Same: Shape>(self, mark: &R::Mark) -> bool {
        if const { columns::suits::<S>() }
            && let Some(cells) = self.board.as_flat()
        {
            return columns::has_line::<S, _>(
                cells,
                #[inline(always)]
                move |cell| self.reader.has_mark(cell, mark),
            );
        }
        Same::has_line(self.cells_of(mark))
    }

    #[inline(always)]
    fn cells_like<T: Set>(self, owned: usize) -> T {
        let owned = self.cell(owned);
        // Once it knows that there is a mark, LLVM drops that test from each lane.
        if !self.reader.is_marked(owned) {
            return T::EMPTY;
        }
        self.pack(
            #[inline(always)]
            move |cell| self.reader.same_mark(cell, owned),
        )
    }

    #[inline(always)]
    fn window_like(self, owned: usize, first: usize) -> Option<u64> {
        if const { size_of::<B::Cell>() > 2 } {
            return None;
        }
        let owned = self.cell(owned);
        if !self.reader.is_marked(owned) {
            return Some(0);
        }
        Some(pack_word(
            &self.board.as_flat()?[first..first + 64],
            #[inline(always)]
            move |cell| self.reader.same_mark(cell, owned),
        ))
    }
}

#[inline(always)]
fn is_owned<C, R: Reader<C>, P: Players<R::Mark>>(reader: R, players: P, cell: &C) -> bool {
    if P::IS_LISTED {
        players.any(
            #[inline(always)]
            move |player| !reader.is_vacant_mark(player) & reader.has_mark(cell, player),
        )
    } else {
        reader.is_marked(cell)
    }
}
