//! The contract between the macros and the queries.

use core::marker::PhantomData;

use super::{Bits, Direction, Gather, Layout, Set};
use crate::position::State;
use crate::query::Source;

pub type Lines = &'static [&'static [usize]];

/// The constants and kernels of one board shape.
pub trait Shape: 'static {
    /// The public form of `Set`.
    type Bits: Bits;
    /// A bit for each cell, at `LAYOUT.bit(cell)`.
    type Set: Set;
    /// A bit for each of `LINES`.
    type LineSet: Set;
    /// What a `Position` holds.
    type State: State;

    const LAYOUT: Layout;
    const LINES: Lines;
    const DIRECTIONS: &'static [Direction];
    /// The last lines of `LINES`, each as the words of its mask that are not zero.
    const LISTED: &'static [&'static [(usize, u64)]];
    /// For each direction, `[base, a, b]`: a cell's lane is `base + a * outer + b * inner`.
    const LANES: &'static [[isize; 3]] = &[];
    const CHAIN: ChainUse = ChainUse::Never;
    /// Stands in for `has_line_through` on a board too large to pack for one cell.
    const GATHER: Option<Gather> = None;

    fn has_line(bits: Self::Set) -> bool;

    /// Emitted unless there is a `GATHER`.
    fn has_line_through(_bits: Self::Set, _cell: usize) -> bool {
        unreachable!("this shape gathers")
    }

    /// The winner. Emitted unless `CHAIN` is `Never`.
    fn chain<B: Source>(_board: B) -> Option<B::Mark> {
        unreachable!("this shape has no chain")
    }
}

/// Whether shifts alone find the lines: none wraps, has flanks or is listed.
pub(crate) const fn is_plain_grid<S: Shape>() -> bool {
    !S::LAYOUT.wrap && !S::LAYOUT.exact && S::LISTED.is_empty()
}

#[derive(Clone, Copy, Debug)]
pub enum ChainUse {
    Never,
    OnRequest,
    WithoutPlayers,
    Always,
}

/// Carries a shape's type where it cannot be named.
#[derive(Debug)]
pub struct Tag<S>(PhantomData<S>);

impl<S> Tag<S> {
    pub const NEW: Self = Self(PhantomData);
}
