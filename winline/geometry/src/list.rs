//! Lines that are spelt out cell by cell.

#[cfg(feature = "alloc")]
use {
    crate::{Culprit, Fault, Geometry, MAX_LINE_CELLS, Spec},
    alloc::{collections::BTreeSet, vec, vec::Vec},
};

use crate::{MAX_CELLS, each};

/// Lines back to back. Two flat slices compile far faster than a slice of slices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct List<'a> {
    pub cells: &'a [usize],
    /// Where in `cells` each line ends.
    pub ends: &'a [usize],
}

impl<'a> List<'a> {
    pub const EMPTY: Self = Self { cells: &[], ends: &[] };

    #[inline(always)]
    pub const fn count(&self) -> usize {
        self.ends.len()
    }

    /// Where in `cells` a line starts.
    #[inline(always)]
    pub const fn start(&self, line: usize) -> usize {
        if line == 0 { 0 } else { self.ends[line - 1] }
    }

    #[inline(always)]
    pub const fn line(&self, line: usize) -> &'a [usize] {
        self.cells.split_at(self.ends[line]).0.split_at(self.start(line)).1
    }
}

/// The cells of a line on the board, a bit each.
pub const fn as_bits(cells: &[usize]) -> [u64; MAX_CELLS / 64] {
    let mut words = [0; MAX_CELLS / 64];
    each!(place in 0, cells.len() => { words[cells[place] / 64] |= 1 << (cells[place] % 64) });
    words
}

/// A [`List`] in which no line is empty, repeats a cell or equals another.
#[cfg(feature = "alloc")]
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnedList {
    pub cells: Vec<usize>,
    pub ends: Vec<usize>,
    /// How many of the first lines are placements of pictures.
    pub placements: usize,
}

#[cfg(feature = "alloc")]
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
#[cfg(feature = "alloc")]
#[derive(Clone, Debug, Default)]
pub struct ListBuilder {
    list: OwnedList,
    /// Each line so far, with its cells sorted.
    seen: BTreeSet<Vec<usize>>,
}

#[cfg(feature = "alloc")]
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

pub const REPEATED_LINE: &str = "the board already has a line with these cells; remove this one";
pub const TOO_MANY_LINE_CELLS: &str = "the lines of this board hold more than {} cells in all, which is the limit; \
                                       use a smaller board, or fewer or shorter lines";
