//! The list of queries. `WinCheck`, `View` and the views all get their methods from here.
//!
//! To add a query, give it an entry below, and import a function of the same name in `answers`.

/// Hands every query's docs and signature to the macro `$declare`, after the tokens `$how`.
macro_rules! queries {
    ($declare:ident $how:tt, Mark = $Mark:ty, Line = $Line:ty, Lines = $Lines:ty, Cells = $Cells:ty) => {
        $declare! {
            $how $Mark;

            /// The owner of the first complete line in [`LINES`](Self::LINES).
            ///
            #[doc = example!("XXX/OO./...")]
            /// assert_eq!(game.winner(), Some('X'));
            /// ```
            fn winner() -> Option<$Mark>;

            /// A win for the [`winner`](Self::winner); else a draw if no cell is vacant; else in progress.
            ///
            #[doc = example!("XOX/XOO/OXX")]
            /// assert_eq!(game.outcome(), winline::Outcome::Draw);
            /// ```
            fn outcome() -> $crate::Outcome<$Mark>;

            /// Whether `mark` has a complete line. Two players can both have one.
            ///
            #[doc = example!("XXX/OOO/...")]
            /// assert!(game.has_won(&'X') && game.has_won(&'O'));
            /// ```
            fn has_won(mark: &$Mark) -> bool;

            /// The owner of a complete line through `cell`: the check to make after a move there.
            ///
            #[doc = example!("XXX/OO./...")]
            /// assert_eq!((game.winner_through(2), game.winner_through(4)), (Some('X'), None));
            /// ```
            ///
            /// # Panics
            ///
            /// If the board has no such cell.
            fn winner_through(cell: usize) -> Option<$Mark>;

            /// [`winner_through`](Self::winner_through) the cell in this row and column, counted from 0.
            ///
            /// It needs a 2D grid. On any other shape it fails to build, or on a `Grid` panics.
            ///
            #[doc = example!("XO./XO./X..")]
            /// assert_eq!(game.winner_at(2, 0), Some('X'));
            /// ```
            ///
            /// # Panics
            ///
            /// If the row or the column is out of range.
            fn winner_at(row: usize, col: usize) -> Option<$Mark>;

            /// The first complete line in [`LINES`](Self::LINES).
            ///
            #[doc = example!("XO./OX./..X")]
            /// assert_eq!(game.winning_line(), Some(&[0, 4, 8][..]));
            /// ```
            fn winning_line() -> Option<$Line>;

            /// Every complete line, in the order of [`LINES`](Self::LINES).
            ///
            #[doc = example!("XXX/XOO/XOO")]
            /// assert!(game.winning_lines().eq([[0, 1, 2], [0, 3, 6]]));
            /// ```
            fn winning_lines() -> $Lines;

            /// The vacant cells that would complete a line for `mark`, ascending. It ignores gravity.
            ///
            #[doc = example!("XX./XO./.O.")]
            /// assert!(game.threats(&'X').eq([2, 6]));
            /// ```
            fn threats(mark: &$Mark) -> $Cells;

            /// How many lines hold `n` of `mark` and are otherwise vacant.
            ///
            /// A line that could not count is left out, such as one that `mark` flanks under `exact`.
            ///
            #[doc = example!("O../.X./...")]
            /// assert_eq!((game.open_lines(&'X', 1), game.open_lines(&'O', 1)), (3, 2));
            /// ```
            fn open_lines(mark: &$Mark, n: usize) -> usize;

            /// The vacant cells of the lines that [`open_lines`](Self::open_lines) counts, ascending.
            ///
            #[doc = example!("O../.X./...")]
            /// assert!(game.open_cells(&'O', 1).eq([1, 2, 3, 6]));
            /// ```
            fn open_cells(mark: &$Mark, n: usize) -> $Cells;

            /// Whether nobody has a line, and nobody could get one even with all the vacant cells to choose from.
            ///
            /// It ignores whose turn it is. A full board that is drawn counts.
            ///
            #[doc = example!("XOX/XOO/OX.")]
            /// assert!(game.is_dead_draw());
            /// ```
            fn is_dead_draw() -> bool;

            /// Whether no cell is vacant. A full board may have a winner.
            ///
            #[doc = example!("XOX/XOO/XXO")]
            /// assert!(game.is_full());
            /// ```
            fn is_full() -> bool;

            /// The vacant cells, ascending. It ignores gravity, and whether the game is over.
            ///
            #[doc = example!("XOX/.O./OX.")]
            /// assert!(game.vacant_cells().eq([3, 5, 8]));
            /// ```
            fn vacant_cells() -> $Cells;

            /// The lowest vacant cell of a column, counted from 0 on the left: where a piece would land.
            ///
            /// It needs the key `gravity`. Without that it fails to build, or on a `Grid` is an error.
            ///
            /// ```
            /// # use winline::WinCheck;
            /// #[derive(WinCheck)]
            /// #[winline(in_a_row = 2, gravity, empty = 0)]
            /// struct Game([[u8; 3]; 2]);
            ///
            /// assert_eq!(Game([[0, 0, 0], [1, 2, 0]]).landing_cell(1), Ok(Game::cell_at(0, 1)));
            /// ```
            ///
            /// # Errors
            ///
            /// If the column is out of range or full, or the game is over.
            fn landing_cell(col: usize) -> Result<usize, $crate::MoveError>;
        }
    };
}

/// Opens a doc example with a game on this board.
macro_rules! example {
    ($rows:literal) => {
        concat!(
            "```\n",
            "# use winline::WinCheck;\n",
            "# #[derive(WinCheck)] #[winline(rules = winline::games::TicTacToe, empty = '.')] struct Game(Vec<char>);\n",
            "# let board = |rows: &str| Game(rows.replace('/', \"\").chars().collect());\n",
            "let game = board(\"", $rows, "\");"
        )
    };
}

/// Declares each query as a method that runs it. `with` or `without` says whether to copy the docs.
macro_rules! run_queries {
    (($docs:ident docs $vis:vis, |$self:ident| $plan:expr, $source:expr) $Mark:ty; $($(#[$doc:meta])* fn $name:ident($($argument:ident: $kind:ty),*) -> $answer:ty;)*) => {
        $(documented! { $docs $name [$(#[$doc])*]
            #[inline]
            #[track_caller]
            $vis fn $name(&$self $(, $argument: $kind)*) -> $answer {
                $crate::check::answers::$name($plan, $crate::board::read::Source::checked(&$source) $(, $argument)*)
            }
        })*

        #[cfg(feature = "alloc")]
        documented! { $docs turn_of [
            /// This board as a game in which `mark` is to move, for the solver and the opponent. Needs `alloc`.
            ///
            /// The game has the board's own rules and cell numbers. It does not ask who started, and the counts of pieces
            /// may be anything. The mover is [`Side::X`](crate::Side::X), unless the other player has more pieces. A cell that is
            /// nobody's becomes a wall. If a player has a line, the game is over.
            ///
            #[doc = example!("OO./XX./...")]
            /// assert!(game.turn_of(&'O').unwrap().winning_moves().eq([2]));
            /// ```
            ///
            /// # Errors
            ///
            /// If a length is wrong, `mark` cannot win, a third player has a piece, or both players have a line. Under
            /// `gravity`, also if a piece floats or a cell is nobody's. It never panics.
        ]
            #[inline]
            $vis fn turn_of(&$self, mark: &$Mark) -> Result<$crate::GridGame, $crate::BoardError> {
                $crate::check::answers::turn_of($plan, &$source, mark)
            }
        }

        documented! { $docs check_lengths [
            /// Whether each slice and `Vec` in the board has the right length. Ask this first of a board from elsewhere.
            ///
            #[doc = example!("XX./OO.")]
            /// assert_eq!(game.check_lengths().unwrap_err().to_string(), "board has length 6, but its shape needs 9");
            /// ```
            ///
            /// # Errors
            ///
            /// Exactly where the other queries would panic over a length, and in the same words.
        ]
            #[inline]
            $vis fn check_lengths(&$self) -> Result<(), $crate::LengthError> {
                $crate::board::read::Source::check_lengths(&$source)
            }
        }
    };
}

macro_rules! documented {
    (with check_lengths [$($docs:tt)*] $($item:tt)*) => { $($docs)* $($item)* };
    (with turn_of [$($docs:tt)*] $($item:tt)*) => { $($docs)* $($item)* };
    (with landing_cell [$($docs:tt)*] $($item:tt)*) => { $($docs)* $($item)* };
    (with $name:ident [$($docs:tt)*] $($item:tt)*) => { $($docs)* #[must_use] $($item)* };
    (without $name:ident $docs:tt $($item:tt)*) => {
        #[doc = concat!("As [`WinCheck::", stringify!($name), "`](crate::WinCheck::", stringify!($name), ").")]
        $($item)*
    };
}
