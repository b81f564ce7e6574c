//! The rules that change which lines count. A kernel finds the lines, and a variant filters them.
//!
//! `misere` is no filter: it changes what a line means, which only a `Position` has to know.

pub mod caro;
mod overline;

use winline_geometry::Geometry;

use crate::kernel::{Along, Plan, Set, Shape, cells_of_lines};

/// What the filters must know about a board, beyond one player's cells.
#[derive(Clone, Copy, Debug)]
pub struct Variant<'a, S, T> {
    pub plan: Plan<'a, S>,
    /// Under `caro`, the cells of all players.
    pub owned: T,
    /// Under `renju`, Black's cells.
    pub black: T,
}

/// Whether a line that a kernel finds may fail to count.
#[inline(always)]
pub const fn has_filter(geometry: &Geometry) -> bool {
    geometry.flags.caro || geometry.flags.renju
}

impl<S: Shape, T: Set> Variant<'_, S, T> {
    /// The filter for the owner of `mine`: of the first cells of some lines, it returns those that count.
    #[inline(always)]
    pub fn keep(self, mine: T) -> impl Fn(T, Along<S>) -> T + Copy {
        #[inline(always)]
        move |lines, along| {
            let plan = along.plan;
            if holds!(plan: S => plan.geometry().flags.caro) {
                caro::unblocked(lines, (self.owned - mine).flanks(along))
            } else if holds!(plan: S => plan.geometry().flags.renju) {
                overline::exact_for_black(lines, along, mine & self.black)
            } else {
                lines
            }
        }
    }

    /// Whether `mine` holds a line that counts.
    #[inline(always)]
    pub fn has_line(self, mine: T) -> bool {
        let plan = self.plan;
        mine.has_line(plan)
            && !(holds!(plan: S => has_filter(plan.geometry())) && self.cells_of_lines(mine).is_empty())
    }

    /// Every cell of the lines of `mine` that count.
    #[inline(always)]
    pub fn cells_of_lines(self, mine: T) -> T {
        cells_of_lines(mine, self.plan, self.keep(mine))
    }

    /// The cells of `vacant` that would complete a line that counts. `is_settled` promises that no piece floats.
    #[inline(always)]
    pub fn threats(self, mine: T, vacant: T, is_settled: bool) -> T {
        let plan = self.plan;
        let threats = mine.threats(plan, vacant, is_settled);
        if holds!(plan: S => has_filter(plan.geometry())) && !threats.is_empty() {
            let add =
                |cells, along| cells | self.keep(mine)(mine.nearly_complete(along), along).spread(along);
            return threats & plan.directions().fold(mine.nearly_listed_cells(plan), add);
        }
        threats
    }
}
