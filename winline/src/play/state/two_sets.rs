//! A position of any size: a set for each side.

use winline_geometry::PlayTest;

use super::State;
use crate::CellSet;
use crate::Side;
use crate::kernel::{Plan, Set, Shape, line_loop, nearby, shared, walk};

/// `WALL_SETS` is 1 for a game that can have walls, and else 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TwoSets<const W: usize, const WALL_SETS: usize = 0> {
    /// X's, then O's.
    sets: [CellSet<W>; 2],
    walls: [CellSet<W>; WALL_SETS],
    pieces: u16,
    wall_count: u16,
    mover: Side,
    has_line: bool,
}

impl<const W: usize, const WALL_SETS: usize> State for TwoSets<W, WALL_SETS> {
    type Set = CellSet<W>;
    const EMPTY: Self = Self {
        sets: [CellSet::EMPTY; 2],
        walls: [CellSet::EMPTY; WALL_SETS],
        pieces: 0,
        wall_count: 0,
        mover: Side::X,
        has_line: false,
    };
    const HAS_WALLS: bool = WALL_SETS > 0;

    #[inline(always)]
    fn from_sets([last_mover, of_mover]: [Self::Set; 2], mover: Side) -> Self {
        let [x, o] = if mover == Side::X { [of_mover, last_mover] } else { [last_mover, of_mover] };
        Self { sets: [x, o], pieces: (x | o).len() as u16, mover, ..Self::EMPTY }
    }

    #[inline(always)]
    fn with_walls(self, walls: Self::Set) -> Self {
        Self { walls: [walls; WALL_SETS], wall_count: walls.len() as u16, ..self }
    }

    answers! { self;
        walls() -> Self::Set = if const { WALL_SETS > 0 } { self.walls[0] } else { CellSet::EMPTY };
        is_wall(bit: usize) -> bool = const { WALL_SETS > 0 } && self.walls[0].contains(bit);
        count_filled() -> usize = self.pieces() + WALL_SETS * usize::from(self.wall_count);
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
    fn is_full<S: Shape>(&self, plan: Plan<S>) -> bool {
        self.count_filled() == plan.geometry().cells
    }

    #[inline(always)]
    fn pieces(&self) -> usize {
        self.pieces as usize
    }

    #[inline(always)]
    fn of_mover(&self) -> Self::Set {
        self.sets[self.mover as usize]
    }

    #[inline(always)]
    fn of_last_mover(&self) -> Self::Set {
        self.sets[self.mover.other() as usize]
    }

    #[inline(always)]
    fn occupied(&self) -> Self::Set {
        self.sets[0] | self.sets[1]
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
    fn play<S: Shape>(&mut self, plan: Plan<S>, cell: usize) -> bool {
        let (mine, bit) = (&self.sets[self.mover as usize], plan.bit(cell));
        // Tested first, so that no read has to wait for the write.
        let has_line = if holds!(plan: S => matches!(plan.choice().play_test, PlayTest::Lines | PlayTest::Drop))
        {
            (*mine | Set::only(bit)).has_line(plan)
        } else {
            completes_line(plan, mine.as_slice(), cell)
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

/// Whether a move at `cell` completes a line of `mine`. The set comes as words, so that a `Grid`'s games of
/// every width share one copy. `CellSet<2>` stands for any set that is wide enough to be shared.
#[inline(always)]
fn completes_line<S: Shape>(plan: Plan<S>, mine: &[u64], cell: usize) -> bool {
    let is_mine = |other| mine[plan.bit(other) / 64] >> (plan.bit(other) % 64) & 1 == 1;
    shared::<S, CellSet<2>, _>(
        #[inline(always)]
        || {
            let has_grid_line = match nearby::has_run_in_set(plan, mine, cell) {
                Some(false) => false,
                Some(true) if !plan.geometry().flags.exact => true,
                // Under `exact` the run may be too long, which is rare enough for a walk.
                _ => walk::joins_line(plan, cell, is_mine),
            };
            has_grid_line || line_loop::has_listed_line_through(plan, cell, is_mine)
        },
    )
}
