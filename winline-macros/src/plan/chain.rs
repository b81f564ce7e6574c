//! The order of the tests in a chain.

use std::collections::BTreeSet;

use crate::shape::Line;

/// Lines that share a cell, and so would share their owner.
pub struct Group {
    pub pivot: usize,
    pub lines: Vec<Line>,
}

/// Two complete lines that cross have one owner, so a line may jump the queue
/// past every line that it crosses without changing the winner.
pub fn group_lines(lines: &[Line]) -> Vec<Group> {
    let sets: Vec<BTreeSet<usize>> = lines.iter().map(|line| line.cells.iter().copied().collect()).collect();
    let mut waiting: Vec<usize> = (0..lines.len()).collect();
    let mut groups = Vec::new();
    while let Some(&first) = waiting.first() {
        let group_at = |&pivot: &usize| {
            let may_join = |&line: &usize| {
                let mut earlier = waiting.iter().take_while(|&&other| other != line);
                sets[line].contains(&pivot) && earlier.all(|&other| !sets[other].is_disjoint(&sets[line]))
            };
            // Lines that shared a second cell would share an operand, and the optimiser would branch on it.
            let mut members: Vec<usize> = Vec::new();
            for line in waiting.iter().copied().filter(may_join) {
                if members.iter().all(|&member| sets[member].intersection(&sets[line]).count() == 1) {
                    members.push(line);
                }
            }
            (pivot, members)
        };
        let candidates = lines[first].cells.iter().rev().map(group_at);
        let (pivot, members) = candidates.max_by_key(|(_, members)| members.len()).expect("no line is empty");
        waiting.retain(|line| !members.contains(line));
        groups.push(Group { pivot, lines: members.iter().map(|&line| lines[line].clone()).collect() });
    }
    groups
}
