//! The 48 criteria cards. Each law's set of codes is built at compile time.
//!
//! Turing Machine is by Le Scorpion Masqué. The selection and order of the laws, which number
//! them in a puzzle file, are those of stefanovazzocell/TuringMachine.

use winline::CellSet;

/// A set of the 125 codes, from 111 as cell 0 to 555 as cell 124.
pub type Codes = CellSet<2>;

pub const ALL_CODES: Codes = Codes::EMPTY.complement().shifted_down(3);
pub const CARDS: u8 = LAWS[LAWS.len() - 1].card;

pub struct Law {
    pub card: u8,
    pub text: &'static str,
    pub codes: Codes,
}

pub const fn digits(code: usize) -> [i32; 3] {
    let code = code as i32;
    [code / 25 + 1, code / 5 % 5 + 1, code % 5 + 1]
}

const fn min(a: i32, b: i32) -> i32 {
    if a < b { a } else { b }
}

const fn max(a: i32, b: i32) -> i32 {
    if a > b { a } else { b }
}

const fn count([a, b, c]: [bool; 3]) -> i32 {
    a as i32 + b as i32 + c as i32
}

macro_rules! laws {
    (for $digits:tt; $(let $name:ident = $value:expr;)* => $($card:literal: [$($law:expr),*])*) => {
        /// Law `n` of a puzzle file is at index `n - 1`.
        pub static LAWS: [Law; 179] = {
            let mut laws = [$($(Law { card: $card, text: stringify!($law), codes: Codes::EMPTY },)*)*];
            let mut code = 0;
            while code < 125 {
                let $digits = digits(code);
                $(let $name = $value;)*
                let (holds, mut index) = ([$($($law,)*)*], 0);
                while index < laws.len() {
                    if holds[index] {
                        laws[index].codes.insert(code);
                    }
                    index += 1;
                }
                code += 1;
            }
            laws
        };
    };
}

laws! {
    for [a, b, c];
    let sum = a + b + c;
    let ones = count([a == 1, b == 1, c == 1]);
    let threes = count([a == 3, b == 3, c == 3]);
    let fours = count([a == 4, b == 4, c == 4]);
    let evens = count([a % 2 == 0, b % 2 == 0, c % 2 == 0]);
    let distinct = count([true, b != a, c != a && c != b]);
    let ups = count([b == a + 1, c == b + 1, false]);
    let downs = count([b == a - 1, c == b - 1, false]);
    =>
    1: [a == 1, a > 1]
    2: [a < 3, a == 3, a > 3]
    3: [b < 3, b == 3, b > 3]
    4: [b < 4, b == 4, b > 4]
    5: [a % 2 == 0, a % 2 == 1]
    6: [b % 2 == 0, b % 2 == 1]
    7: [c % 2 == 0, c % 2 == 1]
    8: [ones == 0, ones == 1, ones == 2]
    9: [threes == 0, threes == 1, threes == 2]
    10: [fours == 0, fours == 1, fours == 2]
    11: [a < b, a == b, a > b]
    12: [a < c, a == c, a > c]
    13: [b < c, b == c, b > c]
    14: [a < min(b, c), b < min(a, c), c < min(a, b)]
    15: [a > max(b, c), b > max(a, c), c > max(a, b)]
    16: [evens >= 2, evens <= 1]
    17: [evens == 0, evens == 1, evens == 2, evens == 3]
    18: [sum % 2 == 0, sum % 2 == 1]
    19: [a + b < 6, a + b == 6, a + b > 6]
    20: [distinct == 1, distinct == 2, distinct == 3]
    21: [distinct != 2, distinct == 2]
    22: [a < b && b < c, a > b && b > c, !(a < b && b < c || a > b && b > c)]
    23: [sum < 6, sum == 6, sum > 6]
    24: [ups == 0, ups == 1]
    25: [max(ups, downs) == 0, max(ups, downs) == 1, max(ups, downs) == 2]
    26: [a < 3, b < 3, c < 3]
    27: [a < 4, b < 4, c < 4]
    28: [a == 1, b == 1, c == 1]
    29: [a == 3, b == 3, c == 3]
    30: [a == 4, b == 4, c == 4]
    31: [a > 1, b > 1, c > 1]
    32: [a > 3, b > 3, c > 3]
    33: [a % 2 == 0, b % 2 == 0, c % 2 == 0, a % 2 == 1, b % 2 == 1, c % 2 == 1]
    34: [a <= min(b, c), b <= min(a, c), c <= min(a, b)]
    35: [a >= max(b, c), b >= max(a, c), c >= max(a, b)]
    36: [sum % 3 == 0, sum % 4 == 0, sum % 5 == 0]
    37: [a + b == 4, a + c == 4, b + c == 4]
    38: [a + b == 6, a + c == 6, b + c == 6]
    39: [a == 1, b == 1, c == 1, a > 1, b > 1, c > 1]
    40: [a < 3, b < 3, c < 3, a == 3, b == 3, c == 3, a > 3, b > 3, c > 3]
    41: [a < 4, b < 4, c < 4, a == 4, b == 4, c == 4, b > 4, a > 4, c > 4]
    42: [a < min(b, c), b < min(a, c), c < min(a, b), a > max(b, c), b > max(a, c), c > max(a, b)]
    43: [a < b, a == b, a > b, a < c, a == c, a > c]
    44: [b < a, a == b, b > a, b < c, b == c, b > c]
    45: [ones == 0, ones == 1, ones == 2, threes == 0, threes == 1, threes == 2]
    46: [threes == 0, threes == 1, threes == 2, fours == 0, fours == 1, fours == 2]
    47: [ones == 0, ones == 1, ones == 2, fours == 0, fours == 1, fours == 2]
    48: [a < b, a < c, b < c, a == b, a == c, b == c, a > b, a > c, b > c]
}
