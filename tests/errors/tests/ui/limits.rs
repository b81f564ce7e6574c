use winline::Rules;

#[derive(Rules)]
#[winline(size = 100000)]
struct Huge;

#[derive(Rules)]
#[winline(rows = 4294967296, cols = 340282366920938463463374607431768211456, in_a_row = 3)]
struct Overflowing;

#[derive(Rules)]
#[winline(lines = [[0, 4096]])]
struct FarCell;

#[derive(Rules)]
#[winline(dims = [8, 8, 8, 8], in_a_row = 3, wrap)]
struct ManyLines;

#[derive(Rules)]
#[winline(size = 3, row_major, stride = 9999)]
struct WideStride;

#[derive(Rules)]
#[winline(size = 15, in_a_row = 5, strategy = chain)]
struct LongChain;

fn main() {}
