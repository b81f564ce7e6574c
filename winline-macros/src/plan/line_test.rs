//! How to tell whether one player's bitboard holds a line.

use super::{DirectionPlan, Mask};
use crate::shape::Shape;

/// Four look-ups. Past that, shifts cost less and need no cache.
const MAX_TABLE_BITS: usize = 32;
/// Lets 3×3 be one look-up.
const MAX_PIECE_BITS: usize = 9;
/// Past this, straight-line shifts cost more to compile than they gain.
const MAX_UNROLLED_WORD_STEPS: usize = 64;

pub enum LineTest {
    Table(Table),
    Shifts(Vec<Shifts>),
    /// The library's loops over the directions' masks.
    General,
}

/// The board is cut into pieces. Each piece's bits look up the set of lines
/// that they allow, and a line is complete if every piece allows it.
pub struct Table {
    pub piece_bits: usize,
    pub pieces: Vec<Vec<u64>>,
}

/// Directions whose runs can be filtered by one mask.
pub struct Shifts {
    pub runs: Vec<Run>,
    /// `None` if no run can cross an edge, as with a padded `stride`.
    pub starts: Option<Mask>,
}

/// The shifts that grow a run from one cell to a line, in one direction.
pub struct Run {
    pub shifts: Vec<usize>,
    /// Whether it shifts up, and so finds each line by its last cell.
    pub is_reversed: bool,
}

impl LineTest {
    pub fn new(shape: &Shape, directions: &[DirectionPlan]) -> Self {
        let is_plain = !directions.is_empty() && !shape.wraps() && !shape.is_exact();
        if shape.bits() <= MAX_TABLE_BITS && shape.lines.len() <= 64 {
            Self::Table(Table::new(shape))
        } else if is_plain && shape.bits().div_ceil(64) * directions.len() <= MAX_UNROLLED_WORD_STEPS {
            Self::Shifts(Shifts::all(shape, directions))
        } else {
            Self::General
        }
    }
}

impl Table {
    fn new(shape: &Shape) -> Self {
        let count = shape.bits().div_ceil(MAX_PIECE_BITS);
        let piece_bits = shape.bits().div_ceil(count);
        let word = |cells: &[usize]| Mask::of_cells(shape, cells.iter().copied()).words[0];
        let lines: Vec<(u64, u64)> =
            shape.lines.iter().map(|line| (word(&line.cells), word(&line.flanks))).collect();
        let piece = |index: usize| {
            let offset = index * piece_bits;
            let window = ((1 << piece_bits) - 1) << offset;
            let allowed = |value: u64| {
                let bits = value << offset;
                lines.iter().rev().fold(0, |set, (cells, flanks)| {
                    set << 1 | u64::from(cells & window & !bits == 0 && flanks & bits == 0)
                })
            };
            (0..1 << piece_bits).map(allowed).collect()
        };
        let pieces = (0..count).map(piece).collect();
        Self { piece_bits, pieces }
    }
}

impl Shifts {
    fn all(shape: &Shape, directions: &[DirectionPlan]) -> Vec<Self> {
        let mut groups: Vec<(Self, Mask)> = Vec::new();
        for direction in directions {
            let mut run = Run::new(shape, direction);
            let (mut real_starts, mut false_starts) =
                (direction.starts.clone(), false_starts(shape, direction));
            // x86 shifts up by 1 to 3 without first copying the word.
            if direction.bit_step == 1 && shape.bits() <= 64 {
                run.is_reversed = true;
                real_starts.words[0] <<= shape.in_a_row() - 1;
                false_starts.words[0] <<= shape.in_a_row() - 1;
            }
            let starts = (!false_starts.is_empty()).then(|| real_starts.clone());
            let shared = groups.iter_mut().find(|(group, refused)| match (&group.starts, &starts) {
                (Some(theirs), Some(ours)) => !theirs.meets(&false_starts) && !ours.meets(refused),
                (theirs, ours) => theirs.is_none() && ours.is_none(),
            });
            if let Some((group, refused)) = shared {
                group.runs.push(run);
                group.starts.iter_mut().for_each(|mask| mask.add(&real_starts));
                refused.add(&false_starts);
            } else {
                groups.push((Self { runs: vec![run], starts }, false_starts));
            }
        }
        groups.into_iter().map(|(group, _)| group).collect()
    }
}

impl Run {
    /// Doubles the run's length until one overlapping shift finishes it.
    pub fn new(shape: &Shape, direction: &DirectionPlan) -> Self {
        let (mut shifts, mut length) = (Vec::new(), 1);
        while length < shape.in_a_row() {
            let growth = length.min(shape.in_a_row() - length);
            shifts.push(growth * direction.bit_step);
            length += growth;
        }
        Self { shifts, is_reversed: false }
    }
}

/// The cells where shifts alone would see a line that runs over an edge.
fn false_starts(shape: &Shape, direction: &DirectionPlan) -> Mask {
    let board = Mask::of_cells(shape, 0..shape.cells);
    let cells = (0..shape.cells).filter(|&cell| {
        let first = shape.bit(cell);
        let mut run = (0..shape.in_a_row()).rev().map(|count| first + count * direction.bit_step);
        !direction.starts.contains(first) && run.all(|bit| board.contains(bit))
    });
    Mask::of_cells(shape, cells)
}
