use winline::winner;

#[winner(size = 3)]
fn body(cells: &[char; 9]) -> Option<char> {
    cells.first().copied()
}

#[winner(size = 3)]
struct NoFunction;

#[winner(size = 3)]
const fn constant(cells: &[char; 9]) -> Option<char>;

#[winner(size = 3)]
async fn waiting(cells: &[char; 9]) -> Option<char>;

#[winner(size = 3)]
fn no_board() -> Option<char>;

#[winner(size = 3)]
fn two_parameters(cells: &[char; 9], turn: u8) -> Option<char>;

#[winner(size = 3)]
fn no_name(_: &[char; 9]) -> Option<char>;

#[winner(size = 3)]
fn no_answer(cells: &[char; 9]);

impl NoFunction {
    #[winner(size = 3)]
    fn method(&self) -> Option<char>;
}

#[winner(size = 3)]
fn wrong_answer(cells: &[char; 9]) -> bool;

#[winner()]
fn no_shape(cells: &[char; 9]) -> Option<char>;

fn main() {}
