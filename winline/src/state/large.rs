//! A position of any size: a set for each side.

use super::{Side, State};
use crate::CellSet;
use crate::bits::convert;
use crate::kernel::{Around, Constant, Nearby, Set, Shape, has_line_around};

#[derive(Clone, Copy, Debug)]
pub struct Large<const W: usize> {
    /// X's, then O's.
    sets: [CellSet<W>; 2],
    pieces: u32,
    mover: Side,
    is_won: bool,
}

impl<const W: usize> State for Large<W> {
    const EMPTY: Self = Self { sets: [CellSet::EMPTY; 2], pieces: 0, mover: Side::X, is_won: false };

    #[inline(always)]
    fn from_sets<T: Set>([last_mover, of_mover]: [T; 2], mover: Side) -> Self {
        let [x, o] = if mover == Side::X { [of_mover, last_mover] } else { [last_mover, of_mover] };
        Self { sets: [convert(x), convert(o)], pieces: (x | o).len() as u32, mover, is_won: false }
    }

    #[inline(always)]
    fn mover(&self) -> Side {
        self.mover
    }

    #[inline(always)]
    fn is_won(&self) -> bool {
        self.is_won
    }

    #[inline(always)]
    fn is_full<S: Constant>(&self) -> bool {
        self.pieces() == S::GEOMETRY.cells
    }

    #[inline(always)]
    fn pieces(&self) -> usize {
        self.pieces as usize
    }

    #[inline(always)]
    fn of_mover<T: Set>(&self) -> T {
        convert(self.sets[self.mover as usize])
    }

    #[inline(always)]
    fn of_last_mover<T: Set>(&self) -> T {
        convert(self.sets[self.mover.other() as usize])
    }

    #[inline(always)]
    fn occupied<T: Set>(&self) -> T {
        convert(self.sets[0] | self.sets[1])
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
    fn play<S: Constant>(&mut self, shape: S, cell: usize) -> bool {
        let (mine, bit) = (&self.sets[self.mover as usize], S::GEOMETRY.bit(cell));
        // Tested first, so that no read has to wait for the write.
        let has_line = if const { S::PLAN.choice.tests_whole_position } {
            shape.has_line(*mine | Set::only(bit))
        } else {
            has_line_around(shape, cell, Pieces(shape, mine))
        };
        self.place(bit);
        has_line
    }

    #[inline(always)]
    fn pass(&mut self) {
        self.mover = self.mover.other();
    }

    #[inline(always)]
    fn set_won(&mut self, is_won: bool) {
        self.is_won = is_won;
    }

    #[inline(always)]
    fn take_back(&mut self, bit: usize) {
        self.pass();
        self.sets[self.mover as usize].toggle(bit);
        self.pieces -= 1;
        self.is_won = false;
    }
}

#[derive(Clone, Copy)]
struct Pieces<'a, S, const W: usize>(S, &'a CellSet<W>);

impl<S: Constant, const W: usize> Around for Pieces<'_, S, W> {
    const RARELY_WINS: bool = true;

    #[inline(always)]
    fn is_mine(self, cell: usize) -> bool {
        self.1.contains(S::GEOMETRY.bit(cell))
    }

    #[inline(always)]
    fn nearby<const NEAR: usize>(self, cell: usize) -> Option<Nearby<NEAR>> {
        Some(Nearby::in_words(self.1.as_slice(), S::GEOMETRY.bit(cell)))
    }
}
