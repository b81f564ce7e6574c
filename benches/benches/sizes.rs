//! One shape, with its size given in each way: literals, constants, const generics, and at run time.

use std::hint::black_box;
use std::time::Instant;

use fastrand::Rng;
use winline::games::{ConnectFour, Gomoku};
use winline::{Grid, GridGame, Position, Rules, WinCheck};
use winline_benches::baselines::{scan_at_run_time, table_at_run_time};
use winline_benches::boards::{Player, Sample};
use winline_benches::{Heat, Race};

type Cell = Option<Player>;

/// Adds the three forms that are known at compile time, with these further keys.
macro_rules! fixed_forms {
    ($heat:ident, $label:literal, $rows:literal, $cols:literal, $length:literal, $($keys:tt)*) => {{
        const ROWS: usize = $rows;
        const COLS: usize = $cols;
        const LENGTH: usize = $length;
        #[derive(WinCheck)]
        #[winline(rows = $rows, cols = $cols, in_a_row = $length, $($keys)*)]
        struct Literals<'a>(&'a [Cell; ROWS * COLS]);
        #[derive(WinCheck)]
        #[winline(rows = ROWS, cols = COLS, in_a_row = LENGTH, $($keys)*)]
        struct Constants<'a>(&'a [Cell; ROWS * COLS]);
        #[derive(WinCheck)]
        #[winline(rows = R, cols = C, in_a_row = K, $($keys)*)]
        struct Generics<'a, const R: usize, const C: usize, const K: usize>(&'a [Cell; ROWS * COLS]);
        $heat.add(concat!("literals ", $label), |board| Literals(board).winner());
        $heat.add(concat!("constants ", $label), |board| Constants(board).winner());
        $heat.add(concat!("generics ", $label), |board| Generics::<ROWS, COLS, LENGTH>(board).winner());
    }};
}

macro_rules! size {
    ($rows:literal, $cols:literal, $length:literal, $count:literal) => {{
        let keys = concat!("rows = ", $rows, ", cols = ", $cols, ", in_a_row = ", $length);
        let sample = Sample::<{ $rows * $cols }>::new(keys, $count);
        let expected = sample.winners();
        let mut fixed = Heat::new(&sample.boards, &expected);
        fixed_forms!(fixed, "with", $rows, $cols, $length, players = [Player::X, Player::O]);
        fixed_forms!(fixed, "without", $rows, $cols, $length,);
        let boards: Vec<&[Cell]> = sample.boards.iter().map(|board| &board[..]).collect();
        race(black_box([$rows, $cols, $length]), &boards, &expected, &|race| fixed.run(race));
    }};
}

/// Never inlined, so that nothing in it knows the size.
#[inline(never)]
fn race(size: [usize; 3], boards: &[&[Cell]], expected: &[Cell], fixed: &dyn Fn(&mut Race)) {
    let [rows, cols, length] = size;
    let grid = Grid::new(rows, cols, length).expect("the size is in range");
    let lines: Vec<usize> = grid.lines().flatten().copied().collect();
    let points: Vec<(usize, usize)> = lines.iter().map(|&cell| grid.row_col(cell)).collect();

    let mut flat = Heat::new(boards, expected);
    flat.add("flat loop (scan)", |board| {
        scan_at_run_time(size, None, |row, col| board[row * cols + col]).flatten()
    });
    flat.add("flat loop (table)", |board| {
        table_at_run_time(&lines, length, None, |cell| board[cell]).flatten()
    });
    flat.add("flat grid", |board| grid.on(*board).winner());

    let boards: Vec<Vec<Vec<Cell>>> =
        boards.iter().map(|board| board.chunks(cols).map(<[_]>::to_vec).collect()).collect();
    let mut nested = Heat::new(&boards, expected);
    nested.add("nested loop (scan)", |board| {
        scan_at_run_time(size, None, |row, col| board[row][col]).flatten()
    });
    nested.add("nested loop (table)", |board| {
        table_at_run_time(&points, length, None, |(row, col)| board[row][col]).flatten()
    });
    nested.add("nested grid", |board| grid.on(board).winner());

    Race::run(&format!("{rows}×{cols}"), 9, |race| {
        fixed(race);
        flat.run(race);
        nested.run(race);
        for form in ["constants", "generics"] {
            for players in ["with", "without"] {
                let label = format!("{form} {players} `players`, against literals");
                race.ratio(&label, &format!("literals {players}"), &format!("{form} {players}"));
            }
        }
        race.ratio("`Grid` on a flat slice, against the plain loop", "flat loop", "flat grid");
        race.ratio("`Grid` on `Vec<Vec<_>>`, against the plain loop", "nested loop", "nested grid");
    });
}

/// Random games, played out on a `Position` and on a `GridGame`.
fn play<R: Rules>(name: &str) {
    let mut rng = Rng::with_seed(1);
    let random_game = |_| {
        let mut game = GridGame::new(R::grid());
        while let Some(cell) = rng.choice(game.moves()) {
            game.play(cell).expect("the move is legal");
        }
        game.history().to_vec()
    };
    let games = Vec::from_iter((0..2000).map(random_game));
    let (mut grid_games, mut fastest) =
        (vec![GridGame::new(black_box(R::grid())); games.len()], [f64::MAX; 2]);
    for _ in 0..200 {
        let start = Instant::now();
        for cells in &games {
            let mut position = Position::<R>::new();
            cells.iter().for_each(|&cell| _ = black_box(position.play(cell)));
        }
        let middle = Instant::now();
        for (cells, game) in games.iter().zip(&mut grid_games) {
            cells.iter().for_each(|&cell| _ = black_box(game.play(cell)));
        }
        fastest =
            [fastest[0].min((middle - start).as_secs_f64()), fastest[1].min(middle.elapsed().as_secs_f64())];
        grid_games.iter_mut().for_each(|game| while game.undo().is_some() {});
    }
    println!(
        "{name}: `GridGame::play` takes {:.1}× the time of `Position::play`.\n",
        fastest[1] / fastest[0]
    );
}

fn main() {
    play::<ConnectFour>("Connect Four");
    play::<Gomoku>("Gomoku");
    size!(3, 3, 3, 100_000);
    size!(6, 7, 4, 50_000);
    size!(15, 15, 5, 50_000);
}
