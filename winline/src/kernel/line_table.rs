//! Builds a long `LINES` at compile time from two byte strings of little-endian `u16`s.
//!
//! That compiles far faster than the same table written out. The loops avoid
//! calls, since each one counts towards rustc's limit on constant evaluation.

pub const fn decode_cells<const TOTAL: usize>(bytes: &[u8]) -> [usize; TOTAL] {
    let mut cells = [0; TOTAL];
    let (mut index, mut rest) = (0, bytes);
    while let [low, high, tail @ ..] = rest {
        cells[index] = (*high as usize) << 8 | *low as usize;
        rest = tail;
        index += 1;
    }
    cells
}

pub const fn split_lines<const LINES: usize>(
    mut cells: &'static [usize],
    mut lengths: &[u8],
) -> [&'static [usize]; LINES] {
    let mut lines = [cells; LINES];
    let mut index = 0;
    while let [low, high, tail @ ..] = lengths {
        (lines[index], cells) = cells.split_at((*high as usize) << 8 | *low as usize);
        lengths = tail;
        index += 1;
    }
    lines
}
