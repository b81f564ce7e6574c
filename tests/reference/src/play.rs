//! A game between marks 0 and 1 that looks at the whole board before each move.

use crate::{Answers, Cell, Game, Verdict, renju};

#[derive(Clone)]
pub struct Match<'a> {
    pub game: &'a Game,
    pub board: Vec<Cell>,
    mover: u8,
}

impl<'a> Match<'a> {
    pub fn new(game: &'a Game) -> Self {
        Self { game, board: vec![Cell::Vacant; game.cells], mover: 0 }
    }

    pub fn to_move(&self) -> u8 {
        self.mover
    }

    /// Hands the turn to `mark`, who passes it back if that is Black and has only fouls.
    pub fn give_turn(&mut self, mark: u8) {
        self.mover = mark;
        if self.game.renju
            && mark == 0
            && self.allowed().next().is_none()
            && self.outcome() == Verdict::InProgress
        {
            self.mover = 1;
        }
    }

    pub fn outcome(&self) -> Verdict {
        match self.game.outcome(&self.board) {
            Verdict::Win(mark) if self.game.misere => Verdict::Win(1 - mark),
            verdict => verdict,
        }
    }

    /// Every query. `counts` are the arguments for `open_lines`.
    pub fn answers(&self, counts: &[usize]) -> Answers {
        let mut answers = self.game.answers(&self.board, 2, &[0, 1], counts);
        answers.outcome = self.outcome();
        if self.game.misere {
            answers
                .winner_through
                .iter_mut()
                .chain([&mut answers.winner])
                .flatten()
                .for_each(|mark| *mark = 1 - *mark);
            (answers.marks[0].has_won, answers.marks[1].has_won) =
                (answers.marks[1].has_won, answers.marks[0].has_won);
        }
        answers
    }

    /// The cells that gravity and the fouls allow.
    fn allowed(&self) -> impl Iterator<Item = usize> {
        let symbol = |cell: &Cell| match cell {
            Cell::Vacant => '.',
            Cell::Piece(0) => 'X',
            _ => 'O',
        };
        let mut referee = (self.game.renju && self.to_move() == 0).then(|| renju::Board {
            cells: self.board.iter().map(symbol).collect(),
            cols: self.game.sides[usize::from(!self.game.column_major)],
        });
        (0..self.game.cells).filter(move |&cell| {
            self.board[cell] == Cell::Vacant
                && self.under_gravity(cell, 1) != Some(Cell::Vacant)
                && referee.as_mut().is_none_or(|referee| referee.foul(cell).is_none())
        })
    }

    /// The game after a legal move.
    pub fn after(&self, cell: usize) -> Self {
        let mut after = self.clone();
        after.board[cell] = Cell::Piece(self.mover);
        after.give_turn(1 - self.mover);
        after
    }

    pub fn moves(&self) -> Vec<usize> {
        if self.outcome() == Verdict::InProgress { self.allowed().collect() } else { Vec::new() }
    }

    pub fn winning_moves(&self) -> Vec<usize> {
        let threats = self.game.threats(&self.board, self.to_move());
        if threats.is_empty() {
            return threats;
        }
        let wins = |&cell: &usize| {
            threats.contains(&cell) && self.after(cell).outcome() == Verdict::Win(self.to_move())
        };
        self.moves().into_iter().filter(wins).collect()
    }

    pub fn safe_moves(&self) -> Vec<usize> {
        let is_safe = |&cell: &usize| {
            let after = self.after(cell);
            !(self.game.misere && after.outcome() == Verdict::Win(after.to_move()))
                && (after.mover == self.mover || after.winning_moves().is_empty())
        };
        self.moves().into_iter().filter(is_safe).collect()
    }

    /// Whether the pass was legal.
    pub fn pass(&mut self) -> bool {
        let is_legal = self.outcome() == Verdict::InProgress;
        self.give_turn(self.mover ^ u8::from(is_legal));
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
            *self = self.after(cell);
        }
        is_legal
    }

    pub fn landing_cell(&self, col: usize) -> Option<usize> {
        self.moves().into_iter().find(|&cell| self.game.gravity && self.game.point(cell)[1] == col)
    }

    /// Whether the undo was legal.
    pub fn undo(&mut self, cell: usize) -> bool {
        let Some(&Cell::Piece(mark)) = self.board.get(cell) else { return false };
        let mut passed = self.clone();
        passed.give_turn(1 - mark);
        if passed.mover != self.mover || matches!(self.under_gravity(cell, -1), Some(Cell::Piece(_))) {
            return false;
        }
        passed.take_back(cell);
        let is_legal = self.game.outcome(&passed.board) == Verdict::InProgress;
        if is_legal {
            *self = passed;
        }
        is_legal
    }

    /// Takes a piece away, and gives its owner the turn.
    pub fn take_back(&mut self, cell: usize) {
        if let Cell::Piece(mark) = std::mem::replace(&mut self.board[cell], Cell::Vacant) {
            self.give_turn(mark);
        }
    }

    pub fn text(&self) -> String {
        let mut cells: Vec<usize> = (0..self.game.cells).collect();
        cells.sort_by_cached_key(|&cell| self.game.point(cell));
        let symbol = |&cell: &usize| match self.board[cell] {
            Cell::Piece(0) => 'X',
            Cell::Piece(_) => 'O',
            Cell::Wall => '#',
            Cell::Vacant => '.',
        };
        let rows = cells.chunks(*self.game.sides.last().unwrap());
        let text = rows.map(|row| row.iter().map(symbol).collect::<String>()).collect::<Vec<_>>().join("\n");
        if text.matches('X').count() == text.matches('O').count() + usize::from(self.mover) {
            text
        } else {
            format!("{text}\n{} to move", ['X', 'O'][usize::from(self.mover)])
        }
    }

    /// What lies `rows` rows further down, if there is gravity and such a cell.
    fn under_gravity(&self, cell: usize, rows: isize) -> Option<Cell> {
        let point = self.game.gravity.then(|| self.game.point(cell))?;
        let row =
            point[0].checked_add_signed(rows * self.game.down).filter(|&row| row < self.game.sides[0])?;
        Some(self.board[self.game.cell(&[row, point[1]])])
    }
}
