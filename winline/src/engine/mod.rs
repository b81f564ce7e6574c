//! All that the `solver` feature adds.
//!
//! | File | Job |
//! |---|---|
//! | `search` | every search, compiled once and never for a rule set |
//! | `any_game` | hands the searches a snapshot of either kind of game |
//! | `solver`, `opponent` | the two public faces of the searches |

pub mod any_game;
pub mod opponent;
pub mod search;
pub mod solver;
