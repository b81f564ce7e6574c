//! `GridGame` by example, and its stored form. `shapes.rs` and `variants.rs` hold it against `Position` and the reference.

use allocation_counter::measure;
use winline::games::{ConnectFour, Renju, TicTacToe};
use winline::renju::Foul;
use winline::{BoardError, Grid, GridGame, MoveError, Rules, Side, with_empty};
use winline_tests::{check_grid_game_alone, panic_message};

#[test]
fn the_widest_boards_and_the_rarest_keys() {
    check_grid_game_alone("dims = [1100], in_a_row = 3");
    check_grid_game_alone("size = 5, directions = [], patterns = [\"XX/X.\"], any_orientation");
    check_grid_game_alone("rows = 3, cols = 30, in_a_row = 3, directions = [anti_diagonals, rows], misere");
}

#[test]
fn a_new_move_drops_what_could_be_redone_and_a_refused_one_does_not() {
    let mut game = GridGame::from_moves(TicTacToe::grid(), "b2_a1;c3").unwrap();
    assert_eq!([game.undo(), game.undo(), game.redo()], [Some(2), Some(6), Some(6)]);
    assert_eq!((game.play(4), game.play_column(0)), (Err(MoveError::Taken), Err(MoveError::NoGravity)));
    assert_eq!(game.clone().redo(), Some(2));
    game.play(0).unwrap();
    assert_eq!((game.redo(), game.history()), (None, &[4, 6, 0][..]));
    std::thread::scope(|scope| scope.spawn(|| game.pieces()).join().unwrap());
}

#[test]
fn a_bad_move_names_its_cause() {
    let game = GridGame::from_moves(Renju::grid(), "f8 i7 g8 j6 h10 k5 m3 c15 h9 l4").unwrap();
    assert_eq!(game.parse_move(" H8\r\n").unwrap_err().cause, MoveError::Foul(Foul::DoubleThree));
    assert_eq!(game.parse_move("q1").unwrap_err().to_string(), "move 11, \"q1\", is no cell from a1 to o15");
    let floating = GridGame::from_board(ConnectFour::grid(), &with_empty(&[1; 41], 0), &1, &2);
    assert!(matches!(floating, Err(BoardError::Length(_))));
}

#[test]
fn keys_in_conflict_are_refused() {
    let renju = || Grid::builder(&[15, 15], 5).renju();
    for builder in [renju().exact(), renju().caro(), renju().misere(), renju().gravity()] {
        assert!(builder.build().unwrap_err().to_string().starts_with("`renju` conflicts with"));
    }
    assert!(renju().wrap().build().unwrap_err().to_string().starts_with("Renju needs"));
    assert!(Grid::builder(&[4; 3], 4).gravity().build().unwrap_err().to_string().contains("2D grids only"));
    for grid in [Renju::grid(), Grid::builder(&[15, 15], 5).misere().build().unwrap()] {
        assert!(panic_message(|| grid.on(&[true; 225]).winner()).contains("GridGame"));
        assert!(panic_message(|| grid.on_fn(|_| true).winner()).contains("GridGame"));
    }
}

/// Users have files like these. Whatever opens today must always open.
#[test]
fn stored_games_open() {
    let json = r#"{"grid":{"dims":[6,7],"in_a_row":4,"gravity":true},"moves":["4","4","5"]}"#;
    let bytes =
        b"\x02\x04grid\x03\x04dims\x02\x06\x07\x08in_a_row\x04\x07gravity\x01\x05moves\x03\x014\x014\x015";
    let game = GridGame::from_moves(ConnectFour::grid(), "445").unwrap();
    assert_eq!(
        (serde_json::to_string(&game).unwrap(), postcard::to_stdvec(&game).unwrap()),
        (json.into(), bytes.into())
    );
    assert_eq!(
        [serde_json::from_str::<GridGame>(json).unwrap(), postcard::from_bytes(bytes).unwrap()],
        [game.clone(), game]
    );

    let every_key = r#"{"moves": ["D1"], "start": "X...\r\n....\r\n....\r\n", "grid": {"lines": [[0, 11]], "dims": [3, 4],
        "in_a_row": 3, "column_major": true, "directions": ["rows", "anti_diagonals"], "wrap": true, "exact": true,
        "caro": true, "renju": false, "misere": true, "patterns": ["XX/X."], "any_orientation": true}}"#;
    let game: GridGame = serde_json::from_str(every_key).unwrap();
    let keys = "rows = 3, cols = 4, in_a_row = 3, column_major, directions = [rows, anti_diagonals], wrap, exact, caro, \
                misere, patterns = [\"XX/X.\"], any_orientation, lines = [[0, 11]]";
    assert_eq!((game.grid().to_string(), game.to_string()), (keys.into(), "X...\n....\n...O".into()));
    assert_eq!((game.history(), game.side_to_move()), (&[11][..], Side::X));

    rules!(Listed(lines = [[0, 1], [1, 2]], misere));
    assert_eq!(
        serde_json::to_string(&Listed::grid()).unwrap(),
        r#"{"cells":3,"misere":true,"lines":[[0,1],[1,2]]}"#
    );
}

#[test]
fn a_bad_stored_game_is_refused_before_anything_large_is_made() {
    let long_list = format!(r#"{{"dims":[3,3]}},"moves":[{}"a1"]"#, r#""a1","#.repeat(100_000));
    for (rest, message) in [
        (r#"{"dims":[3,3],"gravty":true}"#, "unknown field `gravty`"),
        (r#"{"dims":[3,3]},"turn":"O""#, "unknown field `turn`"),
        (r#"{"dims":[3,3],"dims":[4,4]}"#, "duplicate field `dims`"),
        (r#"{"in_a_row":3,"lines":[[0]]}"#, "missing field `dims`"),
        (r#"{"dims":[3,3],"cells":9}"#, "`cells` goes with `lines` alone"),
        (r#"{"dims":[3,3],"directions":["up"]}"#, "unknown variant `up`"),
        (r#"{"dims":[100000,100000],"in_a_row":5}"#, "more than 4096 cells"),
        (r#"{"dims":[8,8,8,8],"in_a_row":3,"wrap":true}"#, "more than 262144 cells in all"),
        (r#"{"dims":[2,2,2,2,2]}"#, "more than 4 items"),
        (r#"{"dims":[15,15],"in_a_row":5,"renju":true,"gravity":true}"#, "`renju` conflicts with"),
        (r#"{"dims":[3,3]},"moves":["b2","b2"]"#, "move 2, cell b2: that cell is taken"),
        (r#"{"dims":[3,3]},"moves":["a1 a2"]"#, "is no cell"),
        (r#"{"dims":[3,3]},"start":"XX./.../...""#, "`start`: X has 2 pieces"),
        (r#"{"dims":[3,3]},"start":"X""#, "`start`: "),
        (&long_list, "more than 4096 items"),
    ] {
        let (text, mut error) = (format!(r#"{{"grid":{rest}}}"#), String::new());
        let counted = measure(|| error = serde_json::from_str::<GridGame>(&text).unwrap_err().to_string());
        assert!(error.contains(message) && counted.bytes_max < 1 << 18, "{rest:.80}: {error}, {counted:?}");
    }
}
