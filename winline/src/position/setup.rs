//! Positions that come from somewhere other than `play`: from a board, from moves as text, from bitboards, or from a symmetry.

use super::{Position, SetOf};
use crate::check::win_check::View;
use crate::kernel::bits::to_set;
use crate::kernel::{Set, image, least_image, motions};
use crate::play::game::{checked_state, from_board, read_record, set_up};
use crate::play::state::State;
use crate::{BoardError, ParseMovesError, Rules, SetupError, Side, Symmetry};

impl<R: Rules> Position<R> {
    /// The position on your own board, or on any view. `first` is the mark of the player who started, and becomes [`Side::X`].
    ///
    /// It never panics, so it can check a board from a client. A 2D board is read by row and column, so its storage order
    /// need not be `R`'s, and one with `gravity` is turned over if its floor is at the other end. A board fails to build if it has other sides or another winning length than `R`, or a rule that
    /// `R` lacks; on a `Grid` that is an error. `R` may add rules, as Renju does to a plain board.
    ///
    /// ```
    /// use winline::{Position, WinCheck, games::TicTacToe};
    ///
    /// #[derive(WinCheck)]
    /// #[winline(empty = 0)]
    /// struct Game([[u8; 3]; 3]);
    ///
    /// let read = |rows| Position::<TicTacToe>::from_board(&Game(rows), &1, &2);
    /// assert_eq!(read([[1, 0, 0], [0, 2, 0], [0, 0, 0]])?.to_string(), "X..\n.O.\n...");
    /// assert_eq!(read([[1; 3], [2; 3], [0; 3]]).unwrap_err().to_string(), "both players have a line");
    /// # Ok::<(), winline::BoardError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a length is wrong, a filled cell is neither player's, a piece floats, the counts of pieces are wrong, both
    /// players have a line, or play went on after a win. Under `gravity`, `exact`, `caro` and `renju`, also if
    /// no order of legal moves leads to the board, or none is found within the limit of [`BoardError::Undecided`].
    pub fn from_board<G: View + ?Sized>(
        board: &G,
        first: &G::Mark,
        second: &G::Mark,
    ) -> Result<Self, BoardError> {
        let sides = from_board(Self::PLAN, (board.__plan(), &board.__source()), [first, second])?;
        Ok(Self { state: checked_state(Self::PLAN, sides)? })
    }

    /// The position after these moves. [`Rules::move_name`] writes one.
    ///
    /// | Rules | A move is | Example |
    /// |---|---|---|
    /// | with `gravity` | a column, from 1 | `4453` |
    /// | another 2D grid of up to 26 columns | a column's letter, and a row from 1 at the bottom | `h8 i9 g7` |
    /// | any others | a cell, from 1 | `1, 22, 64` |
    ///
    /// Spaces, commas, `;` or `_` part the moves. They may be left out between letters and rows, and between numbers if
    /// no move of the game has two digits. Case does not matter, and the turns may be numbered, as in `1. h8 h9 2. i8`.
    /// A position's [text](Self#text-form) and a colon may come first, as the start: `X../.X./.../O to move: c1`.
    ///
    /// ```
    /// use winline::{Position, games::{ConnectFour, TicTacToe}};
    ///
    /// assert_eq!(Position::<TicTacToe>::from_moves("b2 A3")?.to_string(), "O..\n.X.\n...");
    /// let error = Position::<ConnectFour>::from_moves("448").unwrap_err();
    /// assert_eq!(error.to_string(), "move 3, \"8\", is no column from 1 to 7");
    /// # Ok::<(), winline::ParseMovesError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// At the first word that is no move, or cannot be played.
    pub fn from_moves(text: &str) -> Result<Self, ParseMovesError> {
        let (start, words) = read_record(Self::GEOMETRY, text);
        let mut position = start
            .map_or(Ok(Self::new()), str::parse)
            .map_err(|fault| ParseMovesError::of_start(Self::GEOMETRY, fault))?;
        for (index, word) in words.enumerate() {
            // `parse_move` has refused whatever `play` would.
            _ = position.play(position.parse_move(word).map_err(|error| error.at_index(index))?);
        }
        Ok(position)
    }

    /// The cell of one move, written as in [`from_moves`](Self::from_moves). It does not play the move.
    ///
    /// ```
    /// # use winline::{*, games::*};
    /// let position = Position::<TicTacToe>::from_moves("b2")?;
    /// assert_eq!(position.parse_move("A3\n"), Ok(0));
    /// assert_eq!(position.parse_move("b2").unwrap_err().cause, MoveError::Taken);
    /// # Ok::<(), ParseMovesError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is no move, or the move cannot be played now.
    pub fn parse_move(&self, text: &str) -> Result<usize, ParseMovesError> {
        self.game().parse_move(text)
    }

    /// The position with these pieces, in the layout of [`bits`](Self::bits), and in any numbers.
    ///
    /// ```
    /// use winline::{Position, Side, games::TicTacToe};
    ///
    /// let handicap = Position::<TicTacToe>::from_bits(0b000_010_001, 0, Side::O)?;
    /// assert_eq!(handicap.to_string(), "X..\n.X.\n...\nO to move");
    /// assert!(handicap.safe_moves().eq([8]));
    /// # Ok::<(), winline::SetupError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a bit is off the board, the sides overlap, a piece floats, or the side to move has a line.
    pub fn from_bits(x: R::Bits, o: R::Bits, to_move: Side) -> Result<Self, SetupError> {
        set_up(Self::PLAN, [to_set(x), to_set(o), Set::EMPTY], to_move).map(|state| Self { state })
    }

    /// The position with each piece moved to the cell that `symmetry` [gives](Symmetry::apply).
    ///
    /// ```
    /// # use winline::{*, games::*};
    /// let mirror = ConnectFour::symmetries().last().unwrap();
    /// assert_eq!(Position::from_moves("12")?.transformed(mirror), Position::from_moves("76")?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry<R>) -> Self {
        self.with_sets(self.state.sets().map(|set| image(set, Self::PLAN, symmetry.motion)))
    }

    /// The least of this position's images under `Ord`, and a symmetry that gives it.
    ///
    /// Positions that are the same but for a symmetry have the same canonical one. Which image that is
    /// may change from one release to the next.
    ///
    /// ```
    /// use winline::{Position, games::TicTacToe};
    ///
    /// let corner: Position<TicTacToe> = "..X/.../...".parse()?;
    /// let (canonical, symmetry) = corner.canonical();
    /// assert_eq!(canonical, ".../.../X..".parse::<Position<TicTacToe>>()?.canonical().0);
    /// assert_eq!(canonical.transformed(symmetry.inverse()), corner);
    /// # Ok::<(), winline::ParsePositionError>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn canonical(&self) -> (Self, Symmetry<R>) {
        let (sets, motion) = least_image(Self::PLAN, self.state.sets(), motions::<R::__Shape>(&mut None));
        (self.with_sets(sets), Symmetry::new(motion))
    }

    #[inline(always)]
    fn with_sets(&self, sets: [SetOf<R>; 2]) -> Self {
        let mut position = Self { state: State::from_sets(sets, self.side_to_move()) };
        position.state.set_has_line(self.state.has_line());
        position
    }
}
