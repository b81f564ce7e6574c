//! A user's board, with all that the keys say about it, as a [`Source`].

use core::borrow::Borrow;

use winline_geometry::{Geometry, Strategy};

use super::players::{Anyone, Constants, Players, if_few};
use super::reader::{ByPattern, Reader};
use super::{Access, ByTrait, Contained, FromFn, Storage, misfit};
use crate::kernel::{Constant, Nearby, Set, Shape, has_line_in_vectors, pack_word};
use crate::query::Source;

const AS_THE_SHAPE_SAYS: u8 = 0;
const CHAIN: u8 = 1;
const PACKED: u8 = 2;

#[derive(Clone, Copy, Debug)]
pub struct Stored<S, A, R = ByTrait, P = Anyone, const STRATEGY: u8 = AS_THE_SHAPE_SAYS> {
    shape: S,
    access: A,
    reader: R,
    players: P,
}

/// Checks that `board` has the shape `S`, as far as possible at compile time, and wraps it.
#[inline(always)]
#[track_caller]
pub fn stored<S: Constant, N, B: Storage<N> + ?Sized>(board: &B) -> Stored<S, Contained<'_, N, B>> {
    const {
        if let Some(message) = misfit(S::GEOMETRY, S::LIST, B::__LENGTHS) {
            panic!("{}", message.as_str());
        }
    }
    let access = Contained::new(board);
    if const { !B::__LENGTHS.is_fixed() } {
        access.check(S::VALUE);
    }
    Stored::new(S::VALUE, access)
}

/// The board that `get` reads from `game`.
#[inline(always)]
pub fn from_getter<'a, S: Constant, G: ?Sized, C>(
    game: &'a G,
    get: impl Fn(&'a G, usize) -> C + Copy,
) -> Stored<S, FromFn<impl Fn(usize) -> C + Copy>> {
    Stored::new(S::VALUE, FromFn(move |cell| get(game, cell)))
}

impl<S, A> Stored<S, A> {
    /// The board is known to fit the shape.
    #[inline(always)]
    pub(crate) fn new(shape: S, access: A) -> Self {
        Self { shape, access, reader: ByTrait, players: Anyone }
    }
}

impl<S: Shape, A: Access, R, P, const STRATEGY: u8> Stored<S, A, R, P, STRATEGY> {
    #[inline(always)]
    pub fn empty<const NAMES_VARIANTS: bool, F: Fn(&A::Cell) -> bool>(
        self,
        is_empty: F,
    ) -> Stored<S, A, ByPattern<F, NAMES_VARIANTS>, P> {
        Stored { shape: self.shape, access: self.access, reader: ByPattern(is_empty), players: self.players }
    }

    #[inline(always)]
    pub fn players<const COUNT: usize, F>(self, player: F) -> Stored<S, A, R, Constants<F, COUNT>>
    where
        R: Reader<A::Cell>,
        F: Fn(usize) -> R::Mark,
    {
        self.with_players(Constants(player))
    }

    #[inline(always)]
    pub(crate) fn with_players<Q>(self, players: Q) -> Stored<S, A, R, Q> {
        Stored { shape: self.shape, access: self.access, reader: self.reader, players }
    }

    #[inline(always)]
    pub fn chain(self) -> Stored<S, A, R, P, CHAIN> {
        Stored { shape: self.shape, access: self.access, reader: self.reader, players: self.players }
    }

    #[inline(always)]
    pub fn packed(self) -> Stored<S, A, R, P, PACKED> {
        Stored { shape: self.shape, access: self.access, reader: self.reader, players: self.players }
    }

    #[inline(always)]
    fn geometry(&self) -> &Geometry {
        self.shape.plan().geometry
    }
}

impl<S, A, R, P, const STRATEGY: u8> Source for Stored<S, A, R, P, STRATEGY>
where
    S: Shape,
    A: Access,
    R: Reader<A::Cell>,
    P: Players<R::Mark>,
{
    type Mark = R::Mark;
    type Pivot = A::Read;
    const FEW_PLAYERS: usize = if P::IS_LISTED { P::FEW } else { if_few(R::PLAYERS) };
    const IS_BLOCK: bool = A::IS_BLOCK;
    const STRATEGY: Option<Strategy> = match STRATEGY {
        CHAIN => Some(Strategy::Chain),
        PACKED => Some(Strategy::Packed),
        _ => None,
    };

    #[inline(always)]
    fn player(self, index: usize) -> Option<R::Mark> {
        let player = if const { P::IS_LISTED } { self.players.get(index) } else { self.reader.player(index) };
        if self.reader.is_vacant_mark(&player) { None } else { Some(player) }
    }

    #[inline(always)]
    fn can_win(self, mark: &R::Mark) -> bool {
        !self.reader.is_vacant_mark(mark) & (!P::IS_LISTED || self.players.any(|player| *player == *mark))
    }

    #[inline(always)]
    fn pivot(self, cell: usize) -> A::Read {
        self.access.read(self.geometry(), cell)
    }

    #[inline(always)]
    fn is_owned(self, pivot: &A::Read) -> bool {
        let cell = pivot.borrow();
        if const { P::IS_LISTED } {
            is_owned(self.reader, self.players, cell)
        } else {
            self.reader.is_marked_alone(cell)
        }
    }

    #[inline(always)]
    fn same(self, pivot: &A::Read, cell: usize) -> bool {
        self.reader.same_mark(self.pivot(cell).borrow(), pivot.borrow())
    }

    #[inline(always)]
    fn mark_if(self, won: bool, pivot: &A::Read) -> Option<R::Mark> {
        self.reader.mark_if(won, pivot.borrow())
    }

    #[inline(always)]
    fn vacant_cells<T: Set>(self) -> T {
        let reader = self.reader;
        self.access.pack(self.shape, move |cell| reader.is_vacant(cell))
    }

    #[inline(always)]
    fn owned_cells<T: Set>(self) -> T {
        let (reader, players) = (self.reader, self.players);
        self.access.pack(self.shape, move |cell| is_owned(reader, players, cell))
    }

    #[inline(always)]
    fn cells_of<T: Set>(self, mark: &R::Mark) -> T {
        let reader = self.reader;
        self.access.pack(self.shape, move |cell| reader.has_mark(cell, mark))
    }

    #[inline(always)]
    fn cells_like<T: Set>(self, pivot: &A::Read) -> T {
        let (reader, marked) = (self.reader, pivot.borrow());
        // Once it knows that there is a mark, LLVM drops that test from each lane.
        if !reader.is_marked_alone(marked) {
            return T::EMPTY;
        }
        self.access.pack(self.shape, move |cell| reader.same_mark(cell, marked))
    }

    #[inline(always)]
    fn nearby_like<const W: usize>(self, pivot: &A::Read, cell: usize) -> Option<Nearby<W>> {
        let (reader, marked) = (self.reader, pivot.borrow());
        if const { !A::IS_BLOCK || size_of::<A::Cell>() > 2 }
            || self.geometry().padding > 0
            || !reader.is_marked(marked)
        {
            return None;
        }
        let cells = &self.access.block()[..self.geometry().cells];
        Some(Nearby::in_storage(
            cells.len(),
            cell,
            #[inline(always)]
            move |first| pack_word(&cells[first..first + 64], move |cell| reader.same_mark(cell, marked)),
        ))
    }

    #[inline(always)]
    fn has_line_of<T: Set>(self, shape: impl Shape, mark: &R::Mark) -> bool {
        // Vector lanes shift only by a constant.
        if const { A::IS_BLOCK && matches!(S::KNOWN, Some(plan) if plan.choice.tests_in_vectors) } {
            let reader = self.reader;
            has_line_in_vectors(shape.plan(), self.access.block(), move |cell| reader.has_mark(cell, mark))
        } else {
            shape.has_line(self.cells_of::<T>(mark))
        }
    }
}

#[inline(always)]
fn is_owned<C, R: Reader<C>, P: Players<R::Mark>>(reader: R, players: P, cell: &C) -> bool {
    if const { P::IS_LISTED } {
        players.any(move |player| !reader.is_vacant_mark(player) & reader.has_mark(cell, player))
    } else {
        reader.is_marked(cell)
    }
}
