//! The searches together, under one meter. `Solver` is its public face, and the opponent uses it with budgets.

use alloc::vec::Vec;
use core::cmp::Reverse;
use core::hint::black_box;

use super::depth_first::{DepthFirst, Interlude};
use super::forcing::Forcing;
use super::meter::{Halt, MILLISECOND, Meter};
use super::proof::ProofSearch;
use super::score::{self, Score};
use super::win_hunt::{Found, Hunters, WinHunt};
use crate::kernel::Shape;
use crate::{Position, Rules};

pub struct Engine<R: Rules> {
    pub depth_first: DepthFirst<R>,
    pub hunters: Hunters<R>,
}

impl<R: Rules> Engine<R> {
    pub fn new(mut bytes: usize) -> Self {
        let is_granted = |bytes| {
            let mut trial = Vec::<u8>::new();
            let is_granted = trial.try_reserve_exact(bytes).is_ok();
            // An allocation that nothing uses would be optimised away, and so never fail.
            black_box(trial);
            is_granted
        };
        while !is_granted(bytes) {
            bytes /= 2;
        }
        let (for_forcing, for_proof) = (bytes / 32, bytes / 32 * 21);
        let proof = ProofSearch::new(for_proof);
        let depth_first = DepthFirst::new(bytes - for_forcing - if proof.is_some() { for_proof } else { 0 });
        Self { depth_first, hunters: Hunters { forcing: Forcing::new(for_forcing), proof, room: None } }
    }

    pub fn clear(&mut self) {
        self.depth_first.clear();
        self.hunters.forcing.clear();
        self.hunters.proof.iter_mut().for_each(ProofSearch::clear);
    }

    /// For a game in progress: 1 if the side to move wins, -1 if it loses, and else 0.
    pub fn sign(&mut self, position: &Position<R>, meter: &mut Meter) -> Result<Score, Halt> {
        Ok(match self.hunt(position, 1, [true; 2], meter)? {
            Ok(Found::WinBy(_) | Found::Reaches(_)) => 1,
            Ok(Found::Loss) => -1,
            Err(bound) if bound != 0 => bound.signum(),
            Err(_) => -Score::from(self.loses(position, meter)?),
        })
    }

    /// Whether the side to move wins a game in progress.
    pub fn wins(&mut self, position: &Position<R>, meter: &mut Meter) -> Result<bool, Halt> {
        Ok(self.hunt(position, 1, [true, false], meter)?.map_or_else(|bound| bound > 0, |_| true))
    }

    fn loses(&mut self, position: &Position<R>, meter: &mut Meter) -> Result<bool, Halt> {
        Ok(self.hunt(position, 0, [false, true], meter)?.map_or_else(|bound| bound < 0, |_| true))
    }

    pub fn winning_move(&mut self, position: &Position<R>, meter: &mut Meter) -> Result<Option<usize>, Halt> {
        match self.hunt(position, 1, [true, false], meter)? {
            Ok(Found::WinBy(cell)) => Ok(Some(cell)),
            Ok(Found::Reaches(goal)) | Err(goal @ 1..) => {
                self.move_that_reaches(position, goal, meter).map(Some)
            }
            _ => Ok(None),
        }
    }

    /// What a search for a win found, or else the depth-first search's bound for `goal`.
    fn hunt(
        &mut self,
        position: &Position<R>,
        goal: Score,
        sides: [bool; 2],
        meter: &mut Meter,
    ) -> Result<Result<Found, Score>, Halt> {
        if let Some(cell) = position.winning_moves().next() {
            return Ok(Ok(Found::WinBy(cell)));
        }
        let mut hunt = WinHunt::new(&mut self.hunters, position, sides);
        let mut take_turn = |table: &_, meter: &mut _| hunt.take_turn(table, meter);
        let bound = self.depth_first.run(position, goal, meter, &mut Interlude::new(&mut take_turn));
        hunt.found.map_or(bound.map(Err), |found| Ok(Ok(found)))
    }

    /// The exact score of a game in progress. Each search asks only whether it reaches one goal.
    pub fn score(&mut self, position: &Position<R>, meter: &mut Meter) -> Result<Score, Halt> {
        let limit = score::of_win(R::CELLS - position.pieces());
        if position.winning_moves().len() > 0 {
            return Ok(limit);
        }
        let soonest_loss = R::CELLS - position.pieces() - usize::from(!R::__Shape::GEOMETRY.misere);
        let (mut low, mut high) = (-score::of_win(soonest_loss), limit);
        while low < high {
            let goal = score::next_goal(low, high, limit);
            let bound = self.depth_first.run(position, goal, meter, &mut Interlude::none())?.clamp(low, high);
            if bound >= goal { low = bound } else { high = bound }
        }
        Ok(low)
    }

    /// A move that keeps a score of at least `goal`, which the position is known to have.
    ///
    /// A wrong move can take far longer to refute than the right one takes to confirm. So the moves take turns.
    pub fn move_that_reaches(
        &mut self,
        position: &Position<R>,
        goal: Score,
        meter: &mut Meter,
    ) -> Result<usize, Halt> {
        let mut moves: Vec<usize> = position.safe_moves().collect();
        if let Some(cell) =
            position.winning_moves().next().or(position.moves().next().filter(|_| moves.is_empty()))
        {
            return Ok(cell);
        }
        moves.sort_by_key(|&cell| Reverse(self.depth_first.room.promise[cell]));
        let mut budget = MILLISECOND / 64;
        while moves.len() > 1 {
            let mut undecided = Vec::new();
            for cell in moves {
                let child = position.with_piece(R::__Shape::PLAN.bit(cell));
                let search =
                    |meter: &mut Meter| self.depth_first.run(&child, 1 - goal, meter, &mut Interlude::none());
                match if child.outcome().is_over() { Some(0) } else { meter.within(budget, search)? } {
                    Some(bound) if -bound >= goal => return Ok(cell),
                    Some(_) => {}
                    None => undecided.push(cell),
                }
            }
            (moves, budget) = (undecided, budget.saturating_mul(8));
        }
        Ok(moves[0])
    }
}
