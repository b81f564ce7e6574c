//! The forms that a `#[winner]` function may take.

use winline::games::TicTacToe;
use winline::with_empty;
use winline::{Board, BoardCell, Outcome, Rules, winner};

use crate::{O, Player, X};

type Grid = [[char; 2]; 2];
type Answer = Outcome<char>;

#[winner(size = 2, empty = ' ')]
fn aliased(grid: &Grid) -> Answer;

#[winner(size = 2, empty = '?')]
fn aliased_with_empty(grid: &Grid) -> Option<char>;

#[winner(size = 2)]
fn by_value(cells: [Option<Player>; 4]) -> Option<Player>;

#[winner(size = 2, empty = 0)]
fn by_mutable_slice(r#ref: &mut [u8]) -> Option<u8>;

#[winner(size = 2)]
#[inline(never)]
fn generic<Piece>(cells: &[Option<Piece>; 4]) -> Option<Piece>
where
    Piece: Clone + PartialEq;

#[winner(size = 2)]
fn opaque(board: &impl Board<Mark = u8>) -> Option<u8>;

#[winner(rules = R, empty = 0)]
fn any_rules<R: Rules>(cells: &[u8]) -> Option<u8>;

struct Referee<Square>(Square);

impl<Square: BoardCell> Referee<Square> {
    #[winner(size = 2)]
    fn judge(cells: &[Square; 4]) -> Outcome<Square::Mark>;
}

trait Judge {
    const MARK: u8;

    #[winner(size = 2, empty = 0, players = [Self::MARK])]
    fn judge(cells: &[u8; 4]) -> Option<u8>;
}

impl Judge for () {
    const MARK: u8 = 2;
}

#[test]
fn each_form_answers() {
    assert_eq!(aliased(&[['a', 'b'], ['c', 'd']]), Outcome::Draw);
    assert_eq!(aliased_with_empty(&[['?', '?'], ['.', '.']]), Some('.'));
    assert_eq!(by_value([X, O, None, O]), O);
    assert_eq!(by_mutable_slice(&mut [0, 3, 3, 0]), Some(3));
    assert_eq!(generic(&[Some("a"), None, None, Some("a")]), Some("a"));
    assert_eq!(opaque(&with_empty(&vec![[4_u8, 4], [0, 0]], 0)), Some(4));
    assert_eq!(any_rules::<TicTacToe>(&[5; 9]), Some(5));
    assert_eq!(Referee::judge(&[X, None, None, None]), Outcome::InProgress);
    assert_eq!(<()>::judge(&[1, 1, 2, 2]), Some(2));
}
