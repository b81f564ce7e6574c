//! What the test files share, and the documentation's code as doctests.

mod builds;
mod cells;
mod compare;
mod engine;
mod forms;
mod grid_game;
mod positions;
mod setup;
mod solver;

pub use builds::{Optimised, Unoptimised};
pub use cells::{Byte, Square, byte, number};
pub use compare::{Subject, answers, check_outcomes, check_queries, subject, to_verdict};
pub use engine::{ToBits, check_batches, check_bitboards, check_position};
pub use forms::{grid_of, grid_subject};
pub use grid_game::{check_grid_game, check_grid_game_alone};
pub use positions::{late_game, opening};
pub use setup::{check_rules, check_setup, from_bits};
pub use solver::{
    check_opponent, check_solver, check_solver_on_grid, check_solver_on_set_ups, replay_forcing_win,
};

/// The message of the panic that `action` must raise.
pub fn panic_message<T>(action: impl FnOnce() -> T) -> String {
    let result = std::panic::catch_unwind(std::panic::AssertUnwindSafe(action));
    let payload = result.err().expect("it should have panicked");
    let text = payload.downcast_ref::<&str>().map(|text| text.to_string());
    text.or_else(|| payload.downcast_ref::<String>().cloned()).expect("the panic has a message")
}

/// A board drawn as text, with any spaces and slashes left out.
pub fn chars<const N: usize>(text: &str) -> [char; N] {
    let cells: Vec<char> = text.chars().filter(|symbol| !matches!(symbol, ' ' | '/')).collect();
    cells.try_into().expect("the text has one symbol for each cell")
}

#[cfg(doctest)]
mod pages {
    #[doc = include_str!("../../README.md")]
    struct Readme;
    #[doc = include_str!("../../winline/README.md")]
    struct PackageReadme;
    #[doc = include_str!("../../docs/recipes.md")]
    struct Recipes;
    #[doc = include_str!("../../docs/engines.md")]
    struct Engines;
    #[doc = include_str!("../../docs/errors.md")]
    struct Errors;
    #[doc = include_str!("../../docs/boards.md")]
    struct Boards;
    #[doc = include_str!("../../docs/solver.md")]
    struct Solver;
    #[doc = include_str!("../../docs/games.md")]
    struct Games;
    #[doc = include_str!("build_errors.md")]
    struct BuildErrors;
    #[doc = include_str!("../../docs/variants.md")]
    struct Variants;
    #[doc = include_str!("../../docs/opponent.md")]
    struct Opponent;
}
