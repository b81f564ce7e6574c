//! Games that start from a set-up, with walls or uneven counts.

use std::collections::HashSet;

use fastrand::Rng;
use winline::games::{ConnectFour, Gomoku, Renju, TicTacToe};
use winline::{Grid, GridGame, MoveError, Position, Rules, SetupError, Side, Solver, with_empty};
use winline_tests::check_solver_on_set_ups;

#[test]
fn the_solver_equals_a_naive_search() {
    for keys in [
        "size = 4, in_a_row = 3",
        "rows = 3, cols = 6, in_a_row = 3, exact",
        "rows = 3, cols = 6, in_a_row = 3, caro",
        "size = 4, wrap",
        "size = 4, in_a_row = 3, misere",
        "size = 7, in_a_row = 5, renju",
        "size = 9, in_a_row = 5",
        "rows = 4, cols = 5, in_a_row = 3, gravity = first_row, column_major",
    ] {
        check_solver_on_set_ups(keys, if cfg!(debug_assertions) { 10 } else { 150 }, 7);
    }
}

#[test]
fn under_renju_a_wall_acts_as_the_edge() {
    let (mut rng, mut fouls) = (Rng::with_seed(5), 0);
    let [small, large] = [7, 9].map(|side| Grid::builder(&[side, side], 5).renju().build().unwrap());
    let inside = |cell: usize| (cell / 7 + 1) * 9 + cell % 7 + 1;
    let border = Vec::from_iter((0..81).filter(|&cell| !(0..49).any(|inner| inside(inner) == cell)));
    for _ in 0..40 {
        let mut bare = GridGame::new(small.clone());
        let mut walled = GridGame::set_up(large.clone(), &[], &[], &border, Side::X).unwrap();
        while let Some(cell) = rng.choice(bare.moves()) {
            assert_eq!(walled.play(inside(cell)), bare.play(cell));
            assert!(walled.moves().eq(bare.moves().map(inside)), "{walled:?}");
            fouls += bare.vacant_cells().len() - bare.moves().len() * usize::from(!bare.outcome().is_over());
        }
    }
    assert!(fouls > 100);
}

#[test]
fn a_bad_set_up_names_its_cause() {
    let set_up = |grid, x: &[usize], o: &[usize], walls: &[usize]| {
        GridGame::set_up(grid, x, o, walls, Side::X).unwrap_err()
    };
    assert_eq!(set_up(TicTacToe::grid(), &[], &[], &[usize::MAX]), SetupError::OffBoard { bit: usize::MAX });
    assert_eq!(set_up(TicTacToe::grid(), &[1], &[1], &[]), SetupError::Overlap { cell: 1 });
    assert_eq!(set_up(TicTacToe::grid(), &[], &[2], &[2]), SetupError::PieceOnWall { cell: 2 });
    assert_eq!(set_up(TicTacToe::grid(), &[0, 1, 2], &[], &[]), SetupError::MoverHasLine);
    assert_eq!(set_up(ConnectFour::grid(), &[], &[], &[41]), SetupError::WallUnderGravity { cell: 41 });
    assert_eq!(set_up(ConnectFour::grid(), &[0], &[], &[]), SetupError::Floating { cell: 0 });

    let error = GridGame::from_moves(TicTacToe::grid(), "XX./.../...: c1").unwrap_err();
    assert_eq!((error.number, error.cause), (0, MoveError::BadStart));
    assert!(error.to_string().starts_with("the start, before the colon: X has 2 pieces"));
    assert!(Position::<TicTacToe>::from_moves("#../.../...: c1").is_err());
    assert_eq!(
        GridGame::from_moves(TicTacToe::grid(), "#../.../...: a3").unwrap_err().cause,
        MoveError::Taken
    );
}

#[test]
fn a_move_list_keeps_the_start() {
    let rows = [[1, 0, 0], [0, 2, 0], [0, 0, 0]];
    let mut game = GridGame::from_board(TicTacToe::grid(), &with_empty(&rows, 0), &1, &2).unwrap();
    game.play(8).unwrap();
    assert_eq!(game.move_list(), "X../.O./...: c1");
    assert_eq!(Position::<TicTacToe>::from_moves(&game.move_list()).unwrap().to_string(), game.to_string());
    let again = GridGame::from_moves(TicTacToe::grid(), &game.move_list()).unwrap();
    let from_nothing = GridGame::from_moves(TicTacToe::grid(), "a3 b2 c1").unwrap();
    assert_eq!(from_nothing.start(), None);
    assert_eq!(HashSet::from([game, again, from_nothing]).len(), 2);
    let o_starts = GridGame::set_up(TicTacToe::grid(), &[], &[], &[], Side::O).unwrap();
    assert_eq!(o_starts.move_list(), ".../.../.../O to move:");
}

/// Users have files like these. Whatever opens today must always open.
#[test]
fn stored_set_ups_open() {
    let floor = r#"{"grid":{"dims":[2,3],"in_a_row":3,"gravity":true,"floor":"first_row"},"start":"O..\n...\nX to move","moves":["1"]}"#;
    let wall = r##"{"grid":{"dims":[2,3],"in_a_row":3},"start":"#..\n...","moves":["a1"]}"##;
    for (json, text) in [(floor, "O..\nX..\nO to move"), (wall, "#..\nX..")] {
        let game: GridGame = serde_json::from_str(json).unwrap();
        assert_eq!((game.to_string(), serde_json::to_string(&game).unwrap()), (text.into(), json.into()));
    }
    assert!(
        serde_json::from_str::<Grid>(r#"{"dims":[3,3],"floor":"first_row"}"#)
            .unwrap_err()
            .to_string()
            .contains("needs `gravity`")
    );

    // `from_board` refuses this start, but a game that was saved with it is not lost.
    let unreachable = r#"{"grid":{"dims":[1,4],"in_a_row":2,"caro":true},"start":"OXXO","moves":[]}"#;
    assert_eq!(serde_json::from_str::<GridGame>(unreachable).unwrap().to_string(), "OXXO");
}

#[test]
fn a_numbered_record_is_read_unless_a_number_may_be_a_move() {
    for record in ["1. h8 h9 2. i8", "1.h8 h9 2.i8", "1) h8 2) h9 3) i8", "1. h8 1... h9\n2. i8"] {
        assert_eq!(Position::<Gomoku>::from_moves(record), Position::from_moves("h8 h9 i8"));
    }
    assert_eq!(Position::<ConnectFour>::from_moves("1. 4 4 2. 5"), Position::from_moves("445"));
    for record in ["4.5", "1. 2. 3.", "1. 4 4 3. 5", "1."] {
        assert!(Position::<ConnectFour>::from_moves(record).is_err(), "{record}");
    }
}

#[test]
fn short_wins_on_a_large_board() {
    for grid in [Gomoku::grid(), Renju::grid()] {
        let game = GridGame::from_moves(grid.clone(), "h8 a1 i8 o1 j9 a15 j10 o15").unwrap();
        let mut solver = Solver::with_memory(1 << 20);
        solver.stop_when(|nodes| nodes > 100_000);
        // Under Renju that move is a double three.
        let expected = Vec::from_iter(game.parse_move("j8").map(|cell| (cell, 5)));
        assert_eq!((solver.wins_within(&game, 4), solver.wins_within(&game, 5)), (Ok(vec![]), Ok(expected)));
    }
}
