//! What the page says, in a player's words and in Rust.

use winline::{Advice, Grid, GridGame, MoveError, Reason};

/// From this score on, one side seems to be ahead.
const CLEAR_LEAD: i32 = 300;

pub fn has_letters(grid: &Grid) -> bool {
    grid.move_name(0).to_string().starts_with('a')
}

/// Rows count from the bottom, as the board's coordinates do.
pub fn place(grid: &Grid, cell: usize) -> String {
    let (row, col) = grid.row_col(cell);
    if has_letters(grid) {
        grid.move_name(cell).to_string()
    } else {
        format!("column {}, row {}", col + 1, grid.dims()[0] - row)
    }
}

pub fn name_move(game: &GridGame, cell: usize) -> String {
    match game.landing_cell(0) {
        Err(MoveError::NoGravity) => place(game.grid(), cell),
        _ => format!("column {}", game.grid().row_col(cell).1 + 1),
    }
}

pub fn hint(game: &GridGame, advice: &Advice) -> String {
    let why = match advice.reason {
        Reason::Wins => "wins at once".to_owned(),
        Reason::ForcesWin { plies: Some(plies @ 3..) } => {
            format!("wins within {} of your moves, whatever the reply", plies.div_ceil(2))
        }
        Reason::ForcesWin { .. } => "wins, whatever the reply".to_owned(),
        Reason::Resists => "holds out, but every move loses against best play".to_owned(),
        Reason::OnlySafeMove => "is the only move that does not lose at once".to_owned(),
        Reason::HoldsDraw => "holds the draw, and no move does better".to_owned(),
        Reason::Estimate { score } if score >= CLEAR_LEAD => {
            "looks best, and you seem to be ahead".to_owned()
        }
        Reason::Estimate { score } if score <= -CLEAR_LEAD => {
            "looks best, but you seem to be behind".to_owned()
        }
        _ => "looks best, and the game seems even".to_owned(),
    };
    format!("{} {why}.", name_move(game, advice.cell))
}

/// A bare board cannot tell who has won under `renju` or `misere`, so those get a rule set.
pub fn program(grid: &Grid) -> String {
    let (keys, [rows, cols]) = (grid.to_string(), [0, 1].map(|axis| grid.dims()[axis]));
    let (import, derive, item, game) = if keys.contains("renju") || keys.contains("misere") {
        (
            "Position, Rules",
            "Rules",
            "MyRules".to_owned(),
            "let game = Position::<MyRules>::new();".to_owned(),
        )
    } else {
        let game = format!(
            "let board = Board([[None; {cols}]; {rows}]);\n    let game = board.turn_of(&'X').unwrap();"
        );
        ("WinCheck", "WinCheck", format!("Board([[Option<char>; {cols}]; {rows}])"), game)
    };
    format!(
        "// Needs winline's feature `solver`.
use winline::{{Level, Opponent, {import}}};

#[derive({derive})]
#[winline({keys})]
struct {item};

fn main() {{
    {game}
    let mut computer = Opponent::new(Level::Medium, 1);
    println!(\"{{:?}}\", computer.choose(&game));
}}"
    )
}
