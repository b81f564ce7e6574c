use winline::Rules;

#[derive(Rules)]
#[winline(size = 3, in_a_row = 4)]
struct TooShort;

#[derive(Rules)]
#[winline(lines = [])]
struct NoLines;

#[derive(Rules)]
#[winline(size = 3, directions = [])]
struct NoDirections;

#[derive(Rules)]
#[winline(rows = 2, cols = 5, in_a_row = 3, directions = [rows, cols])]
struct ShortDirection;

#[derive(Rules)]
#[winline(lines = [[0, 1], []])]
struct EmptyLine;

#[derive(Rules)]
#[winline(lines = [[0, 1, 0]])]
struct RepeatedCell;

#[derive(Rules)]
#[winline(size = 3, lines = [[0, 9]])]
struct OffTheBoard;

#[derive(Rules)]
#[winline(size = 3, lines = [[8, 4, 0]])]
struct RepeatedLine;

#[derive(Rules)]
#[winline(rows = 6, cols = 7, in_a_row = 4, column_major, stride = 5)]
struct ShortStride;

fn main() {}
