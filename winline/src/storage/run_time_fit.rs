//! Checks the lengths and cell numbers that only a running program knows.

use super::Storage;
use super::lengths::MAX_DEPTH;
use super::message::Message;
use crate::kernel::Shape;

/// Panics unless every container of `board` has the length that `S` needs.
#[inline(always)]
#[track_caller]
pub(super) fn check<S: Shape, N, B: Storage<N> + ?Sized>(board: &B) {
    let depth = const { B::LENGTHS.depth() };
    let mut needed = [S::LAYOUT.cells; MAX_DEPTH];
    if depth > 1 && S::LAYOUT.axes.is_empty() {
        needed = first_lengths(board);
        let cells = needed.iter().fold(1_usize, |cells, &length| cells.saturating_mul(length));
        if cells != S::LAYOUT.cells {
            wrong_length::<N, B>(board, needed, (cells, S::LAYOUT.cells));
        }
    } else if depth > 1 {
        needed[..depth].copy_from_slice(S::LAYOUT.axes);
    }
    let mut fits = true;
    board.for_each_length(0, 0, &mut |level, _, length| fits &= length == needed[level]);
    if !fits {
        wrong_length::<N, B>(board, needed, (0, 0));
    }
}

/// With no axes to match, the first row sets the length for the others.
fn first_lengths<N, B: Storage<N> + ?Sized>(board: &B) -> [usize; MAX_DEPTH] {
    let mut lengths = [None; MAX_DEPTH];
    board.for_each_length(0, 0, &mut |level, _, length| {
        lengths[level].get_or_insert(length);
    });
    lengths.map(|length| length.unwrap_or(1))
}

/// Names the first container that is off, or else the `(found, needed)` total.
#[cold]
#[inline(never)]
#[track_caller]
fn wrong_length<N, B: Storage<N> + ?Sized>(
    board: &B,
    needed: [usize; MAX_DEPTH],
    total: (usize, usize),
) -> ! {
    let (mut path, mut fault) = ([0; MAX_DEPTH], None);
    board.for_each_length(0, 0, &mut |level, index, length| {
        path[level] = index;
        if length != needed[level] {
            fault.get_or_insert((path, level, length));
        }
    });
    let Some((path, level, length)) = fault else {
        panic!("the board has {} cells, but its shape needs {}", total.0, total.1);
    };
    let name = path[1..=level]
        .iter()
        .fold(Message::new("board"), |name, &index| name.text("[").number(index).text("]"));
    panic!("{} has length {length}, but its shape needs {}", name.as_str(), needed[level]);
}

#[cold]
#[inline(never)]
#[track_caller]
pub(crate) const fn cell_out_of_range(cell: usize, cells: usize) -> ! {
    let message =
        Message::new("cell ").number(cell).text(" is out of range: there are ").number(cells).text(" cells");
    panic!("{}", message.as_str());
}
