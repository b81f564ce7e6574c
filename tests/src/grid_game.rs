//! Holds `GridGame` against `Position` and against the reference.

use fastrand::Rng;
use winline::{GridGame, MoveError, Outcome, Position, Rules, Side};
use winline_reference::{Game, Match};

use crate::{answers, grid_of, to_verdict};

/// After some moves, what `play` and `landing_cell` say to a number, and then the board.
type Probe = (Result<Outcome<Side>, MoveError>, Result<usize, MoveError>, String);

/// `keys` are those of `R`.
pub fn check_grid_game<R: Rules>(keys: &str) {
    assert_eq!(R::grid(), grid_of(keys).unwrap());
    let probe = |moves: &str, number| {
        let mut position = Position::<R>::from_moves(moves).unwrap();
        let landing = position.landing_cell(number % 9);
        (position.play(number), landing, position.to_string())
    };
    play_both(keys, GridGame::new(R::grid()), Some(&probe));
}

/// The same for rules that have no type.
pub fn check_grid_game_alone(keys: &str) {
    play_both(keys, GridGame::new(grid_of(keys).unwrap()), None);
}

/// Probes a `Position` after these moves, at this cell.
type Prober<'a> = &'a dyn Fn(&str, usize) -> Probe;

/// Plays a seeded mix of legal and illegal moves, undos and redos.
fn play_both(keys: &str, mut game: GridGame, position: Option<Prober>) {
    let (rules, mut rng) = (Game::new(keys), Rng::with_seed(31));
    assert_eq!(grid_of(&game.grid().to_string()).as_ref(), Ok(game.grid()));
    let (mut naive, mut undone, mut aim, mut wins) = (Match::new(&rules), Vec::new(), &rules.lines[0], 0);
    for turn in 0..5000 {
        if turn % 200 == 199 {
            if wins > 0 {
                return;
            }
            (game, naive, undone) = (GridGame::new(game.grid().clone()), Match::new(&rules), Vec::new());
        }
        let (before, legal) = (game.clone(), naive.moves());
        match rng.u8(..10) {
            roll if roll == 0 || (legal.is_empty() && roll < 8) => {
                let cell = before.history().last().copied();
                assert_eq!(game.undo(), cell);
                undone.extend(cell.inspect(|&cell| naive.take_back(cell)));
            }
            1 => assert_eq!(game.redo(), undone.pop().inspect(|&cell| assert!(naive.play(cell)))),
            roll => {
                // X aims at one line, or large boards would never see a win.
                let aimed = aim.cells.iter().copied().find(|cell| legal.contains(cell));
                if aimed.is_none() {
                    aim = &rules.lines[rng.usize(..rules.lines.len())];
                }
                let sensible = aimed.filter(|_| naive.to_move() == 0).or(rng.choice(legal));
                let cell = sensible.filter(|_| roll > 3).unwrap_or(rng.usize(..rules.cells + 2));
                let landing = game.landing_cell(cell % 9);
                assert_eq!(landing.ok(), naive.landing_cell(cell % 9));
                let result = game.play(cell);
                assert_eq!([result.is_ok(), game != before], [naive.play(cell); 2], "{cell} on {before:?}");
                if let Some(position) = position {
                    assert_eq!((result, landing, game.to_string()), position(&before.move_list(), cell));
                }
                undone.retain(|_| result.is_err());
            }
        }
        wins += usize::from(game.winner().is_some());
        if turn % (1 + rules.cells / 6) == 0 || (game.winner().is_some() && wins < 4) {
            compare(&game, &naive);
        }
    }
    panic!("no game of {keys} was won");
}

fn compare(game: &GridGame, naive: &Match) {
    assert_eq!(to_verdict(game.outcome(), |side| side as u8), naive.outcome(), "{game:?}");
    assert_eq!((game.side_to_move() as u8, game.to_string()), (naive.to_move(), naive.text()));
    let found = answers(game, naive.board.len(), &[Side::X, Side::O], &[1], |side| side as u8);
    assert_eq!(found, naive.answers(&[1]), "{game:?}");
    assert_eq!(Vec::from_iter(game.moves()), naive.moves(), "{game:?}");
    assert_eq!(Vec::from_iter(game.winning_moves()), naive.winning_moves(), "{game:?}");
    assert_eq!(Vec::from_iter(game.safe_moves()), naive.safe_moves(), "{game:?}");
    assert_eq!((game.moves().len(), game.pieces()), (naive.moves().len(), game.history().len()));
    assert_eq!(GridGame::from_moves(game.grid().clone(), &game.move_list()).as_ref(), Ok(game));

    let owners = Vec::from_iter((0..game.grid().cells()).map(|cell| game.get(cell)));
    let mut resumed = GridGame::from_board(game.grid().clone(), &owners, &Side::X, &Side::O).unwrap();
    assert_eq!(
        (resumed.to_string(), resumed.outcome(), resumed.undo()),
        (game.to_string(), game.outcome(), None)
    );
    game.moves().next().inspect(|&cell| assert!(resumed.play(cell).is_ok()));
    for game in [game, &resumed] {
        assert_eq!(&serde_json::from_str::<GridGame>(&serde_json::to_string(game).unwrap()).unwrap(), game);
        assert_eq!(&postcard::from_bytes::<GridGame>(&postcard::to_stdvec(game).unwrap()).unwrap(), game);
    }
}
