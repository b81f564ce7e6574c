//! Finds the grid's lines through one cell, by counting the run of like cells both ways in each direction.
//!
//! Most functions here take `IS_PLANE`, which says that the shape is the usual grid. Its four steps are then
//! constants even on a `Grid`, and no code is spent on further axes or on `wrap`.

use winline_geometry::{Point, Step};

use super::{InPlace, Plan, Shape};

const PLANE_STEPS: [Step; 4] = [[0, 0, 0, 1], [0, 0, 1, 0], [0, 0, 1, 1], [0, 0, 1, -1]];

/// Runs `$body` with a [`Heading`] for each direction of a plan.
macro_rules! each_heading {
    ($heading:ident in $plan:ident: $S:ty, $IS_PLANE:expr => $body:block) => {
        if $IS_PLANE {
            for_few!(index in 0..4 => {
                let $heading = $crate::kernel::walk::Heading::<$S, $IS_PLANE>::new($plan, index);
                $body
            });
        } else if const { <$S as Shape>::IS_OPTIMISED && constant!($plan: $S => $plan.geometry().direction_count == 13, else false) } {
            // The directions of a cube are written out too, so that they share their distances to the edges.
            for_few!(@turns index, 13, {
                let $heading = $crate::kernel::walk::Heading::<$S, $IS_PLANE>::new($plan, index);
                $body
            }, 0 1 2 3 4 5 6 7 8 9 10 11 12);
        } else {
            for_planned!(index in 0..$plan.geometry().direction_count, $plan: $S => {
                let $heading = $crate::kernel::walk::Heading::<$S, $IS_PLANE>::new($plan, index);
                $body
            });
        }
    };
}

/// Calls `$function::<S, _, IS_PLANE>`. A `Grid` that is no plane calls it out of line, to keep the usual way short.
macro_rules! by_layout {
    ($plan:ident: $S:ty, $function:ident $arguments:tt) => {
        if holds!($plan: $S => $plan.geometry().is_plane()) {
            $function::<$S, _, true> $arguments
        } else if const { <$S as $crate::kernel::Planned>::KNOWN.is_some() } {
            $function::<$S, _, false> $arguments
        } else {
            $crate::kernel::out_of_line(move || $function::<$S, _, false> $arguments)
        }
    };
}

/// One direction to walk in.
#[derive(Clone, Copy)]
pub(super) struct Heading<'a, S, const IS_PLANE: bool> {
    plan: Plan<'a, S>,
    pub step: &'a Step,
    /// False for a ring that is exactly as long as a line, which has no cell beyond its ends.
    has_ends: bool,
}

impl<'a, S: Shape, const IS_PLANE: bool> Heading<'a, S, IS_PLANE> {
    #[inline(always)]
    pub fn new(plan: Plan<'a, S>, index: usize) -> Self {
        if IS_PLANE {
            return Self { plan, step: &PLANE_STEPS[index], has_ends: true };
        }
        let direction = &plan.geometry().directions[index];
        Self { plan, step: &direction.step, has_ends: direction.has_flanks }
    }

    /// How many cells in a row are `is_mine`, ahead of `from` or behind it if `sign` is -1.
    #[inline(always)]
    fn count(self, from: &Point, sign: isize, is_mine: impl Fn(usize, usize) -> bool + Copy) -> usize {
        let (geometry, mut count) = (self.plan.geometry(), 0);
        if IS_PLANE {
            // A place before the first wraps round to a huge number, so one comparison finds both edges.
            let (down, across) = ((sign * self.step[2]) as usize, (sign * self.step[3]) as usize);
            let (mut outer, mut inner) = (from[2].wrapping_add(down), from[3].wrapping_add(across));
            while (down == 0 || outer < geometry.sides[2])
                && (across == 0 || inner < geometry.sides[3])
                && is_mine(outer, inner)
            {
                (outer, inner, count) = (outer.wrapping_add(down), inner.wrapping_add(across), count + 1);
            }
            return count;
        }
        let mut point = *from;
        while count < geometry.line_length
            && let Some(next) = geometry.neighbour(point, self.step, sign)
            && is_mine(geometry.outer_index(next), next[3])
        {
            (point, count) = (next, count + 1);
        }
        count
    }

    /// Whether a line can pass through `centre` between the edges. On a small cube, most directions leave no room.
    #[inline(always)]
    fn has_room(self, centre: &Point) -> bool {
        let geometry = self.plan.geometry();
        let [mut behind, mut ahead] = [geometry.line_length; 2];
        for_few!(axis in 0..4 => {
            if self.step[axis] != 0 {
                let (before, after) = (centre[axis], geometry.sides[axis] - 1 - centre[axis]);
                let (back, on) = if self.step[axis] > 0 { (before, after) } else { (after, before) };
                (behind, ahead) = (behind.min(back), ahead.min(on));
            }
        });
        behind + ahead + 1 >= geometry.line_length
    }

    /// How many cells in a row are `is_mine` behind `centre` and ahead of it, if they and `centre` fill a line.
    #[inline(always)]
    fn long_run(self, centre: &Point, is_mine: impl Fn(usize, usize) -> bool + Copy) -> Option<[usize; 2]> {
        let plan = self.plan;
        if !IS_PLANE && holds!(plan: S => !plan.geometry().flags.wrap) && !self.has_room(centre) {
            return None;
        }
        let (behind, ahead) = (self.count(centre, -1, is_mine), self.count(centre, 1, is_mine));
        if behind + ahead + 1 < self.plan.geometry().line_length { None } else { Some([behind, ahead]) }
    }

    /// Whether `exact` or `caro` keeps a long run from counting.
    #[cold]
    fn is_void(self, centre: Point, [behind, ahead]: [usize; 2], is_rival: impl Fn(usize) -> bool) -> bool {
        let geometry = self.plan.geometry();
        let is_blocked = |place| geometry.along(centre, self.step, place).is_some_and(&is_rival);
        if behind + ahead + 1 > geometry.line_length {
            geometry.flags.exact && self.has_ends
        } else {
            geometry.flags.caro && is_blocked(-1 - behind as isize) && is_blocked(1 + ahead as isize)
        }
    }

    /// If the run through `centre`, which holds `owned`, has a line that counts: how many of its cells lie behind.
    #[inline(always)]
    pub fn line_of<B: InPlace>(self, board: &B, centre: &Point, owned: &B::Cell) -> Option<usize> {
        let plan = self.plan;
        let run = self.long_run(
            centre,
            #[inline(always)]
            |outer, inner| board.same_mark(&board.at_place(outer, inner), owned),
        )?;
        let has_flanks = holds!(plan: S => plan.geometry().flags.exact || plan.geometry().flags.caro);
        if has_flanks && self.is_void(*centre, run, |cell| board.is_rival(cell, owned)) {
            None
        } else {
            Some(run[0])
        }
    }
}

/// Whether a line of the grid passes through `centre`, which holds `owned`.
#[inline(always)]
pub fn has_line_through<S: Shape, B: InPlace>(
    plan: Plan<S>,
    board: &B,
    centre: Point,
    owned: &B::Cell,
) -> bool {
    #[inline(always)]
    fn find<S: Shape, B: InPlace, const IS_PLANE: bool>(
        plan: Plan<S>,
        board: &B,
        centre: Point,
        owned: &B::Cell,
    ) -> bool {
        each_heading!(heading in plan: S, IS_PLANE => {
            if heading.line_of(board, &centre, owned).is_some() {
                return true;
            }
        });
        false
    }
    by_layout!(plan: S, find(plan, board, centre, owned))
}

/// The index of the first of the grid's lines through `cell`, which is owned. The shape does not `wrap`.
#[inline]
pub fn first_line_through<S: Shape>(plan: Plan<S>, board: &impl InPlace, cell: usize) -> Option<usize> {
    debug_assert!(!plan.geometry().flags.wrap, "round an edge, a run's first line need not be its lowest");
    let (centre, owned) = (plan.geometry().point(cell), &*board.at(cell));
    each_heading!(heading in plan: S, false => {
        if let Some(behind) = heading.line_of(board, &centre, owned) {
            let start = core::array::from_fn(|axis| centre[axis].wrapping_add_signed(-heading.step[axis] * behind as isize));
            let direction = plan.directions().map(|along| along.direction()).find(|direction| direction.step == *heading.step)?;
            return Some(direction.first_line + direction.starts.rank(start));
        }
    });
    None
}

/// Whether a move at `cell` joins a run of `is_mine` that holds a line, leaving `caro` and `renju` aside.
#[inline]
pub fn joins_line<S: Shape>(plan: Plan<S>, cell: usize, is_mine: impl Fn(usize) -> bool) -> bool {
    let (centre, inner_side) = (plan.geometry().point(cell), plan.geometry().inner());
    let is_mine = |outer, inner| is_mine(outer * inner_side + inner);
    each_heading!(heading in plan: S, false => {
        if heading.long_run(&centre, is_mine).is_some_and(|run| !heading.is_void(centre, run, |_| false)) {
            return true;
        }
    });
    false
}
