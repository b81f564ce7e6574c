//! Plugs a position into the searches of the `minimax` crate. A move is a cell number, and
//! the number after the last cell is a pass.
//!
//! Those searches need the sides to take turns. So under `renju`, a pass that Black must make is a move here.

use core::fmt;
use core::marker::PhantomData;
use std::string::{String, ToString};
use std::vec::Vec;

use minimax::{Evaluation, Evaluator, Game, Winner};
use winline_geometry::Flags;

use super::Position;
use crate::kernel::{Set, open};
use crate::play::state::State;
use crate::{Outcome, Rules, Side};

impl<R: Rules> Game for Position<R> {
    type S = Self;
    type M = usize;

    fn generate_moves(position: &Self, moves: &mut Vec<usize>) -> Option<Winner> {
        moves.extend(position.moves());
        moves.extend(
            (position.side_to_move() == Side::X && position.game().is_black_stuck()).then_some(R::CELLS),
        );
        Self::get_winner(position)
    }

    /// Panics if the move is not legal, since the trait has no way to refuse it.
    fn apply(position: &mut Self, cell: usize) -> Option<Self> {
        let mut child = *position;
        if let Err(error) = if cell == R::CELLS { child.pass() } else { child.play(cell).map(drop) } {
            panic!("cannot play cell {cell}: {error}");
        }
        if cell != R::CELLS && child.side_to_move() == position.side_to_move() {
            child.state.pass();
        }
        Some(child)
    }

    fn get_winner(position: &Self) -> Option<Winner> {
        match position.outcome() {
            Outcome::Win(side) if side == position.side_to_move() => Some(Winner::PlayerToMove),
            Outcome::Win(_) => Some(Winner::PlayerJustMoved),
            Outcome::Draw => Some(Winner::Draw),
            Outcome::InProgress => None,
        }
    }

    fn zobrist_hash(position: &Self) -> u64 {
        position.key()
    }

    fn null_move(position: &Self) -> Option<usize> {
        // Pruning by a null move assumes that a pass is never the best move. Under these rules it can be.
        let Flags { misere, gravity, exact, renju, .. } = Self::GEOMETRY.flags;
        (!(misere || gravity || exact || renju || position.outcome().is_over())).then_some(R::CELLS)
    }

    fn notation(_position: &Self, cell: usize) -> Option<String> {
        Some(if cell == R::CELLS { "pass".to_string() } else { R::move_name(cell).to_string() })
    }

    fn table_index(cell: usize) -> u16 {
        cell as u16
    }

    fn max_table_index() -> u16 {
        R::CELLS as u16
    }
}

/// Scores a [`Position`] for `minimax` by its [open lines](crate::WinCheck::open_lines). Needs the `minimax` feature.
///
/// A line with some of one side's pieces and none of the other's is worth `(L - m)³` to that side, where it
/// lacks `m` pieces and the longest line has `L` cells. Under `misere` it counts against that side.
/// The weights may be tuned in later versions.
///
/// ```
/// use winline::minimax::{Negamax, Strategy};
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
        let (plan, vacant, [theirs, mine]) =
            (Position::<R>::PLAN, position.game().vacant(), position.state.sets());
        let (geometry, worth) =
            (plan.geometry(), |lacking: usize| ((self.longest_line - lacking) as i64).pow(3));
        let total = |pieces| {
            let count = |held| {
                open::count_on_grid(plan, [pieces, vacant], held, position.game().variant().keep(pieces))
            };
            let on_grid =
                (1..geometry.line_length).map(|held| count(held) as i64 * worth(geometry.line_length - held));
            let is_begun = |&line: &usize| (pieces | vacant).covers(plan, line) && !vacant.covers(plan, line);
            let listed =
                (0..geometry.listed_lines).filter(is_begun).map(|line| worth(pieces.missing(plan, line)));
            on_grid.chain(listed).sum::<i64>()
        };
        let lead = (total(mine) - total(theirs)).clamp(-LIMIT, LIMIT) as Evaluation;
        if geometry.flags.misere { -lead } else { lead }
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
