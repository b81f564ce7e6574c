//! Whether a board has the lengths that its shape needs, and the words for when it has not.

mod error;
#[doc(hidden)]
mod of_type;

pub use error::{LengthError, Misfit};
pub use of_type::{Lengths, Needs};
