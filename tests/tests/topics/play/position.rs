use std::collections::HashSet;
use std::fmt::Debug;
use std::hash::Hash;

use fastrand::Rng;
use winline::games::{ConnectFour, Qubic, TicTacToe};
use winline::{MoveError, Outcome, ParsePositionError as Error, Position, Rules, Side};

#[derive(Rules)]
#[winline(rows = 3, cols = 2, in_a_row = 3, gravity, column_major)]
struct Towers;

#[derive(Rules)]
#[winline(dims = [9], in_a_row = 2, exact)]
struct Pairs;

fn parse<R: Rules>(text: &str) -> Result<Position<R>, Error> {
    text.parse()
}

#[test]
fn it_has_its_traits_whatever_the_rules_derive() {
    fn size<T: Copy + Eq + Hash + Default + Debug + Send + Sync>() -> usize {
        size_of::<T>()
    }
    #[derive(Rules)]
    #[winline(size = 3)]
    struct NotSend(std::marker::PhantomData<*const u8>);
    assert_eq!([size::<Position<NotSend>>(), size::<Position<ConnectFour>>()], [16, 16]);
}

#[test]
fn each_refusal_has_its_reason() {
    let mut towers = parse::<Towers>("X./O./X.").unwrap();
    assert_eq!(towers.play(6), Err(MoveError::OutOfRange));
    assert_eq!(towers.play(0), Err(MoveError::Taken));
    assert_eq!(towers.play(4), Err(MoveError::Floating));
    assert_eq!(towers.play_column(0), Err(MoveError::ColumnFull));
    assert_eq!(towers.play_column(usize::MAX), Err(MoveError::OutOfRange));
    assert_eq!(towers.undo(1), Err(MoveError::NotLastMover));
    assert_eq!(towers.undo(5), Err(MoveError::NotLastMover));
    assert_eq!(towers.undo(2), Err(MoveError::Covered));

    let mut won = parse::<TicTacToe>("XXX/OO./XO.").unwrap();
    assert_eq!(won.play(5), Err(MoveError::GameOver));
    assert_eq!(won.play_column(0), Err(MoveError::NoGravity));
    assert_eq!(won.undo(6), Err(MoveError::LeavesWinner));
    assert_eq!(parse::<TicTacToe>("XOX/XOO/OXX").unwrap().play(0), Err(MoveError::GameOver));

    let mut too_long = parse::<Pairs>("XXX.O.O..").unwrap();
    assert_eq!((too_long.outcome(), too_long.undo(0)), (Outcome::InProgress, Err(MoveError::LeavesWinner)));
    assert_eq!(too_long.undo(1), Ok(()));
}

/// Users store this form, so these texts must always parse.
#[test]
fn text_in_every_accepted_spelling() {
    let mut position = Position::<TicTacToe>::new();
    assert_eq!((position.play(0), position.play(4)), (Ok(Outcome::InProgress), Ok(Outcome::InProgress)));
    assert_eq!(position.to_string(), "X..\n.O.\n...");
    assert_eq!(format!("{position:?}"), "Position(X../.O./...)");
    for text in
        ["X..\n.O.\n...", "x../.o./...", "\r\nX..\r\n.O.\r\n...\r\n\r\n", "\u{feff}  X..\n  .O. / ...\n"]
    {
        assert_eq!(parse(text), Ok(position), "{text:?}");
    }
    let cube = parse::<Qubic>(&format!("..../.X..{}", "/....".repeat(14))).unwrap();
    assert_eq!(cube.get(5), Some(Side::X));
}

#[test]
fn text_that_is_no_position() {
    let error = |text| parse::<TicTacToe>(text).unwrap_err();
    assert_eq!(error(""), Error::RowCount { found: 0, expected: 3 });
    assert_eq!(error("...\n\n...\n..."), Error::RowCount { found: 4, expected: 3 });
    assert_eq!(error(".../..../.."), Error::RowLength { row: 2, found: 4, expected: 3 });
    assert_eq!(error(".../.../.é."), Error::Symbol { row: 3, col: 2, found: 'é' });
    assert_eq!(error("O../.../..."), Error::PieceCount { x: 0, o: 1 });
    assert_eq!(error("XX./.../..."), Error::PieceCount { x: 2, o: 0 });
    assert_eq!(error("XXX/OO./O.."), Error::PlayAfterWin);
    assert_eq!(error("XXX/OOO/X.."), Error::PlayAfterWin);
    assert_eq!(parse::<Pairs>("XX.XX.OOO").unwrap_err(), Error::PlayAfterWin);
    assert_eq!(parse::<Towers>("../.X/..").unwrap_err(), Error::Floating { row: 2, col: 2 });
    let buried = "......./......./......./......./OOOX.../XXXX..O";
    assert_eq!(parse::<ConnectFour>(buried).unwrap_err(), Error::PlayAfterWin);
}

#[test]
fn exactly_the_reachable_boards_parse() {
    let text = |code: u32| {
        let symbol = |cell: u32| ['.', 'X', 'O'][(code / 3_u32.pow(cell) % 3) as usize];
        [0, 3, 6].map(|row| (row..row + 3).map(symbol).collect::<String>()).join("/")
    };
    let positions: Vec<Position<TicTacToe>> =
        (0..19_683).filter_map(|code| parse(&text(code)).ok()).collect();
    assert_eq!(positions.len(), 5_478);
    for shift in [0, 32] {
        let keys: HashSet<u32> = positions.iter().map(|position| (position.key() >> shift) as u32).collect();
        assert_eq!(keys.len(), 5_478);
    }
}

#[test]
fn mangled_text_never_panics() {
    let (mut rng, mut accepted) = (Rng::with_seed(9), 0);
    for _ in 0..20_000 {
        let mut text: Vec<char> = "../X./OX".chars().collect();
        for _ in 0..rng.u8(1..4) {
            let (place, symbol) = (
                rng.usize(..text.len()),
                rng.choice("XOxo.../\n\r \0é😀".chars().collect::<Vec<_>>()).unwrap(),
            );
            match rng.u8(..4) {
                0 => text.insert(place, symbol),
                1 => drop(text.remove(place)),
                _ => text[place] = symbol,
            }
        }
        if let Ok(position) = parse::<Towers>(&String::from_iter(text)) {
            assert_eq!(parse(&position.to_string()), Ok(position));
            accepted += 1;
        }
    }
    assert!((100..10_000).contains(&accepted), "{accepted}");
}
