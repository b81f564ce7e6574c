//! Each panic names its numbers, and the caller's line.

use std::cell::RefCell;
use std::sync::Once;

use winline::games::{ConnectFour, TicTacToe};
use winline::with_empty;
use winline::{Grid, Rules, WinCheck, bits::Bits, renju};
use winline_tests::panic_message;

thread_local!(static PLACE: RefCell<(String, u32)> = const { RefCell::new((String::new(), 0)) });

fn record_places() {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |info| {
            PLACE.set(info.location().map(|place| (place.file().to_owned(), place.line())).unwrap());
            usual(info);
        }));
    });
}

/// The action must panic with this message, on the line where the macro is called.
macro_rules! check {
    ($action:expr, $message:expr) => {
        record_places();
        assert_eq!(panic_message(|| $action), $message);
        assert_eq!(PLACE.take(), (file!().to_owned(), line!()));
    };
}

#[derive(WinCheck)]
#[winline(size = 3)]
struct Game(Vec<Option<u8>>);

#[winline::winner(lines = [[1, 2, 3], [7, 8, 9]])]
fn from_one(cells: &[Option<u8>]) -> Option<u8>;

#[test]
fn wrong_lengths() {
    const LONG: &str = "board has length 10, but its shape needs 9";
    const NESTED: &str = "this board is `[[[_; 1]; 3]; 3]`, but the shape needs `[_; 9]` or `[[_; 3]; 3]`; change the type or the keys";
    let (game, grid) = (Game(vec![None; 10]), Grid::new(3, 3, 3).unwrap());
    check!(winline::winner_3x3(&game.0), LONG);
    check!(game.winner(), LONG);
    check!(game.winning_line(), LONG);
    check!(game.winner_at(0, 0), LONG);
    check!(game.is_dead_draw(), LONG);
    check!(TicTacToe::on(&game.0).outcome(), LONG);
    check!(TicTacToe::on(&game.0).threats(&1), LONG);
    check!(grid.on(&game.0).outcome(), LONG);
    check!(grid.on(&[true; 10]).open_cells(&true, 0), LONG);
    check!(grid.on(&[[true; 4]; 3]).winner(), "board[0] has length 4, but its shape needs 3");
    check!(grid.on(&[[[true; 1]; 3]; 3]).winner(), NESTED);
    let hint = "board has length 9, but its shape needs 10; cells count from 0, so lower each number in `lines` by 1";
    check!(from_one(&[None; 9]), hint);
}

#[test]
fn rows_columns_and_cells() {
    const ROW: &str = "row 6, column 0 is out of range: there are 6 rows and 7 columns";
    const COLUMN: &str = "row 0, column 3 is out of range: there are 3 rows and 3 columns";
    const CELL: &str = "cell 9 is out of range: there are 9 cells";
    const FLAT: &str = "rows and columns need a 2D grid; on this shape, use cell numbers";
    let (grid, cube) = (Grid::new(3, 3, 3).unwrap(), Grid::builder(&[3; 3], 3).build().unwrap());
    let (empty, mirror) =
        (winline::Position::<winline::games::Gomoku>::new(), TicTacToe::symmetries().last().unwrap());
    check!(ConnectFour::cell_at(6, 0), ROW);
    check!(Game(vec![None; 9]).winner_at(0, 3), COLUMN);
    check!(grid.on(&[true; 9]).winner_at(0, 3), COLUMN);
    check!(Game::row_col(9), CELL);
    check!(grid.row_col(9), CELL);
    check!(TicTacToe::bit(9), CELL);
    check!(mirror.apply(9), CELL);
    check!(cube.cell_at(0, 0), FLAT);
    check!(u8::single(8), "cell 8 is out of range: there are 8 cells");
    check!(renju::foul(&empty, &winline::Side::X, 225), "cell 225 is out of range: there are 225 cells");
}

#[test]
fn a_blank_player_in_a_batch() {
    const BLANK: &str = "`players[1]` is a blank, or is nobody's, and so could never win";
    let (cells, mut out) = (with_empty(&[0; 9], 0), [winline::Outcome::Draw]);
    check!(TicTacToe::outcomes(&cells, &[1, 0], &mut out), BLANK);
    check!(TicTacToe::par_outcomes(&cells, &[1, 0], &mut out), BLANK);
}

#[test]
fn bits_off_the_board() {
    const OFF: &str = "the bitboard has a bit set that is off the board";
    rules!(Padded(rows = 6, cols = 7, in_a_row = 4, column_major, stride = 7));
    // With its spare bit, this column would be four in a row.
    let (column, mut found) = (0b1111 << 3, [true]);
    if cfg!(debug_assertions) {
        check!(Padded::has_line(column), OFF);
        check!(<Padded as Rules>::has_line(column), OFF);
        check!(Padded::threat_bits(0, 1 << 48), OFF);
        check!(TicTacToe::has_lines(&[1 << 9], &mut found), OFF);
    } else {
        TicTacToe::has_lines(&[0xfe00], &mut found);
        assert_eq!((found, Padded::has_line(column), TicTacToe::has_line(0xfe00)), ([false], false, false));
        assert_eq!(Padded::threat_bits(0b111 << 4, 0b111 << 4), 0);
    }
}
