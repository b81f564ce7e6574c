//! What threads share besides the table. Each runs the same search, and the first to finish has the answer.
//!
//! A thread notes here which positions it is in. Another that comes to such a position, by any move but
//! its first, puts that move off. By the time it returns, the result is usually in the table.
//! A thread also gives up its work below a position as soon as another has settled that position.

use core::sync::atomic::Ordering::Relaxed;

use super::word::Word;
use crate::solver::memo::place;

/// With fewer vacant cells, a search is too short to be worth a note.
pub const FEWEST_VACANT: usize = 18;

/// It is aligned so that it shares no cache line with the stack of the thread that made it.
#[repr(align(128))]
pub struct Crew {
    /// Hashes of positions. A clash only changes the order of moves.
    busy: [Word; 1024],
    is_done: Word,
}

impl Crew {
    #[cfg(all(feature = "std", target_has_atomic = "64"))]
    pub fn new() -> Self {
        Self { busy: core::array::from_fn(|_| Word::default()), is_done: Word::default() }
    }

    /// Tells every thread to stop when it is dropped, which also happens if the user's hook panics.
    #[cfg(all(feature = "std", target_has_atomic = "64"))]
    pub fn finish_on_drop(&self) -> impl Sized {
        struct Finish<'a>(&'a Word);
        impl Drop for Finish<'_> {
            fn drop(&mut self) {
                self.0.store(1, Relaxed);
            }
        }
        Finish(&self.is_done)
    }

    #[inline]
    pub fn is_done(&self) -> bool {
        self.is_done.load(Relaxed) != 0
    }

    #[inline]
    pub fn is_busy(&self, hash: u64) -> bool {
        self.slot(hash).load(Relaxed) == hash
    }

    #[inline]
    pub fn enter(&self, hash: u64) {
        self.slot(hash).store(hash, Relaxed);
    }

    #[inline]
    pub fn leave(&self, hash: u64) {
        self.slot(hash).store(0, Relaxed);
    }

    #[inline]
    fn slot(&self, hash: u64) -> &Word {
        &self.busy[place(hash, self.busy.len())]
    }
}
