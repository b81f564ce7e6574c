use winline::{Grid, GridGame, Level, Opponent, Solver, WinCheck};

#[derive(WinCheck)]
struct Game([[Option<char>; 3]; 3]);

fn main() {
    let game = Game([[None; 3]; 3]);
    let _ = GridGame::from_board(Grid::new(3, 3, 3).unwrap(), &game, &'X', &'O');
    let _ = Solver::new().outcome(&game);
    let _ = Opponent::new(Level::Easy, 1).choose(&game);
    let _ = Solver::<Game>::new();
}
