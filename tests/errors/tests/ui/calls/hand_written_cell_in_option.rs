#[derive(Clone, Copy, PartialEq)]
struct Square(u8);

impl winline::BoardCell for Square {
    type Mark = u8;

    fn mark(&self) -> Option<u8> {
        (self.0 > 0).then_some(self.0)
    }
}

fn generic<P: Clone + PartialEq>(cells: &[Option<P>; 9]) -> Option<P> {
    winline::winner_3x3(cells)
}

fn main() {
    let _ = generic(&[Some(false); 9]);
    let _ = winline::winner_3x3(&[Some(false); 9]);
    let _ = winline::winner_3x3(&[Some(Square(0)); 9]);
}
