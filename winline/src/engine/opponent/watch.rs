//! Keeps the advice so far, and shows it to the user's hook while the searches run.

use super::Advice;
use crate::engine::search::{Halt, Meter, Reading, Work};

pub struct Watch<'a> {
    pub advice: Advice,
    stop: &'a mut dyn FnMut(&Advice) -> bool,
    reading: Reading,
    /// For all the searches together.
    budget: Work,
}

impl<'a> Watch<'a> {
    pub fn new(advice: Advice, budget: Work, stop: &'a mut dyn FnMut(&Advice) -> bool) -> Self {
        Self { advice, stop, reading: Reading::default(), budget }
    }

    /// The work that has been done so far.
    pub fn work(&self) -> Work {
        self.reading.work
    }

    pub fn run<T>(&mut self, search: impl FnOnce(&mut Meter) -> Result<T, Halt>) -> Result<T, Halt> {
        let left = self.budget.saturating_sub(self.work());
        let mut hook = |nodes| {
            self.advice.nodes = nodes;
            (self.stop)(&self.advice)
        };
        let mut meter = Meter::resume(self.reading, &mut hook);
        let result = meter.within(left, search);
        self.reading = meter.reading();
        result?.ok_or(Halt::OverBudget)
    }

    /// `None` if the search needs more work than `turn`.
    pub fn run_for<T>(
        &mut self,
        turn: Work,
        search: impl FnOnce(&mut Meter) -> Result<T, Halt>,
    ) -> Result<Option<T>, Halt> {
        self.run(|meter| meter.within(turn, search))
    }

    pub fn finish(mut self) -> Advice {
        self.advice.nodes = self.reading.nodes;
        self.advice
    }
}
