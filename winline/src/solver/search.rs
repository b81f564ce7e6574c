//! The one search: does the side to move reach a goal, with best play by both?
//!
//! It never plays a move that loses at once, so the side to move never has a win at once, and no
//! position in it needs a test for a line.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;
use core::error::Error;
use core::fmt;

use winline_geometry::Motions;

use super::moves::Moves;
use super::open_lines::OpenLines;
use super::pairing::Pairing;
use super::score::{self, Bounds, Score};
use super::table::Table;
use super::{columns, dead_cells, follow_up, pairing, potential};
use crate::bits::Bits;
use crate::kernel::{Constant, Set, Widest, gravity, image, least_image, motions};

/// The hook of [`Solver::stop_when`](crate::Solver::stop_when) ended the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stopped;

impl fmt::Display for Stopped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the search was stopped")
    }
}

impl Error for Stopped {}

pub struct Search<S: Constant> {
    pub nodes: u64,
    pub should_stop: Option<Box<dyn FnMut(u64) -> bool + Send>>,
    ask_hook_at: u64,
    /// The last mover's pieces, then the mover's. Moves are made and taken back here, to keep the frames small.
    sets: [Widest<S>; 2],
    vacant: usize,
    table: Table,
    symmetries: Box<Option<Motions>>,
    may_meet_mirror: bool,
    odd_rows: Widest<S>,
    /// For each cell, how good a move there is likely to be, if nothing else is known.
    promise: Vec<u64>,
    weights: Vec<u64>,
    open: OpenLines,
    pairing: Pairing,
}

/// A position whose moves must be tried.
struct Node {
    bounds: Bounds,
    /// The most that a move has shown: a lower bound once it reaches the goal, and until then an upper one.
    best: Score,
    moves: Moves,
    /// A position with one move is as quick to search again as to look up.
    is_forced: bool,
}

impl<S: Constant> Search<S> {
    const KEY_BITS: Option<u32> = match columns::key_bits(S::PLAN) {
        None if S::GEOMETRY.bits() <= 32 => Some(2 * S::GEOMETRY.bits() as u32),
        bits => bits,
    };
    /// About a millisecond's worth.
    const NODES_BETWEEN_ASKS: u64 = {
        let (geometry, listed) = (S::GEOMETRY, S::LIST.cells.len());
        let work = if geometry.gravity {
            geometry.cols() * (4 * geometry.words() + listed)
        } else {
            2 * geometry.line_cells + geometry.cells
        };
        200_000_u64.div_ceil(work as u64)
    };

    pub fn new(bytes: usize) -> Self {
        let cells = S::GEOMETRY.cells;
        let mut promise = vec![0; cells];
        if S::GEOMETRY.gravity {
            let cols = S::GEOMETRY.cols();
            (0..cells).for_each(|cell| {
                promise[cell] = (cols - (2 * S::GEOMETRY.row_col(cell).1 + 1).abs_diff(cols)) as u64
            });
        } else {
            S::LINES.iter().copied().flatten().for_each(|&cell| promise[cell] += 1);
        }
        Self {
            nodes: 0,
            should_stop: None,
            ask_hook_at: 0,
            sets: [Bits::EMPTY; 2],
            vacant: cells,
            table: Table::new::<Widest<S>>(bytes, Self::KEY_BITS, score::of_win(cells)),
            symmetries: Box::new(None),
            may_meet_mirror: false,
            odd_rows: if S::GEOMETRY.gravity { columns::odd_rows(S::PLAN) } else { Bits::EMPTY },
            promise,
            weights: vec![0; cells],
            open: OpenLines::default(),
            pairing: Pairing::default(),
        }
    }

    pub fn clear(&mut self) {
        self.table.clear();
        self.nodes = 0;
    }

    pub fn ask_hook_soon(&mut self) {
        self.ask_hook_at = self.nodes;
    }

    pub fn promise(&self, cell: usize) -> u64 {
        self.promise[cell]
    }

    /// A lower bound on the score if it reaches `goal`, and else an upper bound.
    pub fn run(&mut self, sets: [Widest<S>; 2], goal: Score) -> Result<Score, Stopped> {
        (self.sets, self.vacant) = (sets, S::GEOMETRY.cells - (sets[0] | sets[1]).len());
        // Two positions below this one can be mirror images only if it does not clash with its own.
        self.may_meet_mirror = matches!(*motions::<S>(&mut self.symmetries), [_, mirror] if (image(sets[0], S::PLAN, mirror) & sets[1]).is_empty());
        self.search(goal)
    }

    fn search(&mut self, goal: Score) -> Result<Score, Stopped> {
        self.count_node()?;
        let mut node =
            Node { bounds: Bounds { low: 0, high: 0 }, best: 0, moves: Moves::new(), is_forced: false };
        if let Some(bound) = self.open_node(goal, &mut node) {
            return Ok(bound);
        }
        while node.best < goal
            && let Some(bit) = node.moves.take()
        {
            self.play(bit);
            node.best = node.best.max(-self.search(1 - goal)?);
            self.take_back(bit);
            if node.best < goal && node.moves.needs_more() {
                self.offer_more(goal, &mut node);
            }
        }
        if !node.is_forced {
            self.record(node.bounds, node.best, goal);
        }
        Ok(node.best)
    }

    #[inline]
    fn count_node(&mut self) -> Result<(), Stopped> {
        if self.nodes >= self.ask_hook_at {
            self.ask_hook_at = self.nodes + Self::NODES_BETWEEN_ASKS;
            if self.should_stop.as_mut().is_some_and(|should_stop| should_stop(self.nodes)) {
                return Err(Stopped);
            }
        }
        self.nodes += 1;
        Ok(())
    }

    /// Settles the goal without a search if it can, and else fills in `node`. The sets that it works with
    /// may be large, so it must not share a frame with the recursion.
    #[inline(never)]
    fn open_node(&mut self, goal: Score, node: &mut Node) -> Option<Score> {
        let (threats, safe) = self.threats_and_safe_moves();
        if safe.is_empty() || self.vacant <= 2 {
            return Some(if safe.is_empty() { -score::of_win(self.vacant.saturating_sub(1)) } else { 0 });
        }
        let bounds = &mut node.bounds;
        *bounds = Bounds { low: -score::of_win(self.vacant - 3), high: score::of_win(self.vacant - 2) };
        if let Some(bound) = bounds.settle(goal) {
            return Some(bound);
        }
        node.is_forced = !safe.has_several();
        if !node.is_forced {
            let key = self.key(self.sets);
            bounds.narrow(self.table.get(key));
        }
        if bounds.settle(goal).is_none() && const { Self::USES_OPEN_LINES } {
            self.narrow_by_open_lines(goal, bounds);
        }
        if let Some(bound) = bounds.settle(goal) {
            return Some(bound);
        }
        node.best = bounds.low;
        self.offer(goal, (threats, safe), node);
        None
    }

    const USES_OPEN_LINES: bool =
        potential::is_sound(S::PLAN) || pairing::is_sound(S::PLAN) || dead_cells::is_sound(S::PLAN);

    /// The opponent's threats, and the moves after which they cannot win at once.
    #[inline(always)]
    fn threats_and_safe_moves(&self) -> (Widest<S>, Widest<S>) {
        let [theirs, mine] = self.sets;
        let threats = theirs.threats(S::PLAN, gravity::vacant(S::PLAN, mine | theirs), true);
        (threats, gravity::parrying(S::PLAN, gravity::playable(S::PLAN, mine | theirs), threats))
    }

    fn narrow_by_open_lines(&mut self, goal: Score, bounds: &mut Bounds) {
        self.open.find::<S, _>(&self.sets);
        bounds.narrow(self.open.bounds(self.vacant));
        let occupied = self.sets[0] | self.sets[1];
        let is_vacant = |cell| !occupied.contains(S::GEOMETRY.bit(cell));
        let has_potential = const { potential::is_sound(S::PLAN) };
        let is_too_low = |lines, is_to_move| has_potential && potential::is_too_low(lines, is_to_move);
        if is_too_low(&self.open.theirs, false) {
            bounds.low = bounds.low.max(0);
        }
        let is_worth_pairing = const { pairing::is_sound(S::PLAN) } && goal > 0 && bounds.high >= goal;
        if is_too_low(&self.open.mine, true)
            || (is_worth_pairing && self.pairing.blocks(&self.open.mine, S::GEOMETRY.cells, is_vacant))
        {
            bounds.high = bounds.high.min(0);
        }
    }

    /// Offers each safe move whose result is not plain at once. The others raise the node's `best`.
    #[inline(always)]
    fn offer(&mut self, goal: Score, (threats, safe): (Widest<S>, Widest<S>), node: &mut Node) {
        if const { Self::USES_OPEN_LINES } {
            return self.offer_by_weight(safe, &mut node.moves);
        }
        let ([theirs, mine], looks_ahead) = (self.sets, const { columns::key_bits(S::PLAN).is_some() });
        if looks_ahead {
            for bit in safe {
                let key = self.key([mine | Set::only(bit), theirs]);
                self.table.prefetch(key);
            }
        }
        if let Some(score) = self.weigh_by_threats(goal, threats, safe) {
            node.best = score;
            return;
        }
        // By now the children's entries have arrived.
        for bit in safe {
            let mut known = None;
            if looks_ahead {
                let key = self.key([mine | Set::only(bit), theirs]);
                known = self.table.get(key).settle(1 - goal);
            }
            match known {
                Some(bound) => node.best = node.best.max(-bound),
                None => node.moves.offer(bit, self.weights[S::GEOMETRY.cell_of_bit(bit)]),
            }
            if node.best >= goal {
                return;
            }
        }
    }

    /// Weighs each safe move by the threats that it leaves, but for those above the opponent's. A move just under
    /// one's own threat only gets it blocked. Returns a score instead if a move is seen to reach the goal.
    #[inline(always)]
    fn weigh_by_threats(&mut self, goal: Score, threats: Widest<S>, safe: Widest<S>) -> Option<Score> {
        let [theirs, mine] = self.sets;
        let my_threats =
            |mine: Widest<S>| mine.threats(S::PLAN, gravity::vacant(S::PLAN, mine | theirs), true);
        let (useless, wasteful) =
            (columns::above(S::PLAN, threats), my_threats(mine) << gravity::step(S::PLAN));
        for bit in safe {
            let mine = mine | Set::only(bit);
            let made = my_threats(mine);
            if gravity::parrying(S::PLAN, gravity::playable(S::PLAN, mine | theirs), made).is_empty() {
                return Some(score::of_win(self.vacant - 2));
            }
            if const { follow_up::is_sound(S::PLAN) }
                && let Some(high) =
                    follow_up::bound(S::PLAN, [mine, theirs], made, self.vacant - 1, self.odd_rows, -goal)
            {
                return Some(-high);
            }
            let gain = (made - useless).len() + 2 * usize::from(!wasteful.contains(bit));
            let cell = S::GEOMETRY.cell_of_bit(bit);
            self.weights[cell] = (gain as u64) << 32 | self.promise[cell];
        }
        None
    }

    fn offer_by_weight(&mut self, safe: Widest<S>, moves: &mut Moves) {
        self.weights.fill(0);
        potential::weigh_cells(&self.open.mine, &mut self.weights);
        potential::weigh_cells(&self.open.theirs, &mut self.weights);
        for bit in safe {
            let weight = self.weights[S::GEOMETRY.cell_of_bit(bit)];
            if !(const { dead_cells::is_sound(S::PLAN) } && dead_cells::is_dead(weight)) {
                moves.offer(bit, weight);
            }
        }
    }

    #[inline(never)]
    fn offer_more(&mut self, goal: Score, node: &mut Node) {
        if const { Self::USES_OPEN_LINES } {
            self.open.find::<S, _>(&self.sets);
        }
        self.offer(goal, self.threats_and_safe_moves(), node);
    }

    #[inline(never)]
    fn record(&mut self, bounds: Bounds, best: Score, goal: Score) {
        let key = self.key(self.sets);
        self.table.set(
            key,
            if best >= goal { Bounds { low: best, ..bounds } } else { Bounds { high: best, ..bounds } },
        );
    }

    /// Positions share a key only if they are the same but for a symmetry.
    #[inline(always)]
    fn key(&mut self, sets: [Widest<S>; 2]) -> [Widest<S>; 2] {
        if const { columns::key_bits(S::PLAN).is_some() } {
            return [columns::key(S::PLAN, sets[1], sets[0] | sets[1], self.may_meet_mirror), Bits::EMPTY];
        }
        let ([theirs, mine], _) = least_image(S::PLAN, sets, motions::<S>(&mut self.symmetries));
        if const { Self::KEY_BITS.is_some() } {
            [theirs << S::GEOMETRY.bits() | mine, Bits::EMPTY]
        } else {
            [theirs, mine]
        }
    }

    #[inline]
    fn play(&mut self, bit: usize) {
        self.sets[1].toggle(bit);
        self.swap_sides();
        self.vacant -= 1;
    }

    #[inline]
    fn take_back(&mut self, bit: usize) {
        self.swap_sides();
        self.sets[1].toggle(bit);
        self.vacant += 1;
    }

    /// Word by word, since a copy of a whole set would lie in each frame of the recursion.
    #[inline(always)]
    fn swap_sides(&mut self) {
        let [theirs, mine] = &mut self.sets;
        theirs.as_mut_slice().swap_with_slice(mine.as_mut_slice());
    }
}
