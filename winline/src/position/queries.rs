//! A position as a board for the [`WinCheck`] queries.

use super::Position;
use crate::board::read::Source;
use crate::kernel::{Plan, Shape};
use crate::{Rules, Side, WinCheck};

impl<R: Rules> WinCheck for Position<R> {
    type Mark = Side;
    const CELLS: usize = R::CELLS;
    const LINES: &'static [&'static [usize]] = R::LINES;

    #[inline(always)]
    fn __plan() -> Plan<'static, impl Shape> {
        Self::PLAN
    }

    #[inline(always)]
    fn __source(&self) -> impl Source<Mark = Side> {
        self.game()
    }
}
