//! Declares a board as a user would, and gives winline and each form by hand a turn at each query on it.

/// Times `$queries` on one board and shape.
///
/// `$cells` are X's cell, O's and the blank. `$marks` are the part of each that a check by hand compares, and
/// `$players` are winline's marks. `$forms` are the ways to check this shape's whole board by hand.
#[macro_export]
macro_rules! case {
    (@each [$($query:ident)*] $matrix:ident, $shape:literal, $board:literal, $work:ident, $forms:tt, $rows:tt $cols:tt, $player:ty, $keys:tt) => {$({
        let turn = (&mut *$matrix, [stringify!($query), $shape, $board], &$work);
        $crate::query!($query, turn, $forms, $rows $cols, $player, $keys);
    })*};
    ($matrix:ident, $play:expr, [$($query:ident)*],
     shape $shape:literal $rows:tt $cols:tt $length:tt $forms:tt ($($shape_keys:tt)*),
     board $board:literal $layout:ident $cell:ty $([$field:ident])?, $cells:expr, $mark:ty = $marks:expr, $player:ty = $players:expr, ($($keys:tt)*)) => {{
        const ROWS: usize = $rows;
        const COLS: usize = $cols;
        const LENGTH: usize = $length;
        const WRAP: bool = matches!(stringify!($($shape_keys)*).as_bytes(), [.., b'w', b'r', b'a', b'p']);
        const EXACT: bool = matches!(stringify!($($shape_keys)*).as_bytes(), [.., b'e', b'x', b'a', b'c', b't']);
        const CELLS: [$cell; 3] = $cells;
        const MARKS: [$mark; 3] = $marks;
        const FIRST: $mark = MARKS[0];
        const BLANK: $mark = MARKS[2];
        const PLAYERS: [$player; 2] = $players;
        $crate::layout!($layout $cell $(, $field)?);

        #[derive(Clone, winline::WinCheck)]
        #[winline($($shape_keys)*, $($keys)*)]
        struct Game(Cells);

        impl $crate::matrix::workloads::Board for Game {
            fn empty() -> Self {
                Self(filled(CELLS[2]))
            }

            #[inline(always)]
            fn set(&mut self, row: usize, col: usize, side: usize) {
                *slot(&mut self.0, row, col) = CELLS[side];
            }
        }

        const LINES: [[Place; LENGTH]; Game::LINES.len()] = {
            let (mut lines, mut index) = ([[place_of(0); LENGTH]; Game::LINES.len()], 0);
            while index < lines.len() * LENGTH {
                lines[index / LENGTH][index % LENGTH] = place_of(Game::LINES[index / LENGTH][index % LENGTH]);
                index += 1;
            }
            lines
        };

        if [$(stringify!($query)),*].into_iter().any(|query| $matrix.wants([query, $shape, $board])) {
            let work = $crate::matrix::workloads::Work::<Game>::new($play);
            $crate::case!(@each [$($query)*] $matrix, $shape, $board, work, $forms, $rows $cols, $player, ($($shape_keys)*, $($keys)*));
        }
    }};
}

/// Declares the type `Cells`, and how code by hand reads a cell: by `at!` a row and column, by `place!` an entry
/// of a table, and by `cell!` a literal number.
#[macro_export]
macro_rules! layout {
    (flat $cell:ty $(, $field:ident)?) => {
        type Cells = [$cell; ROWS * COLS];
        type Place = usize;
        fn filled(cell: $cell) -> Cells { [cell; ROWS * COLS] }
        const fn place_of(cell: usize) -> Place { cell }
        #[inline(always)]
        fn slot(cells: &mut Cells, row: usize, col: usize) -> &mut $cell { &mut cells[row * COLS + col] }
        macro_rules! at { ($board:ident, $row:expr, $col:expr, $cols:expr) => { $board.0[$row * $cols + $col]$(.$field)? }; }
        macro_rules! place { ($board:ident, $place:expr) => { $board.0[$place]$(.$field)? }; }
        macro_rules! cell { ($board:ident, $number:literal) => { $board.0[$number]$(.$field)? }; }
    };
    (arrays $cell:ty $(, $field:ident)?) => {
        type Cells = [[$cell; COLS]; ROWS];
        fn filled(cell: $cell) -> Cells { [[cell; COLS]; ROWS] }
        $crate::layout!(@rows $cell $(, $field)?);
    };
    (vectors $cell:ty) => {
        type Cells = Vec<Vec<$cell>>;
        fn filled(cell: $cell) -> Cells { vec![vec![cell; COLS]; ROWS] }
        $crate::layout!(@rows $cell);
    };
    (@rows $cell:ty $(, $field:ident)?) => {
        type Place = (usize, usize);
        const fn place_of(cell: usize) -> Place { (cell / COLS, cell % COLS) }
        #[inline(always)]
        fn slot(cells: &mut Cells, row: usize, col: usize) -> &mut $cell { &mut cells[row][col] }
        macro_rules! at { ($board:ident, $row:expr, $col:expr, $cols:expr) => { $board.0[$row][$col]$(.$field)? }; }
        macro_rules! place { ($board:ident, $place:expr) => { $board.0[$place.0][$place.1]$(.$field)? }; }
        macro_rules! cell { ($board:ident, $number:literal) => { $board.0[const { $number / COLS }][const { $number % COLS }]$(.$field)? }; }
    };
}

/// Gives one contender a turn.
#[macro_export]
macro_rules! turn {
    ($turn:ident, $is_winline:literal, |$board:ident, $row:pat_param, $col:pat_param, $side:pat_param| $answer:expr) => {
        $turn.0.time(
            $turn.1,
            $is_winline,
            $turn.2,
            #[inline(always)]
            |$board: &Game, $row: usize, $col: usize, $side: usize| -> usize { $answer },
        )
    };
}

/// Gives a turn to each form of a check of the whole board.
#[macro_export]
macro_rules! whole_board {
    ($turn:ident, $forms:tt, $rows:tt $cols:tt, |$board:ident, $side:pat_param| $($rest:tt)*) => {
        $crate::whole_board!($turn, $forms, $rows $cols, |$board, $side, _| $($rest)*)
    };
    ($turn:ident, [$($form:ident)*], $rows:tt $cols:tt, |$board:ident, $side:pat_param, $col:pat_param| $before:tt $find:tt $otherwise:expr) => {$(
        $crate::turn!($turn, false, |$board, _, $col, $side| $crate::whole_board!(@body $form, $rows $cols, $before $find $otherwise));
    )*};
    (@body typed, $rows:tt $cols:tt, {$($before:tt)*} ($($find:tt)*) $otherwise:expr) => {{
        $($before)*
        $crate::typed_lines!($rows $cols, unrolled!($($find)*));
        $otherwise
    }};
    (@body $form:ident, $rows:tt $cols:tt, {$($before:tt)*} ($($find:tt)*) $otherwise:expr) => {{
        $($before)*
        $crate::$form!($($find)*);
        $otherwise
    }};
}

/// A winner as a number: 1 or 2, or 0 for nobody.
#[macro_export]
macro_rules! number {
    (hand $mark:expr) => {
        if $mark == FIRST { 1 } else { 2 }
    };
    ($winner:expr) => {
        match $winner {
            Some(player) => {
                if player == const { PLAYERS[0] } {
                    1
                } else {
                    2
                }
            }
            None => 0,
        }
    };
}

/// Gives a turn to winline and to each form by hand.
#[macro_export]
macro_rules! query {
    (winner, $turn:ident, $forms:tt, $rows:tt $cols:tt, $($rest:tt)*) => {
        $crate::turn!($turn, true, |game, _, _, _| $crate::number!(game.winner()));
        $crate::query!(@winner $turn, $forms, $rows $cols);
    };
    (winner_function, $turn:ident, $forms:tt, $rows:tt $cols:tt, $player:ty, ($($keys:tt)*)) => {
        #[winline::winner($($keys)*)]
        fn winner(cells: &Cells) -> Option<$player>;
        $crate::turn!($turn, true, |game, _, _, _| $crate::number!(winner(&game.0)));
        $crate::query!(@winner $turn, $forms, $rows $cols);
    };
    (winner_by_get, $turn:ident, $forms:tt, $rows:tt $cols:tt, $player:ty, ($($keys:tt)*)) => {
        #[derive(winline::WinCheck)]
        #[winline(get = |this: &Self, cell| *this.0.0.as_flattened().get(cell).unwrap_or(&BLANK), mark = $player, $($keys)*)]
        struct Getter<'a>(&'a Game);
        $crate::turn!($turn, true, |game, _, _, _| $crate::number!(Getter(game).winner()));
        $crate::query!(@winner $turn, $forms, $rows $cols);
    };
    (@winner $turn:ident, $forms:tt, $rows:tt $cols:tt) => {
        $crate::whole_board!($turn, $forms, $rows $cols, |game, _| {} (game, any, |mark, _line| { return $crate::number!(hand mark) }) 0);
    };
    (outcome, $turn:ident, $forms:tt, $rows:tt $cols:tt, $($rest:tt)*) => {
        $crate::turn!($turn, true, |game, _, _, _| match game.outcome() {
            winline::Outcome::Win(player) => $crate::number!(Some(player)),
            winline::Outcome::Draw => 3,
            winline::Outcome::InProgress => 0,
        });
        $crate::whole_board!($turn, $forms, $rows $cols, |game, _| {} (game, any, |mark, _line| { return $crate::number!(hand mark) }) {
            if (0..ROWS).any(|row| (0..COLS).any(|col| at!(game, row, col, COLS) == BLANK)) { 0 } else { 3 }
        });
    };
    // A scan meets the lines in another order, so each form's line is only kept from the optimiser, and not compared.
    (winning_line, $turn:ident, $forms:tt, $rows:tt $cols:tt, $($rest:tt)*) => {
        $crate::turn!($turn, true, |game, _, _, _| match game.winning_line() {
            Some(line) => { std::hint::black_box(line); 1 }
            None => 0,
        });
        $crate::whole_board!($turn, $forms, $rows $cols, |game, _| {} (game, any, |_mark, line| { std::hint::black_box(line); return 1 }) 0);
    };
    (winning_lines, $turn:ident, $forms:tt, $rows:tt $cols:tt, $($rest:tt)*) => {
        $crate::turn!($turn, true, |game, _, _, _| game.winning_lines().map(std::hint::black_box).count());
        $crate::whole_board!($turn, $forms, $rows $cols, |game, _| { let mut count = 0; } (game, any, |_mark, line| { std::hint::black_box(line); count += 1 }) count);
    };
    (has_won, $turn:ident, $forms:tt, $rows:tt $cols:tt, $($rest:tt)*) => {
        $crate::turn!($turn, true, |game, _, _, side| game.has_won(&PLAYERS[side]) as usize);
        $crate::whole_board!($turn, $forms, $rows $cols, |game, side| { let player = MARKS[side]; } (game, player, |_mark, _line| { return 1 }) 0);
    };
    (winner_at, $turn:ident, $($rest:tt)*) => {
        $crate::turn!($turn, true, |game, row, col, _| $crate::number!(game.winner_at(row, col)));
        $crate::query!(@walk $turn, (ROWS, COLS, LENGTH));
    };
    (@walk $turn:ident, ($rows:expr, $cols:expr, $length:expr)) => {
        $crate::turn!($turn, false, |game, row, col, _| {
            let mark = at!(game, row, col, $cols);
            if mark != BLANK && $crate::walk!(game, row, col, mark, ($rows, $cols, $length)) { $crate::number!(hand mark) } else { 0 }
        });
    };
    // For three axes, on which people keep a list of the lines through each cell.
    (winner_through, $turn:ident, $($rest:tt)*) => {
        $crate::turn!($turn, true, |game, row, col, _| $crate::number!(game.winner_through(row * COLS + col)));
        let through = |cell| Vec::from_iter(LINES.into_iter().filter(|line| line.contains(&place_of(cell))));
        let lines = Vec::from_iter((0..ROWS * COLS).map(through));
        $crate::turn!($turn, false, |game, row, col, _| {
            let mark = at!(game, row, col, COLS);
            let is_complete = |line: &[Place; LENGTH]| line.iter().all(|&place| place!(game, place) == mark);
            if mark != BLANK && lines[row * COLS + col].iter().any(is_complete) { $crate::number!(hand mark) } else { 0 }
        });
    };
    (is_dead_draw, $turn:ident, $($rest:tt)*) => {
        $crate::turn!($turn, true, |game, _, _, _| game.is_dead_draw() as usize);
        $crate::turn!($turn, false, |game, _, _, _| {
            let holds = |line: &[Place; LENGTH], mark| line.iter().any(|&place| place!(game, place) == mark);
            LINES.iter().all(|line| holds(line, MARKS[0]) && holds(line, MARKS[1])) as usize
        });
    };
    (open_lines, $turn:ident, $($rest:tt)*) => {
        $crate::turn!($turn, true, |game, _, _, side| game.open_lines(&PLAYERS[side], LENGTH - 2));
        $crate::turn!($turn, false, |game, _, _, side| {
            let count = |line: &[Place; LENGTH], mark| line.iter().filter(|&&place| place!(game, place) == mark).count();
            LINES.iter().filter(|line| count(line, MARKS[side]) == LENGTH - 2 && count(line, BLANK) == 2).count()
        });
    };
    (threats, $turn:ident, $($rest:tt)*) => {
        $crate::turn!($turn, true, |game, _, _, side| game.threats(&PLAYERS[side]).map(|cell| cell + 1).sum());
        $crate::turn!($turn, false, |game, _, _, side| {
            let (mark, mut sum) = (MARKS[side], 0);
            for row in 0..ROWS {
                for col in 0..COLS {
                    if at!(game, row, col, COLS) == BLANK && $crate::walk!(game, row, col, mark, (ROWS, COLS, LENGTH)) {
                        sum += row * COLS + col + 1;
                    }
                }
            }
            sum
        });
    };
    (is_full, $turn:ident, $($rest:tt)*) => {
        $crate::turn!($turn, true, |game, _, _, _| game.is_full() as usize);
        $crate::turn!($turn, false, |game, _, _, _| (0..ROWS).all(|row| (0..COLS).all(|col| at!(game, row, col, COLS) != BLANK)) as usize);
    };
    (vacant_cells, $turn:ident, $($rest:tt)*) => {
        $crate::turn!($turn, true, |game, _, _, _| game.vacant_cells().map(std::hint::black_box).sum());
        $crate::turn!($turn, false, |game, _, _, _| {
            let mut sum = 0;
            for row in 0..ROWS {
                for col in 0..COLS {
                    if at!(game, row, col, COLS) == BLANK {
                        sum += std::hint::black_box(row * COLS + col);
                    }
                }
            }
            sum
        });
    };
    // Like the query, the forms by hand first ask whether the game is won.
    (landing_cell, $turn:ident, $forms:tt, $rows:tt $cols:tt, $($rest:tt)*) => {
        $crate::turn!($turn, true, |game, _, col, _| game.landing_cell(col).map_or(0, |cell| cell + 1));
        $crate::whole_board!($turn, $forms, $rows $cols, |game, _, col| {} (game, any, |_mark, _line| { return 0 }) {
            (0..ROWS).rev().find(|&row| at!(game, row, col, COLS) == BLANK).map_or(0, |row| row * COLS + col + 1)
        });
    };
    // The caller declares `view!`, which gives a board to a grid.
    (grid_winner, $turn:ident, $($rest:tt)*) => {
        let [rows, cols, length] = std::hint::black_box([ROWS, COLS, LENGTH]);
        let grid = winline::Grid::new(rows, cols, length).expect("the shape is valid");
        $crate::turn!($turn, true, |game, _, _, _| $crate::number!(view!(grid, game).winner()));
        $crate::turn!($turn, false, |game, _, _, _| {
            $crate::scan!(game, any, |mark, _line| { return $crate::number!(hand mark) } (rows, cols, length));
            0
        });
    };
    (grid_winner_at, $turn:ident, $($rest:tt)*) => {
        let [rows, cols, length] = std::hint::black_box([ROWS, COLS, LENGTH]);
        let grid = winline::Grid::new(rows, cols, length).expect("the shape is valid");
        $crate::turn!($turn, true, |game, row, col, _| $crate::number!(view!(grid, game).winner_at(row, col)));
        $crate::query!(@walk $turn, (rows, cols, length));
    };
}
