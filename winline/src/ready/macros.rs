//! The macros, documented here so that their examples can use this crate.

/// Implements [`BoardCell`](trait@crate::BoardCell) for an enum or a struct.
///
/// In an enum, `#[winline(empty)]` variants are vacant, and there is at least one. `#[winline(blocked)]`
/// ones are filled but nobody's. If the others have no fields, each is a player and the mark is the
/// enum. If there are three or more, each must say `#[winline(player)]`, so that a `Drawn` cannot win by mistake.
///
/// ```
/// use winline::{BoardCell, winner_3x3};
///
/// #[derive(BoardCell, Clone, Copy, Debug, PartialEq)]
/// enum Disc { #[winline(empty)] None, Red, Yellow }
///
/// assert_eq!(winner_3x3(&[Disc::Red; 9]), Some(Disc::Red));
/// assert_eq!(winner_3x3(&[Disc::None; 9]), None);
/// ```
///
/// Otherwise one variant holds the mark, as its only field or under `#[winline(mark)]`. Several may,
/// if each says `#[winline(mark)]`; equal marks are then one player, whichever variant holds them.
/// A struct hands every question to its `#[winline(mark)]` field, or its only one. If that field is a `char` or a
/// number, name its blank, as in `#[winline(mark, empty = 0)]`.
///
/// ```
/// use winline::{BoardCell, Outcome, outcome_3x3};
///
/// #[derive(BoardCell, Clone, Copy)]
/// enum Square { #[winline(empty)] Free, #[winline(blocked)] Wall, Taken(u8) }
///
/// #[derive(BoardCell, Clone, Copy)]
/// struct Tile { #[winline(mark)] square: Square, is_lit: bool }
///
/// assert_eq!(outcome_3x3(&[Square::Wall; 9]), Outcome::Draw);
/// assert_eq!(outcome_3x3(&[Tile { square: Square::Taken(0), is_lit: true }; 9]), Outcome::Win(0));
/// ```
pub use winline_macros::BoardCell;

/// Implements [`Rules`](trait@crate::Rules), and adds two `const fn`s for your own bitboards.
///
/// It takes the [keys](crate::guide::keys) that describe a shape, and `gravity`, `stride`, `renju` and `misere`.
///
/// - `has_line(bits) -> bool`: whether one player's bits hold a line.
/// - `threat_bits(mine, occupied) -> bits`: the vacant cells that would complete one.
///
/// Bit `i` is cell `i`, unless `stride` adds padding. A set bit off the board fails a debug assertion, and is
/// ignored in a release build. One player's bits cannot decide `caro` or `renju`, so those rule sets get neither function.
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
/// Put the [keys](crate::guide::keys) above the struct, and `#[winline(board)]` above the
/// board unless it is the only field. The board is any [`Board`](crate::Board); with
/// `empty`, its cells need only be `Clone + PartialEq`. Nested arrays give the size by themselves.
/// A board of any other kind is read through the `get` key.
///
/// ```
/// use winline::WinCheck;
///
/// #[derive(Clone, Copy, Debug, PartialEq)]
/// enum Disc { Empty, Red, Yellow }
///
/// #[derive(WinCheck)]
/// #[winline(in_a_row = 4, empty = Disc::Empty, players = [Disc::Red, Disc::Yellow])]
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
/// Its arguments are the [keys](crate::guide::keys). The function may be generic or associated, but not `const`.
///
/// ```
/// #[winline::winner(lines = [[0, 1, 2], [3, 4, 5], [0, 5]], empty = 0, players = [1, -1])]
/// fn winner(cells: &[i8; 6]) -> Option<i8>;
///
/// assert_eq!(winner(&[-1, 1, 1, 0, 0, -1]), Some(-1));
/// assert_eq!(winner(&[-1, 1, 1, 0, 0, 0]), None);
/// ```
pub use winline_macros::winner;
