//! The one place that picks kernels for a shape. `docs/architecture.md` says what each earns.

use crate::{Culprit, Fault, Geometry, MAX_CELLS, each};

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

/// How to test only the lines through one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveTest {
    /// The line test on the whole board, filtered by a table for the cell.
    Filter,
    /// This many words of the cells on each side of the move.
    Nearby { words: usize },
    /// Cell by cell, outwards from the move.
    Walk,
    /// Find the cells of all complete lines, and see whether the move is among them.
    Whole,
}

/// How a `Position` finds out whether a move made a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayTest {
    /// Shifts, with fewer steps for the columns, where a dropped piece wins only by topping a stack.
    Drop,
    /// The line test on the mover's whole bitboard.
    Lines,
    /// The move test.
    Move,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub line_test: LineTest,
    pub move_test: MoveTest,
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
    /// For cells wider than this many bytes, a walk costs less than the reads of [`MoveTest::Nearby`].
    pub const MAX_NEARBY_CELL_BYTES: usize = 2;

    pub const fn of(geometry: &Geometry) -> Self {
        let (bits, length, [_, _, outer, inner]) = (geometry.bits(), geometry.line_length, geometry.sides);
        let is_flat_grid = geometry.rank == 2 && !geometry.wrap;

        // Past four look-ups, shifts cost less and need no cache.
        let has_lookup = bits <= 32 && geometry.lines() <= 64;
        let parts = bits.div_ceil(Self::MAX_PART_BITS);
        let line_test = if has_lookup {
            LineTest::Lookup { parts, part_bits: bits.div_ceil(parts) }
        } else {
            LineTest::Shifts
        };

        // On a narrower grid, the neighbours in two different directions would share a bit.
        let has_neighbourhood = is_flat_grid && length > 1 && inner + 1 >= 2 * length;
        let nearby_words = (length.saturating_sub(1) * (inner + geometry.padding + 1)).div_ceil(64);
        let move_test = if geometry.placements > 0 && !has_lookup {
            MoveTest::Whole
        } else if bits <= 64 {
            MoveTest::Filter
        } else if has_neighbourhood && nearby_words <= 2 && geometry.cells >= 64 * nearby_words {
            MoveTest::Nearby { words: nearby_words }
        } else {
            MoveTest::Walk
        };

        let mut stack_direction = None;
        each!(index in 0, geometry.direction_count => {
            let is_vertical = geometry.directions[index].step[geometry.horizontal_axis()] == 0;
            if is_vertical && geometry.gravity && !geometry.wrap && !geometry.exact && length > 1 {
                stack_direction = Some(index);
            }
        });

        let has_compact_position = bits <= 62;
        let play_test = if has_compact_position && stack_direction.is_some() && !has_lookup {
            PlayTest::Drop
        } else if bits <= 128 || geometry.placements > 0 {
            PlayTest::Lines
        } else {
            PlayTest::Move
        };

        let needs_no_masks = geometry.listed_lines == geometry.placements && !geometry.has_margins;
        let fills_vectors = geometry.cells > 128 && outer <= 16 && inner <= 16;
        Self {
            line_test,
            move_test,
            play_test,
            tests_in_vectors: HAS_VECTORS && is_flat_grid && needs_no_masks && fills_vectors,
            shares_words: geometry.has_only_runs()
                && geometry.padding == 0
                && matches!(geometry.cells, 3..=32),
            has_compact_position,
            stack_direction,
        }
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

/// How `winner` and `outcome` look for a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// Compare the cells one by one: in the chain that the macro wrote, or else in a loop over the lines.
    Chain,
    /// Pack each player's cells into a bit set, and test all the lines at once.
    Packed,
}

/// What it takes to pack a board into bit sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Packing {
    /// Nothing, since the board is held as bit sets.
    Free,
    /// A vector comparison for every 16 bytes of cells.
    InVectors { cell_bytes: usize },
    /// A comparison for each cell, as in any unoptimised build.
    OneByOne,
}

impl Strategy {
    /// A shape is *short* if its lines have at most this many cells in all. Past that, a chain is slow to compile.
    pub const MAX_SHORT: usize = 400;
    /// The limit for a chain that the user asked for, counting the cells at the ends of lines that `exact` reads.
    const MAX_ASKED: usize = 1000;
    /// On a board with more cells than this, vectors beat the chain even on cells that are wider than a byte.
    const MAX_CHAINED_WORDS: usize = 32;

    /// Whether the macros write a chain for a shape in literals.
    pub const fn writes_chain(geometry: &Geometry, asked: Option<Self>) -> bool {
        match asked {
            // Only a `Position` can judge these two rules, and it holds bit sets.
            _ if geometry.renju || geometry.misere => false,
            Some(asked) => matches!(asked, Self::Chain),
            None => geometry.line_cells <= Self::MAX_SHORT,
        }
    }

    /// The strategy that runs. Vectors are the default only where they keep up with the chain inside a search.
    #[inline(always)]
    pub const fn of(geometry: &Geometry, has_chain: bool, asked: Option<Self>, packing: Packing) -> Self {
        let suits_loop = geometry.line_cells <= Self::MAX_SHORT && !geometry.exact && !geometry.caro;
        match (packing, asked) {
            (Packing::Free, _) => Self::Packed,
            _ if !has_chain && !suits_loop => Self::Packed,
            (_, Some(asked)) => asked,
            (Packing::InVectors { cell_bytes: 1 }, None) => Self::Packed,
            (Packing::InVectors { .. }, None) if geometry.cells > Self::MAX_CHAINED_WORDS => Self::Packed,
            _ => Self::Chain,
        }
    }

    /// Refuses a chain that the user asked for, if it would read too many cells.
    pub const fn check_chain(reads: usize) -> Result<(), Fault> {
        if reads <= Self::MAX_ASKED {
            return Ok(());
        }
        Culprit::Strategy.blame_with(
            "this chain would read {} cells, and the limit is {}; use `strategy = packed`",
            [reads, Self::MAX_ASKED],
        )
    }
}
