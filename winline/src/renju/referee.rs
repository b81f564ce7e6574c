//! Judges moves on a copy of the board, on which it can try further ones.

use super::Foul;
use super::stretch::{REACH, Stretch};
use crate::CellSet;
use crate::bits::{Bits, convert};
use crate::kernel::{Cells, Constant, Set, Shape, Widest, holding};
use crate::query::{Source, stones};

#[derive(Clone)]
pub struct Referee<S: Constant> {
    black: Widest<S>,
    vacant: Widest<S>,
}

#[derive(PartialEq)]
enum Verdict {
    Five,
    Foul(Foul),
    Plain,
}

impl<S: Constant> Referee<S> {
    #[inline]
    pub fn new<B: Source>(shape: S, board: B, black: &B::Mark) -> Self {
        const {
            let grid = S::GEOMETRY;
            assert!(
                grid.rank == 2
                    && grid.line_length == 5
                    && grid.direction_count == 4
                    && !grid.wrap
                    && grid.listed_lines == 0,
                "Renju needs a 2D grid with five in a row in all four directions, and no `wrap` or `lines`"
            );
        }
        fn read<T: Set, S: Constant, B: Source>(_: S, board: B, black: &B::Mark) -> Referee<S> {
            let [black, vacant] = stones::<T, B>(board, black).unwrap_or([T::EMPTY; 2]);
            Referee { black: convert(black), vacant: convert(vacant) }
        }
        at_width!(shape: S, read(shape, board, black))
    }

    /// The cells that may be fouls. Each lies on open lines with two stones in two directions, or on one with three.
    #[inline]
    pub fn suspects(&self) -> Cells<S> {
        fn find<T: Set, S: Constant, B: Bits>(_: S, black: B, vacant: B) -> Widest<S> {
            let (black, vacant): (T, T) = (convert(black), convert(vacant));
            let (mut suspects, mut seen) = (T::EMPTY, T::EMPTY);
            each_direction!(along in S::PLAN => {
                let open = (black | vacant).lines_within(along);
                let with_three = open & (holding(along, black, 3) | holding(along, black, 4));
                let near_two = (open & holding(along, black, 2)).spread(along);
                suspects |= with_three.spread(along) | (near_two & seen);
                seen |= near_two;
            });
            convert(suspects & vacant)
        }
        let shape = S::VALUE;
        Cells::new(shape, at_width!(shape: S, find(shape, self.black, self.vacant)))
    }

    pub fn foul(&mut self, cell: usize) -> Option<Foul> {
        match self.vacant.contains(S::GEOMETRY.bit(cell)).then(|| self.judge(cell))? {
            Verdict::Foul(foul) => Some(foul),
            Verdict::Five | Verdict::Plain => None,
        }
    }

    /// `cell` is vacant.
    fn judge(&mut self, cell: usize) -> Verdict {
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
            S::GEOMETRY.directions.iter().zip(points).filter(|&(_, points)| points != 0)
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
        let (geometry, direction) = (S::GEOMETRY, &S::GEOMETRY.directions[direction]);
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
            let word = bit / 64 % Widest::<S>::WORDS;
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
        self.black.toggle(S::GEOMETRY.bit(cell));
        self.vacant.toggle(S::GEOMETRY.bit(cell));
    }
}
