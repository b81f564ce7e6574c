//! Each query, written once over a [`Plan`] and a [`Source`]. `Method::of` says which reader it uses.
//!
//! | File | Job |
//! |---|---|
//! | `iterators` | what the queries return |
//! | `players` | the way that serves any board, with any number of players |
//! | `winner`, `winner_by_bits` | who has won |
//! | `through`, `lines` | the lines through a cell; complete and open lines |
//! | `marks`, `vacancy` | what one player could still do; vacant cells |

/// Whether `Method::of` answers a question about a board `B` by this method.
macro_rules! uses {
    ($plan:ident: $S:ty, $B:ty, $question:ident by $($method:ident)|+) => {
        holds!($plan: $S => matches!(
            $crate::query::method::<$S, $B>($plan, winline_geometry::Question::$question),
            $(winline_geometry::Method::$method)|+
        ))
    };
}

mod iterators;
mod lines;
mod marks;
mod players;
mod through;
mod vacancy;
mod winner;
mod winner_by_bits;

pub use iterators::{Cells, Lines};
pub use lines::{is_dead_draw, winning_line, winning_lines};
pub use marks::{open_cells, open_lines, pieces, threats};
pub use through::{winner_at, winner_through};
pub use vacancy::{is_full, vacant_cells};
use winline_geometry::{Circumstances, Method, Question};
pub use winner::{has_winner, has_won, outcome, winner};

use crate::board::read::Source;
use crate::kernel::{Plan, Shape};

#[inline(always)]
const fn method<S: Shape, B: Source>(plan: Plan<S>, question: Question) -> Method {
    let board = const {
        Circumstances {
            cells: B::CELLS,
            is_block: B::IS_BLOCK,
            is_constant: S::KNOWN.is_some(),
            has_chain: S::HAS_CHAIN,
            asked: S::STRATEGY,
        }
    };
    Method::of(question, plan.geometry(), board)
}
