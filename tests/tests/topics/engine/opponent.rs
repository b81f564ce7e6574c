//! The opponent in whole games. `shapes.rs` and `variants.rs` check its moves on each shape.

use std::collections::BTreeSet;
use std::time::Duration;

use allocation_counter::measure;
use fastrand::Rng;
use winline::games::{ConnectFour, Gomoku, Renju, TicTacToe};
use winline::{Grid, GridGame, Level, Opponent, Outcome, Position, Reason, Rules, Side, Solver};
use winline_tests::late_game;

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
        assert!(games[0] == games[1] && BTreeSet::from(games).len() > 2, "{games:?}");
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn hard_varies_its_games_too() {
    let games = [1, 1, 2, 3, 4].map(|seed| game::<ConnectFour>(Level::Hard, seed, 8).canonical().0);
    assert!(games[0] == games[1] && BTreeSet::from(games).len() > 1, "{games:?}");
}

#[test]
fn it_resists_when_it_has_lost() {
    let (mut rng, mut solver, mut lost) = (Rng::with_seed(9), Solver::with_memory(1 << 20), 0);
    while lost < 10 {
        let game = late_game(&ConnectFour::grid(), 16, &mut rng);
        let (loss, values) = (Outcome::Win(game.side_to_move().other()), solver.analyse(&game).unwrap());
        let lengths =
            BTreeSet::from_iter(values.iter().map(|(_, value)| value.plies).filter(|&plies| plies > 1));
        // Only a search can tell safe moves apart, and only if some lose later than others.
        if lengths.len() > 1 && values.iter().all(|(_, value)| value.outcome == loss) {
            let cell = Opponent::new(Level::Hard, 0).choose(&game);
            let chosen = values.iter().find(|value| Some(value.0) == cell).unwrap().1;
            assert_eq!(Some(&chosen.plies), lengths.last(), "{game:?}");
            lost += 1;
        }
    }
}

#[test]
fn a_time_limit_keeps_the_level() {
    let position = Position::<ConnectFour>::from_moves("4453").unwrap();
    for (level, seed) in [Level::Easy, Level::Casual, Level::Medium].into_iter().cycle().zip(0..30) {
        let new = || Opponent::new(level, seed);
        let limited =
            [new().choose_within(&position, Duration::from_secs(9)), new().choose_until(&position, || false)];
        assert_eq!(limited, [new().choose(&position); 2]);
    }
    assert!(
        Level::ALL.iter().all(|&level| Opponent::new(level, 1).choose_until(&position, || true).is_some())
    );
}

#[test]
fn the_first_move_on_a_large_board_is_searched() {
    let far_pairs = Grid::builder(&[9, 9], 9).patterns(["X.......X"]).any_orientation();
    for (grid, plies) in [(far_pairs.build().unwrap(), 3), (Grid::new(9, 9, 3).unwrap(), 5)] {
        let mut game = GridGame::new(grid);
        let advice = Opponent::new(Level::Easy, 1).advise(&game, |_| false).unwrap();
        assert_eq!(advice.reason, Reason::ForcesWin { plies: Some(plies) });
        game.play(Opponent::new(Level::Hard, 1).choose(&game).unwrap()).unwrap();
        assert_eq!(Solver::with_memory(1 << 20).solve(&game).map(|solution| solution.plies), Ok(plies - 1));
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn hard_stays_near_the_stones_on_the_largest_boards() {
    for (side, seed) in [(60, 1), (64, 2), (64, 3)] {
        let mut game = GridGame::new(Grid::new(side, side, 5).unwrap());
        game.play(game.grid().cell_at(30, 31)).unwrap();
        let (row, col) = game.grid().row_col(Opponent::new(Level::Hard, seed).choose(&game).unwrap());
        assert!(row.abs_diff(30).max(col.abs_diff(31)) <= 3, "{row} {col}");
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn each_level_keeps_to_its_memory_on_four_axes() {
    for (level, length) in [(Level::Medium, 2), (Level::Medium, 5), (Level::Hard, 5), (Level::Hard, 8)] {
        let mut game = GridGame::new(Grid::builder(&[8; 4], length).build().unwrap());
        let counted = measure(|| _ = game.play(Opponent::new(level, 1).choose(&game).unwrap()));
        assert!(
            counted.bytes_max < if level == Level::Hard { 16 << 20 } else { 7 << 20 },
            "{length}: {counted:?}"
        );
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
        Vec::from_iter(BTreeSet::from_iter((0..seeds).map(name))).join(" ")
    }
    for level in [Level::Casual, Level::Medium] {
        assert_eq!(first_moves::<Gomoku>(level, 60), "g7 g8 g9 h7 h8 h9 i7 i8 i9");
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
