//! Lists of lines that a macro or a `Grid` gathers.

use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;

use crate::list::{REPEATED_LINE, TOO_MANY_LINE_CELLS};
use crate::{Culprit, Fault, Geometry, List, MAX_LINE_CELLS, Spec};

/// A [`List`] in which no line is empty, repeats a cell or equals another.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnedList {
    pub cells: Vec<usize>,
    pub ends: Vec<usize>,
    /// How many of the first lines are placements of pictures.
    pub placements: usize,
}

impl OwnedList {
    #[inline(always)]
    pub fn as_list(&self) -> List<'_> {
        List { cells: &self.cells, ends: &self.ends }
    }

    /// Checks the shape that has these keys and these lines of the user's. The list that it returns has the
    /// placements in front.
    pub fn into_shape(self, keys: &Spec) -> Result<(Geometry, Self), Fault> {
        let spec = Spec { list: self.as_list(), ..*keys };
        let [mut cells, mut ends, mut slots] = spec.room_for_placements(false)?.map(|room| vec![0; room]);
        let placements = spec.place(&mut cells, &mut ends, &mut slots)?;
        let spec = spec.with_placements(&cells, &ends, placements);
        Ok((
            Geometry::new(&spec)?,
            Self { cells: spec.list.cells.into(), ends: spec.list.ends.into(), placements },
        ))
    }
}

/// Gathers the user's lines, and finds the faults that need no board.
#[derive(Clone, Debug, Default)]
pub struct ListBuilder {
    list: OwnedList,
    /// Each line so far, with its cells sorted.
    seen: BTreeSet<Vec<usize>>,
}

impl ListBuilder {
    /// Stops at the first fault, so even an endless iterator ends within the limits.
    pub fn extended(mut self, lines: impl IntoIterator<Item: AsRef<[usize]>>) -> Result<Self, Fault> {
        for cells in lines {
            let (line, cells) = (self.list.ends.len(), cells.as_ref());
            if cells.is_empty() {
                return Culprit::Line(line).blame("this line is empty; list its cells or remove it");
            }
            if cells.len() > MAX_LINE_CELLS - self.list.cells.len() {
                return Culprit::Lines.blame_with(TOO_MANY_LINE_CELLS, [MAX_LINE_CELLS, 0]);
            }
            let mut distinct = BTreeSet::new();
            if let Some(place) = cells.iter().position(|&cell| !distinct.insert(cell)) {
                return Culprit::LineCell { line, place }
                    .blame_with("cell {} is already in this line; remove one of the two", [cells[place], 0]);
            }
            if !self.seen.insert(Vec::from_iter(distinct)) {
                return Culprit::Line(line).blame(REPEATED_LINE);
            }
            self.list.cells.extend(cells);
            self.list.ends.push(self.list.cells.len());
        }
        Ok(self)
    }

    pub fn finish(self) -> OwnedList {
        self.list
    }
}
