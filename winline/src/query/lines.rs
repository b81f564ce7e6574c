//! The queries about which lines are complete, or can still be.

use super::winner::{has_winner, hits};
use super::{Lines, players, winner_by_bits};
use crate::board::read::Source;
use crate::kernel::{Hits, Plan, Set, Shape, line_loop, walk};

#[inline(always)]
pub fn winning_line<'a, S: Shape, B: Source>(plan: Plan<'a, S>, board: &B) -> Option<&'a [usize]> {
    if uses!(plan: S, B, Winner by Bits) {
        if let Some(first) = winner_by_bits::first_line_by_lookup(plan, board) {
            return first.map(|line| plan.line(line));
        }
        // Most boards have no line, and the bits are quick to say so.
        if !has_winner(plan, board) {
            return None;
        }
    }
    if !uses!(plan: S, B, FirstLine by Bits) {
        match hits::<S, B, _>(plan, board) {
            Hits { count: 0, .. } => return None,
            Hits { first_line: Some(line), .. } => return Some(plan.line(line)),
            Hits { count: 1, cell, .. } if holds!(plan: S => !plan.geometry().flags.wrap) => {
                let listed = || line_loop::first_listed_line(plan, board).first_line;
                return Some(plan.line(walk::first_line_through(plan, board, cell).or_else(listed)?));
            }
            _ => {}
        }
    }
    Some(plan.line(players::first_line(plan, board.clone())?.0))
}

#[inline(always)]
pub fn winning_lines<'a, S: Shape, B: Source>(plan: Plan<'a, S>, board: &B) -> Lines<'a, S> {
    #[inline(never)]
    fn find<S: Shape, B: Source>(plan: Plan<S>, board: B) -> S::LineSet {
        let mut lines = S::LineSet::EMPTY;
        if uses!(plan: S, B, AllLines by Bits) {
            players::visit_all_lines(plan, &board, &mut |line, _| lines.toggle(line));
        } else {
            line_loop::visit_lines(plan, &board, |line| lines.toggle(line));
        }
        lines
    }
    if has_winner(plan, board) { Lines::new(plan, find(plan, board.clone())) } else { Lines::none(plan) }
}

#[inline(always)]
pub fn is_dead_draw<S: Shape, B: Source>(plan: Plan<S>, board: &B) -> bool {
    if !uses!(plan: S, B, OpenLine by Bits)
        && let Some(has_open_line) = line_loop::has_open_line(plan, board)
    {
        return !has_open_line;
    }
    !players::has_open_line(plan, board.clone())
}
