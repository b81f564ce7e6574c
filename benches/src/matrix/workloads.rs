//! The three ways in which people call a query: in a search, in a playout, and on a fresh board.

use std::hint::black_box;

use fastrand::Rng;
use winline::{GridGame, Outcome};

use crate::boards::enough;
use crate::race::turn;

pub const WORKLOADS: [&str; 3] = ["search", "playout", "fresh"];

/// What a cell holds: 0 and 1 are the players.
pub const VACANT: usize = 2;

/// One write to the board. A query follows it, unless it empties the cell.
#[derive(Clone, Copy)]
pub struct Write {
    pub row: u8,
    pub col: u8,
    pub side: u8,
}

/// The user's own board. One that has more axes than two is taken in rows of its last axis.
pub trait Board: Clone {
    fn empty() -> Self;
    fn set(&mut self, row: usize, col: usize, side: usize);
}

/// The seeded play on one shape. A search is recorded once, so that every query meets the same boards.
pub struct Play {
    search: Vec<Write>,
    playout: Vec<Write>,
    /// The moves that lead to each fresh board.
    fresh: Vec<Vec<Write>>,
}

impl Play {
    /// Each workload gets about `queries` queries, which must be too many for a branch predictor to learn.
    pub fn new(rules: winline::Grid, depth: usize, queries: usize) -> Self {
        let (mut rng, queries, empty) = (Rng::with_seed(3), enough(queries), GridGame::new(rules));
        let mut random_game = || {
            let mut game = empty.clone();
            while let Some(cell) = rng.choice(game.moves()) {
                game.play(cell).expect("the move is legal");
            }
            let cut = if rng.u8(..4) == 0 { game.pieces() } else { rng.usize(1..game.pieces()) };
            (game, cut)
        };
        let mut play = Self { search: Vec::new(), playout: Vec::new(), fresh: Vec::new() };
        while play.search.len() < 2 * queries {
            let (mut game, _) = random_game();
            (0..game.pieces().div_ceil(2)).for_each(|_| _ = game.undo());
            let opening = writes(&game);
            play.search.extend(&opening);
            alpha_beta(&mut game, depth, [-1, 1], &mut play.search);
            play.search.extend(opening.iter().map(erased));
        }
        while play.playout.len() < 2 * queries {
            let moves = writes(&random_game().0);
            play.playout.extend(moves.iter().copied().chain(moves.iter().map(erased)));
        }
        while play.fresh.len() < queries / 2 {
            let (game, cut) = random_game();
            play.fresh.push(writes(&game)[..cut].to_vec());
        }
        play
    }
}

fn writes(game: &GridGame) -> Vec<Write> {
    game.history().iter().enumerate().map(|(ply, &cell)| write(game, cell, ply % 2)).collect()
}

fn write(game: &GridGame, cell: usize, side: usize) -> Write {
    let cols = game.grid().dims().last().expect("the shape is a grid");
    Write { row: (cell / cols) as u8, col: (cell % cols) as u8, side: side as u8 }
}

fn erased(write: &Write) -> Write {
    Write { side: VACANT as u8, ..*write }
}

/// Searches with make and unmake, and records both.
fn alpha_beta(
    game: &mut GridGame,
    depth: usize,
    [mut alpha, beta]: [i32; 2],
    record: &mut Vec<Write>,
) -> i32 {
    for cell in game.moves() {
        let made = write(game, cell, game.pieces() % 2);
        record.push(made);
        let value = match game.play(cell).expect("the move is legal") {
            Outcome::Win(_) => 1,
            Outcome::InProgress if depth > 1 => -alpha_beta(game, depth - 1, [-beta, -alpha], record),
            _ => 0,
        };
        game.undo();
        record.push(erased(&made));
        alpha = alpha.max(value);
        if alpha >= beta {
            break;
        }
    }
    alpha
}

/// That play, ready for one type of board.
pub struct Work<'a, B> {
    play: &'a Play,
    fresh: Vec<(B, Write)>,
}

impl<'a, B: Board> Work<'a, B> {
    pub fn new(play: &'a Play) -> Self {
        let after = |moves: &Vec<Write>| {
            let mut board = B::empty();
            moves.iter().for_each(|write| board.set(write.row.into(), write.col.into(), write.side.into()));
            (board, moves[moves.len() - 1])
        };
        Self { play, fresh: play.fresh.iter().map(after).collect() }
    }
}

/// A query, given a board and the row, column and side of its last move. It answers 0 if it finds nothing.
///
/// The loops are methods of this trait so that the compiler builds each beside its query, and so in parallel.
pub trait Query<B: Board>: Fn(&B, usize, usize, usize) -> usize + Sized {
    /// For each workload, the nanoseconds of one query, and the sum of the answers.
    fn time(&self, work: &Work<B>) -> [(f64, usize); 3] {
        let (mut board, mut answers) = (B::empty(), vec![0; work.fresh.len()]);
        let [search, playout] = [&work.play.search, &work.play.playout].map(|writes| {
            let mut sum = 0;
            (turn(writes.len() / 2, &mut || sum = self.replay(&mut board, writes)), sum)
        });
        let fresh = turn(answers.len(), &mut || self.ask_each(&work.fresh, &mut answers));
        [search, playout, (fresh, answers.iter().sum())]
    }

    /// It branches on each answer, as a game does.
    #[inline(never)]
    fn replay(&self, board: &mut B, writes: &[Write]) -> usize {
        let (mut sum, mut index) = (0, 0);
        while index < writes.len() {
            let (row, col, side) =
                (writes[index].row as usize, writes[index].col as usize, writes[index].side as usize);
            board.set(row, col, side);
            if side < VACANT {
                let answer = self(black_box(&*board), row, col, side);
                if answer != 0 {
                    sum = black_box(sum + answer);
                }
            }
            index += 1;
        }
        sum
    }

    #[inline(never)]
    fn ask_each(&self, boards: &[(B, Write)], answers: &mut [usize]) {
        let mut index = 0;
        while index < boards.len() {
            let (board, last) = &boards[index];
            answers[index] =
                self(black_box(board), last.row as usize, last.col as usize, last.side as usize & 1);
            index += 1;
        }
    }
}

impl<B: Board, F: Fn(&B, usize, usize, usize) -> usize> Query<B> for F {}
