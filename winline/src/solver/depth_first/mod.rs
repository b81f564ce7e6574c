//! The depth-first search: does the side to move reach a goal, with best play by both? It is exact on every shape.
//!
//! `search` walks the tree, and `node` decides which moves of a position need it. `follow_up` bounds a score
//! under gravity; `open_lines`, `dead_cells`, `potential` and `pairing` do so without. Each says why it is
//! sound, and for which shapes.

mod columns;
mod crew;
mod dead_cells;
mod follow_up;
mod moves;
mod node;
mod open_lines;
mod pairing;
mod potential;
mod search;
mod table;
mod word;

pub use node::Room;
pub use search::{Interlude, Search};
pub use table::Table;

use super::meter::{Halt, MILLISECOND, Meter, Work};
use super::score::{self, Score};
use crate::position::SetOf;
use crate::{Position, Rules};

/// A thread takes time to start, so none helps until the user's call has done this much work.
const CALL_ALONE: Work = 3 * MILLISECOND;
/// One call may run many searches. Each also does this much work before threads help it.
const SEARCH_ALONE: Work = MILLISECOND / 8;

pub struct DepthFirst<R: Rules> {
    table: Table,
    pub room: Room<R>,
    pub threads: usize,
    /// The positions searched since the table last grew.
    load: u64,
}

impl<R: Rules> DepthFirst<R> {
    pub fn new(bytes: usize) -> Self {
        let table = Table::new::<SetOf<R>>(bytes, Room::<R>::KEY_BITS, score::of_win(R::CELLS));
        Self { table, room: Room::new(), threads: 1, load: 0 }
    }

    pub fn clear(&mut self) {
        self.table.clear();
        self.load = 0;
    }

    /// A lower bound on the score if it reaches `goal`, and else an upper bound. The side to move must have no win at once.
    ///
    /// To grow the table or to start threads, it begins again from the top. The table makes that cheap.
    pub fn run(
        &mut self,
        position: &Position<R>,
        goal: Score,
        meter: &mut Meter,
        interlude: &mut Interlude,
    ) -> Result<Score, Halt> {
        let threads_at = CALL_ALONE.max(meter.work + SEARCH_ALONE);
        loop {
            if self.table.entries_if_growing().is_some_and(|entries| self.load >= entries as u64) {
                self.table.double();
                self.load = 0;
            }
            let until_full = self.table.entries_if_growing().map(|entries| entries as Work * Room::<R>::WORK);
            let until_threads =
                (self.threads > 1 && meter.work < threads_at).then(|| threads_at - meter.work);
            let (budget, nodes) =
                (until_full.into_iter().chain(until_threads).min().unwrap_or(Work::MAX), meter.nodes);
            let bound = meter.within(budget, |meter| {
                #[cfg(all(feature = "std", target_has_atomic = "64"))]
                if self.threads > 1 && until_threads.is_none() {
                    return self.run_on_threads(position, goal, meter, interlude);
                }
                Search::new(&self.table, &mut self.room, meter, interlude).run(position, goal, None)
            });
            self.load += meter.nodes - nodes;
            if let Some(bound) = bound? {
                return Ok(bound);
            }
        }
    }

    #[cfg(all(feature = "std", target_has_atomic = "64"))]
    fn run_on_threads(
        &mut self,
        position: &Position<R>,
        goal: Score,
        meter: &mut Meter,
        interlude: &mut Interlude,
    ) -> Result<Score, Halt> {
        let (table, crew) = (&self.table, &crew::Crew::new());
        let help = || {
            let (_finish, mut meter) = (crew.finish_on_drop(), Meter::default());
            let bound = Search::new(table, &mut Room::new(), &mut meter, &mut Interlude::none()).run(
                position,
                goal,
                Some(crew),
            );
            (bound, meter.nodes)
        };
        std::thread::scope(|scope| {
            let finish = crew.finish_on_drop();
            // The threads that the system refuses are done without.
            let spawn = |_| std::thread::Builder::new().stack_size(8 << 20).spawn_scoped(scope, help).ok();
            let helpers: alloc::vec::Vec<_> = (1..self.threads).map_while(spawn).collect();
            let mut result =
                Search::new(table, &mut self.room, meter, interlude).run(position, goal, Some(crew));
            drop(finish);
            for helper in helpers {
                let (bound, nodes) = helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                meter.nodes += nodes;
                if result == Err(Halt::Overtaken) {
                    result = bound;
                }
            }
            result
        })
    }
}
