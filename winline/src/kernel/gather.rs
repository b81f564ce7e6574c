//! The lines through one cell of a large board, read cell by cell.

use super::Shape;

/// Tables of little-endian numbers.
#[derive(Debug)]
pub struct Gather {
    /// A `u32` for each cell and direction: which cells of the ray centred there are on the board.
    /// Empty under `wrap` and for long lines.
    pub rays: &'static [u8],
    /// A `u32` for each cell and one more: where its `entries` begin. Empty if rays cover every line.
    pub offsets: &'static [u8],
    /// The lines that no ray covers: a `u32` index, then two `u16` flanks, each `u16::MAX` if absent.
    pub entries: &'static [u8],
}

impl Gather {
    /// Whether a line through `cell`, which is one player's, is all that player's.
    #[inline(always)]
    pub(crate) fn has_line<S: Shape>(&self, cell: usize, is_mine: impl Fn(usize) -> bool + Copy) -> bool {
        let mut found = false;
        if !self.rays.is_empty() {
            let rays = self.rays.as_chunks().0;
            unrolled!(index in 0..S::DIRECTIONS.len() => {
                let on_board = u32::from_le_bytes(rays[cell * S::DIRECTIONS.len() + index]);
                let ray = read_ray::<S>(cell, S::DIRECTIONS[index].cell_step, is_mine);
                found |= has_run::<S>((ray & on_board).into());
            });
        }
        found || (!self.offsets.is_empty() && self.has_tabled_line::<S>(cell, is_mine))
    }

    fn has_tabled_line<S: Shape>(&self, cell: usize, is_mine: impl Fn(usize) -> bool) -> bool {
        let offset = |cell: usize| u32::from_le_bytes(self.offsets.as_chunks().0[cell]) as usize;
        let entries = &self.entries.as_chunks().0[offset(cell)..offset(cell + 1)];
        entries.iter().any(|&[a, b, c, d, e, f, g, h]| {
            let line = S::LINES[u32::from_le_bytes([a, b, c, d]) as usize];
            let flanks = [[e, f], [g, h]].map(u16::from_le_bytes);
            line.iter().all(|&cell| is_mine(cell))
                && !flanks.iter().any(|&flank| flank != u16::MAX && is_mine(flank.into()))
        })
    }
}

/// The cells that a line through `centre` could use, one bit each, with rubbish past an edge.
#[inline(always)]
fn read_ray<S: Shape>(centre: usize, step: usize, is_mine: impl Fn(usize) -> bool) -> u32 {
    let reach = const { S::LAYOUT.in_a_row.saturating_sub(!S::LAYOUT.exact as usize) };
    let (mut before, mut after, mut count) = (0, 0, 0);
    while count < reach {
        // Clamping, rather than stopping at the edge, leaves nothing to mispredict.
        let back = centre.wrapping_sub((count + 1) * step).min(S::LAYOUT.cells - 1);
        let forth = (centre + (reach - count) * step).min(S::LAYOUT.cells - 1);
        before = before * 2 + is_mine(back) as u32;
        after = after * 2 + is_mine(forth) as u32;
        count += 1;
    }
    (after * 2 + 1) << reach | before
}

/// Whether consecutive cells of one straight run, a bit each, hold a line.
#[inline(always)]
pub(crate) fn has_run<S: Shape>(cells: u64) -> bool {
    let (mut run, mut length) = (cells, 1);
    while length < S::LAYOUT.in_a_row {
        let growth = super::direction::growth::<S>(length);
        run &= run >> growth;
        length += growth;
    }
    if S::LAYOUT.exact {
        run &= !(cells << 1 | cells.unbounded_shr(S::LAYOUT.in_a_row as u32));
    }
    run != 0
}
