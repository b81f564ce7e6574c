//! What the macros emit for a shape, and the bitboard algorithms that read it.

mod bits;
mod cells;
mod direction;
mod gather;
mod layout;
mod line_table;
mod scan;
mod set;
mod shape;
mod windows;

pub use bits::{Bits, narrow, on_board, widen};
pub use cells::Cells;
pub use direction::{Direction, pairs, pairs_below, set_pairs};
pub(crate) use direction::{growth, word_runs};
pub use gather::Gather;
pub(crate) use gather::has_run;
pub use layout::{Gravity, Layout};
pub use line_table::{decode_cells, split_lines};
pub use scan::{drop_wins, has_any_line, has_listed_line, threat_bits};
pub use set::Set;
pub(crate) use shape::is_plain_grid;
pub use shape::{ChainUse, Lines, Shape, Tag};
