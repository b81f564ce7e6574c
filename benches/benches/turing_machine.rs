//! The Turing Machine example's search, beside a plain recursive one followed by a sort.

#[path = "../../examples/turing_machine/cards.rs"]
#[expect(dead_code, reason = "the search needs only part of it")]
mod cards;
#[path = "../../examples/turing_machine/search.rs"]
mod search;

use std::time::Instant;

use cards::LAWS;

/// Each law's card and codes.
type Laws = [(u8, u128)];

/// `without[i]` is what the chosen laws allow if the `i`th is left out.
fn plain(laws: &Laws, from: usize, codes: u128, without: &[u128], record: u64, found: &mut Vec<u64>) {
    let depth = without.len();
    for (index, &(card, allowed)) in laws.iter().enumerate().skip(from) {
        let left = codes & allowed;
        if left == 0 || left == codes || without.iter().any(|wider| wider & allowed == left) {
            continue;
        }
        let record = record | (index as u64 + 1) << (8 * depth);
        if left & (left - 1) == 0 {
            found.push(record);
        } else if depth + 1 < search::MAX_CARDS {
            let mut next = [codes; search::MAX_CARDS];
            next.iter_mut().zip(without).for_each(|(next, wider)| *next = wider & allowed);
            let next_card = index + laws[index..].iter().take_while(|law| law.0 == card).count();
            plain(laws, next_card, left, &next[..=depth], record, found);
        }
    }
}

/// The fastest of three runs.
fn time<T>(run: impl Fn() -> T) -> (f64, T) {
    let once = || {
        let start = Instant::now();
        let result = run();
        (start.elapsed().as_secs_f64(), result)
    };
    (0..3).map(|_| once()).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
}

fn main() {
    let wide = |codes: cards::Codes| codes.iter().map(|code| 1_u128 << code).sum();
    let laws: Vec<(u8, u128)> = LAWS.iter().map(|law| (law.card, wide(law.codes))).collect();
    let (baseline, expected) = time(|| {
        let mut found = Vec::new();
        plain(&laws, 0, wide(cards::ALL_CODES), &[], 0, &mut found);
        found.sort_unstable();
        found
    });
    println!("| Turing Machine | baseline, s | winline, s | ratio |\n|---|--:|--:|--:|");
    for threads in [1, 2] {
        let (seconds, runs) = time(|| search::all_puzzles(search::MAX_CARDS, threads, || ()));
        let records =
            runs.iter().flatten().map(|&[a, b, c, d, e, f]| u64::from_le_bytes([a, b, c, d, e, f, 0, 0]));
        assert!(records.eq(expected.iter().copied()));
        println!("| threads: {threads} | {baseline:.2} | {seconds:.2} | {:.2}× |", baseline / seconds);
    }
}
