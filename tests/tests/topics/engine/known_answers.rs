//! Outside data, from the folder that `WINLINE_DATA` names. Run with `--ignored`.

use winline::games::{ConnectFour, Gomoku, TicTacToe};
use winline::{MoveError, Outcome, Position, Rules, Side, WinCheck};

fn rows(file: &str) -> Vec<Vec<String>> {
    crate::data_lines(file).iter().map(|line| line.split('\t').map(str::to_owned).collect()).collect()
}

#[derive(Rules)]
#[winline(rows = 2, cols = 7, in_a_row = 5, strategy = chain)]
struct Strip;

#[derive(Rules)]
#[winline(rows = 2, cols = 7, in_a_row = 5, exact, strategy = chain)]
struct ExactStrip;

#[derive(WinCheck)]
#[winline(rules = R, empty = '.', players = ['X', 'O'], strategy = chain)]
struct Chained<R: Rules>(#[winline(board)] Vec<char>, R);

#[derive(WinCheck)]
#[winline(rules = R, empty = '.', players = ['X', 'O'], strategy = packed)]
struct Packed<R: Rules>(#[winline(board)] Vec<char>, R);

fn describe(game: &impl WinCheck<Mark = char>) -> String {
    match game.outcome() {
        Outcome::Win(_) if game.has_won(&'X') && game.has_won(&'O') => "both".to_owned(),
        Outcome::Win(mark) => mark.to_string(),
        Outcome::Draw => "draw".to_owned(),
        Outcome::InProgress => "none".to_owned(),
    }
}

#[test]
#[ignore = "needs outside data"]
fn tricky_boards() {
    let rows = rows("tricky-boards.tsv");
    assert_eq!(rows.len(), 12);
    for row in &rows[1..] {
        let cells: Vec<char> = row[4].chars().filter(|&symbol| symbol != '/').collect();
        macro_rules! both {
            ($rules:expr) => {
                [describe(&Chained(cells.clone(), $rules)), describe(&Packed(cells, $rules))]
            };
        }
        let found = match &*row[..4].join(" ") {
            "7 6 4 min" => both!(ConnectFour),
            "3 3 3 min" => both!(TicTacToe),
            "7 2 5 min" => both!(Strip),
            "7 2 5 exact" => both!(ExactStrip),
            other => panic!("no rules for {other}"),
        };
        assert_eq!(found, [&*row[5]; 2], "{}", row[4]);
    }
}

#[test]
#[ignore = "needs outside data"]
fn gomocup_games_end_on_the_recorded_move() {
    #[derive(WinCheck)]
    #[winline(size = 15, in_a_row = 5, players = [Side::X, Side::O])]
    struct Game([Option<Side>; 225]);

    let rows = rows("gomocup-freestyle.tsv");
    assert_eq!(rows.len(), 190);
    for (row, (_, moves)) in rows[1..].iter().zip(crate::gomocup_games()) {
        let (mut game, mut position) = (Game([None; 225]), Position::<Gomoku>::new());
        for (ply, &cell) in moves.iter().enumerate() {
            let expected = match (ply + 1 == moves.len(), &*row[2], &*row[1]) {
                (true, "illegal", _) => {
                    assert_eq!(position.play(cell), Err(MoveError::Taken));
                    break;
                }
                (true, "line", "1") => Outcome::Win(Side::X),
                (true, "line", _) => Outcome::Win(Side::O),
                (true, "full", _) => Outcome::Draw,
                _ => Outcome::InProgress,
            };
            game.0[cell] = Some(position.side_to_move());
            let outcomes = [position.play(cell).unwrap(), game.outcome(), Gomoku::on(&game.0).outcome()];
            assert_eq!(outcomes, [expected; 3], "{} at ply {ply}", row[0]);
            assert_eq!(game.winner_through(cell), expected.winner(), "{} at ply {ply}", row[0]);
        }
    }
}

#[test]
#[ignore = "needs outside data"]
fn the_morris_recipe_lists_the_mills() {
    let recipes = include_str!("../../../../docs/recipes.md");
    let mills = rows("morris-mills.txt");
    assert_eq!(mills.len(), 16);
    for mill in mills {
        assert!(recipes.contains(&format!("[{}]", mill[0].replace(' ', ", "))), "{mill:?}");
    }
}
