//! The lines through one cell of a board that is too large to test whole.

use winline_geometry::MoveTest;

use super::{Nearby, Plan, Shape};

/// One player's cells, around a move of theirs.
pub trait Around: Copy {
    /// Whether nearly every answer is no, as in a game that is being played.
    const RARELY_WINS: bool = false;

    fn is_mine(self, cell: usize) -> bool;

    /// `None` if reading so many cells would cost more than a walk.
    fn nearby<const W: usize>(self, cell: usize) -> Option<Nearby<W>>;
}

/// Whether a line through `cell` is all its owner's. The cell itself is not read.
#[inline(always)]
pub fn has_line_around<S: Shape>(shape: S, cell: usize, mine: impl Around) -> bool {
    let plan = shape.plan();
    let has_run = if holds!(shape: S, |plan| matches!(plan.choice.move_test, MoveTest::Nearby { words: 1 })) {
        has_run::<1, _>(plan, cell, mine)
    } else if holds!(shape: S, |plan| matches!(plan.choice.move_test, MoveTest::Nearby { words: 2 })) {
        has_run::<2, _>(plan, cell, mine)
    } else {
        None
    };
    let has_grid_line = match has_run {
        Some(found) if !plan.geometry.exact => found,
        // Under `exact` the run may be too long, which is rare enough for a walk.
        Some(false) => false,
        _ => walk(shape, cell, mine),
    };
    has_grid_line
        || (holds!(shape: S, |plan| plan.geometry.listed_lines > 0) && has_listed_line(plan, cell, mine))
}

#[inline(always)]
fn has_run<const W: usize, A: Around>(plan: &Plan, cell: usize, mine: A) -> Option<bool> {
    Some(mine.nearby::<W>(cell)?.has_run(plan, cell, A::RARELY_WINS))
}

#[inline]
fn walk(shape: impl Shape, cell: usize, mine: impl Around) -> bool {
    let plan = shape.plan();
    let (geometry, centre) = (plan.geometry, plan.geometry.point(cell));
    each_direction!(along in plan => {
        let (direction, mut run) = (along.direction(), 1);
        for sign in [1, -1] {
            let mut point = centre;
            while run <= geometry.line_length
                && let Some(next) = geometry.neighbour(point, &direction.step, sign)
                && mine.is_mine(geometry.cell(next))
            {
                (point, run) = (next, run + 1);
            }
        }
        if run == geometry.line_length || (run > geometry.line_length && !direction.has_flanks) {
            return true;
        }
    });
    false
}

#[inline]
fn has_listed_line(plan: &Plan, cell: usize, mine: impl Around) -> bool {
    let mut lines = (0..plan.list.count()).map(|line| plan.list.line(line));
    lines.any(|line| line.contains(&cell) && line.iter().all(|&other| other == cell || mine.is_mine(other)))
}
