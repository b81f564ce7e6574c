//! The types that a rule set gets from its size, and its two `const fn`s.

use core::marker::PhantomData;

use winline_geometry::{Choice, Geometry};

use crate::CellSet;
use crate::bits::{Bits, convert};
use crate::kernel::{self, Constant, Set, Widest};
use crate::panics::check_on_board;
use crate::query::Chained;
use crate::state::{Compact, Large, State};

/// The shape of a rule set.
pub trait Playable: Chained {
    type Bits: Bits;
    /// What a `Position` holds.
    type State: State;
}

/// Turns the numbers of a geometry into types.
#[derive(Debug)]
pub struct Select<const CLASS: usize, const WORDS: usize>;

impl Select<0, 0> {
    const COMPACT_U64: usize = 62;
    const WIDE: usize = 0;

    /// The width of the smallest integer that holds the board, or one of the two above.
    pub const fn class(geometry: &Geometry) -> usize {
        match geometry.bits() {
            ..=8 => 8,
            33.. if Choice::of(geometry).has_compact_position => Self::COMPACT_U64,
            bits @ ..=128 => bits.next_power_of_two(),
            _ => Self::WIDE,
        }
    }
}

pub trait Selected {
    type Bits: Bits;
    type State: State;
}

macro_rules! classes {
    ($($class:expr => $bits:ty, $state:ty;)*) => {$(
        impl<const W: usize> Selected for Select<{ $class }, W> {
            type Bits = $bits;
            type State = $state;
        }
    )*};
}

classes! {
    8 => u8, Compact;
    16 => u16, Compact;
    32 => u32, Compact;
    Select::COMPACT_U64 => u64, Compact;
    64 => u64, Large<W>;
    128 => u128, Large<W>;
    Select::WIDE => CellSet<W>, Large<W>;
}

#[inline(always)]
#[track_caller]
pub(super) fn to_set<S: Constant>(bits: impl Bits) -> Widest<S> {
    let set: Widest<S> = convert(bits);
    check_on_board(set.as_slice(), S::PLAN.board());
    set
}

/// A `const fn` cannot call a trait, so each type of bitboard has these as its own.
#[derive(Debug)]
pub struct Bitboard<B>(PhantomData<B>);

impl<const W: usize> Bitboard<CellSet<W>> {
    #[inline(always)]
    #[track_caller]
    pub const fn has_line<S: Constant>(bits: CellSet<W>) -> bool {
        check_on_board(bits.words(), S::PLAN.board());
        kernel::has_line(bits, S::PLAN)
    }

    #[inline(always)]
    #[track_caller]
    pub const fn threat_bits<S: Constant>(mine: CellSet<W>, occupied: CellSet<W>) -> CellSet<W> {
        let filled = mine.union(occupied);
        check_on_board(filled.words(), S::PLAN.board());
        kernel::threats(mine, S::PLAN, CellSet::from_slice(S::PLAN.board()).difference(filled), false)
    }
}

macro_rules! integer_bitboards {
    ($($integer:ty: $words:literal),*) => {$(
        impl Bitboard<$integer> {
            #[inline(always)]
            #[track_caller]
            pub const fn has_line<S: Constant>(bits: $integer) -> bool {
                Bitboard::<CellSet<$words>>::has_line::<S>(CellSet::from_integer(bits as u128))
            }

            #[inline(always)]
            #[track_caller]
            pub const fn threat_bits<S: Constant>(mine: $integer, occupied: $integer) -> $integer {
                let (mine, occupied) = (CellSet::from_integer(mine as u128), CellSet::from_integer(occupied as u128));
                Bitboard::<CellSet<$words>>::threat_bits::<S>(mine, occupied).to_integer() as $integer
            }
        }
    )*};
}

integer_bitboards!(u8: 1, u16: 1, u32: 1, u64: 1, u128: 2);
