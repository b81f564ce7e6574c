//! Under Renju, Black passes when each vacant cell is a foul.

use fastrand::Rng;
use winline::minimax::{Game as _, Negamax, Strategy};
use winline::{GridGame, Level, OpenLinesEvaluator, Opponent, Outcome, Position, Rules, Side, Solver};
use winline_reference::{Game, Match, Minimax};
use winline_tests::to_verdict;

rules!(Small(size = 6, in_a_row = 5, renju));

#[test]
fn white_takes_the_cell_that_black_may_not() {
    let mut position: Position<Small> =
        "XXOXOX/OXOXXO/XOOOOX/XX.XXX/OXOXOO/XOXOXO/X to move".parse().unwrap();
    assert_eq!((position.outcome(), position.side_to_move()), (Outcome::InProgress, Side::O));
    assert_eq!(position.play(position.parse_move("c3").unwrap()), Ok(Outcome::Win(Side::O)));
}

#[test]
fn a_move_that_leaves_black_only_fouls_keeps_the_turn() {
    let before: Position<Small> = "XXOXOX/OXOXXO/XOOOOX/XX.XXX/OXOXOO/XOXOX./O to move".parse().unwrap();
    let (mut after, filler) = (before, 35);
    assert_eq!((after.play(filler), after.side_to_move()), (Ok(Outcome::InProgress), Side::O));
    assert_eq!(before.children().last(), Some((filler, after)));

    // For `minimax` the sides take turns, so there the pass is a move.
    let (mut stuck, mut moves) = (Position::apply(&mut { before }, filler).unwrap(), Vec::new());
    assert_eq!((Position::generate_moves(&stuck, &mut moves), &moves[..]), (None, &[Small::CELLS][..]));
    assert_eq!(Position::apply(&mut stuck, Small::CELLS), Some(after));
    assert_eq!(Negamax::new(OpenLinesEvaluator::new(), 3).choose_move(&after), Some(20));

    assert_eq!((after.undo(filler), after), (Ok(()), before));
}

/// Black spares the cells that are fouls, and so does White, which makes passes common.
#[test]
fn games_with_passes_agree_with_the_reference() {
    let (keys, mut rng, mut passes) = ("size = 6, in_a_row = 5, renju", Rng::with_seed(7), 0);
    let (rules, mut solver, mut opponent) =
        (Game::new(keys), Solver::with_memory(1 << 18), Opponent::new(Level::Hard, 1));
    while passes < if cfg!(debug_assertions) { 6 } else { 200 } {
        let mut game = GridGame::new(Small::grid());
        loop {
            let is_quiet = |&cell: &usize| {
                winline::renju::foul(&game, &Side::X, cell).is_none()
                    && !game.winning_moves().any(|win| win == cell)
            };
            let Some(cell) =
                rng.choice(Vec::from_iter(game.moves().filter(is_quiet))).or(game.moves().next())
            else {
                break;
            };
            game.play(cell).unwrap();
        }
        if !game.history().windows(2).any(|pair| game.get(pair[0]) == game.get(pair[1])) {
            continue;
        }
        passes += 1;
        assert_eq!(
            Position::<Small>::from_board(&game, &Side::X, &Side::O).map(|read| read.outcome()),
            Ok(game.outcome())
        );
        let mut minimax = Minimax::default();
        while game.undo().is_some() && game.pieces() >= 30 {
            let naive = game.history().iter().fold(Match::new(&rules), |naive, &cell| naive.after(cell));
            assert_eq!(
                (game.side_to_move() as u8, Vec::from_iter(game.moves())),
                (naive.to_move(), naive.moves())
            );
            let (solution, expected) = (solver.solve(&game).unwrap(), minimax.solve(&naive));
            assert_eq!(
                (to_verdict(solution.outcome, |side| side as u8), solution.plies),
                expected,
                "{game:?}"
            );
            assert_eq!(
                minimax.solve(&naive.after(opponent.choose(&game).unwrap())),
                (expected.0, expected.1 - 1),
                "{game:?}"
            );
            assert_eq!(
                solver.forcing_win(&game).unwrap().is_some(),
                winline_reference::has_forcing_win(&naive),
                "{game:?}"
            );
        }
    }
}
