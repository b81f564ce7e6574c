//! The one place that picks kernels for a shape. `docs/architecture.md` says what each earns.

use crate::{Culprit, Fault, Geometry, Message, each};

/// How to tell whether a bitboard holds a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineTest {
    /// The board is cut into pieces, and each looks up the lines that it allows.
    Lookup { pieces: usize, piece_bits: usize },
    /// Shifts for each direction, and a mask for each listed line.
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub line_test: LineTest,
    pub move_test: MoveTest,
    /// Whether a known player's cells, if stored in one block, are tested in vector registers.
    pub tests_in_vectors: bool,
    /// Whether a batch puts several boards in each word.
    pub shares_words: bool,
    /// Whether a position fits two words, with room for two flags.
    pub has_compact_position: bool,
    /// Whether a position tests a move by the line test on its whole bitboard, and not by the move test.
    pub tests_whole_position: bool,
    /// The direction of the columns, if a dropped piece wins there just by topping a stack.
    pub stack_direction: Option<usize>,
}

impl Choice {
    /// Lets 3×3 be one look-up.
    const MAX_PIECE_BITS: usize = 9;
    /// The most words that the tables of a [`LineTest::Lookup`] take: three of the largest pieces.
    pub const MAX_LOOKUP_WORDS: usize = 3 << Self::MAX_PIECE_BITS;

    pub const fn of(geometry: &Geometry) -> Self {
        let (bits, length, [_, _, outer, inner]) = (geometry.bits(), geometry.line_length, geometry.sides);
        let (is_2d, has_only_runs) = (geometry.rank == 2, geometry.has_only_runs());

        // Past four look-ups, shifts cost less and need no cache.
        let line_test = if bits <= 32 && geometry.lines() <= 64 {
            let pieces = bits.div_ceil(Self::MAX_PIECE_BITS);
            LineTest::Lookup { pieces, piece_bits: bits.div_ceil(pieces) }
        } else {
            LineTest::Shifts
        };

        // The width keeps the cells of different directions from sharing a bit.
        let has_neighbourhood = is_2d && !geometry.wrap && length > 1 && inner + 1 >= 2 * length;
        let nearby_words = (length.saturating_sub(1) * (inner + geometry.padding + 1)).div_ceil(64);
        let move_test = if bits <= 64 {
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

        Self {
            line_test,
            move_test,
            tests_in_vectors: has_only_runs && is_2d && geometry.cells > 128 && outer <= 16 && inner <= 16,
            shares_words: has_only_runs && geometry.padding == 0 && matches!(geometry.cells, 3..=32),
            has_compact_position: bits <= 62,
            tests_whole_position: bits <= 128,
            stack_direction,
        }
    }
}

/// How `winner` and `outcome` are compiled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    Chain,
    Packed,
}

/// Whether a shape has the `&&` and `||` form of `winner`, and when that runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chain {
    /// The macro could not see the numbers.
    NeedsLiterals,
    /// The same, but they make tic-tac-toe, whose chain runs as if `ByDefault`.
    Borrowed,
    TooLong,
    /// A rule set cannot see the boards that will use it, so it has one ready.
    OnRequest,
    /// Unless a look-up for each player is faster.
    ByDefault,
    Always,
}

impl Chain {
    /// A longer chain costs seconds and gigabytes to compile.
    const MAX_READS: usize = 1000;

    /// For a shape written in literals, whose lines and flanks have `reads` cells in all.
    pub const fn of(geometry: &Geometry, reads: usize, asked: Option<Strategy>) -> Result<Self, Fault> {
        Ok(match asked {
            Some(Strategy::Chain) if reads > Self::MAX_READS => {
                return Culprit::Strategy.blame_with(
                    "this chain would read {} cells, and the limit is {}; use `strategy = packed`",
                    [reads, Self::MAX_READS],
                );
            }
            _ if reads > Self::MAX_READS => Self::TooLong,
            Some(Strategy::Chain) => Self::Always,
            None if geometry.cells <= 9 && geometry.lines() <= 8 => Self::ByDefault,
            _ => Self::OnRequest,
        })
    }

    /// For a shape whose numbers the macro could not see.
    pub const fn without_literals(geometry: &Geometry) -> Self {
        let has_its_lines = geometry.line_length == 3 && geometry.lines() == 8 && geometry.has_only_runs();
        if has_its_lines && matches!(geometry.dims(), [3, 3]) && !geometry.column_major {
            Self::Borrowed
        } else {
            Self::NeedsLiterals
        }
    }

    /// Whether the chain runs, given a board's own `strategy` and whether it lies in one block and has known players.
    pub const fn runs(self, asked: Option<Strategy>, packs_well: bool) -> bool {
        match (asked, self) {
            (Some(Strategy::Chain), _) | (None, Self::Always) => true,
            (None, Self::ByDefault | Self::Borrowed) => !packs_well,
            _ => false,
        }
    }

    /// Why `strategy = chain` cannot be asked of a rule set that has this.
    pub const fn refusal(self) -> Option<Message> {
        match self {
            Self::NeedsLiterals | Self::Borrowed => Some(Message::new(Self::NEEDS_LITERALS)),
            Self::TooLong => Some(Message::filled(
                "a chain for these rules would read more than {} cells, which is the limit; use `strategy = packed`",
                &[Self::MAX_READS],
            )),
            _ => None,
        }
    }

    pub const NEEDS_LITERALS: &str =
        "a chain needs the shape's numbers as literals; write them out, or use `strategy = packed`";
}
