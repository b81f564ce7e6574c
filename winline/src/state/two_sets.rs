//! A position of any size: a set for each side.

use winline_geometry::PlayTest;

use super::{Side, State};
use crate::CellSet;
use crate::kernel::{Set, Shape, has_line_around, nearby};

#[derive(Clone, Copy, Debug)]
pub struct TwoSets<const W: usize> {
    /// X's, then O's.
    sets: [CellSet<W>; 2],
    pieces: u32,
    mover: Side,
    has_line: bool,
}

impl<const W: usize> State for TwoSets<W> {
    const EMPTY: Self = Self { sets: [CellSet::EMPTY; 2], pieces: 0, mover: Side::X, has_line: false };

    #[inline(always)]
    fn from_sets<T: Set>([last_mover, of_mover]: [T; 2], mover: Side) -> Self {
        let [x, o] = if mover == Side::X { [of_mover, last_mover] } else { [last_mover, of_mover] };
        Self { sets: [x.resized(), o.resized()], pieces: (x | o).len() as u32, mover, has_line: false }
    }

    #[inline(always)]
    fn mover(&self) -> Side {
        self.mover
    }

    #[inline(always)]
    fn has_line(&self) -> bool {
        self.has_line
    }

    #[inline(always)]
    fn is_full<S: Shape>(&self) -> bool {
        self.pieces() == S::GEOMETRY.cells
    }

    #[inline(always)]
    fn pieces(&self) -> usize {
        self.pieces as usize
    }

    #[inline(always)]
    fn of_mover<T: Set>(&self) -> T {
        self.sets[self.mover as usize].resized()
    }

    #[inline(always)]
    fn of_last_mover<T: Set>(&self) -> T {
        self.sets[self.mover.other() as usize].resized()
    }

    #[inline(always)]
    fn occupied<T: Set>(&self) -> T {
        (self.sets[0] | self.sets[1]).resized()
    }

    #[inline(always)]
    fn is_occupied(&self, bit: usize) -> bool {
        self.sets[0].contains(bit) | self.sets[1].contains(bit)
    }

    #[inline(always)]
    fn is_last_movers(&self, bit: usize) -> bool {
        self.sets[self.mover.other() as usize].contains(bit)
    }

    #[inline(always)]
    fn place(&mut self, bit: usize) {
        self.sets[self.mover as usize].toggle(bit);
        self.pieces += 1;
        self.pass();
    }

    #[inline(always)]
    fn play<S: Shape>(&mut self, cell: usize) -> bool {
        let (mine, bit) = (&self.sets[self.mover as usize], S::GEOMETRY.bit(cell));
        // Tested first, so that no read has to wait for the write.
        let has_line = if const { matches!(S::PLAN.choice().play_test, PlayTest::Lines) } {
            (*mine | Set::only(bit)).has_line(S::PLAN)
        } else {
            has_line_around(S::PLAN, cell, nearby::has_run_in_set(S::PLAN, mine, cell), |other| {
                mine.contains(S::PLAN.bit(other))
            })
        };
        self.place(bit);
        has_line
    }

    #[inline(always)]
    fn pass(&mut self) {
        self.mover = self.mover.other();
    }

    #[inline(always)]
    fn set_has_line(&mut self, has_line: bool) {
        self.has_line = has_line;
    }

    #[inline(always)]
    fn take_back(&mut self, bit: usize) {
        self.pass();
        self.sets[self.mover as usize].toggle(bit);
        self.pieces -= 1;
        self.has_line = false;
    }
}
