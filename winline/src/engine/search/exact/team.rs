//! What threads share besides the table. Each runs the same search, and the first to finish has the answer.
//!
//! A thread marks the positions that it is in as busy. Another that comes to such a position, by any move but
//! its first, puts that move off. By the time it returns, the result is usually in the table.
//! A thread also gives up its work below a position as soon as another has marked that position as settled.

use core::sync::atomic::AtomicBool;
use core::sync::atomic::Ordering::Relaxed;

use crate::engine::search::meter::{Halt, Meter};
use crate::engine::search::score::Score;
use crate::engine::search::table::LossyTable;

/// With fewer vacant cells, a search is too short to be worth a mark.
pub const FEWEST_VACANT: usize = 18;

#[derive(Clone, Copy)]
pub enum Mark {
    Busy,
    Settled,
}

/// It is aligned so that it shares no cache line with what a thread writes.
#[repr(align(128))]
pub struct Team {
    /// A wrong mark only changes the order of the work.
    marks: LossyTable,
    must_stop: AtomicBool,
}

impl Team {
    pub fn new() -> Self {
        Self { marks: LossyTable::new(1 << 16), must_stop: AtomicBool::new(false) }
    }

    #[inline]
    pub fn must_stop(&self) -> bool {
        self.must_stop.load(Relaxed)
    }

    #[inline]
    pub fn has(&self, hash: u64, mark: Mark) -> bool {
        self.marks.get(hash) == Some(mark as u64)
    }

    #[inline]
    pub fn mark(&self, hash: u64, mark: Mark) {
        self.marks.set(hash, mark as u64);
    }

    /// Runs the first walk on this thread and each other on its own, until one of them returns.
    #[cfg(all(feature = "std", target_has_atomic = "64"))]
    pub fn run<W: Send>(
        &self,
        walks: &mut [W],
        meter: &mut Meter,
        job: impl Fn(&mut W, &mut Meter) -> Result<Score, Halt> + Sync,
    ) -> Result<Score, Halt> {
        /// Stops every thread when it is dropped, which also happens if the user's hook panics.
        struct Finish<'a>(&'a AtomicBool);
        impl Drop for Finish<'_> {
            fn drop(&mut self) {
                self.0.store(true, Relaxed);
            }
        }

        let help = |walk: &mut W| {
            let (_finish, mut never) = (Finish(&self.must_stop), |_| false);
            let mut meter = Meter::new(&mut never);
            (job(walk, &mut meter), meter.nodes)
        };
        let (own, others) = walks.split_at_mut(1);
        self.must_stop.store(false, Relaxed);
        std::thread::scope(|scope| {
            let finish = Finish(&self.must_stop);
            // The threads that the system refuses are done without.
            let spawn = |walk| std::thread::Builder::new().spawn_scoped(scope, move || help(walk)).ok();
            let helpers: alloc::vec::Vec<_> = others.iter_mut().map_while(spawn).collect();
            let mut result = job(&mut own[0], meter);
            drop(finish);
            for helper in helpers {
                let (bound, nodes) = helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                meter.nodes += nodes;
                if bound.is_ok() && result != Err(Halt::ByHook) {
                    result = bound;
                }
            }
            result
        })
    }

    #[cfg(not(all(feature = "std", target_has_atomic = "64")))]
    pub fn run<W>(
        &self,
        walks: &mut [W],
        meter: &mut Meter,
        job: impl Fn(&mut W, &mut Meter) -> Result<Score, Halt>,
    ) -> Result<Score, Halt> {
        job(&mut walks[0], meter)
    }
}
