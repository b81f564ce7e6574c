//! The seeded boards and positions of all the tests.

use fastrand::Rng;
use winline::{Grid, GridGame};
use winline_reference::{Cell, Game, Match};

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

/// A game in progress with few vacant cells, made by moves that do not end it and by passes.
pub fn late_position<'a>(game: &'a Game, vacant: usize, rng: &mut Rng) -> Match<'a> {
    let mut naive = Match::new(game);
    let lines_through = |cell| {
        game.lines
            .iter()
            .filter(|line| {
                line.cells.contains(&cell) || line.next_cells.contains(&cell) || line.ends.contains(&cell)
            })
            .collect::<Vec<_>>()
    };
    let lines_through: Vec<_> = (0..game.cells).map(lines_through).collect();
    let mut cells: Vec<usize> = (0..game.cells).collect();
    rng.shuffle(&mut cells);
    // Left for last, these keep the end of the game lively.
    let spared = &game.lines[rng.usize(..game.lines.len())].cells;
    cells.sort_by_key(|cell| spared.contains(cell) && !game.gravity);
    for _ in vacant..game.cells {
        let may_take = |board: &mut Vec<Cell>, cell: usize, mark| {
            let below = game.gravity.then(|| game.point(cell)).and_then(|point| {
                let row = point[0].checked_add_signed(game.down).filter(|&row| row < game.sides[0])?;
                Some(game.cell(&[row, point[1]]))
            });
            let floats = below.is_some_and(|below| board[below] == Cell::Vacant);
            if floats || board[cell] != Cell::Vacant {
                return false;
            }
            board[cell] = Cell::Piece(mark);
            let wins = lines_through[cell].iter().any(|line| line.owner(board).is_some());
            board[cell] = if wins { Cell::Vacant } else { board[cell] };
            !wins
        };
        let mark = rng.u8(..2);
        if !cells
            .iter()
            .any(|&cell| may_take(&mut naive.board, cell, mark) || may_take(&mut naive.board, cell, 1 - mark))
        {
            break;
        }
    }
    naive.give_turn(rng.u8(..2));
    naive
}

/// A game in progress after seeded moves that do not end it, and are safe if any is. It stops at so many vacant cells.
pub fn late_game(grid: &Grid, vacant: usize, rng: &mut Rng) -> GridGame {
    let mut game = GridGame::new(grid.clone());
    while grid.cells() - game.pieces() > vacant {
        let goes_on = |&cell: &usize| game.clone().play(cell).is_ok_and(|outcome| !outcome.is_over());
        let mut choices = [Vec::from_iter(game.safe_moves()), Vec::from_iter(game.moves())];
        choices.iter_mut().for_each(|cells| rng.shuffle(cells));
        match choices.into_iter().flatten().find(goes_on) {
            Some(cell) => _ = game.play(cell),
            None => game = GridGame::new(grid.clone()),
        }
    }
    game
}

/// A game in progress after random safe moves on `cells`.
pub fn opening<'a>(game: &'a Game, cells: &[usize], plies: usize, rng: &mut Rng) -> Match<'a> {
    let mut naive = Match::new(game);
    for _ in 0..plies {
        let (safe, winning) = (naive.safe_moves(), naive.winning_moves());
        let quiet = safe.into_iter().filter(|cell| cells.contains(cell) && !winning.contains(cell));
        let Some(cell) = rng.choice(quiet.collect::<Vec<_>>()) else { break };
        naive.play(cell);
    }
    naive
}
