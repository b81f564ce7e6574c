//! Connect Four as most programs first write it: an array and a scan.

use winline::games::ConnectFour;
use winline::{Outcome, Rules, Side, WinCheck};

const ROWS: usize = ConnectFour::DIMS[0];
pub const COLS: usize = ConnectFour::DIMS[1];

#[derive(Clone, WinCheck)]
#[winline(rules = ConnectFour, players = [Side::X, Side::O])]
pub struct Game {
    #[winline(board)]
    cells: [[Option<Side>; COLS]; ROWS],
    heights: [u8; COLS],
    turn: Side,
    /// Seven bits a column, in which each piece adds a different amount for each side.
    pub key: u64,
}

impl Game {
    pub fn after(columns: &[usize]) -> Self {
        let mut game = Self { cells: [[None; COLS]; ROWS], heights: [0; COLS], turn: Side::X, key: 0 };
        columns.iter().for_each(|&col| game.make(col));
        game
    }

    pub fn has_room(&self, col: usize) -> bool {
        usize::from(self.heights[col]) < ROWS
    }

    pub fn make(&mut self, col: usize) {
        self.cells[ROWS - 1 - usize::from(self.heights[col])][col] = Some(self.turn);
        self.key += self.piece_key(col);
        self.heights[col] += 1;
        self.turn = self.turn.other();
    }

    pub fn unmake(&mut self, col: usize) {
        self.turn = self.turn.other();
        self.heights[col] -= 1;
        self.key -= self.piece_key(col);
        self.cells[ROWS - 1 - usize::from(self.heights[col])][col] = None;
    }

    fn piece_key(&self, col: usize) -> u64 {
        (1 + self.turn as u64) << ((ROWS + 1) * col + usize::from(self.heights[col]))
    }

    /// Looks in four directions from every piece.
    pub fn scan(&self) -> Outcome<Side> {
        for row in 0..ROWS {
            for col in 0..COLS {
                let Some(side) = self.cells[row][col] else { continue };
                for (down, across) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
                    let at = |step: usize| {
                        self.cells
                            .get(row + step * down)?
                            .get(col.wrapping_add_signed(step as isize * across))
                    };
                    if (1..ConnectFour::IN_A_ROW).all(|step| at(step) == Some(&Some(side))) {
                        return Outcome::Win(side);
                    }
                }
            }
        }
        if self.cells[0].contains(&None) { Outcome::InProgress } else { Outcome::Draw }
    }
}
