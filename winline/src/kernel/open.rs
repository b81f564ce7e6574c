//! The lines that a player could still complete: those with only their marks and vacant cells.

use super::{Along, Set, Shape};

#[inline]
pub fn count_open_lines<T: Set>(shape: impl Shape, mine: T, vacant: T, held: usize) -> usize {
    let (plan, mut count) = (shape.plan(), 0);
    each_direction!(along in plan => { count += open_lines(along, mine, vacant, held).len() });
    count + open_listed_lines(shape, mine, vacant, held).count()
}

#[inline]
pub fn open_cells<T: Set>(shape: impl Shape, mine: T, vacant: T, held: usize) -> T {
    let (plan, mut cells) = (shape.plan(), T::EMPTY);
    each_direction!(along in plan => { cells |= open_lines(along, mine, vacant, held).spread(along) });
    open_listed_lines(shape, mine, vacant, held).fold(cells, |cells, line| cells.with_line(plan, line))
        & vacant
}

/// Whether a line has a vacant cell, and otherwise only `mine`. Flanks do not matter.
#[inline]
pub fn has_unfinished_line<T: Set>(shape: impl Shape, mine: T, vacant: T) -> bool {
    let (plan, open, mut lines) = (shape.plan(), mine | vacant, T::EMPTY);
    each_direction!(along in plan => { lines |= open.lines_within(along) - mine.lines_within(along) });
    let is_unfinished = |line| open.covers(plan, line) && !mine.covers(plan, line);
    !lines.is_empty() || (0..plan.geometry.listed_lines).any(is_unfinished)
}

/// The first cells from which exactly `count` of a line's cells are `mine`.
///
/// Every line has a counter, and each binary digit of all the counters is one set. Adding the
/// line's next cell is then a few operations for the whole board:
///
/// ```text
/// mine     X X . X . . X     with 3 in a row, the lines
/// ones     0 0 1 1 1         from the first five cells
/// twos     1 1 0 0 0         hold 2, 2, 1, 1 and 1
/// ```
#[inline(always)]
pub fn holding<T: Set>(along: Along, mine: T, count: usize) -> T {
    let length = along.plan.geometry.line_length;
    let (mut digits, mut next) = ([T::EMPTY; 13], mine);
    let digits = &mut digits[..(usize::BITS - length.leading_zeros()) as usize];
    digits[0] = mine;
    unrolled!(added in 0..length - 1 => {
        next = next.pull(along, 1);
        let mut carry = next;
        for digit in &mut digits[..=(added + 2).ilog2() as usize] {
            (*digit, carry) = (*digit ^ carry, *digit & carry);
        }
    });
    let mut matching = if count <= length { !T::EMPTY } else { T::EMPTY };
    for (place, &digit) in digits.iter().enumerate() {
        matching &= if count >> place & 1 == 1 { digit } else { !digit };
    }
    matching
}

#[inline(always)]
fn open_lines<T: Set>(along: Along, mine: T, vacant: T, held: usize) -> T {
    (mine | vacant).lines_within(along).unflanked(along, mine) & holding(along, mine, held)
}

#[inline(always)]
fn open_listed_lines<T: Set>(
    shape: impl Shape,
    mine: T,
    vacant: T,
    held: usize,
) -> impl Iterator<Item = usize> {
    (0..shape.plan().geometry.listed_lines).filter(move |&line| {
        (mine | vacant).covers(shape.plan(), line) && (!mine).missing(shape.plan(), line) == held
    })
}
