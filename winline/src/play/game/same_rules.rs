//! Whether a board with keys of its own may be read as a game under some rules.

use winline_geometry::{Geometry, each};

use crate::kernel::{Plan, Shape};

pub const fn has_same_sides(ours: &Geometry, theirs: &Geometry) -> bool {
    let mut is_same = ours.rank == theirs.rank && ours.cells == theirs.cells;
    each!(axis in 0, ours.rank => { is_same = is_same && ours.dims()[axis] == theirs.dims()[axis] });
    is_same
}

/// Whether the board's pieces fall to one end of its rows, and those of the rules to the other.
pub const fn is_upside_down(board: &Geometry, rules: &Geometry) -> bool {
    board.flags.gravity && board.flags.floor_is_first_row != rules.flags.floor_is_first_row
}

/// The rules may add to the board's keys, as Renju does to a plain board, but may lack none of them. The sides are
/// the same. Listed lines are only counted, unless it `compares_lists`.
pub const fn has_no_other_rules<S: Shape, R: Shape>(
    board: Plan<S>,
    rules: Plan<R>,
    compares_lists: bool,
) -> bool {
    let (ours, theirs) = (board.geometry(), rules.geometry());
    let mut is_met = ours.line_length == theirs.line_length
        && ours.listed_lines <= theirs.listed_lines
        && ours.flags.are_rules_of(theirs.flags);
    if is_upside_down(ours, theirs) {
        let [.., diagonals, anti_diagonals] = ours.wanted_directions;
        is_met &= ours.listed_lines == 0 && diagonals == anti_diagonals;
    }
    each!(direction in 0, 4 => { is_met &= ours.wanted_directions[direction] == theirs.wanted_directions[direction] });
    each!(line in 0, if compares_lists { ours.listed_lines } else { 0 } => {
        is_met = is_met && is_listed(board, line, rules);
    });
    is_met
}

/// Whether the rules list this line of the board's. Their storage orders may differ.
const fn is_listed<S: Shape, R: Shape>(board: Plan<S>, line: usize, rules: Plan<R>) -> bool {
    let (cells, count) = (board.list().line(line), rules.list().count());
    each!(offset in 0, count => {
        // The two lists are mostly in one order, so the search starts at the same place.
        let (other, mut shared) = (rules.list().line((line + offset) % count), 0);
        while shared < cells.len() && other.len() == cells.len() {
            let (row, col) = board.geometry().row_col(cells[shared]);
            let (cell, mut is_shared) = (rules.geometry().cell_at(row, col), false);
            each!(place in 0, other.len() => { is_shared |= other[place] == cell });
            if !is_shared {
                break;
            }
            shared += 1;
        }
        if shared == cells.len() {
            return true;
        }
    });
    false
}
