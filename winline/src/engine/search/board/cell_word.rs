//! The pieces on 64 cells.

/// Each field has a bit for each cell.
#[derive(Clone, Copy, Default)]
pub struct CellWord {
    pub pieces: [u64; 2],
    /// The cells on the floor or on a piece; without gravity, all but the walls.
    pub supported: u64,
}

impl CellWord {
    #[inline(always)]
    pub fn playable(&self) -> u64 {
        self.supported & !(self.pieces[0] | self.pieces[1])
    }
}
