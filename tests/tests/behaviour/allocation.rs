use std::hint::black_box;

use winline::games::{ConnectFour, Gomoku, TicTacToe};
use winline::{Outcome, Position, Rules, Side, WinCheck};

fn allocations(action: impl FnOnce()) -> u64 {
    allocation_counter::measure(action).count_total
}

fn ask_everything<G: WinCheck>(game: &G, mark: &G::Mark) {
    black_box((
        game.winner(),
        game.outcome(),
        game.has_won(mark),
        game.winner_through(0),
        game.winning_line(),
    ));
    black_box((game.winning_lines().last(), game.threats(mark).last(), game.open_lines(mark, 1)));
}

#[test]
fn the_counter_counts() {
    assert_eq!(allocations(|| drop(black_box(vec![1]))), 1);
}

#[test]
fn no_query_allocates() {
    let two_winners: Vec<Vec<u8>> = (0..15).map(|row| vec![row % 3; 15]).collect();
    let count = allocations(|| {
        ask_everything(&TicTacToe::on(&[1, 1, 1, 2, 2, 2, 0, 0, 0]), &1);
        ask_everything(&Gomoku::on(&two_winners), &1);
        let mut position = Position::<ConnectFour>::new();
        position.play_column(3).unwrap();
        ask_everything(&position, &Side::X);
        black_box((position.children().last(), position.key()));
    });
    assert_eq!(count, 0);
}

#[test]
fn no_batch_allocates() {
    let cells: Vec<u8> = (0..9000).map(|index| (index % 7 % 3) as u8).collect();
    let (mut outcomes, mut flags) = (vec![Outcome::Draw; 1000], vec![false; 1000]);
    let bits = vec![15; 1000];
    let count = allocations(|| {
        TicTacToe::outcomes(&cells, &[1, 2], &mut outcomes);
        TicTacToe::par_outcomes(&cells, &[1, 2], &mut outcomes);
        ConnectFour::has_lines(&bits, &mut flags);
    });
    assert_eq!(count, 0);
}
