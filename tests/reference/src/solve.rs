//! Plain minimax: every move, to the end, with nothing pruned.

use std::collections::HashMap;

use crate::{Cell, Match, Verdict};

/// Remembers the positions of one game.
#[derive(Default)]
pub struct Minimax(HashMap<(Vec<u8>, u8), (Verdict, usize)>);

impl Minimax {
    /// The result, and the moves until then, if the winner hurries and the loser delays.
    pub fn solve(&mut self, state: &Match) -> (Verdict, usize) {
        let code =
            |cell: &Cell| if let Cell::Piece(mark) = cell { mark + 2 } else { u8::from(*cell == Cell::Wall) };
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
        *self.0.entry(key).or_insert(best.unwrap_or_else(|| (state.outcome(), 0)))
    }
}

/// Whether the side to move wins by moves that each threaten to win at once, and leave at most one safe reply.
pub fn has_forcing_win(state: &Match) -> bool {
    let forces = |&cell: &usize| {
        let (after, mut again) = (state.after(cell), state.after(cell));
        again.give_turn(state.to_move());
        let threatens = again.to_move() == state.to_move() && !again.winning_moves().is_empty();
        if after.to_move() == state.to_move() {
            return threatens;
        }
        threatens
            && after.winning_moves().is_empty()
            && match after.safe_moves()[..] {
                [] => true,
                [reply] => {
                    after.after(reply).to_move() == state.to_move() && has_forcing_win(&after.after(reply))
                }
                _ => false,
            }
    };
    !state.winning_moves().is_empty() || state.moves().iter().any(forces)
}
