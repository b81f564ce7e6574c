//! A shape made ready for the kernels: its geometry, the choice of kernels, and their masks and tables.
//!
//! The tables lie in one run of words, which is a constant for a macro's shape and a `Box` for a `Grid`.

use winline_geometry::{AXES, Choice, Geometry, LineTest, List, MAX_CELLS, MoveTest, each};

use super::tables;
use crate::CellSet;

#[derive(Clone, Copy, Debug)]
pub struct Plan<'a> {
    pub geometry: &'a Geometry,
    pub list: List<'a>,
    pub choice: Choice,
    pub sections: Sections,
    tables: &'a [u64],
}

/// Where each kind of table starts. The mask of the board comes first, then two edges for each axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sections {
    /// The words in each mask, which is the width of the sets that the kernels will be given.
    pub width: usize,
    /// For each direction, a mask of its lines' first cells.
    starts: usize,
    /// For each listed line, one word: its cells among the 64 bits that hold its first.
    listed: usize,
    lookup: usize,
    /// What the [`MoveTest`] needs.
    moves: usize,
    end: usize,
}

impl Sections {
    pub const fn of(geometry: &Geometry, width: usize) -> Self {
        let choice = Choice::of(geometry);
        let starts = (1 + 2 * geometry.rank) * width;
        let listed = starts + geometry.direction_count * width;
        let lookup = listed + geometry.listed_lines;
        let (lookup_words, words_per_cell) = match choice.line_test {
            LineTest::Lookup { pieces, piece_bits } => (pieces << piece_bits, 1),
            LineTest::Shifts => (0, geometry.direction_count),
        };
        let move_words = match choice.move_test {
            MoveTest::Filter => geometry.cells * words_per_cell,
            MoveTest::Nearby { words } => geometry.inner() * 2 * words,
            MoveTest::Walk => 0,
        };
        Self {
            width,
            starts,
            listed,
            lookup,
            moves: lookup + lookup_words,
            end: lookup + lookup_words + move_words,
        }
    }

    const fn edge(&self, geometry: &Geometry, axis: usize, is_far: bool) -> usize {
        (1 + 2 * (axis + geometry.rank - AXES) + is_far as usize) * self.width
    }
}

impl<'a> Plan<'a> {
    /// `tables` were written for these sections.
    #[inline(always)]
    pub const fn from_parts(
        geometry: &'a Geometry,
        list: List<'a>,
        choice: Choice,
        sections: Sections,
        tables: &'a [u64],
    ) -> Self {
        Self { geometry, list, choice, sections, tables }
    }

    pub const fn new(geometry: &'a Geometry, list: List<'a>, width: usize, tables: &'a [u64]) -> Self {
        Self::from_parts(geometry, list, Choice::of(geometry), Sections::of(geometry, width), tables)
    }

    /// The bits that are cells.
    #[inline(always)]
    pub const fn board(&self) -> &'a [u64] {
        self.words(0, self.sections.width)
    }

    /// The cells at the near or far end of an axis of the grid.
    #[inline(always)]
    pub const fn edge(&self, axis: usize, is_far: bool) -> &'a [u64] {
        self.words(self.sections.edge(self.geometry, axis, is_far), self.sections.width)
    }

    #[inline(always)]
    pub const fn starts(&self, direction: usize) -> &'a [u64] {
        self.words(self.sections.starts + direction * self.sections.width, self.sections.width)
    }

    /// The same as a set, whose width is known at compile time even if the plan is not.
    #[inline(always)]
    pub const fn start_set<const W: usize>(&self, direction: usize) -> CellSet<W> {
        CellSet::from_slice(self.words(self.sections.starts + direction * W, W))
    }

    #[inline(always)]
    pub const fn listed_word(&self, line: usize) -> u64 {
        self.tables[self.sections.listed + line]
    }

    #[inline(always)]
    pub const fn lookup_word(&self, index: usize) -> u64 {
        self.tables[self.sections.lookup + index]
    }

    #[inline(always)]
    pub const fn move_words(&self, index: usize, count: usize) -> &'a [u64] {
        self.words(self.sections.moves + index * count, count)
    }

    #[inline(always)]
    const fn words(&self, first: usize, count: usize) -> &'a [u64] {
        self.tables.split_at(first).1.split_at(count).0
    }
}

pub const fn table_words(geometry: &Geometry, width: usize) -> usize {
    Sections::of(geometry, width).end
}

/// Enough words for any sides. A const generic cannot size an array by arithmetic.
pub const fn most_table_words(rank: usize, listed_lines: usize) -> usize {
    let directions = 3_usize.pow(rank as u32) / 2;
    // A large board has wide masks, and a small one has look-ups and a filter for each cell.
    let (large, small) = ((1 + 2 * rank + directions) * MAX_CELLS / 64 + 512, Choice::MAX_LOOKUP_WORDS + 128);
    listed_lines + if large > small { large } else { small }
}

pub const fn table_array<const WORDS: usize>(geometry: &Geometry, list: List, width: usize) -> [u64; WORDS] {
    let mut words = [0; WORDS];
    write_tables(geometry, list, width, &mut words);
    words
}

/// `words` starts as zeros.
pub const fn write_tables(geometry: &Geometry, list: List, width: usize, words: &mut [u64]) {
    let (sections, choice, whole) = (Sections::of(geometry, width), Choice::of(geometry), geometry.whole());
    geometry.write_mask(&whole, words);
    each!(axis in AXES - geometry.rank, AXES => {
        let [near, far] = [whole.slice(axis, 0), whole.slice(axis, geometry.sides[axis] - 1)];
        geometry.write_mask(&near, words.split_at_mut(sections.edge(geometry, axis, false)).1);
        geometry.write_mask(&far, words.split_at_mut(sections.edge(geometry, axis, true)).1);
    });
    each!(index in 0, geometry.direction_count => {
        let mask = words.split_at_mut(sections.starts + index * width).1;
        geometry.write_mask(&geometry.directions[index].starts, mask);
    });
    let (words, moves) = words.split_at_mut(sections.moves);
    let (words, lookup) = words.split_at_mut(sections.lookup);
    tables::write_listed(geometry, list, words.split_at_mut(sections.listed).1);
    match (choice.line_test, choice.move_test) {
        (LineTest::Lookup { pieces, piece_bits }, _) => {
            tables::write_lookup(geometry, list, (pieces, piece_bits), lookup, moves);
        }
        (_, MoveTest::Filter) => tables::write_filter(geometry, moves),
        (_, MoveTest::Nearby { words }) => tables::write_nearby(geometry, words, moves),
        (_, MoveTest::Walk) => {}
    }
}
