//! The slowest cases of two calls that take a user's input: `from_board` under gravity, and a `Grid` of many pictures.

use std::hint::black_box;
use std::time::{Duration, Instant};

use fastrand::Rng;
use winline::games::ConnectFour;
use winline::{Grid, Position};

fn fastest(runs: usize, mut work: impl FnMut()) -> Duration {
    let once = |_| {
        let start = Instant::now();
        work();
        start.elapsed()
    };
    (0..runs).map(once).min().expect("it runs")
}

/// Climbs towards the slowest board, by swapping two pieces at a time.
fn slowest_board<R: winline::Rules>(rng: &mut Rng) -> Duration {
    let grid = Grid::new(6, 7, R::IN_A_ROW).expect("the shape is valid");
    let time = |cells: &[Option<usize>]| {
        fastest(3, || _ = black_box(Position::<R>::from_board(&grid.on(black_box(cells)), &0, &1)))
    };
    let climb = |_| {
        let pieces = rng.usize(28..=42);
        let mut cells: Vec<_> =
            (0..42).map(|cell| (cell >= 42 - pieces).then_some((41 - cell) % 2)).collect();
        rng.shuffle(&mut cells[42 - pieces..]);
        let mut slowest = time(&cells);
        for _ in 0..1500 {
            let (a, b) = (rng.usize(42 - pieces..42), rng.usize(42 - pieces..42));
            cells.swap(a, b);
            match time(&cells) {
                slower if slower >= slowest.mul_f32(0.98) => slowest = slower,
                _ => cells.swap(a, b),
            }
        }
        time(&cells)
    };
    (0..40).map(climb).max().expect("it climbs")
}

fn main() {
    #[derive(winline::Rules)]
    #[winline(rows = 6, cols = 7, in_a_row = 7, gravity)]
    struct HardToWin;
    let rng = &mut Rng::with_seed(1);
    println!("| the slowest found | time |\n|---|--:|");
    println!("| `from_board`, Connect Four | {:.0?} |", slowest_board::<ConnectFour>(rng));
    println!("| `from_board`, 6×7 with seven in a row | {:.0?} |", slowest_board::<HardToWin>(rng));

    let row =
        |rng: &mut Rng| String::from_iter((0..4).map(|col| if col == 0 || rng.bool() { 'X' } else { '.' }));
    let pictures: Vec<String> =
        (0..3000).map(|_| [row(rng), row(rng), row(rng), row(rng)].join("/")).collect();
    let build = || _ = Grid::builder(&[5, 5], 5).patterns(&pictures).build().expect("the shape is valid");
    println!("| a 5×5 `Grid` with 3,000 pictures | {:.0?} |\n", fastest(3, build));
}
