//! A [`Reader`] as a [`Source`]: its cells, packed into sets.

use core::hint::select_unpredictable as select;
use core::mem::needs_drop;
use core::ops::Deref;

use winline_geometry::{Choice, Packing, each};

use super::block::{Block, GatherBuffer, is_byte};
use super::chained::{Computed, Stored};
use super::packing::{self, Way};
use super::{Legend, Private, Reader, Storage, fit};
use crate::CellSet;
use crate::kernel::{Plan, Set, Shape, VectorSet, chain, nearby};
use crate::lengths::LengthError;
use crate::query::{Contender, Source};

impl<S: Shape, N, B, P, L> Reader<'_, S, N, P, L>
where
    B: Storage<N> + ?Sized,
    P: Deref<Target = B> + Clone,
    L: Legend<B::__Cell>,
{
    const WAY: Way = if B::__LENGTHS.is_function() { Way::Plainly } else { Way::of::<B::__Cell, L>() };
    const IS_BYTES: bool = matches!(Self::WAY, Way::Bytes);
    const IS_WORDS: bool = matches!(Self::WAY, Way::Words);

    #[inline(always)]
    fn ask<A>(&self, cell: usize, question: impl FnOnce(&B::__Cell) -> A) -> A {
        if const { B::__LENGTHS.is_function() } {
            question(&B::__compute(&self.board, cell, Private(())))
        } else {
            question(self.stored(cell))
        }
    }

    #[inline(always)]
    pub(super) fn stored<'r>(&'r self, cell: usize) -> &'r B::__Cell
    where
        B: 'r,
    {
        if const { B::__LENGTHS.is_block() } {
            return &B::__block(&self.board, Private(()))[cell];
        }
        let extent = fit::extent::<N, B>(self.plan.geometry(), &self.board);
        // For a `Grid` this is a real division, which many processors do far faster in 32 bits.
        let (cell, length) = (cell as u32, extent[3] as u32);
        &B::__row(&self.board, (cell / length) as usize, extent, Private(()))[(cell % length) as usize]
    }

    /// All the cells as bytes. Rows that lie apart are copied into `room`.
    #[inline(always)]
    fn block<'r, T>(&'r self, buffer: &'r mut GatherBuffer<T>) -> Block<'r, B::__Cell>
    where
        B: 'r,
    {
        if const { B::__LENGTHS.is_block() } {
            return L::block(&B::__block(&self.board, Private(()))[..self.plan.geometry().cells]);
        }
        let extent @ [a, b, c, length] = fit::extent::<N, B>(self.plan.geometry(), &self.board);
        Block::gather(
            buffer,
            a * b * c,
            #[inline(always)]
            |row| L::block(&B::__row(&self.board, row, extent, Private(()))[..length]),
        )
    }

    /// The cells that pass `test`.
    #[inline(always)]
    fn pack<T: Set>(&self, test: impl Fn(&L, &B::__Cell) -> bool) -> T {
        if const { !Self::IS_BYTES } {
            return self.padded(self.pack_plainly(test));
        }
        let set =
            packing::passing(&self.block::<T>(&mut GatherBuffer::uninit()), |cell| test(&self.legend, cell));
        self.padded(if let Some(set) = set { set } else { self.clone().pack_by_byte(test) })
    }

    #[inline(never)]
    fn pack_by_byte<T: Set>(self, test: impl Fn(&L, &B::__Cell) -> bool) -> T {
        packing::passing_by_byte(self.block::<T>(&mut GatherBuffer::uninit()).bytes(), &|cell| {
            self.ask(cell, |cell| test(&self.legend, cell))
        })
    }

    #[inline]
    fn pack_plainly<T: Set>(&self, test: impl Fn(&L, &B::__Cell) -> bool) -> T {
        let (count, mut set, mut bit) = (self.plan.geometry().cells, T::EMPTY, 0);
        let (words, mut word) = (set.as_mut_slice(), 0);
        macro_rules! add {
            ($cell:expr) => {{
                word |= (test(&self.legend, $cell) as u64) << (bit & 63);
                bit += 1;
                if const { T::WORDS > 1 } && bit & 63 == 0 {
                    (words[bit / 64 - 1], word) = (word, 0);
                }
            }};
        }
        if const { B::__LENGTHS.is_function() } {
            each!(cell in 0, count => { add!(&B::__compute(&self.board, cell, Private(()))) });
        } else if const { B::__LENGTHS.is_block() } {
            let cells = B::__block(&self.board, Private(()));
            each!(cell in 0, count => { add!(&cells[cell]) });
        } else {
            let extent @ [a, b, c, length] = fit::extent::<N, B>(self.plan.geometry(), &self.board);
            each!(row in 0, a * b * c => {
                let cells = B::__row(&self.board, row, extent, Private(()));
                each!(cell in 0, length => { add!(&cells[cell]) });
            });
        }
        words[(count - 1) / 64] |= word;
        set
    }

    #[inline(always)]
    fn cells_of_word<T: Set>(&self, word: u64) -> T {
        self.padded(packing::equal(&self.block::<T>(&mut GatherBuffer::uninit()), word))
    }

    /// Moves each cell from the bit with its number to its place in a bitboard, which differ only under `stride`.
    #[inline(always)]
    fn padded<T: Set>(&self, cells: T) -> T {
        if const { !Plan::<S>::HAS_PADDING } {
            return cells;
        }
        let ([_, _, count, length], mut set) = (self.plan.geometry().sides, T::EMPTY);
        each!(run in 0, count => { set |= (cells >> (run * length) & T::below(length)) << self.plan.bit(run * length) });
        set
    }
}

impl<S: Shape, N, B, P, L> Source for Reader<'_, S, N, P, L>
where
    B: Storage<N> + ?Sized,
    P: Deref<Target = B> + Clone,
    L: Legend<B::__Cell>,
{
    type Mark = L::Mark;
    const PACKING: Packing = match Self::WAY {
        Way::Plainly => Packing::OneByOne,
        Way::Bytes | Way::Words => Packing::InVectors { cell_bytes: size_of::<B::__Cell>() },
    };
    // A contender holds a copy of its mark, so only cells whose marks are cheap have any.
    const HAS_CONTENDERS: bool = Self::IS_BYTES
        || (L::IS_LISTED
            && matches!(L::PLAYERS, 1..=2)
            && (L::IS_WORD || is_byte::<B::__Cell>())
            && (Self::IS_WORDS || !Plan::<S>::TESTS_IN_VECTORS));

    #[inline(always)]
    fn fits(&self) -> bool {
        if const { B::__LENGTHS.is_function() || (S::KNOWN.is_some() && B::__LENGTHS.is_fixed()) } {
            return true;
        }
        fit::fits::<N, B>(self.plan.geometry(), &self.board)
    }

    fn count_players(&self) -> usize {
        self.legend.count_players()
    }

    fn misfit(&self) -> LengthError {
        fit::explain::<S, N, B>(self.plan, &self.board)
    }

    #[cfg_attr(debug_assertions, inline)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn vacant<T: Set>(&self) -> T {
        if const { Self::IS_WORDS }
            && let Some(blank) = self.legend.blank_word()
        {
            return self.cells_of_word(blank);
        }
        self.pack(
            #[inline(always)]
            |legend, cell| legend.is_vacant(cell),
        )
    }

    #[cfg_attr(debug_assertions, inline)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn owned<T: Set>(&self) -> T {
        if const { !Self::IS_WORDS } {
            self.pack(
                #[inline(always)]
                |legend, cell| legend.is_owned(cell),
            )
        } else if const { L::IS_LISTED } {
            self.legend
                .players()
                .iter()
                .fold(T::EMPTY, |set, player| set | self.cells_of_word(L::word(player)))
        } else {
            T::from_slice(self.plan.board()) - self.vacant()
        }
    }

    #[inline(always)]
    fn cells_of<T: Set>(&self, mark: &L::Mark) -> Option<T> {
        if !self.legend.can_win(mark) {
            None
        } else if const { Self::IS_WORDS } {
            Some(self.cells_of_word(L::word(mark)))
        } else {
            Some(self.pack(
                #[inline(always)]
                |legend, cell| legend.has_mark(cell, mark),
            ))
        }
    }

    #[cfg_attr(debug_assertions, inline)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn cells_like<T: Set>(&self, cell: usize) -> T {
        self.ask(
            cell,
            #[inline(always)]
            |owned| {
                if const { matches!(Self::WAY, Way::Plainly) } {
                    return self.pack(
                        #[inline(always)]
                        |_, cell| L::same_mark(cell, owned),
                    );
                }
                let set = packing::alike(&self.block::<T>(&mut GatherBuffer::uninit()), &self.legend, owned);
                self.padded(match set {
                    Some(set) => set,
                    None if const { Self::IS_BYTES } => {
                        self.clone().pack_by_byte(|_, cell| L::same_mark(cell, owned))
                    }
                    None => T::EMPTY,
                })
            },
        )
    }

    #[inline(always)]
    fn is_owned(&self, cell: usize) -> bool {
        self.ask(cell, |cell| self.legend.is_owned(cell))
    }

    #[inline(always)]
    fn has_same_owner(&self, cell: usize, other: usize) -> bool {
        self.ask(cell, |owned| self.ask(other, |other| L::same_mark(other, owned)))
    }

    #[inline(always)]
    fn owner_if(&self, has_line: bool, cell: usize) -> Option<L::Mark> {
        let mark = || self.ask(cell, |cell| self.legend.mark(cell));
        // A mark of a few plain bytes costs less to copy than a branch costs to mispredict.
        if const { !matches!(Self::WAY, Way::Plainly) && !needs_drop::<L::Mark>() } {
            select(has_line, mark(), None)
        } else if has_line {
            mark()
        } else {
            None
        }
    }

    #[cfg_attr(debug_assertions, inline)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn winner_by_chain(&self) -> Option<L::Mark> {
        if const { B::__LENGTHS.is_function() } {
            chain::winner(self.plan, &Computed(self))
        } else {
            chain::winner(self.plan, &Stored::new(self))
        }
    }

    #[inline]
    fn is_full_by_chain(&self) -> bool {
        each!(cell in 0, self.plan.geometry().cells => {
            if self.ask(cell, #[inline(always)] |cell| self.legend.is_vacant(cell)) {
                return false;
            }
        });
        true
    }

    #[inline(always)]
    fn has_run_at(&self, cell: usize) -> Option<bool> {
        if const {
            matches!(Self::WAY, Way::Plainly)
                || !B::__LENGTHS.is_block()
                || size_of::<B::__Cell>() > Choice::MAX_NEARBY_CELL_BYTES
                || Plan::<S>::HAS_PADDING
        } {
            return None;
        }
        let cells = &B::__block(&self.board, Private(()))[..self.plan.geometry().cells];
        nearby::has_run_in_cells(
            self.plan,
            cell,
            #[inline(always)]
            |first| {
                packing::alike::<CellSet<1>, _, L>(
                    &L::block(&cells[first..first + 64]),
                    &self.legend,
                    &cells[cell],
                )
            },
        )
    }

    #[inline(always)]
    fn contenders<T: Set>(&self) -> Option<[Contender<T, L::Mark>; 2]> {
        if const { matches!(Self::WAY, Way::Plainly) } {
            return Some(packing::listed(
                &self.legend,
                #[inline(always)]
                |player| {
                    (
                        self.pack(
                            #[inline(always)]
                            |legend, cell| legend.has_mark(cell, player),
                        ),
                        VectorSet::EMPTY,
                    )
                },
            ));
        }
        let buffer = &mut GatherBuffer::uninit();
        let block = self.block::<T>(buffer);
        let mut contenders = if const { Self::IS_BYTES } {
            packing::byte_contenders(self.plan, &block, &self.legend)?
        } else {
            packing::word_contenders(self.plan, &block, &self.legend)
        };
        if const { Plan::<S>::HAS_PADDING } {
            contenders.iter_mut().for_each(|contender| contender.bits = self.padded(contender.bits));
        }
        Some(contenders)
    }
}
