//! Maps of the cells that take every line to a line. There can be more than rotations and reflections: a 4×4×4
//! cube has 192, of which those are 48.
//!
//! Each map is checked against all the lines. Missing some only costs time, so the search for them is cut short.

use alloc::vec;
use alloc::vec::Vec;

use super::board::Lines;
use crate::kernel::{Set, Shape};

const MOST_BITS: usize = 128;
const MOST_MAPS: usize = 400;
const MOST_STEPS: usize = 200_000;

pub struct Symmetries {
    /// The image of each bit, map after map.
    images: Vec<u8>,
}

impl Symmetries {
    pub fn find<S: Shape>(lines: &Lines<S>) -> Self {
        let bits = S::GEOMETRY.bits();
        if bits > MOST_BITS || S::GEOMETRY.padding > 0 {
            return Self { images: Vec::new() };
        }
        let shared = |pair: usize| (lines.through[pair / bits] & lines.through[pair % bits]).len() as u8;
        let (shared, mut sorted): (Vec<u8>, _) =
            ((0..bits * bits).map(shared).collect(), lines.cells.clone());
        sorted.sort_unstable();
        // A map is built cell by cell. Two cells must share as many lines as their images do.
        let (mut images, mut map, mut is_used, mut next) =
            (Vec::new(), Vec::<u8>::new(), vec![false; bits], 0);
        for _ in 0..MOST_STEPS {
            let bit = map.len();
            let fits = |&image: &usize| {
                let agrees = |other: usize, its_image: usize| {
                    shared[bit * bits + other] == shared[image * bits + its_image]
                };
                !is_used[image]
                    && agrees(bit, image)
                    && (0..bit).rev().all(|other| agrees(other, map[other].into()))
            };
            if let Some(image) = (next..bits).find(fits) {
                map.push(image as u8);
                (is_used[image], next) = (true, 0);
                continue;
            }
            if bit == bits && sorted.iter().all(|&cells| sorted.binary_search(&apply(&map, cells)).is_ok()) {
                images.extend(&map);
            }
            let Some(last) = map.pop().filter(|_| images.len() < MOST_MAPS * bits) else { break };
            (is_used[usize::from(last)], next) = (false, usize::from(last) + 1);
        }
        Self { images }
    }

    /// Drops each move that some symmetry of this position takes to a lower bit.
    pub fn distinct<S: Shape>(&self, sets: [S::Set; 2], mut moves: S::Set) -> S::Set {
        for map in self.images.chunks_exact(S::GEOMETRY.bits()) {
            if sets.iter().all(|set| set.into_iter().all(|bit| set.has(map[bit].into()))) {
                moves
                    .into_iter()
                    .filter(|&bit| usize::from(map[bit]) < bit)
                    .for_each(|bit| moves.toggle(bit));
            }
        }
        moves
    }
}

fn apply<T: Set>(map: &[u8], cells: T) -> T {
    cells.into_iter().fold(T::EMPTY, |image, bit| image | T::only(map[bit].into()))
}
