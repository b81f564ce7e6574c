//! The search of forcing moves: each threatens to win at once, and leaves at most one safe reply.
//!
//! A win that it finds is real. With an exact table and no limits, it also finds a win whenever there is one.

mod by_lines;

use alloc::vec::Vec;

use super::board::{LineCounts, SearchBoard};
use super::meter::{Halt, MILLISECOND, Meter, Work};
use super::table::{ExactTable, LossyTable};

/// A move that threatens to win at once, and the only safe reply.
#[derive(Clone, Copy)]
pub struct ForcingMove {
    pub cell: u16,
    pub reply: u16,
    /// It brings no further line to within two cells of complete, so it leads to no new threat.
    pub is_barren: bool,
}

/// What the search of forcing moves asks of a board.
pub trait Forcible: SearchBoard {
    /// The work of listing the threats, and of playing one.
    fn threat_work(&self) -> Work;

    /// The hash of the position after these moves, of which there are none or two.
    fn hash_after(&self, moves: &[usize]) -> u64;

    /// Adds the mover's threats to the list, unless one of them leaves no safe reply: then it returns that.
    ///
    /// If `anchors` has any cells, it may leave out the threats that share no line with one of them.
    fn list_threats(&mut self, anchors: &[usize], threats: &mut Vec<ForcingMove>) -> Option<usize>;
}

/// As a count of threats: no sequence exists, however long.
const ANY_LENGTH: u16 = u16::MAX;

/// For some positions, a count of threats that is too few to win. It is 0 for the others.
///
/// A search that leaves threats out fails sooner, so it keeps its counts apart by a `salt`.
pub trait Failures<B> {
    /// For the position after these moves.
    fn too_few(&self, board: &mut B, moves: &[usize], salt: u16) -> u16;
    fn record(&self, board: &mut B, salt: u16, too_few: u16);
    /// The work of listing one threat, and of looking it up.
    fn work(&self, board: &B) -> Work;
}

impl<B: Forcible> Failures<B> for LossyTable {
    #[inline(always)]
    fn too_few(&self, board: &mut B, moves: &[usize], salt: u16) -> u16 {
        self.get(board.hash_after(moves).rotate_left(salt.into())).unwrap_or(0) as u16
    }

    #[inline(always)]
    fn record(&self, board: &mut B, salt: u16, too_few: u16) {
        self.set(board.hash_after(&[]).rotate_left(salt.into()), too_few.into());
    }

    #[inline(always)]
    fn work(&self, _: &B) -> Work {
        10
    }
}

/// An exact table serves only the search that leaves no threat out, so it needs no `salt`.
impl Failures<LineCounts<'_>> for ExactTable {
    fn too_few(&self, board: &mut LineCounts, moves: &[usize], _: u16) -> u16 {
        match moves {
            [] => u16::from_le_bytes(self.get(board.key()).map(|byte| byte as u8)),
            [cell, later @ ..] => board.after(*cell, |board| self.too_few(board, later, 0)),
        }
    }

    fn record(&self, board: &mut LineCounts, _: u16, too_few: u16) {
        self.set(board.key(), too_few.to_le_bytes().map(u16::from));
    }

    fn work(&self, board: &LineCounts) -> Work {
        board.threat_work() + 4 * board.index.key_size().words() as Work
    }
}

#[derive(Clone, Copy)]
pub struct Limits {
    /// The most threats in a sequence.
    pub threats: u16,
    pub positions: u64,
    /// Most threats have nothing to do with each other, and trying every mix of them is slow. So after this many,
    /// a threat must share a line with an *anchor*: an earlier threat, or the cell that is given here.
    pub free_threats: u16,
    pub anchor: Option<usize>,
    /// The most [barren](ForcingMove::is_barren) threats in a sequence. They seldom help, and they multiply the positions.
    pub barren_threats: u16,
}

impl Limits {
    pub const NONE: Self = Self {
        threats: ANY_LENGTH,
        positions: u64::MAX,
        free_threats: ANY_LENGTH,
        anchor: None,
        barren_threats: ANY_LENGTH,
    };

    /// What is left of the limits after a threat, or `None` if they do not allow it.
    fn after(self, threat: ForcingMove) -> Option<Self> {
        let barren_threats = self.barren_threats.checked_sub(threat.is_barren.into())?;
        Some(Self {
            threats: self.threats - 1,
            free_threats: self.free_threats.saturating_sub(1),
            barren_threats,
            ..self
        })
    }

    fn salt(self) -> u16 {
        self.free_threats.min(7) + 8 * self.barren_threats.min(7)
    }
}

enum Ending {
    Won,
    /// So many threats are too few.
    Failed(u16),
}

/// A position on the path. A ladder of threats can be thousands long, so these are kept on the heap.
struct Rung {
    limits: Limits,
    /// Where its threats start in [`Forcing::threats`], and which is the next to try.
    first: usize,
    next: usize,
    /// So many threats are too few after each of those that have been tried.
    too_few: u16,
}

#[derive(Default)]
pub struct Forcing {
    rungs: Vec<Rung>,
    /// The untried threats of each position on the path.
    threats: Vec<ForcingMove>,
    /// Both sides' moves so far.
    path: Vec<usize>,
    anchors: Vec<usize>,
    positions_left: u64,
}

impl Forcing {
    /// Both sides' moves, up to the threat that leaves no safe reply. The side to move must have no win at once.
    pub fn find<B: Forcible>(
        &mut self,
        board: &mut B,
        limits: Limits,
        failures: &impl Failures<B>,
        meter: &mut Meter,
    ) -> Result<Option<&[usize]>, Halt> {
        Ok(matches!(self.start(board, limits, failures, meter)?, Ending::Won).then_some(&self.path))
    }

    /// The same without limits, and on to the winning move.
    ///
    /// Two searches take turns. One tries short sequences first, and is slow to reach a long win. The other goes as deep
    /// as it can, and may be slow to leave a bad first threat. The table keeps the work of both.
    pub fn find_any(
        &mut self,
        board: &mut LineCounts,
        failures: &mut ExactTable,
        meter: &mut Meter,
    ) -> Result<Option<Vec<usize>>, Halt> {
        if let Some(cell) = board.winning_move(board.mover) {
            return Ok(Some([cell].into()));
        }
        let (mut too_few, mut turn, mut is_deep) = (failures.too_few(board, &[], 0), MILLISECOND / 2, false);
        while too_few != ANY_LENGTH {
            let threats = if is_deep { ANY_LENGTH } else { too_few + 1 + too_few / 3 };
            let (limits, nodes) = (Limits { threats, ..Limits::NONE }, meter.nodes);
            let ending = meter.within(turn, |meter| self.start(board, limits, failures, meter));
            failures.add_load(meter.nodes - nodes);
            match ending? {
                Some(Ending::Won) => return Ok(Some(played_out(board.clone(), self.path.clone()))),
                Some(Ending::Failed(count)) => too_few = count,
                None => (turn, is_deep) = (turn + turn / 4, !is_deep),
            }
        }
        Ok(None)
    }

    fn start<B: Forcible>(
        &mut self,
        board: &mut B,
        limits: Limits,
        failures: &impl Failures<B>,
        meter: &mut Meter,
    ) -> Result<Ending, Halt> {
        self.rungs.clear();
        self.threats.clear();
        self.path.clear();
        self.anchors.clear();
        self.anchors.extend(limits.anchor);
        self.positions_left = limits.positions;
        let known = failures.too_few(board, &[], limits.salt());
        if known >= limits.threats {
            return Ok(Ending::Failed(known));
        }
        let ending = self.search(board, limits, failures, meter);
        // The threat that ends a win has not been played.
        self.path[..self.path.len() / 2 * 2].iter().rev().for_each(|&cell| board.undo(cell));
        ending
    }

    /// It leaves the board at the end of the path.
    fn search<B: Forcible>(
        &mut self,
        board: &mut B,
        limits: Limits,
        failures: &impl Failures<B>,
        meter: &mut Meter,
    ) -> Result<Ending, Halt> {
        let mut entered = Some(limits);
        loop {
            if let Some(limits) = entered.take() {
                meter.count(board.threat_work())?;
                let (first, anchors) =
                    (self.threats.len(), if limits.free_threats > 0 { &[][..] } else { &self.anchors });
                if let Some(cell) = board.list_threats(anchors, &mut self.threats) {
                    self.path.push(cell);
                    return Ok(Ending::Won);
                }
                meter.spend((self.threats.len() - first) as Work * failures.work(board))?;
                self.rungs.push(Rung { limits, first, next: first, too_few: ANY_LENGTH });
            }
            let rung = self.rungs.last_mut().expect("the root is the last to go");
            let known = if let Some(&threat) = self.threats.get(rung.next) {
                rung.next += 1;
                let Some(left) = rung.limits.after(threat) else { continue };
                let moves = [threat.cell, threat.reply].map(usize::from);
                let known = failures.too_few(board, &moves, left.salt());
                if known < left.threats && self.positions_left > 0 {
                    moves.iter().for_each(|&cell| board.play(cell));
                    self.path.extend(moves);
                    self.anchors.push(moves[0]);
                    (self.positions_left, entered) = (self.positions_left - 1, Some(left));
                    continue;
                }
                known
            } else {
                let too_few = rung.too_few;
                failures.record(board, rung.limits.salt(), too_few);
                self.threats.truncate(rung.first);
                self.rungs.pop();
                if self.rungs.is_empty() {
                    return Ok(Ending::Failed(too_few));
                }
                self.path.drain(self.path.len() - 2..).rev().for_each(|cell| board.undo(cell));
                self.anchors.pop();
                too_few
            };
            if let Some(rung) = self.rungs.last_mut().filter(|_| known != ANY_LENGTH) {
                rung.too_few = rung.limits.threats;
            }
        }
    }
}

/// Adds the loser's last move, and the winner's.
fn played_out(mut board: LineCounts, mut moves: Vec<usize>) -> Vec<usize> {
    moves.iter().for_each(|&cell| board.play(cell));
    // Black may have only fouls, and so no last move.
    let reply = board.last_stand();
    board.play(reply.unwrap_or(board.index.pass()));
    moves.extend(reply.into_iter().chain(board.winning_move(board.mover)));
    moves
}
