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
    assert_eq!(count("Hint: ") + count("holds the draw"), 2, "{}", ran.out);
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

#[test]
fn flags_give_any_rules_or_change_a_named_game() {
    let cases = [
        ("--rows 4 --cols 12 --in-a-row 3 --gravity --exact", "12"),
        ("connect-four --cols 9", "9"),
        ("--rows 2 --cols 30 --in-a-row 4 --wrap", "60"),
        ("--dims 9 --in-a-row 3", "9"),
        ("--size 4 --in-a-row 4 --pattern XX/X. --any-orientation --level CASUAL", "d4"),
    ];
    for (flags, first) in cases {
        let ran = run("play", &Vec::from_iter(flags.split(' ')), format!("{first}\n"));
        assert!(ran.code == 0 && ran.out.contains("(O)"), "{flags}: {}{}", ran.out, ran.err);
    }
    let refused = [
        ("renju --gravity", "`renju` conflicts with"),
        ("--rows 6 --in-a-row 4", "both --rows and --cols"),
        ("--size 9", "--in-a-row"),
        ("--size 65 --in-a-row 5", "more than 4096 cells"),
        ("qubic --gravity", "2D grids only"),
        ("gomoku --level expert", "the levels are easy, casual, medium and hard"),
        ("--load game.json --gravity", "cannot be used with"),
    ];
    for (flags, message) in refused {
        let ran = run("play", &Vec::from_iter(flags.split(' ')), "");
        assert!(ran.code == 2 && ran.err.contains(message), "{flags}: {}", ran.err);
    }
}

#[test]
fn a_saved_game_goes_on_where_it_stopped() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second] =
        ["My Game.json", "again.json"].map(|name| folder.path().join(name).display().to_string());
    let commands = format!("redo\n4\n1\nundo\nundo\nredo\nsave {first}\n");
    let ran = run("play", &["connect-four", "--second", "--seed", "1"], commands);
    let saved = std::fs::read_to_string(&first).unwrap();
    let game: winline::GridGame = serde_json::from_str(&saved).unwrap();
    assert!(ran.out.contains("nothing to redo") && game.history().len() == 3, "{}", ran.out);

    // An editor may add a byte order mark.
    std::fs::write(&first, format!("\u{feff}{saved}")).unwrap();
    let ran = run("play", &["--load", &first], format!("save {second}\n"));
    assert!(ran.out.contains("You are O.") && !ran.out.contains("I play"), "{}{}", ran.out, ran.err);
    assert_eq!(std::fs::read_to_string(&second).unwrap(), saved);

    std::fs::write(&second, saved.replace("\"4\"", "\"9\"")).unwrap();
    let ran = run("play", &["--load", &second], "");
    assert!(ran.code == 2 && ran.err.contains("\"9\", is no column from 1 to 7"), "{}", ran.err);
}

/// The shell's limit on the size of a file makes the write fail after the file has been opened.
#[cfg(unix)]
#[test]
fn a_failed_save_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json");
    std::fs::write(&path, "old").unwrap();
    let mut limited = std::process::Command::new("sh");
    limited.args(["-c", "trap '' XFSZ; ulimit -f 0; echo \"save $1\" | \"$0\" gomoku"]);
    let out = limited.arg(command("play", &[]).get_program()).arg(&path).output().unwrap().stdout;
    assert!(String::from_utf8(out).unwrap().contains("Try again: cannot save"));
    assert_eq!(
        (std::fs::read_to_string(&path).unwrap(), folder.path().read_dir().unwrap().count()),
        ("old".to_owned(), 1)
    );
}

#[test]
fn a_byte_order_mark_and_quotes_are_not_part_of_a_command() {
    let folder = tempfile::tempdir().unwrap();
    let ran = crate::finish(
        crate::command("play", &["tic-tac-toe"]).current_dir(&folder),
        "\u{feff}hint\nsave \"a b.json\"\n".as_bytes(),
    );
    assert!(ran.out.contains("Hint: ") && folder.path().join("a b.json").exists(), "{}", ran.out);
}
