//! The three ways in which people call a win check: in a search, in a playout, and on a fresh board.

use std::hint::black_box;

use fastrand::Rng;
use winline_reference::{Game, Verdict};

use crate::Race;
use crate::boards::{Player, Sample, enough, random_game};

pub const WORKLOADS: [&str; 3] = ["search", "playout", "fresh"];

/// The user's own board. `C` is its kind of cell.
pub trait Storage<C>: Clone {
    fn filled(cell: C) -> Self;
    fn set(&mut self, cell: usize, value: C);
}

impl<C: Copy, const N: usize> Storage<C> for [C; N] {
    fn filled(cell: C) -> Self {
        [cell; N]
    }

    #[inline(always)]
    fn set(&mut self, cell: usize, value: C) {
        self[cell] = value;
    }
}

/// A board of `ROWS` rows with `COLS` cells each.
#[derive(Clone)]
pub struct Rows<B, const ROWS: usize, const COLS: usize>(pub B);

impl<C: Copy, const ROWS: usize, const COLS: usize> Storage<C> for Rows<[[C; COLS]; ROWS], ROWS, COLS> {
    fn filled(cell: C) -> Self {
        Self([[cell; COLS]; ROWS])
    }

    #[inline(always)]
    fn set(&mut self, cell: usize, value: C) {
        self.0[cell / COLS][cell % COLS] = value;
    }
}

impl<C: Copy, const ROWS: usize, const COLS: usize> Storage<C> for Rows<Vec<Vec<C>>, ROWS, COLS> {
    fn filled(cell: C) -> Self {
        Self(vec![vec![cell; COLS]; ROWS])
    }

    #[inline(always)]
    fn set(&mut self, cell: usize, value: C) {
        self.0[cell / COLS][cell % COLS] = value;
    }
}

/// The seeded positions and games of one shape.
pub struct Work<const N: usize> {
    /// The columns, if pieces fall.
    columns: Option<usize>,
    depth: usize,
    middle_games: Vec<Vec<usize>>,
    games: Vec<Vec<usize>>,
    fresh: Sample<N>,
}

impl<const N: usize> Work<N> {
    /// There are about `boards` checks in each workload, which is too many for a branch predictor to learn.
    pub fn new(keys: &str, depth: usize, searches: usize, boards: usize) -> Self {
        let (game, mut rng, boards) = (Game::new(keys), Rng::with_seed(3), enough(boards));
        let games: Vec<_> = (0..2 * boards / N).map(|_| random_game(&game, &mut rng)).collect();
        let middle_games = games.iter().map(|moves| moves[..moves.len() / 2].to_vec());
        Self {
            columns: game.gravity.then(|| game.sides[1]),
            depth,
            middle_games: middle_games.take(enough(searches)).collect(),
            games,
            fresh: Sample::new(keys, boards),
        }
    }

    /// Times one contender on each workload, under the ids `"WORKLOAD id"`.
    ///
    /// `cells` are X's, O's and the blank. `check` is given the last move, and tells which of the three has won.
    /// It returns a count that depends on every answer, and so is the same for all contenders.
    pub fn time<C: Copy, B: Storage<C>, A: PartialEq + Copy>(
        &self,
        race: &mut Race,
        id: &str,
        (cells, answers): ([C; 3], [A; 3]),
        check: impl Fn(&B, usize) -> A + Copy,
    ) -> usize {
        let after = |moves: &[usize]| {
            let mut board = B::filled(cells[2]);
            moves.iter().enumerate().for_each(|(ply, &cell)| board.set(cell, cells[ply % 2]));
            board
        };
        let starts: Vec<_> = self.middle_games.iter().map(|moves| (after(moves), moves)).collect();
        let search = || {
            let searches = starts.iter().map(|(board, moves)| {
                let mut is_taken = [false; N];
                moves.iter().for_each(|&cell| is_taken[cell] = true);
                let has_won = move |board: &B, cell| check(board, cell) != answers[2];
                let (board, columns) = (board.clone(), self.columns);
                let mut search = Search { board, is_taken, cells, columns, has_won, checks: 0 };
                black_box(search.value(moves.len() % 2, self.depth, -1, 1));
                search.checks
            });
            searches.sum::<usize>()
        };
        let checks = search();
        race.time(&format!("search {id}"), checks, || assert_eq!(search(), checks));

        let mut board = B::filled(cells[2]);
        race.time(&format!("playout {id}"), self.games.iter().map(Vec::len).sum(), || {
            for moves in &self.games {
                let mut ply = 0;
                while ply < moves.len() {
                    board.set(moves[ply], cells[ply % 2]);
                    ply += 1;
                    if check(&board, moves[ply - 1]) != answers[2] {
                        break;
                    }
                }
                assert!(ply == moves.len(), "{id} ended a game early");
                moves.iter().for_each(|&cell| board.set(cell, cells[2]));
            }
        });

        let stored = |(marks, &last): (&[Option<Player>; N], &u16)| {
            let mut board = B::filled(cells[2]);
            (0..N).for_each(|cell| board.set(cell, cells[marks[cell].map_or(2, |player| player as usize)]));
            (board, usize::from(last))
        };
        let boards: Vec<_> = self.fresh.boards.iter().zip(&self.fresh.last_moves).map(stored).collect();
        let mut found = vec![answers[0]; boards.len()];
        race.time(&format!("fresh {id}"), boards.len(), || {
            let (boards, found, mut index) = (&boards[..], &mut found[..], 0);
            while index < boards.len() {
                found[index] = check(black_box(&boards[index].0), boards[index].1);
                index += 1;
            }
        });
        let expected =
            |verdict: &Verdict| answers[if let Verdict::Win(mark) = *verdict { mark.into() } else { 2 }];
        assert!(found.into_iter().eq(self.fresh.verdicts.iter().map(expected)), "{id} is wrong");
        checks
    }
}

/// Alpha-beta with make and unmake.
struct Search<B, C, F, const N: usize> {
    board: B,
    is_taken: [bool; N],
    cells: [C; 3],
    columns: Option<usize>,
    has_won: F,
    checks: usize,
}

impl<C: Copy, B: Storage<C>, F: Fn(&B, usize) -> bool, const N: usize> Search<B, C, F, N> {
    fn value(&mut self, side: usize, depth: usize, mut alpha: i32, beta: i32) -> i32 {
        let mut best = None;
        for choice in 0..self.columns.unwrap_or(N) {
            let mut cell = choice;
            if self.is_taken[cell] {
                continue;
            }
            while let Some(columns) = self.columns
                && cell + columns < N
                && !self.is_taken[cell + columns]
            {
                cell += columns;
            }
            self.board.set(cell, self.cells[side]);
            self.is_taken[cell] = true;
            self.checks += 1;
            let value = match (self.has_won)(&self.board, cell) {
                true => 1,
                false if depth == 1 => 0,
                false => -self.value(1 - side, depth - 1, -beta, -alpha),
            };
            self.board.set(cell, self.cells[2]);
            self.is_taken[cell] = false;
            alpha = if value > alpha { value } else { alpha };
            best = Some(alpha);
            if alpha >= beta {
                break;
            }
        }
        best.unwrap_or(0)
    }
}
