//! Picks the kernels that run on a shape's bit sets. `docs/performance.md` says what each earns.

use crate::{Geometry, MAX_CELLS, each};

/// Whether the target has vector instructions that the `wide` crate uses.
pub const HAS_VECTORS: bool = cfg!(any(
    target_feature = "sse2",
    target_feature = "simd128",
    all(target_arch = "aarch64", target_feature = "neon")
));

/// How to tell whether a bitboard holds a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineTest {
    /// The board is cut into parts, and each part looks up the lines that it allows.
    Lookup { parts: usize, part_bits: usize },
    /// Shifts for each direction and each picture, and a mask for each line that the user listed.
    Shifts,
}

/// How a `Position` finds out whether a move made a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayTest {
    /// Shifts, with fewer steps for the columns, where a dropped piece wins only by topping a stack.
    Drop,
    /// The line test on the mover's whole bitboard.
    Lines,
    /// This many words of the cells on each side of the move.
    Nearby { words: usize },
    /// Cell by cell, outwards from the move.
    Walk,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub line_test: LineTest,
    pub play_test: PlayTest,
    /// Whether a constant shape looks for a winner without leaving the vector registers.
    pub tests_in_vectors: bool,
    /// Whether a batch puts several boards in each word.
    pub shares_words: bool,
    /// Whether a position fits two words, with room for two flags.
    pub has_compact_position: bool,
    /// The direction of the columns, if a dropped piece wins there just by topping a stack.
    pub stack_direction: Option<usize>,
}

impl Choice {
    /// Lets 3×3 be one look-up.
    const MAX_PART_BITS: usize = 9;
    /// The most words that the tables of a [`LineTest::Lookup`] take: three of the largest parts.
    pub const MAX_LOOKUP_WORDS: usize = 3 << Self::MAX_PART_BITS;

    pub const fn of(geometry: &Geometry) -> Self {
        let (bits, length, [_, _, outer, inner]) = (geometry.bits(), geometry.line_length, geometry.sides);
        let is_flat_grid = geometry.rank == 2 && !geometry.flags.wrap;

        let has_lookup = Self::has_lookup(geometry);
        let parts = bits.div_ceil(Self::MAX_PART_BITS);
        let line_test = if has_lookup {
            LineTest::Lookup { parts, part_bits: bits.div_ceil(parts) }
        } else {
            LineTest::Shifts
        };

        // On a narrower grid, the neighbours in two different directions would share a bit.
        let has_neighbourhood = is_flat_grid && length > 1 && inner + 1 >= 2 * length;
        let nearby_words = (length.saturating_sub(1) * (inner + geometry.padding + 1)).div_ceil(64);

        let (falls_to_higher_bits, mut stack_direction) =
            (geometry.flags.gravity && !geometry.flags.floor_is_first_row, None);
        each!(index in 0, geometry.direction_count => {
            let is_vertical = geometry.directions[index].step[geometry.horizontal_axis()] == 0;
            if is_vertical && falls_to_higher_bits && !geometry.flags.wrap && !geometry.flags.exact && length > 1 {
                stack_direction = Some(index);
            }
        });

        let has_compact_position = bits <= 62;
        let play_test = if has_compact_position && stack_direction.is_some() && !has_lookup {
            PlayTest::Drop
        } else if bits <= 128 || geometry.placements > 0 {
            PlayTest::Lines
        } else if has_neighbourhood && nearby_words <= 2 && geometry.cells >= 64 * nearby_words {
            PlayTest::Nearby { words: nearby_words }
        } else {
            PlayTest::Walk
        };

        let needs_no_masks = geometry.listed_lines == geometry.placements && !geometry.has_margins;
        let fills_vectors = geometry.cells > 128 && outer <= 16 && inner <= 16;
        Self {
            line_test,
            play_test,
            tests_in_vectors: HAS_VECTORS && is_flat_grid && needs_no_masks && fills_vectors,
            shares_words: geometry.has_only_runs()
                && geometry.padding == 0
                && matches!(geometry.cells, 3..=32),
            has_compact_position,
            stack_direction,
        }
    }

    /// Past four look-ups, shifts cost less and need no cache.
    const fn has_lookup(geometry: &Geometry) -> bool {
        geometry.bits() <= 32 && geometry.lines() <= 64
    }

    /// Whether a table for each cell picks the lines through that cell out of what the line test finds.
    #[inline]
    pub const fn has_cell_filter(geometry: &Geometry) -> bool {
        geometry.bits() <= 64 && (geometry.placements == 0 || Self::has_lookup(geometry))
    }

    /// The words in a set, for a shape whose sides cannot size a type: a const generic, or a `Grid`.
    pub const fn rounded_width(geometry: &Geometry) -> usize {
        match geometry.words() {
            1 => 1,
            2..=4 => 4,
            5..=16 => 16,
            _ => MAX_CELLS / 64,
        }
    }
}
