//! A `char` or a number is blank only if the user says so.

use winline::games::TicTacToe;
use winline::{BoardCell, Grid, Outcome, Rules, WinCheck, outcome_3x3, winner, with_empty};

use crate::check_all_boards;

/// Every board, through the key and through `with_empty`. `$fill` gives the blank of each cell.
macro_rules! check {
    ($cell:ty, $marks:expr, $key:pat, $blank:expr, $fill:expr) => {{
        #[winner(size = 3, empty = $key)]
        fn by_key(cells: &[$cell; 9]) -> Outcome<$cell>;
        let (marks, grid): ([$cell; 2], _) = ($marks, Grid::new(3, 3, 3).unwrap());
        check_all_boards(marks, |players| {
            let cells = std::array::from_fn(|cell| {
                players[cell].map_or($fill(cell), |player| marks[player as usize])
            });
            let (board, mut batch) = (with_empty(&cells, $blank), [Outcome::Draw]);
            TicTacToe::outcomes(&board, &marks, &mut batch);
            assert_eq!([outcome_3x3(&board), grid.on(&board).outcome(), batch[0]], [by_key(&cells); 3]);
            by_key(&cells)
        });
    }};
}

#[test]
fn numbers_of_every_width() {
    check!(u8, [b'X', b'O'], b' ', b' ', |_| b' ');
    check!(i16, [0, 0x102], 2, 2, |_| 2);
    check!(i32, [0, 1], -1, -1, |_| -1);
    check!(i64, [0, -1 << 32], -1 | 9, [-1, 9], |cell| [-1, 9][cell % 2]);
    check!(u128, [1 << 64, 1], 0, 0, |_| 0);
}

#[test]
fn chars() {
    check!(char, ['.', '-'], '*', '*', |_| '*');
    check!(char, ['X', '0'], '1'..='9', '1'..='9', |cell| char::from(b'1' + cell as u8));
}

#[test]
fn a_field_of_a_cell_names_its_blank() {
    #[derive(BoardCell)]
    struct Tile {
        #[winline(mark, empty = 7)]
        owner: u8,
        _x: u8,
    }
    let tile = |player: Option<_>| Tile { owner: player.map_or(7, |player| player as u8), _x: 0 };
    check_all_boards([0, 1], |cells| outcome_3x3(&cells.map(tile)));
}

#[test]
fn a_flanked_line_is_dead() {
    rules!(Strip(dims = [7], in_a_row = 3, exact));
    let is_dead = |text| Strip::on(&with_empty(&winline_tests::chars::<7>(text), '.')).is_dead_draw();
    assert_eq!(["OXX.XXO", "OXX.OXO"].map(is_dead), [true, false]);
}

#[test]
fn outcomes_and_flags_may_be_marks() {
    #[derive(WinCheck)]
    #[winline(size = 3)]
    struct Flags([Option<bool>; 9]);
    assert_eq!(Flags([Some(false); 9]).winner(), Some(false));

    #[derive(BoardCell, Clone, Copy, Debug, PartialEq)]
    enum Disc {
        #[winline(empty)]
        Free,
        Red,
    }
    #[winner(size = 3)]
    fn ultimate(boards: &[Outcome<Disc>; 9]) -> Option<Disc>;
    let won_by = |disc| ultimate(&[outcome_3x3(&[disc; 9]); 9]);
    assert_eq!([Disc::Free, Disc::Red].map(won_by), [None, Some(Disc::Red)]);
}
