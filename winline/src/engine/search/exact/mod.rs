//! The exact search: does the side to move reach a goal, with best play by both? It is sound on every shape.
//!
//! `walk` goes down the tree, and the board says which moves of a position need that: `by_columns` under gravity,
//! and else `by_lines`. Each bound that they use says why it is sound, and for which shapes.

mod by_columns;
mod by_lines;
mod follow_up;
mod moves;
mod pairing;
pub mod potential;
mod team;
mod walk;

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use walk::{Solvable, Walk};

use super::board::{Columns, Layout, LineCounts, LineIndex};
use super::meter::{Halt, MILLISECOND, Meter, Work};
use super::score::Score;
use super::table::{ExactTable, KeySize};

/// A thread takes time to start, so none helps until the user's call has done this much work.
const CALL_ALONE: Work = 3 * MILLISECOND;
/// One call may run many searches. Each also does this much work before threads help it.
const SEARCH_ALONE: Work = MILLISECOND / 8;

/// A search that keeps its place when it is halted, on the board that suits the shape.
pub enum ExactSearch<'a> {
    Bytes(Box<Walks<Columns<u64, true>>>),
    OneWord(Box<Walks<Columns<u64, false>>>),
    TwoWords(Box<Walks<Columns<u128, false>>>),
    Lines(Box<Walks<LineCounts<'a>>>),
}

impl ExactSearch<'_> {
    /// A lower bound on the score if it reaches the goal, and else an upper bound.
    pub fn advance(
        &mut self,
        table: &mut ExactTable,
        threads: usize,
        meter: &mut Meter,
    ) -> Result<Score, Halt> {
        match self {
            Self::Bytes(walks) => walks.advance(table, threads, meter),
            Self::OneWord(walks) => walks.advance(table, threads, meter),
            Self::TwoWords(walks) => walks.advance(table, threads, meter),
            Self::Lines(walks) => walks.advance(table, threads, meter),
        }
    }
}

pub fn key_size(index: &LineIndex) -> KeySize {
    Layout::of(&index.geometry).map_or(index.key_size(), |layout| layout.key_size(&index.geometry))
}

/// The side to move must have no win at once.
pub fn start<'a>(board: &LineCounts<'a>, goal: Score) -> ExactSearch<'a> {
    debug_assert!(board.winning_move(board.mover).is_none());
    fn on<B: Solvable>(root: B, goal: Score, limit: Score) -> Box<Walks<B>> {
        let unstarted = Walk::new(root, goal, limit);
        Box::new(Walks { walks: vec![unstarted.clone()], unstarted, work: 0, team: None })
    }
    let limit = board.index.scale.of_win(board.index.geometry.cells);
    match Layout::of(&board.index.geometry) {
        Some(layout @ Layout::Bytes) => {
            ExactSearch::Bytes(on(Columns::<u64, true>::new(board, layout), goal, limit))
        }
        Some(layout @ Layout::OneWord) => {
            ExactSearch::OneWord(on(Columns::<u64, false>::new(board, layout), goal, limit))
        }
        Some(layout @ Layout::TwoWords) => {
            ExactSearch::TwoWords(on(Columns::<u128, false>::new(board, layout), goal, limit))
        }
        None => {
            let mut board = board.clone();
            board.watch_symmetries();
            ExactSearch::Lines(on(board, goal, limit))
        }
    }
}

pub struct Walks<B: Solvable> {
    unstarted: Walk<B>,
    /// One for each thread that has started.
    walks: Vec<Walk<B>>,
    work: Work,
    team: Option<team::Team>,
}

impl<B: Solvable> Walks<B> {
    /// It pauses to let the table grow, and to start threads.
    fn advance(&mut self, table: &mut ExactTable, threads: usize, meter: &mut Meter) -> Result<Score, Halt> {
        loop {
            let alone = CALL_ALONE.saturating_sub(meter.work).max(SEARCH_ALONE.saturating_sub(self.work));
            if threads > self.walks.len() && alone == 0 {
                self.walks.resize(threads, self.unstarted.clone());
                self.team = Some(team::Team::new());
            }
            let until_full =
                table.positions_until_full().map(|positions| (positions + 1) * self.unstarted.work());
            let budget = until_full.into_iter().chain((threads > self.walks.len()).then_some(alone)).min();
            let (nodes, work) = (meter.nodes, meter.work);
            let bound = meter.within(budget.unwrap_or(Work::MAX), |meter| match &self.team {
                Some(team) => {
                    team.run(&mut self.walks, meter, |walk, meter| walk.advance(table, Some(team), meter))
                }
                None => self.walks[0].advance(table, None, meter),
            });
            table.add_load(meter.nodes - nodes);
            self.work += meter.work - work;
            if let Some(bound) = bound? {
                return Ok(bound);
            }
        }
    }
}
