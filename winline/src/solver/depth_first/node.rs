//! One position of the search: what is known about it without a search, and which of its moves to try.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use winline_geometry::{Geometry, Motions};

use super::moves::Moves;
use super::open_lines::OpenLines;
use super::pairing::Pairing;
use super::table::Table;
use super::{columns, dead_cells, follow_up, potential};
use crate::kernel::{Plan, Set, Shape, gravity, image, least_image, motions};
use crate::position::SetOf;
use crate::solver::memo;
use crate::solver::meter::Work;
use crate::solver::score::{self, Bounds, Score};
use crate::{Position, Rules, Side};

/// A position whose moves must be tried.
pub struct Node {
    bounds: Bounds,
    /// The most that a move has shown: a lower bound once it reaches the goal, and until then an upper one.
    pub best: Score,
    pub moves: Moves,
    /// A position with one move is as quick to search again as to look up.
    pub is_forced: bool,
}

impl Node {
    #[inline(always)]
    pub fn new() -> Self {
        Self { bounds: Bounds { low: 0, high: 0 }, best: 0, moves: Moves::new(), is_forced: false }
    }
}

/// The position that one search is at, and its room to work in.
pub struct Room<R: Rules> {
    /// The last mover's pieces, then the mover's. Moves are made and taken back here, to keep the frames small.
    sets: [SetOf<R>; 2],
    pub vacant: usize,
    /// The side that moves when an even number of cells are vacant.
    even_mover: Side,
    symmetries: Box<Option<Motions>>,
    may_meet_mirror: bool,
    odd_rows: SetOf<R>,
    /// For each cell, how good a move there is likely to be, if nothing else is known.
    pub promise: Vec<u64>,
    weights: Vec<u64>,
    open: OpenLines,
    pairing: Pairing,
}

impl<R: Rules> Room<R> {
    const PLAN: Plan<'static, R::__Shape> = R::__Shape::PLAN;
    const GEOMETRY: &Geometry = R::__Shape::GEOMETRY;
    const USES_OPEN_LINES: bool = !R::GRAVITY || Self::GEOMETRY.has_variant();

    pub const KEY_BITS: Option<u32> = match columns::key_bits(Self::PLAN) {
        None if Self::GEOMETRY.bits() <= 32 && !Self::GEOMETRY.renju => {
            Some(2 * Self::GEOMETRY.bits() as u32)
        }
        bits => bits,
    };

    /// The work of one position.
    pub const WORK: Work = {
        let (geometry, listed) = (Self::GEOMETRY, Self::PLAN.list().cells.len());
        if Self::USES_OPEN_LINES {
            (200 + 3 * geometry.line_cells + 8 * geometry.cells) as Work
        } else {
            (geometry.cols() * (20 * geometry.words() + 5 * listed)) as Work
        }
    };

    pub fn new() -> Self {
        let mut promise = vec![0; R::CELLS];
        if R::GRAVITY {
            let cols = Self::GEOMETRY.cols();
            for (cell, promise) in promise.iter_mut().enumerate() {
                *promise = (cols - (2 * Self::GEOMETRY.row_col(cell).1 + 1).abs_diff(cols)) as u64;
            }
        } else {
            R::LINES.iter().copied().flatten().for_each(|&cell| promise[cell] += 1);
        }
        Self {
            sets: [Set::EMPTY; 2],
            vacant: R::CELLS,
            even_mover: Side::X,
            symmetries: Box::new(None),
            may_meet_mirror: false,
            odd_rows: if R::GRAVITY { columns::odd_rows(Self::PLAN) } else { Set::EMPTY },
            promise,
            weights: vec![0; R::CELLS],
            open: OpenLines::new::<R::__Shape>(),
            pairing: Pairing::default(),
        }
    }

    pub fn start_from(&mut self, position: &Position<R>) {
        let (sets, mover) = (position.sets(), position.side_to_move());
        (self.sets, self.vacant) = (sets, R::CELLS - position.pieces());
        self.even_mover = if self.vacant.is_multiple_of(2) { mover } else { mover.other() };
        // Two positions below this one can be mirror images only if it does not clash with its own.
        let motions = motions::<R::__Shape>(&mut self.symmetries);
        self.may_meet_mirror =
            matches!(*motions, [_, mirror] if (image(sets[0], Self::PLAN, mirror) & sets[1]).is_empty());
    }

    /// How many lines a side could expect, if each vacant cell went to a side by the toss of a coin.
    pub fn expected_lines(&mut self, position: &Position<R>) -> usize {
        self.open.find::<R::__Shape>(&position.sets());
        ((potential::total(&self.open.mine) + potential::total(&self.open.theirs)) / 2 / potential::ONE)
            as usize
    }

    #[inline(always)]
    fn mover(&self) -> Side {
        if self.vacant.is_multiple_of(2) { self.even_mover } else { self.even_mover.other() }
    }

    #[inline(always)]
    fn position(&self) -> Position<R> {
        Position::from_sets(self.sets, self.mover())
    }

    /// Settles the goal without a search if it can, and else fills in `node`. The sets that it works with
    /// may be large, so it must not share a frame with the recursion.
    #[inline(never)]
    pub fn open(&mut self, table: &Table, goal: Score, node: &mut Node) -> Option<Score> {
        let (threats, safe) = self.threats_and_safe_moves();
        let bounds = &mut node.bounds;
        *bounds = self.first_bounds(!safe.is_empty());
        if let Some(bound) = bounds.settle(goal) {
            return Some(bound);
        }
        node.is_forced = !safe.has_several();
        if !node.is_forced {
            bounds.narrow(table.get(self.own_key()));
        }
        if bounds.settle(goal).is_none() && const { Self::USES_OPEN_LINES } {
            self.narrow_by_open_lines(goal, bounds);
        }
        if let Some(bound) = bounds.settle(goal) {
            return Some(bound);
        }
        node.best = bounds.low;
        self.offer(table, goal, (threats, safe), node);
        None
    }

    /// What follows from the count of vacant cells, and from whether the side to move has a safe move.
    #[inline(always)]
    fn first_bounds(&self, has_safe_move: bool) -> Bounds {
        let win_after = |moves| score::of_win(self.vacant.saturating_sub(moves));
        let (low, high) = match (Self::GEOMETRY.misere, has_safe_move) {
            (false, true) => (-win_after(3), win_after(2)),
            (true, true) => (-win_after(2), win_after(1)),
            (true, false) => (-win_after(0), -win_after(0)),
            // Black has only fouls left, which is a draw.
            (false, false) if Self::GEOMETRY.renju && self.position().game().legal().is_empty() => (0, 0),
            (false, false) => (-win_after(1), -win_after(1)),
        };
        Bounds { low, high }
    }

    /// The opponent's threats, which no variant needs, and the moves that do not lose at once.
    #[inline(always)]
    fn threats_and_safe_moves(&self) -> (SetOf<R>, SetOf<R>) {
        if const { Self::GEOMETRY.has_variant() } {
            return (Set::EMPTY, self.position().game().safe());
        }
        let [theirs, mine] = self.sets;
        let threats = theirs.threats(Self::PLAN, gravity::vacant(Self::PLAN, mine | theirs), true);
        (threats, gravity::parrying(Self::PLAN, gravity::playable(Self::PLAN, mine | theirs), threats))
    }

    fn narrow_by_open_lines(&mut self, goal: Score, bounds: &mut Bounds) {
        self.open.find::<R::__Shape>(&self.sets);
        if Self::GEOMETRY.misere {
            return;
        }
        bounds.narrow(self.open.bounds(self.vacant));
        let occupied = self.sets[0] | self.sets[1];
        let is_vacant = |cell| !occupied.has(Self::GEOMETRY.bit(cell));
        let has_potential = const { potential::is_sound(Self::PLAN) };
        let is_too_low = |lines, is_to_move| has_potential && potential::is_too_low(lines, is_to_move);
        if is_too_low(&self.open.theirs, false) {
            bounds.low = bounds.low.max(0);
        }
        let is_worth_pairing = has_potential && goal > 0 && bounds.high >= goal;
        if is_too_low(&self.open.mine, true)
            || (is_worth_pairing && self.pairing.blocks(&self.open.mine, Self::GEOMETRY.cells, is_vacant))
        {
            bounds.high = bounds.high.min(0);
        }
    }

    /// Offers each safe move whose result is not plain at once. The others raise the node's `best`.
    #[inline(always)]
    fn offer(&mut self, table: &Table, goal: Score, (threats, safe): (SetOf<R>, SetOf<R>), node: &mut Node) {
        if const { Self::USES_OPEN_LINES } {
            return self.offer_by_weight(safe, &mut node.moves);
        }
        let ([theirs, mine], looks_ahead) = (self.sets, const { columns::key_bits(Self::PLAN).is_some() });
        if looks_ahead {
            for bit in safe {
                let key = self.key([mine | Set::only(bit), theirs]);
                table.prefetch(key);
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
                known = table.get(key).settle(1 - goal);
            }
            match known {
                Some(bound) => node.best = node.best.max(-bound),
                None => node.moves.offer(bit, self.weights[Self::GEOMETRY.cell_of_bit(bit)]),
            }
            if node.best >= goal {
                return;
            }
        }
    }

    /// Weighs each safe move by the threats that it leaves, but for those above the opponent's. A move just under
    /// one's own threat only gets it blocked. Returns a score instead if a move is seen to reach the goal.
    #[inline(always)]
    fn weigh_by_threats(&mut self, goal: Score, threats: SetOf<R>, safe: SetOf<R>) -> Option<Score> {
        let [theirs, mine] = self.sets;
        let my_threats =
            |mine: SetOf<R>| mine.threats(Self::PLAN, gravity::vacant(Self::PLAN, mine | theirs), true);
        let (useless, wasteful) =
            (columns::above(Self::PLAN, threats), my_threats(mine) << gravity::step(Self::PLAN));
        for bit in safe {
            let mine = mine | Set::only(bit);
            let made = my_threats(mine);
            if gravity::parrying(Self::PLAN, gravity::playable(Self::PLAN, mine | theirs), made).is_empty() {
                return Some(score::of_win(self.vacant - 2));
            }
            if const { follow_up::is_sound(Self::PLAN) }
                && let Some(high) =
                    follow_up::bound(Self::PLAN, [mine, theirs], made, self.vacant - 1, self.odd_rows, -goal)
            {
                return Some(-high);
            }
            let gain = (made - useless).len() + 2 * usize::from(!wasteful.has(bit));
            let cell = Self::GEOMETRY.cell_of_bit(bit);
            self.weights[cell] = (gain as u64) << 32 | self.promise[cell];
        }
        None
    }

    fn offer_by_weight(&mut self, safe: SetOf<R>, moves: &mut Moves) {
        self.weights.fill(0);
        potential::weigh_cells(&self.open.mine, &mut self.weights);
        potential::weigh_cells(&self.open.theirs, &mut self.weights);
        for bit in safe {
            let weight = self.weights[Self::GEOMETRY.cell_of_bit(bit)];
            if !(const { dead_cells::is_sound(Self::PLAN) } && dead_cells::is_dead(weight)) {
                moves.offer(bit, if Self::GEOMETRY.misere { (1 << 48) - weight } else { weight });
            }
        }
    }

    #[inline(never)]
    pub fn offer_more(&mut self, table: &Table, goal: Score, node: &mut Node) {
        if const { Self::USES_OPEN_LINES } {
            self.open.find::<R::__Shape>(&self.sets);
        }
        self.offer(table, goal, self.threats_and_safe_moves(), node);
    }

    #[inline(never)]
    pub fn record(&mut self, table: &Table, &Node { bounds, best, .. }: &Node, goal: Score) {
        let bounds =
            if best >= goal { Bounds { low: best, ..bounds } } else { Bounds { high: best, ..bounds } };
        table.set(self.own_key(), bounds);
    }

    #[inline(always)]
    pub fn own_key(&mut self) -> [SetOf<R>; 2] {
        self.key(self.sets)
    }

    pub fn hash(&mut self) -> u64 {
        memo::hash(memo::words(&self.own_key()))
    }

    /// Positions share a key only if they are the same but for a symmetry.
    #[inline(always)]
    fn key(&mut self, sets: [SetOf<R>; 2]) -> [SetOf<R>; 2] {
        if const { columns::key_bits(Self::PLAN).is_some() } {
            return [columns::key(Self::PLAN, sets[1], sets[0] | sets[1], self.may_meet_mirror), Set::EMPTY];
        }
        let ([theirs, mine], _) = least_image(Self::PLAN, sets, motions::<R::__Shape>(&mut self.symmetries));
        if const { Self::KEY_BITS.is_some() } {
            [theirs << Self::GEOMETRY.bits() | mine, Set::EMPTY]
        } else {
            memo::with_colour::<R::__Shape>([theirs, mine], self.mover())
        }
    }

    #[inline]
    pub fn play(&mut self, bit: usize) {
        self.sets[1].toggle(bit);
        self.swap_sides();
        self.vacant -= 1;
    }

    #[inline]
    pub fn take_back(&mut self, bit: usize) {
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
