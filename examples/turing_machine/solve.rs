//! The puzzles that a hand of cards can make.

use crate::cards::{ALL_CODES, CARDS, Codes, LAWS, Law, digits};

pub struct Puzzle {
    pub code: String,
    pub laws: Vec<&'static Law>,
}

/// Every way to take one law from each card that is a puzzle, by rising code.
pub fn solve(cards: &[u8]) -> Result<Vec<Puzzle>, String> {
    let mut hands: Vec<Vec<&Law>> = vec![Vec::new()];
    for (index, card) in cards.iter().enumerate() {
        if cards[..index].contains(card) {
            return Err(format!("card {card} is given twice"));
        }
        let laws = LAWS.iter().filter(|law| law.card == *card);
        hands = hands.iter().flat_map(|hand| laws.clone().map(|law| [hand, &[law][..]].concat())).collect();
        hands.retain(|hand| !allowed(hand, None).is_empty());
    }
    let mut puzzles: Vec<Puzzle> = hands.into_iter().filter_map(puzzle).collect();
    puzzles.sort_by(|a, b| a.code.cmp(&b.code));
    Ok(puzzles)
}

/// Draws hands until one makes a puzzle. `size` is 2 to 6, since no single card makes one.
pub fn deal(size: usize, rng: &mut fastrand::Rng) -> Puzzle {
    loop {
        let mut cards = rng.choose_multiple(1..=CARDS, size);
        cards.sort_unstable();
        if let Some(puzzle) = solve(&cards).ok().and_then(|puzzles| rng.choice(puzzles)) {
            return puzzle;
        }
    }
}

fn allowed(laws: &[&Law], left_out: Option<usize>) -> Codes {
    let kept = laws.iter().enumerate().filter(|&(index, _)| Some(index) != left_out);
    kept.fold(ALL_CODES, |codes, (_, law)| codes & law.codes)
}

/// One code fits, and every law is needed for that.
fn puzzle(laws: Vec<&'static Law>) -> Option<Puzzle> {
    let codes = allowed(&laws, None);
    let is_puzzle = codes.len() == 1 && (0..laws.len()).all(|index| allowed(&laws, Some(index)).len() > 1);
    let [a, b, c] = digits(codes.first()?);
    is_puzzle.then(|| Puzzle { code: format!("{a}{b}{c}"), laws })
}
