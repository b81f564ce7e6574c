//! The lines through one cell of a board that is too large to test whole.

use super::{Plan, Shape};

/// Whether a line through `cell` has only cells that are `is_mine`. The cell itself is not asked about.
///
/// `has_run` is what `nearby` found, if it ran.
#[inline(always)]
pub fn has_line_around<S: Shape>(
    plan: Plan<S>,
    cell: usize,
    has_run: Option<bool>,
    is_mine: impl Fn(usize) -> bool,
) -> bool {
    let has_grid_line = match has_run {
        Some(found) if !plan.geometry().exact => found,
        // Under `exact` the run may be too long, which is rare enough for a walk.
        Some(false) => false,
        _ => walk(plan, cell, &is_mine),
    };
    has_grid_line
        || (holds!(plan: S => plan.geometry().listed_lines > 0) && has_listed_line(plan, cell, is_mine))
}

#[inline]
fn walk<S: Shape>(plan: Plan<S>, cell: usize, is_mine: &impl Fn(usize) -> bool) -> bool {
    let (geometry, centre) = (plan.geometry(), plan.geometry().point(cell));
    each_direction!(along in plan: S => {
        let (direction, mut run) = (along.direction(), 1);
        for sign in [1, -1] {
            let mut point = centre;
            while run <= geometry.line_length
                && let Some(next) = geometry.neighbour(point, &direction.step, sign)
                && is_mine(geometry.cell(next))
            {
                (point, run) = (next, run + 1);
            }
        }
        if run == geometry.line_length || (run > geometry.line_length && !(geometry.exact && direction.has_flanks)) {
            return true;
        }
    });
    false
}

#[inline]
fn has_listed_line<S: Shape>(plan: Plan<S>, cell: usize, is_mine: impl Fn(usize) -> bool) -> bool {
    let mut lines = (0..plan.list().count()).map(|line| plan.list().line(line));
    lines.any(|line| line.contains(&cell) && line.iter().all(|&other| other == cell || is_mine(other)))
}
