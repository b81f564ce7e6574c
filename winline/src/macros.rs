//! The macros, documented here so that their examples can use this crate.

/// Implements [`Rules`](trait@crate::Rules), and adds two `const fn`s for your own bitboards.
///
/// It takes the [keys](crate#keys) that describe a shape, and `gravity` and `stride`.
///
/// - `has_line(bits) -> bool`: whether one player's bits hold a line.
/// - `threat_bits(mine, occupied) -> bits`: the vacant cells that would complete one.
///
/// Bit `i` is cell `i`, unless `stride` adds padding. A set bit off the board fails a debug assertion.
///
/// ```
/// #[derive(winline::Rules)]
/// #[winline(rows = 6, cols = 7, in_a_row = 4, column_major, stride = 7)]
/// struct ConnectFour;
///
/// let three_across: u64 = 1 | 1 << 7 | 1 << 14;
/// assert!(!ConnectFour::has_line(three_across));
/// assert_eq!(ConnectFour::threat_bits(three_across, three_across), 1 << 21);
/// ```
pub use winline_macros::Rules;

/// Implements [`WinCheck`](trait@crate::WinCheck) for a struct that holds a board.
///
/// Put the [keys](crate#keys) above the struct, and `#[winline(board)]` above the
/// board unless it is the only field. The board is any [`Board`](crate::Board); with
/// `empty`, its cells need only be `Clone + PartialEq`.
///
/// ```
/// use winline::WinCheck;
///
/// #[derive(Clone, Copy, Debug, PartialEq)]
/// enum Disc { Empty, Red, Yellow }
///
/// #[derive(WinCheck)]
/// #[winline(rows = 6, cols = 7, in_a_row = 4)]
/// #[winline(empty = Disc::Empty, players = [Disc::Red, Disc::Yellow])]
/// struct Game {
///     #[winline(board)]
///     grid: [[Disc; 7]; 6],
///     turn: Disc,
/// }
///
/// let mut game = Game { grid: [[Disc::Empty; 7]; 6], turn: Disc::Red };
/// game.grid[5][..4].fill(game.turn);
/// assert_eq!(game.winner(), Some(Disc::Red));
/// ```
pub use winline_macros::WinCheck;

/// Writes the body of a function that takes a board and returns `Option<Mark>` or `Outcome<Mark>`.
///
/// Its arguments are the [keys](crate#keys). The function may be generic or associated, but not `const`.
///
/// ```
/// #[winline::winner(lines = [[0, 1, 2], [3, 4, 5], [0, 5]], players = [1, -1])]
/// fn winner(cells: &[i8; 6]) -> Option<i8>;
///
/// assert_eq!(winner(&[-1, 1, 1, 0, 0, -1]), Some(-1));
/// assert_eq!(winner(&[-1, 1, 1, 0, 0, 0]), None);
/// ```
pub use winline_macros::winner;
