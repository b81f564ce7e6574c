//! Plugs a position into the searches of the `minimax` crate. A move is a cell number.

use core::fmt;
use core::marker::PhantomData;
use std::string::{String, ToString};
use std::vec::Vec;

use minimax::{Evaluation, Evaluator, Game, Winner};

use super::Position;
use crate::{Outcome, Rules, WinCheck};

impl<R: Rules> Game for Position<R> {
    type S = Self;
    type M = usize;

    fn generate_moves(position: &Self, moves: &mut Vec<usize>) -> Option<Winner> {
        moves.extend(position.moves());
        Self::get_winner(position)
    }

    /// Panics if the move is not legal, since the trait has no way to refuse it.
    fn apply(position: &mut Self, cell: usize) -> Option<Self> {
        let mut child = *position;
        if let Err(error) = child.play(cell) {
            panic!("cannot play cell {cell}: {error}");
        }
        Some(child)
    }

    fn get_winner(position: &Self) -> Option<Winner> {
        match position.outcome() {
            Outcome::Win(_) => Some(Winner::PlayerJustMoved),
            Outcome::Draw => Some(Winner::Draw),
            Outcome::InProgress => None,
        }
    }

    fn zobrist_hash(position: &Self) -> u64 {
        position.key()
    }

    fn notation(_position: &Self, cell: usize) -> Option<String> {
        Some(cell.to_string())
    }

    fn table_index(cell: usize) -> u16 {
        cell as u16
    }

    fn max_table_index() -> u16 {
        (R::CELLS - 1) as u16
    }
}

/// Scores a [`Position`] for `minimax` by its [open lines](WinCheck::open_lines). Needs the `minimax` feature.
///
/// A line with `n` of one side's pieces and none of the other's is worth `n³` to that side.
/// The weights may be tuned in later versions.
///
/// ```
/// use minimax::{Negamax, Strategy};
/// use winline::{OpenLinesEvaluator, Position, games::TicTacToe};
///
/// let position: Position<TicTacToe> = "XX./.O./...".parse()?;
/// let mut search = Negamax::new(OpenLinesEvaluator::new(), 4);
/// assert_eq!(search.choose_move(&position), Some(2));
/// # Ok::<(), winline::ParsePositionError>(())
/// ```
pub struct OpenLinesEvaluator<R> {
    longest_line: usize,
    rules: PhantomData<fn() -> R>,
}

impl<R: Rules> OpenLinesEvaluator<R> {
    /// An evaluator for positions under the rules `R`.
    #[must_use]
    pub fn new() -> Self {
        let longest_line = R::LINES.iter().map(|line| line.len()).max().unwrap_or(0);
        Self { longest_line, rules: PhantomData }
    }
}

impl<R: Rules> Evaluator for OpenLinesEvaluator<R> {
    type G = Position<R>;

    fn evaluate(&self, position: &Position<R>) -> Evaluation {
        /// Keeps clear of the scores that `minimax` reads as a forced win or loss.
        const LIMIT: i64 = minimax::BEST_EVAL as i64 / 2;
        let mover = position.side_to_move();
        let lead = |n: usize| {
            let [ours, theirs] = [mover, mover.other()].map(|side| position.open_lines(&side, n) as i64);
            (ours - theirs) * (n as i64).pow(3)
        };
        (1..self.longest_line).map(lead).sum::<i64>().clamp(-LIMIT, LIMIT) as Evaluation
    }
}

impl<R: Rules> Default for OpenLinesEvaluator<R> {
    fn default() -> Self {
        Self::new()
    }
}

impl<R> Copy for OpenLinesEvaluator<R> {}

impl<R> Clone for OpenLinesEvaluator<R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R> fmt::Debug for OpenLinesEvaluator<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("OpenLinesEvaluator")
    }
}
