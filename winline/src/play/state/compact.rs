//! A position of up to 62 bits, in two words.
//!
//! Exactly two integers travel in registers. Any larger struct is copied through memory,
//! where reading it just after a move stalls, which costs more than the move itself.

use winline_geometry::PlayTest;

use super::State;
use crate::CellSet;
use crate::Side;
use crate::kernel::{Plan, Set, Shape, gravity};

const O_TO_MOVE: u64 = 1 << 62;
const HAS_LINE: u64 = 1 << 63;

#[derive(Clone, Copy, Debug)]
pub struct Compact {
    last_mover: u64,
    /// With the two flags on top.
    occupied: u64,
}

impl Compact {
    #[inline(always)]
    fn filled(&self) -> u64 {
        self.occupied & !(O_TO_MOVE | HAS_LINE)
    }

    #[inline(always)]
    fn place_word(&mut self, single: u64) {
        self.last_mover = (self.filled() ^ self.last_mover) | single;
        self.occupied = (self.occupied ^ O_TO_MOVE) | single;
    }
}

impl State for Compact {
    type Set = CellSet<1>;
    const EMPTY: Self = Self { last_mover: 0, occupied: 0 };

    #[inline(always)]
    fn from_sets([last_mover, of_mover]: [Self::Set; 2], mover: Side) -> Self {
        let (last_mover, flag) = (last_mover.as_slice()[0], if mover == Side::O { O_TO_MOVE } else { 0 });
        Self { last_mover, occupied: last_mover | of_mover.as_slice()[0] | flag }
    }

    #[inline(always)]
    fn mover(&self) -> Side {
        if self.occupied & O_TO_MOVE == 0 { Side::X } else { Side::O }
    }

    #[inline(always)]
    fn has_line(&self) -> bool {
        self.occupied & HAS_LINE != 0
    }

    #[inline(always)]
    fn is_full<S: Shape>(&self, plan: Plan<S>) -> bool {
        plan.board()[0] & !self.occupied == 0
    }

    #[inline(always)]
    fn pieces(&self) -> usize {
        self.filled().count_ones() as usize
    }

    #[inline(always)]
    fn of_mover(&self) -> Self::Set {
        CellSet::from_words([self.filled() ^ self.last_mover])
    }

    #[inline(always)]
    fn of_last_mover(&self) -> Self::Set {
        CellSet::from_words([self.last_mover])
    }

    #[inline(always)]
    fn occupied(&self) -> Self::Set {
        CellSet::from_words([self.filled()])
    }

    #[inline(always)]
    fn is_occupied(&self, bit: usize) -> bool {
        self.occupied >> bit & 1 == 1
    }

    #[inline(always)]
    fn is_last_movers(&self, bit: usize) -> bool {
        self.last_mover >> bit & 1 == 1
    }

    #[inline(always)]
    fn place(&mut self, bit: usize) {
        self.place_word(1 << bit);
    }

    #[inline(always)]
    fn play<S: Shape>(&mut self, plan: Plan<S>, cell: usize) -> bool {
        self.play_single(plan, Set::only(plan.bit(cell)))
    }

    #[inline(always)]
    fn play_single<S: Shape>(&mut self, plan: Plan<S>, single: Self::Set) -> bool {
        let mine = self.of_mover();
        self.place_word(single.as_slice()[0]);
        if holds!(plan: S => matches!(plan.choice().play_test, PlayTest::Drop)) {
            gravity::drop_wins(plan, mine, single)
        } else {
            (mine | single).has_line(plan)
        }
    }

    #[inline(always)]
    fn pass(&mut self) {
        self.place_word(0);
    }

    #[inline(always)]
    fn set_has_line(&mut self, has_line: bool) {
        // Clearing the flag first lets the optimiser answer `has_line` from the argument alone.
        self.occupied = (self.occupied & !HAS_LINE) | (u64::from(has_line) * HAS_LINE);
    }

    #[inline(always)]
    fn take_back(&mut self, bit: usize) {
        self.last_mover ^= self.filled();
        self.occupied = (self.occupied & !HAS_LINE) ^ O_TO_MOVE ^ 1 << bit;
    }
}
