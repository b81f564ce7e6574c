//! The limits on a shape.

/// The most axes that a grid may have.
pub const AXES: usize = 4;
pub const MAX_CELLS: usize = 4096;
/// Summed over all lines.
pub const MAX_LINE_CELLS: usize = 262_144;
/// Of a bitboard, with the padding that `stride` adds.
pub const MAX_BITS: usize = 16_384;
