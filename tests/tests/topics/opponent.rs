//! The opponent in whole games. `shapes.rs` and `variants.rs` check its moves on each shape.

use std::time::Duration;

use allocation_counter::measure;
use winline::games::{ConnectFour, Gomoku, TicTacToe};
use winline::{Level, Opponent, Position, Rules, Side};

#[test]
fn hard_never_loses_at_tic_tac_toe() {
    /// Counts the games.
    fn walk(position: Position<TicTacToe>, side: Side, opponent: &mut Opponent<TicTacToe>) -> usize {
        assert_ne!(position.winner(), Some(side.other()), "{position:?}");
        let chosen = (position.side_to_move() == side).then(|| opponent.choose(&position));
        let children =
            position.children().filter(|&(cell, _)| chosen.is_none_or(|chosen| chosen == Some(cell)));
        usize::from(position.outcome().is_over())
            + children.map(|(_, child)| walk(child, side, opponent)).sum::<usize>()
    }
    for (seed, side) in [Side::X, Side::O].into_iter().enumerate() {
        assert!(walk(Position::new(), side, &mut Opponent::new(Level::Hard, seed as u64)) > 50);
    }
}

fn game<R: Rules>(level: Level, seed: u64, plies: usize) -> Position<R> {
    let (mut position, mut opponent) = (Position::new(), Opponent::new(level, seed));
    while position.pieces() < plies
        && let Some(cell) = opponent.choose(&position)
    {
        position.play(cell).unwrap();
    }
    position
}

#[test]
fn a_seed_repeats_and_others_differ() {
    for level in [Level::Easy, Level::Medium] {
        let games = [1, 1, 2, 3, 4, 5].map(|seed| game::<ConnectFour>(level, seed, 10));
        assert!(games[0] == games[1] && std::collections::BTreeSet::from(games).len() > 2, "{games:?}");
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn hard_varies_its_games_too() {
    let games = [1, 1, 2, 3, 4].map(|seed| game::<ConnectFour>(Level::Hard, seed, 8).canonical().0);
    assert!(games[0] == games[1] && std::collections::BTreeSet::from(games).len() > 1, "{games:?}");
}

#[test]
fn it_resists_when_it_has_lost() {
    // Any other move loses at once.
    let position: Position<TicTacToe> = "XO./.X./...".parse().unwrap();
    let fork: Position<TicTacToe> = "XO./XX./..O".parse().unwrap();
    for level in [Level::Medium, Level::Hard] {
        assert_eq!(Opponent::new(level, 0).choose(&position), Some(8));
        assert!(matches!(Opponent::new(level, 0).choose(&fork), Some(5 | 6)));
    }
}

#[test]
fn it_moves_on_the_largest_board_and_with_no_time() {
    rules!(Largest(size = 64, in_a_row = 5));
    for level in [Level::Easy, Level::Medium] {
        let counted = measure(|| assert_eq!(game::<Largest>(level, 1, 3).pieces(), 3));
        assert!(counted.bytes_max < 1 << 20, "{counted:?}");
    }
    let mut position = game::<Largest>(Level::Easy, 1, 6);
    let mut hard = Opponent::new(Level::Hard, 1);
    position.play(hard.choose_within(&position, Duration::ZERO).unwrap()).unwrap();
    if !cfg!(debug_assertions) {
        position.play(hard.choose(&position).unwrap()).unwrap();
    }
}

#[test]
fn hard_keeps_to_its_memory() {
    let position = Position::<Gomoku>::from_moves("h8 i9").unwrap();
    let counted =
        measure(|| _ = Opponent::new(Level::Hard, 1).choose_within(&position, Duration::from_millis(50)));
    assert!((8 << 20..16 << 20).contains(&counted.bytes_max), "{counted:?}");
}
