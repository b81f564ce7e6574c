//! A grid as its keys, which is how it is shown and how it is stored.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use winline_geometry::Flags;

use super::Grid;

/// In the order of `GridDirection`.
pub const DIRECTION_NAMES: [&str; 4] = ["rows", "cols", "diagonals", "anti_diagonals"];

pub enum KeyValue<'a> {
    /// A key that takes no value.
    Flag,
    /// The row that pieces fall to, unless it is the last.
    FirstRow,
    Number(usize),
    Sides(&'a [usize]),
    Directions(Vec<&'static str>),
    Pictures(&'a [String]),
    Lines(Vec<&'a [usize]>),
}

impl Grid {
    /// The keys that are not at their default.
    pub(super) fn keys(&self) -> Vec<(&'static str, KeyValue<'_>)> {
        let (geometry, list) = (self.geometry(), self.plan().list());
        let is_grid = geometry.rank > 0;
        let wanted = DIRECTION_NAMES.into_iter().zip(geometry.wanted_directions);
        let directions = Vec::from_iter(wanted.filter_map(|(name, is_wanted)| is_wanted.then_some(name)));
        let lines = Vec::from_iter((geometry.placements..list.count()).map(|line| list.line(line)));
        let (
            Flags {
                column_major,
                wrap,
                exact,
                caro,
                renju,
                misere,
                gravity,
                floor_is_first_row,
                any_orientation,
            },
            pictures,
        ) = self.plan().written();
        let keys = [
            ("dims", is_grid, KeyValue::Sides(self.dims())),
            ("in_a_row", is_grid, KeyValue::Number(geometry.in_a_row)),
            ("cells", !is_grid, KeyValue::Number(geometry.cells)),
            ("column_major", column_major, KeyValue::Flag),
            ("directions", directions.len() < DIRECTION_NAMES.len(), KeyValue::Directions(directions)),
            ("wrap", wrap, KeyValue::Flag),
            ("exact", exact, KeyValue::Flag),
            ("caro", caro, KeyValue::Flag),
            ("renju", renju, KeyValue::Flag),
            ("misere", misere, KeyValue::Flag),
            ("gravity", gravity, KeyValue::Flag),
            ("floor", floor_is_first_row, KeyValue::FirstRow),
            ("patterns", !pictures.is_empty(), KeyValue::Pictures(pictures)),
            ("any_orientation", any_orientation, KeyValue::Flag),
            ("lines", !lines.is_empty(), KeyValue::Lines(lines)),
        ];
        keys.into_iter().filter_map(|(key, is_set, value)| is_set.then_some((key, value))).collect()
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (key, value)) in self.keys().into_iter().enumerate() {
            f.write_str(if index > 0 && !matches!(value, KeyValue::FirstRow) { ", " } else { "" })?;
            match value {
                KeyValue::Flag => f.write_str(key),
                // In the macros, this is the value of `gravity`, which comes just before.
                KeyValue::FirstRow => f.write_str(" = first_row"),
                KeyValue::Number(number) => write!(f, "{key} = {number}"),
                KeyValue::Sides([rows, cols]) if rows == cols => write!(f, "size = {rows}"),
                KeyValue::Sides([rows, cols]) => write!(f, "rows = {rows}, cols = {cols}"),
                KeyValue::Sides(sides) => write!(f, "{key} = {sides:?}"),
                KeyValue::Directions(names) => write!(f, "{key} = [{}]", names.join(", ")),
                KeyValue::Pictures(pictures) => write!(f, "{key} = {pictures:?}"),
                KeyValue::Lines(lines) => write!(f, "{key} = {lines:?}"),
            }?;
        }
        Ok(())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}
