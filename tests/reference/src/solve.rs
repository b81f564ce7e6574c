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
            let (verdict, plies) = self.solve(&state.after(cell));
            (verdict, plies + 1)
        });
        let best = results.max_by_key(|&(verdict, plies)| match verdict {
            Verdict::Win(mark) if mark == mover => (2, -(plies as i64)),
            Verdict::Win(_) => (0, plies as i64),
            _ => (1, 0),
        });
        // Under `renju` a drawn game can end early, but its plies are still counted to the full board.
        let vacant = state.board.iter().filter(|&&cell| cell == Cell::Vacant).count();
        let best =
            best.map(|(verdict, plies)| (verdict, if verdict == Verdict::Draw { vacant } else { plies }));
        *self.0.entry(key).or_insert(best.unwrap_or_else(|| (state.outcome(), 0)))
    }
}

/// Whether the side to move wins by moves that each threaten to win at once, and leave at most one safe reply.
pub fn has_forcing_win(state: &Match) -> bool {
    let forces = |&cell: &usize| {
        let (after, mut again) = (state.after(cell), state.after(cell));
        let threatens = again.pass() && !again.winning_moves().is_empty();
        threatens
            && after.winning_moves().is_empty()
            && match after.safe_moves()[..] {
                [] => true,
                [reply] => has_forcing_win(&after.after(reply)),
                _ => false,
            }
    };
    !state.winning_moves().is_empty() || state.moves().iter().any(forces)
}
