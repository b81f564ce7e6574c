//! The queries as people write them. These are macros, so that an unoptimised build adds no calls to them either.
//!
//! Each expects the items that `case!` declares. `$sides` are the rows, the columns and the winning length, as
//! constants or as variables. `$then` runs when a line is found.

/// Calls `$form!` with the lines of a shape, as a person would type them. Nobody types those of a larger shape.
#[macro_export]
macro_rules! typed_lines {
    (3 3, $form:ident!($($arguments:tt)*)) => { $crate::$form!($($arguments)*
        [0 1 2] [3 4 5] [6 7 8] [0 3 6] [1 4 7] [2 5 8] [0 4 8] [2 4 6]
    ) };
    (4 4, $form:ident!($($arguments:tt)*)) => { $crate::$form!($($arguments)*
        [0 1 2 3] [4 5 6 7] [8 9 10 11] [12 13 14 15] [0 4 8 12] [1 5 9 13] [2 6 10 14] [3 7 11 15]
    [0 5 10 15] [3 6 9 12]
    ) };
    (6 7, $form:ident!($($arguments:tt)*)) => { $crate::$form!($($arguments)*
        [0 1 2 3] [1 2 3 4] [2 3 4 5] [3 4 5 6] [7 8 9 10] [8 9 10 11] [9 10 11 12] [10 11 12 13]
    [14 15 16 17] [15 16 17 18] [16 17 18 19] [17 18 19 20] [21 22 23 24] [22 23 24 25] [23 24 25 26]
    [24 25 26 27] [28 29 30 31] [29 30 31 32] [30 31 32 33] [31 32 33 34] [35 36 37 38] [36 37 38 39]
    [37 38 39 40] [38 39 40 41] [0 7 14 21] [1 8 15 22] [2 9 16 23] [3 10 17 24] [4 11 18 25]
    [5 12 19 26] [6 13 20 27] [7 14 21 28] [8 15 22 29] [9 16 23 30] [10 17 24 31] [11 18 25 32]
    [12 19 26 33] [13 20 27 34] [14 21 28 35] [15 22 29 36] [16 23 30 37] [17 24 31 38] [18 25 32 39]
    [19 26 33 40] [20 27 34 41] [0 8 16 24] [1 9 17 25] [2 10 18 26] [3 11 19 27] [7 15 23 31]
    [8 16 24 32] [9 17 25 33] [10 18 26 34] [14 22 30 38] [15 23 31 39] [16 24 32 40] [17 25 33 41]
    [3 9 15 21] [4 10 16 22] [5 11 17 23] [6 12 18 24] [10 16 22 28] [11 17 23 29] [12 18 24 30]
    [13 19 25 31] [17 23 29 35] [18 24 30 36] [19 25 31 37] [20 26 32 38]
    ) };
}

/// One `if` for each line. With `any`, the line may be anyone's; otherwise it must be that player's.
#[macro_export]
macro_rules! unrolled {
    ($board:ident, any, |$mark:ident, $line:ident| $then:block $([$first:literal $($other:literal)*])*) => {$(
        if cell!($board, $first) != BLANK $(&& cell!($board, $first) == cell!($board, $other))* {
            let ($mark, $line) = (cell!($board, $first), &[$first, $($other),*]);
            $then
        }
    )*};
    ($board:ident, $player:ident, |$mark:ident, $line:ident| $then:block $([$first:literal $($other:literal)*])*) => {
        if $(cell!($board, $first) == $player $(&& cell!($board, $other) == $player)*)||* $then
    };
}

/// A loop over a table of lines.
#[macro_export]
macro_rules! table {
    ($board:ident, any, |$mark:ident, $line:ident| $then:block) => {
        for $line in &LINES {
            let $mark = place!($board, $line[0]);
            if $mark != BLANK && $line[1..].iter().all(|&place| place!($board, place) == $mark) $then
        }
    };
    ($board:ident, $player:ident, |$mark:ident, $line:ident| $then:block) => {
        if LINES.iter().any(|line| line.iter().all(|&place| place!($board, place) == $player)) $then
    };
}

/// A look in four directions from each filled cell.
#[macro_export]
macro_rules! scan {
    ($board:ident, any, |$mark:ident, $line:ident| $then:block $($sides:tt)?) => {
        $crate::scan!(@ $board, $mark != BLANK, $mark, $line, $then, $($sides)? (ROWS, COLS, LENGTH))
    };
    ($board:ident, $player:ident, |$mark:ident, $line:ident| $then:block) => {
        $crate::scan!(@ $board, $mark == $player, $mark, _line, $then, (ROWS, COLS, LENGTH))
    };
    (@ $board:ident, $is_wanted:expr, $mark:ident, $line:ident, $then:block, ($rows:expr, $cols:expr, $length:expr) $($unused:tt)?) => {
        for row in 0..$rows {
            for col in 0..$cols {
                let $mark = at!($board, row, col, $cols);
                if !$is_wanted {
                    continue;
                }
                for (down, across) in $crate::baselines::STEPS {
                    let place = |count: isize| (row.wrapping_add_signed(down * count), col.wrapping_add_signed(across * count));
                    let is_inside = |(row, col)| row < $rows && col < $cols;
                    let is_same = |(row, col): (usize, usize)| at!($board, row, col, $cols) == $mark;
                    if is_inside(place($length as isize - 1))
                        && (1..$length as isize).all(|count| is_same(place(count)))
                        && !(EXACT && [place(-1), place($length as isize)].into_iter().any(|end| is_inside(end) && is_same(end)))
                    {
                        let $line = &[(row, col), place($length as isize - 1)];
                        $then
                    }
                }
            }
        }
    };
}

/// Whether `$mark` on this cell is in a line, by a walk both ways in each direction.
#[macro_export]
macro_rules! walk {
    ($board:ident, $row:ident, $col:ident, $mark:ident, ($rows:expr, $cols:expr, $length:expr)) => {
        'found: {
            for (down, across) in $crate::baselines::STEPS {
                let mut run = 1;
                for sign in [1, -1] {
                    let (mut row, mut col) = ($row, $col);
                    while !WRAP || run < $length {
                        (row, col) =
                            (row.wrapping_add_signed(down * sign), col.wrapping_add_signed(across * sign));
                        if WRAP {
                            (row, col) = (row.wrapping_add($rows) % $rows, col.wrapping_add($cols) % $cols);
                        }
                        if row >= $rows || col >= $cols || at!($board, row, col, $cols) != $mark {
                            break;
                        }
                        run += 1;
                    }
                }
                if run == $length || (run > $length && !EXACT) {
                    break 'found true;
                }
            }
            false
        }
    };
}
