//! What `turn_of` adds to a computer's move, and how long `wins_within` takes on a large board.

use std::hint::black_box;
use std::time::{Duration, Instant};

use winline::games::{ConnectFour, Gomoku};
use winline::{GridGame, Level, Opponent, Rules, Side, Solver, WinCheck};

fn fastest(mut work: impl FnMut()) -> Duration {
    let once = |_| {
        let start = Instant::now();
        work();
        start.elapsed()
    };
    (0..15).map(once).min().expect("it runs")
}

/// Times `Medium`'s move in each position of some seeded games: from a struct, and on a game that is kept.
fn turn<R: Rules>(name: &str) {
    let mut games = Vec::new();
    for seed in 0..8 {
        let (mut game, mut opponent) = (GridGame::new(R::grid()), Opponent::new(Level::Medium, seed));
        while let Some(cell) = opponent.choose(&game) {
            games.push(game.clone());
            game.play(cell).expect("the move is legal");
        }
    }
    let board_of =
        |game: &GridGame| (Vec::from_iter((0..R::CELLS).map(|cell| game.get(cell))), game.side_to_move());
    let boards: Vec<(Vec<Option<Side>>, Side)> = games.iter().map(board_of).collect();
    let kept = fastest(|| {
        let mut opponent = Opponent::new(Level::Medium, 1);
        games.iter().for_each(|game| _ = black_box(opponent.choose(game)));
    });
    let converted = fastest(|| {
        let mut opponent = Opponent::new(Level::Medium, 1);
        for (cells, mover) in &boards {
            black_box(opponent.choose(&R::on(cells).turn_of(mover).expect("the board is sound")));
        }
    });
    println!("| {name} | {:.1?} | {:.2} |", kept / games.len() as u32, converted.div_duration_f64(kept));
}

fn main() {
    println!("| `Medium`'s move | on a kept game | times that, with `turn_of` |\n|---|--:|--:|");
    turn::<ConnectFour>("Connect Four");
    turn::<Gomoku>("Gomoku");
    let puzzle =
        GridGame::from_moves(Gomoku::grid(), "h8 a1 i8 o1 j9 a15 j10 o15").expect("the moves are legal");
    let time = fastest(|| assert_eq!(Solver::new().wins_within(&puzzle, 5).map(|wins| wins.len()), Ok(1)));
    println!("\n`wins_within` 5 plies at Gomoku, with a new solver: {time:.1?}\n");
}
