//! A game between marks 0 and 1 that looks at the whole board before each move.

use crate::{Cell, Game, Verdict};

#[derive(Clone)]
pub struct Match<'a> {
    game: &'a Game,
    pub board: Vec<Cell>,
    /// 1 after an odd number of passes, and else 0.
    pub passes: u8,
}

impl<'a> Match<'a> {
    pub fn new(game: &'a Game) -> Self {
        Self { game, board: vec![Cell::Vacant; game.cells], passes: 0 }
    }

    pub fn to_move(&self) -> u8 {
        (self.board.iter().filter(|&&cell| cell != Cell::Vacant).count() % 2) as u8 ^ self.passes
    }

    pub fn outcome(&self) -> Verdict {
        self.game.outcome(&self.board)
    }

    pub fn moves(&self) -> Vec<usize> {
        let is_on = self.outcome() == Verdict::InProgress;
        let is_free = |&cell: &usize| {
            self.board[cell] == Cell::Vacant && self.under_gravity(cell, 1) != Some(Cell::Vacant)
        };
        (0..self.game.cells).filter(|cell| is_on && is_free(cell)).collect()
    }

    pub fn winning_moves(&self) -> Vec<usize> {
        let wins = |&cell: &usize| {
            let mut board = self.board.clone();
            board[cell] = Cell::Piece(self.to_move());
            matches!(self.game.outcome(&board), Verdict::Win(_))
        };
        self.moves().into_iter().filter(wins).collect()
    }

    pub fn safe_moves(&self) -> Vec<usize> {
        let is_safe = |&cell: &usize| {
            let mut after = self.clone();
            after.board[cell] = Cell::Piece(self.to_move());
            let threats = self.game.threats(&after.board, after.to_move());
            threats.is_empty() || !after.moves().iter().any(|reply| threats.contains(reply))
        };
        self.moves().into_iter().filter(is_safe).collect()
    }

    /// Whether the pass was legal.
    pub fn pass(&mut self) -> bool {
        let is_legal = self.outcome() == Verdict::InProgress;
        self.passes ^= u8::from(is_legal);
        is_legal
    }

    /// Whether a game may be set up like this.
    pub fn is_sound(&self) -> bool {
        let floats =
            |cell| self.board[cell] != Cell::Vacant && self.under_gravity(cell, 1) == Some(Cell::Vacant);
        !(0..self.game.cells).any(floats) && !self.game.has_won(&self.board, self.to_move())
    }

    /// Whether the move was legal.
    pub fn play(&mut self, cell: usize) -> bool {
        let is_legal = self.moves().contains(&cell);
        if is_legal {
            self.board[cell] = Cell::Piece(self.to_move());
        }
        is_legal
    }

    pub fn landing_cell(&self, col: usize) -> Option<usize> {
        self.moves().into_iter().find(|&cell| self.game.gravity && self.game.point(cell)[1] == col)
    }

    /// Whether the undo was legal.
    pub fn undo(&mut self, cell: usize) -> bool {
        let piece = Cell::Piece(1 - self.to_move());
        if self.board.get(cell) != Some(&piece)
            || matches!(self.under_gravity(cell, -1), Some(Cell::Piece(_)))
        {
            return false;
        }
        self.board[cell] = Cell::Vacant;
        let is_legal = self.outcome() == Verdict::InProgress;
        if !is_legal {
            self.board[cell] = piece;
        }
        is_legal
    }

    pub fn text(&self) -> String {
        let mut cells: Vec<usize> = (0..self.game.cells).collect();
        cells.sort_by_cached_key(|&cell| self.game.point(cell));
        let symbol = |&cell: &usize| match self.board[cell] {
            Cell::Piece(0) => 'X',
            Cell::Piece(_) => 'O',
            _ => '.',
        };
        let rows = cells.chunks(*self.game.sides.last().unwrap());
        rows.map(|row| row.iter().map(symbol).collect::<String>()).collect::<Vec<_>>().join("\n")
    }

    /// What lies `rows` rows further down, if there is gravity and such a cell.
    fn under_gravity(&self, cell: usize, rows: isize) -> Option<Cell> {
        let point = self.game.gravity.then(|| self.game.point(cell))?;
        let row = point[0].checked_add_signed(rows).filter(|&row| row < self.game.sides[0])?;
        Some(self.board[self.game.cell(&[row, point[1]])])
    }
}
