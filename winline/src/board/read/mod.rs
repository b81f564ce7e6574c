//! The two ways to read a user's board. Nothing else in the crate is generic over the user's cells.
//!
//! A [`Reader`] joins a [`Store`], which says where the cells are, and a [`Legend`], which says what they mean.
//! It is a [`Source`], so a query can read it in place or as bits.
//!
//! | File | Job |
//! |---|---|
//! | `storage`, `fit`, `store` | where the cells are, and whether the lengths are right |
//! | `legend` | what they mean |
//! | `source`, `reader` | the traits that the queries use, and reading in place |
//! | `block`, `lanes`, `packing`, `as_bits` | reading as bits |

mod as_bits;
#[expect(unsafe_code, reason = "this module views cells as bytes")]
mod block;
mod fit;
mod lanes;
mod legend;
mod packing;
mod reader;
mod source;
mod storage;
mod store;

pub use lanes::PlayerSet;
pub use legend::{Among, ByBlank, ByPattern, ByTrait, Legend};
pub use packing::Slice;
pub use reader::{Reader, from_fn, from_getter, read, read_as};
pub use source::{AsBits, Contender, Source};
pub use storage::{ByValue, Depth, Storage};
pub use store::{FromFn, Store};
