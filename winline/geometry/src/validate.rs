//! Turns a [`Spec`] into a [`Geometry`], or finds its fault. No input can make it overflow.

use crate::direction::{self, MAX_DIRECTIONS, Step};
use crate::limits::MAX_BITS;
use crate::list::{REPEATED_LINE, TOO_MANY_LINE_CELLS};
use crate::picture::Picture;
use crate::{AXES, Culprit, Direction, Fault, Flags, Geometry, GridDirection, Point, Region, Spec, each};
use crate::{MAX_CELLS, MAX_LINE_CELLS};

/// On a longer side, hardly any game needs a full line, so a missing `in_a_row` was more likely forgotten.
const MAX_UNSAID_LENGTH: usize = 8;

const ZERO: &str = "this cannot be 0; use 1 or more";
const TOO_MANY_CELLS: &str = "this board has more than {} cells, which is the limit; use a smaller board";

impl Geometry {
    /// The user's lines must have come through `ListBuilder`, which finds the faults that need no board.
    /// If there are pictures, their placements must be in the list already.
    pub const fn new(spec: &Spec) -> Result<Self, Fault> {
        let mut geometry = attempt!(Self::of_grid(spec));
        (geometry.listed_lines, geometry.placements) = (spec.list.count(), spec.placements);
        attempt!(geometry.count_line_cells(spec.list.cells.len(), Culprit::Lines));
        attempt!(geometry.check_list(spec));
        if geometry.lines() == 0 {
            return Culprit::Lines
                .blame("the board has no line to win with; list one, as in `lines = [[0, 1, 2]]`");
        }
        each!(index in 0, spec.patterns.len() => {
            let stamps = spec.stamps(&geometry, index);
            geometry.stamps += stamps.count;
            geometry.has_margins |= stamps.all[0].has_margin();
            geometry.stamp_cells += stamps.count * stamps.all[0].cells;
        });
        if spec.flags.renju
            && (spec.flags.exact || spec.flags.caro || spec.flags.misere || spec.flags.gravity)
        {
            return Culprit::Renju
                .blame("`renju` conflicts with `exact`, `caro`, `misere` and `gravity`; remove it, or them");
        }
        if spec.flags.renju && !geometry.suits_renju() {
            return Culprit::Renju.blame(Self::RENJU_BOARD);
        }
        Ok(geometry)
    }

    /// The grid and its straight lines, without the list.
    pub(crate) const fn of_grid(spec: &Spec) -> Result<Self, Fault> {
        let (written, rank) = attempt!(written_sides(spec));
        let [a, b, c, d] = written;
        let sides = if spec.flags.column_major { [a, b, d, c] } else { written };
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
            flags: Flags { any_orientation: false, ..spec.flags },
            padding: attempt!(padding(spec, &sides)),
            in_a_row: attempt!(in_a_row(spec)),
            line_length: 0,
            directions: [unused; MAX_DIRECTIONS],
            direction_count: 0,
            wanted_directions: [true; 4],
            grid_lines: 0,
            listed_lines: 0,
            placements: 0,
            stamps: 0,
            stamp_cells: 0,
            has_margins: false,
            shortest_line: usize::MAX,
            line_cells: 0,
        };
        attempt!(geometry.add_directions(spec));
        attempt!(geometry.count_line_cells(geometry.grid_lines * geometry.line_length, Culprit::Dims));
        attempt!(geometry.check_pictures(spec));
        if geometry.grid_lines > 0 || !spec.wants_grid_lines() {
            Ok(geometry)
        } else if spec.list.count() == 0 && spec.patterns.is_empty() {
            Culprit::InARow
                .blame("no line of this length fits on the board; lower `in_a_row` or enlarge the board")
        } else if rank == 2 {
            Culprit::InARow.blame(
                "no line of this length fits on the grid; lower `in_a_row`, or say `directions = []` if the grid \
                 is to have no lines of its own",
            )
        } else {
            Culprit::InARow.blame(
                "no line of this length fits on the grid; lower `in_a_row`, or give `cells` and `lines` alone, \
                 since only a 2D grid takes `directions = []`",
            )
        }
    }

    const fn check_pictures(&self, spec: &Spec) -> Result<(), Fault> {
        if spec.flags.any_orientation && spec.patterns.is_empty() {
            return Culprit::AnyOrientation
                .blame("`any_orientation` turns pictures; add `patterns`, or remove it");
        }
        each!(index in 0, spec.patterns.len() => {
            if self.rank != 2 {
                return Culprit::Pattern(index).blame("`patterns` applies to 2D grids only; give two sides");
            }
            if attempt!(Picture::parse(spec.patterns[index], index)).stamps(self, spec.flags.any_orientation).count == 0 {
                return Culprit::Pattern(index).blame_with(
                    "this picture fits nowhere on {} rows and {} columns; shrink it, or enlarge the board",
                    [self.rows(), self.cols()],
                );
            }
        });
        Ok(())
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
                let step = direction::step_along(named[index], self.flags.column_major);
                if direction::starts(&self.sides, &step, self.in_a_row, self.flags.wrap).is_none() {
                    return Culprit::Direction(index).blame_with(
                        "no line of {} fits along this direction; remove it or lower `in_a_row`",
                        [self.in_a_row, 0],
                    );
                }
            });
        }
        self.wanted_directions = is_wanted;
        each!(index in 0, 4 => {
            if is_wanted[index] {
                self.add_direction(direction::step_along(ALL[index], self.flags.column_major));
            }
        });
        Ok(())
    }

    /// Does nothing if the step gives no new line.
    const fn add_direction(&mut self, step: Step) {
        let Some(starts) = direction::starts(&self.sides, &step, self.in_a_row, self.flags.wrap) else {
            return;
        };
        if (self.flags.wrap || self.in_a_row == 1) && self.has_lines_along(&step) {
            return;
        }
        let (mut cell_step, mut bit_step, mut has_false_runs) = (0, 0, self.flags.wrap);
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
            has_flanks: (self.flags.exact || self.flags.caro || self.flags.renju)
                && !(self.flags.wrap && direction::ring(&self.sides, &step) == self.in_a_row),
            has_false_runs,
        };
        self.direction_count += 1;
        self.grid_lines += starts.count();
        (self.line_length, self.shortest_line) = (self.in_a_row, self.in_a_row);
    }

    const fn count_line_cells(&mut self, more: usize, culprit: Culprit) -> Result<(), Fault> {
        if more > MAX_LINE_CELLS - self.line_cells {
            return culprit.blame_with(TOO_MANY_LINE_CELLS, [MAX_LINE_CELLS, 0]);
        }
        self.line_cells += more;
        Ok(())
    }

    /// Checks the user's own lines, which follow the placements.
    const fn check_list(&mut self, spec: &Spec) -> Result<(), Fault> {
        let (list, mut start) = (&spec.list, 0);
        each!(index in 0, list.count() => {
            let (first, length) = (start, list.ends[index] - start);
            start = list.ends[index];
            self.shortest_line = if length < self.shortest_line { length } else { self.shortest_line };
            if index < spec.placements {
                continue;
            }
            let line = index - spec.placements;
            each!(place in 0, length => {
                if list.cells[first + place] >= self.cells {
                    return Culprit::LineCell { line, place }.blame_with(
                        "this cell is off the board; cells count from 0, so use a number from 0 to {}",
                        [self.cells - 1, 0],
                    );
                }
            });
            if length == self.line_length && self.find_grid_line(list.line(index)).is_some() {
                return Culprit::Line(line).blame(REPEATED_LINE);
            }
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
    if dims.len() != 2 && (spec.flags.column_major || spec.directions.is_some() || spec.flags.gravity) {
        return Culprit::Dims
            .blame("`column_major`, `directions` and `gravity` apply to 2D grids only; give two sides");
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
    if (spec.flags.exact || spec.flags.caro) && !spec.wants_grid_lines() && !spec.patterns.is_empty() {
        return if spec.flags.exact { Culprit::Exact } else { Culprit::Caro }
            .blame("`exact` and `caro` apply to the grid's straight lines, and `directions = []` leaves none; remove this");
    } else if spec.flags.caro && !spec.wants_grid_lines() {
        return Culprit::Caro.blame(
            "`caro` applies to the grid's straight lines, and `directions = []` leaves none; remove it",
        );
    }
    each!(axis in 1, dims.len() => {
        if spec.in_a_row.is_none() && spec.wants_grid_lines() && dims[axis] != dims[0] {
            return Culprit::Dims
                .blame("the sides are unequal, so the winning length is unclear; add it, as in `in_a_row = 4`");
        }
    });
    if spec.in_a_row.is_none() && spec.wants_grid_lines() && dims[0] > MAX_UNSAID_LENGTH {
        return Culprit::Dims.blame_with(
            "on a side of {}, the winning length must be said; add it, as in `in_a_row = 5`, or `in_a_row = {}` for a full line",
            [dims[0]; 2],
        );
    }
    match if let Some(length) = spec.in_a_row { length } else { dims[0] } {
        0 => Culprit::InARow.blame(ZERO),
        1 if spec.flags.exact && spec.wants_grid_lines() => Culprit::Exact
            .blame("`exact` has no meaning for lines of one cell; remove it, or raise `in_a_row`"),
        1 if spec.flags.caro => {
            Culprit::Caro.blame("`caro` has no meaning for lines of one cell; remove it, or raise `in_a_row`")
        }
        length => Ok(length),
    }
}

const fn padding(spec: &Spec, &[_, _, outer, inner]: &Point) -> Result<usize, Fault> {
    match spec.stride {
        None => Ok(0),
        Some(stride) if stride < inner => Culprit::Stride.blame_with(
            if spec.flags.column_major {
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
