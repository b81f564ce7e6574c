//! Draws a board, with the names of its moves. Brackets mark cells, so that the marks show without colour too.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use winline::{Grid, GridGame, Side};

pub fn names(grid: &Grid, cells: impl IntoIterator<Item = usize>) -> Vec<String> {
    cells.into_iter().map(|cell| grid.move_name(cell).to_string()).collect()
}

/// Whether a move is named by its column: alone under gravity, and else as a letter before its row.
fn has_named_columns(grid: &Grid) -> bool {
    let name = |row| grid.move_name(grid.cell_at(row, 0)).to_string();
    matches!(*grid.dims(), [rows, _] if name(0).starts_with('a') || name(0) == name(rows - 1))
}

/// `label` may give a text for a vacant cell. The `last` move is in round brackets, and the cells of a line in square ones.
pub fn draw(
    out: &mut impl Write,
    game: &GridGame,
    label: impl Fn(usize) -> Option<String>,
) -> io::Result<()> {
    let (grid, last) = (game.grid(), game.history().last().copied());
    let (rows, cols) = if let [.., rows, cols] = *grid.dims() { (rows, cols) } else { (1, grid.cells()) };
    let (is_flat, in_line) =
        (has_named_columns(grid), Vec::from_iter(game.winning_lines().flatten().copied()));
    let has_rows = is_flat && grid.move_name(0).to_string().starts_with('a');
    let cell_at = |row, col| if grid.dims().len() == 2 { grid.cell_at(row, col) } else { row * cols + col };
    let text = |cell: usize| match game.get(cell) {
        Some(side) if in_line.contains(&cell) => format!("[{side}]"),
        Some(side) if last == Some(cell) => format!("({side})"),
        Some(side) => side.to_string(),
        None if game.is_wall(cell) => "#".to_owned(),
        None => label(cell)
            .unwrap_or_else(|| if is_flat { ".".to_owned() } else { grid.move_name(cell).to_string() }),
    };
    let style = |cell: usize| {
        let style = match game.get(cell) {
            Some(Side::X) => AnsiColor::Red.on_default().bold(),
            Some(Side::O) => AnsiColor::Yellow.on_default().bold(),
            None if label(cell).is_some() => Style::new(),
            None => Style::new().dimmed(),
        };
        if in_line.contains(&cell) { style.invert() } else { style }
    };
    let widest = (0..grid.cells()).map(|cell| text(cell).len()).max().unwrap_or(0);
    let width = if widest <= 3 { 3 + usize::from(!is_flat) } else { widest + 1 };
    // The layers of a cube stand side by side, if they fit.
    let side_by_side = if width * grid.cells() / rows <= 72 { grid.cells() / (rows * cols) } else { 1 };
    for first in (0..grid.cells() / cols).step_by(rows * side_by_side) {
        writeln!(out)?;
        for row in 0..rows {
            let number = if has_rows { (rows - row).to_string() } else { String::new() };
            write!(out, "{number:>2}")?;
            for layer in 0..side_by_side {
                write!(out, "{}", if layer > 0 { " |" } else { " " })?;
                for cell in (0..cols).map(|col| cell_at(first + layer * rows + row, col)) {
                    write!(out, "{0}{1:^width$}{0:#}", style(cell), text(cell))?;
                }
            }
            writeln!(out)?;
        }
    }
    if is_flat {
        // The name of a cell in the bottom row, without its row.
        let heading = |name: String| format!("{:^width$}", if has_rows { &name[..1] } else { &name });
        writeln!(
            out,
            "   {}",
            names(grid, (0..cols).map(|col| cell_at(rows - 1, col)))
                .into_iter()
                .map(heading)
                .collect::<String>()
        )?;
    }
    writeln!(out)
}
