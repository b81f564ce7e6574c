//! Every 3×3 and 4×4 board, including those on which both players have lines.

use winline::{Outcome, winner};
use winline_reference::{Cell, Game};
use winline_tests::to_verdict;

use crate::{O, Player, X};

type Checker<const N: usize> = fn(&[Option<Player>; N]) -> Outcome<Player>;

macro_rules! checkers {
    ($size:literal, $cells:literal, $ready:path) => {{
        #[winner(size = $size, strategy = chain)]
        fn chain(cells: &[Option<Player>; $cells]) -> Outcome<Player>;
        #[winner(size = $size, strategy = chain, players = [Player::X, Player::O])]
        fn chain_listed(cells: &[Option<Player>; $cells]) -> Outcome<Player>;
        #[winner(size = $size, strategy = packed)]
        fn packed(cells: &[Option<Player>; $cells]) -> Outcome<Player>;
        #[winner(size = $size, players = [Player::O, Player::X])]
        fn packed_listed(cells: &[Option<Player>; $cells]) -> Outcome<Player>;
        [chain, chain_listed, packed, packed_listed, $ready]
    }};
}

fn check_all<const N: usize>(keys: &str, checkers: [Checker<N>; 5]) {
    let game = Game::new(keys);
    let mut digits = [0; N];
    for _ in 0..3_u32.pow(N as u32) {
        let expected =
            game.outcome(&digits.map(|digit| [Cell::Vacant, Cell::Piece(0), Cell::Piece(1)][digit]));
        let board = digits.map(|digit| [None, X, O][digit]);
        for (index, checker) in checkers.iter().enumerate() {
            assert_eq!(
                to_verdict(checker(&board), |player| player as u8),
                expected,
                "checker {index} on {board:?}"
            );
        }
        for digit in &mut digits {
            *digit = (*digit + 1) % 3;
            if *digit > 0 {
                break;
            }
        }
    }
    assert_eq!(digits, [0; N], "the count went all the way round");
}

#[test]
fn three_by_three() {
    check_all("size = 3", checkers!(3, 9, winline::outcome_3x3));
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn four_by_four() {
    check_all("size = 4", checkers!(4, 16, winline::outcome_4x4));
}
