//! What each special path earns: a shape that takes it, against nearly the same shape that falls just outside.

use std::hint::black_box;

use winline::games::{ConnectFour, Gomoku, TicTacToe, TicTacToe4x4};
use winline::{Outcome, Position, Rules, winner};
use winline_benches::boards::{Player, Sample, random_game};
use winline_benches::{Heat, Race};

type Cell = Option<Player>;

/// Too many bits for a look-up.
#[derive(Rules)]
#[winline(size = 4, row_major, stride = 10)]
struct Wide4x4;

/// Too many bits for a compact position.
#[derive(Rules)]
#[winline(rows = 6, cols = 7, in_a_row = 4, gravity, row_major, stride = 12)]
struct WideConnectFour;

/// The lines through a move reach too many bits for `nearby`.
#[derive(Rules)]
#[winline(size = 15, in_a_row = 5, row_major, stride = 32)]
struct WideGomoku;

/// A listed line keeps boards from sharing a word. This one holds a row, so it changes no result.
#[derive(Rules)]
#[winline(size = 3, lines = [[0, 1, 2, 3]])]
struct Listed3x3;

/// The same keeps a board out of the vector registers.
#[winner(size = 15, in_a_row = 5, lines = [[0, 1, 2, 3, 4, 5]], players = [Player::X, Player::O])]
fn by_shifts(cells: &[Cell; 225]) -> Cell;

#[winner(rules = Gomoku, players = [Player::X, Player::O])]
fn in_vectors(cells: &[Cell; 225]) -> Cell;

fn games<R: Rules>(position: &Position<R>, depth: u32) -> u64 {
    let after = |cell| {
        let mut child = *position;
        if child.play(cell) == Ok(Outcome::InProgress) && depth > 1 { games(&child, depth - 1) } else { 1 }
    };
    position.moves().map(after).sum()
}

fn tree<R: Rules>(race: &mut Race, id: &str, depth: u32, leaves: u64) {
    race.time(id, leaves as usize, || assert_eq!(games(&Position::<R>::new(), black_box(depth)), leaves));
}

fn replay<R: Rules>(race: &mut Race, id: &str, records: &[Vec<usize>]) {
    race.time(id, records.iter().map(Vec::len).sum(), || {
        for moves in records {
            let mut position = Position::<R>::new();
            assert!(moves.iter().all(|&cell| position.play(cell).is_ok()) && position.outcome().is_over());
        }
    });
}

fn batch<R: Rules>(race: &mut Race, id: &str, sample: &Sample<9>) {
    let mut out = vec![Outcome::Draw; sample.boards.len()];
    race.time(id, out.len(), || {
        R::outcomes(black_box(sample.boards.as_flattened()), &Player::BOTH, &mut out)
    });
    assert!(out.into_iter().map(Outcome::winner).eq(sample.winners()));
}

fn main() {
    let three = Sample::<9>::new("size = 3", 100_000);
    let gomoku = Sample::<225>::new("size = 15, in_a_row = 5", 50_000);
    let expected = gomoku.winners();
    let mut large = Heat::new(&gomoku.boards, &expected);
    large.add("shifts", by_shifts);
    large.add("vectors", in_vectors);
    let (rules, mut rng) =
        (winline_reference::Game::new("size = 15, in_a_row = 5"), fastrand::Rng::with_seed(1));
    let records = Vec::from_iter((0..500).map(|_| random_game(&rules, &mut rng)));

    Race::run("kernels", 9, |race| {
        large.run(race);
        replay::<WideGomoku>(race, "walk", &records);
        replay::<Gomoku>(race, "nearby", &records);
        tree::<Wide4x4>(race, "no look-up", 6, 5_765_760);
        tree::<TicTacToe4x4>(race, "look-up", 6, 5_765_760);
        tree::<WideConnectFour>(race, "sets", 8, 5_686_266);
        tree::<ConnectFour>(race, "compact", 8, 5_686_266);
        batch::<Listed3x3>(race, "one to a word", &three);
        batch::<TicTacToe>(race, "several to a word", &three);
        race.ratio("look-ups against shifts, playing 4×4", "no look-up", "look-up");
        race.ratio("vectors against shifts, on 15×15 with `players`", "shifts", "vectors");
        race.ratio("nearby words against the walk, playing Gomoku", "walk", "nearby");
        race.ratio("a compact position against two sets, playing Connect Four", "sets", "compact");
        race.ratio("several boards to a word against one, on 3×3", "one to a word", "several to a word");
    });
}
