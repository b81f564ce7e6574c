//! Boards and move lists that may be wrong.

use fastrand::Rng;
use winline::games::{ConnectFour, Gomoku, Qubic, TicTacToe};
use winline::{BoardError, Grid, Outcome, Position, Rules, WinCheck, with_empty};
use winline_tests::panic_message;

fn rows(text: &str) -> Vec<Vec<char>> {
    text.split('/').map(|row| row.chars().collect()).collect()
}

fn from_rows<R: Rules>(rows: &[Vec<char>]) -> Result<Position<R>, BoardError> {
    Position::from_board(&R::on(&with_empty(rows, '.')), &'X', &'O')
}

fn names<R: Rules>(cells: &[usize]) -> String {
    cells.iter().map(|&cell| R::move_name(cell).to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn exactly_the_reachable_boards_are_taken() {
    let (mut reachable, mut pending) =
        (std::collections::BTreeSet::new(), vec![Position::<TicTacToe>::new()]);
    while let Some(position) = pending.pop() {
        if reachable.insert(position) {
            pending.extend(position.children().map(|(_, child)| child));
        }
    }
    let board = |code: u32| std::array::from_fn::<_, 9, _>(|cell| code / 3_u32.pow(cell as u32) % 3);
    let taken = (0..19_683)
        .filter_map(|code| Position::from_board(&TicTacToe::on(&with_empty(&board(code), 0)), &2, &1).ok());
    let mut taken: Vec<Position<TicTacToe>> = taken.collect();
    taken.sort();
    assert!(taken.len() == 5_478 && taken.iter().eq(&reachable));
}

#[test]
fn each_bad_board_has_its_message() {
    let small = |text| from_rows::<TicTacToe>(&rows(text)).unwrap_err().to_string();
    let discs = |text| from_rows::<ConnectFour>(&rows(text)).unwrap_err().to_string();
    let cases = [
        (small("XXX/OOO/..."), "both"),
        (small("OO./X../..."), "the first player has 1"),
        (small("X../.#./..."), "row 2, column 2"),
        (small("X../../..."), "board[1] has length 2, but its shape needs 3"),
        (small("XXX/OO./O.."), "after"),
        (discs("......./......./......./...X.../......./...O..."), "row 4, column 4"),
        (discs("..OX.../...X.../......./......./......./......."), "first row is the top"),
    ];
    for (found, expected) in cases {
        assert!(found.contains(expected), "{found}");
    }
}

#[test]
fn storage_order_need_not_agree() {
    #[derive(WinCheck)]
    #[winline(in_a_row = 4, column_major, empty = 0)]
    struct Columns([[u8; 6]; 7]);
    let mut columns = Columns([[0; 6]; 7]);
    (columns.0[3][5], columns.0[3][4], columns.0[4][5]) = (7, 5, 7);
    assert_eq!(Position::<ConnectFour>::from_board(&columns, &7, &5).ok(), Position::from_moves("445").ok());
}

#[test]
fn lengths_are_refused_in_the_words_of_the_panic() {
    let (grid, mut rng, mut refused) = (Grid::new(3, 3, 3).unwrap(), Rng::with_seed(21), 0);
    let length = |rng: &mut Rng| if rng.u8(..8) == 0 { rng.usize(..6) } else { 3 };
    for _ in 0..200 {
        let row = |rng: &mut Rng| {
            (0..length(rng)).map(|_| rng.choice(['.', '.', '.', 'X', 'O', '#']).unwrap()).collect()
        };
        let rows: Vec<Vec<char>> = (0..length(&mut rng)).map(|_| row(&mut rng)).collect();
        let board = with_empty(&rows, '.');
        let checked = TicTacToe::on(&board).check_lengths();
        assert_eq!(checked, grid.on(&board).check_lengths());
        assert_eq!(checked.is_ok(), rows.len() == 3 && rows.iter().all(|row| row.len() == 3));
        let position = from_rows::<TicTacToe>(&rows);
        if let Err(error) = checked {
            let messages = [panic_message(|| grid.on(&board).winner()), position.unwrap_err().to_string()];
            assert_eq!(messages, [error.to_string(), error.to_string()]);
            refused += 1;
        }
    }
    assert!((20..180).contains(&refused));
}

#[test]
fn moves_as_people_write_them() {
    let gomoku = Position::<Gomoku>::from_moves("h8 i9 a15").unwrap();
    assert_eq!([112, 98, 0].map(|cell| gomoku.get(cell).is_some()), [true; 3]);
    assert!(
        ["H8,I9, A15", "h8_i9;a15", "h8i9a15", "\u{feff} h8\r\ni9\ta15\n"]
            .iter()
            .all(|text| Position::from_moves(text) == Ok(gomoku))
    );
    assert_eq!(Position::<ConnectFour>::from_moves("4453"), Position::from_moves("4, 4, 5 3"));
    assert_eq!(
        [names::<ConnectFour>(&[38]), names::<TicTacToe>(&[0]), names::<Qubic>(&[63])],
        ["4", "a3", "64"]
    );

    let error = |text| Position::<ConnectFour>::from_moves(text).unwrap_err().to_string();
    assert_eq!(error("448"), "move 3, \"8\", is no column from 1 to 7");
    assert_eq!(error("4444444"), "move 7, column 4: that column is full");
    assert!(error(&"1212121".repeat(1_000_000)).starts_with("move 8"));
}

#[test]
fn random_text_never_panics_and_games_round_trip() {
    fn check<R: Rules>(rng: &mut Rng) {
        let symbols: Vec<char> = "0112234589 ,,abhzAé-\0".chars().collect();
        for _ in 0..3000 {
            let text: String = (0..rng.usize(..30)).map(|_| symbols[rng.usize(..symbols.len())]).collect();
            if let Ok(position) = Position::<R>::from_moves(&text) {
                assert_eq!(position.to_string().parse(), Ok(position));
            }
        }
        let (mut position, mut cells) = (Position::<R>::new(), Vec::new());
        while let Some(cell) = rng.choice(position.moves()) {
            cells.push(cell);
            position.play(cell).unwrap();
        }
        assert_eq!(Position::from_moves(&names::<R>(&cells)), Ok(position));
        assert_ne!(position.outcome(), Outcome::InProgress);
    }
    rules!(Wide(rows = 4, cols = 12, in_a_row = 4, gravity, column_major));
    let mut rng = Rng::with_seed(22);
    [check::<ConnectFour>, check::<Gomoku>, check::<Qubic>, check::<Wide>]
        .iter()
        .for_each(|check| check(&mut rng));
}

#[test]
#[ignore = "needs outside data"]
fn recorded_games_round_trip() {
    for cells in
        crate::gomocup_games().into_iter().filter(|(ending, _)| ending != "illegal").map(|game| game.1)
    {
        let mut position = Position::<Gomoku>::new();
        cells.iter().for_each(|&cell| _ = position.play(cell).unwrap());
        assert_eq!(Position::from_moves(&names::<Gomoku>(&cells)), Ok(position));
    }
    for name in ["end-easy", "middle-easy", "middle-medium", "begin-easy", "begin-medium"] {
        for line in crate::data_lines(&format!("pons-{name}.txt")) {
            let (moves, mut position) = (line.split(' ').next().unwrap(), Position::<ConnectFour>::new());
            let drop = |col: u8| {
                let cell = position.landing_cell(usize::from(col - b'1')).unwrap();
                position.play(cell).map(|_| cell).unwrap()
            };
            let cells: Vec<usize> = moves.bytes().map(drop).collect();
            assert_eq!(
                (&*names::<ConnectFour>(&cells).replace(' ', ""), Position::from_moves(moves)),
                (moves, Ok(position))
            );
        }
    }
}
