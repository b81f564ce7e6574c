//! Boards from seeded random play, with the reference's answers.

use fastrand::Rng;
use winline_reference::{Cell, Game, Verdict};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Player {
    X,
    O,
}

impl Player {
    pub const BOTH: [Self; 2] = [Self::X, Self::O];
}

/// A debug build runs a tenth of the boards, since it has no branch predictor to fool.
pub fn enough(boards: usize) -> usize {
    if crate::profile().starts_with("debug") { boards / 10 } else { boards }
}

pub struct Sample<const N: usize> {
    pub boards: Vec<[Option<Player>; N]>,
    pub last_moves: Vec<u16>,
    pub verdicts: Vec<Verdict>,
}

/// The moves of one random game, to its end.
pub fn random_game(game: &Game, rng: &mut Rng) -> Vec<usize> {
    let mut moves: Vec<usize> = (0..game.cells).collect();
    rng.shuffle(&mut moves);
    if game.gravity {
        let mut heights = vec![game.sides[0]; game.sides[1]];
        for cell in &mut moves {
            let col = *cell % game.sides[1];
            heights[col] -= 1;
            *cell = game.cell(&[heights[col], col]);
        }
    }
    let plies: Vec<usize> = (1..=game.cells).collect();
    let before_end =
        plies.partition_point(|&ply| game.outcome(&replay(game, &moves[..ply])) == Verdict::InProgress);
    moves.truncate(before_end + 1);
    moves
}

pub fn replay(game: &Game, moves: &[usize]) -> Vec<Cell> {
    let mut board = vec![Cell::Vacant; game.cells];
    for (ply, &cell) in moves.iter().enumerate() {
        board[cell] = Cell::Piece(ply as u8 % 2);
    }
    board
}

impl<const N: usize> Sample<N> {
    /// A quarter of the boards are finished games, and the rest are cut short at random.
    pub fn new(keys: &str, count: usize) -> Self {
        let (game, mut rng) = (Game::new(keys), Rng::with_seed(7));
        let mut sample = Self { boards: Vec::new(), last_moves: Vec::new(), verdicts: Vec::new() };
        for _ in 0..count {
            let mut moves = random_game(&game, &mut rng);
            if rng.u8(..4) > 0 {
                moves.truncate(rng.usize(1..moves.len()));
            }
            let board = replay(&game, &moves);
            sample.boards.push(std::array::from_fn(|cell| match board[cell] {
                Cell::Piece(mark) => Some(Player::BOTH[usize::from(mark)]),
                _ => None,
            }));
            sample.last_moves.push(moves[moves.len() - 1] as u16);
            sample.verdicts.push(game.outcome(&board));
        }
        sample
    }

    pub fn winners(&self) -> Vec<Option<Player>> {
        (0..self.boards.len()).map(|index| self.winner(index)).collect()
    }

    pub fn winner(&self, index: usize) -> Option<Player> {
        match self.verdicts[index] {
            Verdict::Win(mark) => Some(Player::BOTH[usize::from(mark)]),
            _ => None,
        }
    }

    /// The last mover's cells, in Connect Four's usual layout: column by column, 7 bits apart.
    pub fn connect_four_bits(&self) -> Vec<u64> {
        let bits = |(board, &last): (&[Option<Player>; N], &u16)| {
            let cells = (0..N).filter(|&cell| board[cell] == board[usize::from(last)]);
            cells.map(|cell| 1 << (cell % 7 * 7 + cell / 7)).sum::<u64>()
        };
        self.boards.iter().zip(&self.last_moves).map(bits).collect()
    }
}
