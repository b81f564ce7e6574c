//! Games that start from somewhere other than the empty board: from text, from a set-up, or from a board of the user's.

use super::sized_state::SizedState;
use super::{Grid, GridGame};
use crate::board::nested_cell::BlankIsNoPlayer;
use crate::board::read::{ByTrait, Source, read};
use crate::kernel::{AtRunTime, Plan, Set, Shape};
use crate::play::game::{
    Game, TurnCells, checked_state, from_board, parse_state, read_record, set_up, state_for_turn,
};
use crate::{Board, BoardError, ParseMovesError, ParsePositionError, SetupError, Side};

type WidestSet = <AtRunTime as Shape>::Set;

impl GridGame {
    /// The game with these moves, which are written as in [`Position::from_moves`](crate::Position::from_moves).
    ///
    /// # Errors
    ///
    /// If the start is no set-up for this grid, or at the first word that is no move or cannot be played.
    #[inline]
    pub fn from_moves(grid: Grid, text: &str) -> Result<Self, ParseMovesError> {
        let (start, words) = read_record(grid.geometry(), text);
        let geometry = *grid.geometry();
        let mut game =
            Self::from_start(grid, start).map_err(|fault| ParseMovesError::of_start(&geometry, fault))?;
        game.play_words(words)?;
        Ok(game)
    }

    /// The game that starts from a board as text, or else from the empty board.
    #[inline]
    pub(super) fn from_start(grid: Grid, text: Option<&str>) -> Result<Self, ParsePositionError> {
        let mut start = Self::new(grid);
        if let Some(text) = text {
            with_game!(start, mut |game| game.become_state(parse_state(game.plan, text)))?;
        }
        Ok(start)
    }

    /// A game that starts with X's pieces, O's and walls on these cells, in any numbers.
    ///
    /// ```
    /// use winline::{Grid, GridGame, Side};
    ///
    /// let mut game = GridGame::set_up(Grid::new(3, 3, 3)?, &[0, 4], &[], &[2], Side::O)?;
    /// game.play(8)?;
    /// assert_eq!(game.move_list(), "X.#/.X./.../O to move: c1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a cell is off the board or is in two of the slices, or the side to move has a line. Under `gravity`, also if a piece
    /// floats or there is a wall.
    #[inline]
    pub fn set_up(
        grid: Grid,
        x: &[usize],
        o: &[usize],
        walls: &[usize],
        to_move: Side,
    ) -> Result<Self, SetupError> {
        if let Some(&bit) = x.iter().chain(o).chain(walls).find(|&&cell| cell >= grid.cells()) {
            return Err(SetupError::OffBoard { bit });
        }
        let (sets, mut start) =
            ([x, o, walls].map(|cells| WidestSet::from_iter(cells.iter().copied())), Self::new(grid));
        with_game!(start, mut |game| game.become_state(set_up(game.plan, sets.map(Set::resized), to_move)))?;
        Ok(start)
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
        let sides: [WidestSet; 2] =
            from_board(plan, (plan, &read::<_, ByTrait, B>(plan, board)), [first, second])?;
        let mut start = Self::new(grid);
        with_game!(start, mut |game| game.become_state(checked_state(game.plan, sides.map(Set::resized))))?;
        Ok(start)
    }
}

pub fn turn_of<S: Shape, B: Source>(
    plan: Plan<S>,
    board: &B,
    mark: &B::Mark,
) -> Result<GridGame, BoardError> {
    let (turn, mut start) =
        (TurnCells::<S::Set>::read(plan, board, mark)?, GridGame::new(Grid::of_plan(plan)));
    with_game!(start, mut |game| game.become_state(state_for_turn(game.plan, &turn)))?;
    Ok(start)
}

impl<T> Game<'_, AtRunTime, &mut T> {
    fn become_state<E>(&mut self, state: Result<T, E>) -> Result<(), E> {
        state.map(|state| *self.state = state)
    }
}
