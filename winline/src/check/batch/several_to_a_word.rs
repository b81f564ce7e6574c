//! Small boards, several to a word: one run of shifts finds the lines on all of them.
//!
//! Each board is a field of `CELLS` bits, and its verdict ends up in the field's top three. A run
//! that goes on into the next board is dropped by the same mask as one that goes on in the next row.
//!
//! ```text
//! first player   XXX...... .X..X..X. X..XX....     seven boards of 3×3 fit a word
//! line starts    1........ .1....... .........
//! top bits       ........1 ........1 .........
//! ```

use core::hint::select_unpredictable as select;
use core::mem::needs_drop;

use super::one_board::one_board;
use crate::board::read::{Among, Legend, Slice};
use crate::kernel::{Set, Shape};
use crate::{CellSet, Outcome};

/// Words are judged this many at a time, in a loop that LLVM vectorises.
const BLOCK: usize = 16;

const FIRST_WON: u64 = 0b100;
const SECOND_WON: u64 = 0b010;
const HAS_VACANCY: u64 = 0b001;

/// Judges as many boards as it can, from the front, and tells how many. The shape `shares_words`.
#[inline(always)]
pub(super) fn outcomes<S: Shape, C, L: Legend<C>>(
    cells: &[C],
    legend: &L,
    players: [&L::Mark; 2],
    out: &mut [Outcome<L::Mark>],
) -> usize {
    let (size, per_word) = (S::GEOMETRY.cells, 64 / S::GEOMETRY.cells);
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
            [packed[0][word], packed[1][word], packed[2][word]] = Slice { cells, legend }.split::<S>(players);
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
                *out = one_board::<S, C, _>(
                    board,
                    Among::<_, _, 2> { legend: legend.clone(), players: &players },
                );
            }
            continue;
        }
        for (out, verdicts) in out.chunks_exact_mut(per_word).zip(verdicts) {
            for (board, out) in out.iter_mut().enumerate() {
                let verdict = verdicts >> (board * size + size - 3) & 7;
                // If an outcome hides its variant in the mark's spare values, its `clone` has branches.
                *out = if const {
                    size_of::<Outcome<L::Mark>>() == size_of::<L::Mark>() && !needs_drop::<L::Mark>()
                } {
                    let unwon = select(verdict == HAS_VACANCY, Outcome::InProgress, Outcome::Draw);
                    let winner = select(verdict >= FIRST_WON, first.clone(), second.clone());
                    select(verdict >= SECOND_WON, Outcome::Win(winner), unwon)
                } else {
                    results[verdict as usize].clone()
                };
            }
        }
    }
    words * per_word
}

/// The lowest bit of each field. Multiplying by it repeats one board's mask in all of them.
#[inline(always)]
const fn lowest_bits<S: Shape>() -> u64 {
    let (mut word, mut offset) = (0, 0);
    while offset + S::GEOMETRY.cells <= 64 {
        word |= 1 << offset;
        offset += S::GEOMETRY.cells;
    }
    word
}

/// The top bit of each field that holds a line.
#[inline(always)]
fn boards_with_line<S: Shape>(word: u64) -> u64 {
    let (plan, mut starts) = (S::PLAN, 0);
    each_direction!(along in plan: S => {
        let runs = CellSet::from_words([word]).runs(along);
        starts |= runs.words()[0] & (plan.starts::<1>(along.index).words()[0] * const { lowest_bits::<S>() });
    });
    boards_with_any::<S>(starts)
}

/// The top bit of each field that is not zero: adding ones to the lower bits carries into it.
#[inline(always)]
fn boards_with_any<S: Shape>(word: u64) -> u64 {
    let top = const { lowest_bits::<S>() << ((S::GEOMETRY.cells - 1) % 64) };
    let lower = top - const { lowest_bits::<S>() };
    (((word & lower) + lower) | word) & top
}
