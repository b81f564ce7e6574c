use crate::run;

#[test]
fn it_values_each_move_and_marks_the_best() {
    for start in [
        &["12"][..],
        &["1,2"],
        &["1", "2"],
        &["\u{feff}1\t2\r\n"],
        &["X../.../.../O", "to", "move:", "2"],
        &["XO./.../..."],
        &["xo-------"],
        &["a3", "B3", "--threads", "2"],
    ] {
        let ran = run("solve", &[&["tic-tac-toe"], start].concat(), "");
        assert!(
            ran.code == 0 && ran.out.contains("X to move. Best: a1, a2, b2 (win in 5)."),
            "{}{}",
            ran.out,
            ran.err
        );
        assert_eq!((ran.out.matches("[win in 5]").count(), ran.out.matches("draw").count()), (3, 4));
    }
    let ran = run("solve", &["connect-four", "2252576253462244111563365343671351441"], "");
    assert!(ran.code == 0 && ran.out.contains("O to move. Best: 6 (loss in 4)."), "{}", ran.out);
    assert!(run("solve", &["connect-four", "1212121"], "").out.ends_with("X has won.\n"));
}

#[test]
fn it_says_what_it_did_not_finish() {
    let ran = run("solve", &["connect-four", "121212", "--seconds", "0"], "");
    assert!(ran.code == 1 && ran.out.contains("Best so far: 1 (win in 1)."), "{}", ran.out);
    assert!(ran.out.ends_with("Not finished: 2.\n") && ran.out.contains('?'), "{}", ran.out);
}

#[test]
fn bad_input_names_the_cause() {
    let cases = [
        (&["chess"][..], "connect-four"),
        (&["connect-four", "448"], "move 3, \"8\", is no column from 1 to 7"),
        (&["connect-four", "4444444"], "move 7, column 4: that column is full"),
        (&["connect-four", "12121212"], "move 8, column 2: the game is over"),
        (&["four-on-five", "13,13"], "move 2, cell c3: that cell is taken"),
        (&["tic-tac-toe", "10"], "move 2, \"0\", is no cell from 1 to 9"),
        (&["tic-tac-toe", "XX./.../..."], "X has 2 pieces"),
        (&["tic-tac-toe", "X../..../.."], "row 2 has 4 cells"),
        (&["tic-tac-toe", "--seconds", "soon"], "a number of seconds"),
    ];
    for (arguments, message) in cases {
        let ran = run("solve", arguments, "");
        assert!(ran.code == 2 && ran.err.contains(message), "{arguments:?}: {}", ran.err);
    }
}

#[test]
fn a_position_may_start_with_a_hyphen() {
    for start in ["-X-/---/---", "---/-X-/---"] {
        let ran = run("solve", &["tic-tac-toe", start, "--seconds", "100"], "");
        assert!(ran.code == 0 && ran.out.contains("O to move. Best:"), "{}", ran.err);
    }
}

#[test]
fn it_prints_a_forcing_win_and_what_it_has_proved() {
    let ran = run("solve", &["gomoku", "h8 a1 i8 a3 j8 a5", "--seconds", "2"], "");
    assert!(
        ran.code == 1 && ran.out.contains("A forcing win: g8 f8 k8.") && ran.out.contains("[W]"),
        "{}",
        ran.out
    );
}

#[test]
fn flags_give_the_same_rules_as_a_name() {
    let named = run("solve", &["connect-four-5x4", "3_3;2,4 11"], "");
    let flagged = run("solve", &["--rows", "4", "--cols", "5", "--in-a-row", "4", "--gravity", "332411"], "");
    assert!(named.code == 0 && named.out.contains("X to move. Best:"), "{}", named.err);
    assert_eq!(named.out, flagged.out);
}

#[test]
fn it_takes_set_ups_walls_and_a_limit_of_plies() {
    let ran = run("solve", &["tic-tac-toe", "-X#/-X-/---/O to move"], "");
    assert!(
        ran.code == 0 && ran.out.contains('#') && ran.out.contains("O to move. Best: b1 (loss in 6)."),
        "{}{}",
        ran.out,
        ran.err
    );
    for (plies, verdict) in [("5", "X wins by j8 (win in 5).\n"), ("3", "X has no win within 3 plies.\n")] {
        let ran = run("solve", &["gomoku", "h8 a1 i8 o1 j9 a15 j10 o15", "--plies", plies], "");
        assert!(ran.code == 0 && ran.out.ends_with(verdict), "{}", ran.out);
    }
}
