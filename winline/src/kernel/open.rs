//! The lines that a player could still complete: those with only their marks and vacant cells.
//!
//! `keep` is given the first cells of the lines found in one direction, and returns those that count.

use super::{Along, Plan, Set, Shape, shared};

/// How many open lines hold `held` of `mine`.
#[inline]
pub fn count<T: Set, S: Shape>(
    plan: Plan<S>,
    [mine, vacant]: [T; 2],
    held: usize,
    keep: impl Fn(T, Along<S>) -> T,
) -> usize {
    count_on_grid(plan, [mine, vacant], held, keep) + open_listed_lines(plan, mine, vacant, held).count()
}

/// The same without the listed lines.
#[inline]
pub fn count_on_grid<T: Set, S: Shape>(
    plan: Plan<S>,
    [mine, vacant]: [T; 2],
    held: usize,
    keep: impl Fn(T, Along<S>) -> T,
) -> usize {
    let mut count = 0;
    each_direction!(along in plan: S => {
        count += (keep(open_lines(along, mine, vacant), along) & holding(along, mine, held)).len();
    });
    count
}

/// The vacant cells of the lines that [`count`] counts.
#[inline]
pub fn cells<T: Set, S: Shape>(
    plan: Plan<S>,
    [mine, vacant]: [T; 2],
    held: usize,
    keep: impl Fn(T, Along<S>) -> T,
) -> T {
    let mut cells = T::EMPTY;
    each_direction!(along in plan: S => {
        cells |= (keep(open_lines(along, mine, vacant), along) & holding(along, mine, held)).spread(along);
    });
    open_listed_lines(plan, mine, vacant, held).fold(cells, |cells, line| cells.with_line(plan, line))
        & vacant
}

/// Whether any line is open, or complete already.
#[inline]
pub fn any<T: Set, S: Shape>(plan: Plan<S>, [mine, vacant]: [T; 2], keep: impl Fn(T, Along<S>) -> T) -> bool {
    plan.directions().any(|along| !keep(open_lines(along, mine, vacant), along).is_empty())
        || (mine | vacant).has_listed_line(plan)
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
pub fn holding<T: Set, S: Shape>(along: Along<S>, mine: T, count: usize) -> T {
    shared::<S, T, _>(
        #[inline(always)]
        || {
            let (plan, length) = (along.plan, along.plan.geometry().line_length);
            let (mut digits, mut next) = ([T::EMPTY; 13], mine);
            let digits = &mut digits[..(usize::BITS - length.leading_zeros()) as usize];
            digits[0] = mine;
            for_planned!(added in 0..plan.geometry().line_length.saturating_sub(1), plan: S => {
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
        },
    )
}

#[inline(always)]
fn open_lines<T: Set>(along: Along<impl Shape>, mine: T, vacant: T) -> T {
    (mine | vacant).lines_within(along).unflanked(along, mine)
}

#[inline(always)]
fn open_listed_lines<T: Set>(
    plan: Plan<impl Shape>,
    mine: T,
    vacant: T,
    held: usize,
) -> impl Iterator<Item = usize> {
    (0..plan.geometry().listed_lines)
        .filter(move |&line| (mine | vacant).covers(plan, line) && (!mine).missing(plan, line) == held)
}
