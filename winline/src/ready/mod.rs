//! The macros, and what this crate makes with them.
//!
//! | File | Job |
//! |---|---|
//! | `macros` | their docs |
//! | `games` | rule sets for well-known games |
//! | `checkers` | functions for 3×3 and 4×4 |

pub mod checkers;
pub mod games;
pub mod macros;
