//! A perfect player for any rule set.
//!
//! `search` is the one search. `follow_up` bounds it under gravity; `open_lines`, `dead_cells`,
//! `potential` and `pairing` do so without. Each says why it is sound, and for which shapes.

mod columns;
mod dead_cells;
mod follow_up;
mod moves;
mod open_lines;
mod pairing;
mod potential;
mod score;
mod search;
mod table;

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;

use score::Score;
use search::Search;
pub use search::Stopped;

use crate::{Outcome, Position, Rules, Side, WinCheck};

/// Finds how a [`Position`] ends under perfect play. Needs the `solver` feature.
///
/// It is exact for every rule set and every position, also after `pass` or `from_bits`; it never
/// passes itself. It uses one thread and no opening book. Its table lasts from call to call.
///
/// ```
/// use winline::{Outcome, Position, Side, Solver, games::TicTacToe};
///
/// let mut solver = Solver::<TicTacToe>::with_memory(1 << 16);
/// assert_eq!(solver.outcome(&Position::new())?, Outcome::Draw);
///
/// let position = "XO./.../...".parse()?;
/// let solution = solver.solve(&position)?;
/// assert_eq!((solution.outcome, solution.plies), (Outcome::Win(Side::X), 5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// A search returns [`Stopped`] only if the hook of [`stop_when`](Self::stop_when) says so.
pub struct Solver<R: Rules> {
    search: Search<R::__Shape>,
}

/// How a game ends if the winner hurries and the loser delays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Solution {
    /// A win or a draw.
    pub outcome: Outcome<Side>,
    /// How many moves are still to come. A draw fills the board, and a finished game has 0.
    pub plies: usize,
}

impl<R: Rules> Solver<R> {
    /// A solver with a table of 64 MiB.
    #[must_use]
    pub fn new() -> Self {
        Self::with_memory(64 << 20)
    }

    /// A solver whose table takes at most `bytes`, but has one entry at least. Any size gives the same answers.
    #[must_use]
    pub fn with_memory(bytes: usize) -> Self {
        Self { search: Search::new(bytes) }
    }

    /// Sets the hook for limits, progress and cancelling, in place of any earlier one.
    ///
    /// It is given [`nodes`](Self::nodes) as a call starts to search, and then every few milliseconds.
    /// If it returns `true`, the call returns [`Stopped`]. The solver stays usable, and keeps what it has learnt.
    ///
    /// ```
    /// use winline::{Position, Solver, games::ConnectFour};
    ///
    /// let mut solver = Solver::<ConnectFour>::with_memory(1 << 20);
    /// solver.stop_when(|nodes| nodes > 1000);
    /// assert!(solver.solve(&Position::new()).is_err());
    /// ```
    pub fn stop_when(&mut self, should_stop: impl FnMut(u64) -> bool + Send + 'static) {
        self.search.should_stop = Some(Box::new(should_stop));
    }

    /// How many positions have been searched since the solver was made or cleared.
    #[must_use]
    pub fn nodes(&self) -> u64 {
        self.search.nodes
    }

    /// Empties the table, and sets [`nodes`](Self::nodes) to 0. The hook stays.
    pub fn clear(&mut self) {
        self.search.clear();
    }

    /// Who wins, or a draw. This is quicker than [`solve`](Self::solve), often by far.
    pub fn outcome(&mut self, position: &Position<R>) -> Result<Outcome<Side>, Stopped> {
        if position.outcome().is_over() {
            return Ok(position.outcome());
        }
        self.search.ask_hook_soon();
        Ok(score::outcome(self.score_within(position, -1, 1)?, position.side_to_move()))
    }

    /// Who wins, and after how many moves.
    pub fn solve(&mut self, position: &Position<R>) -> Result<Solution, Stopped> {
        if position.outcome().is_over() {
            return Ok(Solution { outcome: position.outcome(), plies: 0 });
        }
        self.search.ask_hook_soon();
        let score = self.score(position)?;
        let plies = score::plies(score, R::CELLS - position.pieces());
        Ok(Solution { outcome: score::outcome(score, position.side_to_move()), plies })
    }

    /// A move that wins soonest, or else draws, or else loses latest. `None` once the game is over.
    pub fn best_move(&mut self, position: &Position<R>) -> Result<Option<usize>, Stopped> {
        if position.outcome().is_over() || position.winning_moves().len() > 0 {
            return Ok(position.winning_moves().next());
        }
        self.search.ask_hook_soon();
        let score = self.score(position)?;
        // A search that fails costs more than one that succeeds, so the likeliest moves come first.
        let mut moves: Vec<usize> = position.moves().collect();
        moves.sort_by_key(|&cell| core::cmp::Reverse(self.search.promise(cell)));
        for cell in moves {
            let mut child = *position;
            if child.play(cell) == Ok(Outcome::Draw)
                || self.score_within(&child, -score, 1 - score)? == -score
            {
                return Ok(Some(cell));
            }
        }
        unreachable!("some move has the position's score")
    }

    /// Each move, ascending, with the solution of the position after it.
    pub fn analyse(&mut self, position: &Position<R>) -> Result<Vec<(usize, Solution)>, Stopped> {
        position.children().map(|(cell, child)| Ok((cell, self.solve(&child)?))).collect()
    }

    fn score(&mut self, position: &Position<R>) -> Result<Score, Stopped> {
        let vacant = R::CELLS - position.pieces();
        self.score_within(position, -score::of_win(vacant - 1), score::of_win(vacant))
    }

    /// The score of a game in progress, clamped to a range. Each search asks only whether it reaches one goal.
    fn score_within(
        &mut self,
        position: &Position<R>,
        mut low: Score,
        mut high: Score,
    ) -> Result<Score, Stopped> {
        if position.winning_moves().len() > 0 {
            return Ok(score::of_win(R::CELLS - position.pieces()).clamp(low, high));
        }
        while low < high {
            let goal = score::next_goal(low, high, score::of_win(R::CELLS - position.pieces()));
            let bound = self.search.run(position.sets(), goal)?.clamp(low, high);
            if bound >= goal { low = bound } else { high = bound }
        }
        Ok(low)
    }
}

impl<R: Rules> Default for Solver<R> {
    fn default() -> Self {
        Self::new()
    }
}

impl<R: Rules> fmt::Debug for Solver<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("nodes", &self.nodes()).finish_non_exhaustive()
    }
}
