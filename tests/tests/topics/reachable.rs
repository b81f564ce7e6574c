//! `from_board` takes the boards that play can reach under the rules asked for, and refuses the others.

use std::collections::BTreeSet;

use fastrand::Rng;
use winline::games::{ConnectFour, Gomoku, Renju, TicTacToe4x4};
use winline::{BoardError, Grid, GridBuilder, GridDirection, Position, Rules, Side, with_empty};

fn from_text<R: Rules>(grid: GridBuilder, text: &str) -> Result<Position<R>, BoardError> {
    let cells: Vec<char> = text.replace('/', "").chars().collect();
    Position::from_board(&grid.build().unwrap().on(&with_empty(&cells, '.')), &'X', &'O')
}

fn again<R: Rules>(position: &Position<R>) -> Result<Position<R>, BoardError> {
    Position::from_board(position, &Side::X, &Side::O)
}

#[test]
fn with_gravity_exactly_the_reachable_boards_are_taken() {
    fn check<R: Rules>() {
        let (mut reachable, mut pending) = (BTreeSet::new(), vec![Position::<R>::new()]);
        while let Some(position) = pending.pop() {
            if reachable.insert(position) {
                pending.extend(position.children().map(|(_, child)| child));
            }
        }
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
