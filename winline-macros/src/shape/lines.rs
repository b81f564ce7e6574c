//! Turns a [`Spec`] into a [`Shape`]: checks the limits, then lists the lines.

use std::collections::HashMap;

use super::{Culprit, Direction, Fault, Grid, Line, Shape, Spec, Step};
use super::{MAX_BITS, MAX_CELLS, MAX_LINE_CELLS};

impl Spec {
    pub fn build(self) -> Result<Shape, Fault> {
        let cells = self.count_cells()?;
        let mut lines = Lines::default();
        let mut directions = Vec::new();
        if let Some(grid) = &self.grid {
            check_grid(grid)?;
            // On a plain grid with no list, no two lines can be equal.
            let may_repeat = grid.wrap || !self.listed.is_empty();
            for step in grid.steps() {
                let first = lines.all.len();
                lines.add_direction(grid, &step, may_repeat)?;
                if lines.all.len() > first {
                    let lines = first..lines.all.len();
                    directions.push(Direction { step, lines });
                }
            }
        }
        for (index, line) in self.listed.iter().enumerate() {
            lines.add_listed(index, line, cells)?;
        }
        if lines.all.is_empty() {
            return self.blame_no_line();
        }
        Ok(Shape { cells, grid: self.grid, lines: lines.all, directions })
    }

    fn count_cells(&self) -> Result<usize, Fault> {
        let (cells, culprit) = match (&self.grid, self.cells) {
            (Some(grid), _) => (grid.cells(), Culprit::Size),
            (None, Some(cells)) => (cells, Culprit::Cells),
            (None, None) => {
                let numbered = self.listed.iter().enumerate().flat_map(|(line, cells)| {
                    (cells.iter().enumerate())
                        .map(move |(place, cell)| (cell.saturating_add(1), Culprit::LineCell { line, place }))
                });
                (numbered.max_by_key(|&(cells, _)| cells)).unwrap_or((1, Culprit::Lines))
            }
        };
        if cells > MAX_CELLS {
            return culprit.blame(format!(
                "this board has more than {MAX_CELLS} cells, which is the limit; use a smaller board"
            ));
        }
        Ok(cells)
    }

    fn blame_no_line<T>(&self) -> Result<T, Fault> {
        match &self.grid {
            Some(grid) if grid.headings.is_none() => Culprit::InARow
                .blame("no line of this length fits on the board; lower `in_a_row` or enlarge the board"),
            _ => Culprit::Lines
                .blame("the board has no line to win with; list one, as in `lines = [[0, 1, 2]]`"),
        }
    }
}

fn check_grid(grid: &Grid) -> Result<(), Fault> {
    for &heading in grid.headings.iter().flatten() {
        if grid.count_lines(&grid.step_of(heading)) == 0 {
            return Culprit::Direction(heading).blame(format!(
                "no line of {} fits along `{}`; remove this direction or lower `in_a_row`",
                grid.in_a_row,
                heading.name()
            ));
        }
    }
    if let Some(stride) = grid.stride {
        let (side, unit) = (grid.inner(), if grid.column_major { "column" } else { "row" });
        if stride < side {
            return Culprit::Stride
                .blame(format!("a {unit} has {side} cells, so `stride` must be at least {side}"));
        }
        if stride.saturating_mul(grid.axes[0]) > MAX_BITS {
            return Culprit::Stride.blame(format!(
                "with this stride a bitboard has more than {MAX_BITS} bits, which is the limit; lower it"
            ));
        }
    }
    let steps = grid.steps();
    let counts = steps.iter().map(|step| grid.count_lines(step));
    // Directions on a torus can share lines, so only the largest count is certain.
    let at_least = if grid.wrap { counts.max().unwrap_or(0) } else { counts.sum() };
    check_line_cells(at_least.saturating_mul(grid.in_a_row), Culprit::Size)
}

fn check_line_cells(total: usize, culprit: Culprit) -> Result<(), Fault> {
    if total > MAX_LINE_CELLS {
        return culprit.blame(format!(
            "the lines of this board hold more than {MAX_LINE_CELLS} cells in all, which is the limit; \
             use a smaller board, or fewer or shorter lines"
        ));
    }
    Ok(())
}

#[derive(Default)]
struct Lines {
    all: Vec<Line>,
    /// Each line's sorted cells, and its index in `all`.
    seen: HashMap<Vec<usize>, usize>,
    total_cells: usize,
}

impl Lines {
    fn add_direction(&mut self, grid: &Grid, step: &Step, may_repeat: bool) -> Result<(), Fault> {
        let length = grid.in_a_row as isize;
        let is_ring = grid.ring(step) == Some(grid.in_a_row);
        let mut on_earlier_ring = vec![false; grid.cells()];
        for first in 0..grid.cells() {
            if on_earlier_ring[first] || grid.walk(first, step, length - 1).is_none() {
                continue;
            }
            let walk = |count| grid.walk(first, step, count);
            let cells: Vec<usize> = (0..length).filter_map(walk).collect();
            if is_ring {
                cells.iter().for_each(|&cell| on_earlier_ring[cell] = true);
            }
            if may_repeat && self.find_or_remember(&cells).is_some() {
                continue;
            }
            let mut flanks = Vec::new();
            if grid.has_flanks(step) {
                flanks.extend([-1, length].into_iter().filter_map(walk));
                flanks.dedup();
            }
            self.push(Line { cells, flanks }, Culprit::Size)?;
        }
        Ok(())
    }

    fn add_listed(&mut self, line: usize, cells: &[usize], board: usize) -> Result<(), Fault> {
        if cells.is_empty() {
            return Culprit::Line(line).blame("this line is empty; list its cells or remove it");
        }
        for (place, cell) in cells.iter().enumerate() {
            let culprit = Culprit::LineCell { line, place };
            if *cell >= board {
                return culprit
                    .blame(format!("this cell is off the board; use a number from 0 to {}", board - 1));
            }
            if cells[..place].contains(cell) {
                return culprit.blame(format!("cell {cell} is already in this line; remove one of the two"));
            }
        }
        if let Some(twin) = self.find_or_remember(cells) {
            return Culprit::Line(line).blame(format!(
                "the board already has the line {:?}; remove this one",
                self.all[twin].cells
            ));
        }
        let (cells, flanks) = (cells.to_vec(), Vec::new());
        self.push(Line { cells, flanks }, Culprit::Lines)
    }

    /// The index of an earlier line with the same cells. If there is none, these must be pushed next.
    fn find_or_remember(&mut self, cells: &[usize]) -> Option<usize> {
        let mut sorted = cells.to_vec();
        sorted.sort_unstable();
        let index = *self.seen.entry(sorted).or_insert(self.all.len());
        (index < self.all.len()).then_some(index)
    }

    fn push(&mut self, line: Line, culprit: Culprit) -> Result<(), Fault> {
        self.total_cells += line.cells.len();
        self.all.push(line);
        check_line_cells(self.total_cells, culprit)
    }
}
