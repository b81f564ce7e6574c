//! Turns a [`Spec`] into a [`Geometry`], or finds its fault. No input can make it overflow.

use crate::direction::{self, MAX_DIRECTIONS, Step};
use crate::list::{REPEATED_LINE, TOO_MANY_LINE_CELLS};
use crate::spec::MAX_BITS;
use crate::{AXES, Culprit, Direction, Fault, Geometry, GridDirection, List, Point, Region, Spec, each};
use crate::{MAX_CELLS, MAX_LINE_CELLS};

const ZERO: &str = "this cannot be 0; use 1 or more";
const TOO_MANY_CELLS: &str = "this board has more than {} cells, which is the limit; use a smaller board";

/// `?`, which a `const fn` cannot have.
macro_rules! attempt {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(fault) => return Err(fault),
        }
    };
}

impl Geometry {
    /// The list must have come through `OwnedList`, which finds the faults that need no board.
    pub const fn new(spec: &Spec) -> Result<Self, Fault> {
        let (written, rank) = attempt!(written_sides(spec));
        let [a, b, c, d] = written;
        let sides = if spec.column_major { [a, b, d, c] } else { written };
        let unused = Direction {
            step: [0; AXES],
            starts: Region { low: sides, high: sides },
            first_line: 0,
            cell_step: 0,
            bit_step: 0,
            has_flanks: false,
            has_false_runs: false,
        };
        let mut geometry = Self {
            cells: a * b * c * d,
            rank,
            sides,
            written,
            column_major: spec.column_major,
            padding: attempt!(padding(spec, &sides)),
            in_a_row: attempt!(in_a_row(spec)),
            line_length: 0,
            wrap: spec.wrap,
            exact: spec.exact,
            gravity: spec.gravity,
            directions: [unused; MAX_DIRECTIONS],
            direction_count: 0,
            grid_lines: 0,
            listed_lines: spec.list.count(),
            line_cells: 0,
        };
        attempt!(geometry.add_directions(spec));
        attempt!(geometry.count_line_cells(geometry.grid_lines * geometry.line_length, Culprit::Dims));
        attempt!(geometry.count_line_cells(spec.list.cells.len(), Culprit::Lines));
        attempt!(geometry.check_list(&spec.list));
        match geometry.lines() {
            0 if spec.wants_grid_lines() => Culprit::InARow
                .blame("no line of this length fits on the board; lower `in_a_row` or enlarge the board"),
            0 => Culprit::Lines
                .blame("the board has no line to win with; list one, as in `lines = [[0, 1, 2]]`"),
            _ => Ok(geometry),
        }
    }

    const fn add_directions(&mut self, spec: &Spec) -> Result<(), Fault> {
        use GridDirection::{AntiDiagonals, Cols, Diagonals, Rows};
        const ALL: [GridDirection; 4] = [Rows, Cols, Diagonals, AntiDiagonals];
        if self.rank != 2 {
            let (steps, count) = direction::all_steps(self.rank);
            each!(index in 0, count => { self.add_direction(steps[index]) });
            return Ok(());
        }
        let mut is_wanted = [spec.directions.is_none(); 4];
        if let Some(named) = spec.directions {
            each!(index in 0, named.len() => {
                if is_wanted[named[index] as usize] {
                    return Culprit::Direction(index).blame("this direction is given twice; remove one");
                }
                is_wanted[named[index] as usize] = true;
                let step = direction::step_along(named[index], self.column_major);
                if direction::starts(&self.sides, &step, self.in_a_row, self.wrap).is_none() {
                    return Culprit::Direction(index).blame_with(
                        "no line of {} fits along this direction; remove it or lower `in_a_row`",
                        [self.in_a_row, 0],
                    );
                }
            });
        }
        each!(index in 0, 4 => {
            if is_wanted[index] {
                self.add_direction(direction::step_along(ALL[index], self.column_major));
            }
        });
        Ok(())
    }

    /// Does nothing if the step gives no new line.
    const fn add_direction(&mut self, step: Step) {
        let Some(starts) = direction::starts(&self.sides, &step, self.in_a_row, self.wrap) else { return };
        if (self.wrap || self.in_a_row == 1) && self.has_lines_along(&step) {
            return;
        }
        let (mut cell_step, mut bit_step, mut has_false_runs) = (0, 0, self.wrap);
        let (cell_spans, bit_spans) = (self.cell_spans(), self.bit_spans());
        each!(axis in 0, AXES => {
            cell_step += step[axis] * cell_spans[axis] as isize;
            bit_step += step[axis] * bit_spans[axis] as isize;
            // A run that leaves the outermost axis leaves the bitboard, and one that meets padding is cut.
            has_false_runs |= step[axis] != 0 && axis > AXES - self.rank && self.padding == 0;
        });
        self.directions[self.direction_count] = Direction {
            step,
            starts,
            first_line: self.grid_lines,
            cell_step: cell_step.unsigned_abs(),
            bit_step: bit_step.unsigned_abs(),
            has_flanks: self.exact && !(self.wrap && direction::ring(&self.sides, &step) == self.in_a_row),
            has_false_runs,
        };
        self.direction_count += 1;
        self.grid_lines += starts.count();
        self.line_length = self.in_a_row;
    }

    const fn count_line_cells(&mut self, more: usize, culprit: Culprit) -> Result<(), Fault> {
        if more > MAX_LINE_CELLS - self.line_cells {
            return culprit.blame_with(TOO_MANY_LINE_CELLS, [MAX_LINE_CELLS, 0]);
        }
        self.line_cells += more;
        Ok(())
    }

    const fn check_list(&self, list: &List) -> Result<(), Fault> {
        let mut start = 0;
        each!(line in 0, list.count() => {
            each!(index in start, list.ends[line] => {
                if list.cells[index] >= self.cells {
                    return Culprit::LineCell { line, place: index - start }.blame_with(
                        "this cell is off the board; cells count from 0, so use a number from 0 to {}",
                        [self.cells - 1, 0],
                    );
                }
            });
            if list.ends[line] - start == self.line_length && self.find_grid_line(list.line(line)).is_some() {
                return Culprit::Line(line).blame(REPEATED_LINE);
            }
            start = list.ends[line];
        });
        Ok(())
    }
}

const fn written_sides(spec: &Spec) -> Result<(Point, usize), Fault> {
    let Some(dims) = spec.dims else {
        return Ok(([1, 1, 1, attempt!(cells_under_list(spec))], 0));
    };
    if dims.is_empty() || dims.len() > AXES {
        return Culprit::Dims.blame("`dims` takes 1 to 4 sides, as in `dims = [4, 4, 4]`");
    }
    if dims.len() != 2 && (spec.column_major || spec.directions.is_some()) {
        return Culprit::Dims.blame("`column_major` and `directions` apply to 2D grids only; give two sides");
    }
    let (mut sides, mut cells, mut longest) = ([1; AXES], 1_usize, 0);
    each!(axis in 0, dims.len() => {
        if dims[axis] == 0 {
            return Culprit::Side(axis).blame(ZERO);
        }
        sides[AXES - dims.len() + axis] = dims[axis];
        cells = cells.saturating_mul(dims[axis]);
        longest = if dims[axis] >= dims[longest] { axis } else { longest };
    });
    if cells > MAX_CELLS {
        return Culprit::Side(longest).blame_with(TOO_MANY_CELLS, [MAX_CELLS, 0]);
    }
    Ok((sides, dims.len()))
}

const fn cells_under_list(spec: &Spec) -> Result<usize, Fault> {
    match spec.cells {
        Some(0) => return Culprit::Cells.blame(ZERO),
        Some(cells @ ..=MAX_CELLS) => return Ok(cells),
        Some(_) => return Culprit::Cells.blame_with(TOO_MANY_CELLS, [MAX_CELLS, 0]),
        None => {}
    }
    let (mut highest, mut start) = (0, 0);
    each!(line in 0, spec.list.count() => {
        each!(index in start, spec.list.ends[line] => {
            let cell = spec.list.cells[index];
            if cell >= MAX_CELLS {
                return Culprit::LineCell { line, place: index - start }.blame_with(TOO_MANY_CELLS, [MAX_CELLS, 0]);
            }
            highest = if cell > highest { cell } else { highest };
        });
        start = spec.list.ends[line];
    });
    Ok(highest + 1)
}

const fn in_a_row(spec: &Spec) -> Result<usize, Fault> {
    let Some(dims) = spec.dims else { return Ok(0) };
    each!(axis in 1, dims.len() => {
        if spec.in_a_row.is_none() && spec.wants_grid_lines() && dims[axis] != dims[0] {
            return Culprit::Dims
                .blame("the sides are unequal, so the winning length is unclear; add it, as in `in_a_row = 4`");
        }
    });
    match if let Some(length) = spec.in_a_row { length } else { dims[0] } {
        0 => Culprit::InARow.blame(ZERO),
        1 if spec.exact && spec.wants_grid_lines() => Culprit::Exact
            .blame("`exact` has no meaning for lines of one cell; remove it, or raise `in_a_row`"),
        length => Ok(length),
    }
}

const fn padding(spec: &Spec, &[_, _, outer, inner]: &Point) -> Result<usize, Fault> {
    match spec.stride {
        None => Ok(0),
        Some(stride) if stride < inner => Culprit::Stride.blame_with(
            if spec.column_major {
                "a column has {} cells, so `stride` must be at least {}"
            } else {
                "a row has {} cells, so `stride` must be at least {}"
            },
            [inner; 2],
        ),
        Some(stride) if stride.saturating_mul(outer) > MAX_BITS => Culprit::Stride.blame_with(
            "with this stride a bitboard has more than {} bits, which is the limit; lower it",
            [MAX_BITS, 0],
        ),
        Some(stride) => Ok(stride - inner),
    }
}
