//! Holds the solver and the opponent against plain minimax.

use std::fmt::Debug;

use fastrand::Rng;
use winline::{AnyRules, Grid, GridGame, Level, Opponent, Rules, Side, Solution, Solver};
use winline_reference::{Cell, Game, Match, Minimax, Verdict, has_forcing_win};

use crate::positions::{late_game, late_position};
use crate::{answers, from_bits, grid_of, to_verdict};

/// Each answer of the solver on `positions` seeded ones with up to `vacant` cells left: with a small table,
/// with one of a few entries, and after searches that were stopped.
pub fn check_solver<R: Rules>(game: &Game, positions: usize, vacant: usize) {
    let (mut rng, mut minimax) = (Rng::with_seed(13), Minimax::default());
    let mut solvers = [Solver::<R>::with_memory(1 << 20), Solver::with_memory(2048)];
    for index in 0..positions {
        let naive = late_position(game, vacant - index % 3, &mut rng);
        check_answers(&mut solvers, &from_bits::<R>(game, &naive).unwrap(), &naive, &mut minimax, index);
    }
}

/// The same for a `GridGame`, with solvers that may have known other rules.
pub fn check_solver_on_grid(solvers: &mut [Solver], keys: &str, positions: usize, vacant: usize) {
    let (mut rng, mut minimax, rules) = (Rng::with_seed(14), Minimax::default(), Game::new(keys));
    for index in 0..positions {
        let (game, mut naive) =
            (late_game(&grid_of(keys).unwrap(), vacant - index % 3, &mut rng), Match::new(&rules));
        game.history().iter().for_each(|&cell| naive = naive.after(cell));
        check_answers(solvers, &game, &naive, &mut minimax, index);
    }
}

/// The same on set-ups with uneven counts, and with up to three walls unless there is gravity.
pub fn check_solver_on_set_ups(keys: &str, positions: usize, vacant: usize) {
    let (mut rng, mut minimax, rules) = (Rng::with_seed(15), Minimax::default(), Game::new(keys));
    let (mut solvers, mut opponent, mut checked) =
        ([Solver::<Grid>::with_memory(1 << 18)], Opponent::new(Level::Hard, 1), 0);
    for index in 0..positions {
        let mut naive = late_position(&rules, vacant, &mut rng);
        for _ in 0..if rules.gravity { 0 } else { rng.usize(1..=3) } {
            naive.board[rng.usize(..rules.cells)] = Cell::Wall;
        }
        naive.give_turn(index as u8 % 2);
        let [x, o, walls] = [Cell::Piece(0), Cell::Piece(1), Cell::Wall]
            .map(|kind| Vec::from_iter((0..rules.cells).filter(|&cell| naive.board[cell] == kind)));
        let game = GridGame::set_up(
            grid_of(keys).unwrap(),
            &x,
            &o,
            &walls,
            [Side::X, Side::O][usize::from(naive.to_move())],
        );
        assert_eq!(game.is_ok(), naive.is_sound(), "{}", naive.text());
        let Ok(game) = game else { continue };
        assert_eq!(
            answers(&game, rules.cells, &[Side::X, Side::O], &[1], |side| side as u8),
            naive.answers(&[1]),
            "{game:?}"
        );
        assert_eq!(
            [Vec::from_iter(game.moves()), Vec::from_iter(game.safe_moves())],
            [naive.moves(), naive.safe_moves()]
        );
        check_answers(&mut solvers, &game, &naive, &mut minimax, index);
        let mut played = game.clone();
        if let Some(cell) = opponent.choose(&game) {
            assert_eq!(minimax.solve(&naive.after(cell)).0, minimax.solve(&naive).0, "{cell} on {game:?}");
            played.play(cell).unwrap();
            checked += 1;
        }
        assert_eq!(played.start(), Some(game));
        assert_eq!(GridGame::from_moves(played.grid().clone(), &played.move_list()).as_ref(), Ok(&played));
        assert_eq!(
            serde_json::from_str::<GridGame>(&serde_json::to_string(&played).unwrap()).unwrap(),
            played
        );
        assert_eq!(postcard::from_bytes::<GridGame>(&postcard::to_stdvec(&played).unwrap()).unwrap(), played);
    }
    assert!(checked > positions / 2);
}

fn check_answers<R: AnyRules<Game: Debug>>(
    solvers: &mut [Solver<R>],
    position: &R::Game,
    naive: &Match,
    minimax: &mut Minimax,
    index: usize,
) {
    let numbered = |solution: Solution| (to_verdict(solution.outcome, |side| side as u8), solution.plies);
    let mut after = |cell| {
        let mut child = naive.clone();
        child.play(cell);
        (cell, minimax.solve(&child))
    };
    let children: Vec<(usize, (Verdict, usize))> = naive.moves().into_iter().map(&mut after).collect();
    let expected = minimax.solve(naive);
    for solver in solvers {
        let mut asks = 0;
        solver.stop_when(move |_| {
            asks += 1;
            asks > index % 4
        });
        let _ = (solver.winning_move(position), solver.forcing_win(position), solver.analyse(position));
        solver.stop_when(|_| false);

        assert_eq!(
            to_verdict(solver.outcome(position).unwrap(), |side| side as u8),
            expected.0,
            "{position:?}"
        );
        let (winning, win) = (solver.winning_move(position).unwrap(), Verdict::Win(naive.to_move()));
        assert_eq!(winning.is_some(), expected.0 == win && expected.1 > 0, "{position:?}");
        assert!(
            winning.is_none_or(|cell| children.iter().any(|child| (child.0, child.1.0) == (cell, win))),
            "{position:?}"
        );
        let forcing = solver.forcing_win(position).unwrap();
        assert_eq!(forcing.is_some(), has_forcing_win(naive), "{position:?}");
        forcing.iter().for_each(|cells| replay_forcing_win(naive, cells));
        assert_eq!(numbered(solver.solve(position).unwrap()), expected, "{position:?}");
        let analysis =
            solver.analyse(position).unwrap().into_iter().map(|(cell, solution)| (cell, numbered(solution)));
        assert_eq!(analysis.collect::<Vec<_>>(), children, "{position:?}");
        for most in [index % 7, usize::MAX] {
            let wins = children.iter().filter(|&&(_, (verdict, plies))| verdict == win && plies < most);
            let mut wins = Vec::from_iter(wins.map(|&(cell, (_, plies))| (cell, plies + 1)));
            wins.sort_by_key(|&(cell, plies)| (plies, cell));
            assert_eq!(solver.wins_within(position, most), Ok(wins), "{most} on {position:?}");
        }
        let best = solver.best_move(position).unwrap();
        let reached = children
            .iter()
            .find(|&&(cell, _)| Some(cell) == best)
            .map(|&(_, (verdict, plies))| (verdict, plies + 1));
        assert_eq!(reached, (expected.1 > 0).then_some(expected), "{position:?}");
    }
}

/// Each of the winner's moves but the last must threaten to win, and the reply must be the only safe one, if any is.
pub fn replay_forcing_win(start: &Match, cells: &[usize]) {
    let mut naive = start.clone();
    for &cell in cells {
        if naive.to_move() != start.to_move() {
            let mut passed = naive.clone();
            assert!(passed.pass() && !passed.winning_moves().is_empty(), "{cells:?} on\n{}", start.text());
            assert!(naive.safe_moves().iter().all(|&safe| safe == cell), "{cells:?} on\n{}", start.text());
        }
        assert!(naive.play(cell));
    }
    assert_eq!(naive.outcome(), Verdict::Win(start.to_move()));
}

/// Each level on seeded late positions: it has a legal move, takes a win, and above `Easy` keeps what it should.
pub fn check_opponent<R: Rules>(game: &Game, vacant: usize) {
    let (mut rng, mut minimax) = (Rng::with_seed(23), Minimax::default());
    let mut opponents = Level::ALL.map(|level| Opponent::<R>::new(level, 1));
    for index in 0..6 {
        let naive = late_position(game, vacant - index % 3, &mut rng);
        let position = from_bits::<R>(game, &naive).unwrap();
        let (moves, safe, winning) = (naive.moves(), naive.safe_moves(), naive.winning_moves());
        let choices = opponents.each_mut().map(|opponent| opponent.choose(&position));
        assert_eq!(choices.map(|cell| cell.is_some()), [!moves.is_empty(); 4]);
        let [Some(easy), Some(casual), Some(medium), Some(hard)] = choices else { continue };
        for (cell, wanted) in [(easy, &moves), (casual, &safe), (medium, &safe), (hard, &safe)] {
            let wanted = [&winning, wanted, &moves].into_iter().find(|cells| !cells.is_empty()).unwrap();
            assert!(wanted.contains(&cell), "{cell} on {position:?}");
        }
        assert_eq!(minimax.solve(&naive.after(hard)).0, minimax.solve(&naive).0, "{hard} on {position:?}");
    }
}
