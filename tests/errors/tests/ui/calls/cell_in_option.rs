use winline::games::TicTacToe;
use winline::{BoardCell, Grid, Outcome, Rules};

#[derive(BoardCell, Clone, Copy, PartialEq)]
enum Disc {
    #[winline(empty)]
    Empty,
    Red,
}

const CELLS: [Option<Disc>; 9] = [Some(Disc::Empty); 9];

fn by_function(cells: [Disc; 9]) {
    TicTacToe::on_fn(|cell| cells.get(cell).copied());
}

fn ready_made() {
    let _ = winline::winner_3x3(&CELLS);
}

fn view() {
    TicTacToe::on(&[Some(None::<char>); 9]);
}

fn grid(grid: Grid) {
    grid.on(&[Outcome::Win(Disc::Red); 9]);
}

fn batch() {
    TicTacToe::outcomes(&CELLS, &[Disc::Red], &mut [Outcome::Draw]);
}

fn main() {}
