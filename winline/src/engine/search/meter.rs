//! Counts the work of every search, and ends a search when the user's hook or a budget says so.

/// An estimate of effort, in about nanoseconds of an optimised build. No search reads a clock.
pub type Work = u64;

pub const MILLISECOND: Work = 1_000_000;

/// Why a search ended without its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    ByHook,
    OverBudget,
    /// Another thread has the answer, or has been halted.
    Overtaken,
}

/// How far a [`Meter`] has run, so that another can go on from there.
#[derive(Clone, Copy, Default)]
pub struct Reading {
    pub nodes: u64,
    pub work: Work,
    ask_at: Work,
}

pub struct Meter<'a> {
    pub nodes: u64,
    pub work: Work,
    /// It is given `nodes`, and says whether to stop.
    hook: &'a mut dyn FnMut(u64) -> bool,
    ask_at: Work,
    limit: Option<Work>,
    /// The earlier of `ask_at` and `limit`.
    check_at: Work,
}

impl<'a> Meter<'a> {
    /// The hook is first asked at the first position.
    pub fn new(hook: &'a mut dyn FnMut(u64) -> bool) -> Self {
        Self::resume(Reading::default(), hook)
    }

    pub fn resume(Reading { nodes, work, ask_at }: Reading, hook: &'a mut dyn FnMut(u64) -> bool) -> Self {
        Self { nodes, work, hook, ask_at, limit: None, check_at: 0 }
    }

    pub fn reading(&self) -> Reading {
        Reading { nodes: self.nodes, work: self.work, ask_at: self.ask_at }
    }

    /// Counts one position.
    #[inline]
    pub fn count(&mut self, work: Work) -> Result<(), Halt> {
        self.spend(work)?;
        self.nodes += 1;
        Ok(())
    }

    /// Counts work that is about to be done.
    #[inline]
    pub fn spend(&mut self, work: Work) -> Result<(), Halt> {
        if self.work >= self.check_at {
            self.check()?;
        }
        self.work += work;
        Ok(())
    }

    #[cold]
    fn check(&mut self) -> Result<(), Halt> {
        if self.work >= self.ask_at {
            // Work is only an estimate, so the hook is asked more often than users are promised.
            self.ask_at = self.work + MILLISECOND / 4;
            if (self.hook)(self.nodes) {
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
