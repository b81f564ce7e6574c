//! Turns the user's board into sets. Nothing else in the crate is generic over the user's cells.
//!
//! A [`Reader`] joins a [`Storage`], which says where the cells are, and a [`Legend`], which says what they
//! mean. It reads them in one of three ways:
//!
//! | Cells | Read |
//! |---|---|
//! | an enum of one byte, or `bool` | as bytes, 16 at a time; see `block` |
//! | `char`s and integers | as words, in the same vector code; see `lanes` |
//! | any others | one by one |

/// Writes methods that only pass a question on.
macro_rules! answers {
    ($self:ident; $($method:ident($($name:ident: $kind:ty),*) -> $answer:ty = $body:expr;)*) => {$(
        #[inline(always)]
        fn $method(&$self, $($name: $kind),*) -> $answer {
            $body
        }
    )*};
}

#[expect(unsafe_code, reason = "this module views cells as bytes")]
mod block;
mod chained;
mod fit;
mod lanes;
mod legend;
mod packing;
mod reader;
mod source;
mod storage;

pub use legend::{Among, ByBlank, ByPattern, ByTrait, Legend};
pub use packing::Slice;
pub use reader::{Reader, from_getter, read, read_as};
pub use storage::{ByValue, Depth, FromFn, Private, Storage};
