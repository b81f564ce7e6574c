use winline::{Rules, WinCheck};

#[derive(Rules)]
#[winline(size = 5, patterns = ["XX/X"])]
struct Ragged;

#[derive(Rules)]
#[winline(size = 5, patterns = ["XO"])]
struct OtherSymbol;

#[derive(Rules)]
#[winline(size = 5, patterns = [".."])]
struct NoCell;

#[derive(Rules)]
#[winline(size = 2, patterns = ["XXX"])]
struct TooLarge;

#[derive(Rules)]
#[winline(dims = [3, 3, 3], patterns = ["XX"])]
struct NotFlat;

#[derive(Rules)]
#[winline(size = 5, any_orientation)]
struct NothingToTurn;

#[derive(Rules)]
#[winline(lines = [[0, 1]], caro)]
struct CaroOnAList;

#[derive(Rules)]
#[winline(size = 5, directions = [], patterns = ["XX"], caro)]
struct CaroOnPictures;

#[derive(Rules)]
#[winline(size = 15, in_a_row = 4, renju)]
struct RenjuWithFour;

#[derive(Rules)]
#[winline(size = 15, in_a_row = 5, renju, exact)]
struct RenjuExact;

#[derive(Rules)]
#[winline(size = 15, in_a_row = 5, renju, caro)]
struct RenjuCaro;

#[derive(Rules)]
#[winline(size = 15, in_a_row = 5, renju, misere)]
struct RenjuMisere;

#[derive(Rules)]
#[winline(size = 15, in_a_row = 5, renju, gravity)]
struct RenjuGravity;

#[derive(WinCheck)]
#[winline(size = 3, misere)]
struct MisereBoard([bool; 9]);

#[derive(WinCheck)]
#[winline(rules = winline::games::Renju)]
struct RenjuBoard([bool; 225]);

fn main() {}
