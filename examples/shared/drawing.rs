//! Draws a board, with the names of its moves. Brackets mark cells, so that the marks show without colour too.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use winline::{Position, Rules, Side, WinCheck};

pub fn names<R: Rules>(cells: impl IntoIterator<Item = usize>) -> Vec<String> {
    cells.into_iter().map(|cell| R::move_name(cell).to_string()).collect()
}

/// `label` may give a text for a vacant cell. The `last` move is in round brackets, and the cells of a line in square ones.
pub fn draw<R: Rules>(
    out: &mut impl Write,
    position: &Position<R>,
    last: Option<usize>,
    label: impl Fn(usize) -> Option<String>,
) -> io::Result<()> {
    let (rows, cols, is_flat) = (R::DIMS[R::DIMS.len() - 2], R::DIMS[R::DIMS.len() - 1], R::DIMS.len() == 2);
    let in_line: Vec<usize> = position.winning_lines().flatten().copied().collect();
    let text = |cell: usize| match position.get(cell) {
        Some(side) if in_line.contains(&cell) => format!("[{side}]"),
        Some(side) if last == Some(cell) => format!("({side})"),
        Some(side) => side.to_string(),
        None => label(cell)
            .unwrap_or_else(|| if is_flat { ".".to_owned() } else { R::move_name(cell).to_string() }),
    };
    let style = |cell: usize| {
        let style = match position.get(cell) {
            Some(Side::X) => AnsiColor::Red.on_default().bold(),
            Some(Side::O) => AnsiColor::Yellow.on_default().bold(),
            None if label(cell).is_some() => Style::new(),
            None => Style::new().dimmed(),
        };
        if in_line.contains(&cell) { style.invert() } else { style }
    };
    let widest = (0..R::CELLS).map(|cell| text(cell).len()).max().unwrap_or(0);
    let width = if widest <= 3 { 3 + usize::from(!is_flat) } else { widest + 1 };
    // The layers of a cube stand side by side, if they fit.
    let side_by_side = if width * R::CELLS / rows <= 72 { R::CELLS / (rows * cols) } else { 1 };
    for first in (0..R::CELLS).step_by(rows * cols * side_by_side) {
        writeln!(out)?;
        for row in 0..rows {
            let number = if is_flat && !R::GRAVITY { (rows - row).to_string() } else { String::new() };
            write!(out, "{number:>2}")?;
            for layer in 0..side_by_side {
                write!(out, "{}", if layer > 0 { " |" } else { " " })?;
                for cell in (0..cols).map(|col| first + (layer * rows + row) * cols + col) {
                    write!(out, "{0}{1:^width$}{0:#}", style(cell), text(cell))?;
                }
            }
            writeln!(out)?;
        }
    }
    if is_flat {
        // The name of a cell in the bottom row, without its row.
        let heading = |name: String| format!("{:^width$}", if R::GRAVITY { &name } else { &name[..1] });
        writeln!(
            out,
            "   {}",
            names::<R>(R::CELLS - cols..R::CELLS).into_iter().map(heading).collect::<String>()
        )?;
    }
    writeln!(out)
}
