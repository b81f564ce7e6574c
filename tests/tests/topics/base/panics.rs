//! Each panic names its numbers, even when the board already has a line.

use winline::games::{ConnectFour, Qubic, TicTacToe};
use winline::{CellSet, Outcome, Position, Rules, WinCheck, winner_3x3};
use winline_tests::panic_message;

#[test]
fn wrong_lengths() {
    assert_eq!(panic_message(|| winner_3x3(&vec![true; 10])), "board has length 10, but its shape needs 9");
    assert_eq!(panic_message(|| winner_3x3(&[true; 8][..])), "board has length 8, but its shape needs 9");
    assert_eq!(
        panic_message(|| winner_3x3(&vec![[true; 3]; 2])),
        "board has length 2, but its shape needs 3"
    );
    let ragged = vec![vec![true; 3], vec![true; 4], vec![true; 2]];
    assert_eq!(panic_message(|| winner_3x3(&ragged)), "board[1] has length 4, but its shape needs 3");
    let transposed = vec![vec![true; 6]; 7];
    assert_eq!(
        panic_message(|| ConnectFour::on(&transposed).winner()),
        "board has length 7, but its shape needs 6"
    );
    let mut cube = vec![vec![vec![true; 4]; 4]; 4];
    cube[3][2].clear();
    assert_eq!(
        panic_message(|| Qubic::on(&cube).winner()),
        "board[3][2] has length 0, but its shape needs 4"
    );
}

#[test]
fn every_query_checks_the_length() {
    let view = TicTacToe::on(&[true; 10][..]);
    let messages = [
        panic_message(|| view.outcome()),
        panic_message(|| view.has_won(&false)),
        panic_message(|| view.winner_through(0)),
        panic_message(|| view.winning_line()),
        panic_message(|| view.winning_lines()),
        panic_message(|| view.threats(&false)),
        panic_message(|| view.open_lines(&false, 9)),
    ];
    assert_eq!(messages, ["board has length 10, but its shape needs 9"; 7]);
}

#[test]
fn a_nested_board_under_a_list_of_lines() {
    #[winline::winner(lines = [[0, 5]])]
    fn corners(rows: &[Vec<bool>]) -> Option<bool>;
    assert_eq!(
        panic_message(|| corners(&[vec![true; 3], vec![true; 2]])),
        "board[1] has length 2, but its shape needs 3"
    );
    assert_eq!(
        panic_message(|| corners(&[vec![true; 4], vec![true; 4]])),
        "the board has 8 cells, but its shape needs 6"
    );
    assert_eq!(panic_message(|| corners(&[])), "the board has 0 cells, but its shape needs 6");
}

#[test]
fn cells_out_of_range() {
    assert_eq!(
        panic_message(|| TicTacToe::on(&[true; 9]).winner_through(9)),
        "cell 9 is out of range: there are 9 cells"
    );
    assert_eq!(
        panic_message(|| Position::<ConnectFour>::new().get(42)),
        "cell 42 is out of range: there are 42 cells"
    );
    assert_eq!(
        panic_message(|| CellSet::<2>::EMPTY.with(128)),
        "cell 128 is out of range: there are 128 cells"
    );
}

#[test]
fn batches_write_nothing_when_lengths_disagree() {
    let (mut outcomes, mut flags) = ([Outcome::Draw; 2], [false; 2]);
    let expected = "`cells` has length 19, but `out` is for 2 boards of 9 cells";
    assert_eq!(panic_message(|| TicTacToe::outcomes(&[true; 19], &[true], &mut outcomes)), expected);
    assert_eq!(panic_message(|| TicTacToe::par_outcomes(&[true; 19], &[true], &mut outcomes)), expected);
    let expected = "`bits` has length 3, but `out` has length 2";
    assert_eq!(panic_message(|| TicTacToe::has_lines(&[7; 3], &mut flags)), expected);
    assert_eq!(panic_message(|| TicTacToe::par_has_lines(&[7; 3], &mut flags)), expected);
    assert_eq!((outcomes, flags), ([Outcome::Draw; 2], [false; 2]));
}
