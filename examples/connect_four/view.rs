//! Draws the board. Brackets mark a winning line, so that it shows without colour too.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use winline::games::ConnectFour;
use winline::{Position, Rules, Side, WinCheck};

use crate::COLS;

pub fn show(out: &mut impl Write, position: &Position<ConnectFour>) -> io::Result<()> {
    let winning: Vec<usize> = position.winning_lines().flatten().copied().collect();
    for cell in 0..ConnectFour::CELLS {
        if cell % COLS == 0 {
            writeln!(out)?;
        }
        let (symbol, style) = match position.get(cell) {
            Some(Side::X) => ('X', AnsiColor::Red.on_default().bold()),
            Some(Side::O) => ('O', AnsiColor::Yellow.on_default().bold()),
            None => ('.', Style::new().dimmed()),
        };
        if winning.contains(&cell) {
            write!(out, "{}[{symbol}]{style:#}", style.invert())?;
        } else {
            write!(out, " {style}{symbol}{style:#} ")?;
        }
    }
    writeln!(out, "\n{}\n", (1..=COLS).map(|col| format!(" {col} ")).collect::<String>())
}
