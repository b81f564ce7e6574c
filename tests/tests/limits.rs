//! The shapes that take the compiler longest to work out. They are built only in release runs.

#![cfg(not(debug_assertions))]

use winline::{Grid, Rules, WinCheck};

const SIDE: usize = 8;

#[test]
fn the_most_lines() {
    #[derive(Rules)]
    #[winline(dims = [SIDE, 8, 8, 8], in_a_row = 2)]
    struct Most;
    assert!(Grid::builder(&[8; 4], 2).build().unwrap().lines().eq(Most::LINES.iter().copied()));
    assert_eq!((Most::on(&[1; 4096]).winning_lines().len(), Most::symmetries().len()), (115_080, 384));
}

#[test]
fn the_most_cells_on_a_torus() {
    #[derive(Rules)]
    #[winline(dims = [8, 8, 8, 6], in_a_row = 2, wrap)]
    struct Torus;
    assert!(Grid::builder(&[8, 8, 8, 6], 2).wrap().build().unwrap().lines().eq(Torus::LINES.iter().copied()));
}

#[test]
fn the_shortest_last_axis() {
    #[derive(WinCheck)]
    #[winline(dims = [N, 16, 8, 2], in_a_row = 2)]
    struct Thin<const N: usize>(Vec<u8>);
    assert_eq!(Thin::<16>(vec![1; 4096]).winner(), Some(1));
}
