//! Counts the work of every search, and ends a search when the user's hook or a budget says so.

use alloc::boxed::Box;
use core::error::Error;
use core::fmt;

use crate::kernel::Shape;

/// An estimate of effort, in about nanoseconds of an optimised build. No search reads a clock.
pub type Work = u64;

pub const MILLISECOND: Work = 1_000_000;

/// The work of making a move on a `Position`, and of finding the safe replies.
pub const fn work_of_move<S: Shape>() -> Work {
    (40 + 16 * S::GEOMETRY.direction_count * S::GEOMETRY.words() + 2 * S::PLAN.list().cells.len()) as Work
}

/// The hook of [`Solver::stop_when`](crate::Solver::stop_when) ended the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stopped;

impl fmt::Display for Stopped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the search was stopped")
    }
}

impl Error for Stopped {}

/// Why a search ended without its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    ByHook,
    OverBudget,
    /// Another search, or another thread, has the answer.
    Overtaken,
}

#[derive(Default)]
pub struct Meter {
    pub nodes: u64,
    /// The work of the current call.
    pub work: Work,
    pub hook: Option<Box<dyn FnMut(u64) -> bool + Send>>,
    ask_at: Work,
    limit: Option<Work>,
    /// The earlier of `ask_at` and `limit`.
    check_at: Work,
}

impl Meter {
    /// Counts the work from 0 again, and asks the hook at the next position.
    pub fn start_call(&mut self) {
        (self.work, self.ask_at, self.check_at) = (0, 0, 0);
    }

    /// Counts one position.
    #[inline]
    pub fn count(&mut self, work: Work) -> Result<(), Halt> {
        if self.work >= self.check_at {
            self.check()?;
        }
        self.nodes += 1;
        self.work += work;
        Ok(())
    }

    #[cold]
    fn check(&mut self) -> Result<(), Halt> {
        if self.work >= self.ask_at {
            self.ask_at = self.work + MILLISECOND / 4;
            if self.hook.as_mut().is_some_and(|should_stop| should_stop(self.nodes)) {
                return Err(Halt::ByHook);
            }
        }
        self.check_at = self.ask_at.min(self.limit.unwrap_or(Work::MAX));
        if self.work >= self.check_at { Err(Halt::OverBudget) } else { Ok(()) }
    }

    /// Runs `search` until it has used `budget`, and then gives `None`. Budgets nest.
    pub fn within<T>(
        &mut self,
        budget: Work,
        search: impl FnOnce(&mut Self) -> Result<T, Halt>,
    ) -> Result<Option<T>, Halt> {
        let (outer, inner) = (self.limit, self.work.saturating_add(budget));
        let is_nearer = outer.is_none_or(|outer| inner < outer);
        if is_nearer {
            (self.limit, self.check_at) = (Some(inner), self.check_at.min(inner));
        }
        let result = search(self);
        self.limit = outer;
        match result {
            Err(Halt::OverBudget) if is_nearer => Ok(None),
            result => result.map(Some),
        }
    }
}
