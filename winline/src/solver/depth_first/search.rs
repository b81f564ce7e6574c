//! The walk down the tree.
//!
//! It never plays a move that loses at once, so the side to move never has a win at once, and no
//! position in it needs a test for a line.

use alloc::vec::Vec;

use super::crew::{Crew, FEWEST_VACANT};
use super::node::{Node, Room};
use super::table::Table;
use crate::position::SetOf;
use crate::solver::meter::{Halt, Meter, Work};
use crate::solver::score::Score;
use crate::{Position, Rules};

/// Other work that takes turns with a search. The search keeps its place meanwhile.
pub struct Interlude<'a> {
    /// The work after which the next turn is due.
    due: Work,
    turn: Option<&'a mut Turn<'a>>,
}

/// It returns how much the search may do before the next turn.
type Turn<'a> = dyn FnMut(&Table, &mut Meter) -> Result<Work, Halt> + 'a;

impl<'a> Interlude<'a> {
    pub fn none() -> Self {
        Self { due: Work::MAX, turn: None }
    }

    pub fn new(turn: &'a mut Turn<'a>) -> Self {
        Self { due: 0, turn: Some(turn) }
    }
}

pub struct Search<'a, 'i, R: Rules> {
    table: &'a Table,
    room: &'a mut Room<R>,
    meter: &'a mut Meter,
    interlude: &'a mut Interlude<'i>,
    crew: Option<&'a Crew>,
    /// The key and goal of each position above this one whose moves are shared with other threads.
    shared: Vec<([SetOf<R>; 2], Score)>,
    /// Set while the search returns to a position that another thread has settled: its index in `shared`, and its bound.
    settled: Option<(usize, Score)>,
}

impl<'a, 'i, R: Rules> Search<'a, 'i, R> {
    pub fn new(
        table: &'a Table,
        room: &'a mut Room<R>,
        meter: &'a mut Meter,
        interlude: &'a mut Interlude<'i>,
    ) -> Self {
        Self { table, room, meter, interlude, crew: None, shared: Vec::new(), settled: None }
    }

    /// A lower bound on the score if it reaches `goal`, and else an upper bound.
    pub fn run(mut self, position: &Position<R>, goal: Score, crew: Option<&'a Crew>) -> Result<Score, Halt> {
        self.crew = crew;
        self.room.start_from(position);
        self.search(goal)
    }

    fn search(&mut self, goal: Score) -> Result<Score, Halt> {
        if self.meter.work >= self.interlude.due {
            self.take_turns()?;
        }
        self.meter.count(Room::<R>::WORK)?;
        let mut node = Node::new();
        if let Some(bound) = self.room.open(self.table, goal, &mut node) {
            return Ok(bound);
        }
        match self.crew {
            Some(crew) if crew.is_done() => return Err(Halt::Overtaken),
            Some(crew) if self.room.vacant >= FEWEST_VACANT && !node.is_forced => {
                self.share(crew, goal, &mut node)?
            }
            _ => {
                while let Some(bit) = self.next_move(goal, &mut node) {
                    self.room.play(bit);
                    let bound = self.search(1 - goal);
                    self.room.take_back(bit);
                    node.best = node.best.max(-bound?);
                }
            }
        }
        if !node.is_forced {
            self.room.record(self.table, &node, goal);
        }
        Ok(node.best)
    }

    /// `None` once the node is settled.
    #[inline(always)]
    fn next_move(&mut self, goal: Score, node: &mut Node) -> Option<usize> {
        if node.best < goal && node.moves.needs_more() {
            self.room.offer_more(self.table, goal, node);
        }
        if node.best < goal { node.moves.take() } else { None }
    }

    /// Searches a position together with other threads, until one of them has settled it.
    #[inline(never)]
    fn share(&mut self, crew: &Crew, goal: Score, node: &mut Node) -> Result<(), Halt> {
        self.shared.push((self.room.own_key(), goal));
        let result = self.share_moves(crew, goal, node);
        self.shared.pop();
        match self.settled.take_if(|&mut (index, _)| index == self.shared.len()) {
            Some((_, bound)) => node.best = bound,
            None => result?,
        }
        Ok(())
    }

    /// Tries the moves, and leaves until last those that another thread is searching.
    fn share_moves(&mut self, crew: &Crew, goal: Score, node: &mut Node) -> Result<(), Halt> {
        let (mut put_off, mut waiting, mut is_first) = ([0_u16; 8], 0..0, true);
        while node.best < goal {
            let fresh = self.next_move(goal, node);
            let Some(bit) = fresh.or_else(|| waiting.next().map(|index| put_off[index].into())) else {
                break;
            };
            self.room.play(bit);
            let hash = self.room.hash();
            if fresh.is_some() && !is_first && waiting.end < put_off.len() && crew.is_busy(hash) {
                put_off[waiting.end] = bit as u16;
                waiting.end += 1;
                self.room.take_back(bit);
                continue;
            }
            crew.enter(hash);
            let bound = self.search(1 - goal);
            crew.leave(hash);
            self.room.take_back(bit);
            (node.best, is_first) = (node.best.max(-bound?), false);
            if node.best < goal {
                let settle = |(index, &(key, goal))| Some((index, self.table.get(key).settle(goal)?));
                self.settled = self.shared.iter().enumerate().find_map(settle);
                if self.settled.is_some() {
                    return Err(Halt::Overtaken);
                }
            }
        }
        Ok(())
    }

    #[cold]
    fn take_turns(&mut self) -> Result<(), Halt> {
        if let Some(turn) = &mut self.interlude.turn {
            let pause = turn(self.table, self.meter)?;
            self.interlude.due = self.meter.work.saturating_add(pause);
        }
        Ok(())
    }
}
