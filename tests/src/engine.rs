//! Holds bitboard functions, batches and `Position` against the reference.

use fastrand::Rng;
use winline::{CellSet, Outcome, Position, Rules, Side};
use winline_reference::{Cell, Game, Match};

use crate::{answers, byte, positions, to_verdict};

pub trait ToBits {
    fn from_places(places: impl Iterator<Item = usize>) -> Self;
}

macro_rules! integers {
    ($($integer:ty),*) => {$(
        impl ToBits for $integer {
            fn from_places(places: impl Iterator<Item = usize>) -> Self {
                places.map(|place| 1 << place).sum()
            }
        }
    )*};
}

integers!(u8, u16, u32, u64, u128);

impl<const WORDS: usize> ToBits for CellSet<WORDS> {
    fn from_places(places: impl Iterator<Item = usize>) -> Self {
        places.collect()
    }
}

fn bits<B: ToBits>(game: &Game, board: &[Cell], wanted: impl Fn(Cell) -> bool) -> B {
    B::from_places((0..game.cells).filter(|&cell| wanted(board[cell])).map(|cell| game.bit(cell)))
}

pub fn check_bitboards<R: Rules<Bits: ToBits>>(
    game: &Game,
    has_line: fn(R::Bits) -> bool,
    threat_bits: fn(R::Bits, R::Bits) -> R::Bits,
) {
    let (mut all, mut expected) = (Vec::new(), Vec::new());
    for board in positions::planted(game).iter().chain(&positions::random(game, 100)) {
        let mine = bits(game, board, |cell| cell == Cell::Piece(1));
        let occupied = bits(game, board, |cell| cell != Cell::Vacant);
        let threats = ToBits::from_places(game.threats(board, 1).into_iter().map(|cell| game.bit(cell)));
        assert_eq!(has_line(mine), game.has_won(board, 1), "{board:?}");
        assert_eq!(threat_bits(mine, occupied), threats, "{board:?}");
        all.push(mine);
        expected.push(game.has_won(board, 1));
    }
    let mut found = vec![false; all.len()];
    R::has_lines(&all, &mut found);
    assert_eq!(found, expected);
}

pub fn check_batches<R: Rules>(game: &Game) {
    // One board with two winners sends its whole block down the slow path, so the first blocks have none.
    let (mut boards, random) = (positions::random(game, 300), positions::random(game, 40));
    boards.retain(|board| !(game.has_won(board, 0) && game.has_won(board, 1)));
    assert!(boards.len() >= 128);
    boards.truncate(128);
    boards.extend(random);
    let cells: Vec<_> = boards.iter().flatten().copied().map(byte).collect();
    for players in [&[][..], &[0], &[1, 0], &[0, 1, 2]] {
        let mut found = vec![Outcome::Win(99); boards.len()];
        R::outcomes(&cells, players, &mut found);
        for (board, outcome) in boards.iter().zip(found) {
            let expected = game.answers(board, players.len() as u8, &[], &[]).outcome;
            assert_eq!(to_verdict(outcome, |mark| mark), expected, "{players:?} on {board:?}");
        }
    }
}

/// Plays a seeded mix of legal and illegal moves and undos on both, comparing as it goes.
pub fn check_position<R: Rules<Bits: ToBits>>(game: &Game) {
    let mut rng = Rng::with_seed(3);
    let (mut position, mut naive) = (Position::<R>::new(), Match::new(game));
    let mut aim = &game.lines[0];
    for turn in 0..600 {
        if turn % 150 == 149 {
            (position, naive) = (Position::default(), Match::new(game));
        }
        let (before, legal) = (position, naive.moves());
        // X aims at one line, or large boards would never see a win.
        let aimed = aim.cells.iter().chain(&aim.next_cells).copied().filter(|cell| legal.contains(cell));
        let aimed = rng.choice(aimed.collect::<Vec<_>>());
        if aimed.is_none() {
            aim = &game.lines[rng.usize(..game.lines.len())];
        }
        let piece =
            rng.choice((0..game.cells).filter(|&cell| naive.board[cell] != Cell::Vacant).collect::<Vec<_>>());
        let anywhere = rng.usize(..game.cells + 2);
        let (accepted, is_legal) = match rng.u8(..10) {
            0 => (position.undo(anywhere).is_ok(), naive.undo(anywhere)),
            roll if roll == 1 || (legal.is_empty() && roll < 8) => {
                let cell = piece.unwrap_or(usize::MAX);
                (position.undo(cell).is_ok(), naive.undo(cell))
            }
            2 => {
                let col = rng.usize(..game.sides.last().unwrap() + 1);
                let landing = naive.landing_cell(col);
                assert_eq!(position.landing_cell(col).ok(), landing);
                (position.play_column(col).is_ok(), landing.is_some_and(|cell| naive.play(cell)))
            }
            roll => {
                let block = aim.ends.iter().copied().find(|cell| legal.contains(cell)).filter(|_| roll > 5);
                let sensible = if naive.to_move() == 0 { aimed } else { block }.or(rng.choice(legal));
                let cell = sensible.filter(|_| roll != 3).unwrap_or(anywhere);
                let result = position.play(cell);
                assert!(result.is_err() || result == Ok(position.outcome()));
                (result.is_ok(), naive.play(cell))
            }
        };
        assert_eq!(accepted, is_legal, "from {before:?} to {position:?}");
        assert_eq!(position == before, !accepted);
        assert_eq!(position.key() == before.key(), !accepted);
        assert_eq!(to_verdict(position.outcome(), |side| side as u8), naive.outcome(), "{position:?}");
        if turn % (1 + game.cells / 30) == 0 || position.outcome().is_over() {
            compare(game, &position, &naive);
        }
        // Carrying on from the text shows that parsing rebuilds all hidden state.
        if turn % 37 == 0 {
            position = naive.text().parse().unwrap();
        }
    }
}

fn compare<R: Rules<Bits: ToBits>>(game: &Game, position: &Position<R>, naive: &Match) {
    let counts = [0, 1, 2, game.in_a_row - 1];
    let found = answers(position, game.cells, &[Side::X, Side::O], &counts, |side| side as u8);
    assert_eq!(found, naive.answers(&counts), "{position:?}");
    assert_eq!(position.side_to_move() as u8, naive.to_move());
    assert_eq!(position.moves().collect::<Vec<_>>(), naive.moves(), "{position:?}");
    assert_eq!(position.winning_moves().collect::<Vec<_>>(), naive.winning_moves(), "{position:?}");
    for side in [Side::X, Side::O] {
        assert_eq!(position.bits(side), bits(game, &naive.board, |cell| cell == Cell::Piece(side as u8)));
    }
    assert_eq!(position.to_string(), naive.text());
    let parsed: Position<R> = naive.text().parse().unwrap();
    assert_eq!((parsed, parsed.outcome()), (*position, position.outcome()));
    assert!(position.children().map(|(cell, _)| cell).eq(position.moves()));
    for (cell, child) in position.children() {
        let mut played = *position;
        assert_eq!(played.play(cell), Ok(child.outcome()));
        assert_eq!(played, child);
    }
}
