//! The types that a rule set gets from its size, and its two `const fn`s.

use core::marker::PhantomData;

use winline_geometry::Geometry;

use crate::CellSet;
use crate::base::panics::check_on_board;
use crate::kernel::bits::Bits;
use crate::kernel::{self, Shape};
use crate::play::state::{Compact, State, TwoSets};

/// The shape of a rule set.
pub trait Playable: Shape {
    type Bits: Bits;
    /// What a `Position` holds.
    type State: State<Set = Self::Set>;
}

/// Turns the numbers of a geometry into types.
#[derive(Debug)]
pub struct Select<const INTEGER_BITS: usize, const IS_COMPACT: bool, const WORDS: usize>;

/// The width of the smallest integer that holds the board, or 256 if Rust has none so wide.
pub const fn integer_bits(geometry: &Geometry) -> usize {
    match geometry.bits() {
        ..=8 => 8,
        bits @ ..=128 => bits.next_power_of_two(),
        _ => 256,
    }
}

pub trait Selected {
    type Bits: Bits;
    type State: State;
}

macro_rules! selections {
    ($($width:literal, $is_compact:literal => $bits:ty, $state:ty;)*) => {$(
        impl<const W: usize> Selected for Select<$width, $is_compact, W> {
            type Bits = $bits;
            type State = $state;
        }
    )*};
}

selections! {
    8, true => u8, Compact;
    16, true => u16, Compact;
    32, true => u32, Compact;
    64, true => u64, Compact;
    64, false => u64, TwoSets<W>;
    128, false => u128, TwoSets<W>;
    256, false => CellSet<W>, TwoSets<W>;
}

/// Panics if one player's bitboard cannot tell which of its lines count. In a constant, that is a compile error.
pub(super) const fn refuse_filters(geometry: &Geometry) {
    assert!(
        !crate::kernel::variant::has_filter(geometry),
        "one player's bitboard cannot decide `caro` or `renju`; use a `Position`, which `Position::from_bits` makes"
    );
}

/// A `const fn` cannot call a trait, so each type of bitboard has these as its own.
#[derive(Debug)]
pub struct ConstChecks<B>(PhantomData<B>);

impl<const W: usize> ConstChecks<CellSet<W>> {
    #[inline(always)]
    #[track_caller]
    pub const fn has_line<S: Shape>(bits: CellSet<W>) -> bool {
        check_on_board(bits.words(), S::PLAN.board());
        const { refuse_filters(S::GEOMETRY) };
        kernel::has_line(bits.intersection(CellSet::from_slice(S::PLAN.board())), S::PLAN)
    }

    #[inline(always)]
    #[track_caller]
    pub const fn threat_bits<S: Shape>(mine: CellSet<W>, occupied: CellSet<W>) -> CellSet<W> {
        let filled = mine.union(occupied);
        check_on_board(filled.words(), S::PLAN.board());
        const { refuse_filters(S::GEOMETRY) };
        let board = CellSet::from_slice(S::PLAN.board());
        kernel::threats(mine.intersection(board), S::PLAN, board.difference(filled), false)
    }
}

macro_rules! integer_bitboards {
    ($($integer:ty: $words:literal),*) => {$(
        impl ConstChecks<$integer> {
            #[inline(always)]
            #[track_caller]
            pub const fn has_line<S: Shape>(bits: $integer) -> bool {
                ConstChecks::<CellSet<$words>>::has_line::<S>(CellSet::from_integer(bits as u128))
            }

            #[inline(always)]
            #[track_caller]
            pub const fn threat_bits<S: Shape>(mine: $integer, occupied: $integer) -> $integer {
                let (mine, occupied) = (CellSet::from_integer(mine as u128), CellSet::from_integer(occupied as u128));
                ConstChecks::<CellSet<$words>>::threat_bits::<S>(mine, occupied).to_integer() as $integer
            }
        }
    )*};
}

integer_bitboards!(u8: 1, u16: 1, u32: 1, u64: 1, u128: 2);
