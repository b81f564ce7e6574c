//! The forms that a struct may take.

use winline::games::{ConnectFour, TicTacToe};
use winline::with_empty;
use winline::{Board, BoardCell, Rules, WinCheck};

#[test]
fn type_parameters_need_no_bounds() {
    #[derive(WinCheck)]
    #[winline(size = 2)]
    struct Marks<T>([Option<T>; 4]);
    assert_eq!(Marks([Some("a"), Some("a"), None, None]).winner(), Some("a"));

    #[derive(WinCheck)]
    #[winline(size = 2)]
    struct Cells<C>(Vec<Vec<C>>);
    assert_eq!(Cells(vec![vec![None, Some(7)]; 2]).winner(), Some(7));

    #[derive(WinCheck)]
    #[winline(size = 2)]
    struct Any<B>(B);
    assert_eq!(Any(with_empty(&[[0, 7], [7, 0]], 0)).winner(), Some(7));

    #[derive(Clone, Debug, PartialEq)]
    enum Slot<T> {
        Free,
        Held(T),
    }
    #[derive(WinCheck)]
    #[winline(size = 2, empty = Slot::Free)]
    struct Slots<T>([[Slot<T>; 2]; 2]);
    assert_eq!(
        Slots([[Slot::Free, Slot::Free], [Slot::Held(1), Slot::Held(1)]]).winner(),
        Some(Slot::Held(1))
    );
}

#[test]
fn lifetimes_defaults_and_where_clauses() {
    #[derive(WinCheck)]
    #[winline(size = 2)]
    #[winline(players = ['x'])]
    struct Game<'a, C = Option<char>, const N: usize = 4>
    where
        C: BoardCell<Mark = char>,
    {
        #[cfg(any())]
        #[winline(board)]
        missing: [u8; 1],
        #[winline(board)]
        r#box: &'a [C; N],
        _turn: u8,
    }
    assert_eq!(Game { r#box: &['o', 'o', 'x', 'x'].map(Some), _turn: 0 }.winner(), Some('x'));

    #[derive(WinCheck)]
    #[winline(size = 2)]
    struct Tuple<B: Board>((), #[winline(board)] B);
    assert_eq!(Tuple((), [Some(1), None, None, Some(1)]).winner(), Some(1));
}

#[test]
fn rules_may_be_a_parameter_or_another_name() {
    #[derive(WinCheck)]
    #[winline(rules = R, empty = 0)]
    struct Game<R: Rules>(#[winline(board)] Vec<u8>, R);
    assert_eq!(Game(vec![1; 9], TicTacToe).winning_lines().len(), 8);
    assert_eq!(Game::<ConnectFour>::CELLS, 42);

    #[derive(Rules)]
    #[winline(rules = TicTacToe)]
    struct Noughts;
    const WON: bool = Noughts::has_line(0b111);
    assert_eq!((WON, Noughts::threat_bits(0b011, 0b011), Noughts::CELLS), (true, 0b100, 9));
}

mod private_parts {
    use winline::{BoardCell, Rules, WinCheck};

    struct Secret(u8);

    impl BoardCell for Secret {
        type Mark = u8;

        fn mark(&self) -> Option<u8> {
            Some(self.0)
        }
    }

    #[derive(Rules)]
    #[winline(dims = [2])]
    struct Hidden;

    #[derive(WinCheck)]
    #[winline(rules = Hidden, mark = u8)]
    pub struct Game([Secret; 2]);

    #[test]
    fn a_public_struct_may_have_a_private_cell_and_rules() {
        assert_eq!(Game([Secret(0), Secret(0)]).winner(), Some(0));
    }
}

#[test]
fn keys_and_types_may_come_from_macro_rules() {
    macro_rules! game {
        ($side:expr, $cells:literal, $cell:ty, $board:ty, $empty:pat, $player:expr, $flag:meta, $line:expr, $root:path) => {
            #[derive(WinCheck)]
            #[winline(size = $side, empty = $empty, players = [$player], $flag, lines = [$line], crate = $root)]
            struct Game($board);
            #[winline::winner(lines = [$line], cells = $cells, empty = $empty)]
            fn listed(cells: &[$cell; $cells]) -> Option<$cell>;
        };
    }
    game!(3, 9, char, [[char; 3]; 3], '?' | '!', 'x', column_major, [0, 8], ::winline);
    assert_eq!(Game([['x'; 3], ['?'; 3], ['!'; 3]]).winning_line(), Some(&[0, 1, 2][..]));
    assert_eq!((Game::LINES[0], Game::LINES[8]), (&[0, 3, 6][..], &[0, 8][..]));
    assert_eq!(listed(&['x'; 9]), Some('x'));
}

#[test]
fn bits_are_the_smallest_type_that_holds_the_board() {
    macro_rules! bits {
        ($($keys:tt)*) => {{
            #[derive(Rules)]
            #[winline($($keys)*)]
            struct Shape;
            std::any::type_name::<<Shape as Rules>::Bits>()
        }};
    }
    assert_eq!(
        [bits!(dims = [8]), bits!(size = 3), bits!(size = 4), bits!(dims = [17], in_a_row = 2)],
        ["u8", "u16", "u16", "u32"]
    );
    assert_eq!(
        [bits!(size = 8), bits!(size = 8, row_major, stride = 9), bits!(dims = [128], in_a_row = 2)],
        ["u64", "u128", "u128"]
    );
    assert!(bits!(dims = [129], in_a_row = 2).ends_with("CellSet<3>"));
}
