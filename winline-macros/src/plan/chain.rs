//! The order of the tests in a chain, and whether to have one.

use super::{Mask, Request, Strategy};
use crate::shape::{Culprit, Fault, Shape};

/// A longer chain costs seconds and gigabytes to compile.
const MAX_READS: usize = 1000;
/// With more lines than this, packing is faster.
const MAX_DEFAULT_LINES: usize = 32;

pub struct Chain {
    pub when: ChainUse,
    pub groups: Vec<Group>,
}

/// A rule set cannot see the boards that will use it, so it leaves the choice open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ChainUse {
    OnRequest,
    WithoutPlayers,
    Always,
}

/// Lines that share a cell, and so would share their owner.
pub struct Group {
    pub pivot: usize,
    pub lines: Vec<usize>,
}

impl Chain {
    pub fn new(shape: &Shape, request: Request) -> Result<Option<Self>, Fault> {
        let reads: usize = shape.lines.iter().map(|line| line.cells.len() + line.flanks.len()).sum();
        let when = match request.strategy {
            Some(Strategy::Chain) if reads > MAX_READS => {
                return Culprit::Strategy.blame(format!(
                    "this chain would read {reads} cells, and the limit is {MAX_READS}; use `strategy = packed`"
                ));
            }
            _ if reads > MAX_READS => return Ok(None),
            Some(Strategy::Chain) => ChainUse::Always,
            None if !request.has_players && shape.lines.len() <= MAX_DEFAULT_LINES => {
                ChainUse::WithoutPlayers
            }
            _ if request.is_rule_set => ChainUse::OnRequest,
            _ => return Ok(None),
        };
        let groups = group_lines(shape);
        Ok(Some(Self { when, groups }))
    }
}

/// Two complete lines that cross have one owner, so a line may jump the queue
/// past every line that it crosses without changing the winner.
fn group_lines(shape: &Shape) -> Vec<Group> {
    let masks: Vec<Mask> =
        (shape.lines.iter()).map(|line| Mask::of_cells(shape, line.cells.iter().copied())).collect();
    let mut waiting: Vec<usize> = (0..masks.len()).collect();
    let mut groups = Vec::new();
    while let Some(&first) = waiting.first() {
        let group_at = |&pivot: &usize| {
            let bit = shape.bit(pivot);
            let may_join = |&line: &usize| {
                let mut earlier = waiting.iter().take_while(|&&other| other != line);
                masks[line].contains(bit) && earlier.all(|&other| masks[other].meets(&masks[line]))
            };
            // Lines that shared a second cell would share an operand, and LLVM would branch on it.
            let (mut lines, mut taken) = (Vec::new(), Mask::of_cells(shape, []));
            for line in waiting.iter().copied().filter(may_join) {
                let others = shape.lines[line].cells.iter().copied().filter(|&cell| cell != pivot);
                let others = Mask::of_cells(shape, others);
                if !taken.meets(&others) {
                    taken.add(&others);
                    lines.push(line);
                }
            }
            Group { pivot, lines }
        };
        let candidates = shape.lines[first].cells.iter().rev().map(group_at);
        let best = candidates.max_by_key(|group| group.lines.len()).expect("no line is empty");
        waiting.retain(|line| !best.lines.contains(line));
        groups.push(best);
    }
    groups
}
