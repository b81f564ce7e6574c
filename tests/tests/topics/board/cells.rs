use std::cell::Cell;

use winline::{Outcome, Rules, WinCheck, winner_3x3};
use winline_tests::chars;

#[test]
fn false_and_none_are_vacant() {
    assert_eq!((winner_3x3(&[false; 9]), winner_3x3(&[true; 9])), (None, Some(true)));
    assert_eq!(winner_3x3(&[Some(0); 9]), Some(0));
}

#[test]
fn zero_is_a_mark_unless_it_is_the_blank() {
    #[derive(WinCheck)]
    #[winline(size = 3, empty = -1)]
    struct Game([i8; 9]);
    assert_eq!(Game([0, 0, 0, -1, -1, -1, 1, 1, -1]).winner(), Some(0));
    assert_eq!(Game([-1; 9]).outcome(), Outcome::InProgress);
    assert_eq!(Game([-1; 9]).open_lines(&-1, 0), 0);
}

#[test]
fn empty_takes_any_pattern() {
    #[derive(Clone, Debug, PartialEq)]
    enum Tile {
        Free { hint: bool },
        Owned(Option<String>),
    }
    #[derive(WinCheck)]
    #[winline(dims = [2], empty = Tile::Free { .. } | Tile::Owned(None))]
    struct Tiles([Tile; 2]);
    let ada = || Tile::Owned(Some("Ada".to_owned()));
    assert_eq!(Tiles([ada(), ada()]).winner(), Some(ada()));
    assert_eq!(Tiles([Tile::Free { hint: true }, Tile::Free { hint: true }]).outcome(), Outcome::InProgress);
    assert_eq!(Tiles([Tile::Owned(None), ada()]).threats(&ada()).collect::<Vec<_>>(), [0]);

    const BLANK: &str = "";
    #[derive(WinCheck)]
    #[winline(dims = [2], empty = BLANK)]
    struct Words<'a>([&'a str; 2]);
    assert_eq!((Words(["a", "a"]).winner(), Words(["", ""]).winner()), (Some("a"), None));

    #[derive(WinCheck)]
    #[winline(dims = [2], empty = [0, _])]
    struct Pairs([[u8; 2]; 2]);
    assert_eq!((Pairs([[1, 2]; 2]).winner(), Pairs([[0, 2]; 2]).winner()), (Some([1, 2]), None));
}

#[test]
fn an_unlisted_mark_blocks_lines_and_fills_the_board() {
    #[derive(WinCheck)]
    #[winline(size = 3, empty = ' ', players = ['X', 'O'])]
    struct Game([char; 9]);
    let walled = Game(chars("###/XOX/OXO"));
    assert_eq!(
        (walled.outcome(), walled.has_won(&'#'), walled.winner_through(0)),
        (Outcome::Draw, false, None)
    );
    assert_eq!(Game([' '; 9]).outcome(), Outcome::InProgress);
}

#[test]
fn any_number_of_players_may_be_listed() {
    #[derive(WinCheck)]
    #[winline(size = 3, empty = 0, players = [1, 2, 3, 4, 5, 6])]
    struct Game([u8; 9]);
    assert_eq!(Game([7, 7, 7, 1, 2, 3, 6, 6, 6]).winner(), Some(6));
    assert_eq!(Game([7, 7, 7, 1, 2, 3, 4, 5, 6]).outcome(), Outcome::Draw);
}

#[test]
fn a_mark_is_cloned_only_to_be_returned() {
    thread_local!(static CLONES: Cell<u32> = const { Cell::new(0) });
    #[derive(Debug, PartialEq)]
    struct Mark(u8);
    impl Clone for Mark {
        fn clone(&self) -> Self {
            CLONES.set(CLONES.get() + 1);
            Self(self.0)
        }
    }
    macro_rules! check {
        ($cell:ty, $make:expr, $($keys:tt)*) => {{
            #[derive(WinCheck)]
            #[winline(size = 3, $($keys)*)]
            struct Game([$cell; 9]);
            let open = Game([1, 1, 0, 2, 2, 0, 0, 0, 0].map($make));
            assert_eq!((open.outcome(), open.winner_through(0), open.threats(&Mark(1)).len()), (Outcome::InProgress, None, 1));
            assert_eq!(CLONES.get(), 0);
            assert_eq!(Game([1, 1, 1, 2, 2, 0, 0, 0, 0].map($make)).winner(), Some(Mark(1)));
            assert_eq!(CLONES.replace(0), 1);
        }};
    }
    let optional = |number| (number > 0).then_some(Mark(number));
    check!(Option<Mark>, optional, strategy = chain);
    check!(Option<Mark>, optional, strategy = packed);
    check!(Option<Mark>, optional, players = [Mark(1), Mark(2)]);
    check!(Mark, Mark, empty = Mark(0));
}

#[test]
fn a_mark_that_differs_from_itself_ends_no_game_and_hangs_nothing() {
    let board = [Some(f32::NAN); 16];
    assert_eq!(winline::outcome_4x4(&board), Outcome::Draw);
    assert_eq!(winline::games::TicTacToe4x4::on(&board).winning_line(), None);
}
