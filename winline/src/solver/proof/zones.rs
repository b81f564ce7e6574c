//! A quick search of forcing moves, which also finds the *zone* of a win: the cells where one more piece of the
//! defender's could spoil it.
//!
//! Such a piece spoils a sequence only if it takes a cell that the sequence uses, or if it lets the defender win
//! in place of a reply. For that it must lie on a line that lacks two cells just after one of the attacker's moves.
//!
//! It may miss a win, by a clash in its table or by its limits. A win that it finds is real.

use alloc::vec::Vec;

use super::board::{Board, Lines, MOVER, WAITER};
use crate::kernel::{Set, Shape};
use crate::solver::memo::{hash, place, words};
use crate::solver::meter::{Halt, Meter, Work};

const MOST_THREATS: usize = 24;
const MOST_POSITIONS: u32 = 2000;

pub struct Win<T> {
    pub first_bit: usize,
    pub zone: T,
}

pub struct Zones {
    /// A part of the hash of each position that has no such win, and whether all its threats were tried.
    failures: Vec<u32>,
    positions_left: u32,
}

impl Zones {
    pub fn new(bytes: usize) -> Self {
        Self { failures: alloc::vec![0; (bytes / 4).max(1)], positions_left: 0 }
    }

    pub fn clear(&mut self) {
        self.failures.fill(0);
    }

    pub const fn work<S: Shape>() -> Work {
        (80 + 12 * S::LineSet::WORDS) as Work
    }

    /// A win for the side to move.
    ///
    /// Most threats have nothing to do with each other, and trying every mix of them is slow. With `from`, it tries
    /// only threats on a line through that bit, or through an earlier threat.
    pub fn find<S: Shape>(
        &mut self,
        board: &Board<S>,
        from: Option<usize>,
        lines: &Lines<S>,
        meter: &mut Meter,
    ) -> Result<Option<Win<S::Set>>, Halt> {
        if let Some(first_bit) = lines.threats(board, MOVER).first() {
            return Ok(Some(Win { first_bit, zone: Set::only(first_bit) }));
        }
        self.positions_left = MOST_POSITIONS;
        let usable = from.map_or(!S::LineSet::EMPTY, |bit| lines.through[bit]);
        self.search(board, usable, MOST_THREATS, lines, meter)
    }

    /// The side to move has no win at once. Unless it must block, it threatens only on `usable` lines.
    fn search<S: Shape>(
        &mut self,
        board: &Board<S>,
        usable: S::LineSet,
        threats_left: usize,
        lines: &Lines<S>,
        meter: &mut Meter,
    ) -> Result<Option<Win<S::Set>>, Halt> {
        meter.count(Self::work::<S>())?;
        let (mut moves, mut doubles) = (S::Set::EMPTY, S::Set::EMPTY);
        let dangers = lines.threats(board, WAITER);
        for line in
            if dangers.is_empty() { board.lacking(2, MOVER) & usable } else { board.lacking(2, MOVER) }
        {
            let cells = lines.cells[line] - board.sets[MOVER];
            (moves, doubles) = (moves | cells, doubles | moves & cells);
        }
        if !dangers.is_empty() {
            moves &= dangers;
        }
        if moves.is_empty() || dangers.has_several() || threats_left == 0 || self.positions_left == 0 {
            return Ok(None);
        }
        self.positions_left -= 1;
        let win = |bit, after: &Board<S>, later| {
            let counters = lines.vacant_in(after.lacking(2, MOVER), after);
            Ok(Some(Win { first_bit: bit, zone: later | counters | Set::only(bit) }))
        };
        for bit in doubles & moves {
            let after = board.after(bit, lines);
            let threats = lines.threats(&after, WAITER);
            if threats.has_several() {
                return win(bit, &after, threats);
            }
        }
        let hash = hash(words(&board.sets));
        let (index, tag) = (
            place(hash, self.failures.len()),
            (hash >> 8) as u32 & !3 | if (!usable).is_empty() { 1 } else { 2 },
        );
        if self.failures[index] == tag {
            return Ok(None);
        }
        for bit in moves {
            let after = board.after(bit, lines);
            let threat = lines.threats(&after, WAITER);
            let Some(reply) = threat.first() else { continue };
            let usable = usable | lines.through[bit];
            if let Some(later) =
                self.search(&after.after(reply, lines), usable, threats_left - 1, lines, meter)?
            {
                return win(bit, &after, later.zone | threat);
            }
        }
        self.failures[index] = tag;
        Ok(None)
    }
}
