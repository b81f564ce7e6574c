use winline::WinCheck;

#[derive(Clone, PartialEq)]
enum Cell {
    Empty,
    Full,
}

#[derive(WinCheck)]
#[winline(size = 3)]
struct Game([Cell; 9]);

#[winline::winner(size = 3)]
fn winner(cells: &[Cell; 9]) -> Option<Cell>;

fn main() {
    assert!(Game([const { Cell::Empty }; 9]).winner() == Some(Cell::Full));
}
