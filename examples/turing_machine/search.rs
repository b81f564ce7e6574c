//! Finds every puzzle, already in the order of the file.
//!
//! A record sorts by its size, then by its highest law, then by the next. So the search picks
//! laws from the highest down, each in rising order, and keeps one buffer for each size.

use std::sync::atomic::{AtomicUsize, Ordering};

use crate::cards::{ALL_CODES, Codes, LAWS};

pub const MAX_CARDS: usize = 6;

/// Law numbers, rising, and padded with 0.
pub type Record = [u8; MAX_CARDS];

/// The puzzles that share a highest law, by size.
type Buffers = [Vec<Record>; MAX_CARDS];

/// A law's number, its card, and its codes.
type Choice = (u8, u8, Codes);

struct Search {
    max_cards: usize,
    /// From the highest down.
    chosen: Record,
    found: Buffers,
}

/// Writes `Search::$name`, which adds one choice to `$depth` others.
///
/// `only[i]` holds the codes that choice `i` alone rules out; once it is empty, that choice is
/// needless. With the array's length fixed, each test is a few unrolled ANDs.
macro_rules! levels {
    ($($name:ident($depth:literal) $(then $next:ident)?;)*) => {$(
        fn $name(&mut self, codes: Codes, only: [Codes; $depth], choices: &[Choice], spare: &mut [Choice]) {
            // A choice that fails here fails below as well, so each level passes on a shorter list.
            let mut count = 0;
            for &choice @ (.., allowed) in choices {
                let narrows = !(codes & allowed).is_empty() & !codes.is_subset(allowed);
                spare[count] = choice;
                count += usize::from(only.iter().fold(narrows, |all, &only| all & !(only & allowed).is_empty()));
            }
            let (useful, _spare) = spare.split_at_mut(count);
            let (mut _card, mut _lower) = (0, 0);
            for (index, &(law, card, allowed)) in useful.iter().enumerate() {
                (_card, _lower) = (card, if card == _card { _lower } else { index });
                self.chosen[$depth] = law;
                if is_single(codes & allowed) {
                    self.record($depth + 1);
                } $(else if $depth + 1 < self.max_cards && _lower > 0 {
                    let only = std::array::from_fn(|index| only.get(index).map_or(codes - allowed, |&only| only & allowed));
                    self.$next(codes & allowed, only, &useful[.._lower], _spare);
                })?
            }
        }
    )*};
}

impl Search {
    levels! {
        second(1) then third;
        third(2) then fourth;
        fourth(3) then fifth;
        fifth(4) then sixth;
        sixth(5);
    }

    #[inline(always)]
    fn record(&mut self, size: usize) {
        self.found[size - 1]
            .push(std::array::from_fn(|index| if index < size { self.chosen[size - 1 - index] } else { 0 }));
    }

    fn under(highest: usize, choices: &[Choice], max_cards: usize) -> Buffers {
        let (law, card, codes) = choices[highest];
        let mut search = Self { max_cards, chosen: [law; MAX_CARDS], found: Buffers::default() };
        if is_single(codes) {
            search.record(1);
        } else if max_cards > 1 {
            let lower = &choices[..choices.partition_point(|choice| choice.1 < card)];
            search.second(codes, [ALL_CODES - codes], lower, &mut choices.repeat(MAX_CARDS));
        }
        search.found.iter_mut().for_each(Vec::shrink_to_fit);
        search.found
    }
}

/// Faster than `len() == 1` on a processor that is not known to count bits. The set is not empty.
#[inline(always)]
fn is_single(codes: Codes) -> bool {
    let bits = u128::from(codes.words()[1]) << 64 | u128::from(codes.words()[0]);
    bits & (bits - 1) == 0
}

/// Every puzzle of up to `max_cards` cards, as sorted runs in sorted order. It calls `tick` once for each law.
pub fn all_puzzles(max_cards: usize, threads: usize, tick: impl Fn() + Sync) -> Vec<Vec<Record>> {
    let choices: Vec<Choice> =
        LAWS.iter().zip(1..).map(|(law, number)| (number, law.card, law.codes)).collect();
    let taken = AtomicUsize::new(0);
    // The highest laws have the most work, so they go first.
    let work = || {
        let next = || LAWS.len().checked_sub(taken.fetch_add(1, Ordering::Relaxed) + 1);
        let done =
            std::iter::from_fn(next).map(|highest| (highest, Search::under(highest, &choices, max_cards)));
        done.inspect(|_| tick()).collect::<Vec<_>>()
    };
    let mut parts: Vec<(usize, Buffers)> = std::thread::scope(|scope| {
        let workers: Vec<_> = (0..threads.min(LAWS.len())).map(|_| scope.spawn(work)).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("the search does not panic")).collect()
    });
    parts.sort_by_key(|part| part.0);
    let mut runs = Vec::new();
    for size in 0..MAX_CARDS {
        runs.extend(parts.iter_mut().map(|part| std::mem::take(&mut part.1[size])));
    }
    runs
}
