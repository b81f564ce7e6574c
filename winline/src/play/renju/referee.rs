//! Judges moves on a copy of the board, on which it can try further ones.

use super::Foul;
use super::stretch::{REACH, Stretch};
use crate::CellSet;
use crate::kernel::open::holding;
use crate::kernel::{Plan, Set, Shape, nearby};

pub struct Referee<'a, S, T> {
    plan: Plan<'a, S>,
    black: T,
    vacant: T,
}

#[derive(PartialEq)]
enum Verdict {
    Five,
    Foul(Foul),
    Plain,
}

impl<'a, S: Shape, T: Set> Referee<'a, S, T> {
    /// The plan suits Renju.
    #[inline(always)]
    pub fn new(plan: Plan<'a, S>, [black, vacant]: [T; 2]) -> Self {
        debug_assert!(plan.geometry().suits_renju());
        Self { plan, black, vacant }
    }

    /// Gives `visit` each cell that is a foul, ascending.
    #[inline]
    pub fn fouls(&mut self, visit: impl FnMut(usize, Foul)) {
        self.fouls_among(self.vacant, visit);
    }

    #[inline]
    pub fn fouls_among(&mut self, mut cells: T, mut visit: impl FnMut(usize, Foul)) {
        let plan = self.plan;
        if cells.has_several() {
            at_width!(plan: S, keep_suspects(plan, [self.black.as_slice(), self.vacant.as_slice()], cells.as_mut_slice()));
        }
        for cell in cells.into_iter().map(|bit| plan.cell_of_bit(bit)) {
            if let Verdict::Foul(foul) = self.judge(cell) {
                visit(cell, foul);
            }
        }
    }

    #[inline]
    pub fn foul(&mut self, cell: usize) -> Option<Foul> {
        // Every foul takes four more black stones in line with the move.
        let is_lonely = nearby::count_in_line(self.plan, &self.black, cell).is_some_and(|stones| stones < 4);
        match (!is_lonely && self.vacant.has(self.plan.bit(cell))).then(|| self.judge(cell))? {
            Verdict::Foul(foul) => Some(foul),
            Verdict::Five | Verdict::Plain => None,
        }
    }

    /// Whether every vacant cell is a foul.
    #[inline(never)]
    pub fn has_only_fouls(&mut self) -> bool {
        self.vacant.into_iter().all(|bit| self.foul(self.plan.cell_of_bit(bit)).is_some())
    }

    /// `cell` is vacant.
    fn judge(&mut self, cell: usize) -> Verdict {
        debug_assert!(self.vacant.has(self.plan.bit(cell)));
        let mut stretches = [Stretch::default(); 4];
        for_few!(direction in 0..4 => { stretches[direction] = self.stretch(cell, direction) });
        if stretches.iter().any(|stretch| stretch.run() == 5) {
            return Verdict::Five;
        }
        if stretches.iter().any(|stretch| stretch.run() > 5) {
            return Verdict::Foul(Foul::Overline);
        }
        if stretches.iter().map(|stretch| stretch.fours()).sum::<u32>() >= 2 {
            return Verdict::Foul(Foul::DoubleFour);
        }
        let points = stretches.map(Stretch::straight_four_points);
        if points.iter().filter(|&&points| points != 0).count() < 2 {
            return Verdict::Plain;
        }
        self.toggle(cell);
        let has_two = self.has_two_threes(cell, points);
        self.toggle(cell);
        if has_two { Verdict::Foul(Foul::DoubleThree) } else { Verdict::Plain }
    }

    /// A direction holds at most one three. This is where the rule recurses, so it stops as soon as it knows.
    fn has_two_threes(&mut self, cell: usize, points: [u32; 4]) -> bool {
        let (mut threes, mut untried) = (0, points.iter().filter(|&&points| points != 0).count());
        for (direction, points) in
            self.plan.geometry().directions.iter().zip(points).filter(|&(_, points)| points != 0)
        {
            if threes == 2 || threes + untried < 2 {
                break;
            }
            let cell_of = |place: usize| cell + place * direction.cell_step - REACH * direction.cell_step;
            let mut points = CellSet::from_words([points.into()]).iter().map(cell_of);
            threes += usize::from(points.any(|point| self.judge(point) == Verdict::Plain));
            untried -= 1;
        }
        threes == 2
    }

    #[inline(always)]
    fn stretch(&self, cell: usize, direction: usize) -> Stretch {
        let (geometry, direction) = (self.plan.geometry(), &self.plan.geometry().directions[direction]);
        // How many steps there are to the edge, back and ahead.
        let (point, mut room) = (geometry.point(cell), [REACH; 2]);
        for axis in [2, 3] {
            let to_ends = [point[axis], geometry.sides[axis] - 1 - point[axis]];
            room = match direction.step[axis] {
                0 => room,
                1 => [room[0].min(to_ends[0]), room[1].min(to_ends[1])],
                _ => [room[0].min(to_ends[1]), room[1].min(to_ends[0])],
            };
        }
        // Reading on past an edge and masking afterwards leaves nothing to mispredict.
        let (mut black, mut vacant) = (0, 0);
        for place in 0..2 * REACH + 1 {
            let bit =
                (geometry.bit(cell) + place * direction.bit_step).wrapping_sub(REACH * direction.bit_step);
            let word = bit / 64 % T::WORDS;
            black |= (self.black.as_slice()[word] >> (bit % 64) & 1) << place;
            vacant |= (self.vacant.as_slice()[word] >> (bit % 64) & 1) << place;
        }
        let on_board = (2 << (REACH + room[1])) - (1 << (REACH - room[0]));
        Stretch {
            black: black as u32 & on_board | 1 << REACH,
            vacant: vacant as u32 & on_board & !(1 << REACH),
        }
    }

    fn toggle(&mut self, cell: usize) {
        self.black.toggle(self.plan.bit(cell));
        self.vacant.toggle(self.plan.bit(cell));
    }
}

/// Keeps the cells that may be fouls. Each lies on open lines with two stones in two directions, or on one with three.
fn keep_suspects<T: Set, S: Shape, Slice: AsRef<[u64]>>(plan: Plan<S>, sets: [Slice; 2], cells: &mut [u64]) {
    let [black, vacant] = sets.map(|words| T::from_slice(words.as_ref()));
    let (mut suspects, mut seen) = (T::EMPTY, T::EMPTY);
    each_direction!(along in plan: S => {
        let open = (black | vacant).lines_within(along);
        let with_three = open & (holding(along, black, 3) | holding(along, black, 4));
        let near_two = (open & holding(along, black, 2)).spread(along);
        suspects |= with_three.spread(along) | (near_two & seen);
        seen |= near_two;
    });
    cells.iter_mut().zip((suspects & vacant).as_slice()).for_each(|(word, suspects)| *word &= suspects);
}
