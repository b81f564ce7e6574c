//! All that the kernels know about one shape. It is a constant for a macro's shape, and a `Grid` owns one.

#[cfg(feature = "alloc")]
use alloc::{string::String, vec, vec::Vec};

use winline_geometry::{AXES, Choice, Geometry, LineTest, MAX_CELLS, PlayTest, Spec, each};

use super::table_words;

#[derive(Clone, Debug)]
pub struct Tables {
    /// What a constant shape was made from. A `Grid` has only its flags here, since its other keys are not constants.
    #[cfg(feature = "alloc")]
    pub(super) keys: Spec<'static>,
    /// A `Grid`'s pictures as they were written. The rest tells only where they fit.
    #[cfg(feature = "alloc")]
    pub(super) pictures: Vec<String>,
    pub(super) geometry: Geometry,
    pub(super) choice: Choice,
    pub(super) sections: Sections,
    /// Every mask and table, one section after another.
    pub(super) words: Held<u64>,
    pub(super) listed_cells: Held<usize>,
    pub(super) listed_ends: Held<usize>,
    /// The cells of the grid's lines, back to back. A constant shape has `Planned::LINES` instead.
    pub(super) grid_lines: Held<usize>,
}

/// Two shapes are equal if they have the same lines and rules, however their pictures were drawn.
impl PartialEq for Tables {
    fn eq(&self, other: &Self) -> bool {
        self.geometry == other.geometry
            && self.listed_cells.get() == other.listed_cells.get()
            && self.listed_ends.get() == other.listed_ends.get()
    }
}

/// Like `Cow`, which needs an allocator.
#[derive(Clone, Debug)]
pub(super) enum Held<T: 'static> {
    Constant(&'static [T]),
    #[cfg(feature = "alloc")]
    Owned(Vec<T>),
}

impl<T> Held<T> {
    #[inline(always)]
    pub(super) const fn get(&self) -> &[T] {
        match self {
            Self::Constant(items) => items,
            #[cfg(feature = "alloc")]
            Self::Owned(items) => items.as_slice(),
        }
    }
}

impl Tables {
    /// `words` come from [`words`](Self::words), with the same width.
    pub const fn constant(
        geometry: &Geometry,
        spec: &Spec<'static>,
        width: usize,
        words: &'static [u64],
    ) -> Self {
        Self {
            #[cfg(feature = "alloc")]
            keys: *spec,
            #[cfg(feature = "alloc")]
            pictures: Vec::new(),
            geometry: *geometry,
            choice: Choice::of(geometry),
            sections: Sections::of(geometry, width),
            words: Held::Constant(words),
            listed_cells: Held::Constant(spec.list.cells),
            listed_ends: Held::Constant(spec.list.ends),
            grid_lines: Held::Constant(&[]),
        }
    }

    #[cfg(feature = "alloc")]
    pub fn owned(geometry: Geometry, spec: &Spec) -> Self {
        Self::masks_only(geometry, spec).with_lines(spec)
    }

    /// Adds what a `Grid` needs beside the masks.
    #[cfg(feature = "alloc")]
    pub(super) fn with_lines(self, spec: &Spec) -> Self {
        let mut grid_lines = vec![0; self.geometry.grid_lines * self.geometry.line_length];
        self.geometry.write_lines(&mut grid_lines);
        let pictures = spec.patterns.iter().map(|&picture| picture.into()).collect();
        Self { grid_lines: Held::Owned(grid_lines), pictures, ..self }
    }

    /// Enough for the kernels, which never name a line of the grid. It takes far less memory.
    #[cfg(feature = "alloc")]
    pub fn masks_only(geometry: Geometry, spec: &Spec) -> Self {
        let width = Choice::rounded_width(&geometry);
        let mut words = vec![0; Self::count_words(&geometry, width)];
        write(&geometry, spec, width, &mut words);
        Self {
            words: Held::Owned(words),
            listed_cells: Held::Owned(spec.list.cells.into()),
            listed_ends: Held::Owned(spec.list.ends.into()),
            ..Self::constant(&geometry, &Spec { flags: spec.flags, ..Spec::NO_KEYS }, width, &[])
        }
    }

    pub const fn count_words(geometry: &Geometry, width: usize) -> usize {
        Sections::of(geometry, width).end
    }

    /// Enough words for any sides, since a const generic cannot size an array by arithmetic.
    pub const fn most_words(rank: usize, listed_lines: usize) -> usize {
        let directions = 3_usize.pow(rank as u32) / 2;
        // A large board has wide masks, and a small one has look-ups and a filter for each cell.
        let (large, small) =
            ((1 + 2 * rank + directions) * MAX_CELLS / 64 + 512, Choice::MAX_LOOKUP_WORDS + 128);
        listed_lines + if large > small { large } else { small }
    }

    pub const fn words<const COUNT: usize>(geometry: &Geometry, spec: &Spec, width: usize) -> [u64; COUNT] {
        let mut words = [0; COUNT];
        write(geometry, spec, width, &mut words);
        words
    }
}

/// Where each kind of table starts. The mask of the board comes first, then two edges for each axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Sections {
    /// The words in each mask.
    pub(super) width: usize,
    pub(super) starts: usize,
    pub(super) stamps: usize,
    pub(super) listed: usize,
    pub(super) lookup: usize,
    pub(super) moves: usize,
    end: usize,
}

impl Sections {
    const fn of(geometry: &Geometry, width: usize) -> Self {
        let choice = Choice::of(geometry);
        let (lookup_words, words_per_cell) = match choice.line_test {
            LineTest::Lookup { parts, part_bits } => (parts << part_bits, 1),
            LineTest::Shifts => (0, geometry.direction_count),
        };
        let move_words = match choice.play_test {
            PlayTest::Nearby { words } => geometry.inner() * 2 * words,
            _ if Choice::has_cell_filter(geometry) => geometry.cells * words_per_cell,
            _ => 0,
        };
        let starts = (1 + 2 * geometry.rank) * width;
        let stamps = starts + geometry.direction_count * width;
        let listed = stamps + geometry.stamps * (1 + width) + geometry.stamp_cells;
        let lookup = listed + geometry.listed_lines;
        let moves = lookup + lookup_words;
        Self { width, starts, stamps, listed, lookup, moves, end: moves + move_words }
    }

    #[inline(always)]
    pub(super) const fn edge(&self, geometry: &Geometry, axis: usize, is_far: bool) -> usize {
        (1 + 2 * (axis + geometry.rank - AXES) + is_far as usize) * self.width
    }
}

/// `words` starts as zeros.
const fn write(geometry: &Geometry, spec: &Spec, width: usize, words: &mut [u64]) {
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
    table_words::write_stamps(geometry, spec, width, words.split_at_mut(sections.stamps).1);
    let (words, moves) = words.split_at_mut(sections.moves);
    let (words, lookup) = words.split_at_mut(sections.lookup);
    table_words::write_listed(geometry, spec.list, words.split_at_mut(sections.listed).1);
    match (choice.line_test, choice.play_test) {
        (LineTest::Lookup { parts, part_bits }, _) => {
            table_words::write_lookup(geometry, spec.list, (parts, part_bits), lookup, moves);
        }
        (_, PlayTest::Nearby { words }) => table_words::write_nearby(geometry, words, moves),
        _ if Choice::has_cell_filter(geometry) => table_words::write_filter(geometry, moves),
        _ => {}
    }
}
