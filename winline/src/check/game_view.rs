//! The queries of a [`GridGame`].

use crate::board::read::Source;
use crate::check::win_check::View;
use crate::kernel::{AtRunTime, Plan, Shape};
use crate::query::{Cells, Lines};
use crate::{GridGame, Side};

impl GridGame {
    queries!(
        run_queries(without docs pub, |self| self.plan(), self.source()),
        Mark = Side, Line = &[usize], Lines = Lines<'_, AtRunTime>, Cells = Cells<AtRunTime>
    );
}

impl View for GridGame {
    type Mark = Side;

    #[inline(always)]
    fn __plan(&self) -> Plan<'_, impl Shape> {
        self.plan()
    }

    #[inline(always)]
    fn __source(&self) -> impl Source<Mark = Side> {
        self.source()
    }
}
