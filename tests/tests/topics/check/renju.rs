use fastrand::Rng;
use winline::games::{Gomoku, StandardGomoku};
use winline::renju::{self, Foul};
use winline::with_empty;
use winline::{Position, Rules, Side, WinCheck};
use winline_reference::renju::Board;

fn code(foul: Foul) -> &'static str {
    match foul {
        Foul::Overline => "6",
        Foul::DoubleFour => "44",
        Foul::DoubleThree => "33",
    }
}

fn fouls(board: &impl winline::view::View<Mark = char>) -> Vec<(usize, &'static str)> {
    renju::fouls(board, &'X').map(|(cell, foul)| (cell, code(foul))).collect()
}

/// The rows are drawn from row 5 and column 3 on, and `*` is the move.
fn foul(rows: &str) -> Option<Foul> {
    let mut board = [['.'; 15]; 15];
    for (row, text) in rows.split('/').enumerate() {
        text.chars().enumerate().for_each(|(col, symbol)| board[5 + row][3 + col] = symbol);
    }
    let cell = board.as_flattened().iter().position(|&symbol| symbol == '*').unwrap();
    board.as_flattened_mut()[cell] = '.';
    renju::foul(&Gomoku::on(&with_empty(&board, '.')), &'X', cell)
}

#[test]
fn small_cases() {
    assert_eq!(foul("X.X*X.X"), Some(Foul::DoubleFour));
    assert_eq!(foul("XXX*XX"), Some(Foul::Overline));
    assert_eq!(foul(".X./X*X/.X."), Some(Foul::DoubleThree));
    assert_eq!(foul("....X/O.XX*.../....X"), Some(Foul::DoubleThree));
    assert_eq!(foul("....X/O.XX*..X/....X"), None);
    assert_eq!(foul(".XX*X."), None);
    assert_eq!(foul("...X/...X/XXX*XX/...X/...X"), None);
    assert_eq!(Foul::DoubleThree.to_string(), "double three");
}

#[test]
fn a_position_is_a_board() {
    let mut position = Position::<Gomoku>::new();
    [97, 0, 127, 2, 111, 4, 113, 6].into_iter().for_each(|cell| _ = position.play(cell).unwrap());
    assert!(renju::fouls(&position, &Side::X).eq([(112, Foul::DoubleThree)]));
    assert_eq!((renju::foul(&position, &Side::O, 112), renju::foul(&position, &Side::X, 111)), (None, None));
}

#[test]
fn dense_boards_equal_the_direct_checker() {
    #[derive(WinCheck)]
    #[winline(rows = R, cols = C, in_a_row = 5, empty = '.')]
    struct Small<const R: usize, const C: usize>(Vec<char>);
    #[derive(Rules)]
    #[winline(rows = 9, cols = 7, in_a_row = 5, column_major, stride = 11)]
    struct Padded;

    let (mut rng, mut kinds) = (Rng::with_seed(17), Vec::new());
    for _ in 0..if cfg!(debug_assertions) { 60 } else { 3000 } {
        let (black, white) = (rng.u8(10..45), rng.u8(..15));
        let stone = |roll: u8| {
            if roll < black {
                'X'
            } else if roll < black + white {
                ['O', '#'][usize::from(roll % 2)]
            } else {
                '.'
            }
        };
        let cells: Vec<char> = (0..225).map(|_| stone(rng.u8(..100))).collect();
        let expected = Board { cells: cells.clone(), cols: 15 }.fouls();
        assert_eq!(fouls(&Gomoku::on(&with_empty(&cells, '.'))), expected, "{cells:?}");
        assert_eq!(fouls(&StandardGomoku::on(&with_empty(&cells, '.'))), expected, "{cells:?}");
        assert_eq!(fouls(&winline::Grid::new(15, 15, 5).unwrap().on(&with_empty(&cells, '.'))), expected);
        let singly = (0..225).filter_map(|cell| {
            Some((cell, code(renju::foul(&Gomoku::on(&with_empty(&cells, '.')), &'X', cell)?)))
        });
        assert_eq!(singly.collect::<Vec<_>>(), expected);
        kinds.extend(expected.into_iter().map(|(_, kind)| kind));

        // The rules are the same turned over, so columns of 9 can be read as rows of 9.
        let expected = Board { cells: cells[..63].to_vec(), cols: 9 }.fouls();
        assert_eq!(
            [fouls(&Small::<7, 9>(cells[..63].to_vec())), fouls(&Padded::on(&with_empty(&cells[..63], '.')))],
            [expected.clone(), expected]
        );
    }
    assert!(["6", "44", "33"].iter().all(|kind| kinds.iter().filter(|found| *found == kind).count() > 20));
}

#[test]
#[ignore = "needs outside data"]
fn known_fouls() {
    let rows = crate::data_lines("renju-fouls.tsv");
    assert_eq!(rows.len(), 324);
    for row in &rows[1..] {
        let fields: Vec<&str> = row.split('\t').collect();
        let cells: Vec<char> = fields[0].chars().filter(|&symbol| symbol != '/').collect();
        let found = fouls(&Gomoku::on(&with_empty(&cells, '.')));
        assert_eq!(found, Board { cells, cols: 15 }.fouls());
        let found: Vec<String> = found.iter().map(|(cell, kind)| format!("{cell}:{kind}")).collect();
        assert_eq!(
            found,
            fields[1].split(' ').filter(|foul| foul.contains(':')).collect::<Vec<_>>(),
            "{}",
            fields[0]
        );
    }
}
