//! Fits the weights of the opponent's evaluation for five in a row, on its own games.
//!
//! ```sh
//! cargo run --release --bin fit -- play 4000 1 > games.txt    # so many games, from this seed on
//! cargo run --release --bin fit -- weights < games.txt > weights.rs
//! ```
//!
//! Then move `weights.rs` to `winline/src/engine/search/lookahead/five/`. Better weights play better games, so it pays
//! to repeat this, with the newest games last.

mod games;
mod order;
mod table;
mod worth;

use std::io;

use winline::__private::fitting::sampler;
use winline::{AnyGame, GridGame};
use winline_benches::matches::in_parallel;

fn print_weights() {
    let starts = games::RULES.map(|grid| GridGame::new(grid()));
    let snapshots = starts.each_ref().map(AnyGame::__snapshot);
    let mut samplers = snapshots.each_ref().map(sampler);
    let (mut order, mut positions, mut count) = (order::Order::new(), Vec::new(), 0);
    for line in io::stdin().lines() {
        let game = games::read(&line.expect("the games can be read"));
        let samples = samplers[game.rules](&game.moves).into_iter().zip(game.moves).zip(game.labels);
        for ((sample, cell), label) in samples {
            let Some((sample, label)) = sample.zip(label) else { continue };
            // In a lost position, the search chooses only how to put off the end.
            if !label.is_lost {
                order.learn(&sample, cell);
            }
            positions.push(worth::Position::new(&sample, label.chance));
        }
        count += 1;
    }
    println!("//! Written by `benches/src/bin/fit`, from {count} of the opponent's own games.");
    order.print();
    worth::Network::fit(&mut positions).print();
}

fn main() {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let number = |text: &String| text.parse::<u64>().expect("that is a number");
    match &arguments[..] {
        [task, count, seed] if task == "play" => {
            in_parallel(number(count), |game| println!("{}", games::play(number(seed) + game)));
        }
        [task] if task == "weights" => print_weights(),
        _ => panic!("the tasks are `play GAMES SEED` and `weights`"),
    }
}
