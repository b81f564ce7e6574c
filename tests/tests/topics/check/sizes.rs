//! Constants, const generics and inferred sizes. `shapes.rs` holds each against the reference.

use winline::{Rules, WinCheck, winner};

const WIDTH: usize = 7;
const HEIGHT: usize = 6;

#[test]
fn every_number_may_be_a_constant() {
    #[derive(Rules)]
    #[winline(rows = HEIGHT, cols = WIDTH, in_a_row = Self::GOAL, gravity, column_major, stride = HEIGHT + 1)]
    struct Four;
    impl Four {
        const GOAL: usize = 4;
    }
    const WON: bool = Four::has_line(0b1111_u64 << 7);
    assert_eq!((WON, Four::DIMS, Four::IN_A_ROW, Four::bit(6)), (true, &[6, 7][..], 4, 7));

    // These names are also winline's, and must mean the user's.
    const CELLS: usize = 2;
    const GEOMETRY: usize = 3;
    #[winner(dims = [CELLS, { GEOMETRY }, (2_usize)], in_a_row = GEOMETRY.pow(1), empty = 0)]
    fn by_function(cells: &[u8; 12]) -> Option<u8>;
    assert_eq!(by_function(&[5, 0, 5, 0, 5, 0, 0, 0, 0, 0, 0, 0]), Some(5));
}

#[test]
fn const_generics() {
    #[derive(WinCheck)]
    #[winline(size = N, in_a_row = K)]
    struct Board<T, const N: usize, const K: usize = 3>([[Option<T>; N]; N]);
    let mut board = Board::<_, 5>([[None; 5]; 5]);
    board.0[4][2..].fill(Some("a"));
    assert_eq!((board.winner_at(4, 2), board.winning_line()), (Some("a"), Some(&[22, 23, 24][..])));
    assert_eq!((Board::<_, 5, 4>(board.0).winner(), Board::<u8, 19, 6>::LINES.len()), (None, 924));

    #[winner(in_a_row = 2, empty = 0)]
    fn own<const ROWS: usize, const COLS: usize>(cells: &[[u8; COLS]; ROWS]) -> Option<u8>;
    assert_eq!((own(&[[1, 0, 2], [0, 2, 0]]), own(&[[1], [2], [1]])), (Some(2), None));

    struct Referee<const N: usize, const LENGTH: usize>;
    impl<const N: usize, const LENGTH: usize> Referee<N, LENGTH> {
        #[winner(size = N, empty = 0)]
        fn by_size(cells: &[u8]) -> Option<u8>;
        #[winner(size = 2, empty = 0)]
        fn by_length(cells: &[u8; LENGTH]) -> Option<u8>;
    }
    assert_eq!(
        (Referee::<2, 4>::by_size(&[1, 0, 0, 1]), Referee::<2, 4>::by_length(&[0, 2, 2, 0])),
        (Some(1), Some(2))
    );
}

#[test]
fn nested_arrays_give_the_size() {
    #[derive(WinCheck)]
    #[winline(in_a_row = 4, column_major, empty = 0)]
    struct Columns([[u8; HEIGHT]; WIDTH]);
    let mut columns = Columns([[0; HEIGHT]; WIDTH]);
    columns.0[6][2..].fill(1);
    assert_eq!((Columns::cell_at(5, 6), Columns::row_col(7), columns.winner_at(5, 6)), (41, (1, 1), Some(1)));

    // The innermost array is the cell.
    #[derive(WinCheck)]
    #[winline(empty = [0, _])]
    struct Pairs([[[u8; 2]; 3]; 3]);
    assert_eq!((Pairs::CELLS, Pairs([[[1, 2]; 3]; 3]).winner()), (9, Some([1, 2])));

    #[derive(WinCheck)]
    #[winline(cells = 9, lines = [[0, 8]], empty = 0)]
    struct Listed([[u8; 3]; 3]);
    assert_eq!((Listed::LINES.len(), Listed([[1, 1, 1], [0; 3], [0; 3]]).winner()), (1, None));
}

#[test]
fn a_named_length_may_count_rows() {
    type Row = [u8; WIDTH];
    #[winner(rows = 6, cols = 7, in_a_row = 4, empty = 0)]
    fn by_rows(rows: &[Row; HEIGHT]) -> Option<u8>;
    assert_eq!(by_rows(&[[3; WIDTH]; HEIGHT]), Some(3));
}
