//! A game on a [`Grid`], with its history. The rules of play are `Position`'s, in `game`.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::hash::{Hash, Hasher};

use super::Grid;
use super::sized_state::{AnyWidth, SizedState};
use crate::base::panics::check_cell;
use crate::kernel::{AtRunTime, Plan, Set};
use crate::play::game::Game;
use crate::play::state::State;
use crate::query::Cells;
use crate::{MoveError, Outcome, ParseMovesError, Side};

/// A game between [`Side::X`], who starts, and [`Side::O`], under rules that are chosen at run time. Needs `alloc`.
///
/// It keeps its moves, so it can take them back and play them again. A refused move changes nothing. It answers
/// every [`WinCheck`](trait@crate::WinCheck) query as a [`Position`](crate::Position) does.
///
/// ```
/// use winline::{Grid, GridGame, Outcome, Side};
///
/// let mut game = GridGame::new(Grid::builder(&[3, 4], 3).gravity().build()?);
/// for text in ["1", "1", "2", "2"] {
///     game.play(game.parse_move(text)?)?;
/// }
/// assert_eq!(game.play_column(2)?, Outcome::Win(Side::X));
/// assert_eq!(game.to_string(), "....\nOO..\nXXX.");
/// game.undo();
/// assert_eq!(game.move_list(), "1 1 2 2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Two games are equal if they have the same grid, start and history. Moves that could be redone do not count.
///
/// # Stored form
///
/// With the `serde` feature, a game is its grid and its moves. One that has a [`start`](Self::start) also has
/// `"start"`, which is that game as text, with `#` for a wall. Reading replays the moves, so each that opens is legal.
///
/// ```json
/// {"grid": {"dims": [6, 7], "in_a_row": 4, "gravity": true}, "moves": ["4", "4", "5"]}
/// ```
#[derive(Clone)]
pub struct GridGame {
    pub(super) grid: Grid,
    pub(super) state: SizedState,
    /// The history, and after it the moves that could be redone.
    cells: Vec<usize>,
    played: usize,
}

// A method that is `inline` is compiled only by the programs that call it. At four widths, that is a lot to spare the others.
impl GridGame {
    /// The empty board, with X to move.
    #[must_use]
    pub fn new(grid: Grid) -> Self {
        Self { state: SizedState::empty(grid.plan()), grid, cells: Vec::new(), played: 0 }
    }

    /// The game before its first move, unless that is the empty board with X to move.
    #[must_use]
    #[inline]
    pub fn start(&self) -> Option<Self> {
        let mut start = self.clone();
        while start.undo().is_some() {}
        start.cells.clear();
        (start.state != SizedState::empty(self.plan())).then_some(start)
    }

    #[inline(always)]
    pub(crate) fn plan(&self) -> Plan<'_, AtRunTime> {
        self.grid.plan()
    }

    /// The rules.
    #[must_use]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The cells that have been played, in order.
    #[must_use]
    pub fn history(&self) -> &[usize] {
        &self.cells[..self.played]
    }

    /// The game as one line of text, which [`from_moves`](Self::from_moves) reads: its [`start`](Self::start) and a
    /// colon, if it has one, and then its [`history`](Self::history).
    #[must_use]
    #[inline]
    pub fn move_list(&self) -> String {
        let start = self.start().map(|start| start.to_string().replace('\n', "/") + ":");
        Vec::from_iter(start.into_iter().chain(self.move_names())).join(" ")
    }

    pub(super) fn move_names(&self) -> Vec<String> {
        self.history().iter().map(|&cell| self.grid.move_name(cell).to_string()).collect()
    }

    /// Puts a piece of the side to move on `cell`, and drops the moves that could be redone.
    ///
    /// # Errors
    ///
    /// If the cell is out of range, taken or floating, the move is a foul under `renju`, or the game is over.
    #[inline]
    pub fn play(&mut self, cell: usize) -> Result<Outcome<Side>, MoveError> {
        let outcome = self.place(cell)?;
        self.cells.truncate(self.played);
        self.cells.push(cell);
        self.played += 1;
        Ok(outcome)
    }

    #[inline]
    fn place(&mut self, cell: usize) -> Result<Outcome<Side>, MoveError> {
        with_game!(self, mut |game| game.play(cell))
    }

    #[inline]
    pub(super) fn play_words<'t>(
        &mut self,
        words: impl Iterator<Item = &'t str>,
    ) -> Result<(), ParseMovesError> {
        for (index, word) in words.enumerate() {
            // `parse_move` has refused whatever `play` would.
            _ = self.play(self.parse_move(word).map_err(|error| error.at_index(index))?);
        }
        Ok(())
    }

    /// Drops a piece of the side to move into a column, counted from 0 on the left.
    ///
    /// # Errors
    ///
    /// If the column is out of range or full, the game is over, or the grid has no `gravity`.
    #[inline]
    pub fn play_column(&mut self, col: usize) -> Result<Outcome<Side>, MoveError> {
        self.play(with_game!(self, |game| game.landing_cell(col))?)
    }

    /// The cell of one move, written as in [`from_moves`](Self::from_moves). It does not play the move.
    ///
    /// # Errors
    ///
    /// If the text is no move, or the move cannot be played now.
    #[inline]
    pub fn parse_move(&self, text: &str) -> Result<usize, ParseMovesError> {
        with_game!(self, |game| game.parse_move(text))
    }

    /// Takes back the last move of the history, and gives its cell.
    #[inline]
    pub fn undo(&mut self) -> Option<usize> {
        let cell = *self.history().last()?;
        with_game!(self, mut |game| game.take_back(cell));
        self.played -= 1;
        Some(cell)
    }

    /// Plays again the move that was last taken back, and gives its cell.
    #[inline]
    pub fn redo(&mut self) -> Option<usize> {
        let cell = *self.cells.get(self.played)?;
        self.place(cell).ok()?;
        self.played += 1;
        Some(cell)
    }

    /// Whose piece is on `cell`. It is `None` on a wall too.
    ///
    /// # Panics
    ///
    /// If `cell` is not below [`Grid::cells`].
    #[must_use]
    #[track_caller]
    #[inline]
    pub fn get(&self, cell: usize) -> Option<Side> {
        with_game!(self, |game| game.get(cell))
    }

    /// Whether `cell` is filled, but nobody's. A wall blocks lines as the edge of the board does.
    ///
    /// # Panics
    ///
    /// If `cell` is not below [`Grid::cells`].
    #[must_use]
    #[track_caller]
    #[inline]
    pub fn is_wall(&self, cell: usize) -> bool {
        check_cell(self.plan().geometry(), cell);
        with_game!(self, |game| game.state.is_wall(cell))
    }

    /// Whose turn it is, or would be if the game were not over.
    #[must_use]
    #[inline]
    pub fn side_to_move(&self) -> Side {
        with_game!(self, |game| game.state.mover())
    }

    /// How many pieces are on the board.
    #[must_use]
    #[inline]
    pub fn pieces(&self) -> usize {
        with_game!(self, |game| game.state.pieces())
    }

    /// The cells that can be played, ascending. None once the game is over.
    #[inline]
    pub fn moves(&self) -> impl ExactSizeIterator<Item = usize> + Clone + use<> {
        with_game!(self, |game| game.moves())
    }

    /// The [`moves`](Self::moves) that win at once. Under `misere` there are none.
    #[inline]
    pub fn winning_moves(&self) -> impl ExactSizeIterator<Item = usize> + Clone + use<> {
        Cells::<AtRunTime>::new(with_game!(self, |game| game.winning().resized()))
    }

    /// The [`moves`](Self::moves) that do not lose at once, and after which the other side cannot win at once.
    #[inline]
    pub fn safe_moves(&self) -> impl ExactSizeIterator<Item = usize> + Clone + use<> {
        Cells::<AtRunTime>::new(with_game!(self, |game| (game.safe() | game.winning()).resized()))
    }

    /// The game as a board for the queries.
    #[inline(always)]
    pub(crate) fn source(&self) -> AnyWidth<'_> {
        AnyWidth { grid: &self.grid, state: &self.state }
    }
}

impl PartialEq for GridGame {
    fn eq(&self, other: &Self) -> bool {
        self.history() == other.history() && self.state == other.state && self.grid == other.grid
    }
}

impl Eq for GridGame {}

impl Hash for GridGame {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.history(), &self.state).hash(hasher);
    }
}

impl fmt::Display for GridGame {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        with_game!(self, |game| game.write_rows(f, '\n'))
    }
}

impl fmt::Debug for GridGame {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = self.to_string().replace('\n', "/");
        f.debug_struct("GridGame")
            .field("grid", &self.grid)
            .field("board", &board)
            .field("moves", &self.move_list())
            .finish()
    }
}
