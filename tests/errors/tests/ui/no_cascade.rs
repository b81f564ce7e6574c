use winline::{Outcome, Position, Rules, WinCheck};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Cell {
    Empty,
    Full,
}

#[derive(WinCheck)]
#[winline(size = 3, emtpy = Cell::Empty)]
struct Game([Cell; 9]);

#[derive(Rules)]
#[winline(size = 3, gravty)]
struct Shape;

#[winline::winner(size = 0)]
fn winner(cells: &[bool; 9]) -> Option<bool>;

fn main() {
    let game = Game([Cell::Empty; 9]);
    assert_eq!(game.outcome(), Outcome::Win(Cell::Full));
    assert_eq!(game.threats(&Cell::Full).count(), Game::CELLS);
    assert!(Shape::has_line(7_u16));
    assert_eq!(Shape::on(&[true; 9]).winner(), winner(&[true; 9]));
    assert!(Position::<Shape>::new().play(0).is_ok());
}
