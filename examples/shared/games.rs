//! The games, by name.

use std::io;
use std::process::ExitCode;

use clap::ValueEnum;
use winline::Rules;
use winline::games::{Caro, ConnectFour, Gomoku, Qubic, Renju, TicTacToe, TicTacToe4x4};

#[derive(Rules)]
#[winline(rows = 4, cols = 5, in_a_row = 4, gravity)]
struct ConnectFour5x4;

#[derive(Rules)]
#[winline(rows = 5, cols = 6, in_a_row = 4, gravity)]
struct ConnectFour6x5;

#[derive(Rules)]
#[winline(size = 5, in_a_row = 4)]
struct FourOnFive;

#[derive(Rules)]
#[winline(size = 3, misere)]
struct MisereTicTacToe;

#[derive(Rules)]
#[winline(size = 5, in_a_row = 4, patterns = ["XX/XX"])]
struct Teeko;

#[derive(Clone, Copy, ValueEnum)]
pub enum Game {
    /// 7 columns and 6 rows, with gravity
    ConnectFour,
    /// 6 columns and 5 rows, with gravity
    #[value(name = "connect-four-6x5")]
    ConnectFour6x5,
    /// 5 columns and 4 rows, with gravity
    #[value(name = "connect-four-5x4")]
    ConnectFour5x4,
    /// Three in a row on 3×3
    TicTacToe,
    /// Four in a row on 4×4
    #[value(name = "tic-tac-toe-4x4")]
    TicTacToe4x4,
    /// Four in a row on 5×5
    FourOnFive,
    /// Four in a row on 4×4×4, drawn layer by layer
    Qubic,
    /// Five or more in a row on 15×15
    Gomoku,
    /// Exactly five in a row on 15×15, unless both ends are blocked
    Caro,
    /// Gomoku in which X needs exactly five, and may not foul
    Renju,
    /// Tic-tac-toe in which three in a row loses
    MisereTicTacToe,
    /// Four in a row or a square on 5×5: Teeko's placing phase, played on until the board is full
    Teeko,
}

/// A program that works under any rules.
pub trait Program {
    fn run<R: Rules>(&self) -> io::Result<ExitCode>;
}

impl Game {
    pub fn run(self, program: &impl Program) -> ExitCode {
        let result = match self {
            Self::ConnectFour => program.run::<ConnectFour>(),
            Self::ConnectFour6x5 => program.run::<ConnectFour6x5>(),
            Self::ConnectFour5x4 => program.run::<ConnectFour5x4>(),
            Self::TicTacToe => program.run::<TicTacToe>(),
            Self::TicTacToe4x4 => program.run::<TicTacToe4x4>(),
            Self::FourOnFive => program.run::<FourOnFive>(),
            Self::Qubic => program.run::<Qubic>(),
            Self::Gomoku => program.run::<Gomoku>(),
            Self::Caro => program.run::<Caro>(),
            Self::Renju => program.run::<Renju>(),
            Self::MisereTicTacToe => program.run::<MisereTicTacToe>(),
            Self::Teeko => program.run::<Teeko>(),
        };
        result.unwrap_or_else(|error| {
            if error.kind() == io::ErrorKind::BrokenPipe {
                return ExitCode::SUCCESS;
            }
            eprintln!("error: {error}");
            ExitCode::from(2)
        })
    }
}
