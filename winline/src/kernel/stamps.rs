//! All the placements of a picture at once, by shifts.
//!
//! A *stamp* is a picture in one orientation, and a placement is known by the cell under the stamp's corner.
//! For each `X` of the stamp, one shift moves the cell under that `X` onto the corner. For `XX/XX`:
//!
//! ```text
//! mine       1 left     1 up       1 up, 1 left     ANDed
//! . X X .    X X . .    . X X X    X X X .          . X . .
//! . X X X    X X X .    . . . .    . . . .          . . . .
//! ```
//!
//! For each stamp, the table has its count of `X`s, the place of each, and a mask of the corners that fit.

use winline_geometry::each;

use super::shifts::{hop, shifted};
use super::table_words::OUTER_SHIFT;
use super::{Plan, Planned};
use crate::CellSet;

/// Runs `$body` with the places and the corners of each stamp.
macro_rules! each_stamp {
    ($places:ident, $corners:ident in $plan:ident: $S:ty => $body:block) => {{
        let (words, mut next) = ($plan.stamp_words(), 0);
        for_planned!(_stamp in 0..$plan.geometry().stamps, $plan: $S => {
            let $places = words.split_at(next + 1).1.split_at(words[next] as usize).0;
            let $corners = CellSet::<W>::from_words_at(words, next + 1 + $places.len());
            next += 1 + $places.len() + W;
            $body
        });
        let _ = next;
    }};
}

#[inline(always)]
pub const fn has_placement<S: Planned, const W: usize>(mine: CellSet<W>, plan: Plan<S>) -> bool {
    let mut found = CellSet::EMPTY;
    each_stamp!(places, corners in plan: S => { found = found.union(complete(mine, plan, places, corners)) });
    !found.is_empty()
}

/// Every cell of the placements that `mine` completes.
#[inline]
pub const fn placed_cells<S: Planned, const W: usize>(mine: CellSet<W>, plan: Plan<S>) -> CellSet<W> {
    let mut cells = CellSet::EMPTY;
    each_stamp!(places, corners in plan: S => {
        cells = cells.union(spread(complete(mine, plan, places, corners), plan, places));
    });
    cells
}

/// Every cell of the placements that are `mine` but for at most one cell.
#[inline]
pub const fn nearly_placed_cells<S: Planned, const W: usize>(mine: CellSet<W>, plan: Plan<S>) -> CellSet<W> {
    let mut cells = CellSet::EMPTY;
    each_stamp!(places, corners in plan: S => {
        let (mut full, mut gapped) = (corners, corners);
        each!(index in 0, places.len() => {
            let next = moved(mine, plan, places[index], -1);
            (full, gapped) = (full.intersection(next), gapped.intersection(next).union(full));
        });
        cells = cells.union(spread(gapped, plan, places));
    });
    cells
}

#[inline(always)]
const fn complete<S: Planned, const W: usize>(
    mine: CellSet<W>,
    plan: Plan<S>,
    places: &[u64],
    mut corners: CellSet<W>,
) -> CellSet<W> {
    each!(index in 0, places.len() => { corners = corners.intersection(moved(mine, plan, places[index], -1)) });
    corners
}

#[inline(always)]
const fn spread<S: Planned, const W: usize>(
    corners: CellSet<W>,
    plan: Plan<S>,
    places: &[u64],
) -> CellSet<W> {
    let mut cells = CellSet::EMPTY;
    each!(index in 0, places.len() => { cells = cells.union(moved(corners, plan, places[index], 1)) });
    cells
}

/// Moves each bit from a corner to this place of its stamp, or back if `sign` is -1.
#[inline(always)]
const fn moved<S: Planned, const W: usize>(
    set: CellSet<W>,
    plan: Plan<S>,
    place: u64,
    sign: isize,
) -> CellSet<W> {
    let (outer, inner) = ((place >> OUTER_SHIFT) as usize, place as u32 as usize);
    if holds!(plan: S => plan.geometry().flags.wrap) {
        return hop(hop(set, plan, &[0, 0, 1, 0], sign, outer), plan, &[0, 0, 0, 1], sign, inner);
    }
    let bits = outer * plan.geometry().bit_spans()[2] + inner;
    shifted::<S, W>(set, bits, sign > 0)
}
