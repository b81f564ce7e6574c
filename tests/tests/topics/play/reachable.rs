//! `from_board` takes the boards that play can reach under the rules asked for, and refuses the others.

use std::collections::BTreeSet;

use fastrand::Rng;
use winline::games::{ConnectFour, Gomoku, Renju, TicTacToe4x4};
use winline::{BoardError, Grid, GridBuilder, GridDirection, GridGame, Position, Rules, Side, with_empty};

fn from_text<R: Rules>(grid: GridBuilder, text: &str) -> Result<Position<R>, BoardError> {
    let cells: Vec<char> = text.replace('/', "").chars().collect();
    Position::from_board(&grid.build().unwrap().on(&with_empty(&cells, '.')), &'X', &'O')
}

fn again<R: Rules>(position: &Position<R>) -> Result<Position<R>, BoardError> {
    Position::from_board(position, &Side::X, &Side::O)
}

fn reachable_positions<R: Rules>() -> BTreeSet<Position<R>> {
    let (mut reachable, mut pending) = (BTreeSet::new(), vec![Position::<R>::new()]);
    while let Some(position) = pending.pop() {
        if reachable.insert(position) {
            pending.extend(position.children().map(|(_, child)| child));
        }
    }
    reachable
}

#[test]
fn with_gravity_exactly_the_reachable_boards_are_taken() {
    fn check<R: Rules>() {
        let reachable = reachable_positions::<R>();
        // Each column is a number whose top bit marks its height, and whose lower bits are its pieces.
        let (&[rows, cols], mut taken) = (R::DIMS, BTreeSet::new()) else { unreachable!() };
        let (stacks, grid) = ((2_usize << rows) - 1, Grid::new(rows, cols, R::IN_A_ROW).unwrap());
        for code in 0..stacks.pow(cols as u32) {
            let cell = |cell: usize| {
                let (stack, height) =
                    (code / stacks.pow((cell % cols) as u32) % stacks + 1, rows - 1 - cell / cols);
                (stack >> height > 1).then_some(stack >> height & 1)
            };
            taken.extend(Position::<R>::from_board(&grid.on_fn(cell), &0, &1));
        }
        assert!(taken == reachable, "{:?}", taken.symmetric_difference(&reachable).next());
    }
    rules!(Low(rows = 3, cols = 4, in_a_row = 3, gravity));
    rules!(Exact(rows = 3, cols = 4, in_a_row = 2, gravity, exact, column_major));
    rules!(Square(size = 4, gravity));
    check::<Low>();
    check::<Exact>();
    if !cfg!(debug_assertions) {
        check::<Square>();
    }
}

#[test]
fn without_gravity_exactly_the_reachable_boards_are_taken() {
    fn check<R: Rules>() {
        let reachable = reachable_positions::<R>();
        let read = |code: usize| {
            Position::from_board(
                &R::on_fn(|cell| (code / 3_usize.pow(cell as u32) % 3).checked_sub(1)),
                &0,
                &1,
            )
        };
        let taken = BTreeSet::from_iter((0..3_usize.pow(R::CELLS as u32)).flat_map(read));
        assert!(taken == reachable, "{:?}", taken.symmetric_difference(&reachable).next());
    }
    rules!(Caro(rows = 1, cols = 9, in_a_row = 2, caro));
    rules!(Exact(rows = 1, cols = 9, in_a_row = 2, exact));
    check::<Caro>();
    check::<Exact>();
}

#[test]
fn a_board_that_takes_a_long_search_is_refused() {
    let text = ".O...OO/XOXO.OO/OXOOOXO/OXOXOXX/XOXXXOX/XXXOXXX";
    assert_eq!(from_text::<ConnectFour>(Grid::builder(&[6, 7], 4), text), Err(BoardError::Unreachable));
}

/// Nearly every column has four O's under four X's, and there are too many orders to try.
#[test]
fn a_large_board_that_cannot_be_settled_is_refused() {
    rules!(Wide(rows = 12, cols = 40, in_a_row = 40, gravity, directions = [rows]));
    let (even, odd) = ("XO".repeat(20), "OX".repeat(20));
    let lopsided = |mark: &str, other: &str| mark.repeat(39) + other;
    let [crosses, noughts] = [lopsided("X", "O"), lopsided("O", "X")];
    let rows = [
        &even, &odd, &crosses, &crosses, &crosses, &crosses, &noughts, &noughts, &noughts, &noughts, &even,
        &odd,
    ];
    let keys = Grid::builder(&[12, 40], 40).directions(&[GridDirection::Rows]);
    assert_eq!(from_text::<Wide>(keys, &rows.map(String::as_str).concat()), Err(BoardError::Undecided));
}

#[test]
fn long_games_on_large_boards_never_meet_the_limit() {
    let sides = if cfg!(debug_assertions) {
        &[[16, 16], [30, 4]][..]
    } else {
        &[[16, 16], [30, 4], [8, 60], [64, 64], [200, 8]]
    };
    for (seed, &[rows, cols]) in (0..).zip(sides.iter().cycle().take(4 * sides.len())) {
        let shape = |length| Grid::builder(&[rows, cols], length);
        let shapes = [
            shape(9).gravity(),
            shape(4).gravity().caro(),
            shape(3).caro(),
            shape(3).exact(),
            shape(5).renju(),
        ];
        for grid in shapes.into_iter().flat_map(GridBuilder::build) {
            let (mut game, mut rng) = (GridGame::new(grid.clone()), Rng::with_seed(seed));
            loop {
                let wins = BTreeSet::from_iter(game.winning_moves());
                let Some(cell) = rng.choice(Vec::from_iter(game.moves().filter(|cell| !wins.contains(cell))))
                else {
                    break;
                };
                game.play(cell).unwrap();
            }
            let cells = Vec::from_iter((0..grid.cells()).map(|cell| game.get(cell)));
            assert_eq!(GridGame::from_board(grid, &cells, &Side::X, &Side::O).map(drop), Ok(()), "{game:?}");
        }
    }
}

#[test]
fn a_board_without_a_first_move_is_refused_but_can_be_stored() {
    let text = "......./X....../X....../X....../X....../OO.O...";
    assert_eq!(from_text::<ConnectFour>(Grid::builder(&[6, 7], 4), text), Err(BoardError::Unreachable));
    assert_eq!(again(&text.parse::<Position<ConnectFour>>().unwrap()), Err(BoardError::Unreachable));
}

#[test]
fn every_position_of_a_random_game_is_taken() {
    fn check<R: Rules>(games: u64) {
        for seed in 0..games {
            let (mut position, mut rng) = (Position::<R>::new(), Rng::with_seed(seed));
            while let Some(cell) = rng.choice(position.moves()) {
                position.play(cell).unwrap();
                assert_eq!(again(&position), Ok(position));
            }
        }
    }
    rules!(Large(rows = 10, cols = 12, in_a_row = 6, gravity));
    rules!(SmallRenju(size = 8, in_a_row = 5, renju));
    check::<ConnectFour>(100);
    check::<Large>(5);
    check::<SmallRenju>(100);
}

#[test]
fn black_has_six_in_a_row_only_by_a_move_that_makes_five() {
    let read = |moves: &str| {
        // Gomoku would end at the first five, so the stones are set down one by one.
        let mut cells = ['.'; 225];
        for (ply, name) in moves.split(' ').enumerate() {
            cells[Position::<Gomoku>::new().parse_move(name).unwrap()] = ['X', 'O'][ply % 2];
        }
        Position::<Renju>::from_board(&Gomoku::on(&with_empty(&cells, '.')), &'X', &'O')
    };
    let six = "a8 a1 b8 c1 c8 e1 e8 g1 f8 i1";
    assert_eq!(read(&format!("{six} d8")), Err(BoardError::Overline { row: 7, col: 0 }));
    let with_five = format!("{six} d9 k1 d10 m1 d11 o1 d12 a3 d8");
    assert_eq!(read(&with_five).map(|position| position.winner()), Ok(Some(Side::X)));
    assert!(matches!(
        read(&format!("{six} d8 k1 j9 m1 j10 o1 j11 a3 j12 c3 j13")),
        Err(BoardError::Overline { .. })
    ));
}

#[test]
fn a_board_with_other_rules_is_refused() {
    let (text, plain) = ("XXX./OO../..../....", || Grid::builder(&[4, 4], 4));
    let others = [
        Grid::builder(&[4, 4], 3),
        plain().exact(),
        plain().caro(),
        plain().wrap(),
        plain().directions(&[GridDirection::Rows]),
        plain().patterns(["XX/XX"]),
        plain().lines([[0, 1, 2]]),
    ];
    for grid in others {
        assert_eq!(from_text::<TicTacToe4x4>(grid, text), Err(BoardError::OtherRules));
    }
    rules!(More(size = 4, caro, misere, column_major, patterns = ["XXX/X.."]));
    assert!(from_text::<More>(plain(), text).is_ok());
    assert!(from_text::<More>(plain().patterns(["XXX/X.."]), text).is_ok());
    assert_eq!(from_text::<More>(plain().patterns(["XXX/..X"]), text), Err(BoardError::OtherRules));
}

#[test]
#[ignore = "needs outside data"]
fn recorded_positions_are_taken() {
    for name in ["end-easy", "middle-easy", "middle-medium", "begin-easy", "begin-medium"] {
        for line in crate::data_lines(&format!("pons-{name}.txt")) {
            let position = Position::<ConnectFour>::from_moves(line.split(' ').next().unwrap()).unwrap();
            assert_eq!(again(&position), Ok(position));
        }
    }
    for (_, cells) in crate::gomocup_games() {
        let mut position = Position::<Gomoku>::new();
        for cell in cells {
            if position.play(cell).is_ok() {
                assert_eq!(again(&position), Ok(position));
            }
        }
    }
}
