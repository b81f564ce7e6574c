//! Small boards, several to a word: one run of shifts finds the lines on all of them.
//!
//! Each board is a field of `CELLS` bits, and its verdict ends up in the field's top three.

use super::window;
use crate::kernel::{Shape, is_plain_grid, word_runs};
use crate::{BoardCell, Outcome};

/// Words are judged this many at a time, in a loop that LLVM vectorises.
const BLOCK: usize = 16;

const FIRST_WON: u64 = 0b100;
const SECOND_WON: u64 = 0b010;
const HAS_VACANCY: u64 = 0b001;

pub(super) const fn suits<S: Shape>() -> bool {
    is_plain_grid::<S>() && S::LAYOUT.padding == 0 && matches!(S::LAYOUT.cells, 3..=32)
}

/// Judges as many boards as it can, from the front, and tells how many. The shape [`suits`] this method.
#[inline(always)]
pub(super) fn outcomes<S: Shape, C: BoardCell>(
    cells: &[C],
    players: [&C::Mark; 2],
    out: &mut [Outcome<C::Mark>],
) -> usize {
    let (size, per_word) = (S::LAYOUT.cells, 64 / S::LAYOUT.cells);
    // A word reads 64 cells, which may be a few more than its boards have.
    let words = cells.len().checked_sub(64).map_or(0, |spare| spare / (per_word * size) + 1);
    let [first, second] = players;
    let results: [_; 8] = core::array::from_fn(|verdict| match verdict as u64 {
        FIRST_WON.. => Outcome::Win(first.clone()),
        SECOND_WON.. => Outcome::Win(second.clone()),
        HAS_VACANCY => Outcome::InProgress,
        _ => Outcome::Draw,
    });
    let mut packed = [[0; BLOCK]; 3];
    for (block, out) in out[..words * per_word].chunks_mut(BLOCK * per_word).enumerate() {
        let cells = &cells[block * BLOCK * per_word * size..];
        for word in 0..(out.len() / per_word).min(BLOCK) {
            let cells = &cells[word * per_word * size..][..64];
            [packed[0][word], packed[1][word], packed[2][word]] = window::pack(cells, players);
        }
        let (mut verdicts, mut both_won) = ([0; BLOCK], 0);
        for word in 0..BLOCK {
            let (first_won, second_won) =
                (boards_with_line::<S>(packed[0][word]), boards_with_line::<S>(packed[1][word]));
            verdicts[word] = first_won | second_won >> 1 | boards_with_any::<S>(packed[2][word]) >> 2;
            both_won |= first_won & second_won;
        }
        if both_won != 0 {
            // Legal play never gets here, so this whole block may take the slow way.
            let players = [first.clone(), second.clone()];
            for (board, out) in cells.chunks_exact(size).zip(out) {
                *out = super::outcomes::one_board::<S, C>(board, &players);
            }
            continue;
        }
        for (out, verdicts) in out.chunks_exact_mut(per_word).zip(verdicts) {
            for (board, out) in out.iter_mut().enumerate() {
                *out = C::__clone_outcome(&results[(verdicts >> (board * size + size - 3) & 7) as usize]);
            }
        }
    }
    words * per_word
}

/// The lowest bit of each field. Multiplying by it repeats one board's mask in all of them.
#[inline(always)]
const fn lowest_bits<S: Shape>() -> u64 {
    let (mut word, mut offset) = (0, 0);
    while offset + S::LAYOUT.cells <= 64 {
        word |= 1 << offset;
        offset += S::LAYOUT.cells;
    }
    word
}

/// The top bit of each field that holds a line.
#[inline(always)]
fn boards_with_line<S: Shape>(word: u64) -> u64 {
    let mut starts = 0;
    unrolled!(index in 0..S::DIRECTIONS.len() => {
        let direction = &S::DIRECTIONS[index];
        let runs = word_runs::<S>(word, direction.bit_step);
        starts |= runs & (direction.starts[0] * const { lowest_bits::<S>() });
    });
    boards_with_any::<S>(starts)
}

/// The top bit of each field that is not zero: adding ones to the lower bits carries into it.
#[inline(always)]
fn boards_with_any<S: Shape>(word: u64) -> u64 {
    let top = const { lowest_bits::<S>() << ((S::LAYOUT.cells - 1) % 64) };
    let lower = top - const { lowest_bits::<S>() };
    (((word & lower) + lower) | word) & top
}
