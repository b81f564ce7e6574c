use winline::games::TicTacToe;
use winline::{Grid, Rules, WinCheck};

#[derive(WinCheck)]
#[winline(size = 3, get = |game, cell| game.0 >> cell & 1, mark = u16)]
struct Getter(u16);

fn ready_made(cells: &[char; 9]) {
    let _ = winline::winner_3x3(cells);
}

fn view(cells: &[[u8; 3]; 3]) {
    let _ = TicTacToe::on(cells);
}

fn view_of_a_function() {
    let _ = TicTacToe::on_fn(|_| ' ');
}

fn grid(grid: &Grid, cells: &Vec<Vec<i32>>) {
    let _ = grid.on(cells);
}

fn grid_of_a_function(grid: &Grid) {
    let _ = grid.on_fn(|_| 0_u8);
}

fn batch(cells: &[u8]) {
    TicTacToe::outcomes(cells, &[1, 2], &mut []);
}

fn main() {}
