//! The opponent's games against itself. Each is a line of text: its seed, and its moves with their scores.

use winline::__private::fitting::{HALFWAY, ODDS_UNIT};
use winline::games::{Gomoku, Renju};
use winline::{Grid, GridGame, Level, Opponent, Reason, Rules};
use winline_benches::matches::scattered_opening;

/// For each move.
const NODES: u64 = 6000;
/// The share of a position's label that comes from the game's result. The rest is the search's score.
const RESULT_SHARE: f32 = 0.3;
/// The score of a proved win.
const WON: f32 = 999.0;

/// A game's seed picks one of these. Renju teaches the worth of a foul.
pub const RULES: [fn() -> Grid; 4] = [Renju::grid, Gomoku::grid, Gomoku::grid, Gomoku::grid];

/// It stops at a proved win.
pub fn play(seed: u64) -> String {
    let mut opponent = Opponent::new(Level::Hard, seed);
    let mut game = scattered_opening(RULES[seed as usize % RULES.len()](), seed, &mut opponent);
    let mut line = format!("{seed} {}", game.move_list());
    while let Some(advice) =
        opponent.advise(&game, |so_far| so_far.nodes >= NODES).filter(|_| game.pieces() < 100)
    {
        line += &format!(" {}", game.grid().move_name(advice.cell));
        line += &match advice.reason {
            Reason::Estimate { score } => format!(":{score}"),
            Reason::ForcesWin { .. } => format!(":{WON}"),
            Reason::Resists => format!(":-{WON}"),
            _ => String::new(),
        };
        game.play(advice.cell).expect("the advice is legal");
        if let Reason::ForcesWin { .. } = advice.reason {
            break;
        }
    }
    line
}

pub struct Label {
    /// That the side to move wins, with a draw as half a win.
    pub chance: f32,
    pub is_lost: bool,
}

pub struct Game {
    /// A place in [`RULES`].
    pub rules: usize,
    pub moves: Vec<usize>,
    /// For the position before each move, if it was searched.
    pub labels: Vec<Option<Label>>,
}

pub fn read(line: &str) -> Game {
    let mut words = line.split(' ');
    let seed: usize = words.next().and_then(|seed| seed.parse().ok()).expect("a seed comes first");
    let (rules, mut scores) = (seed % RULES.len(), Vec::new());
    let mut game = GridGame::new(RULES[rules]());
    for word in words {
        let (name, score) = word.split_once(':').unwrap_or((word, ""));
        scores.push(score.parse::<f32>().ok().map(|score| (game.side_to_move(), score)));
        game.play(game.parse_move(name).expect("it is a move")).expect("the move is legal");
    }
    let winner = game
        .winner()
        .or(scores.last().and_then(|&last| last.filter(|last| last.1 == WON)).map(|last| last.0));
    let label = |(mover, score): (_, f32)| {
        let odds = (score / (1000.0 - score.abs()) * HALFWAY as f32 / ODDS_UNIT as f32).exp();
        let result = winner.map_or(0.5, |side| f32::from(side == mover));
        let chance = RESULT_SHARE * result + (1.0 - RESULT_SHARE) / (1.0 + 1.0 / odds);
        Label { chance, is_lost: score < -900.0 }
    };
    Game {
        rules,
        moves: game.history().to_vec(),
        labels: scores.into_iter().map(|score| score.map(label)).collect(),
    }
}
