use crate::{command, finish, run};

#[test]
fn every_game_takes_a_move_and_answers() {
    let games = "connect-four:4 connect-four-6x5:4 connect-four-5x4:4 tic-tac-toe:b2 tic-tac-toe-4x4:B2 four-on-five:c3 \
                 qubic:22 gomoku:h8 caro:h8 renju:h8 misere-tic-tac-toe:b2 teeko:c3";
    for (game, first) in games.split_whitespace().filter_map(|game| game.split_once(':')) {
        let ran = run("play", &[game], format!("{first}\n"));
        assert!(
            ran.code == 0
                && ran.out.contains("I play")
                && ran.out.contains("(O)")
                && !ran.out.contains('\x1b'),
            "{}",
            ran.out
        );
    }
}

#[test]
fn bad_moves_get_another_try() {
    let ran = run("play", &["tic-tac-toe"], b"undo\nz9\n\n\xff\na1 b1\nb2\nb2\nhint\nundo\nb2\n");
    let count = |text| ran.out.matches(text).count();
    let messages = ["nothing to undo", "type one move, such as b2", "that cell is taken", "I play"];
    assert_eq!((ran.code, messages.map(count)), (0, [1, 4, 1, 2]), "{}", ran.out);
    assert_eq!(count("Try ") - count("Try again"), 1);
}

#[test]
fn the_winning_cells_are_marked() {
    let (arguments, moves) = (["connect-four", "--second", "--seed", "1"], "1\n7\n2\n".repeat(9));
    let ran = run("play", &arguments, &moves);
    assert!(ran.out.contains("I win.") && ran.out.matches("[X]").count() >= 4, "{}", ran.out);
    let has_colour = |variable| {
        finish(command("play", &arguments).env("CLICOLOR_FORCE", "1").env(variable, "1"), b"")
            .out
            .contains('\x1b')
    };
    assert_eq!(["COLOUR", "NO_COLOR"].map(has_colour), [true, false]);
}
