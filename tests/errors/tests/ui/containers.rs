use std::collections::HashMap;
use std::rc::Rc;

use winline::WinCheck;

#[derive(Clone, Copy, PartialEq)]
enum Player {
    X,
    O,
}

struct Cells([Option<Player>; 9]);

#[derive(WinCheck)]
#[winline(size = 3)]
struct Map(HashMap<usize, Player>);

#[derive(WinCheck)]
#[winline(size = 3, players = [Player::X, Player::O])]
struct Shared(Rc<[Option<Player>; 9]>);

#[derive(WinCheck)]
#[winline(size = 3, empty = 0)]
struct Array(ndarray::Array2<u8>);

#[derive(WinCheck)]
#[winline(size = 3)]
struct Newtype(Cells);

#[derive(WinCheck)]
#[winline(size = 8)]
struct Bitboard(u64);

#[derive(WinCheck)]
#[winline(size = 3)]
struct Strings([String; 9]);

#[derive(WinCheck)]
#[winline(lines = [[1, 2, 3], [4, 5, 6], [7, 8, 9]])]
struct FromOne([bool; 9]);

#[winline::winner(size = 3)]
fn function(map: &HashMap<usize, Player>) -> Option<Player>;

fn main() {
    assert!(Map(HashMap::new()).winner() == Some(Player::X));
}
