//! Picks the reader for each query on a board: in place, or as bits. `docs/strategies.md` has the same choice as a table.

use crate::{Choice, Culprit, Fault, Geometry, HAS_VECTORS};

/// The `strategy` key, which overrides the choice of reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// Read in place.
    Chain,
    /// Read as bits.
    Packed,
}

impl Strategy {
    /// A shape is *short* if its lines have at most this many cells in all. Past that, a chain is slow to compile.
    pub const MAX_SHORT: usize = 400;
    /// The limit for a chain that the user asked for, counting the cells at the ends of lines that `exact` reads.
    const MAX_ASKED: usize = 1000;

    /// Whether the macros write a chain for a shape in literals.
    pub const fn writes_chain(geometry: &Geometry, asked: Option<Self>) -> bool {
        match asked {
            // Only a `Position` can judge these two rules, and it holds bit sets.
            _ if geometry.flags.renju || geometry.flags.misere => false,
            Some(asked) => matches!(asked, Self::Chain),
            None => geometry.line_cells <= Self::MAX_SHORT,
        }
    }

    /// Refuses a chain that the user asked for, if it would read too many cells.
    pub const fn check_chain(reads: usize) -> Result<(), Fault> {
        if reads <= Self::MAX_ASKED {
            return Ok(());
        }
        Culprit::Strategy.blame_with(
            "this chain would read {} cells, and the limit is {}; remove `strategy`",
            [reads, Self::MAX_ASKED],
        )
    }
}

/// What a query wants to know. `threats`, `open_lines` and `open_cells` are not here, since they always read bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Whether someone has a line, and who: `winner`, `outcome` and `has_won`.
    Winner,
    /// Which line is the first complete one, on a board that has a winner.
    FirstLine,
    /// Which lines are complete, on a board that has a winner.
    AllLines,
    /// Whether a line passes through one cell.
    Through,
    /// Whether some line can still be completed.
    OpenLine,
}

/// The kinds of cell that cost different amounts to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellKind {
    /// The board is held as bit sets already.
    Bit,
    /// One byte, which a vector compares 16 at a time.
    Byte,
    /// A `char` or a wider integer.
    Word,
    /// Any other cell, any board behind a function, and every cell in a build that may have no optimiser.
    Other,
}

/// All that the choice depends on, besides the geometry.
#[derive(Clone, Copy, Debug)]
pub struct Circumstances {
    pub cells: CellKind,
    /// Whether the cells lie in one block of memory.
    pub is_block: bool,
    /// Whether the compiler knows the shape.
    pub is_constant: bool,
    /// Whether the macro wrote a chain.
    pub has_chain: bool,
    pub asked: Option<Strategy>,
}

/// How a question is answered. All but the first read in place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Make a bit set for each player, and run the kernels.
    Bits,
    /// The `&&` and `||` that the macro wrote.
    Chain,
    /// The same tests joined by `&` and `|`, which leaves nothing to mispredict.
    UnbranchedChain,
    /// A loop over a table of the lines, or of the lines through one cell.
    Table,
    /// Count the runs through a cell: through the one asked about, or in a skip scan of the whole board.
    Walk,
}

impl Method {
    /// Up to this many lines, testing each in turn beats any way to share work between them.
    pub const MAX_FEW_LINES: usize = 16;
    /// The most cells, and the most lines, that a table of the lines through each cell can hold.
    pub const MAX_INDEXED: (usize, usize) = (64, 128);
    /// If a cell lies on more lines than this on average, a walk tests fewer cells than those lines have.
    const MAX_LINES_PER_CELL: usize = 5;
    /// On a board with more cells than this, vectors beat the chain even on cells that are wider than a byte.
    const MAX_CHAINED_WORDS: usize = 32;

    /// Whether the shape suits a table of the lines through each cell.
    #[inline(always)]
    pub const fn can_index(geometry: &Geometry) -> bool {
        geometry.cells <= Self::MAX_INDEXED.0
            && geometry.lines() <= Self::MAX_INDEXED.1
            && geometry.line_cells <= Self::MAX_LINES_PER_CELL * geometry.cells
    }

    #[inline(always)]
    pub const fn of(question: Question, geometry: &Geometry, board: Circumstances) -> Self {
        let has_flanks = geometry.flags.exact || geometry.flags.caro;
        let has_few_lines = geometry.lines() <= Self::MAX_FEW_LINES;
        // Shifts test all the placements of a picture at once, where a loop would test each.
        let has_many_placements = geometry.placements > 0 && geometry.line_cells > Strategy::MAX_SHORT;
        let suits_vectors = match board.cells {
            CellKind::Byte => true,
            CellKind::Word => {
                HAS_VECTORS
                    && board.is_constant
                    && (geometry.cells > Self::MAX_CHAINED_WORDS || !board.has_chain)
            }
            CellKind::Bit | CellKind::Other => false,
        };
        let prefers_bits = match question {
            Question::Winner => suits_vectors || has_many_placements,
            Question::FirstLine => has_many_placements,
            Question::AllLines => has_flanks || geometry.line_cells > Strategy::MAX_SHORT,
            Question::Through => {
                let is_one_read =
                    matches!(board.cells, CellKind::Byte) && board.is_block && board.is_constant;
                (is_one_read && Choice::has_cell_filter(geometry)) || has_many_placements
            }
            Question::OpenLine => false,
        };
        let reads_bits = match (board.cells, board.asked) {
            (CellKind::Bit, _) => true,
            // Only the kernels can list the lines of a shape that has no whole table.
            _ if matches!(question, Question::AllLines) && prefers_bits => true,
            (_, Some(asked)) => matches!(asked, Strategy::Packed),
            (_, None) => prefers_bits,
        };
        match question {
            _ if reads_bits => Self::Bits,
            Question::Winner if board.has_chain && has_few_lines && matches!(board.cells, CellKind::Word) => {
                Self::UnbranchedChain
            }
            Question::Winner | Question::FirstLine if board.has_chain => Self::Chain,
            Question::Winner | Question::FirstLine
                if (board.is_constant || board.is_block)
                    && has_few_lines
                    && !has_flanks
                    && geometry.line_cells <= Strategy::MAX_SHORT =>
            {
                Self::Table
            }
            Question::Through if board.is_constant && Self::can_index(geometry) && !has_flanks => Self::Table,
            Question::Winner | Question::FirstLine | Question::Through => Self::Walk,
            Question::AllLines | Question::OpenLine => Self::Table,
        }
    }
}
