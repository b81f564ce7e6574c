//! The far ends of what winline takes. The shapes that take the compiler longest are built only in release runs.

use winline::games::TicTacToe4x4;
use winline::{Outcome, Position, Solver};

#[test]
fn a_solver_takes_what_memory_there_is() {
    let mut solver = Solver::<TicTacToe4x4>::with_memory(usize::MAX);
    solver.clear();
    assert_eq!(solver.outcome(&Position::new()), Ok(Outcome::Draw));
}

#[cfg(not(debug_assertions))]
mod shapes {
    use winline::{Grid, Rules, WinCheck};

    const SIDE: usize = 8;

    #[test]
    fn the_most_lines() {
        #[derive(Rules)]
        #[winline(dims = [SIDE, 8, 8, 8], in_a_row = 2)]
        struct Most;
        assert!(Grid::builder(&[8; 4], 2).build().unwrap().lines().eq(Most::LINES.iter().copied()));
        assert_eq!((Most::on(&[true; 4096]).winning_lines().len(), Most::symmetries().len()), (115_080, 384));
    }

    #[test]
    fn the_most_cells_on_a_torus() {
        #[derive(Rules)]
        #[winline(dims = [8, 8, 8, 6], in_a_row = 2, wrap)]
        struct Torus;
        assert!(
            Grid::builder(&[8, 8, 8, 6], 2).wrap().build().unwrap().lines().eq(Torus::LINES.iter().copied())
        );
    }

    #[test]
    fn the_shortest_last_axis() {
        #[derive(WinCheck)]
        #[winline(dims = [N, 16, 8, 2], in_a_row = 2)]
        struct Thin<const N: usize>(Vec<bool>);
        assert_eq!(Thin::<16>(vec![true; 4096]).winner(), Some(true));
    }
}
