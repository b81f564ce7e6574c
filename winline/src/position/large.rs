//! A position of any size: a set for each side, and lanes if the shape has them.

use super::lanes::Lanes;
use super::{Side, State};
use crate::CellSet;
use crate::kernel::{Set, Shape};

#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub struct Large<const W: usize, L> {
    /// X's, then O's.
    sets: [CellSet<W>; 2],
    lanes: [L; 2],
    count: u32,
    is_won: bool,
}

impl<const W: usize, L: Lanes> Large<W, L> {
    /// Flips a cell of one side's, and tells whether its lanes now hold a line.
    #[inline(always)]
    fn toggle<S: Shape>(&mut self, side: Side, cell: usize) -> bool {
        self.sets[side as usize].toggle(S::LAYOUT.bit(cell));
        self.lanes[side as usize].toggle::<S>(cell)
    }
}

impl<const W: usize, L: Lanes> State for Large<W, L> {
    const EMPTY: Self = Self { sets: [CellSet::EMPTY; 2], lanes: [L::EMPTY; 2], count: 0, is_won: false };

    fn from_sets<S: Shape>(x: S::Set, o: S::Set) -> Self {
        let mut state = Self::EMPTY;
        for (side, set) in [(Side::X, x), (Side::O, o)] {
            for bit in set {
                state.toggle::<S>(side, S::LAYOUT.cell(bit));
                state.count += 1;
            }
        }
        state
    }

    #[inline(always)]
    fn mover(&self) -> Side {
        if self.count & 1 == 0 { Side::X } else { Side::O }
    }

    #[inline(always)]
    fn is_won(&self) -> bool {
        self.is_won
    }

    #[inline(always)]
    fn is_full<S: Shape>(&self) -> bool {
        self.count as usize == S::LAYOUT.cells
    }

    #[inline(always)]
    fn of_mover<S: Shape>(&self) -> S::Set {
        Set::from_slice(self.sets[self.mover() as usize].words())
    }

    #[inline(always)]
    fn of_last_mover<S: Shape>(&self) -> S::Set {
        Set::from_slice(self.sets[self.mover().other() as usize].words())
    }

    #[inline(always)]
    fn occupied<S: Shape>(&self) -> S::Set {
        Set::from_slice((self.sets[0] | self.sets[1]).words())
    }

    #[inline(always)]
    fn is_occupied(&self, bit: usize) -> bool {
        self.sets[0].contains(bit) | self.sets[1].contains(bit)
    }

    #[inline(always)]
    fn is_last_movers(&self, bit: usize) -> bool {
        self.sets[self.mover().other() as usize].contains(bit)
    }

    #[inline(always)]
    fn place<S: Shape>(&mut self, cell: usize) -> bool {
        let side = self.mover();
        let lanes_have_line = self.toggle::<S>(side, cell);
        self.count += 1;
        let mine = &self.sets[side as usize];
        match &S::GATHER {
            _ if const { !S::LANES.is_empty() } => lanes_have_line,
            Some(gather) if const { W > 2 } => gather.has_line::<S>(
                cell,
                #[inline(always)]
                move |cell| mine.contains(S::LAYOUT.bit(cell)),
                |_| None,
            ),
            _ => S::has_line(self.of_last_mover::<S>()),
        }
    }

    #[inline(always)]
    fn set_won(&mut self, is_won: bool) {
        self.is_won = is_won;
    }

    #[inline(always)]
    fn take_back<S: Shape>(&mut self, cell: usize) {
        self.count -= 1;
        self.toggle::<S>(self.mover(), cell);
        self.is_won = false;
    }
}
