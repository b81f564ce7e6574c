//! A computer player with levels. This file is its generic face, and `player` does the work.
//!
//! | File | Job |
//! |---|---|
//! | `level`, `advice` | the public types |
//! | `player`, `opening`, `random` | how each level chooses |
//! | `thinker`, `watch` | deep thought, and the user's hook |

mod advice;
mod level;
mod opening;
mod player;
mod random;
mod thinker;
mod watch;

use core::fmt;
use core::marker::PhantomData;

pub use advice::{Advice, Reason};
pub use level::{Level, ParseLevelError};
use player::Player;

use crate::{AnyGame, AnyRules, Grid};

/// A computer player for any rules and any position. Needs the `solver` feature.
///
/// `Opponent<R>` takes a [`Position<R>`](crate::Position), and a plain `Opponent` a [`GridGame`](crate::GridGame).
/// Given a game with other rules than the last, it forgets what it knew.
///
/// ```
/// use winline::{Level, Opponent, Position, Rules, games::Gomoku};
///
/// let position = Position::from_moves("h8 a1 i8 a2 j8 g8 k8")?;
/// let cell = Opponent::<Gomoku>::new(Level::Medium, 7).choose(&position).unwrap();
/// assert_eq!(Gomoku::move_name(cell).to_string(), "l8");
/// # Ok::<(), winline::ParseMovesError>(())
/// ```
///
/// `Hard` and [`advise`](Self::advise) take up to 16 MiB of memory, and the other levels under 1 MiB. A shape with over
/// 30,000 cells in all its lines adds up to 6 MiB to those other levels.
pub struct Opponent<R: AnyRules = Grid> {
    player: Player,
    rules: PhantomData<fn() -> R>,
}

impl<R: AnyRules> Opponent<R> {
    /// An opponent whose choices repeat for a `seed`. Different seeds give different games.
    #[must_use]
    pub fn new(level: Level, seed: u64) -> Self {
        Self { player: Player::new(level, seed), rules: PhantomData }
    }

    /// Changes how well it plays from now on. It keeps what it has learnt.
    pub fn set_level(&mut self, level: Level) {
        self.player.level = level;
    }
}

// The rules give the type of the game, and the game gives the rules, so a caller may leave either to inference.
impl<R: AnyRules<Game = G>, G: AnyGame<R>> Opponent<R> {
    /// A legal move, or `None` once the game is over. It counts its work and reads no clock, so it repeats for a seed.
    pub fn choose(&mut self, game: &G) -> Option<usize> {
        self.player.choose(&game.__snapshot())
    }

    /// The best move that it can find, whatever its level, and why. `None` once the game is over.
    ///
    /// It thinks until more thought cannot change the move, or until `stop` returns `true`. It calls `stop` about every
    /// millisecond with the best advice so far. It reads no clock and starts no thread, and asking again about the same
    /// position loses little.
    ///
    /// ```
    /// use winline::{Level, Opponent, Position, games::ConnectFour};
    ///
    /// let position = Position::<ConnectFour>::from_moves("1335534446555665")?;
    /// let advice = Opponent::new(Level::Easy, 1).advise(&position, |so_far| so_far.nodes > 1_000_000).unwrap();
    /// assert_eq!(advice.to_string(), "7 wins in 5 plies, whatever the reply.");
    /// # Ok::<(), winline::ParseMovesError>(())
    /// ```
    pub fn advise(&mut self, game: &G, mut stop: impl FnMut(&Advice) -> bool) -> Option<Advice> {
        self.player.advise(&game.__snapshot(), &mut stop)
    }

    /// A move of its level that can be cancelled: it calls `stop` about every millisecond, and then moves at once.
    ///
    /// Below `Hard`, this is the move of [`choose`](Self::choose) unless it is stopped. `Hard` thinks as
    /// [`advise`](Self::advise) does. It reads no clock, so it serves on wasm too.
    pub fn choose_until(&mut self, game: &G, mut stop: impl FnMut() -> bool) -> Option<usize> {
        self.player.choose_until(&game.__snapshot(), &mut stop)
    }

    /// [`choose_until`](Self::choose_until), with a limit by the system's clock. Needs `std`, and a target with a clock.
    #[cfg(all(feature = "std", not(all(target_family = "wasm", target_os = "unknown"))))]
    pub fn choose_within(&mut self, game: &G, limit: core::time::Duration) -> Option<usize> {
        // The clock is read only now and then, so it stops a little early.
        let (start, limit) = (std::time::Instant::now(), limit - limit / 50);
        self.choose_until(game, || start.elapsed() >= limit)
    }
}

impl<R: AnyRules> fmt::Debug for Opponent<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Opponent").field("level", &self.player.level).finish_non_exhaustive()
    }
}
