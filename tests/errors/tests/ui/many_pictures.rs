use winline::Rules;

const SIDE: usize = 64;

#[derive(Rules)]
#[winline(size = SIDE, directions = [], patterns = ["XXX/X..", "XXX/.X."], any_orientation)]
struct TooManyPlaces;

#[derive(Rules)]
#[winline(size = SIDE / 16, patterns = ["XX/XX"], lines = [[0, 3], [5, 4, 1, 0]])]
struct Repeated;

fn main() {}
