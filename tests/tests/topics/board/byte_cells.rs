//! Cells of one byte whose meaning is not their byte. `.ci/run` also runs these under valgrind.

use std::cell::Cell as Shared;
use std::mem::MaybeUninit;

use fastrand::Rng;
use winline::games::{self, TicTacToe};
use winline::{BoardCell, Outcome, Rules, WinCheck};
use winline_reference::{Cell, Game};
use winline_tests::{Optimised, answers, to_verdict};

type ConnectFour = Optimised<games::ConnectFour>;

/// `kinds` are the meanings of the cells that `make` builds from their index.
fn check<C: BoardCell>(kinds: &[Cell], make: impl Fn(usize) -> C, number: fn(C::Mark) -> u8) {
    #[derive(WinCheck)]
    #[winline(rules = Optimised<TicTacToe>)]
    struct Small<C: BoardCell>(Vec<C>);

    let marks: Vec<C::Mark> = (0..kinds.len()).filter_map(|kind| make(kind).mark()).collect();
    let numbers: Vec<u8> = marks.iter().cloned().map(number).collect();
    let [small, large] = ["size = 3", "rows = 6, cols = 7, in_a_row = 4"].map(Game::new);
    let mut rng = Rng::with_seed(20);
    for _ in 0..60 {
        let used = rng.usize(2..=kinds.len());
        let picks: Vec<usize> = (0..42).map(|_| rng.usize(..used)).collect();
        let cells = |count| picks[..count].iter().map(|&kind| make(kind)).collect::<Vec<C>>();
        let board: Vec<Cell> = picks.iter().map(|&kind| kinds[kind]).collect();
        assert_eq!(to_verdict(Small(cells(9)).outcome(), number), small.outcome(&board[..9]), "{picks:?}");
        let found = answers(&ConnectFour::on(&cells(42)), 42, &marks, &[2], number);
        assert_eq!(found, large.answers(&board, u8::MAX, &numbers, &[2]), "{picks:?}");
        let mut batch = [Outcome::Draw];
        ConnectFour::outcomes(&cells(42), &marks, &mut batch);
        assert_eq!(batch.map(|outcome| to_verdict(outcome, number)), [found.outcome]);
    }
}

/// Implements `BoardCell` with numbers for marks.
macro_rules! marks {
    ($cell:ty, |$self:ident| $mark:expr) => {
        impl BoardCell for $cell {
            type Mark = u8;

            fn mark(&$self) -> Option<u8> {
                $mark
            }
        }
    };
}

const PLAIN: [Cell; 3] = [Cell::Vacant, Cell::Piece(0), Cell::Piece(1)];

#[test]
fn a_man_and_a_king_are_one_player() {
    #[derive(Clone, Copy)]
    enum Piece {
        Free,
        Man,
        King,
        Foe,
    }
    marks!(Piece, |self| [None, Some(0), Some(0), Some(1)][*self as usize]);
    let pieces = [Piece::Free, Piece::Man, Piece::King, Piece::Foe];
    check(&[Cell::Vacant, Cell::Piece(0), Cell::Piece(0), Cell::Piece(1)], |kind| pieces[kind], |mark| mark);
}

#[test]
fn a_hand_written_comparison_decides() {
    #[derive(Clone, Copy)]
    enum Shade {
        Red,
        Pink,
        Blue,
    }
    impl PartialEq for Shade {
        fn eq(&self, other: &Self) -> bool {
            *self as u8 / 2 == *other as u8 / 2
        }
    }
    let cells = [Some(Shade::Red), Some(Shade::Pink), Some(Shade::Blue), None];
    check(
        &[Cell::Piece(0), Cell::Piece(0), Cell::Piece(1), Cell::Vacant],
        |kind| cells[kind],
        |shade| shade as u8 / 2,
    );
}

#[test]
fn five_players_with_far_discriminants() {
    #[derive(Clone, Copy, PartialEq)]
    enum Seat {
        A = 10,
        B = 200,
        C = 0,
        D = 1,
        E = 2,
    }
    const SEATS: [Seat; 5] = [Seat::A, Seat::B, Seat::C, Seat::D, Seat::E];
    let kinds: Vec<Cell> = [Cell::Vacant].into_iter().chain((0..5).map(Cell::Piece)).collect();
    let number = |seat| SEATS.iter().position(|&known| known == seat).unwrap() as u8;
    check(&kinds, |kind| kind.checked_sub(1).map(|seat| SEATS[seat]), number);
}

#[test]
fn a_mark_is_dropped_as_often_as_it_is_made() {
    thread_local!(static ALIVE: Shared<i32> = const { Shared::new(0) });
    #[derive(PartialEq)]
    struct Counted(bool);
    fn counted(is_second: bool) -> Counted {
        ALIVE.set(ALIVE.get() + 1);
        Counted(is_second)
    }
    impl Clone for Counted {
        fn clone(&self) -> Self {
            counted(self.0)
        }
    }
    impl Drop for Counted {
        fn drop(&mut self) {
            ALIVE.set(ALIVE.get() - 1);
        }
    }
    check(&PLAIN, |kind| (kind > 0).then(|| counted(kind == 2)), |mark| u8::from(mark.0));
    assert_eq!(ALIVE.get(), 0);
}

/// Reading these as bytes would branch on memory that was never written, which valgrind reports.
#[test]
fn bytes_that_may_be_uninitialised_are_not_read() {
    struct Unwritten(MaybeUninit<u8>);
    marks!(Unwritten, |self| Some(size_of_val(&self.0) as u8));
    union Either {
        _byte: u8,
        _nothing: (),
    }
    marks!(Either, |self| Some(1));
    check(&[Cell::Piece(1); 2], |_| Unwritten(MaybeUninit::uninit()), |mark| mark);
    check(&[Cell::Piece(1); 2], |_| Either { _nothing: () }, |mark| mark);
}

#[test]
fn a_cell_that_can_change_is_asked_in_place() {
    struct Visited(Shared<bool>);
    marks!(Visited, |self| {
        self.0.set(true);
        None
    });
    let cells: [Visited; 42] = std::array::from_fn(|_| Visited(Shared::new(false)));
    assert_eq!(ConnectFour::on(&cells).open_lines(&0, 1), 0);
    assert!(cells.iter().all(|cell| cell.0.get()));
}
