use winline::{Outcome, WinCheck};

#[derive(Clone, Copy)]
enum Unequal {
    X,
    O,
}

#[derive(PartialEq)]
struct Unique;

#[derive(WinCheck)]
#[winline(size = 3, players = [Unequal::X, Unequal::O])]
struct NoEq([[Option<Unequal>; 3]; 3]);

#[derive(WinCheck)]
#[winline(size = 3)]
struct NoClone(Vec<Option<Unique>>);

#[derive(WinCheck)]
#[winline(size = 3, empty = Unequal::X)]
struct OwnMark([Unequal; 9]);

#[derive(WinCheck)]
#[winline(size = 3, mark = u8)]
struct WrongMark([Option<char>; 9]);

#[winline::winner(size = 3)]
fn no_eq(cells: &[Option<Unequal>; 9]) -> Option<Unequal>;

#[winline::winner(size = 3)]
fn wrong_mark(cells: &[Option<u8>; 9]) -> Outcome<Option<u8>>;

fn main() {}
