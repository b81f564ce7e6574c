//! What every kernel is given: a shape's geometry, its choice of kernels, and their masks and tables.

use core::marker::PhantomData;

use winline_geometry::{Choice, Geometry, List, Strategy};

use super::Tables;
use crate::CellSet;

/// The part of a `Shape` that a [`Plan`] reads. The kernels that are `const fn`s need no more.
pub trait Planned: Copy + Send + Sync + 'static {
    /// The tables, if the shape is a constant.
    const KNOWN: Option<&'static Tables>;
    /// Empty unless the shape is a constant.
    const LINES: &'static [&'static [usize]];

    /// The cells of a constant shape's first grid lines, back to back. `LINES` would serve, but naming it makes
    /// the compiler list the lines of every shape, however large.
    const FIRST_GRID_LINES: &'static [usize; Strategy::MAX_SHORT] = &{
        let mut cells = [0; Strategy::MAX_SHORT];
        constant!(plan: Self => plan.geometry().write_lines(&mut cells), else ());
        cells
    };
}

/// A handle on the [`Tables`] of the shape `S`.
///
/// If `S` is a constant, the methods ignore the pointer and read the constant. So a kernel has its shifts
/// and masks as immediate operands, whether or not it is inlined into its caller.
#[derive(Clone, Copy, Debug)]
pub struct Plan<'a, S> {
    tables: &'a Tables,
    shape: PhantomData<S>,
}

impl<'a, S: Planned> Plan<'a, S> {
    pub const KNOWN: Option<Self> = match S::KNOWN {
        Some(tables) => Some(Self::new(tables)),
        None => None,
    };

    #[inline(always)]
    pub const fn new(tables: &'a Tables) -> Self {
        Self { tables, shape: PhantomData }
    }

    #[inline(always)]
    const fn tables(self) -> &'a Tables {
        if let Some(tables) = S::KNOWN { tables } else { self.tables }
    }

    #[inline(always)]
    pub const fn geometry(self) -> &'a Geometry {
        &self.tables().geometry
    }

    /// The flags as they were written, and a `Grid`'s pictures.
    #[cfg(feature = "alloc")]
    pub fn written(self) -> (winline_geometry::Flags, &'a [alloc::string::String]) {
        (self.tables().keys.flags, &self.tables().pictures)
    }

    /// Tables for a `Grid` with this shape. It has no bitboards, so it drops `stride`.
    #[cfg(feature = "alloc")]
    pub fn owned_tables(self) -> Tables {
        let keys = winline_geometry::Spec { stride: None, ..self.tables().keys };
        match S::KNOWN {
            None => self.tables.clone(),
            Some(_)
                if self.geometry().padding == 0 && self.width() == Choice::rounded_width(self.geometry()) =>
            {
                self.tables().clone().with_lines(&keys)
            }
            Some(_) => {
                Tables::owned(Geometry::new(&keys).expect("the compiler has checked these keys"), &keys)
            }
        }
    }

    #[inline(always)]
    pub const fn choice(self) -> &'a Choice {
        &self.tables().choice
    }

    #[inline(always)]
    pub const fn list(self) -> List<'a> {
        List { cells: self.tables().listed_cells.get(), ends: self.tables().listed_ends.get() }
    }

    /// The cells of the line with this index.
    #[inline]
    pub fn line(self, line: usize) -> &'a [usize] {
        if const { S::KNOWN.is_some() } {
            return S::LINES[line];
        }
        let Geometry { grid_lines, line_length, .. } = *self.geometry();
        match line.checked_sub(grid_lines) {
            Some(listed) => self.list().line(listed),
            None => &self.tables.grid_lines.get()[line * line_length..][..line_length],
        }
    }

    /// The cells of the grid's first lines, back to back. A `Grid` or a short shape has all of its lines here.
    #[inline(always)]
    pub fn first_grid_lines(self) -> &'a [usize] {
        if const { S::KNOWN.is_some() } { S::FIRST_GRID_LINES } else { self.tables.grid_lines.get() }
    }

    /// How many of those lines a loop should test before it leaves the rest to the kernels.
    #[inline(always)]
    pub const fn count_first_grid_lines(self) -> usize {
        let Geometry { grid_lines, line_length, .. } = *self.geometry();
        if grid_lines * line_length <= Strategy::MAX_SHORT {
            grid_lines
        } else {
            Strategy::MAX_SHORT / line_length
        }
    }

    /// Where a cell lies in a set. Only a rule set, which is a constant, can have padding.
    #[inline(always)]
    pub const fn bit(self, cell: usize) -> usize {
        if const { Self::HAS_PADDING } { self.geometry().bit(cell) } else { cell }
    }

    #[inline(always)]
    pub const fn cell_of_bit(self, bit: usize) -> usize {
        if const { Self::HAS_PADDING } { self.geometry().cell_of_bit(bit) } else { bit }
    }

    pub const HAS_PADDING: bool = constant!(plan: S => plan.geometry().padding > 0, else false);

    pub const TESTS_IN_VECTORS: bool = constant!(plan: S => plan.choice().tests_in_vectors, else false);

    /// The words in each mask, and so in the sets that the kernels must be given.
    #[inline(always)]
    pub const fn width(self) -> usize {
        self.tables().sections.width
    }

    /// The bits that are cells.
    #[inline(always)]
    pub const fn board(self) -> &'a [u64] {
        self.words(0, self.width())
    }

    /// The cells at the near or far end of an axis of the grid.
    #[inline(always)]
    pub const fn edge(self, axis: usize, is_far: bool) -> &'a [u64] {
        self.words(self.tables().sections.edge(self.geometry(), axis, is_far), self.width())
    }

    /// The first cells of a direction's lines. `W` is the plan's width.
    #[inline(always)]
    pub const fn starts<const W: usize>(self, direction: usize) -> CellSet<W> {
        debug_assert!(W == self.width());
        CellSet::from_words_at(self.tables().words.get(), self.tables().sections.starts + direction * W)
    }

    /// The table that `stamps` reads.
    #[inline(always)]
    pub const fn stamp_words(self) -> &'a [u64] {
        let sections = &self.tables().sections;
        self.words(sections.stamps, sections.listed - sections.stamps)
    }

    /// A listed line's cells, among the 64 bits that hold its first.
    #[inline(always)]
    pub const fn listed_word(self, line: usize) -> u64 {
        self.tables().words.get()[self.tables().sections.listed + line]
    }

    #[inline(always)]
    pub const fn lookup_word(self, index: usize) -> u64 {
        self.tables().words.get()[self.tables().sections.lookup + index]
    }

    /// Entry `index` of the table for one move, whose entries have `count` words each.
    #[inline(always)]
    pub const fn move_words(self, index: usize, count: usize) -> &'a [u64] {
        self.words(self.tables().sections.moves + index * count, count)
    }

    #[inline(always)]
    const fn words(self, first: usize, count: usize) -> &'a [u64] {
        self.tables().words.get().split_at(first).1.split_at(count).0
    }
}

/// Whether callers share one copy of a kernel. A `Grid` has no constants to gain from inlining, and on a set of
/// several words each copy takes kilobytes.
pub const fn is_shared<S: Planned>(words: usize) -> bool {
    S::KNOWN.is_none() && words > 1
}
