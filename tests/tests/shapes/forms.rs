//! Rewrites a shape's keys with constants, with const generics, and with its size left to nested arrays.

use winline_tests::Square;

/// Cells in storage order, as arrays nested to any depth.
pub trait Nested {
    fn take(cells: &mut impl Iterator<Item = Square>) -> Self;
}

impl Nested for Square {
    fn take(cells: &mut impl Iterator<Item = Square>) -> Self {
        cells.next().unwrap()
    }
}

impl<T: Nested, const N: usize> Nested for [T; N] {
    fn take(cells: &mut impl Iterator<Item = Square>) -> Self {
        std::array::from_fn(|_| T::take(cells))
    }
}

/// The subjects for a shape's other forms. It sorts the keys into: each number with a name for it, the keys
/// with names in place of numbers, the keys that do not give the size, and those for rule sets alone.
///
/// Constants and inferred sizes lead to the very code that literals do, so what those forms can get wrong
/// is the geometry. They are asked for that and for the outcome, which keeps the build short.
macro_rules! other_forms {
    ($game:ident, $($keys:tt)*) => { other_forms!(@sort $game [] [] [] [] [] [] $($keys)*,) };

    (@sort $game:ident [$($n:tt)*] [$($named:tt)*] $rest:tt $rules:tt $sides:tt $order:tt size = $a:literal, $($more:tt)*) => {
        other_forms!(@sort $game [$($n)* A = $a] [$($named)* size = A,] $rest $rules [$a $a] $order $($more)*)
    };
    (@sort $game:ident [$($n:tt)*] [$($named:tt)*] $rest:tt $rules:tt $sides:tt $order:tt rows = $a:literal, cols = $b:literal, $($more:tt)*) => {
        other_forms!(@sort $game [$($n)* A = $a B = $b] [$($named)* rows = A, cols = B,] $rest $rules [$a $b] $order $($more)*)
    };
    (@sort $game:ident [$($n:tt)*] [$($named:tt)*] $rest:tt $rules:tt $sides:tt $order:tt dims = [$a:literal $(, $b:literal, $c:literal $(, $d:literal)?)?], $($more:tt)*) => {
        other_forms!(@dims $game [$($n)*] [$($named)*] $rest $rules $order [$a $($b $c $($d)?)?] $($more)*)
    };
    (@dims $game:ident $n:tt $named:tt $rest:tt $rules:tt $order:tt [$a:tt] $($more:tt)*) => {
        other_forms!(@sort $game [A = $a] [dims = [A],] $rest $rules [] $order $($more)*)
    };
    (@dims $game:ident $n:tt $named:tt $rest:tt $rules:tt $order:tt [$a:tt $b:tt $c:tt] $($more:tt)*) => {
        other_forms!(@sort $game [A = $a B = $b C = $c] [dims = [A, B, C],] $rest $rules [$a $b $c] $order $($more)*)
    };
    (@dims $game:ident $n:tt $named:tt $rest:tt $rules:tt $order:tt [$a:tt $b:tt $c:tt $d:tt] $($more:tt)*) => {
        other_forms!(@sort $game [A = $a B = $b C = $c D = $d] [dims = [A, B, C, D],] $rest $rules [$a $b $c $d] $order $($more)*)
    };
    (@sort $game:ident [$($n:tt)*] [$($named:tt)*] [$($rest:tt)*] $rules:tt $sides:tt $order:tt in_a_row = $k:literal, $($more:tt)*) => {
        other_forms!(@sort $game [$($n)* K = $k] [$($named)* in_a_row = K,] [$($rest)* in_a_row = $k,] $rules $sides $order $($more)*)
    };
    (@sort $game:ident [$($n:tt)*] [$($named:tt)*] $rest:tt $rules:tt $sides:tt $order:tt cells = $count:literal, $($more:tt)*) => {
        other_forms!(@sort $game [$($n)* A = $count] [$($named)* cells = A,] $rest $rules $sides $order $($more)*)
    };
    (@sort $game:ident $n:tt $named:tt $rest:tt [$($rules:tt)*] $sides:tt $order:tt stride = $bits:literal, $($more:tt)*) => {
        other_forms!(@sort $game $n $named $rest [$($rules)* stride = $bits + ZERO,] $sides $order $($more)*)
    };
    (@sort $game:ident $n:tt $named:tt $rest:tt [$($rules:tt)*] $sides:tt $order:tt gravity, $($more:tt)*) => {
        other_forms!(@sort $game $n $named $rest [$($rules)* gravity,] $sides $order $($more)*)
    };
    (@sort $game:ident $n:tt [$($named:tt)*] [$($rest:tt)*] $rules:tt [$a:tt $b:tt] [] column_major, $($more:tt)*) => {
        other_forms!(@sort $game $n [$($named)* column_major,] [$($rest)* column_major,] $rules [$b $a] [swapped] $($more)*)
    };
    (@sort $game:ident $n:tt [$($named:tt)*] [$($rest:tt)*] $rules:tt $sides:tt $order:tt $key:ident $(= $value:tt)?, $($more:tt)*) => {
        other_forms!(@sort $game $n [$($named)* $key $(= $value)?,] [$($rest)* $key $(= $value)?,] $rules $sides $order $($more)*)
    };

    (@sort $game:ident [$($name:ident = $value:literal)*] [$($named:tt)*] [$($rest:tt)*] [$($rules:tt)*] [$($side:tt)*] $order:tt) => {{
        {
            const ZERO: usize = 0;
            $(const $name: usize = $value + ZERO;)*
            #[derive(Rules)]
            #[winline($($named)* $($rules)*)]
            struct Constants;
            let _same_bits: <Constants as Rules>::Bits = <Shape as Rules>::Bits::default();
            assert_eq!((Constants::GRAVITY, Constants::bit($game.cells - 1)), ($game.gravity, $game.bit($game.cells - 1)));
            winline_tests::check_outcomes(&$game, Constants::LINES, &|cells| Constants::on(&cells).outcome());
        }
        other_forms!(@inferred $game [$($rest)*] $($side)*);
        #[derive(WinCheck)]
        #[winline($($named)*)]
        struct Generics<$(const $name: usize),*>(Vec<Square>);
        vec![subject(255, Square, Generics::<$($value),*>)]
    }};

    (@inferred $game:ident $rest:tt) => {};
    (@inferred $game:ident $rest:tt $a:tt $b:tt) => { other_forms!(@arrays $game $rest [[Square; $b]; $a]) };
    (@inferred $game:ident $rest:tt $a:tt $b:tt $c:tt) => { other_forms!(@arrays $game $rest [[[Square; $c]; $b]; $a]) };
    (@inferred $game:ident $rest:tt $a:tt $b:tt $c:tt $d:tt) => { other_forms!(@arrays $game $rest [[[[Square; $d]; $c]; $b]; $a]) };
    (@arrays $game:ident [$($rest:tt)*] $board:tt) => {
        #[derive(WinCheck)]
        #[winline($($rest)*)]
        struct Inferred($board);
        winline_tests::check_outcomes(&$game, Inferred::LINES, &|cells| Inferred(forms::Nested::take(&mut cells.into_iter())).outcome());
    };
}
