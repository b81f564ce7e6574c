//! How long `advise` can leave its hook unasked, and how long it takes to return once the hook says stop.

use std::time::{Duration, Instant};

use winline::games::{Caro, ConnectFour, Gomoku, Qubic, Renju};
use winline::{Grid, GridGame, Level, Opponent, Rules};

/// The longest time for which a stop could have gone unheeded, in a call that thinks for 30 ms.
fn longest_wait(game: &GridGame) -> Duration {
    let (mut opponent, start) = (Opponent::new(Level::Hard, 1), Instant::now());
    let (mut asked, mut longest) = (start, Duration::ZERO);
    opponent.advise(game, |_| {
        let now = Instant::now();
        (longest, asked) = (longest.max(now - asked), now);
        now - start >= Duration::from_millis(30)
    });
    longest.max(asked.elapsed())
}

fn main() {
    let square = |side, length| Grid::builder(&[side, side], length);
    let built = |builder: winline::GridBuilder| builder.build().expect("the shape is valid");
    println!("| the longest wait for a stop | ms |\n|---|--:|");
    for (name, grid) in [
        ("Connect Four", ConnectFour::grid()),
        ("Qubic", Qubic::grid()),
        ("Gomoku", Gomoku::grid()),
        ("Caro", Caro::grid()),
        ("Renju", Renju::grid()),
        ("20×20", built(square(20, 5))),
        ("20×20 with six", built(square(20, 6))),
        ("20×20 under `renju`", built(square(20, 5).renju())),
        ("20×20 under `gravity`", built(square(20, 5).gravity())),
        ("20×20 under `misere`", built(square(20, 5).misere())),
    ] {
        let (mut game, mut player, mut longest) =
            (GridGame::new(grid), Opponent::new(Level::Casual, 1), Duration::ZERO);
        while let Some(cell) = player.choose(&game).filter(|_| game.pieces() < 24) {
            // The least of three leaves out the pauses that the machine itself makes.
            longest = longest.max((0..3).map(|_| longest_wait(&game)).min().expect("it runs"));
            game.play(cell).expect("the move is legal");
        }
        println!("| {name} | {:.1} |", longest.as_secs_f64() * 1e3);
    }
}
