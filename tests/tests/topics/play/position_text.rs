//! The spellings of a position that go beyond plain rows.

use winline::games::{Qubic, TicTacToe};
use winline::{ParsePositionError as Error, Position, Rules, Side};

fn parse<R: Rules>(text: &str) -> Result<Position<R>, Error> {
    text.parse()
}

#[test]
fn more_ways_to_type_a_board() {
    let position = parse::<TicTacToe>("X../.O./...");
    let texts = [
        "X...O....",
        "X . . . O . . . .",
        "X../.O./.../",
        "X../\n.O./\n.../\n",
        "X . .\n. O .\n.\t.  .",
        "x--/_o_/-._",
        "X../.O./.../x TO move/",
        "X...O....\r\n\r\n X to move \r\n",
    ];
    assert!(position.is_ok() && texts.map(parse) == [position; 8]);

    let (empty, layer) = ("....\n".repeat(4), "....\n.X..\n....\n....\n");
    let cube = parse::<Qubic>(&[&*empty, layer, &empty, &empty].join("\n")).unwrap();
    assert_eq!(cube.get(21), Some(Side::X));
    let split_layer = format!("....\n\n{}", "....\n".repeat(15));
    assert_eq!(parse::<Qubic>(&split_layer), Err(Error::RowCount { found: 17, expected: 16 }));
}

#[test]
fn a_space_is_never_a_cell() {
    assert_eq!(parse::<TicTacToe>("X O/.../..."), Err(Error::Symbol { row: 1, col: 2, found: ' ' }));
    assert_eq!(parse::<TicTacToe>("XO ./.../..."), Err(Error::RowLength { row: 1, found: 4, expected: 3 }));
    assert_eq!(parse::<TicTacToe>("X...O..."), Err(Error::RowCount { found: 1, expected: 3 }));
    assert_eq!(parse::<TicTacToe>("X...O..?."), Err(Error::Symbol { row: 3, col: 2, found: '?' }));
}

#[test]
fn the_turn_is_written_only_when_it_is_needed() {
    for text in
        ["X..\n...\n...", "X..\n...\n...\nX to move", "XX.\n...\n...\nO to move", "XXX\nOO.\nXXX\nO to move"]
    {
        let position = parse::<TicTacToe>(text).unwrap();
        assert_eq!(position.to_string(), text);
        assert_eq!(
            serde_json::from_str::<Position<TicTacToe>>(&serde_json::to_string(&position).unwrap()).unwrap(),
            position
        );
    }
    assert_eq!(
        format!("{:?}", parse::<TicTacToe>("......... / O to move").unwrap()),
        "Position(.../.../.../O to move)"
    );
    assert_eq!(parse::<TicTacToe>("XXX/OO./.../X to move"), Err(Error::PlayAfterWin));

    // The counts are right, but no one move made both lines.
    #[derive(Rules)]
    #[winline(dims = [9], in_a_row = 2, exact)]
    struct Pairs;
    assert_eq!(parse::<Pairs>("XX.XX.OOO/O to move").unwrap().to_string(), "XX.XX.OOO\nO to move");
}
