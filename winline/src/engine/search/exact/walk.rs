//! One thread's walk down the tree. Its path is on the heap, so it can pause anywhere, and be as long as the game.

use alloc::vec::Vec;

use super::moves::Moves;
use super::team::{FEWEST_VACANT, Mark, Team};
use crate::engine::search::board::{Replies, SearchBoard};
use crate::engine::search::meter::{Halt, Meter, Work};
use crate::engine::search::score::{Bounds, Score};
use crate::engine::search::table::{self, ExactTable};

/// What the exact search asks of a board.
pub trait Solvable: SearchBoard + Clone + Send {
    /// Room to work in.
    type Scratch: Clone + Default + Send;

    /// The work of one position.
    fn work(&self) -> Work;

    fn is_misere(&self) -> bool;

    /// Positions share a key only if they are the same but for a symmetry.
    fn with_key<T>(&mut self, look: impl FnOnce(&[u64]) -> T) -> T;

    /// Narrows the bounds by what can be seen without a search.
    fn narrow(&self, scratch: &mut Self::Scratch, goal: Score, bounds: &mut Bounds);

    /// Offers the node each safe move that needs a search, and raises its `best` by the others.
    fn offer_moves(&mut self, scratch: &mut Self::Scratch, known: Known, node: &mut Node);
}

/// The table, as bounds.
#[derive(Clone, Copy)]
pub struct Known<'a> {
    pub table: &'a ExactTable,
    /// No score is further from 0.
    limit: Score,
}

impl Known<'_> {
    #[inline(always)]
    pub fn bounds(self, key: &[u64]) -> Bounds {
        Bounds::from_table(self.table.get(key), self.limit)
    }
}

/// A position whose moves must be tried.
#[derive(Clone)]
pub struct Node {
    pub goal: Score,
    bounds: Bounds,
    /// The most that a move has shown: a lower bound once it reaches the goal, and until then an upper one.
    pub best: Score,
    pub moves: Moves,
    /// A position with one move is as quick to search again as to look up.
    is_forced: bool,
    /// The move that is being searched, once there is one.
    played: Option<u16>,
    /// The position's hash, if its moves are shared with other threads.
    shared: Option<u64>,
}

/// Threads write to their walks all the time, so no two may share a cache line.
#[derive(Clone)]
#[repr(align(128))]
pub struct Walk<B: Solvable> {
    /// It is at the position after the last node's `played`, which is yet to be looked at.
    board: B,
    scratch: B::Scratch,
    path: Vec<Node>,
    root_goal: Score,
    limit: Score,
    /// The moves that were put off since another thread was busy with them, each with its node's place on the path.
    put_off: Vec<(usize, usize)>,
}

impl<B: Solvable> Walk<B> {
    pub fn new(board: B, root_goal: Score, limit: Score) -> Self {
        Self {
            board,
            scratch: B::Scratch::default(),
            path: Vec::new(),
            root_goal,
            limit,
            put_off: Vec::new(),
        }
    }

    pub fn work(&self) -> Work {
        self.board.work()
    }

    pub fn advance(
        &mut self,
        table: &ExactTable,
        team: Option<&Team>,
        meter: &mut Meter,
    ) -> Result<Score, Halt> {
        let (known, work) = (Known { table, limit: self.limit }, self.work());
        loop {
            if team.is_some_and(Team::must_stop) {
                return Err(Halt::Overtaken);
            }
            meter.count(work)?;
            let mut settled = self.expand(known, team);
            // Each result goes to the node above it, until a node has another move to try.
            while let Some(bound) = settled.or_else(|| self.play_next(known, team)) {
                let Some(parent) = self.path.last_mut() else { return Ok(bound) };
                if let Some(cell) = parent.played {
                    self.board.undo(cell.into());
                }
                parent.best = parent.best.max(-bound);
                if parent.shared.is_some() && team.is_some_and(|team| self.return_to_settled(team)) {
                    break;
                }
                settled = None;
            }
        }
    }

    /// Settles the position's goal without a search if it can, and else adds a node to the path.
    #[inline(always)]
    fn expand(&mut self, known: Known, team: Option<&Team>) -> Option<Score> {
        let (goal, replies) =
            (self.path.last().map_or(self.root_goal, |parent| 1 - parent.goal), self.board.replies());
        let (mut bounds, is_forced) = (self.first_bounds(replies), replies != Replies::Several);
        if bounds.settle(goal).is_none() && !is_forced {
            bounds.narrow(self.board.with_key(|key| known.bounds(key)));
        }
        if bounds.settle(goal).is_none() {
            self.board.narrow(&mut self.scratch, goal, &mut bounds);
        }
        if let Some(bound) = bounds.settle(goal) {
            return Some(bound);
        }
        let is_shared = team.is_some() && !is_forced && self.board.vacant() >= FEWEST_VACANT;
        let shared = is_shared.then(|| self.hash());
        if let Some((team, hash)) = team.zip(shared) {
            team.mark(hash, Mark::Busy);
        }
        self.path.push(Node {
            goal,
            bounds,
            best: bounds.low,
            moves: Moves::new(),
            is_forced,
            played: None,
            shared,
        });
        None
    }

    /// What follows from the count of vacant cells, and from whether the side to move has a safe move.
    #[inline(always)]
    fn first_bounds(&self, replies: Replies) -> Bounds {
        // Under `misere` the loser makes the last move, so a win takes the other side's moves.
        let soonest_win =
            |is_mover: bool, moves| self.board.soonest_win(is_mover != self.board.is_misere(), moves);
        let (low, high) = match replies {
            Replies::Full => (0, 0),
            Replies::Lost => (-soonest_win(false, 1), -soonest_win(false, 1)),
            Replies::Only(_) | Replies::Several => {
                (-soonest_win(false, 2), soonest_win(true, 2 - usize::from(self.board.is_misere())))
            }
        };
        Bounds { low, high }
    }

    /// Plays the next move of the last node. If it needs no more, removes the node and returns its bound.
    #[inline(always)]
    fn play_next(&mut self, known: Known, team: Option<&Team>) -> Option<Score> {
        let depth = self.path.len() - 1;
        while self.path[depth].best < self.path[depth].goal {
            let node = &mut self.path[depth];
            if node.moves.needs_offers() {
                self.board.offer_moves(&mut self.scratch, known, node);
                continue;
            }
            let (fresh, may_put_off) = (node.moves.take(), node.shared.is_some() && node.played.is_some());
            let Some(cell) = fresh.or_else(|| self.take_put_off(depth)) else { break };
            self.board.play(cell);
            if may_put_off && fresh.is_some() && team.is_some_and(|team| team.has(self.hash(), Mark::Busy)) {
                self.board.undo(cell);
                self.put_off.push((depth, cell));
            } else {
                self.path[depth].played = Some(cell as u16);
                return None;
            }
        }
        let Node { goal, bounds, best, is_forced, shared, .. } = self.path[depth];
        if !is_forced {
            let bounds =
                if best >= goal { Bounds { low: best, ..bounds } } else { Bounds { high: best, ..bounds } };
            self.board.with_key(|key| known.table.set(key, bounds.for_table(known.limit)));
        }
        if let Some((team, hash)) = team.zip(shared) {
            team.mark(hash, Mark::Settled);
        }
        self.shorten_path(depth);
        Some(best)
    }

    #[inline(always)]
    fn shorten_path(&mut self, length: usize) {
        self.path.truncate(length);
        while self.put_off.pop_if(|(depth, _)| *depth >= length).is_some() {}
    }

    fn take_put_off(&mut self, depth: usize) -> Option<usize> {
        let first = self.put_off.iter().position(|put_off| put_off.0 == depth)?;
        Some(self.put_off.remove(first).1)
    }

    /// If another thread has settled a position on the path, goes back to look at that one afresh.
    fn return_to_settled(&mut self, team: &Team) -> bool {
        let is_settled = |node: &Node| node.shared.is_some_and(|hash| team.has(hash, Mark::Settled));
        let Some(depth) = self.path.iter().position(is_settled) else { return false };
        let above_board = &self.path[depth..self.path.len() - 1];
        above_board.iter().rev().filter_map(|node| node.played).for_each(|cell| self.board.undo(cell.into()));
        self.shorten_path(depth);
        true
    }

    fn hash(&mut self) -> u64 {
        self.board.with_key(|key| table::hash(key.iter().copied()))
    }
}
