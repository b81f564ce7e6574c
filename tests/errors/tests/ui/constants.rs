use winline::{Position, Rules, WinCheck};

const ZERO: usize = 0;
const THREE: usize = 3;
const HUGE: usize = usize::MAX;
const SIGNED: i32 = 3;

#[derive(WinCheck)]
#[winline(rows = THREE, cols = ZERO, in_a_row = 3)]
struct ZeroSide(Vec<bool>);

#[derive(Rules)]
#[winline(size = 3, in_a_row = THREE + 1)]
struct NoLine;

#[derive(Rules)]
#[winline(size = HUGE)]
struct PastLimit;

#[derive(WinCheck)]
#[winline(size = THREE)]
struct WrongLength([bool; 8]);

#[derive(WinCheck)]
#[winline(size = THREE, lines = [[0, 9]])]
struct OffBoard([bool; 9]);

#[derive(WinCheck)]
struct Unequal([[bool; THREE]; 4]);

#[derive(WinCheck)]
#[winline(size = SIGNED)]
struct WrongType([bool; 9]);

#[derive(WinCheck)]
#[winline(size = MISSING)]
struct NotFound([bool; 9]);

#[derive(WinCheck)]
#[winline(size = THREE, strategy = chain)]
struct Chain([bool; 9]);

#[winline::winner(size = 3, in_a_row = ZERO)]
fn function(cells: &[bool; 9]) -> Option<bool>;

fn main() {
    assert!(ZeroSide(Vec::new()).winner().is_none() && NoLine::has_line(7));
    assert!(Position::<NoLine>::new().play(0).is_ok());
}
