//! A bitboard turned or reflected.

use core::hint::select_unpredictable as select;

use wide::i16x8;
use winline_geometry::{AXES, Motion, Motions};

use super::{Plan, Set, Shape};
use crate::CellSet;

/// The symmetries of a shape. If the compiler did not find them, they are found now and kept in `room`.
#[inline(always)]
pub fn motions<S: Shape>(room: &mut Option<Motions>) -> &[Motion] {
    let motions = match S::MOTIONS {
        Some(motions) => motions,
        None => room.get_or_insert_with(|| Motions::find(S::GEOMETRY, &S::PLAN.list())),
    };
    &motions.all[..motions.count]
}

#[cfg_attr(debug_assertions, inline)]
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn image<T: Set>(set: T, plan: Plan<impl Shape>, motion: Motion) -> T {
    // A shape of listed lines alone has no axes to turn.
    if plan.geometry().rank == 0 {
        return set;
    }
    if const { T::WORDS <= 2 } && motion.to == Motion::IDENTITY.to {
        let mut set = set;
        for_few!(axis in 0..AXES => {
            if axis + plan.geometry().rank >= AXES && motion.is_flipped[axis] {
                set = flipped(set, plan, axis, T::from_slice(plan.edge(axis, false)));
            }
        });
        return set;
    }
    let ((origin, weights), mut image) = (motion.on_bits(plan.geometry()), T::EMPTY);
    for_each_point(set, plan, |[a, b, c, d]| {
        image.toggle((origin + a * weights[0] + b * weights[1] + c * weights[2] + d * weights[3]) as usize);
    });
    image
}

/// The least image of two sets, compared by the first and then the second, and a motion that gives it.
#[cfg_attr(debug_assertions, inline)]
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn least_image<T: Set>(plan: Plan<impl Shape>, sets: [T; 2], motions: &[Motion]) -> ([T; 2], Motion) {
    if let [identity, only] = *motions {
        let turned = [image(sets[0], plan, only), image(sets[1], plan, only)];
        return select(turned < sets, (turned, only), (sets, identity));
    }
    // An image with a higher top bit is greater, so most need never be built.
    let (mut least, mut lowest_top) = ((sets, Motion::IDENTITY), i16::MAX);
    for eight in motions.chunks(8) {
        let tops = top_bits(sets[0], plan, eight);
        let lowest = tops[..eight.len()].iter().fold(lowest_top, |lowest, &top| lowest.min(top));
        for (&motion, _) in eight.iter().zip(tops).filter(|&(_, top)| top == lowest) {
            let first = image(sets[0], plan, motion);
            if lowest < lowest_top || first <= least.0[0] {
                let turned = [first, image(sets[1], plan, motion)];
                if lowest < lowest_top || turned < least.0 {
                    (least, lowest_top) = ((turned, motion), lowest);
                }
            }
        }
    }
    least
}

/// The highest bit of `set` after each of up to eight motions, found for all of them at once.
#[inline(always)]
fn top_bits<T: Set>(set: T, plan: Plan<impl Shape>, motions: &[Motion]) -> [i16; 8] {
    let (mut origins, mut weights) = ([0; 8], [[0; 8]; AXES]);
    for (lane, motion) in motions.iter().enumerate() {
        let (origin, by_axis) = motion.on_bits(plan.geometry());
        origins[lane] = origin as i16;
        for_few!(axis in 0..AXES => { weights[axis][lane] = by_axis[axis] as i16 });
    }
    let mut tops = i16x8::ZERO;
    for_each_point(set, plan, |point| {
        let mut bits = i16x8::from_array(origins);
        for_few!(axis in 0..AXES => { bits += i16x8::from_array(weights[axis]) * i16x8::splat(point[axis] as i16) });
        tops = tops.max(bits);
    });
    tops.to_array()
}

#[inline(always)]
fn for_each_point<T: Set>(set: T, plan: Plan<impl Shape>, mut visit: impl FnMut([isize; AXES])) {
    for (index, &word) in set.as_slice().iter().enumerate() {
        for bit in CellSet::from_words([word]) {
            let [a, b, c, d] = plan.geometry().point(plan.cell_of_bit(64 * index + bit));
            visit([a as isize, b as isize, c as isize, d as isize]);
        }
    }
}

/// Reverses one axis by swapping its slices in pairs, from the outside in.
///
/// ```text
/// a b c d e    ->    e b c d a    ->    e d c b a
/// ```
///
/// Each swap finds the bits in which the two slices differ, and flips those in both.
#[inline(always)]
fn flipped<T: Set>(mut set: T, plan: Plan<impl Shape>, axis: usize, first_slice: T) -> T {
    let (side, span) = (plan.geometry().sides[axis], plan.geometry().bit_spans()[axis]);
    for place in 0..side / 2 {
        let (near, distance) = (first_slice << (place * span), (side - 1 - 2 * place) * span);
        let differing = (set ^ set >> distance) & near;
        set ^= differing | differing << distance;
    }
    set
}
