//! A user's board, with all that the keys say about it, and how it is read in place.

use core::ops::Deref;

use winline_geometry::{CellKind, each};

use super::legend::Listed;
use super::store::Containers;
use super::{Among, ByBlank, ByPattern, ByTrait, FromFn, Legend, Source, Storage, Store, packing};
use crate::LengthError;
use crate::base::Private;
use crate::base::lengths::Needs;
use crate::board::blank::Word;
use crate::kernel::{InPlace, Plan, Shape};

/// `P` is the [`Store`] of the cells, and `L` is their [`Legend`].
#[derive(Clone, Debug)]
pub struct Reader<'a, S, P, L> {
    pub(super) plan: Plan<'a, S>,
    pub(super) store: P,
    pub(super) legend: L,
}

type OfContainers<'a, 'b, S, N, B> =
    Reader<'a, S, Containers<'b, N, B, <B as Storage<N>>::__Cell>, <B as Storage<N>>::__Legend>;

/// Wraps a board. It fails to build if the board's type cannot have a constant shape `S`.
#[inline(always)]
pub fn read<'a, 'b, S: Shape, N, B: Storage<N> + ?Sized>(
    plan: Plan<'a, S>,
    board: &'b B,
) -> OfContainers<'a, 'b, S, N, B> {
    const { constant!(plan: S => Needs::of(plan.geometry(), plan.list()).insist_on(&B::__LENGTHS), else ()) };
    Reader { plan, store: Containers::new(board), legend: B::__legend(board, Private(())) }
}

/// `read` for a constant shape.
#[inline(always)]
pub fn read_as<S: Shape, N, B: Storage<N> + ?Sized>(board: &B) -> OfContainers<'static, '_, S, N, B> {
    read(S::PLAN, board)
}

/// Wraps a function from a cell's number to the cell.
#[inline(always)]
pub fn from_fn<S: Shape, C, F: Fn(usize) -> C + Clone>(
    plan: Plan<'_, S>,
    cell: F,
) -> Reader<'_, S, FromFn<F>, ByTrait> {
    const {
        constant!(plan: S => Needs::of(plan.geometry(), plan.list()).insist_on(&FromFn::<F>::LENGTHS), else ())
    };
    Reader { plan, store: FromFn(cell), legend: ByTrait }
}

/// The board that `get` reads from `game`.
#[inline(always)]
pub fn from_getter<'a, 'g, S: Shape, G: ?Sized, C>(
    plan: Plan<'a, S>,
    game: &'g G,
    get: impl Fn(&'g G, usize) -> C + Clone,
) -> Reader<'a, S, FromFn<impl Fn(usize) -> C + Clone>, ByTrait> {
    from_fn(
        plan,
        #[inline(always)]
        move |cell| get(game, cell),
    )
}

/// What the keys add.
impl<'a, S: Shape, P: Store, L> Reader<'a, S, P, L> {
    #[inline(always)]
    pub fn empty<F: Fn(&P::Cell) -> bool>(
        self,
        is_vacant: F,
        only: Option<P::Cell>,
    ) -> Reader<'a, S, P, ByPattern<F, P::Cell>> {
        self.with_legend(ByPattern { is_vacant, only })
    }

    #[inline(always)]
    #[track_caller]
    pub fn players<const COUNT: usize>(
        self,
        players: [L::Mark; COUNT],
    ) -> Reader<'a, S, P, Among<L, Listed<L::Mark, COUNT>, COUNT>>
    where
        L: Legend<P::Cell>,
    {
        // The macros refuse this wherever they can see it. A hand-written `is_vacant_mark` runs only now.
        each!(index in 0, COUNT => { crate::base::panics::check_player(self.legend.can_win(&players[index]), index) });
        Reader {
            plan: self.plan,
            store: self.store,
            legend: Among { legend: self.legend, players: Listed(players) },
        }
    }

    #[inline(always)]
    pub(crate) fn with_legend<K>(self, legend: K) -> Reader<'a, S, P, K> {
        Reader { plan: self.plan, store: self.store, legend }
    }
}

impl<'a, S: Shape, P, F, W: Word> Reader<'a, S, P, ByPattern<F, W>> {
    /// Lets `char`s and integers be read as words. Any other cell gets the method of this name in `Otherwise`.
    #[inline(always)]
    pub fn in_words(self) -> Reader<'a, S, P, ByBlank<ByPattern<F, W>>> {
        Reader { plan: self.plan, store: self.store, legend: ByBlank(self.legend) }
    }
}

impl<S: Shape, P: Store, L: Legend<P::Cell>> InPlace for Reader<'_, S, P, L> {
    type Cell = P::Cell;
    type Mark = L::Mark;

    answers! { self;
        at(cell: usize) -> impl Deref<Target = P::Cell> = self.store.at(self.plan, cell);
        at_place(outer: usize, inner: usize) -> impl Deref<Target = P::Cell> = self.store.at_place(self.plan, outer, inner);
        is_vacant(cell: &P::Cell) -> bool = self.legend.is_vacant(cell);
        is_owned(cell: &P::Cell) -> bool = self.legend.is_owned(cell);
        has_mark(cell: &P::Cell, mark: &L::Mark) -> bool = self.legend.has_mark(cell, mark);
        same_mark(cell: &P::Cell, owned: &P::Cell) -> bool = L::same_mark(cell, owned);
        mark(owned: &P::Cell) -> Option<L::Mark> = self.legend.mark(owned);
    }

    /// An unoptimised build pays for each layer of calls, inlined or not, and it runs this test most.
    #[inline(always)]
    fn same(&self, cell: usize, owned: &P::Cell) -> bool {
        if const { Self::IS_BLOCK } {
            L::same_mark(&self.store.block()[cell], owned)
        } else {
            L::same_mark(&self.store.at(self.plan, cell), owned)
        }
    }
}

impl<S: Shape, P: Store, L: Legend<P::Cell>> Source for Reader<'_, S, P, L> {
    const CELLS: CellKind =
        if P::LENGTHS.is_function() { CellKind::Other } else { packing::kind::<S, P::Cell, L>() };
    const IS_BLOCK: bool = P::LENGTHS.is_block() && !P::LENGTHS.is_function();

    answers! { self;
        check_lengths() -> Result<(), LengthError> = self.store.misfit(self.plan).map_or(Ok(()), |explain| Err(explain()));
        count_players() -> usize = self.legend.count_players();
        can_win(mark: &L::Mark) -> bool = self.legend.can_win(mark);
        any_cell(test: impl FnMut(&P::Cell) -> bool) -> bool = self.store.any_cell(self.plan, test);
    }

    #[inline(always)]
    fn checked(&self) -> &Self {
        #[cold]
        #[inline(never)]
        #[track_caller]
        fn refuse(explain: impl FnOnce() -> LengthError) -> ! {
            panic!("{}", explain())
        }
        if let Some(explain) = self.store.misfit(self.plan) {
            refuse(explain);
        }
        self
    }
}
