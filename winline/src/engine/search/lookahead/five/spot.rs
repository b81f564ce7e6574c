//! One point of the board: a cell, or a part of the border.

use super::kind::{Kind, Kinds, Packed, Totals, with_pattern};
use super::pattern::{Pattern, Patterns, Window};
use crate::Side;

/// The windows and patterns are up to date only while the cell is vacant. The alignment keeps a spot in one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Spot {
    pub windows: [Window; 4],
    pub patterns: [Packed; 2],
    pub kinds: [Kind; 2],
    pub cell: u16,
    pub point: u16,
}

impl Spot {
    /// Brings a side's patterns, kind and totals in line with a window. Tells whether the new pattern is a four or more.
    #[inline(always)]
    pub fn read_window(
        &mut self,
        direction: usize,
        side: Side,
        patterns: &mut Patterns,
        kinds: &Kinds,
        totals: &mut [Totals; 2],
    ) -> bool {
        let (pattern, packed) =
            (patterns.number(self.windows[direction], side), &mut self.patterns[side as usize]);
        *packed = with_pattern(*packed, direction, pattern);
        let kind = kinds.of(*packed, side);
        self.set_kind(side, kind, kinds, totals);
        pattern >= Pattern::Four as u16
    }

    #[inline(always)]
    pub fn set_kind(&mut self, side: Side, kind: Kind, kinds: &Kinds, totals: &mut [Totals; 2]) {
        let old = core::mem::replace(&mut self.kinds[side as usize], kind);
        totals[side as usize].exchange(&kinds.totals[usize::from(old)], &kinds.totals[usize::from(kind)]);
    }
}
