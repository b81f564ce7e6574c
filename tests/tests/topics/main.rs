//! What users see, one topic a file, in folders like the library's. `shapes.rs` holds compiled shapes against the reference.

/// Ends a test in a debug build, which then spends no time on generating code for the rest of it.
macro_rules! needs_release {
    () => {
        if cfg!(debug_assertions) {
            panic!("this test needs --release");
        }
    };
}

/// Declares a rule set.
macro_rules! rules {
    ($name:ident($($keys:tt)*)) => {
        #[derive(winline::Rules)]
        #[winline($($keys)*)]
        struct $name;
    };
}

mod base;
mod board;
mod check;
mod engine;
mod kernel;
mod play;

use winline::Outcome;
use winline_reference::{Cell, Game};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Player {
    X,
    O,
}

pub const X: Option<Player> = Some(Player::X);
pub const O: Option<Player> = Some(Player::O);

/// Holds `outcome` against the reference on all 3⁹ boards. `marks` are those of X and O.
fn check_all_boards<M: PartialEq>(marks: [M; 2], outcome: impl Fn([Option<Player>; 9]) -> Outcome<M>) {
    let game = Game::new("size = 3");
    for code in 0..3_usize.pow(9) {
        let digits: [usize; 9] = std::array::from_fn(|cell| code / 3_usize.pow(cell as u32) % 3);
        let found = outcome(digits.map(|digit| [None, Some(Player::X), Some(Player::O)][digit]));
        let found = winline_tests::to_verdict(found, |mark| {
            marks.iter().position(|known| *known == mark).unwrap() as u8
        });
        assert_eq!(
            found,
            game.outcome(&digits.map(|digit| [Cell::Vacant, Cell::Piece(0), Cell::Piece(1)][digit])),
            "{digits:?}"
        );
    }
}

/// The lines of a file of outside data, from the folder that `WINLINE_DATA` names.
fn data_lines(file: &str) -> Vec<String> {
    let folder = std::env::var("WINLINE_DATA").expect("WINLINE_DATA names the data folder");
    std::fs::read_to_string(format!("{folder}/{file}")).unwrap().lines().map(str::to_owned).collect()
}

/// How each game of Gomocup ended, and its moves.
fn gomocup_games() -> Vec<(String, Vec<usize>)> {
    let cell = |point: &str| {
        let (x, y) = point.split_once(',').unwrap();
        (y.parse::<usize>().unwrap() - 1) * 15 + x.parse::<usize>().unwrap() - 1
    };
    let game = |row: &String| {
        let fields: Vec<&str> = row.split('\t').collect();
        (fields[2].to_owned(), fields[7].split(' ').map(cell).collect())
    };
    data_lines("gomocup-freestyle.tsv")[1..].iter().map(game).collect()
}
