//! A board as rows of text. Users store it, so whatever parses today must always parse.

use core::fmt::{self, Write};
use core::ops::Deref;

use winline_geometry::Geometry;

use super::{Game, ParsePositionError as Error, SetupError, set_up};
use crate::Side;
use crate::kernel::{Plan, Set, Shape};
use crate::play::state::State;

impl<S: Shape, T: State, P: Deref<Target = T>> Game<'_, S, P> {
    pub fn write_rows(&self, f: &mut impl Write, separator: char) -> fmt::Result {
        write_cells(self.plan.geometry(), f, separator, &|cell| match self.get(cell) {
            Some(Side::X) => 'X',
            Some(Side::O) => 'O',
            None if self.state.is_wall(self.plan.bit(cell)) => '#',
            None => '.',
        })?;
        let (mover, [x, o]) =
            (self.state.mover(), [Side::X, Side::O].map(|side| self.state.of_side(side).len()));
        if Side::by_counts(x, o) != Some(mover) || self.has_late_win() {
            write!(f, "{separator}{mover} to move")?;
        }
        Ok(())
    }
}

fn write_cells(
    geometry: &Geometry,
    f: &mut dyn Write,
    separator: char,
    symbol: &dyn Fn(usize) -> char,
) -> fmt::Result {
    for row in 0..geometry.rows() {
        if row > 0 {
            f.write_char(separator)?;
        }
        (0..geometry.cols()).try_for_each(|col| f.write_char(symbol(geometry.cell_at(row, col))))?;
    }
    Ok(())
}

/// The state that [`Game::write_rows`] wrote, or that a person typed.
pub fn parse_state<T: State, S: Shape>(plan: Plan<S>, text: &str) -> Result<T, Error> {
    let (text, stated) = split_turn(text.trim_start_matches('\u{feff}').trim());
    let sets: [T::Set; 3] =
        read_rows(plan, text, T::HAS_WALLS && !plan.geometry().flags.gravity)?.map(Set::resized);
    let (x, o) = (sets[0].len(), sets[1].len());
    let mover = stated.or(Side::by_counts(x, o)).ok_or(Error::PieceCount { x, o })?;
    match set_up(plan, sets, mover) {
        Ok(state) if stated.is_some() || !(Game { plan, state: &state }).has_late_win() => Ok(state),
        Err(SetupError::Floating { cell }) => {
            let (row, col) = plan.geometry().row_col(cell);
            Err(Error::Floating { row: row + 1, col: col + 1 })
        }
        _ => Err(Error::PlayAfterWin),
    }
}

/// Splits off a last line or part that says whose turn it is.
fn split_turn(text: &str) -> (&str, Option<Side>) {
    let whole = text.strip_suffix('/').unwrap_or(text);
    let Some((rows, last)) = whole.rsplit_once(['/', '\n']) else { return (text, None) };
    let says = |phrase: &str| last.trim().eq_ignore_ascii_case(phrase);
    match (says("X to move"), says("O to move")) {
        (true, _) => (rows.trim_end(), Some(Side::X)),
        (_, true) => (rows.trim_end(), Some(Side::O)),
        _ => (text, None),
    }
}

/// X's cells, O's and the walls. One copy of it serves a `Grid` of every width.
fn read_rows<S: Shape>(plan: Plan<S>, text: &str, allows_walls: bool) -> Result<[S::Set; 3], Error> {
    let geometry = plan.geometry();
    let (height, width) = (geometry.rows(), geometry.cols());
    let rows = rows(geometry, text);
    let found = rows.clone().count();
    let is_one_row =
        found == 1 && rows.clone().flat_map(|row| symbols(row, geometry.cells)).count() == geometry.cells;
    if found != height && !is_one_row {
        return Err(Error::RowCount { found, expected: height });
    }
    let (expected, mut sets) = (if is_one_row { geometry.cells } else { width }, [S::Set::EMPTY; 3]);
    for (index, row) in rows.enumerate() {
        let found = symbols(row, expected).count();
        if found != expected {
            return Err(Error::RowLength { row: index + 1, found, expected });
        }
        for (place, symbol) in (index * width..).zip(symbols(row, expected)) {
            let (row, col) = (place / width, place % width);
            let bit = plan.bit(geometry.cell_at(row, col));
            match symbol {
                'X' | 'x' => sets[0].toggle(bit),
                'O' | 'o' => sets[1].toggle(bit),
                '#' if allows_walls => sets[2].toggle(bit),
                '.' | '-' | '_' => {}
                found => return Err(Error::Symbol { row: row + 1, col: col + 1, found }),
            }
        }
    }
    Ok(sets)
}

/// A blank line is a row, and so an error, unless it parts two layers.
fn rows<'t>(geometry: &'t Geometry, text: &'t str) -> impl Iterator<Item = &'t str> + Clone {
    let (mut count, layer) = (0_usize, geometry.sides[2]);
    let lines = text.lines().map(str::trim).map(|line| line.strip_suffix('/').unwrap_or(line));
    lines.flat_map(|line| line.split('/')).map(str::trim).filter(move |row| {
        let is_gap = row.is_empty() && geometry.rank > 2 && count.is_multiple_of(layer);
        count += usize::from(!is_gap);
        !is_gap
    })
}

/// A row's symbols, less its spaces if they stand between all of `width` cells.
fn symbols(row: &str, width: usize) -> impl Iterator<Item = char> {
    let mut words = row.split_whitespace();
    let is_spaced = words.clone().count() == width && words.all(|word| word.chars().count() == 1);
    row.chars().filter(move |symbol| !(is_spaced && symbol.is_whitespace()))
}
