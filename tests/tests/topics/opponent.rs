//! The opponent in whole games. `shapes.rs` and `variants.rs` check its moves on each shape.

use std::time::Duration;

use allocation_counter::measure;
use winline::games::{ConnectFour, Gomoku, Renju, TicTacToe};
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
    for level in [Level::Easy, Level::Casual, Level::Medium] {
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
    for level in [Level::Easy, Level::Casual, Level::Medium] {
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
    let position = Position::<Renju>::from_moves("h8 i9").unwrap();
    let counted =
        measure(|| _ = Opponent::new(Level::Hard, 1).choose_within(&position, Duration::from_millis(50)));
    assert!((4 << 20..16 << 20).contains(&counted.bytes_max), "{counted:?}");
}

#[test]
fn easy_blocks_four_times_in_five_and_casual_always() {
    let tower = Position::<ConnectFour>::from_moves("61616").unwrap();
    let blocks = [Level::Easy, Level::Casual].map(|level| {
        let mut opponent = Opponent::new(Level::Hard, 1);
        opponent.set_level(level);
        (0..1000).filter(|_| opponent.choose(&tower) == tower.landing_cell(5).ok()).count()
    });
    assert!(matches!(blocks, [760..=840, 1000]), "{blocks:?}");
}

#[test]
fn the_first_move_is_central_and_varies() {
    fn first_moves<R: Rules>(level: Level, seeds: u64) -> String {
        let name = |seed| {
            R::move_name(Opponent::<R>::new(level, seed).choose(&Position::new()).unwrap()).to_string()
        };
        Vec::from_iter(std::collections::BTreeSet::from_iter((0..seeds).map(name))).join(" ")
    }
    for level in [Level::Casual, Level::Medium, Level::Hard] {
        assert_eq!(first_moves::<Gomoku>(level, 50), "g7 g8 g9 h7 h8 h9 i7 i8 i9");
        assert_eq!(first_moves::<Renju>(level, 10), "h8");
    }
    assert_eq!(
        [Level::Casual, Level::Medium].map(|level| first_moves::<ConnectFour>(level, 60)),
        ["3 4 5"; 2]
    );
}

#[test]
fn a_level_is_stored_by_its_name() {
    assert_eq!(serde_json::to_string(&Level::ALL).unwrap(), r#"["easy","casual","medium","hard"]"#);
    assert_eq!(serde_json::from_str::<Level>("\"hard\"").unwrap(), " HARD\n".parse().unwrap());
    assert!("expert".parse::<Level>().is_err());
    fn is_shared<T: Send + Sync>(_: T) {}
    is_shared(Opponent::<Gomoku>::new(Level::Easy, 1));
}
