//! A user's cells and containers, and the two ways to read them.
//!
//! | File | Job |
//! |---|---|
//! | `cell`, `blank` | the trait for a cell, and the blank of `char`s and integers |
//! | `nested_cell` | refuses a cell inside an `Option` |
//! | `read` | joins containers and cells into a `Source`, which is read in place or as bits |
//! | `any_board` | the public name for all that can be read |

pub mod any_board;
pub mod blank;
pub mod cell;
#[doc(hidden)]
pub mod nested_cell;
pub mod read;
