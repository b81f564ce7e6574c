//! Sizes, cells, boards, engine queries, Renju and the solver, as users see them. One topic a file.

mod allocation;
mod boards;
mod cells;
mod engines;
mod grids;
mod panics;
mod renju;
mod sizes;
mod solver;
mod text;

use winline::Outcome;
use winline_reference::{Cell, Game};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Player {
    X,
    O,
}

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
