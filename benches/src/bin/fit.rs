//! Fits the weights of the opponent's evaluation for five in a row, on its own games.
//!
//! ```sh
//! cargo run --release --bin fit -- play 4000 1 > games.txt    # so many games, from this seed on
//! cargo run --release --bin fit -- weights < games.txt > weights.rs
//! ```
//!
//! Then move `weights.rs` to `winline/src/search/lookahead/five/`. Better weights play better games, so it pays to repeat this.
//!
//! A position's worth is fitted to the search's score and to the game's result, and a move's priority to the move
//! that the search chose. Both are one kind of model: each option has the sum of its features' weights, and is
//! chosen with a chance in proportion to the exponential of that sum.

use std::io;

use fastrand::Rng;
use winline::__private::fitting::{FEATURES, HALFWAY, ODDS_UNIT, POSITION_FEATURES, WORTH_PARTS, samples};
use winline::games::{Gomoku, Renju};
use winline::{AnyGame, Grid, GridGame, Level, Opponent, Reason, Rules};
use winline_benches::matches::{in_parallel, scattered_opening};

/// For each move.
const NODES: u64 = 6000;
/// The share of a position's label that comes from the game's result. The rest is the search's score.
const RESULT_SHARE: f32 = 0.3;
const EPOCHS: usize = 8;

/// One game in four is Renju, which teaches the worth of a foul.
fn rules(seed: u64) -> Grid {
    if seed.is_multiple_of(4) { Renju::grid() } else { Gomoku::grid() }
}

/// A game as a line of text: its seed, and its moves up to a proved win, with their scores.
fn play(seed: u64) -> String {
    let (mut game, mut opponent) = (scattered_opening(rules(seed), seed), Opponent::new(Level::Hard, seed));
    let mut line = format!("{seed} {}", game.move_list());
    while let Some(advice) =
        opponent.advise(&game, |so_far| so_far.nodes >= NODES).filter(|_| game.pieces() < 150)
    {
        line += &format!(" {}", game.grid().move_name(advice.cell));
        line += &match advice.reason {
            Reason::Estimate { score } => format!(":{score}"),
            Reason::ForcesWin { .. } => ":999".to_owned(),
            Reason::Resists => ":-999".to_owned(),
            _ => String::new(),
        };
        game.play(advice.cell).expect("the advice is legal");
        if let Reason::ForcesWin { .. } = advice.reason {
            break;
        }
    }
    line
}

/// The features of each option, and the chance that the model should give it.
type Choice = Vec<(Vec<u16>, f32)>;

/// Adds a game's positions to the choices between a win and a loss, and to those between moves.
fn read(line: &str, [results, moves]: &mut [Vec<Choice>; 2]) {
    let mut words = line.split(' ');
    let mut game =
        GridGame::new(rules(words.next().and_then(|seed| seed.parse().ok()).expect("a seed comes first")));
    let (mut positions, mut labels) = (Vec::new(), Vec::new());
    for word in words {
        let (name, score) = word.split_once(':').unwrap_or((word, ""));
        let cell = game.parse_move(name).expect("the move is legal");
        if let Ok(score) = score.parse::<f32>() {
            positions.push(game.clone());
            labels.push((cell, score * HALFWAY as f32 / (1000.0 - score.abs())));
        }
        game.play(cell).expect("the move is legal");
    }
    let winner = game.winner().or(line.ends_with(":999").then(|| game.side_to_move().other()));
    let snapshots = Vec::from_iter(positions.iter().map(AnyGame::__snapshot));
    let narrow = |features: &[usize]| Vec::from_iter(features.iter().map(|&feature| feature as u16));
    for ((sample, position), (chosen, worth)) in samples(&snapshots).into_iter().zip(&positions).zip(labels) {
        let Some(sample) = sample else { continue };
        let result = winner.map_or(0.5, |side| f32::from(side == position.side_to_move()));
        let chance = RESULT_SHARE * result + (1.0 - RESULT_SHARE) / (1.0 + (-worth / ODDS_UNIT as f32).exp());
        results.push(vec![(narrow(&sample.position), chance), (Vec::new(), 1.0 - chance)]);
        // In a lost position, the search chooses only how to put off the end.
        if worth > -10.0 * ODDS_UNIT as f32 && sample.moves.iter().any(|&(cell, _)| cell == chosen) {
            moves.push(
                sample
                    .moves
                    .iter()
                    .map(|(cell, features)| (narrow(features), f32::from(*cell == chosen)))
                    .collect(),
            );
        }
    }
}

/// Gradient descent on the cross entropy, by AdaGrad. The result is the mean of the last epoch's weights.
fn fit(choices: &mut [Choice], count: usize, rate: f32) -> Vec<f32> {
    let (mut weights, mut squares, mut mean) = (vec![0.0_f32; count], vec![1.0_f32; count], vec![0.0; count]);
    let mut rng = Rng::with_seed(1);
    for _ in 0..EPOCHS {
        rng.shuffle(choices);
        let (mut loss, batches) = (0.0, choices.len().div_ceil(64));
        mean.fill(0.0);
        for batch in choices.chunks(64) {
            let mut slopes = vec![0.0; count];
            for choice in batch {
                let odds = |features: &[u16]| {
                    features
                        .iter()
                        .map(|&feature| weights[usize::from(feature)])
                        .sum::<f32>()
                        .clamp(-40.0, 40.0)
                        .exp()
                };
                let odds = Vec::from_iter(choice.iter().map(|(features, _)| odds(features)));
                let total: f32 = odds.iter().sum();
                for ((features, wanted), odds) in choice.iter().zip(odds) {
                    features
                        .iter()
                        .for_each(|&feature| slopes[usize::from(feature)] += wanted - odds / total);
                    loss -= f64::from(wanted * (odds / total).ln());
                }
            }
            for (feature, slope) in slopes.into_iter().enumerate() {
                squares[feature] += slope * slope;
                weights[feature] += rate * slope / squares[feature].sqrt();
                mean[feature] += weights[feature] / batches as f32;
            }
        }
        eprintln!("{} choices, with a cross entropy of {:.4}", choices.len(), loss / choices.len() as f64);
    }
    mean
}

fn print_table(about: &str, name: &str, weights: &[f32], unit: i32) {
    println!("\n/// {about}\n#[rustfmt::skip]\npub const {name}: [i16; {}] = [", weights.len());
    for row in weights.chunks(14) {
        let numbers = row.iter().map(|weight| format!("{},", (weight * unit as f32).round() as i16));
        println!("    {}", Vec::from_iter(numbers).join(" "));
    }
    println!("];");
}

fn main() {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let number = |text: &String| text.parse::<u64>().expect("that is a number");
    match &arguments[..] {
        [task, count, seed] if task == "play" => {
            in_parallel(number(count), |game| println!("{}", play(number(seed) + game)));
        }
        [task] if task == "weights" => {
            let (mut choices, mut games) = ([Vec::new(), Vec::new()], 0);
            for line in io::stdin().lines() {
                read(&line.expect("the games can be read"), &mut choices);
                games += 1;
            }
            println!("//! Written by `benches/src/bin/fit.rs`, from {games} of the opponent's own games.");
            let about = "For each feature of the mover's cells, then of the other side's, and then of the position's threats.";
            print_table(
                about,
                "WORTHS",
                &fit(&mut choices[0], POSITION_FEATURES, 0.03),
                ODDS_UNIT * WORTH_PARTS,
            );
            let about = "For each feature of a move's cell: the mover's, and then the other side's.";
            print_table(about, "PRIORITIES", &fit(&mut choices[1], 2 * FEATURES, 0.1), ODDS_UNIT);
        }
        _ => panic!("the tasks are `play GAMES SEED` and `weights`"),
    }
}
