//! The searches that look for wins, on boards too large for minimax.

use fastrand::Rng;
use winline::games::{Caro, Gomoku, Qubic, Renju, StandardGomoku};
use winline::{Outcome, Position, Rules, Side, Solver};
use winline_reference::{Game, Match, Verdict};
use winline_tests::{from_bits, opening, replay_forcing_win};

/// At five in a row, only the larger memory has room for the evaluation that guides the proof search.
const LITTLE: usize = 1 << 16;
const PLENTY: usize = 1 << 23;

/// `solve` uses only the depth-first search, which other tests hold against minimax. A zone that is too small fails here.
fn check_proofs<R: Rules>(keys: &str, plies: usize, memory: usize) {
    let (game, mut rng, mut wins) = (Game::new(keys), Rng::with_seed(24), 0);
    let (mut hunter, mut judge) = (Solver::<R>::with_memory(memory), Solver::<R>::with_memory(1 << 22));
    for round in 0..if cfg!(debug_assertions) { 40 } else { 1200 } {
        let naive = opening(&game, &Vec::from_iter(0..R::CELLS), plies + round % 4, &mut rng);
        let mut position = from_bits::<R>(&game, &naive).unwrap();
        let (outcome, winning) = (hunter.outcome(&position), hunter.winning_move(&position).unwrap());
        assert_eq!(outcome, judge.solve(&position).map(|solution| solution.outcome), "{position:?}");
        assert_eq!(winning.is_some(), outcome == Ok(Outcome::Win(position.side_to_move())));
        if let Some(cell) = winning {
            position.play(cell).unwrap();
            assert_eq!(judge.solve(&position).map(|solution| solution.outcome), outcome, "{position:?}");
            wins += 1;
        }
    }
    assert!(wins >= 2, "{wins}");
}

macro_rules! proofs_agree_with_the_depth_first_search {
    ($($name:ident($($keys:tt)*) after $plies:literal in $memory:ident;)*) => {$(
        #[test]
        fn $name() {
            rules!(Shape($($keys)*));
            check_proofs::<Shape>(stringify!($($keys)*), $plies, $memory);
        }
    )*};
}

proofs_agree_with_the_depth_first_search! {
    plain_proofs(rows = 5, cols = 6, in_a_row = 4) after 10 in LITTLE;
    proofs_with_pictures(size = 5, in_a_row = 4, wrap, patterns = ["XX/XX"]) after 8 in LITTLE;
    exact_proofs_on_six(size = 6, in_a_row = 4, exact) after 18 in LITTLE;
    exact_proofs_on_seven(size = 7, in_a_row = 4, exact) after 26 in LITTLE;
    caro_proofs_on_six(size = 6, in_a_row = 4, caro) after 18 in LITTLE;
    caro_proofs_on_seven(size = 7, in_a_row = 4, caro, exact) after 31 in LITTLE;
    renju_proofs_on_six(size = 6, in_a_row = 5, renju) after 20 in LITTLE;
    renju_proofs_on_seven(size = 7, in_a_row = 5, renju) after 32 in LITTLE;
    guided_proofs(size = 7, in_a_row = 5) after 28 in PLENTY;
    guided_exact_proofs(size = 7, in_a_row = 5, exact) after 30 in PLENTY;
    guided_caro_proofs(size = 7, in_a_row = 5, caro) after 30 in PLENTY;
    guided_renju_proofs(size = 7, in_a_row = 5, renju) after 30 in PLENTY;
}

/// The defender makes a safe move at random, mostly one in line with the winner's pieces.
fn play_out<R: Rules>(solver: &mut Solver<R>, mut naive: Match, rng: &mut Rng) {
    let winner = naive.to_move();
    let limit = solver.nodes() + 50_000_000;
    solver.stop_when(move |nodes| nodes > limit);
    while naive.outcome() == Verdict::InProgress {
        let position = from_bits::<R>(naive.game, &naive).unwrap();
        let cell = if naive.to_move() == winner {
            solver.winning_move(&position).unwrap()
        } else {
            let (safe, near) =
                (naive.safe_moves(), naive.game.open_cells(&naive.board, winner, naive.game.in_a_row - 2));
            let blocks: Vec<usize> = near.into_iter().filter(|cell| safe.contains(cell)).collect();
            rng.choice(blocks).or(rng.choice(safe)).or(rng.choice(naive.moves()))
        };
        assert!(naive.play(cell.expect("the win has been kept")));
    }
    assert_eq!(naive.outcome(), Verdict::Win(winner));
}

#[test]
fn wins_on_large_boards_hold_when_played() {
    fn check<R: Rules>(keys: &str, cells: &[usize], plies: usize) {
        let (game, mut rng, mut solver) =
            (Game::new(keys), Rng::with_seed(25), Solver::<R>::with_memory(1 << 22));
        let mut counts = [0; 2];
        for _ in 0..if cfg!(debug_assertions) { 16 } else { 200 } {
            let naive = opening(&game, cells, plies + rng.usize(..6), &mut rng);
            let (position, limit) = (from_bits::<R>(&game, &naive).unwrap(), solver.nodes() + 20_000);
            solver.stop_when(move |nodes| nodes > limit);
            if let Ok(Some(moves)) = solver.forcing_win(&position) {
                replay_forcing_win(&naive, &moves);
                counts[0] += 1;
            } else if let Ok(Some(_)) = solver.winning_move(&position) {
                play_out(&mut solver, naive, &mut rng);
                counts[1] += 1;
            }
        }
        assert!(counts.iter().all(|&count| count >= 2), "{counts:?}");
    }
    check::<Qubic>("dims = [4, 4, 4]", &Vec::from_iter(0..64), 9);
    let middle = Vec::from_iter((0..36).map(|cell| Gomoku::cell_at(4 + cell / 6, 4 + cell % 6)));
    check::<Gomoku>("size = 15, in_a_row = 5", &middle, 13);
}

/// The reference judges each move and each foul. It tries every legal reply to the first move of a proof.
#[test]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn proofs_under_each_rule_hold_against_every_defence() {
    needs_release!();
    fn check<R: Rules>(keys: &str) {
        let (game, mut rng, mut solver) =
            (Game::new(keys), Rng::with_seed(26), Solver::<R>::with_memory(1 << 24));
        let middle = Vec::from_iter((0..36).map(|cell| R::cell_at(4 + cell / 6, 4 + cell % 6)));
        for plies in [12, 13, 14, 15] {
            let (mut naive, cell) = (0..500)
                .find_map(|_| {
                    let naive = opening(&game, &middle, plies, &mut rng);
                    let (position, limit) = (from_bits::<R>(&game, &naive).unwrap(), solver.nodes() + 20_000);
                    solver.stop_when(move |nodes| nodes > limit);
                    solver.forcing_win(&position).ok().filter(Option::is_none)?;
                    Some((naive, solver.winning_move(&position).ok()??))
                })
                .expect("some position has a win with a quiet move");
            assert!(naive.play(cell));
            for defence in naive.moves() {
                let mut defended = naive.clone();
                assert!(defended.play(defence));
                play_out(&mut solver, defended, &mut rng);
            }
        }
    }
    check::<Gomoku>("size = 15, in_a_row = 5");
    check::<StandardGomoku>("size = 15, in_a_row = 5, exact");
    check::<Caro>("size = 15, in_a_row = 5, exact, caro");
    check::<Renju>("size = 15, in_a_row = 5, renju");
}

#[test]
fn the_guide_shortens_the_search_for_a_long_win() {
    let position = Position::<Gomoku>::from_moves("m9 k13 l9 j13 o7 i13 h13 k11 k9 j9 o6").unwrap();
    let is_proved = |memory| {
        let mut solver = Solver::with_memory(memory);
        solver.stop_when(|nodes| nodes > 400_000);
        matches!(solver.winning_move(&position), Ok(Some(_)))
    };
    assert_eq!([PLENTY / 2, PLENTY].map(is_proved), [false, true]);
}

/// A double three is no forcing win, and this memory is too little for the proof search.
#[test]
fn short_wins_come_first_on_any_shape() {
    let mut solver = Solver::<StandardGomoku>::with_memory(1 << 16);
    solver.stop_when(|nodes| nodes > 300_000);
    let mut position = Position::from_moves("h8 a1 i8 a4 j9 a7 j10 a10").unwrap();
    assert_eq!(solver.forcing_win(&position), Ok(None));
    position.play(solver.winning_move(&position).unwrap().unwrap()).unwrap();
    assert_eq!(
        (solver.outcome(&position), position.outcome()),
        (Ok(Outcome::Win(Side::X)), Outcome::InProgress)
    );
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn the_first_player_wins_these_empty_boards() {
    needs_release!();
    rules!(Seven(size = 7, in_a_row = 4));
    rules!(Strip(rows = 4, cols = 9, in_a_row = 4));
    let outcomes = [
        Solver::<Seven>::new().outcome(&Position::new()),
        Solver::<Strip>::new().outcome(&Position::new()),
        Solver::<Qubic>::new().outcome(&Position::new()),
    ];
    assert_eq!(outcomes, [Ok(Outcome::Win(Side::X)); 3]);
}

#[test]
#[ignore = "needs outside data"]
fn every_position_of_the_qubic_dictionary_is_a_win() {
    let is_entry = |(board, cell): &(&str, &str)| {
        cell.parse::<u8>().is_ok() && board.chars().all(|symbol| "xo0123456789".contains(symbol))
    };
    let (lines, mut solver) =
        (crate::data_lines("qubic-dictionary.txt"), Solver::<Qubic>::with_memory(512 << 20));
    let boards: Vec<&str> =
        lines.iter().filter_map(|line| line.split_once(' ').filter(is_entry)).map(|entry| entry.0).collect();
    assert_eq!(boards.len(), 2929);
    for board in boards {
        // A number is a run of vacant cells.
        let expand = |part: &str| {
            let count = part.trim_end_matches(['x', 'o']);
            ".".repeat(count.parse().unwrap_or(0)) + &part[count.len()..]
        };
        let cells: String = board.split_inclusive(['x', 'o']).map(expand).collect();
        assert_eq!(
            solver.outcome(&format!("{cells:.<64}").parse().unwrap()),
            Ok(Outcome::Win(Side::X)),
            "{board}"
        );
    }
}
