//! The other checks of a flat `Option<Player>` array: after a move, ready-made, and inside a search.

use std::hint::black_box;

use winline::WinCheck;
use winline_benches::baselines::Grid;
use winline_benches::boards::{Player, Sample, enough};
use winline_benches::{Heat, Race, profile};

type Cell = Option<Player>;

/// Makes and unmakes every sequence of up to `depth` moves. Counts the moves and the wins.
fn search<const N: usize, const COLS: usize>(
    board: &mut [Cell; N],
    ply: usize,
    depth: usize,
    check: impl Fn(&[Cell; N], usize) -> Cell + Copy,
) -> (usize, usize) {
    let (mut moves, mut wins) = (0, 0);
    for col in 0..COLS {
        let Some(cell) = (0..N / COLS).rev().map(|row| row * COLS + col).find(|&cell| board[cell].is_none())
        else {
            continue;
        };
        board[cell] = Some(Player::BOTH[ply % 2]);
        moves += 1;
        if check(board, cell).is_some() {
            wins += 1;
        } else if ply + 1 < depth {
            let below = search::<N, COLS>(board, ply + 1, depth, check);
            (moves, wins) = (moves + below.0, wins + below.1);
        }
        board[cell] = None;
    }
    (moves, wins)
}

/// Gives every contender to `$run!(id, check)`.
macro_rules! contenders {
    ($run:ident, $grid:ty, $cells:literal, $($keys:tt)*) => {
        #[derive(WinCheck)]
        #[winline($($keys)*, players = [Player::X, Player::O])]
        struct Listed<'a>(&'a [Cell; $cells]);

        #[derive(WinCheck)]
        #[winline($($keys)*)]
        struct Unlisted<'a>(&'a [Cell; $cells]);

        $run!("plain loop (table)", |board, _| <$grid>::table_loop(board, None));
        $run!("plain loop (eager table)", |board, _| <$grid>::eager_table_loop(board, None));
        $run!("plain loop (scan)", |board, _| <$grid>::direction_scan(board, None));
        $run!("walk (open)", |board, last| <$grid>::walk(board, last));
        $run!("walk (bounded)", |board, last| <$grid>::bounded_walk(board, last));
        $run!("players", |board, _| Listed(board).winner());
        $run!("no players", |board, _| Unlisted(board).winner());
        $run!("through", |board, last| Listed(board).winner_through(last));
    };
}

/// Pins the types of a closure.
#[inline(always)]
fn checker<const N: usize, F: Fn(&[Cell; N], usize) -> Cell>(check: F) -> F {
    check
}

macro_rules! on_fresh_boards {
    ($name:literal, $grid:ty, $cells:literal, $count:literal, ($($keys:tt)*), $targets:expr $(, $ready:path, $target:literal)?) => {{
        let sample = Sample::<$cells>::new(stringify!($($keys)*), enough($count));
        let boards: Vec<_> = sample.boards.iter().zip(sample.last_moves.iter().copied()).collect();
        let expected = sample.winners();
        let mut heat = Heat::new(&boards, &expected);
        macro_rules! run {
            ($id:expr, $check:expr) => {
                heat.add($id, #[inline(always)] |(board, last)| checker::<$cells, _>(#[inline(always)] $check)(*board, usize::from(*last)))
            };
        }
        contenders!(run, $grid, $cells, $($keys)*);
        $(
            run!("ready-made", |board, _| $ready(board));
            run!("allocating", |board, _| <$grid>::allocating(board));
        )?
        Race::run($name, 9, |race| {
            heat.run(race);
            ratios(race, $targets);
            $(
                race.ratio("ready-made", "plain loop", "ready-made", Some($target));
                race.ratio("without `players`, against a loop that allocates", "allocating", "no players", Some(15.0));
            )?
        });
    }};
}

macro_rules! in_a_search {
    ($name:literal, $grid:ty, $cells:literal, $cols:literal, ($($keys:tt)*), $counts:expr, $targets:expr) => {
        Race::run($name, 15, |race| {
            macro_rules! run {
                ($id:expr, $check:expr) => {
                    race.time($id, $counts.0, || {
                        assert_eq!(search::<$cells, $cols>(&mut black_box([None; $cells]), 0, $cols, #[inline(always)] $check), $counts);
                    })
                };
            }
            contenders!(run, $grid, $cells, $($keys)*);
            ratios(race, $targets);
        })
    };
}

fn ratios(race: &mut Race, [listed, unlisted, through]: [Option<f64>; 3]) {
    race.ratio("`winner()` with `players`", "plain loop", "players", listed);
    race.ratio("`winner()` without", "plain loop", "no players", unlisted);
    race.ratio("`winner_through`, against the walk", "walk", "through", through);
}

fn main() {
    on_fresh_boards!("3×3", Grid<3, 3, 3, 8>, 9, 200_000, (size = 3), [4.0, 2.0, 5.0].map(Some), winline::winner_3x3, 1.5);
    on_fresh_boards!("4×4", Grid<4, 4, 4, 10>, 16, 200_000, (size = 4), [Some(7.0), Some(2.5), None], winline::winner_4x4, 3.0);
    on_fresh_boards!("6×7", Grid<6, 7, 4, 69>, 42, 50_000, (rows = 6, cols = 7, in_a_row = 4), [10.0, 3.5, 5.0].map(Some));
    on_fresh_boards!("15×15", Grid<15, 15, 5, 572>, 225, 50_000, (size = 15, in_a_row = 5), [25.0, 10.0, 1.5].map(Some));
    if profile() != "debug" {
        in_a_search!("3×3 in a search", Grid<3, 3, 3, 8>, 9, 9, (size = 3), (549_945, 209_088), [None, Some(0.95), None]);
        in_a_search!("6×7 in a search", Grid<6, 7, 4, 69>, 42, 7, (rows = 6, cols = 7, in_a_row = 4), (960_792, 13_032), [None, None, Some(1.2)]);
    }
}
