//! A computer player with levels. It asks the solver for proofs, and `lookahead` where there are none.

mod evaluation;
mod lookahead;
mod random;

use alloc::vec::Vec;
use core::cmp::Reverse;
use core::fmt;

use lookahead::Lookahead;
use random::Random;

use crate::kernel::{Set, Shape};
use crate::solver::{Engine, Halt, MILLISECOND, Meter, Work};
use crate::{Position, Rules};

/// How well an [`Opponent`] plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Takes a win in one, and otherwise plays a plausible move. A beginner can beat it.
    Easy,
    /// Never loses in one if it can help it, and sees short tactics. It is quick even in a debug build.
    Medium,
    /// Plays perfectly where it can prove the result, and else by a search with an evaluation. It takes about a
    /// second a move at most, in a release build.
    Hard,
}

/// A computer player for any rule set and any position. Needs the `solver` feature.
///
/// ```
/// use winline::{Level, Opponent, Position, Rules, games::Gomoku};
///
/// let position = Position::from_moves("h8 a1 i8 a2 j8 g8 k8")?;
/// let cell = Opponent::<Gomoku>::new(Level::Medium, 7).choose(&position).unwrap();
/// assert_eq!(Gomoku::move_name(cell).to_string(), "l8");
/// # Ok::<(), winline::ParseMovesError>(())
/// ```
///
/// `Hard` takes up to 16 MiB of memory, and the other levels under 1 MiB.
pub struct Opponent<R: Rules> {
    level: Level,
    random: Random,
    lookahead: Lookahead<R>,
    engine: Engine<R>,
}

/// The moves that the lookahead tries at its root.
const CANDIDATES: usize = 20;
/// The moves that the solver tries to refute side by side.
const RIVALS: usize = 12;

/// How much one stage of a choice may do.
#[derive(Clone, Copy)]
enum Allowance {
    Work(Work),
    /// From a start, this long for the whole choice.
    #[cfg(feature = "std")]
    Time(std::time::Instant, core::time::Duration),
}

impl Allowance {
    /// Runs a stage that lasts from one percentage of the whole to another. `None` if it does not finish.
    fn run<T>(self, [from, to]: [u32; 2], stage: impl FnOnce(&mut Meter) -> Result<T, Halt>) -> Option<T> {
        let mut meter = Meter::default();
        match self {
            Self::Work(work) => meter.within(work / 100 * Work::from(to - from), stage).ok().flatten(),
            #[cfg(feature = "std")]
            Self::Time(start, limit) => {
                meter.hook = Some(alloc::boxed::Box::new(move |_| start.elapsed() >= limit / 100 * to));
                stage(&mut meter).ok()
            }
        }
    }
}

impl<R: Rules> Opponent<R> {
    /// An opponent whose choices repeat for a `seed`. Different seeds give different games.
    #[must_use]
    pub fn new(level: Level, seed: u64) -> Self {
        let (bytes, most_whim) = if level == Level::Hard { (12 << 20, 50) } else { (256 << 10, 150) };
        Self {
            level,
            random: Random(seed),
            lookahead: Lookahead::new(Random(!seed), most_whim),
            engine: Engine::new(bytes),
        }
    }

    /// A legal move, or `None` once the game is over. It counts its work and reads no clock, so it runs on wasm too.
    pub fn choose(&mut self, position: &Position<R>) -> Option<usize> {
        self.choose_by(position, |opponent, cells| match opponent.level {
            Level::Easy => opponent.plausible(position),
            Level::Medium => opponent.tactical(position, cells),
            Level::Hard => opponent.strongest(position, cells, Allowance::Work(400 * MILLISECOND)),
        })
    }

    /// The best move that it can find in `limit`, whatever its level. `None` once the game is over. Needs `std`.
    #[cfg(feature = "std")]
    pub fn choose_within(&mut self, position: &Position<R>, limit: core::time::Duration) -> Option<usize> {
        let allowance = Allowance::Time(std::time::Instant::now(), limit);
        self.choose_by(position, |opponent, cells| opponent.strongest(position, cells, allowance))
    }

    /// Makes the moves that need no thought, and else hands `think` the safe moves, the likeliest first.
    fn choose_by(
        &mut self,
        position: &Position<R>,
        think: impl FnOnce(&mut Self, Vec<usize>) -> usize,
    ) -> Option<usize> {
        if position.outcome().is_over() || position.winning_moves().len() > 0 {
            return position.winning_moves().next();
        }
        self.lookahead.evaluation.start_from(position);
        let safe = self.likeliest_first(position, position.safe_moves());
        if safe.is_empty() {
            // Blocking one of two threats at least makes the other side find the second.
            let block = (position.game().dangers() & position.game().legal())
                .first()
                .map(|bit| R::__Shape::PLAN.cell_of_bit(bit));
            return block.or(position.moves().next());
        }
        Some(think(self, safe))
    }

    /// Equal moves come in an order that depends on the seed.
    fn likeliest_first(&mut self, position: &Position<R>, cells: impl Iterator<Item = usize>) -> Vec<usize> {
        let mut cells: Vec<usize> = cells.collect();
        let (evaluation, mover) = (&self.lookahead.evaluation, position.side_to_move());
        cells.sort_by_cached_key(|&cell| (Reverse(evaluation.urge(cell, mover)), self.random.below(1 << 16)));
        cells
    }

    /// Each move is less likely than the one before it. It looks at no reply.
    fn plausible(&mut self, position: &Position<R>) -> usize {
        let cells = self.likeliest_first(position, position.moves());
        // Under `misere` the likeliest moves are nearly perfect, so a beginner needs it to stray further.
        let odds = if R::__Shape::GEOMETRY.misere { 12 } else { 3 };
        cells[(0..).take_while(|_| self.random.below(odds) > 0).count() % cells.len()]
    }

    fn tactical(&mut self, position: &Position<R>, mut cells: Vec<usize>) -> usize {
        let allowance = Allowance::Work(4 * MILLISECOND);
        let forcing =
            allowance.run([0, 10], |meter| self.engine.hunters.forcing.find(position, meter)).flatten();
        if let Some(moves) = forcing.filter(|moves| moves.len() <= 5) {
            return moves[0];
        }
        cells.truncate(CANDIDATES / 2);
        allowance.run([10, 100], |meter| self.lookahead.rank(position, &mut cells, 2, meter));
        cells[0]
    }

    /// Looks for a proof of a win; then ranks the moves; then takes the one that is hardest to refute.
    fn strongest(&mut self, position: &Position<R>, mut cells: Vec<usize>, allowance: Allowance) -> usize {
        if let [only] = cells[..] {
            return only;
        }
        if let Some(Some(cell)) = allowance.run([0, 20], |meter| self.engine.winning_move(position, meter)) {
            return cell;
        }
        let count = cells.len().min(CANDIDATES);
        allowance
            .run([20, 35], |meter| self.lookahead.rank(position, &mut cells[..count], usize::MAX, meter));
        let mut toughest = cells[0];
        match allowance.run([35, 95], |meter| self.all_lose(position, &cells, &mut toughest, meter)) {
            Some(true) => self.slowest_loss(position, allowance).unwrap_or(toughest),
            _ => toughest,
        }
    }

    /// Tries to refute each move, and keeps `toughest` at the one that has held out longest, or that does not lose.
    ///
    /// A few moves at a time take turns, so that one slow refutation does not use up the time of all the others.
    fn all_lose(
        &mut self,
        position: &Position<R>,
        cells: &[usize],
        toughest: &mut usize,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        let mut longest_turn = 0;
        for rivals in cells.chunks(RIVALS) {
            let (mut rivals, mut turn) = (Vec::from(rivals), MILLISECOND / 4);
            while !rivals.is_empty() {
                let safe = self.drop_refuted(position, &mut rivals, turn, meter);
                if let Some(&cell) = rivals.first().filter(|_| turn > longest_turn) {
                    (*toughest, longest_turn) = (cell, turn);
                }
                if let Some(cell) = safe? {
                    *toughest = cell;
                    return Ok(false);
                }
                turn = turn.saturating_mul(2);
            }
        }
        Ok(true)
    }

    /// Drops each move that is proved to lose within `turn`. Stops at one that is proved not to, and returns it.
    fn drop_refuted(
        &mut self,
        position: &Position<R>,
        cells: &mut Vec<usize>,
        turn: Work,
        meter: &mut Meter,
    ) -> Result<Option<usize>, Halt> {
        for cell in cells.clone() {
            let child = position.with_piece(R::__Shape::PLAN.bit(cell));
            let refute = |meter: &mut Meter| self.engine.wins(&child, meter);
            match if child.outcome().is_over() { Some(false) } else { meter.within(turn, refute)? } {
                Some(false) => return Ok(Some(cell)),
                Some(true) => cells.retain(|&other| other != cell),
                None => {}
            }
        }
        Ok(None)
    }

    fn slowest_loss(&mut self, position: &Position<R>, allowance: Allowance) -> Option<usize> {
        allowance.run([87, 97], |meter| {
            let score = self.engine.score(position, meter)?;
            self.engine.move_that_reaches(position, score, meter)
        })
    }
}

impl<R: Rules> fmt::Debug for Opponent<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Opponent").field("level", &self.level).finish_non_exhaustive()
    }
}
