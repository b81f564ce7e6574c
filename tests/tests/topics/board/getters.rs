//! Boards that are not one block of cells. Most are read through a function.

use std::collections::HashMap;
use std::num::NonZero;
use std::rc::Rc;

use ndarray::Array2;
use winline::games::TicTacToe;
use winline::with_empty;
use winline::{Board, Grid, Rules, WinCheck};

use crate::{Player, check_all_boards};

const BOTH: [Player; 2] = [Player::X, Player::O];

fn pieces(cells: [Option<Player>; 9]) -> impl Iterator<Item = (usize, Player)> {
    cells.into_iter().enumerate().filter_map(|(cell, player)| Some((cell, player?)))
}

#[test]
fn a_map() {
    #[derive(WinCheck)]
    #[winline(size = 3, get = Self::owner, mark = Player)]
    struct Game {
        moves: HashMap<(usize, usize), Player>,
        _turn: Player,
    }
    impl Game {
        fn owner(&self, cell: usize) -> Option<Player> {
            self.moves.get(&Self::row_col(cell)).copied()
        }
    }
    let moves = |cells| pieces(cells).map(|(cell, player)| ((cell / 3, cell % 3), player)).collect();
    check_all_boards(BOTH, |cells| Game { moves: moves(cells), _turn: Player::X }.outcome());
}

#[test]
fn a_move_list_with_players() {
    #[derive(WinCheck)]
    #[winline(size = 3, mark = Player, players = [Player::X, Player::O])]
    #[winline(get = |game, cell| game.0.iter().find(|made| made.0 == cell).map(|made| made.1))]
    struct Game(Vec<(usize, Player)>);
    check_all_boards(BOTH, |cells| Game(pieces(cells).collect()).outcome());
}

#[test]
fn rows_in_blocks_of_their_own() {
    #[derive(WinCheck)]
    #[winline(size = 3, players = [Player::X, Player::O])]
    struct Game(Vec<Vec<Option<Player>>>);
    check_all_boards(BOTH, |cells| Game(cells.chunks(3).map(<[_]>::to_vec).collect()).outcome());
}

#[test]
fn an_ndarray() {
    #[derive(WinCheck)]
    #[winline(rules = TicTacToe, get = |game, cell| game.0[TicTacToe::row_col(cell)], mark = Player)]
    struct Game(Array2<Option<Player>>);
    check_all_boards(BOTH, |cells| Game(Array2::from_shape_vec((3, 3), cells.to_vec()).unwrap()).outcome());
}

#[test]
fn packed_bits() {
    #[derive(WinCheck)]
    #[winline(size = 3, get = |game, cell| game.0 >> (2 * cell) & 3, mark = u32, empty = 0, strategy = packed)]
    struct Game(u32);
    check_all_boards([1, 2], |cells| {
        Game(pieces(cells).map(|(cell, player)| (player as u32 + 1) << (2 * cell)).sum()).outcome()
    });
}

#[test]
fn a_generic_newtype_behind_a_pointer() {
    struct Cells<T>([Option<T>; 9]);
    #[derive(WinCheck)]
    #[winline(size = N, get = |game, cell| game.0.0[cell].clone(), mark = T)]
    struct Game<T, const N: usize>(Rc<Cells<T>>);
    check_all_boards(BOTH, |cells| Game::<_, 3>(Rc::new(Cells(cells))).outcome());
}

#[test]
fn strings_through_on_fn() {
    let grid = Grid::new(3, 3, 3).unwrap();
    check_all_boards(["X", "O"].map(String::from), |cells| {
        let names = cells.map(|cell| cell.map_or(String::new(), |player| format!("{player:?}")));
        let name = |cell: usize| Some(&names[cell]).filter(|name| !name.is_empty()).cloned();
        assert_eq!(grid.on_fn(name).outcome(), TicTacToe::on_fn(name).outcome());
        TicTacToe::on_fn(name).outcome()
    });
}

#[test]
fn what_a_view_returns_does_not_borrow_the_board() {
    let grid = Grid::new(3, 3, 3).unwrap();
    macro_rules! check {
        ($board:ident => $view:expr) => {{
            let mut $board = [1, 1, 0, 0, 2, 0, 0, 0, 0];
            for cell in $view.open_cells(&2, 1) {
                $board[cell] = 0;
            }
            for cell in $view.threats(&1) {
                $board[cell] = 1;
            }
            for line in $view.winning_lines() {
                line.iter().for_each(|&cell| $board[cell] = 7);
            }
            let line = $view.winning_line();
            $board[8] = 9;
            assert_eq!((line, $board), (Some(&[0, 1, 2][..]), [7, 7, 7, 0, 2, 0, 0, 0, 9]));
        }};
    }
    check!(board => TicTacToe::on(&with_empty(&board, 0)));
    check!(board => TicTacToe::on_fn(|cell| NonZero::new(board[cell]).map(NonZero::get)));
    check!(board => grid.on(&with_empty(&board, 0)));
    check!(board => grid.on_fn(|cell| NonZero::new(board[cell]).map(NonZero::get)));
}

#[test]
fn a_board_bound_brings_no_names_into_scope() {
    trait Mine {
        type Cell: Default;
        const LENGTHS: u8;
        fn cell(&self) -> u8;
        fn as_flat(&self) -> u8;
    }
    impl Mine for [bool; 9] {
        type Cell = u8;
        const LENGTHS: u8 = 1;
        fn cell(&self) -> u8 {
            2
        }
        fn as_flat(&self) -> u8 {
            4
        }
    }
    fn sum<B: Board + Mine>(board: &B) -> (B::Cell, u8) {
        (B::Cell::default(), B::LENGTHS + board.cell() + board.as_flat())
    }
    assert_eq!(sum(&[false; 9]), (0, 7));
}
