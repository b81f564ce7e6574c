//! The same negamax with alpha-beta, six times. A loss scores -100 and all else 0.

use winline::games::ConnectFour;
use winline::{Outcome, Position, Side, WinCheck};

use crate::array::{COLS, Game};
use crate::table::Table;

const LOSS: i8 = -100;

/// Searches to a depth from the position after some columns.
type Step = fn(&mut Search, &[usize], u8) -> i8;

pub const STEPS: [(&str, Step); 6] = [
    ("a plain scan, copying the board", |search, start, depth| {
        search.copying(&Game::after(start), depth, LOSS, -LOSS, Game::scan)
    }),
    ("the generated check", |search, start, depth| {
        search.copying(&Game::after(start), depth, LOSS, -LOSS, Game::outcome)
    }),
    ("unmake instead of copying", |search, start, depth| {
        search.unmaking(&mut Game::after(start), depth, LOSS, -LOSS)
    }),
    ("the outcome computed once", |search, start, depth| {
        search.asking_once(&mut Game::after(start), depth, LOSS, -LOSS)
    }),
    ("a transposition table", |search, start, depth| {
        search.remembering(&mut Game::after(start), depth, LOSS, -LOSS)
    }),
    ("Position", |search, start, depth| search.on_position(position_after(start), depth, LOSS, -LOSS)),
];

pub struct Search {
    pub nodes: u64,
    table: Table,
}

fn position_after(columns: &[usize]) -> Position<ConnectFour> {
    let mut position = Position::new();
    for &col in columns {
        position.play_column(col).expect("each start is a legal game");
    }
    position
}

/// Any win is the last mover's.
fn score(outcome: Outcome<Side>) -> i8 {
    if matches!(outcome, Outcome::Win(_)) { LOSS } else { 0 }
}

/// The best of the seven columns. `child` scores one within a window, unless it is full.
#[inline(always)]
fn best(alpha: i8, beta: i8, mut child: impl FnMut(usize, i8, i8) -> Option<i8>) -> i8 {
    let mut best = LOSS;
    for col in 0..COLS {
        best = child(col, -beta, -alpha.max(best)).map_or(best, |score| best.max(-score));
        if best >= beta {
            break;
        }
    }
    best
}

/// Runs `search` with a piece in `col`, if there is room.
#[inline(always)]
fn with_move(game: &mut Game, col: usize, search: impl FnOnce(&mut Game) -> i8) -> Option<i8> {
    game.has_room(col).then(|| {
        game.make(col);
        let score = search(game);
        game.unmake(col);
        score
    })
}

impl Search {
    pub fn new() -> Self {
        Self { nodes: 0, table: Table::new() }
    }

    /// Asks once whether the game is over and again for its score, as a generic search would.
    fn copying(
        &mut self,
        game: &Game,
        depth: u8,
        alpha: i8,
        beta: i8,
        check: impl Fn(&Game) -> Outcome<Side> + Copy,
    ) -> i8 {
        self.nodes += 1;
        if check(game).is_over() || depth == 0 {
            return score(check(game));
        }
        best(alpha, beta, |col, alpha, beta| {
            game.has_room(col).then(|| {
                let mut child = game.clone();
                child.make(col);
                self.copying(&child, depth - 1, alpha, beta, check)
            })
        })
    }

    fn unmaking(&mut self, game: &mut Game, depth: u8, alpha: i8, beta: i8) -> i8 {
        self.nodes += 1;
        if game.outcome().is_over() || depth == 0 {
            return score(game.outcome());
        }
        best(alpha, beta, |col, alpha, beta| {
            with_move(game, col, |game| self.unmaking(game, depth - 1, alpha, beta))
        })
    }

    fn asking_once(&mut self, game: &mut Game, depth: u8, alpha: i8, beta: i8) -> i8 {
        self.nodes += 1;
        let outcome = game.outcome();
        if outcome.is_over() || depth == 0 {
            return score(outcome);
        }
        best(alpha, beta, |col, alpha, beta| {
            with_move(game, col, |game| self.asking_once(game, depth - 1, alpha, beta))
        })
    }

    fn remembering(&mut self, game: &mut Game, depth: u8, alpha: i8, beta: i8) -> i8 {
        self.nodes += 1;
        let outcome = game.outcome();
        if outcome.is_over() || depth == 0 {
            return score(outcome);
        }
        self.through_table(game.key, alpha, beta, |search| {
            best(alpha, beta, |col, alpha, beta| {
                with_move(game, col, |game| search.remembering(game, depth - 1, alpha, beta))
            })
        })
    }

    /// `winning_moves` answers for the last move without playing it.
    fn on_position(&mut self, position: Position<ConnectFour>, depth: u8, alpha: i8, beta: i8) -> i8 {
        self.nodes += 1;
        if position.outcome().is_over() {
            return score(position.outcome());
        }
        if position.winning_moves().next().is_some() {
            return -LOSS;
        }
        if depth == 1 {
            return 0;
        }
        self.through_table(position.key(), alpha, beta, |search| {
            best(alpha, beta, |col, alpha, beta| {
                let mut child = position;
                child.play_column(col).ok().map(|_| search.on_position(child, depth - 1, alpha, beta))
            })
        })
    }

    #[inline(always)]
    fn through_table(&mut self, key: u64, alpha: i8, beta: i8, search: impl FnOnce(&mut Self) -> i8) -> i8 {
        self.table.get(key, alpha, beta).unwrap_or_else(|| {
            let score = search(self);
            self.table.put(key, alpha, beta, score);
            score
        })
    }
}
