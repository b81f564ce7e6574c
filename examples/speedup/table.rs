//! A transposition table. Within one search a position always has the same depth left.

const SLOT_BITS: u32 = 12;

#[derive(Clone, Copy)]
struct Entry {
    key: u64,
    /// The score lies between these.
    lower: i8,
    upper: i8,
}

pub struct Table(Vec<Option<Entry>>);

impl Table {
    pub fn new() -> Self {
        Self(vec![None; 1 << SLOT_BITS])
    }

    /// The stored score, if it settles this window.
    #[inline]
    pub fn get(&self, key: u64, alpha: i8, beta: i8) -> Option<i8> {
        let entry = self.0[slot(key)].filter(|entry| entry.key == key)?;
        if entry.lower >= beta || entry.lower == entry.upper {
            Some(entry.lower)
        } else {
            (entry.upper <= alpha).then_some(entry.upper)
        }
    }

    /// A score outside the window that it was searched with is only a bound.
    #[inline]
    pub fn put(&mut self, key: u64, alpha: i8, beta: i8, score: i8) {
        let lower = if score > alpha { score } else { i8::MIN };
        let upper = if score < beta { score } else { i8::MAX };
        self.0[slot(key)] = Some(Entry { key, lower, upper });
    }
}

fn slot(key: u64) -> usize {
    (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOT_BITS)) as usize
}
