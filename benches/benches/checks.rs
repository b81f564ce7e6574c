//! One check of the user's own array: on fresh boards, and inside a search.

use std::hint::black_box;

use winline::WinCheck;
use winline_benches::Race;
use winline_benches::baselines::Grid;
use winline_benches::boards::{Player, Sample};

type Cell = Option<Player>;

/// A debug build runs a tenth of the boards, since it has no branch predictor to fool.
const SHARE: usize = if cfg!(debug_assertions) { 10 } else { 1 };

fn fresh<const N: usize>(
    race: &mut Race,
    id: &str,
    sample: &Sample<N>,
    check: impl Fn(&[Cell; N], usize) -> Cell + Copy,
) {
    let mut answers = vec![None; sample.boards.len()];
    let pass = |answers: &mut [Cell]| {
        for ((board, &last), answer) in sample.boards.iter().zip(&sample.last_moves).zip(answers) {
            *answer = check(black_box(board), last.into());
        }
    };
    // A pointer, so that the timed loop stays the only place where `check` may be inlined.
    let pass: &dyn Fn(&mut [Cell]) = black_box(&pass);
    pass(&mut answers);
    assert!(
        answers.iter().enumerate().all(|(index, &answer)| answer == sample.winner(index)),
        "{id} is wrong"
    );
    race.time(id, sample.boards.len(), || pass(&mut answers));
}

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

macro_rules! checkers {
    ($module:ident, $cells:literal, $([$side:literal])? $($keys:ident = $values:literal),*) => {
        mod $module {
            use super::*;

            pub const KEYS: &str = stringify!($($keys = $values),*);

            #[derive(WinCheck)]
            #[winline($($keys = $values),*, players = [Player::X, Player::O])]
            pub struct Listed<'a>(pub &'a [Cell; $cells]);

            #[derive(WinCheck)]
            #[winline($($keys = $values),*)]
            pub struct Unlisted<'a>(pub &'a [Cell; $cells]);
            $(
                #[derive(WinCheck)]
                #[winline(size = $side, strategy = packed)]
                pub struct Packed<'a>(pub &'a [Cell; $cells]);
            )?
        }
    };
}

checkers!(three, 9, [3] size = 3);
checkers!(four, 16, [4] size = 4);
checkers!(connect, 42, rows = 6, cols = 7, in_a_row = 4);
checkers!(gomoku, 225, size = 15, in_a_row = 5);

/// Runs every contender through `$run!(id, check)`.
macro_rules! contenders {
    ($run:ident, $name:expr, $grid:ty, $module:ident) => {
        let id = |contender: &str| format!("{} {contender}", $name);
        $run!(&id("plain loop (table)"), |board, _| <$grid>::table_loop(board));
        $run!(&id("plain loop (eager table)"), |board, _| <$grid>::eager_table_loop(board));
        $run!(&id("plain loop (scan)"), |board, _| <$grid>::direction_scan(board));
        $run!(&id("walk (open)"), |board, last| <$grid>::walk(board, last));
        $run!(&id("walk (bounded)"), |board, last| <$grid>::bounded_walk(board, last));
        $run!(&id("players"), |board, _| $module::Listed(board).winner());
        $run!(&id("no players"), |board, _| $module::Unlisted(board).winner());
        $run!(&id("through"), |board, last| $module::Listed(board).winner_through(last));
    };
}

macro_rules! on_fresh_boards {
    ($race:ident, $name:literal, $grid:ty, $module:ident, $count:literal, $targets:expr $(, $ready:path, $target:literal)?) => {{
        let sample = Sample::new($module::KEYS, $count / SHARE);
        macro_rules! run {
            ($id:expr, $check:expr) => {
                fresh($race, $id, &sample, #[inline(always)] $check)
            };
        }
        contenders!(run, $name, $grid, $module);
        ratios($race, $name, $targets);
        $(
            run!(concat!($name, " ready-made"), |board, _| $ready(board));
            run!(concat!($name, " packed"), |board, _| $module::Packed(board).winner());
            $race.ratio(concat!($name, ", `strategy = packed` without `players`"), concat!($name, " plain loop"), concat!($name, " packed"), None);
            run!(concat!($name, " allocating"), |board, _| <$grid>::allocating(board));
            $race.ratio(concat!($name, ", ready-made"), concat!($name, " plain loop"), concat!($name, " ready-made"), Some($target));
            let label = concat!($name, ", chain against the allocating version");
            $race.ratio(label, concat!($name, " allocating"), concat!($name, " no players"), Some(15.0));
        )?
    }};
}

macro_rules! in_a_search {
    ($race:ident, $name:literal, $grid:ty, $module:ident, $cells:literal, $cols:literal, $depth:literal, $counts:expr) => {{
        macro_rules! run {
            ($id:expr, $check:expr) => {
                $race.time($id, $counts.0, || {
                    let mut board = black_box([None; $cells]);
                    assert_eq!(
                        search::<$cells, $cols>(
                            &mut board,
                            0,
                            $depth,
                            #[inline(always)]
                            $check
                        ),
                        $counts
                    );
                })
            };
        }
        contenders!(run, $name, $grid, $module);
        ratios($race, $name, [None; 3]);
    }};
}

fn ratios(race: &mut Race, name: &str, targets: [Option<f64>; 3]) {
    let unlisted = if name.starts_with(['3', '4']) {
        "`winner()` without `players`: chain"
    } else {
        "`winner()` without `players`"
    };
    let rows = [
        ("`winner()` with `players`", "plain loop", "players"),
        (unlisted, "plain loop", "no players"),
        ("`winner_through` against the walk", "walk", "through"),
    ];
    for ((label, baseline, winline), target) in rows.into_iter().zip(targets) {
        race.ratio(
            &format!("{name}, {label}"),
            &format!("{name} {baseline}"),
            &format!("{name} {winline}"),
            target,
        );
    }
}

fn round(race: &mut Race) {
    on_fresh_boards!(race, "3×3", Grid<3, 3, 3, 8>, three, 200_000, [4.0, 1.0, 5.0].map(Some), winline::winner_3x3, 1.5);
    on_fresh_boards!(race, "4×4", Grid<4, 4, 4, 10>, four, 200_000, [Some(7.0), Some(1.0), None], winline::winner_4x4, 3.0);
    on_fresh_boards!(race, "6×7", Grid<6, 7, 4, 69>, connect, 50_000, [10.0, 3.5, 5.0].map(Some));
    on_fresh_boards!(race, "15×15", Grid<15, 15, 5, 572>, gomoku, 8_000, [20.0, 10.0, 1.5].map(Some));
    // Some branch predictors learn the walk on 8,000 boards by heart.
    on_fresh_boards!(race, "15×15 on 50,000 boards", Grid<15, 15, 5, 572>, gomoku, 50_000, [20.0, 10.0, 1.5].map(Some));
    if !cfg!(debug_assertions) {
        in_a_search!(race, "3×3 in a search", Grid<3, 3, 3, 8>, three, 9, 9, 9, (549_945, 209_088));
        in_a_search!(race, "6×7 in a search", Grid<6, 7, 4, 69>, connect, 42, 7, 7, (960_792, 13_032));
    }
}

fn main() {
    Race::run("checks", 5, round);
}
