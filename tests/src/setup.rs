//! Holds passes, set-up positions, safe moves and symmetries against the reference.

use std::collections::BTreeSet;

use fastrand::Rng;
use winline::bits::Bits;
use winline::{Position, Rules, Side};
use winline_reference::{Cell, Game, Match};

use crate::{answers, positions};

const SIDES: [Side; 2] = [Side::X, Side::O];

pub fn from_bits<R: Rules>(game: &Game, naive: &Match) -> Result<Position<R>, winline::SetupError> {
    let bits = |mark| {
        let cells = (0..game.cells).filter(|&cell| naive.board[cell] == Cell::Piece(mark));
        cells.fold(R::Bits::EMPTY, |bits, cell| bits | R::Bits::single(game.bit(cell)))
    };
    Position::from_bits(bits(0), bits(1), SIDES[usize::from(naive.to_move())])
}

/// The constants, and the symmetries.
pub fn check_rules<R: Rules>(game: &Game, is_grid: bool) {
    let (dims, in_a_row) = if is_grid { (&game.sides[..], game.in_a_row) } else { (&[][..], 0) };
    assert_eq!((R::DIMS, R::IN_A_ROW, R::GRAVITY), (dims, in_a_row, game.gravity));
    assert!((0..game.cells).all(|cell| R::bit(cell) == game.bit(cell)));
    let maps: Vec<Vec<usize>> =
        R::symmetries().map(|symmetry| (0..game.cells).map(|cell| symmetry.apply(cell)).collect()).collect();
    assert!(maps[0].iter().copied().eq(0..game.cells));
    assert_eq!(maps.len(), game.symmetries(is_grid).len());
    assert_eq!(BTreeSet::from_iter(maps), game.symmetries(is_grid));
    assert!(
        R::symmetries().all(
            |symmetry| (0..game.cells).all(|cell| symmetry.inverse().apply(symmetry.apply(cell)) == cell)
        )
    );
}

/// Plays seeded games with passes and undos on both, and sets up random boards.
pub fn check_setup<R: Rules>(game: &Game) {
    let mut rng = Rng::with_seed(12);
    let (mut position, mut naive) = (Position::<R>::new(), Match::new(game));
    let mut aim = &game.lines[0];
    for turn in 0..200 {
        let before = position;
        // Both sides aim at one line, or large boards would never see a threat.
        let legal = naive.moves();
        let aimed = aim.cells.iter().copied().find(|cell| legal.contains(cell));
        if aimed.is_none() {
            aim = &game.lines[rng.usize(..game.lines.len())];
        }
        match (rng.u8(..8), aimed.filter(|_| naive.to_move() == 0).or(rng.choice(legal))) {
            (0 | 1, _) => {
                assert_eq!(position.pass().is_ok(), naive.pass());
                let is_same = before.side_to_move() as u8 == naive.to_move();
                assert_eq!([position == before, position.key() == before.key()], [is_same; 2]);
                assert_eq!(format!("{position:?}") == format!("{before:?}"), is_same);
            }
            (2, _) => {
                let cell = rng.usize(..game.cells);
                assert_eq!(position.undo(cell).is_ok(), naive.undo(cell), "{before:?} at {cell}");
            }
            (_, Some(cell)) => assert!(position.play(cell).is_ok() && naive.play(cell)),
            (_, None) => (position, naive) = (Position::new(), Match::new(game)),
        }
        if turn % (1 + game.cells / 12) == 0 || position.outcome().is_over() {
            compare(game, &position, &naive);
        }
    }
    for (index, board) in positions::random(game, 24).into_iter().enumerate() {
        let two_sides =
            |cell| if let Cell::Piece(mark) = cell { Cell::Piece(mark % 2) } else { Cell::Vacant };
        naive.board = board.into_iter().map(two_sides).collect();
        naive.give_turn(index as u8 % 2);
        let position = from_bits::<R>(game, &naive);
        assert_eq!(position.is_ok(), naive.is_sound(), "{}", naive.text());
        position.iter().for_each(|position| compare(game, position, &naive));
    }
}

fn compare<R: Rules>(game: &Game, position: &Position<R>, naive: &Match) {
    let counts = [1, game.in_a_row.saturating_sub(2)];
    assert_eq!(
        answers(position, game.cells, &SIDES, &counts, |side| side as u8),
        naive.answers(&counts),
        "{position:?}"
    );
    assert_eq!(position.side_to_move() as u8, naive.to_move());
    assert_eq!(position.pieces(), naive.board.iter().filter(|&&cell| cell != Cell::Vacant).count());
    assert_eq!(position.safe_moves().collect::<Vec<_>>(), naive.safe_moves(), "{position:?}");
    let moves = naive.moves();
    assert_eq!(position.moves().count(), moves.len());
    for n in (0..moves.len() + 2).chain([usize::MAX]) {
        let (mut fast, mut slow) = (position.moves(), moves.iter().copied());
        assert_eq!((fast.nth(n), fast.next(), fast.len()), (slow.nth(n), slow.next(), slow.len()));
    }
    assert_eq!(from_bits(game, naive), Ok(*position));
    let parsed: Position<R> = position.to_string().parse().unwrap();
    assert_eq!((parsed, parsed.outcome()), (*position, position.outcome()));

    let images: Vec<_> = R::symmetries().map(|symmetry| (position.transformed(symmetry), symmetry)).collect();
    for &(image, symmetry) in images.iter().step_by(1 + images.len() / 8) {
        assert!((0..game.cells).all(|cell| image.get(symmetry.apply(cell)) == position.get(cell)));
        assert_eq!((image.side_to_move(), image.outcome()), (position.side_to_move(), position.outcome()));
    }
    let (canonical, symmetry) = position.canonical();
    assert_eq!(Some(canonical), images.iter().map(|&(image, _)| image).min());
    assert_eq!(position.transformed(symmetry), canonical);
}
