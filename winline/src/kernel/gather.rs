//! The lines through one cell of a large board, read without packing all of it.

use super::{Shape, windows, word_runs};

/// Tables of little-endian numbers.
#[derive(Debug)]
pub struct Gather {
    /// For each cell, two `u64` masks: the cells in line with it among the 64 before it, and the 64 after.
    /// Empty unless those hold every ray.
    pub windows: &'static [u8],
    /// For each cell and direction, a ray of evenly spaced cells that holds every line through it:
    /// a `u32` mask of those that are in line with the cell, then the first as a `u16`.
    /// Empty under `wrap` and for long lines.
    pub rays: &'static [u8],
    /// A `u32` for each cell and one more: where its `entries` begin. Empty if rays cover every line.
    pub offsets: &'static [u8],
    /// The lines that no ray covers: a `u32` index, then two `u16` flanks, each `u16::MAX` if absent.
    pub entries: &'static [u8],
}

impl Gather {
    /// Whether a line through `cell`, which is one player's, is all that player's.
    ///
    /// `pack` is as for [`windows::has_line`].
    #[inline(always)]
    pub(crate) fn has_line<S: Shape>(
        &self,
        cell: usize,
        is_mine: impl Fn(usize) -> bool + Copy,
        pack: impl Fn(usize) -> Option<u64>,
    ) -> bool {
        let in_line = |side: usize| u64::from_le_bytes(self.windows.as_chunks().0[2 * cell + side]);
        if !self.windows.is_empty()
            && let Some(found) = windows::has_line::<S>(cell, [in_line(0), in_line(1)], pack)
        {
            return found || self.has_tabled_line::<S>(cell, is_mine);
        }
        if !self.rays.is_empty() {
            let rays = self.rays.as_chunks().0;
            unrolled!(index in 0..S::DIRECTIONS.len() => {
                let [a, b, c, d, e, f] = rays[cell * S::DIRECTIONS.len() + index];
                let ray = read_ray::<S>(u16::from_le_bytes([e, f]).into(), S::DIRECTIONS[index].cell_step, is_mine);
                // Without this branch, LLVM reads the four rays into one vector, a byte at a time.
                if has_run::<S>((ray & u32::from_le_bytes([a, b, c, d])).into()) {
                    return true;
                }
            });
        }
        self.has_tabled_line::<S>(cell, is_mine)
    }

    #[inline(always)]
    fn has_tabled_line<S: Shape>(&self, cell: usize, is_mine: impl Fn(usize) -> bool) -> bool {
        if self.offsets.is_empty() {
            return false;
        }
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

/// One bit for each cell of a ray. Reading on past an edge leaves nothing to mispredict.
#[cfg_attr(not(debug_assertions), inline(always))]
fn read_ray<S: Shape>(first: usize, step: usize, is_mine: impl Fn(usize) -> bool) -> u32 {
    let mut count = const { 2 * S::LAYOUT.in_a_row.saturating_sub(!S::LAYOUT.exact as usize) + 1 };
    let last = S::LAYOUT.cells - 1;
    // No ray starts later. Saying so frees most reads from their own clamp and bounds check.
    let first = first.min(last.saturating_sub((count - 1) * step).max(step.saturating_sub(1)));
    let mut ray = 0;
    while count > 0 {
        count -= 1;
        ray = ray * 2 + is_mine((first + count * step).min(last)) as u32;
    }
    ray
}

/// Whether consecutive cells of one straight run, a bit each, hold a line.
#[inline(always)]
pub(crate) fn has_run<S: Shape>(cells: u64) -> bool {
    let mut run = word_runs::<S>(cells, 1);
    if S::LAYOUT.exact {
        run &= !(cells << 1 | cells.unbounded_shr(S::LAYOUT.in_a_row as u32));
    }
    run != 0
}
