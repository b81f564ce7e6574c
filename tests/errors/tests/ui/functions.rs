use winline::winner;

#[winner(size = 3)]
fn body(cells: &[bool; 9]) -> Option<bool> {
    cells.first().copied()
}

#[winner(size = 3)]
struct NoFunction;

#[winner(size = 3)]
const fn constant(cells: &[bool; 9]) -> Option<bool>;

#[winner(size = 3)]
async fn waiting(cells: &[bool; 9]) -> Option<bool>;

#[winner(size = 3)]
fn no_board() -> Option<char>;

#[winner(size = 3)]
fn two_parameters(cells: &[bool; 9], turn: u8) -> Option<bool>;

#[winner(size = 3)]
fn no_name(_: &[bool; 9]) -> Option<bool>;

#[winner(size = 3)]
fn no_answer(cells: &[bool; 9]);

impl NoFunction {
    #[winner(size = 3)]
    fn method(&self) -> Option<char>;
}

#[winner(size = 3)]
fn wrong_answer(cells: &[bool; 9]) -> bool;

#[winner()]
fn no_shape(cells: &[bool; 9]) -> Option<bool>;

fn main() {}
