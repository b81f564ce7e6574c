//! The *zone* of a forcing win: the cells where one more piece of the defender's could spoil it.
//!
//! Such a piece spoils a sequence only if it takes a cell that the sequence uses, or if it lets the defender win
//! in place of a reply. For that it must lie on a line that lacks two cells just after one of the attacker's moves.

use alloc::vec::Vec;

use crate::engine::search::board::{LineCounts, SearchBoard, bits};

/// Adds the zone's cells to the list, some of them twice. `moves` end with the threat that leaves no safe reply.
pub fn list_zone(board: &mut LineCounts, moves: &[usize], zone: &mut Vec<usize>) {
    zone.extend(moves);
    for (ply, &cell) in moves.iter().enumerate() {
        board.play(cell);
        for (index, group) in board.groups.iter().enumerate().filter(|_| ply % 2 == 0) {
            let last_threats = if ply + 1 == moves.len() { group.lacking(1, board.mover.other()) } else { 0 };
            for line in bits(index, group.lacking(2, board.mover) | last_threats) {
                zone.extend(board.vacant_on(line));
            }
        }
    }
    moves.iter().rev().for_each(|&cell| board.undo(cell));
}
