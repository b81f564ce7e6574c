//! What each special path earns: a shape that takes it, against nearly the same shape that falls just outside.

use std::hint::black_box;

use winline::games::{ConnectFour, Gomoku, TicTacToe, TicTacToe4x4};
use winline::{Outcome, Position, Rules, WinCheck, winner};
use winline_benches::boards::{Player, Sample};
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

/// A listed line keeps boards from sharing a word. This one holds a row, so it changes no result.
#[derive(Rules)]
#[winline(size = 3, lines = [[0, 1, 2, 3]])]
struct Listed3x3;

/// The same keeps a board out of the vector registers.
#[winner(size = 15, in_a_row = 5, lines = [[0, 1, 2, 3, 4, 5]], players = [Player::X, Player::O])]
fn by_shifts(cells: &[Cell; 225]) -> Cell;

/// A listed line also keeps two players' bitboards from being tested as a pair.
#[winner(rows = 6, cols = 7, in_a_row = 4, lines = [[0, 1, 2, 3, 4]])]
fn singly(cells: &[Cell; 42]) -> Cell;

#[winner(rules = ConnectFour)]
fn in_pairs(cells: &[Cell; 42]) -> Cell;

#[winner(rules = Gomoku, players = [Player::X, Player::O])]
fn in_vectors(cells: &[Cell; 225]) -> Cell;

#[winner(size = 4, strategy = chain)]
fn chain_4x4(cells: &[Cell; 16]) -> Cell;

#[winner(size = 3, strategy = chain)]
fn chain_3x3(cells: &[Cell; 9]) -> Cell;

#[winner(size = 3, strategy = packed)]
fn packed_3x3(cells: &[Cell; 9]) -> Cell;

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

fn batch<R: Rules>(race: &mut Race, id: &str, sample: &Sample<9>) {
    let mut out = vec![Outcome::Draw; sample.boards.len()];
    race.time(id, out.len(), || {
        R::outcomes(black_box(sample.boards.as_flattened()), &Player::BOTH, &mut out)
    });
    assert!(out.into_iter().map(Outcome::winner).eq(sample.winners()));
}

fn main() {
    let (three, four) = (Sample::<9>::new("size = 3", 100_000), Sample::<16>::new("size = 4", 100_000));
    let gomoku = Sample::<225>::new("size = 15, in_a_row = 5", 50_000);
    let expected = [three.winners(), four.winners(), gomoku.winners()];
    let mut small = Heat::new(&three.boards, &expected[0]);
    small.add("packed 3×3", packed_3x3);
    small.add("chain 3×3", chain_3x3);
    let mut medium = Heat::new(&four.boards, &expected[1]);
    medium.add("chain 4×4", chain_4x4);
    medium.add("packed 4×4", winline::winner_4x4);
    let mut large = Heat::new(&gomoku.boards, &expected[2]);
    large.add("shifts", by_shifts);
    large.add("vectors", in_vectors);
    let discs = Sample::<42>::new("rows = 6, cols = 7, in_a_row = 4", 50_000);
    let winners = discs.winners();
    let mut pairs = Heat::new(&discs.boards, &winners);
    pairs.add("singly", singly);
    pairs.add("in pairs", in_pairs);
    let moves: Vec<_> =
        gomoku.boards.iter().zip(gomoku.last_moves.iter().map(|&cell| usize::from(cell))).collect();
    let mut through = Heat::new(&moves, &expected[2]);
    through.add("walk", |&(board, cell)| Gomoku::on_fn(|cell| board[cell]).winner_through(cell));
    through.add("nearby", |&(board, cell)| Gomoku::on(board).winner_through(cell));

    Race::run("kernels", 9, |race| {
        small.run(race);
        medium.run(race);
        large.run(race);
        through.run(race);
        pairs.run(race);
        tree::<Wide4x4>(race, "no look-up", 6, 5_765_760);
        tree::<TicTacToe4x4>(race, "look-up", 6, 5_765_760);
        tree::<WideConnectFour>(race, "sets", 8, 5_686_266);
        tree::<ConnectFour>(race, "compact", 8, 5_686_266);
        batch::<Listed3x3>(race, "one to a word", &three);
        batch::<TicTacToe>(race, "several to a word", &three);
        race.ratio("look-ups against shifts, playing 4×4", "no look-up", "look-up", Some(1.2));
        race.ratio("vectors against shifts, on 15×15 with `players`", "shifts", "vectors", Some(1.2));
        race.ratio("a pair against two tests, on 6×7", "singly", "in pairs", Some(1.2));
        race.ratio("nearby words against the walk, on 15×15", "walk", "nearby", Some(1.2));
        race.ratio("a compact position against two sets, playing Connect Four", "sets", "compact", Some(1.2));
        race.ratio(
            "several boards to a word against one, on 3×3",
            "one to a word",
            "several to a word",
            Some(1.2),
        );
        race.ratio("packed against the chain, on 4×4", "chain 4×4", "packed 4×4", None);
        race.ratio("packed against the chain, on 3×3", "chain 3×3", "packed 3×3", None);
    });
}
