//! Patterns, Caro, Renju and misère. `geometries.rs` and `shapes.rs` hold their queries against the reference.

use winline::games::{Caro, Renju};
use winline::renju::Foul;
use winline::{Grid, MoveError, Outcome, Position, Rules, Side, Solver, with_empty};
use winline_reference::{Cell, Game, Verdict};
use winline_tests::{
    check_grid_game, check_opponent, check_position, check_rules, check_setup, check_solver,
};

macro_rules! games {
    ($($name:ident($($keys:tt)*), $positions:literal with $vacant:literal vacant;)*) => {$(
        #[test]
        fn $name() {
            rules!(Shape($($keys)*));
            let game = Game::new(stringify!($($keys)*));
            check_rules::<Shape>(&game, true);
            check_position::<Shape>(&game);
            check_grid_game::<Shape>(stringify!($($keys)*));
            check_setup::<Shape>(&game);
            check_solver::<Shape>(&game, $positions * if cfg!(debug_assertions) { 1 } else { 8 }, $vacant);
            check_opponent::<Shape>(&game, $vacant);
        }
    )*};
}

games! {
    pictures_on_a_torus(size = 4, in_a_row = 4, wrap, gravity, column_major, patterns = ["XX/X."]), 20 with 9 vacant;
    caro_on_a_torus(rows = 4, cols = 5, in_a_row = 3, caro, wrap, column_major), 30 with 7 vacant;
    caro_exact(rows = 3, cols = 7, in_a_row = 3, caro, exact), 30 with 7 vacant;
    renju(size = 15, in_a_row = 5, renju), 3 with 5 vacant;
    renju_small(rows = 7, cols = 8, in_a_row = 5, renju, column_major), 30 with 7 vacant;
    first_row(rows = 4, cols = 5, in_a_row = 3, gravity = first_row), 20 with 10 vacant;
    first_row_by_columns(rows = 9, cols = 8, in_a_row = 4, gravity = first_row, exact, column_major, stride = 10), 10 with 8 vacant;
    misere(size = 3, misere), 30 with 9 vacant;
    misere_with_gravity(rows = 4, cols = 5, in_a_row = 3, gravity, exact, misere), 30 with 10 vacant;
    misere_caro(rows = 3, cols = 5, in_a_row = 3, caro, misere, patterns = ["XX/XX"]), 20 with 7 vacant;
}

#[test]
fn caro_by_example() {
    let winners = |row: &str| {
        let cells: Vec<char> = format!("{row:.<9}").chars().collect();
        let caro = || Grid::builder(&[9], 5).caro();
        [caro(), caro().exact()].map(|grid| grid.build().unwrap().on(&with_empty(&cells, '.')).winner())
    };
    assert_eq!(["OXXXXXO", "OXXXXXZ"].map(winners), [[None; 2]; 2]);
    assert_eq!(["...OXXXXX", "XXXXXO", "OXXXXX."].map(winners), [[Some('X'); 2]; 3]);
    assert_eq!(winners("OXXXXXXO"), [Some('X'), None]);
    let blocked = Position::<Caro>::from_moves("b1 a1 c1 g1 d1 a9 e1 c9 f1").unwrap();
    assert_eq!(blocked.outcome(), Outcome::InProgress);
}

#[test]
fn renju_by_example() {
    let mut trapped = Position::<Renju>::from_moves("f8 i7 g8 j6 h10 k5 m3 c15 h9 l4").unwrap();
    assert_eq!(trapped.play(Renju::cell_at(7, 7)), Err(MoveError::Foul(Foul::DoubleThree)));
    assert_eq!(Solver::with_memory(1 << 20).outcome(&trapped), Ok(Outcome::Win(Side::O)));

    let mut long = Position::<Renju>::from_moves("h8 a1 g8 c1 f8 e1 j8 a3 k8 a15").unwrap();
    assert_eq!(long.play(Renju::cell_at(7, 8)), Err(MoveError::Foul(Foul::Overline)));
}

#[test]
#[ignore = "needs outside data"]
fn black_may_play_all_but_the_known_fouls() {
    let (game, mut finished) = (Game::new("size = 15, in_a_row = 5, renju"), 0);
    for row in &crate::data_lines("renju-fouls.tsv")[1..] {
        let fields: Vec<&str> = row.split('\t').collect();
        let cell = |symbol| "XO".find(symbol).map_or(Cell::Vacant, |mark| Cell::Piece(mark as u8));
        let board = Vec::from_iter(fields[0].replace('/', "").chars().map(cell));
        // A few boards are of finished games, which have no moves.
        if game.outcome(&board) != Verdict::InProgress {
            finished += 1;
            continue;
        }
        let position: Position<Renju> = format!("{}/X to move", fields[0]).parse().unwrap();
        let fouls: Vec<usize> =
            fields[1].split(' ').filter_map(|foul| foul.split_once(':')?.0.parse().ok()).collect();
        let expected = (0..225).filter(|cell| position.get(*cell).is_none() && !fouls.contains(cell));
        assert!(position.moves().eq(expected), "{}", fields[0]);
    }
    assert!(finished < 100, "{finished}");
}

#[test]
fn misere_tic_tac_toe() {
    rules!(Misere(size = 3, misere));
    let mut solver = Solver::<Misere>::with_memory(1 << 16);
    assert_eq!(solver.outcome(&Position::new()), Ok(Outcome::Draw));
    let mut position: Position<Misere> = "XX./OO./...".parse().unwrap();
    assert_ne!(solver.best_move(&position), Ok(Some(2)));
    assert_eq!(position.play(2), Ok(Outcome::Win(Side::O)));
    assert_eq!(
        serde_json::from_str::<Position<Misere>>(&serde_json::to_string(&position).unwrap()).unwrap(),
        position
    );
}

/// The first player's moves to win, on the smallest square where they can and on the next smaller one.
#[test]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn hararys_animals() {
    needs_release!();
    macro_rules! moves {
        ($picture:literal on $($side:literal),*) => {[$({
            rules!(Animal(size = $side, directions = [], patterns = [$picture], any_orientation));
            let solution = Solver::<Animal>::new().solve(&Position::new()).unwrap();
            solution.outcome.winner().map(|side| (side, solution.plies.div_ceil(2)))
        }),*]};
    }
    let won_in = |moves| [None, Some((Side::X, moves))];
    assert_eq!(moves!("XXX" on 3, 4), won_in(3));
    assert_eq!(moves!("XX/X." on 2, 3), won_in(3));
    assert_eq!(moves!("XXX/X.." on 3, 4), won_in(4));
    assert_eq!(moves!("XXX/.X." on 4, 5), won_in(4));
    assert_eq!(moves!("XX./.XX" on 3), [Some((Side::X, 5))]);
    assert_eq!(moves!("XX/XX" on 4, 5, 6), [None; 3]);
    assert_eq!(moves!("XXXX" on 6, 7), won_in(7));
    assert_eq!(moves!("XXX./..XX" on 4, 5).map(|won| won.map(|(side, _)| side)), [None, Some(Side::X)]);
}
