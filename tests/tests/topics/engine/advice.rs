//! `advise`, held against the solver, which other tests hold against minimax.

use std::collections::BTreeSet;

use fastrand::Rng;
use winline::games::{Caro, ConnectFour, Gomoku, Renju};
use winline::{Advice, Grid, GridGame, Level, Opponent, Outcome, Reason, Rules, Solver};
use winline_tests::{grid_of, late_game};

fn after(game: &GridGame, cell: usize) -> GridGame {
    let mut after = game.clone();
    after.play(cell).unwrap();
    after
}

/// What the advice claims must be true, whenever it is given. Returns its kind.
fn check(solver: &mut Solver, game: &GridGame, advice: &Advice) -> &'static str {
    let (win, loss) = (Outcome::Win(game.side_to_move()), Outcome::Win(game.side_to_move().other()));
    assert_eq!(advice.line[0], advice.cell);
    advice.line.iter().fold(game.clone(), |game, &cell| after(&game, cell));
    let (now, next) = (solver.solve(game).unwrap(), solver.solve(&after(game, advice.cell)).unwrap());
    let (kind, is_true) = match advice.reason {
        Reason::Wins => ("wins", (next.outcome, next.plies) == (win, 0)),
        Reason::ForcesWin { plies } => {
            ("forces", next.outcome == win && (1..plies.unwrap_or(9999)).contains(&next.plies))
        }
        Reason::Resists => ("resists", now.outcome == loss),
        Reason::OnlySafeMove => ("only", game.safe_moves().eq([advice.cell])),
        Reason::HoldsDraw => ("holds", [now.outcome, next.outcome] == [Outcome::Draw; 2]),
        Reason::Estimate { score } => ("estimate", score.abs() <= 1000),
        _ => unreachable!(),
    };
    assert!(is_true, "{advice:?} on {game:?}");
    kind
}

#[test]
fn every_reason_is_true_and_full_thought_plays_perfectly() {
    let (mut rng, mut solver, mut opponent) =
        (Rng::with_seed(41), Solver::with_memory(1 << 22), Opponent::new(Level::Easy, 1));
    let mut kinds = BTreeSet::new();
    for (keys, vacant) in [
        ("rows = 6, cols = 7, in_a_row = 4, gravity", 22),
        ("size = 5, in_a_row = 4", 17),
        ("size = 4, misere", 10),
        ("rows = 4, cols = 5, in_a_row = 3, caro, gravity", 14),
        ("size = 7, in_a_row = 5", 18),
        ("size = 7, in_a_row = 5, renju", 10),
        ("size = 7, in_a_row = 5, exact, caro", 14),
    ] {
        let grid = grid_of(keys).unwrap();
        for round in 0..if cfg!(debug_assertions) { 12 } else { 150 } {
            let (game, mut shown) = (late_game(&grid, vacant - round % 6, &mut rng), Vec::new());
            let note = |so_far: &Advice| {
                shown.push(so_far.clone());
                false
            };
            let advice = opponent.advise(&game, note).unwrap();
            shown.dedup_by_key(|advice| (advice.cell, advice.reason));
            kinds.extend(shown.iter().chain([&advice]).map(|advice| check(&mut solver, &game, advice)));

            let (now, next) =
                (solver.solve(&game).unwrap(), solver.solve(&after(&game, advice.cell)).unwrap());
            assert!(now.plies == next.plies + 1 || now.outcome == Outcome::Draw, "{advice:?} on {game:?}");
            assert!(
                now.outcome == next.outcome && !matches!(advice.reason, Reason::Estimate { .. }),
                "{game:?}"
            );
        }
    }
    assert_eq!(Vec::from_iter(kinds), ["estimate", "forces", "holds", "only", "resists", "wins"]);
}

#[test]
fn a_stop_at_any_time_gives_a_legal_move() {
    let mut opponent = Opponent::new(Level::Hard, 1);
    for grid in [Renju::grid(), Caro::grid(), Grid::new(20, 12, 5).unwrap(), Grid::new(19, 19, 6).unwrap()] {
        let game = GridGame::from_moves(grid, "f8 i7 g8 j6 h10 k4 l3 c15 h9 a4").unwrap();
        for stop_at in [1, 2, 5, 20] {
            let (mut asks, mut nodes) = (0, 0);
            let advice = opponent.advise(&game, |so_far| {
                assert!(game.moves().any(|cell| cell == so_far.cell) && so_far.nodes >= nodes);
                (asks, nodes) = (asks + 1, so_far.nodes);
                asks >= stop_at
            });
            assert!(asks <= stop_at && advice.is_some_and(|advice| game.clone().play(advice.cell).is_ok()));
        }
    }
    let over = GridGame::from_moves(ConnectFour::grid(), "1212121").unwrap();
    assert_eq!(opponent.advise(&over, |_| false), None);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn in_a_lost_position_no_stop_gives_a_move_that_loses_sooner() {
    let game = GridGame::from_moves(Gomoku::grid(), "f11 i11 g6 j11 f6 f10 j7 j8 i6").unwrap();
    let mut shown = Vec::new();
    Opponent::new(Level::Hard, 1).advise(&game, |so_far| {
        shown.push((so_far.cell, so_far.reason == Reason::Resists));
        so_far.nodes > 400_000
    });
    shown.dedup();
    let mut solver = Solver::new();
    let mut holds_out =
        |cell| solver.wins_within(&after(&game, cell), 5).unwrap().first().map_or(7, |win| win.1);
    let lengths = Vec::from_iter(shown.iter().map(|&(cell, _)| holds_out(cell)));
    assert!(lengths.is_sorted() && shown.last().unwrap().1, "{shown:?} {lengths:?}");
}

#[test]
fn asking_again_loses_little() {
    let game = GridGame::from_moves(ConnectFour::grid(), "32751571231557").unwrap();
    let mut opponent = Opponent::new(Level::Hard, 1);
    let [first, again] = [(); 2].map(|()| opponent.advise(&game, |_| false).unwrap());
    assert!(again.nodes < first.nodes / 2, "{first:?} {again:?}");
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn hard_plays_the_soonest_win_at_connect_four() {
    let (grid, mut rng, mut found) = (ConnectFour::grid(), Rng::with_seed(42), 0);
    let mut solver = Solver::new();
    while found < 200 {
        let game = late_game(&grid, rng.usize(16..36), &mut rng);
        let limit = solver.nodes() + 2_000_000;
        solver.stop_when(move |nodes| nodes > limit);
        let Ok(now) = solver.solve(&game) else { continue };
        if now.outcome == Outcome::Win(game.side_to_move()) && (3..=11).contains(&now.plies) {
            solver.stop_when(|_| false);
            let next = solver
                .solve(&after(&game, Opponent::new(Level::Hard, found).choose(&game).unwrap()))
                .unwrap();
            assert_eq!((next.outcome, next.plies + 1), (now.outcome, now.plies), "{game:?}");
            found += 1;
        }
    }
}

#[test]
#[ignore = "needs outside data"]
fn hard_is_right_on_each_reported_case() {
    let rows = crate::data_lines("opponent-cases.tsv");
    assert!(rows.len() > 8);
    for fields in rows[2..].iter().map(|row| Vec::from_iter(row.split('\t'))) {
        let named =
            [("connect-four", ConnectFour::grid()), ("gomoku", Gomoku::grid()), ("renju", Renju::grid())];
        let game =
            GridGame::from_moves(named.into_iter().find(|game| game.0 == fields[0]).unwrap().1, fields[1])
                .unwrap();
        for seed in 0..5 {
            let name =
                game.grid().move_name(Opponent::new(Level::Hard, seed).choose(&game).unwrap()).to_string();
            assert!(fields[2].split(' ').any(|right| right == name), "{name} in {fields:?}");
        }
    }
}
