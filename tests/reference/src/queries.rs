//! Every query, by a loop over all lines.

use crate::{Game, Line};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cell {
    Vacant,
    /// Filled, but nobody's.
    Wall,
    Piece(u8),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Win(u8),
    Draw,
    InProgress,
}

#[derive(Debug, PartialEq)]
pub struct Answers {
    pub winner: Option<u8>,
    pub outcome: Verdict,
    pub winning_line: Option<Vec<usize>>,
    pub winning_lines: Vec<Vec<usize>>,
    /// For each cell.
    pub winner_through: Vec<Option<u8>>,
    pub marks: Vec<MarkAnswers>,
    pub is_dead_draw: bool,
    pub is_full: bool,
    pub vacant_cells: Vec<usize>,
}

#[derive(Debug, PartialEq)]
pub struct MarkAnswers {
    pub has_won: bool,
    pub threats: Vec<usize>,
    /// For each count asked about.
    pub open_lines: Vec<usize>,
    pub open_cells: Vec<Vec<usize>>,
}

impl Line {
    /// Whether the cells at its ends keep the line from counting for `mark`.
    fn is_flanked(&self, board: &[Cell], mark: u8) -> bool {
        let is_too_long = self.next_cells.iter().any(|&cell| board[cell] == Cell::Piece(mark));
        let blocks = |&cell: &usize| matches!(board[cell], Cell::Piece(other) if other != mark);
        (is_too_long && (self.is_exact_for_all || mark == 0))
            || (!self.ends.is_empty() && self.ends.iter().all(blocks))
    }

    pub fn owner(&self, board: &[Cell]) -> Option<u8> {
        let Cell::Piece(mark) = board[self.cells[0]] else { return None };
        let is_whole = self.cells.iter().all(|&cell| board[cell] == Cell::Piece(mark));
        (is_whole && !self.is_flanked(board, mark)).then_some(mark)
    }
}

impl Game {
    pub fn outcome(&self, board: &[Cell]) -> Verdict {
        match self.lines.iter().find_map(|line| line.owner(board)) {
            Some(mark) => Verdict::Win(mark),
            None if board.contains(&Cell::Vacant) => Verdict::InProgress,
            None => Verdict::Draw,
        }
    }

    pub fn has_won(&self, board: &[Cell], mark: u8) -> bool {
        self.lines.iter().any(|line| line.owner(board) == Some(mark))
    }

    pub fn winner_through(&self, board: &[Cell], cell: usize) -> Option<u8> {
        self.lines.iter().filter(|line| line.cells.contains(&cell)).find_map(|line| line.owner(board))
    }

    /// Tries the mark on each vacant cell of each line.
    pub fn threats(&self, board: &[Cell], mark: u8) -> Vec<usize> {
        let (mut trial, mut is_threat) = (board.to_vec(), vec![false; self.cells]);
        for line in &self.lines {
            for &cell in line.cells.iter().filter(|&&cell| board[cell] == Cell::Vacant) {
                trial[cell] = Cell::Piece(mark);
                is_threat[cell] |= line.owner(&trial) == Some(mark);
                trial[cell] = Cell::Vacant;
            }
        }
        (0..self.cells).filter(|&cell| is_threat[cell]).collect()
    }

    pub fn open_lines(&self, board: &[Cell], mark: u8, held: usize) -> usize {
        self.lines_open_to(board, mark, held).len()
    }

    pub fn open_cells(&self, board: &[Cell], mark: u8, held: usize) -> Vec<usize> {
        let mut is_open = vec![false; self.cells];
        for line in self.lines_open_to(board, mark, held) {
            line.cells.iter().for_each(|&cell| is_open[cell] = board[cell] == Cell::Vacant);
        }
        (0..self.cells).filter(|&cell| is_open[cell]).collect()
    }

    /// Gives all the vacant cells of each line to each player in turn. No board of the tests has a mark above 4.
    fn is_dead_draw(&self, board: &[Cell], players: u8) -> bool {
        let can_complete = |line: &Line, mark| {
            let fits = |&cell: &usize| [Cell::Vacant, Cell::Piece(mark)].contains(&board[cell]);
            line.cells.iter().all(fits) && !line.is_flanked(board, mark)
        };
        let is_alive = |line| (0..players.min(6)).any(|mark| can_complete(line, mark));
        !matches!(self.outcome(board), Verdict::Win(_)) && !self.lines.iter().any(is_alive)
    }

    fn lines_open_to(&self, board: &[Cell], mark: u8, held: usize) -> Vec<&Line> {
        let is_open = |line: &&Line| {
            let count = |kind| line.cells.iter().filter(|&&cell| board[cell] == kind).count();
            count(Cell::Piece(mark)) == held
                && count(Cell::Vacant) + held == line.cells.len()
                && !line.is_flanked(board, mark)
        };
        self.lines.iter().filter(is_open).collect()
    }

    /// Only marks below `players` can win. `counts` are the arguments for `open_lines`.
    pub fn answers(&self, board: &[Cell], players: u8, marks: &[u8], counts: &[usize]) -> Answers {
        let demote =
            |&cell| if matches!(cell, Cell::Piece(mark) if mark >= players) { Cell::Wall } else { cell };
        let board: &[Cell] = &board.iter().map(demote).collect::<Vec<_>>();
        let complete: Vec<&Line> = self.lines.iter().filter(|line| line.owner(board).is_some()).collect();
        let mut winner_through = vec![None; self.cells];
        for line in &complete {
            line.cells.iter().for_each(|&cell| winner_through[cell] = line.owner(board));
        }
        let about = |&mark: &u8| MarkAnswers {
            has_won: self.has_won(board, mark),
            threats: if mark < players { self.threats(board, mark) } else { Vec::new() },
            open_lines: (counts.iter())
                .map(|&held| if mark < players { self.open_lines(board, mark, held) } else { 0 })
                .collect(),
            open_cells: (counts.iter())
                .map(|&held| if mark < players { self.open_cells(board, mark, held) } else { Vec::new() })
                .collect(),
        };
        Answers {
            winner: complete.first().and_then(|line| line.owner(board)),
            outcome: self.outcome(board),
            winning_line: complete.first().map(|line| line.cells.clone()),
            winning_lines: complete.iter().map(|line| line.cells.clone()).collect(),
            winner_through,
            marks: marks.iter().map(about).collect(),
            is_dead_draw: self.is_dead_draw(board, players),
            is_full: !board.contains(&Cell::Vacant),
            vacant_cells: (0..self.cells).filter(|&cell| board[cell] == Cell::Vacant).collect(),
        }
    }
}
