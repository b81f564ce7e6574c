//! Plain minimax: every move, to the end, with nothing pruned.

use std::collections::HashMap;

use crate::{Cell, Match, Verdict};

/// Remembers the positions of one game.
#[derive(Default)]
pub struct Minimax(HashMap<(Vec<u8>, u8), (Verdict, usize)>);

impl Minimax {
    /// The result, and the moves until then, if the winner hurries and the loser delays.
    pub fn solve(&mut self, state: &Match) -> (Verdict, usize) {
        let code = |cell: &Cell| if let Cell::Piece(mark) = cell { mark + 1 } else { 0 };
        let (key, mover) = ((state.board.iter().map(code).collect(), state.to_move()), state.to_move());
        if let Some(&known) = self.0.get(&key) {
            return known;
        }
        let results = state.moves().into_iter().map(|cell| {
            let mut after = state.clone();
            after.board[cell] = Cell::Piece(mover);
            let (verdict, plies) = self.solve(&after);
            (verdict, plies + 1)
        });
        let best = results.max_by_key(|&(verdict, plies)| match verdict {
            Verdict::Win(mark) if mark == mover => (2, -(plies as i64)),
            Verdict::Win(_) => (0, plies as i64),
            _ => (1, 0),
        });
        *self.0.entry(key).or_insert(best.unwrap_or_else(|| (state.outcome(), 0)))
    }
}
