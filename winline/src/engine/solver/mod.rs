//! A perfect player for any rule set. This file is its generic face, and `answers` does the work.

mod answers;
mod results;

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

use answers::Answers;
pub use results::{Solution, Stopped};

use crate::{AnyGame, AnyRules, Grid, Outcome, Side};

/// Finds how a game ends under perfect play. Needs the `solver` feature.
///
/// `Solver<R>` takes a [`Position<R>`](crate::Position), and a plain `Solver` a [`GridGame`](crate::GridGame). Given a
/// game with other rules than the last, it forgets what it knew.
///
/// It is exact for every rule set and every position, also after `pass` or `from_bits`; it never
/// passes by choice. It has no opening book. What it learns lasts from call to call.
///
/// ```
/// use winline::{Outcome, Position, Side, Solver, games::TicTacToe};
///
/// let mut solver = Solver::<TicTacToe>::with_memory(1 << 16);
/// assert_eq!(solver.outcome(&Position::new())?, Outcome::Draw);
///
/// let position = "XO./.../...".parse()?;
/// let solution = solver.solve(&position)?;
/// assert_eq!((solution.outcome, solution.plies), (Outcome::Win(Side::X), 5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// A search returns [`Stopped`] only if the hook of [`stop_when`](Self::stop_when) says so.
pub struct Solver<R: AnyRules = Grid> {
    answers: Answers,
    rules: PhantomData<fn() -> R>,
}

impl<R: AnyRules> Solver<R> {
    /// A solver with up to 64 MiB of memory.
    #[must_use]
    pub fn new() -> Self {
        Self::with_memory(64 << 20)
    }

    /// A solver whose tables together take at most `bytes`, or as much of that as the allocator gives.
    ///
    /// Any size gives the same answers. A small game takes less, and the tables fill gradually.
    #[must_use]
    pub fn with_memory(bytes: usize) -> Self {
        Self { answers: Answers::new(bytes), rules: PhantomData }
    }

    /// Makes later calls search on `count` threads, over the one table. The default is 1, and 0 means one for each core.
    /// It takes at most 256.
    ///
    /// Threads change no outcome and no count of plies, though they may change which of two equal moves is chosen.
    /// A short search starts none, none outlives a call, and the hook runs on the caller's thread. Needs `std`.
    #[cfg(feature = "std")]
    pub fn set_threads(&mut self, count: usize) {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        self.answers.threads = if count == 0 { cores() } else { count.min(256) };
    }

    /// Sets the hook for limits, progress and cancelling, in place of any earlier one.
    ///
    /// It is given [`nodes`](Self::nodes) as a call starts to search, and then about every millisecond.
    /// If it returns `true`, the call returns [`Stopped`]. The solver stays usable, and keeps what it has learnt.
    ///
    /// ```
    /// use winline::{Position, Solver, games::ConnectFour};
    ///
    /// let mut solver = Solver::<ConnectFour>::with_memory(1 << 20);
    /// solver.stop_when(|nodes| nodes > 1000);
    /// assert!(solver.solve(&Position::new()).is_err());
    /// ```
    pub fn stop_when(&mut self, should_stop: impl FnMut(u64) -> bool + Send + 'static) {
        self.answers.hook = Box::new(should_stop);
    }

    /// How many positions have been searched since the solver was made or cleared.
    #[must_use]
    pub fn nodes(&self) -> u64 {
        self.answers.nodes
    }

    /// Empties the tables, and sets [`nodes`](Self::nodes) to 0. The hook stays.
    pub fn clear(&mut self) {
        self.answers.clear();
    }
}

// The rules give the type of the game, and the game gives the rules, so a caller may leave either to inference.
impl<R: AnyRules<Game = G>, G: AnyGame<R>> Solver<R> {
    /// Who wins, or a draw. This is quicker than [`solve`](Self::solve), often by far.
    pub fn outcome(&mut self, game: &G) -> Result<Outcome<Side>, Stopped> {
        self.answers.outcome(&game.__snapshot())
    }

    /// A move that keeps a win for the side to move, though perhaps not the soonest. `None` if it cannot force one.
    ///
    /// This is the quickest way to a winning move, often by far.
    ///
    /// ```
    /// use winline::{Position, Solver, games::Gomoku};
    ///
    /// let mut solver = Solver::<Gomoku>::with_memory(1 << 20);
    /// let mut position = Position::from_moves("h8 a1 i8 a3 j9 a5 j10 a7")?;
    /// let cell = solver.winning_move(&position)?.expect("X has two twos that cross");
    /// position.play(cell)?;
    /// assert_eq!(solver.outcome(&position)?.winner(), Some(winline::Side::X));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winning_move(&mut self, game: &G) -> Result<Option<usize>, Stopped> {
        self.answers.winning_move(&game.__snapshot())
    }

    /// A win by threats alone, as both sides' moves up to the winning one. `None` if there is no such sequence.
    ///
    /// Each of the winner's earlier moves threatens to win at once, and leaves at most one safe reply.
    ///
    /// ```
    /// use winline::{Solver, games::TicTacToe};
    ///
    /// let mut solver = Solver::<TicTacToe>::with_memory(1 << 16);
    /// assert_eq!(solver.forcing_win(&"XO./.X./..O".parse()?)?, Some(vec![3, 5, 6]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn forcing_win(&mut self, game: &G) -> Result<Option<Vec<usize>>, Stopped> {
        self.answers.forcing_win(&game.__snapshot())
    }

    /// Each move that forces a win within so many `plies`, itself included, with its fewest plies. The soonest come first.
    ///
    /// It is exact, and its cost depends on `plies`. So it serves puzzles on boards that are too large to solve.
    ///
    /// ```
    /// use winline::{Position, Solver, games::Gomoku};
    ///
    /// let position = Position::<Gomoku>::from_moves("h8 a1 i8 o1 j9 a15 j10 o15")?;
    /// assert_eq!(Solver::new().wins_within(&position, 5)?, [(position.parse_move("j8")?, 5)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn wins_within(&mut self, game: &G, plies: usize) -> Result<Vec<(usize, usize)>, Stopped> {
        self.answers.wins_within(&game.__snapshot(), plies)
    }

    /// Who wins, and after how many moves.
    pub fn solve(&mut self, game: &G) -> Result<Solution, Stopped> {
        self.answers.solve(&game.__snapshot())
    }

    /// A move that wins soonest, or else draws, or else loses latest. `None` once the game is over.
    pub fn best_move(&mut self, game: &G) -> Result<Option<usize>, Stopped> {
        self.answers.best_move(&game.__snapshot())
    }

    /// Each move, ascending, with the solution of the position after it.
    pub fn analyse(&mut self, game: &G) -> Result<Vec<(usize, Solution)>, Stopped> {
        self.answers.analyse(&game.__snapshot())
    }
}

impl<R: AnyRules> Default for Solver<R> {
    fn default() -> Self {
        Self::new()
    }
}

impl<R: AnyRules> fmt::Debug for Solver<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("nodes", &self.nodes()).finish_non_exhaustive()
    }
}
