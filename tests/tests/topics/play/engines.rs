//! Symmetries, set-up positions and generic bitboards. `shapes.rs` holds each against the reference.

use std::collections::BTreeSet;

use fastrand::Rng;
use winline::bits::Bits;
use winline::games::{ConnectFour, Gomoku, Qubic, TicTacToe};
use winline::minimax::{Negamax, Strategy};
use winline::{CellSet, MoveError, OpenLinesEvaluator, Outcome, Position, Rules, SetupError, Side, WinCheck};

#[test]
fn tic_tac_toe_up_to_symmetry() {
    let next = |level: &BTreeSet<Position<TicTacToe>>| {
        Some(level.iter().flat_map(Position::children).map(|(_, child)| child.canonical().0).collect())
    };
    let counts: Vec<usize> = std::iter::successors(Some(BTreeSet::from([Position::new()])), next)
        .take(10)
        .map(|level| level.len())
        .collect();
    assert_eq!((&counts[..], counts.iter().sum()), (&[1, 3, 12, 38, 108, 174, 204, 153, 57, 15][..], 765));
    assert_eq!(
        [TicTacToe::symmetries().len(), ConnectFour::symmetries().len(), Qubic::symmetries().len()],
        [8, 2, 48]
    );
}

#[test]
fn symmetries_of_a_long_list_are_found_at_run_time() {
    #[derive(Rules)]
    #[winline(dims = [3, 3, 3, 3], lines = [[0, 80], [2, 78]])]
    struct Listed;
    let game = winline_reference::Game::new("dims = [3, 3, 3, 3], lines = [[0, 80], [2, 78]]");
    winline_tests::check_rules::<Listed>(&game, true);
}

#[test]
fn dead_draws() {
    let is_dead = |text: &str| text.parse::<Position<TicTacToe>>().unwrap().is_dead_draw();
    assert_eq!(
        ["XOX/XOO/OX.", "XOX/XOO/OXX", "XOX/XOO/O.X", "XXX/OO./...", ".../.../..."].map(is_dead),
        [true, true, false, false, false]
    );
}

#[test]
fn each_bad_setup_has_its_reason() {
    let error = |x, o| Position::<ConnectFour>::from_bits(x, o, Side::X).unwrap_err();
    assert_eq!(error(1 << 41, 1 << 42), SetupError::OffBoard { bit: 42 });
    assert_eq!(error(1 << 40, 3 << 40), SetupError::Overlap { cell: 40 });
    assert_eq!(error(1 << 34, 1 << 40), SetupError::Floating { cell: 34 });
    assert_eq!(error(15 << 35, 0), SetupError::MoverHasLine);
    let mut won = Position::<ConnectFour>::from_bits(0, 15 << 35, Side::X).unwrap();
    assert_eq!((won.outcome(), won.pass()), (Outcome::Win(Side::O), Err(MoveError::GameOver)));
}

#[test]
fn after_a_pass_the_passer_is_the_last_mover() {
    let before: Position<TicTacToe> = "X../.O./...".parse().unwrap();
    let mut passed = before;
    passed.pass().unwrap();
    assert_eq!((passed.undo(4), { passed }.undo(0)), (Err(MoveError::NotLastMover), Ok(())));
    assert_eq!((passed.pass(), passed), (Ok(()), before));
}

#[test]
fn bits_of_every_width() {
    fn check<B: Bits>(top: usize) {
        let mut bits = B::single(0);
        bits <<= top;
        bits |= B::single(1);
        assert!(
            bits.iter().eq([1, top]) && bits.contains(top) && !bits.contains(0) && !bits.contains(top + 1)
        );
        assert_eq!((bits.len(), bits.is_empty(), B::EMPTY.is_empty()), (2, false, true));
        assert!(B::single(top) > B::single(top - 1) | B::single(0));
    }
    check::<u8>(7);
    check::<u64>(63);
    check::<u128>(127);
    check::<CellSet<3>>(191);

    fn has_line<R: Rules>(cells: &[usize]) -> (bool, usize) {
        let bits = cells.iter().fold(R::Bits::EMPTY, |bits, &cell| bits | R::Bits::single(R::bit(cell)));
        (R::has_line(bits), R::threat_bits(bits, bits).len())
    }
    assert_eq!(
        [has_line::<TicTacToe>(&[0, 4, 8]), has_line::<Gomoku>(&[1, 2, 3, 4])],
        [(true, 0), (false, 2)]
    );
}

#[test]
fn nth_skips_like_next() {
    let mut rng = Rng::with_seed(15);
    for _ in 0..2000 {
        let set = CellSet::from_words(
            [(); 3].map(|()| [0, u64::MAX, rng.u64(..), rng.u64(..) & rng.u64(..)][rng.usize(..4)]),
        );
        let (mut fast, mut slow) = (set.iter(), (0..192).filter(|&cell| set.contains(cell)));
        for skip in [rng.usize(..70), 0, rng.usize(..70), usize::MAX] {
            assert_eq!(
                (fast.nth(skip), fast.next(), fast.len()),
                (slow.nth(skip), slow.next(), slow.clone().count())
            );
        }
    }
}

/// The games are seeded. `Negamax` picks among equal moves at random, and any of them must pass.
#[test]
fn the_minimax_crate_keeps_the_value_of_each_position() {
    let (mut rng, mut minimax) = (Rng::with_seed(16), winline_reference::Minimax::default());
    let game = winline_reference::Game::new("size = 3");
    for _ in 0..20 {
        let (mut position, mut naive) = (Position::<TicTacToe>::new(), winline_reference::Match::new(&game));
        while let Some(cell) = rng.choice(position.moves()) {
            if position.pieces() >= 2 {
                let (mut chosen, expected) = (naive.clone(), minimax.solve(&naive).0);
                assert!(
                    chosen.play(Negamax::new(OpenLinesEvaluator::new(), 9).choose_move(&position).unwrap())
                );
                assert_eq!(minimax.solve(&chosen).0, expected, "{position:?}");
            }
            assert!(position.play(cell).is_ok() && naive.play(cell));
        }
    }
}

#[test]
fn a_set_of_one_word_shifts_its_cells_out() {
    let set = winline::CellSet::from_words([1 << 63 | 1]);
    assert_eq!([set << 63, set >> 63].map(|set| set.first()), [Some(63), Some(0)]);
    assert!([64, 65, usize::MAX].iter().all(|&by| (set << by).is_empty() && (set >> by).is_empty()));
}
