//! Seeded boards that hold what random ones seldom do.

use fastrand::Rng;
use winline_reference::{Cell, Game};

/// Every line, every line with one flaw, and every run that looks like a line over an edge.
pub fn planted(game: &Game) -> Vec<Vec<Cell>> {
    let mut rng = Rng::with_seed(1);
    let with = |cells: &[usize]| {
        let mut board = vec![Cell::Vacant; game.cells];
        cells.iter().for_each(|&cell| board[cell] = Cell::Piece(1));
        board
    };
    let mut runs = game.lookalikes();
    runs.extend(game.lines.iter().map(|line| line.cells.clone()));
    let mut boards: Vec<Vec<Cell>> = runs.iter().map(|run| with(run)).collect();
    for line in &game.lines {
        let mut flawed = with(&line.cells);
        flawed[line.cells[rng.usize(..line.cells.len())]] =
            [Cell::Vacant, Cell::Vacant, Cell::Wall, Cell::Piece(0)][rng.usize(..4)];
        boards.push(flawed);
        for &next in &line.next_cells {
            let mut flanked = with(&line.cells);
            flanked[next] = Cell::Piece([1, 1, 1, 0, 2][rng.usize(..5)]);
            boards.push(flanked);
        }
        if !line.ends.is_empty() {
            let mut blocked = with(&line.cells);
            for &end in &line.ends {
                blocked[end] = [0, 0, 0, 2, 1]
                    .map(Cell::Piece)
                    .into_iter()
                    .chain([Cell::Wall])
                    .nth(rng.usize(..6))
                    .unwrap();
            }
            boards.push(blocked.clone());
            blocked[line.cells[rng.usize(..line.cells.len())]] = Cell::Vacant;
            boards.push(blocked);
        }
    }
    boards
}

/// From empty to full, with up to four marks and walls, and often with several winners.
pub fn random(game: &Game, count: usize) -> Vec<Vec<Cell>> {
    let mut rng = Rng::with_seed(2);
    let mut board = || {
        let (filled, marks, walls) = (rng.u8(..=10), rng.u8(1..=4), rng.u8(..3));
        let mut cell = || match (rng.u8(..10) < filled, rng.u8(..10) < walls) {
            (false, _) => Cell::Vacant,
            (true, true) => Cell::Wall,
            (true, false) => Cell::Piece(rng.u8(..marks)),
        };
        let mut board: Vec<Cell> = (0..game.cells).map(|_| cell()).collect();
        for _ in 0..rng.u8(..4) {
            let (line, mark) = (&game.lines[rng.usize(..game.lines.len())], rng.u8(..marks));
            line.cells.iter().for_each(|&cell| board[cell] = Cell::Piece(mark));
        }
        board
    };
    (0..count).map(|_| board()).collect()
}
