//! `#[derive(BoardCell)]`.

use winline::games::TicTacToe;
use winline::{BoardCell, Grid, Outcome, Rules, WinCheck, outcome_3x3, winner};

use crate::{Player, check_all_boards};

#[derive(BoardCell, Clone, Copy)]
enum Square {
    #[winline(empty)]
    Free,
    #[winline(blocked)]
    Wall,
    Taken(Player),
}

#[derive(BoardCell, Clone, Copy, Debug, PartialEq)]
enum Disc {
    #[winline(empty)]
    None,
    Red,
    #[cfg(any())]
    Green,
    #[winline(blocked)]
    Drawn,
    Yellow,
    #[winline(empty)]
    Hinted {
        strength: u8,
    },
}

#[derive(BoardCell, Clone, Copy)]
struct Tile<C> {
    _x: u8,
    #[winline(mark)]
    owner: C,
}

/// By the chain, packed, in a batch and on a grid.
fn every_way<C: BoardCell<Mark: std::fmt::Debug> + Copy>(blank: C, [x, o]: [C; 2]) {
    #[winner(size = 3, strategy = chain)]
    fn chain<C: BoardCell>(cells: &[C; 9]) -> Outcome<C::Mark>;
    #[winner(size = 3, strategy = packed)]
    fn packed<C: BoardCell>(cells: &[C; 9]) -> Outcome<C::Mark>;
    let (marks, grid) = ([x, o].map(|cell| cell.mark().unwrap()), Grid::new(3, 3, 3).unwrap());
    check_all_boards(marks.clone(), |cells| {
        let cells = cells.map(|cell| cell.map_or(blank, |player| [x, o][player as usize]));
        let mut batch = [Outcome::Draw];
        TicTacToe::outcomes(&cells, &marks, &mut batch);
        let [batch] = batch;
        [chain(&cells), packed(&cells), grid.on(&cells).outcome(), batch]
            .iter()
            .for_each(|found| assert_eq!(*found, outcome_3x3(&cells)));
        outcome_3x3(&cells)
    });
}

#[test]
fn an_enum_that_holds_the_mark() {
    every_way(Square::Free, [Player::X, Player::O].map(Square::Taken));
    assert_eq!(outcome_3x3(&[Square::Wall; 9]), Outcome::Draw);
}

#[test]
fn an_enum_of_players() {
    every_way(Disc::None, [Disc::Red, Disc::Yellow]);
    assert_eq!(outcome_3x3(&[Disc::Drawn; 9]), Outcome::Draw);
    assert_eq!(outcome_3x3(&[Disc::Hinted { strength: 1 }; 9]), Outcome::InProgress);
    let view = TicTacToe::on(&[Disc::None; 9]);
    assert_eq!([Disc::Drawn, Disc::None, Disc::Red].map(|mark| view.open_lines(&mark, 0)), [0, 0, 8]);

    #[winner(size = 3, players = [Disc::Red])]
    fn only_red(cells: &[Disc; 9]) -> Outcome<Disc>;
    assert_eq!(only_red(&[Disc::Yellow; 9]), Outcome::Draw);
}

#[test]
fn a_struct_hands_on_every_question() {
    let tile = |owner| Tile { _x: 0, owner };
    every_way(tile(None), [tile(Some(Player::X)), tile(Some(Player::O))]);

    #[derive(BoardCell, Clone, Copy)]
    struct Newtype(Disc);
    assert_eq!(
        [Disc::Drawn, Disc::Yellow].map(|disc| outcome_3x3(&[Newtype(disc); 9])),
        [Outcome::Draw, Outcome::Win(Disc::Yellow)]
    );
}

#[test]
fn several_variants_may_hold_the_mark() {
    #[derive(BoardCell)]
    enum Piece<'a, T> {
        #[winline(empty)]
        Free(std::marker::PhantomData<&'a ()>),
        Pawn(#[winline(mark)] T),
        King {
            _moves: u8,
            #[winline(mark)]
            r#side: T,
        },
        #[winline(mark)]
        Queen(T),
    }
    let [pawn, king, queen] = [Piece::Pawn, |side| Piece::King { _moves: 0, side }, Piece::Queen];
    let board = |last| [pawn("a"), king("a"), queen(last), Piece::Free(std::marker::PhantomData)];
    #[winner(lines = [[0, 1, 2]], cells = 4)]
    fn owner<'a>(cells: &[Piece<'a, &'a str>; 4]) -> Option<&'a str>;
    assert_eq!((owner(&board("a")), owner(&board("b"))), (Some("a"), None));
}

#[test]
fn more_than_four_players() {
    #[derive(BoardCell, Clone, Copy, Debug, PartialEq)]
    enum Colour {
        #[winline(empty)]
        Bare,
        #[winline(player)]
        A,
        #[winline(player)]
        B,
        #[winline(player)]
        C,
        #[winline(player)]
        D,
        #[winline(player)]
        E,
    }
    use Colour::{A, B, Bare, C, D, E};
    assert_eq!(outcome_3x3(&[A, B, Bare, E, E, E, C, D, Bare]), Outcome::Win(E));
}

#[test]
fn a_mark_in_a_variant_is_cloned_only_to_be_returned() {
    thread_local!(static CLONES: std::cell::Cell<u32> = const { std::cell::Cell::new(0) });
    #[derive(Debug, PartialEq)]
    struct Counted(u8);
    impl Clone for Counted {
        fn clone(&self) -> Self {
            CLONES.set(CLONES.get() + 1);
            Self(self.0)
        }
    }
    #[derive(BoardCell)]
    enum Slot {
        #[winline(empty)]
        Free,
        Taken(Counted),
    }
    let board =
        |marks: [u8; 9]| marks.map(|mark| if mark == 0 { Slot::Free } else { Slot::Taken(Counted(mark)) });
    assert_eq!((outcome_3x3(&board([1, 2, 1, 0, 2, 0, 0, 0, 0])), CLONES.get()), (Outcome::InProgress, 0));
    assert_eq!(
        (outcome_3x3(&board([1, 2, 1, 0, 2, 0, 0, 2, 1])), CLONES.get()),
        (Outcome::Win(Counted(2)), 1)
    );
}

/// Every board, by the chain and packed, with blanks of two kinds that alternate.
macro_rules! with_two_blanks {
    ($cell:ty, $empty:pat, $blanks:expr, $marks:expr) => {{
        #[winner(size = 3, empty = $empty, strategy = chain)]
        fn chain(cells: &[$cell; 9]) -> Outcome<$cell>;
        #[winner(size = 3, empty = $empty, strategy = packed)]
        fn packed(cells: &[$cell; 9]) -> Outcome<$cell>;
        for outcome in [chain, packed] {
            check_all_boards($marks, |cells| {
                let fill =
                    |cell: usize| cells[cell].map_or($blanks[cell % 2], |player| $marks[player as usize]);
                outcome(&std::array::from_fn(fill))
            });
        }
    }};
}

#[test]
fn empty_may_name_several_blanks() {
    #[derive(Clone, Copy, PartialEq)]
    enum Spot {
        Free,
        Hinted(Player),
        Taken(Player),
    }
    use Spot::{Free, Hinted, Taken};
    with_two_blanks!(
        Spot,
        Spot::Free | Spot::Hinted(_),
        [Free, Hinted(Player::X)],
        [Player::X, Player::O].map(Taken)
    );
    with_two_blanks!(char, ' ' | '*', [' ', '*'], ['.', 'O']);
}

#[test]
fn more_than_four_listed_players() {
    #[winner(size = 3, empty = 0, players = [1, 2, 3, 4, 5, 6])]
    fn six(cells: &[u8; 9]) -> Option<u8>;
    assert_eq!([4, 5, 6, 7].map(|mark| six(&[mark; 9])), [Some(4), Some(5), Some(6), None]);
}

#[test]
fn zero_is_a_player_where_it_can_win() {
    type Cell = Option<i8>;
    const ZERO: i8 = 0;
    #[derive(WinCheck)]
    #[winline(size = 3, players = [0, 1])]
    struct Aliased([Cell; 9]);
    #[winner(size = 3, empty = -1, players = [ZERO, 1])]
    fn named(cells: &[i8; 9]) -> Option<i8>;
    assert_eq!((Aliased([Some(0); 9]).winner(), named(&[0; 9])), (Some(0), Some(0)));
}

#[test]
fn variants_that_are_equal_are_one_player() {
    #[derive(BoardCell, Clone, Copy, Debug)]
    enum Piece {
        #[winline(empty)]
        Empty,
        Man,
        King,
    }
    impl PartialEq for Piece {
        fn eq(&self, other: &Self) -> bool {
            matches!(self, Self::Empty) == matches!(other, Self::Empty)
        }
    }
    use Piece::{Empty, King, Man};
    #[winner(size = 3, strategy = chain)]
    fn chain(cells: &[Piece; 9]) -> Option<Piece>;
    #[winner(size = 3, players = [Man])]
    fn listed(cells: &[Piece; 9]) -> Option<Piece>;

    let (cells, grid) =
        ([Man, King, Man, Empty, Empty, Empty, Empty, Empty, Empty], Grid::new(3, 3, 3).unwrap());
    let view = grid.on(&cells);
    let winners =
        [chain(&cells), listed(&cells), winline::winner_3x3(&cells), view.winner(), view.winner_through(1)];
    assert_eq!(winners, [Some(Man); 5]);
    assert!(view.has_won(&King) && !view.has_won(&Empty));

    // Only a second player could use the two vacant cells, since this one would make too long a run.
    let strip = Grid::builder(&[5], 2).exact().build().unwrap();
    assert!(strip.on(&[Man, King, Man, Empty, Empty]).is_dead_draw());
}

#[test]
fn a_flag_or_any_player_may_be_inside_an_option() {
    fn generic<P: Clone + PartialEq>(cells: &[Option<P>; 9]) -> Option<P> {
        winline::winner_3x3(cells)
    }
    assert_eq!((winline::winner_3x3(&[Some(false); 9]), generic(&[Some(7); 9])), (Some(false), Some(7)));
}

#[deny(deprecated)]
mod deprecated_and_packed {
    use winline::{BoardCell, Rules, WinCheck};

    #[derive(BoardCell, Clone, Copy, Debug, PartialEq)]
    enum Disc {
        #[winline(empty)]
        Empty,
        #[deprecated]
        Red,
        Yellow,
    }

    #[derive(BoardCell, Clone, Copy)]
    #[repr(C, packed)]
    struct Tile {
        is_lit: bool,
        #[winline(mark)]
        owner: Option<u32>,
    }

    #[derive(WinCheck)]
    #[winline(size = 2)]
    #[deprecated]
    struct OldGame([Disc; 4]);

    #[derive(Rules)]
    #[winline(size = 2)]
    #[deprecated]
    struct OldRules;

    #[derive(WinCheck)]
    #[winline(size = 2)]
    #[repr(C, packed)]
    struct PackedGame([Tile; 4]);

    #[derive(WinCheck)]
    #[winline(size = 2, get = |game, cell| game.0[cell], mark = char)]
    #[repr(C, packed)]
    struct Unaligned([Option<char>; 4]);

    #[test]
    #[expect(deprecated)]
    fn they_derive_without_a_warning() {
        assert_eq!(OldGame([Disc::Red, Disc::Red, Disc::Yellow, Disc::Empty]).winner(), Some(Disc::Red));
        assert_eq!(Unaligned([Some('x'); 4]).winner(), Some('x'));
        assert!(OldRules::has_line(0b11));
        assert_eq!(PackedGame([Tile { is_lit: true, owner: Some(7) }; 4]).winner(), Some(7));
    }
}

#[test]
fn a_name_that_suggests_nobody_can_be_declared_a_player() {
    #[derive(winline::BoardCell, Clone, Copy, Debug, PartialEq)]
    enum Guest {
        #[winline(empty)]
        Empty,
        Wallace,
        #[winline(player)]
        BlackTie,
    }
    let winners =
        [Guest::Empty, Guest::Wallace, Guest::BlackTie].map(|guest| winline::winner_3x3(&[guest; 9]));
    assert_eq!(winners, [None, Some(Guest::Wallace), Some(Guest::BlackTie)]);
}
