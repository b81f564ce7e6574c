use winline::games::{ConnectFour, TicTacToe};
use winline::minimax::{Evaluator, IterativeOptions, IterativeSearch, Negamax, Strategy};
use winline::{OpenLinesEvaluator, Outcome, Position, Side};

/// Users store these forms, so they must never change.
#[test]
fn serial_forms() {
    let values = (
        [Outcome::Win(Side::X), Outcome::Win(Side::O), Outcome::Draw, Outcome::InProgress],
        "X../.O./...".parse().unwrap(),
    );
    let text = r#"[[{"Win":"X"},{"Win":"O"},"Draw","InProgress"],"X..\n.O.\n..."]"#;
    assert_eq!(serde_json::to_string(&values).unwrap(), text);
    assert_eq!(serde_json::from_str::<([Outcome<Side>; 4], Position<TicTacToe>)>(text).unwrap(), values);
}

#[test]
fn an_impossible_position_does_not_deserialise() {
    let error = serde_json::from_str::<Position<TicTacToe>>(r#""XXX/.../...""#).unwrap_err();
    assert!(error.to_string().starts_with("X has 3 pieces and O has 0"), "{error}");
}

#[test]
fn perfect_tic_tac_toe_is_a_draw() {
    let (mut position, mut search) =
        (Position::<TicTacToe>::new(), Negamax::new(OpenLinesEvaluator::new(), 9));
    while !position.outcome().is_over() {
        position.play(search.choose_move(&position).unwrap()).unwrap();
    }
    assert_eq!(position.outcome(), Outcome::Draw);
}

#[test]
fn iterative_search_finds_a_double_threat() {
    let position: Position<ConnectFour> = "......./......./......./......./..OO.../..XX...".parse().unwrap();
    let mut search =
        IterativeSearch::new(OpenLinesEvaluator::new(), IterativeOptions::new().with_countermoves());
    search.set_max_depth(4);
    assert!(matches!(search.choose_move(&position), Some(36 | 39)));
}

#[test]
fn the_evaluator_scores_for_the_side_to_move() {
    let score = |text: &str| OpenLinesEvaluator::<TicTacToe>::new().evaluate(&text.parse().unwrap());
    assert_eq!([score(".../.../..."), score(".../.X./..."), score("O../.X./...")], [0, -4, 1]);
}

#[test]
fn the_evaluator_weighs_a_line_by_what_it_lacks() {
    rules!(Uneven(lines = [[0, 1], [2, 3, 4, 5, 6]], cells = 9));
    let position: Position<Uneven> = "X.OOO..XX".parse().unwrap();
    assert!(position.winning_moves().eq([1]) && OpenLinesEvaluator::new().evaluate(&position) > 0);
}

#[test]
fn the_null_move_is_a_pass() {
    use winline::minimax::Game;
    let (mut position, mut passed) = (Position::<TicTacToe>::new(), Position::new());
    let null = <Position<TicTacToe> as Game>::null_move(&position).unwrap();
    let after = <Position<TicTacToe> as Game>::apply(&mut position, null).unwrap_or(position);
    assert_eq!((passed.pass(), after), (Ok(()), passed));
}

#[test]
fn the_largest_position_goes_through_cbor() {
    rules!(Largest(size = 64, in_a_row = 5));
    let (position, mut bytes) = (Position::<Largest>::from_moves("1 4096 77").unwrap(), Vec::new());
    ciborium::into_writer(&position, &mut bytes).unwrap();
    assert_eq!(ciborium::from_reader::<Position<Largest>, _>(&bytes[..]).unwrap(), position);
}

#[test]
fn there_is_no_null_move_where_a_pass_could_be_best() {
    rules!(Misere(size = 3, misere));
    assert_eq!(<Position<Misere> as winline::minimax::Game>::null_move(&Position::new()), None);
    assert_eq!(<Position<ConnectFour> as winline::minimax::Game>::null_move(&Position::new()), None);
}

#[test]
fn minimax_names_moves_as_the_library_does() {
    assert_eq!(<Position<TicTacToe> as winline::minimax::Game>::notation(&Position::new(), 4).unwrap(), "b2");
    assert_eq!(
        <Position<ConnectFour> as winline::minimax::Game>::notation(&Position::new(), 38).unwrap(),
        "4"
    );
}
