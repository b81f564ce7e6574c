//! A game on a [`Grid`], with its history. The rules of play are `Position`'s, in `game`.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use super::Grid;
use crate::game::{Game, from_board};
use crate::kernel::{AtRunTime, Set, Shape};
use crate::nested_cell::BlankIsNoPlayer;
use crate::query::{self, Cells};
use crate::read::{ByTrait, read};
use crate::state::{State, TwoSets};
use crate::{Board, BoardError, MoveError, Outcome, ParseMovesError, Side};

/// A game between [`Side::X`], who starts, and [`Side::O`], under rules that are chosen at run time. Needs `alloc`.
///
/// It keeps its moves, so it can take them back and play them again. A refused move changes nothing.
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
/// With the `serde` feature, a game is its grid and its moves. One from [`from_board`](Self::from_board) also has
/// `"start"`, which is that board as text. Reading replays the moves, so whatever opens is a legal game.
///
/// ```json
/// {"grid": {"dims": [6, 7], "in_a_row": 4, "gravity": true}, "moves": ["4", "4", "5"]}
/// ```
#[derive(Clone)]
pub struct GridGame {
    grid: Grid,
    state: SizedState,
    /// The history, and after it the moves that could be redone.
    cells: Vec<usize>,
    played: usize,
    /// It is kept because under `renju` it takes a search for a legal move.
    outcome: Outcome<Side>,
}

/// The kernels need sets of the width that the grid's masks were made for.
#[derive(Clone, PartialEq, Eq)]
enum SizedState {
    Words1(Box<TwoSets<1>>),
    Words4(Box<TwoSets<4>>),
    Words16(Box<TwoSets<16>>),
    Words64(Box<TwoSets<64>>),
}

/// Evaluates `$body` with `$game` as the [`Game`] of `$owner`, at whichever width that has.
macro_rules! with_game {
    ($owner:ident, $($mut:ident)? |$game:ident| $body:expr) => {{
        let plan = $owner.grid.plan();
        match &$($mut)? $owner.state {
            SizedState::Words1(state) => { let $($mut)? $game = Game { plan, state: &$($mut)? **state }; $body }
            SizedState::Words4(state) => { let $($mut)? $game = Game { plan, state: &$($mut)? **state }; $body }
            SizedState::Words16(state) => { let $($mut)? $game = Game { plan, state: &$($mut)? **state }; $body }
            SizedState::Words64(state) => { let $($mut)? $game = Game { plan, state: &$($mut)? **state }; $body }
        }
    }};
}

// A method that is `inline` is compiled only by the programs that call it. At four widths, that is a lot to spare the others.
impl GridGame {
    /// The empty board, with X to move.
    #[must_use]
    pub fn new(grid: Grid) -> Self {
        let state = match grid.plan().width() {
            1 => SizedState::Words1(Box::new(State::EMPTY)),
            4 => SizedState::Words4(Box::new(State::EMPTY)),
            16 => SizedState::Words16(Box::new(State::EMPTY)),
            _ => SizedState::Words64(Box::new(State::EMPTY)),
        };
        Self { grid, state, cells: Vec::new(), played: 0, outcome: Outcome::InProgress }
    }

    /// The game with these moves, which are written as in [`Position::from_moves`](crate::Position::from_moves).
    ///
    /// # Errors
    ///
    /// At the first word that is no move, or cannot be played.
    #[inline]
    pub fn from_moves(grid: Grid, text: &str) -> Result<Self, ParseMovesError> {
        let mut game = Self::new(grid);
        for word in crate::game::words(game.grid.geometry(), text) {
            game.play_text(word)?;
        }
        Ok(game)
    }

    /// A game whose history starts at this board. `first` is the mark of the player who started, and becomes [`Side::X`].
    ///
    /// ```
    /// use winline::{Grid, GridGame, Side, with_empty};
    ///
    /// let rows = vec![vec![1, 0, 0], vec![0, 2, 0], vec![0, 0, 1]];
    /// let game = GridGame::from_board(Grid::new(3, 3, 3)?, &with_empty(&rows, 0), &1, &2)?;
    /// assert_eq!((game.side_to_move(), game.history()), (Side::O, &[][..]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Position::from_board`](crate::Position::from_board). It never panics.
    pub fn from_board<B: Board + ?Sized, Why>(
        grid: Grid,
        board: &B,
        first: &B::Mark,
        second: &B::Mark,
    ) -> Result<Self, BoardError>
    where
        B::__Cell: BlankIsNoPlayer<Why>,
    {
        let plan = grid.plan();
        let sides = from_board(plan, (plan, &read::<_, ByTrait, B>(plan, board)), [first, second])?;
        Self::from_sets(grid, sides)
    }

    /// From the cells of X and of O.
    #[inline]
    pub(super) fn from_sets(grid: Grid, sides: [<AtRunTime as Shape>::Set; 2]) -> Result<Self, BoardError> {
        let mut start = Self::new(grid);
        with_game!(start, mut |game| game.set_up(sides.map(Set::resized)))?;
        start.outcome = with_game!(start, |game| game.outcome());
        Ok(start)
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

    /// The [`history`](Self::history) as text, which [`from_moves`](Self::from_moves) reads.
    #[must_use]
    pub fn move_list(&self) -> String {
        self.move_names().join(" ")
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
        self.outcome = with_game!(self, mut |game| game.play(cell))?;
        Ok(self.outcome)
    }

    #[inline]
    pub(super) fn play_text(&mut self, text: &str) -> Result<(), ParseMovesError> {
        self.parse_move(text).map(|cell| _ = self.play(cell))
    }

    /// Drops a piece of the side to move into a column, counted from 0 on the left.
    ///
    /// # Errors
    ///
    /// If the column is out of range or full, the game is over, or the grid has no `gravity`.
    #[inline]
    pub fn play_column(&mut self, col: usize) -> Result<Outcome<Side>, MoveError> {
        self.play(self.landing_cell(col)?)
    }

    /// The cell that [`play_column`](Self::play_column) would fill.
    ///
    /// # Errors
    ///
    /// As `play_column` would.
    #[inline]
    pub fn landing_cell(&self, col: usize) -> Result<usize, MoveError> {
        with_game!(self, |game| game.landing_cell(col))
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
        (self.played, self.outcome) = (self.played - 1, Outcome::InProgress);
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

    /// Whose piece is on `cell`.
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

    /// A win, a draw, or a game in progress. Under `misere`, the winner is the side that has no line.
    #[must_use]
    pub fn outcome(&self) -> Outcome<Side> {
        self.outcome
    }

    /// The side that has won, if any.
    #[must_use]
    #[inline]
    pub fn winner(&self) -> Option<Side> {
        self.outcome().winner()
    }

    /// The cells of the first complete line. Under `misere` it is the loser's.
    #[must_use]
    #[inline]
    pub fn winning_line(&self) -> Option<&[usize]> {
        // One width serves every board, since this is asked once in a game.
        let sets =
            with_game!(self, |game| game.state.has_line().then(|| game.state.sets().map(Set::resized)))?;
        let (plan, state) = (self.grid.plan(), &TwoSets::<64>::from_sets(sets, self.side_to_move()));
        query::winning_line(plan, &Game { plan, state })
    }
}

impl PartialEq for GridGame {
    fn eq(&self, other: &Self) -> bool {
        self.history() == other.history() && self.state == other.state && self.grid == other.grid
    }
}

impl Eq for GridGame {}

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
