//! A side cannot win if the vacant cells can be paired so that each of its open lines holds a pair.
//!
//! ```text
//! a a X b     Whichever cell of a pair the attacker
//! . . . b     takes, the defender takes the other.
//! ```
//!
//! The search for pairs is greedy, so it may miss a pairing, but one that it finds is real. It is sound
//! for the same shapes as `potential`, and for the same reasons.

use alloc::vec::Vec;

use super::open_lines::OpenLine;

/// A bit for each open line. With more lines than that, a pairing is too unlikely to look for.
type Lines = u128;

/// Room to work in.
#[derive(Default)]
pub struct Pairing {
    /// For each cell that is vacant and not yet paired, the lines through it.
    through: Vec<Lines>,
    /// For each line, how many such cells it has.
    free: Vec<usize>,
}

impl Pairing {
    pub fn blocks(&mut self, lines: &[OpenLine], cells: usize, is_vacant: impl Fn(usize) -> bool) -> bool {
        if lines.len() > Lines::BITS as usize {
            return false;
        }
        self.through.clear();
        self.through.resize(cells, 0);
        self.free.clear();
        let mut unblocked: Lines = 0;
        for (index, line) in lines.iter().enumerate() {
            line.cells
                .iter()
                .filter(|&&cell| is_vacant(cell))
                .for_each(|&cell| self.through[cell] |= 1 << index);
            self.free.push(line.missing);
            unblocked |= 1 << index;
        }
        // The line with the least choice comes first.
        while let Some(line) = each(unblocked).min_by_key(|&line| self.free[line]) {
            let Some(pair) = self.best_pair(lines[line].cells, unblocked) else { return false };
            unblocked &= !(self.through[pair[0]] & self.through[pair[1]]);
            for cell in pair {
                each(core::mem::take(&mut self.through[cell]) & unblocked)
                    .for_each(|line| self.free[line] -= 1);
            }
        }
        true
    }

    /// The pair that blocks the most lines, and takes the least from the others. Lines with few cells left count most.
    fn best_pair(&self, cells: &[usize], unblocked: Lines) -> Option<[usize; 2]> {
        let need = |lines: Lines| {
            each(lines & unblocked).map(|line| 1 << 6_usize.saturating_sub(self.free[line])).sum::<i32>()
        };
        let free = || cells.iter().copied().filter(|&cell| self.through[cell] != 0).take(8);
        let pairs = free().enumerate().flat_map(|(index, a)| free().skip(index + 1).map(move |b| [a, b]));
        pairs.max_by_key(|&[a, b]| {
            need(self.through[a] & self.through[b]) - 2 * need(self.through[a] ^ self.through[b])
        })
    }
}

fn each(lines: Lines) -> impl Iterator<Item = usize> {
    crate::CellSet::<2>::from_integer(lines).iter()
}
