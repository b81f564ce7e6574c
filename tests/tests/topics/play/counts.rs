//! Published counts. The deep ones run in release builds only.

use std::collections::HashSet;

use winline::games::{ConnectFour, Gomoku, Qubic, TicTacToe, TicTacToe4x4};
use winline::with_empty;
use winline::{Outcome, Position, Rules, Side, outcome_3x3};

#[test]
fn lines() {
    macro_rules! lines {
        ($($keys:tt)*) => {{
            #[derive(Rules)]
            #[winline($($keys)*)]
            struct Shape;
            Shape::LINES.len()
        }};
    }
    assert_eq!([TicTacToe::LINES, TicTacToe4x4::LINES, ConnectFour::LINES].map(<[_]>::len), [8, 10, 69]);
    assert_eq!([Qubic::LINES, Gomoku::LINES].map(<[_]>::len), [76, 572]);
    assert_eq!([lines!(size = 6, in_a_row = 5), lines!(size = 19, in_a_row = 6)], [32, 924]);
    assert_eq!([lines!(dims = [3, 3, 3]), lines!(dims = [3, 3, 3, 3])], [49, 272]);
    let tori = [
        lines!(size = 3, wrap),
        lines!(size = 4, in_a_row = 3, wrap),
        lines!(rows = 3, cols = 4, in_a_row = 4, wrap),
    ];
    assert_eq!(tori, [12, 64, 27]);
}

/// X's wins, O's wins and draws.
const TIC_TAC_TOE_GAMES: [u32; 3] = [131_184, 77_904, 46_080];

#[test]
fn tic_tac_toe_games_on_an_array() {
    fn walk(board: &mut [u8; 9], mark: u8, games: &mut [u32; 3]) {
        match outcome_3x3(&with_empty(board, 0)) {
            Outcome::Win(winner) => games[usize::from(winner - 1)] += 1,
            Outcome::Draw => games[2] += 1,
            Outcome::InProgress => {
                for cell in 0..9 {
                    if board[cell] == 0 {
                        board[cell] = mark;
                        walk(board, 3 - mark, games);
                        board[cell] = 0;
                    }
                }
            }
        }
    }
    let mut games = [0; 3];
    walk(&mut [0; 9], 1, &mut games);
    assert_eq!((games, games.iter().sum()), (TIC_TAC_TOE_GAMES, 255_168));
}

#[test]
fn tic_tac_toe_games_on_a_position() {
    fn walk(position: &mut Position<TicTacToe>, games: &mut [u32; 3]) {
        for cell in position.moves() {
            match position.play(cell).unwrap() {
                Outcome::Win(side) => games[side as usize] += 1,
                Outcome::Draw => games[2] += 1,
                Outcome::InProgress => walk(position, games),
            }
            position.undo(cell).unwrap();
        }
    }
    let mut games = [0; 3];
    walk(&mut Position::new(), &mut games);
    assert_eq!(games, TIC_TAC_TOE_GAMES);
}

/// For each ply from 0, the number of positions and of those with a line.
fn positions_by_ply<R: Rules>(plies: usize) -> (Vec<usize>, Vec<usize>) {
    let next = |level: &HashSet<Position<R>>| {
        Some(level.iter().flat_map(Position::children).map(|(_, child)| child).collect())
    };
    let levels = std::iter::successors(Some(HashSet::from([Position::new()])), next).take(plies + 1);
    levels
        .map(|level| (level.len(), level.iter().filter(|position| position.winner().is_some()).count()))
        .unzip()
}

const CONNECT_FOUR: [usize; 11] = [1, 7, 49, 238, 1_120, 4_263, 16_422, 54_859, 184_275, 558_186, 1_662_623];

#[test]
fn shallow_positions() {
    assert_eq!(positions_by_ply::<TicTacToe>(9).0.iter().sum::<usize>(), 5_478);
    assert_eq!(positions_by_ply::<ConnectFour>(6).0, CONNECT_FOUR[..7]);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn deep_positions() {
    assert_eq!(positions_by_ply::<TicTacToe4x4>(16).0.iter().sum::<usize>(), 9_722_011);
    let (positions, wins) = positions_by_ply::<ConnectFour>(10);
    assert_eq!(positions, CONNECT_FOUR);
    assert_eq!(wins, [0, 0, 0, 0, 0, 0, 0, 728, 1_892, 19_412, 44_225]);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn connect_four_move_sequences() {
    fn sequences(position: Position<ConnectFour>, depth: u32) -> u64 {
        let after = |col| {
            let mut child = position;
            child.play_column(col).map_or(0, |_| sequences(child, depth - 1))
        };
        if depth == 0 { 1 } else { (0..7).map(after).sum() }
    }
    assert_eq!(Position::<ConnectFour>::new().side_to_move(), Side::X);
    let counts = [7, 8, 9, 10].map(|depth| sequences(Position::new(), depth));
    assert_eq!(counts, [823_536, 5_673_234, 39_394_572, 268_031_646]);
}
