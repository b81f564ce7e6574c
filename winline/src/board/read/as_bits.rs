//! How a user's board is read as bits.
//!
//! | Cells | Read |
//! |---|---|
//! | an enum of one byte, or `bool` | as bytes, 16 at a time; see `block` |
//! | `char`s and integers | as words, in the same vector code; see `lanes` |
//! | any others | one by one |

use super::block::{Block, GatherBuffer};
use super::lanes::padded;
use super::packing::{self, Packing};
use super::{AsBits, Contender, Legend, PlayerSet, Reader, Source, Store};
use crate::kernel::{InPlace, Set, Shape};

impl<S: Shape, P: Store, L: Legend<P::Cell>> Reader<'_, S, P, L> {
    const PACKING: Packing = Packing::of::<P::Cell, L>(Self::CELLS);
    const IS_BYTES: bool = matches!(Self::PACKING, Packing::Bytes);
    const IS_WORDS: bool = matches!(Self::PACKING, Packing::Words);

    /// All the cells as bytes. Rows that lie apart are copied into `buffer`.
    #[inline(always)]
    fn block<'r, T>(&'r self, buffer: &'r mut GatherBuffer<T>) -> Block<'r, P::Cell> {
        let [count, length] = self.store.rows(self.plan);
        if const { P::LENGTHS.is_block() } {
            return L::block(&self.store.block()[..length]);
        }
        Block::gather(
            buffer,
            count,
            #[inline(always)]
            |row| L::block(&self.store.row(self.plan, row)[..length]),
        )
    }

    /// The cells that pass `test`.
    #[inline(always)]
    fn pack<T: Set>(&self, test: impl Fn(&L, &P::Cell) -> bool) -> T {
        if const { !Self::IS_BYTES } {
            return self.pack_one_by_one(test);
        }
        let set = packing::passing(self.plan, &self.block::<T>(&mut GatherBuffer::uninit()), |cell| {
            test(&self.legend, cell)
        });
        if let Some(set) = set { set } else { self.clone().pack_by_byte(test) }
    }

    #[inline(never)]
    fn pack_by_byte<T: Set>(self, test: impl Fn(&L, &P::Cell) -> bool) -> T {
        let passes = |cell| test(&self.legend, &self.at(cell));
        padded(
            self.plan,
            packing::passing_by_byte(self.block::<T>(&mut GatherBuffer::uninit()).bytes(), &passes),
        )
    }

    #[inline]
    fn pack_one_by_one<T: Set>(&self, test: impl Fn(&L, &P::Cell) -> bool) -> T {
        let (mut set, mut word, mut bit) = (T::EMPTY, 0, 0);
        let words = set.as_mut_slice();
        self.any_cell(
            #[inline(always)]
            |cell| {
                word |= (test(&self.legend, cell) as u64) << (bit & 63);
                bit += 1;
                if const { T::WORDS > 1 } && bit & 63 == 0 {
                    (words[bit / 64 - 1], word) = (word, 0);
                }
                false
            },
        );
        words[(self.plan.geometry().cells - 1) / 64] |= word;
        padded(self.plan, set)
    }

    #[inline(always)]
    fn cells_of_word<T: Set>(&self, word: u64) -> T {
        packing::equal(self.plan, &self.block::<T>(&mut GatherBuffer::uninit()), word)
    }
}

impl<S: Shape, P: Store, L: Legend<P::Cell>> AsBits for Reader<'_, S, P, L> {
    const HAS_CONTENDERS: bool =
        Self::IS_BYTES || (Self::IS_WORDS && L::IS_LISTED && matches!(L::PLAYERS, 1..=2));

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
            self.legend.players().iter().fold(T::EMPTY, |set, player| set | self.cells_of(player))
        } else {
            T::from_slice(self.plan.board()) - self.vacant()
        }
    }

    #[inline(always)]
    fn cells_of<T: Set>(&self, mark: &L::Mark) -> T {
        if const { Self::IS_WORDS }
            && let Some(word) = L::word(mark)
        {
            return self.cells_of_word(word);
        }
        self.pack(
            #[inline(always)]
            |legend, cell| legend.has_mark(cell, mark),
        )
    }

    #[cfg_attr(debug_assertions, inline)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn cells_like<T: Set>(&self, cell: usize) -> T {
        let owned = &*self.at(cell);
        if const { Self::IS_WORDS } {
            return self.mark(owned).map_or(
                T::EMPTY,
                #[inline(always)]
                |mark| self.cells_of(&mark),
            );
        }
        self.pack(
            #[inline(always)]
            |_, cell| L::same_mark(cell, owned),
        )
    }

    #[inline(always)]
    fn contenders<T: Set, C: PlayerSet>(&self) -> Option<[Contender<C, L::Mark>; 2]> {
        let buffer = &mut GatherBuffer::uninit();
        if const { Self::IS_BYTES } {
            packing::byte_contenders(self.plan, &self.block::<T>(buffer), &self.legend)
        } else {
            packing::word_contenders(self.plan, &self.block::<T>(buffer), &self.legend)
        }
    }
}
