//! Play-and-check through `Position`, beside hand-written bitboards and other crates.

use std::hint::black_box;

use board_game::board::Board as _;
use winline::games::{ConnectFour, Gomoku, TicTacToe};
use winline::{Outcome, Position, Rules};
use winline_benches::Race;
use winline_benches::baselines::{four_by_early_shifts, four_by_shifts};
use winline_benches::boards::{Sample, random_game, replay};
use winline_reference::{Game, Verdict};

/// The sequences of the full depth, and how many of those end in a win.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Count(u64, u64);

impl Count {
    #[inline(always)]
    fn add(&mut self, other: Self) {
        *self = Self(self.0 + other.0, self.1 + other.1);
    }
}

/// `play` gives the position after a move in a column, and whether it won; `None` if the column is full.
fn all_moves<P>(position: &P, depth: u32, play: impl Fn(&P, usize) -> Option<(P, bool)> + Copy) -> Count {
    let mut count = Count::default();
    if depth == 1 {
        (0..7).filter_map(|col| play(position, col)).for_each(|(_, won)| count.add(Count(1, won.into())));
        return count;
    }
    for col in 0..7 {
        if let Some((child, false)) = play(position, col) {
            count.add(all_moves(&child, depth - 1, play));
        }
    }
    count
}

#[inline(always)]
fn play_by_hand(
    &(mine, occupied): &(u64, u64),
    col: usize,
    has_four: impl Fn(u64) -> bool,
) -> Option<((u64, u64), bool)> {
    if occupied & 1 << (7 * col + 5) != 0 {
        return None;
    }
    let (theirs, occupied) = (mine ^ occupied, occupied | (occupied + (1 << (7 * col))));
    Some(((theirs, occupied), has_four(theirs ^ occupied)))
}

fn by_children(position: &Position<ConnectFour>, depth: u32) -> Count {
    let mut count = Count::default();
    if depth == 1 {
        let wins = position.children().map(|(_, child)| matches!(child.outcome(), Outcome::Win(_)));
        wins.for_each(|won| count.add(Count(1, won.into())));
    } else {
        position.children().for_each(|(_, child)| count.add(by_children(&child, depth - 1)));
    }
    count
}

fn by_winning_moves(position: &Position<ConnectFour>, depth: u32) -> Count {
    if depth == 1 {
        return Count(position.moves().len() as u64, position.winning_moves().len() as u64);
    }
    let mut count = Count::default();
    position.children().for_each(|(_, child)| count.add(by_winning_moves(&child, depth - 1)));
    count
}

fn by_connect_four_ai(position: &connect_four_ai::Position, depth: u32) -> Count {
    let mut count = Count::default();
    if depth == 1 {
        let playable = (0..7).filter(|&col| position.is_playable(col));
        playable.for_each(|col| count.add(Count(1, position.is_winning_move(col).into())));
        return count;
    }
    for col in (0..7).filter(|&col| position.is_playable(col) && !position.is_winning_move(col)) {
        let mut child = *position;
        child.play(col);
        count.add(by_connect_four_ai(&child, depth - 1));
    }
    count
}

fn connect_four(race: &mut Race) {
    const DEPTH: u32 = 9;
    const EXPECTED: Count = Count(39_394_572, 1_086_882);
    let mut run = |id: &str, count: &dyn Fn(u32) -> Count| {
        race.time(id, EXPECTED.0 as usize, || assert_eq!(count(black_box(DEPTH)), EXPECTED, "{id}"));
    };
    run("hand-written (no branch)", &|depth| {
        all_moves(
            &(0, 0),
            depth,
            #[inline(always)]
            |position, col| play_by_hand(position, col, four_by_shifts),
        )
    });
    run("hand-written (early exit)", &|depth| {
        all_moves(
            &(0, 0),
            depth,
            #[inline(always)]
            |position, col| play_by_hand(position, col, four_by_early_shifts),
        )
    });
    run("board-game", &|depth| {
        all_moves(
            &board_game::games::connect4::Connect4::default(),
            depth,
            #[inline(always)]
            |position, col| {
                let mut child = position.clone();
                child.play(col as u8).ok()?;
                let won = matches!(child.outcome(), Some(board_game::board::Outcome::WonBy(_)));
                Some((child, won))
            },
        )
    });
    run("play_column", &|depth| {
        all_moves(
            &Position::<ConnectFour>::new(),
            depth,
            #[inline(always)]
            |position, col| {
                let mut child = *position;
                let outcome = child.play_column(col).ok()?;
                Some((child, matches!(outcome, Outcome::Win(_))))
            },
        )
    });
    run("children", &|depth| by_children(&Position::new(), depth));
    run("connect-four-ai", &|depth| by_connect_four_ai(&connect_four_ai::Position::new(), depth));
    run("winning_moves", &|depth| by_winning_moves(&Position::new(), depth));
    for method in ["play_column", "children"] {
        let label = |peer| format!("Connect Four to depth 9 by `{method}`, against {peer}");
        race.ratio(&label("a hand-written bitboard"), "hand-written", method);
        race.ratio(&label("board-game"), "board-game", method);
    }
    race.ratio("the same by `winning_moves`, against connect-four-ai", "connect-four-ai", "winning_moves");
}

fn tic_tac_toe(race: &mut Race) {
    fn by_position(position: &Position<TicTacToe>) -> u64 {
        let games = position.moves().map(|cell| {
            let mut child = *position;
            if child.play(cell) == Ok(Outcome::InProgress) { by_position(&child) } else { 1 }
        });
        games.sum()
    }
    fn by_gamie(game: &gamie::tictactoe::Game) -> u64 {
        let mut games = 0;
        for (row, col) in (0..3).flat_map(|row| (0..3).map(move |col| (row, col))) {
            if game.get(row, col).is_none() {
                let mut child = game.clone();
                child.put(row, col).expect("the cell is vacant");
                games += if matches!(child.status(), gamie::tictactoe::Status::Ongoing) {
                    by_gamie(&child)
                } else {
                    1
                };
            }
        }
        games
    }
    const MOVES: usize = 549_945;
    race.time("tic-tac-toe gamie", MOVES, || {
        assert_eq!(by_gamie(&black_box(gamie::tictactoe::Game::new().unwrap())), 255_168);
    });
    race.time("tic-tac-toe winline", MOVES, || assert_eq!(by_position(&black_box(Position::new())), 255_168));
    race.ratio("tic-tac-toe's whole tree, against gamie", "tic-tac-toe gamie", "tic-tac-toe winline");
}

/// Replays each game, which must end on its last move and no sooner.
fn replay_games<P>(
    race: &mut Race,
    id: &str,
    games: &[Vec<u8>],
    new: impl Fn() -> P,
    ends: impl Fn(&mut P, usize) -> bool,
) {
    race.time(id, games.iter().map(Vec::len).sum(), || {
        for moves in games {
            let mut position = new();
            let end = moves.iter().position(|&cell| ends(&mut position, cell.into()));
            assert_eq!(end, Some(moves.len() - 1), "{id}");
            black_box(&position);
        }
    });
}

fn gomoku_games() -> Vec<Vec<u8>> {
    let (game, mut rng) = (Game::new("size = 15, in_a_row = 5"), fastrand::Rng::with_seed(7));
    let games: Vec<Vec<usize>> = (0..2000).map(|_| random_game(&game, &mut rng)).collect();
    assert!(games.iter().all(|moves| game.outcome(&replay(&game, moves)) != Verdict::InProgress));
    games.iter().map(|moves| moves.iter().map(|&cell| cell as u8).collect()).collect()
}

fn gomoku(race: &mut Race, games: &[Vec<u8>]) {
    replay_games(
        race,
        "Gomoku gamie",
        games,
        || gamie::gomoku::Game::new().unwrap(),
        |game, cell| {
            game.put(cell / 15, cell % 15).expect("the move is legal");
            !matches!(game.status(), gamie::gomoku::Status::Ongoing)
        },
    );
    // Its `make_move` also updates an evaluator's patterns, which is no part of a win check.
    let empty = figrid_board::Board::new();
    replay_games(
        race,
        "Gomoku figrid-board",
        games,
        || empty.clone(),
        |board, cell| {
            let stones = if board.move_count % 2 == 0 { &mut board.black } else { &mut board.white };
            stones.set(cell);
            board.move_count += 1;
            board.check_win(cell) || board.move_count == 225
        },
    );
    replay_games(race, "Gomoku winline", games, Position::<Gomoku>::new, |position, cell| {
        position.play(cell).expect("the move is legal").is_over()
    });
    race.ratio("Gomoku's random games, against gamie", "Gomoku gamie", "Gomoku winline");
    race.ratio("Gomoku's random games, against figrid-board", "Gomoku figrid-board", "Gomoku winline");
}

#[derive(Rules)]
#[winline(rows = 6, cols = 7, in_a_row = 4, column_major, stride = 7)]
struct Padded;

fn has_line(race: &mut Race, sample: &Sample<42>) {
    fn run(race: &mut Race, id: &str, boards: &[u64], wins: usize, check: impl Fn(u64) -> bool) {
        race.time(id, boards.len(), || {
            assert_eq!(boards.iter().filter(|&bits| check(*black_box(bits))).count(), wins, "{id}");
        });
    }
    let (boards, wins) = (sample.connect_four_bits(), sample.winners().iter().flatten().count());
    run(race, "shifts (no branch)", &boards, wins, four_by_shifts);
    run(race, "shifts (early exit)", &boards, wins, four_by_early_shifts);
    run(race, "has_line", &boards, wins, Padded::has_line);
    race.ratio("`has_line` with `stride = 7`, against hand-written shifts", "shifts", "has_line");
}

fn main() {
    // A branch predictor can learn the early exits of 50,000 boards.
    let (games, sample) = (gomoku_games(), Sample::new("rows = 6, cols = 7, in_a_row = 4, gravity", 400_000));
    Race::run("engines", 9, |race| {
        connect_four(race);
        tic_tac_toe(race);
        gomoku(race, &games);
        has_line(race, &sample);
    });
}
