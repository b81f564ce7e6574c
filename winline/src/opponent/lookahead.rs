//! An alpha-beta search over the likely moves, one ply deeper each time.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::evaluation::{Evaluation, Worth};
use super::random::Random;
use crate::kernel::{Set, Shape};
use crate::solver::{Halt, Meter, Work, work_of_move};
use crate::{Position, Rules};

/// A win is worth this, less `PLY` for each ply until it comes.
const WIN: Worth = 1 << 40;
/// It exceeds `most_whim`, so that no seeded bonus makes a slower win look better.
const PLY: Worth = 1000;
/// A forced reply costs no depth, so this bounds the stack.
const MOST_PLIES: usize = 40;
/// How many moves are tried in each position below the root.
const WIDTH: usize = 9;
/// A position with fewer pieces than this is in the opening.
const OPENING_PIECES: usize = 6;

pub struct Lookahead<R> {
    pub evaluation: Evaluation<R>,
    /// The move that was best in a position, by its hash. It is only tried first, so a clash does no harm.
    favourites: Vec<u16>,
    random: Random,
    /// In the opening, each move at the root gets a seeded bonus below this, so that games differ.
    most_whim: u64,
}

impl<R: Rules> Lookahead<R> {
    /// The work of rating one move, and of making it.
    const RATING: Work = (8 + 4 * R::__Shape::GEOMETRY.line_cells / R::CELLS) as Work;
    const MOVE: Work = 3 * Self::RATING + work_of_move::<R::__Shape>();

    pub fn new(random: Random, most_whim: u64) -> Self {
        Self { evaluation: Evaluation::new(), favourites: vec![0; 1 << 15], random, most_whim }
    }

    /// Moves the best of `cells` to the front after each depth, until `depth`, or until the meter halts it.
    /// The evaluation must be at `position`.
    pub fn rank(
        &mut self,
        position: &Position<R>,
        cells: &mut [usize],
        depth: usize,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        let most_whim = if position.pieces() < OPENING_PIECES { self.most_whim } else { 1 };
        let whims: Vec<(usize, Worth)> =
            cells.iter().map(|&cell| (cell, self.random.below(most_whim) as Worth)).collect();
        for depth in 1..=depth.min(R::CELLS - position.pieces()) {
            let mut best = -2 * WIN;
            for index in 0..cells.len() {
                let whim = whims.iter().find(|whim| whim.0 == cells[index]).map_or(0, |whim| whim.1);
                let worth =
                    self.after(position, cells[index], [best - whim, 2 * WIN], depth - 1, 0, meter)? + whim;
                if worth > best {
                    best = worth;
                    cells[..=index].rotate_right(1);
                }
            }
            if best.abs() > WIN / 2 {
                break;
            }
        }
        Ok(())
    }

    /// The worth of a safe move, for the side that makes it.
    fn after(
        &mut self,
        position: &Position<R>,
        cell: usize,
        [low, high]: [Worth; 2],
        depth: usize,
        plies: usize,
        meter: &mut Meter,
    ) -> Result<Worth, Halt> {
        meter.count(Self::MOVE)?;
        self.evaluation.change(cell, position.side_to_move(), 1);
        let worth = self.search(
            &position.with_piece(R::__Shape::PLAN.bit(cell)),
            [-high, -low],
            depth,
            plies + 1,
            meter,
        )?;
        self.evaluation.change(cell, position.side_to_move(), -1);
        Ok(-worth)
    }

    /// The side to move has no win at once.
    fn search(
        &mut self,
        position: &Position<R>,
        [mut low, high]: [Worth; 2],
        depth: usize,
        plies: usize,
        meter: &mut Meter,
    ) -> Result<Worth, Halt> {
        let safe = position.game().safe();
        let Some(first) = safe.first() else {
            return Ok(if position.outcome().is_over() { 0 } else { PLY * plies as Worth - WIN });
        };
        if !safe.has_several() && plies < MOST_PLIES {
            return self.after(
                position,
                R::__Shape::PLAN.cell_of_bit(first),
                [low, high],
                depth,
                plies,
                meter,
            );
        }
        if depth == 0 || plies >= MOST_PLIES {
            return Ok(self.evaluation.score(position));
        }
        meter.count(Self::RATING * safe.len() as Work)?;
        let (slot, mut likely) =
            (position.key() as usize % self.favourites.len(), [(Reverse(Worth::MIN), usize::MAX); WIDTH]);
        for cell in safe.into_iter().map(|bit| R::__Shape::PLAN.cell_of_bit(bit)) {
            let is_favourite = cell + 1 == usize::from(self.favourites[slot]);
            let rated = (
                Reverse(if is_favourite { WIN } else { self.evaluation.urge(cell, position.side_to_move()) }),
                cell,
            );
            if rated < likely[WIDTH - 1] {
                likely[WIDTH - 1] = rated;
                likely.sort_unstable();
            }
        }
        let mut best = -2 * WIN;
        for &(_, cell) in likely.iter().take(safe.len()) {
            best = best.max(self.after(position, cell, [low, high], depth - 1, plies, meter)?);
            if best > low {
                (low, self.favourites[slot]) = (best, cell as u16 + 1);
            }
            if best >= high {
                break;
            }
        }
        Ok(best)
    }
}
