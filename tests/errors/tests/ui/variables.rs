use winline::WinCheck;

#[derive(WinCheck)]
#[winline(rows = self.rows, cols = 7, in_a_row = 4)]
struct Game {
    rows: usize,
    #[winline(board)]
    cells: Vec<bool>,
}

fn main() {
    let n = 3;
    #[winline::winner(size = n)]
    fn winner(cells: &[bool]) -> Option<bool>;
    winner(&vec![false; n * n]);
}
