//! At five in a row, the opponent's evaluation says which attacks to try first, and how hard a position looks to prove.
//! That changes only the order of the work, so no proof rests on it.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::graph::ProofNumbers;
use crate::engine::search::board::{LineCounts, Replies, SearchBoard};
use crate::engine::search::lookahead::five::FiveBoard;
use crate::engine::search::lookahead::{Evaluated, ODDS_UNIT, WIN, Worth, take_likeliest};

/// How many attacks are tried before all the others.
const LIKELY_ATTACKS: usize = 10;
/// A position with this worth for the attacker is as good as proved.
const SURE: Worth = 8 * ODDS_UNIT;
/// The expected size of a proof doubles for each step of this much below `SURE`, up to `MOST_DOUBLINGS` times.
const DOUBLING: Worth = 170;
const MOST_DOUBLINGS: Worth = 14;
/// A defence's first disproof number grows from 1 to this, as the attacker's worth grows to `SURE`.
const MOST_DISPROOF: Worth = 30;

/// A position of the proof search: on the board that judges it, and on the one that guides, if there is one.
pub struct Guided<'a, 'b> {
    pub board: &'b mut LineCounts<'a>,
    pub guide: Option<Box<FiveBoard<'b>>>,
}

impl Guided<'_, '_> {
    /// Looks at the position after a move. The guide knows no passes, so it sits out whatever follows one.
    pub fn after<T>(&mut self, cell: usize, look: impl FnOnce(&mut Self) -> T) -> T {
        let resting = self.guide.take_if(|_| cell == self.board.index.pass());
        self.board.play(cell);
        self.guide.iter_mut().for_each(|guide| guide.play(cell));
        let seen = look(self);
        self.guide.iter_mut().for_each(|guide| guide.undo(cell));
        self.board.undo(cell);
        self.guide = self.guide.take().or(resting);
        seen
    }
}

/// The attacker's likeliest moves, each with the expected size of its proof.
pub fn likely_attacks(guide: &mut FiveBoard) -> Vec<(usize, usize)> {
    let (mut candidates, mut top) = (Vec::new(), None);
    guide.list_candidates(&mut candidates);
    let likeliest = core::iter::from_fn(|| take_likeliest(&mut candidates, 0, None)).take(LIKELY_ATTACKS);
    Vec::from_iter(likeliest.map(|attack| {
        let (cell, doubt) = (attack.cell.into(), *top.get_or_insert(attack.priority) - attack.priority);
        (cell, proof_size(-guide.after(cell, settled_worth) - doubt / 2) as usize)
    }))
}

/// The first numbers of a defence. The one that looks best is tried first, since it is the likeliest to hold.
pub fn defence_numbers(guide: &mut FiveBoard, cell: usize) -> ProofNumbers {
    let worth = guide.after(cell, settled_worth);
    [proof_size(worth), 1 + (MOST_DISPROOF - 1) * worth.clamp(0, SURE) / SURE].map(|number| number as u32)
}

/// The worth once any forced replies have been played.
fn settled_worth(guide: &mut FiveBoard) -> Worth {
    match guide.replies() {
        Replies::Full => 0,
        Replies::Lost => -WIN,
        Replies::Only(cell) => -guide.after(cell, settled_worth),
        Replies::Several => guide.plain_win().map_or_else(|| guide.evaluate(), |_| WIN),
    }
}

fn proof_size(worth: Worth) -> i32 {
    let shortfall = (SURE - worth).clamp(0, MOST_DOUBLINGS * DOUBLING);
    ((DOUBLING + shortfall % DOUBLING) << (shortfall / DOUBLING)) / DOUBLING
}
