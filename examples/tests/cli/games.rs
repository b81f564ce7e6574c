use crate::{command, finish, run};

#[test]
fn tic_tac_toe_takes_bad_moves_and_the_end_of_input() {
    let ran = run("tic_tac_toe", &[], b"0\nten\n\xff\n5\n5\n");
    assert_eq!((ran.code, ran.out.matches("Type a number from 1 to 9.").count()), (0, 3));
    assert!(ran.out.contains("Cell 5 is taken.") && ran.out.ends_with("Goodbye.\n"));
    assert_eq!(run("tic_tac_toe", &["5"], "").code, 2);
}

#[test]
fn tic_tac_toe_never_loses() {
    let mut rng = fastrand::Rng::with_seed(1);
    for (size, cells, games) in [("3", 9, 60), ("4", 16, 3)] {
        let mut endings = String::new();
        for _ in 0..games {
            let mut moves: Vec<String> = (1..=cells).map(|cell| format!("{cell}\n")).collect();
            rng.shuffle(&mut moves);
            endings += run("tic_tac_toe", &[size], moves.concat()).out.lines().last().unwrap();
        }
        assert_eq!(
            endings.matches("O wins.").count() + endings.matches("A draw.").count(),
            games,
            "{endings}"
        );
    }
}

#[test]
fn connect_four_takes_bad_moves_and_undoes() {
    let ran = run("connect_four", &["--strength", "2"], "u\n8\nleft\n4\nu\n");
    assert_eq!((ran.code, ran.out.matches("Try again").count()), (0, 3));
    let last_board = ran.out.rsplit("u or q: ").nth(1).unwrap();
    assert_eq!(last_board.matches('.').count(), 42 + 1, "{last_board}");
    assert_eq!(run("connect_four", &["--strength", "0"], "").code, 2);
}

#[test]
fn connect_four_highlights_its_win_and_is_plain_when_piped() {
    let moves = "1\n7\n".repeat(3) + &"2\n6\n".repeat(6);
    let ran = run("connect_four", &["--strength", "4", "--second"], &moves);
    assert!(ran.out.contains("I win.") && ran.out.matches("[X]").count() >= 4 && !ran.out.contains('\x1b'));
    let forced = || command("connect_four", &[]);
    assert!(finish(forced().env("CLICOLOR_FORCE", "1"), b"").out.contains('\x1b'));
    assert!(!finish(forced().env("CLICOLOR_FORCE", "1").env("NO_COLOR", "1"), b"").out.contains('\x1b'));
}

#[test]
fn speedup_steps_agree() {
    for depth in ["1", "2", "5", if cfg!(debug_assertions) { "6" } else { "7" }] {
        let ran = run("speedup", &["--runs", "1", "--depth", depth], "");
        assert_eq!((ran.code, ran.out.matches("  Position").count()), (0, 6), "{}", ran.err);
        assert_eq!(ran.out.contains("an open pair: score 100"), depth > "2");
    }
}
