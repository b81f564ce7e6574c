use std::fmt::Debug;

use fastrand::Rng;
use winline::games::{ConnectFour, TicTacToe, TicTacToe4x4};
use winline::{BoardCell, Outcome, Rules};
use winline_reference::{Cell, Game};
use winline_tests::to_verdict;

use crate::{O, Player, X};

/// `symbols` are a vacant cell, the two players' and nobody's.
fn check_every_length<R: Rules, C: BoardCell<Mark: Debug> + Copy>(keys: &str, symbols: [C; 4]) {
    let (game, mut rng) = (Game::new(keys), Rng::with_seed(5));
    let players = [symbols[1].mark().unwrap(), symbols[2].mark().unwrap()];
    let meanings = [Cell::Vacant, Cell::Piece(0), Cell::Piece(1), Cell::Wall];
    for length in 0..=130 {
        // Two winners send a whole block down the slow path, so most batches must have none.
        let allows_two_winners = length % 4 == 0;
        let mut boards: Vec<Vec<usize>> = Vec::new();
        while boards.len() < length {
            let kinds = [0..3, 1..3, 0..4, 1..4][rng.usize(..4)].clone();
            let board: Vec<usize> = (0..R::CELLS).map(|_| rng.usize(kinds.clone())).collect();
            let meant: Vec<Cell> = board.iter().map(|&kind| meanings[kind]).collect();
            if allows_two_winners || !(game.has_won(&meant, 0) && game.has_won(&meant, 1)) {
                boards.push(board);
            }
        }
        let cells: Vec<C> = boards.iter().flatten().map(|&kind| symbols[kind]).collect();
        let mut out = vec![Outcome::InProgress; length];
        R::outcomes(&cells, &players, &mut out);
        for (board, outcome) in boards.iter().zip(out) {
            let expected = game.outcome(&board.iter().map(|&kind| meanings[kind]).collect::<Vec<_>>());
            assert_eq!(
                to_verdict(outcome, |mark| u8::from(mark == players[1])),
                expected,
                "{board:?} of {length}"
            );
        }
    }
}

#[test]
fn outcomes_of_every_length() {
    check_every_length::<TicTacToe, _>("size = 3", ['.', 'x', 'o', '#']);
    // A batch shrinks `char`s to bytes, which must not confuse these.
    check_every_length::<TicTacToe, _>("size = 3", ['_', 'x', 'o', '\u{178}']);
    check_every_length::<TicTacToe, _>("size = 3", ['-', 'x', 'o', '\u{1002d}']);
    check_every_length::<TicTacToe, _>("size = 3", [' ', 'ÿ', '○', '×']);
    check_every_length::<TicTacToe, _>("size = 3", [0_u8, 1, 2, 255]);
    check_every_length::<TicTacToe4x4, _>("size = 4", [None, Some(1), Some(-1), Some(0)]);
    check_every_length::<ConnectFour, _>("rows = 6, cols = 7, in_a_row = 4", [0_u8, 1, 2, 3]);
    let [x, o] = [Player::X, Player::O].map(Outcome::Win);
    check_every_length::<TicTacToe, _>("size = 3", [Outcome::InProgress, x, o, Outcome::Draw]);
}

#[test]
fn has_lines_of_every_length() {
    let mut rng = Rng::with_seed(6);
    for length in 0..=130 {
        let bits: Vec<u64> = (0..length).map(|_| rng.u64(..) & rng.u64(..1 << 42)).collect();
        let mut out = vec![true; length];
        ConnectFour::has_lines(&bits, &mut out);
        assert_eq!(out, bits.iter().map(|&bits| ConnectFour::has_line(bits)).collect::<Vec<_>>());
    }
}

#[test]
fn a_vacant_or_repeated_player_changes_nothing() {
    let cells = [1, 1, 1, 0, 0, 0, 2, 2, 2].repeat(20);
    for players in [[0, 2], [2, 0], [2, 2]] {
        let mut out = [Outcome::Draw; 20];
        TicTacToe::outcomes(&cells, &players, &mut out);
        assert_eq!(out, [Outcome::Win(2); 20]);
    }
}

#[test]
fn parallel_batches_equal_serial_ones() {
    let mut rng = Rng::with_seed(7);
    for length in [0, 5, 140_001] {
        let cells: Vec<_> = (0..9 * length).map(|_| [X, O, None, None, None, None][rng.usize(..6)]).collect();
        let [mut serial, mut parallel] = [(); 2].map(|()| vec![Outcome::Draw; length]);
        TicTacToe::outcomes(&cells, &[Player::X, Player::O], &mut serial);
        TicTacToe::par_outcomes(&cells, &[Player::X, Player::O], &mut parallel);
        assert!(serial == parallel);

        let bits: Vec<u64> = (0..length).map(|_| rng.u64(..) & rng.u64(..1 << 42)).collect();
        let [mut serial, mut parallel] = [(); 2].map(|()| vec![false; length]);
        ConnectFour::has_lines(&bits, &mut serial);
        ConnectFour::par_has_lines(&bits, &mut parallel);
        assert!(serial == parallel);
    }
}
