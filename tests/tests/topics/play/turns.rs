//! From a struct of the user's to a computer's move.

use winline::games::{ConnectFour, Renju};
use winline::{
    BoardError, Grid, GridGame, Level, MoveError, Opponent, Position, Rules, Side, WinCheck, with_empty,
};

use crate::Player::{self, O, X};

#[test]
fn connect_four_in_each_layout_ends_as_a_position_does() {
    macro_rules! check {
        ($($keys:tt)*) => {{
            #[derive(WinCheck)]
            #[winline(rows = 6, cols = 7, in_a_row = 4, $($keys)*)]
            struct Game([Option<Player>; 42]);

            for (seed, players) in [[X, O], [O, X], [X, O], [O, X]].into_iter().enumerate() {
                let (mut game, mut position) = (Game([None; 42]), Position::<ConnectFour>::new());
                let mut computer = Opponent::new(Level::ALL[seed % 3], seed as u64);
                while let player = players[position.side_to_move() as usize]
                    && let Some(cell) = computer.choose(&game.turn_of(&player).unwrap())
                {
                    let col = Game::row_col(cell).1;
                    assert_eq!(game.landing_cell(col), Ok(cell));
                    assert_eq!(game.landing_cell(seed * 2).map(drop), position.landing_cell(seed * 2).map(drop));
                    game.0[cell] = Some(player);
                    assert_eq!(position.play_column(col).unwrap().map(|side| players[side as usize]), game.outcome());
                }
                assert_eq!((game.landing_cell(0), game.landing_cell(7)), (Err(MoveError::GameOver), Err(MoveError::OutOfRange)));
                assert_eq!(Position::from_board(&game, &players[0], &players[1]), Ok(position));
            }
        }};
    }
    check!(gravity);
    check!(gravity = first_row);
    check!(gravity, column_major);
    check!(gravity = first_row, column_major);
}

fn turn_of(grid: &Grid, rows: &str, mark: char) -> Result<String, BoardError> {
    #[derive(Clone, Copy, winline::BoardCell)]
    enum Square {
        #[winline(empty)]
        Free,
        #[winline(blocked)]
        Wall,
        Taken(char),
    }
    let square = |symbol| match symbol {
        '.' => Square::Free,
        '#' => Square::Wall,
        mark => Square::Taken(mark),
    };
    let game = grid.on(&Vec::from_iter(rows.replace('/', "").chars().map(square))).turn_of(&mark)?;
    Ok(format!("{} {} {}", game.to_string().replace('\n', "/"), game.side_to_move(), game.outcome()))
}

#[test]
fn the_named_player_moves_whatever_the_counts() {
    let grid = Grid::new(3, 3, 3).unwrap();
    for (rows, mark, game) in [
        ("bb./aa./...", 'b', "XX./OO./... X in progress"),
        ("bb./a../...", 'a', "XX./O../... O in progress"),
        ("bb#/.../...", 'b', "XX#/.../.../X to move X in progress"),
        ("bbb/aa./...", 'b', "XXX/OO./... O X wins"),
    ] {
        assert_eq!(turn_of(&grid, rows, mark).as_deref(), Ok(game));
    }
    let white = Position::<Renju>::from_moves("h8 a1").unwrap().turn_of(&Side::O).unwrap();
    assert_eq!((white.side_to_move(), white.get(112)), (Side::O, Some(Side::X)));
}

#[test]
fn a_bad_board_is_an_error() {
    let [flat, falling] =
        [Grid::builder(&[3, 3], 3), Grid::builder(&[3, 3], 3).gravity()].map(|keys| keys.build().unwrap());
    assert!(matches!(turn_of(&flat, "ab", 'a'), Err(BoardError::Length(_))));
    assert_eq!(turn_of(&flat, "ab./.c./...", 'a'), Err(BoardError::OtherMark { row: 1, col: 1 }));
    assert_eq!(turn_of(&flat, "ab./.../...", 'c'), Err(BoardError::OtherMark { row: 0, col: 1 }));
    assert_eq!(turn_of(&flat, "aaa/bbb/...", 'a'), Err(BoardError::TwoWinners));
    assert_eq!(turn_of(&falling, ".../a../...", 'a'), Err(BoardError::Floating { row: 1, col: 0 }));
    assert_eq!(turn_of(&falling, ".../.../.#.", 'a'), Err(BoardError::WallUnderGravity { row: 2, col: 1 }));
    assert_eq!(flat.on(&with_empty(&[0; 9], 0)).turn_of(&0), Err(BoardError::NotTwoPlayers));
    assert_eq!(flat.on(&[false; 9]).landing_cell(0), Err(MoveError::NoGravity));
}

#[test]
fn an_opponent_remembers_from_one_turn_to_the_next() {
    let game = GridGame::from_moves(ConnectFour::grid(), "32751571231557").unwrap();
    let cells = Vec::from_iter((0..42).map(|cell| game.get(cell)));
    let mut opponent = Opponent::new(Level::Hard, 1);
    let [first, again] = [(); 2]
        .map(|()| opponent.advise(&ConnectFour::on(&cells).turn_of(&Side::X).unwrap(), |_| false).unwrap());
    assert!(again.nodes < first.nodes / 2, "{first:?} {again:?}");
}
