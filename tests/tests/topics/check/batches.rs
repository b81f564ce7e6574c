use fastrand::Rng;
use winline::games::{ConnectFour, TicTacToe, TicTacToe4x4};
use winline::with_empty;
use winline::{Outcome, Rules};
use winline_reference::{Cell, Game};
use winline_tests::to_verdict;

use crate::{O, Player, X};

/// `symbols` are a vacant cell, the two players' and nobody's.
fn check_every_length<C: Copy, M: PartialEq + Clone>(
    keys: &str,
    symbols: [C; 4],
    players: [M; 2],
    outcomes: impl Fn(&[C], &[M], &mut [Outcome<M>]),
) {
    let (game, mut rng) = (Game::new(keys), Rng::with_seed(5));
    let meanings = [Cell::Vacant, Cell::Piece(0), Cell::Piece(1), Cell::Wall];
    for length in 0..=130 {
        // Two winners send a whole block down the slow path, so most batches must have none.
        let allows_two_winners = length % 4 == 0;
        let mut boards: Vec<Vec<usize>> = Vec::new();
        while boards.len() < length {
            let kinds = [0..3, 1..3, 0..4, 1..4][rng.usize(..4)].clone();
            let board: Vec<usize> = (0..game.cells).map(|_| rng.usize(kinds.clone())).collect();
            let meant: Vec<Cell> = board.iter().map(|&kind| meanings[kind]).collect();
            if allows_two_winners || !(game.has_won(&meant, 0) && game.has_won(&meant, 1)) {
                boards.push(board);
            }
        }
        let cells: Vec<C> = boards.iter().flatten().map(|&kind| symbols[kind]).collect();
        let mut out = vec![Outcome::InProgress; length];
        outcomes(&cells, &players, &mut out);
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
    macro_rules! with_blank {
        ($rules:ty, $keys:literal, $symbols:expr) => {{
            let symbols @ [blank, first, second, _] = $symbols;
            check_every_length($keys, symbols, [first, second], |cells, players, out| {
                <$rules>::outcomes(&with_empty(cells, blank), players, out)
            });
        }};
    }
    // The marks that are nobody's share their low bytes with others.
    for symbols in
        [['.', 'x', 'o', '#'], ['_', 'x', 'o', '\u{178}'], ['-', 'x', 'o', '\u{1002d}'], [' ', 'ÿ', '○', '×']]
    {
        with_blank!(TicTacToe, "size = 3", symbols);
    }
    with_blank!(TicTacToe, "size = 3", [0_u8, 1, 2, 255]);
    with_blank!(ConnectFour, "rows = 6, cols = 7, in_a_row = 4", [0_u8, 1, 2, 3]);
    check_every_length("size = 4", [None, Some(1), Some(-1), Some(0)], [1, -1], TicTacToe4x4::outcomes);
    let [x, o] = [Player::X, Player::O].map(Outcome::Win);
    check_every_length(
        "size = 3",
        [Outcome::InProgress, x, o, Outcome::Draw],
        [Player::X, Player::O],
        TicTacToe::outcomes,
    );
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
fn a_repeated_player_changes_nothing() {
    let (cells, mut out) = ([1, 1, 1, 0, 0, 0, 2, 2, 2].repeat(20), [Outcome::Draw; 20]);
    TicTacToe::outcomes(&with_empty(&cells, 0), &[2, 2], &mut out);
    assert_eq!(out, [Outcome::Win(2); 20]);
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
