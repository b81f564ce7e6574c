//! The search of forcing moves: each threatens to win at once, and leaves at most one safe reply.
//!
//! It is sound on every shape, since it asks [`Position`] for the threats and the safe replies, and tries the
//! only one. It is also complete. Without gravity it skips just the moves that lie on no line that lacks two
//! cells, and such a move can threaten nothing. Short sequences are tried first.

use alloc::vec::Vec;

use super::memo::{Memo, key};
use super::meter::{Halt, Meter, work_of_move};
use crate::kernel::{Set, Shape};
use crate::position::SetOf;
use crate::{Position, Rules, WinCheck};

/// As a count of moves: no sequence exists, however long.
const ANY_LENGTH: u16 = u16::MAX;

pub struct Forcing<R: Rules> {
    /// For a position, a count of forcing moves that is too few to win it.
    failures: Memo<SetOf<R>, u16>,
    line_lengths: Vec<usize>,
}

/// A position on the path of the search. The path is on the heap, since it can be as long as the game.
struct Step<R: Rules> {
    position: Position<R>,
    untried: SetOf<R>,
    /// The move and the reply that led here.
    bits: [usize; 2],
    /// Whether some sequence from here was given up for its length.
    is_cut: bool,
}

impl<R: Rules> Forcing<R> {
    pub fn new(bytes: usize) -> Self {
        let mut line_lengths = Vec::new();
        for line in R::LINES {
            if line.len() >= 2 && !line_lengths.contains(&line.len()) {
                line_lengths.push(line.len());
            }
        }
        Self { failures: Memo::new(bytes), line_lengths }
    }

    pub fn clear(&mut self) {
        self.failures.clear();
    }

    /// The cells that both sides play, up to the winning move.
    pub fn find(&mut self, position: &Position<R>, meter: &mut Meter) -> Result<Option<Vec<usize>>, Halt> {
        if R::__Shape::GEOMETRY.misere || position.outcome().is_over() {
            return Ok(None);
        }
        if let Some(cell) = position.winning_moves().next() {
            return Ok(Some([cell].into()));
        }
        let mut too_few = self.failures.get(&key(position)).unwrap_or(0);
        while too_few != ANY_LENGTH {
            let moves = too_few + 1 + too_few / 3;
            match self.find_within(position, moves, meter)? {
                Ok(bits) => {
                    return Ok(Some(bits.into_iter().map(|bit| R::__Shape::PLAN.cell_of_bit(bit)).collect()));
                }
                Err(failure) => too_few = failure,
            }
        }
        Ok(None)
    }

    /// The bits of a sequence with at most `moves` threats, or else the count that is now known to be too few.
    fn find_within(
        &mut self,
        root: &Position<R>,
        moves: u16,
        meter: &mut Meter,
    ) -> Result<Result<Vec<usize>, u16>, Halt> {
        let (mut path, mut too_few) = (Vec::from([self.step(*root, [0; 2])]), 0);
        while let [.., last] = &mut path[..] {
            meter.count(const { work_of_move::<R::__Shape>() })?;
            let (position, is_cut, next) = (last.position, last.is_cut, last.untried.first());
            let left = moves - (path.len() - 1) as u16;
            let Some(bit) = next else {
                too_few = if is_cut { left } else { ANY_LENGTH };
                self.failures.set(key(&position), too_few);
                path.pop();
                path.iter_mut().rev().take(1).for_each(|parent| parent.is_cut |= is_cut);
                continue;
            };
            let index = path.len() - 1;
            path[index].untried.toggle(bit);
            let after = position.with_piece(bit);
            if (after.game().dangers() & after.game().playable()).is_empty() {
                continue;
            }
            let replies = after.game().safe();
            if replies.is_empty()
                && let Some(ending) = Self::ending(&after)
            {
                return Ok(Ok(path[1..]
                    .iter()
                    .flat_map(|step| step.bits)
                    .chain([bit])
                    .chain(ending)
                    .collect()));
            }
            if let Some(reply) = replies.first().filter(|_| !replies.has_several()) {
                let child = after.with_piece(reply);
                match self.failures.get(&key(&child)).unwrap_or(0) {
                    ANY_LENGTH => {}
                    known if known >= left - 1 => path[index].is_cut = true,
                    _ => path.push(self.step(child, [bit, reply])),
                }
            }
        }
        Ok(Err(too_few))
    }

    /// The last two moves, when the defender has no safe reply. `None` if they have no move at all, which is a draw.
    fn ending(lost: &Position<R>) -> Option<[usize; 2]> {
        let legal = lost.game().legal();
        let reply = (legal & lost.game().dangers()).first().or(legal.first())?;
        Some([reply, lost.with_piece(reply).game().winning().first()?])
    }

    fn step(&self, position: Position<R>, bits: [usize; 2]) -> Step<R> {
        let mut untried = position.game().safe();
        if !R::GRAVITY {
            let cells = self
                .line_lengths
                .iter()
                .flat_map(|length| position.open_cells(&position.side_to_move(), length - 2));
            untried &= cells.fold(SetOf::<R>::EMPTY, |set, cell| set | Set::only(R::__Shape::PLAN.bit(cell)));
        }
        Step { position, untried, bits, is_cut: false }
    }
}
