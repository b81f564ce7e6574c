//! A value for each of some positions. A new entry replaces the old one in its place, and keys are stored whole.

use alloc::vec::Vec;

use crate::kernel::{Set, Shape};
use crate::position::SetOf;
use crate::{Position, Rules, Side};

pub const ODD: u64 = 0x9e37_79b9_7f4a_7c15;

#[inline(always)]
pub fn hash(words: impl Iterator<Item = u64>) -> u64 {
    words.fold(0, |hash, word| ((hash ^ hash >> 29).rotate_left(17) ^ word ^ word >> 32).wrapping_mul(ODD))
}

#[inline(always)]
pub fn words<T: Set>(key: &[T; 2]) -> impl Iterator<Item = u64> {
    key[0].as_slice().iter().chain(key[1].as_slice()).copied()
}

/// One of `count` places, by the top bits of `hash`. With twice as many, place `i` becomes `2i` or `2i + 1`.
#[inline(always)]
pub fn place(hash: u64, count: usize) -> usize {
    ((u128::from(hash) * count as u128) >> 64) as usize
}

/// The last mover's pieces and the mover's say all about a position, except under `renju`, where colours differ.
/// There White's turns use the complements, which overlap, and so are no other position's sets.
#[inline(always)]
pub fn with_colour<S: Shape>(sets: [S::Set; 2], mover: Side) -> [S::Set; 2] {
    if S::GEOMETRY.renju && mover == Side::O { [!sets[0], !sets[1]] } else { sets }
}

pub fn key<R: Rules>(position: &Position<R>) -> [SetOf<R>; 2] {
    with_colour::<R::__Shape>(position.sets(), position.side_to_move())
}

/// It starts small, and doubles as it fills, so a short search touches little memory.
pub struct Memo<T, V> {
    entries: Vec<Option<([T; 2], V)>>,
    writes: usize,
}

impl<T: Set, V: Copy> Memo<T, V> {
    pub fn new(bytes: usize) -> Self {
        Self { entries: Vec::with_capacity((bytes / size_of::<Option<([T; 2], V)>>()).max(1)), writes: 0 }
    }

    pub fn clear(&mut self) {
        self.entries.clear();
        self.writes = 0;
    }

    pub fn get(&self, key: &[T; 2]) -> Option<V> {
        let (stored, value) = self.entries.get(place(hash(words(key)), self.entries.len()))?.as_ref()?;
        (stored == key).then_some(*value)
    }

    pub fn set(&mut self, key: [T; 2], value: V) {
        let (count, most) = (self.entries.len(), self.entries.capacity());
        if count == 0 {
            self.entries.resize(most >> most.ilog2().saturating_sub(6), None);
        } else if 2 * self.writes > count && 2 * count <= most {
            self.entries.resize(2 * count, None);
            for index in (0..count).rev() {
                if let Some((key, value)) = self.entries[index].take() {
                    self.put(key, value);
                }
            }
        }
        self.writes += 1;
        self.put(key, value);
    }

    fn put(&mut self, key: [T; 2], value: V) {
        let index = place(hash(words(&key)), self.entries.len());
        self.entries[index] = Some((key, value));
    }
}
