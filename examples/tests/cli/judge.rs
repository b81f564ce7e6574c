use std::io::Write;

use crate::{Ran, command, run};

const PLAIN: &str = "x,x,x,o,o,b,b,b,b,Crosses\nb,x,o,x,o,b,o,x,b,Noughts\nx,o,x,x,o,o,o,x,x,Draw\nb,b,b,b,x,b,b,b,b,InProgress\n";
const RESULT: &str = "XXXOO.... Crosses\n.XOXO.OX. Noughts\nXOXXOOOXX Draw\n....X.... InProgress\n\
                      4 games: 1 crosses, 1 noughts, 1 draws, 1 in progress; 0 mismatches\n";

fn judge(input: impl AsRef<[u8]>) -> Ran {
    run("judge", &["-"], input)
}

#[test]
fn the_seeded_games_have_every_ending_and_no_mismatch() {
    let ran = run("judge", &[], "");
    assert_eq!((ran.code, ran.out.lines().count()), (0, 5001));
    let count = |name| ran.out.lines().filter(|line| line.ends_with(name)).count();
    let [crosses, noughts, draws, open] = ["Crosses", "Noughts", "Draw", "InProgress"].map(count);
    let summary = format!(
        "5000 games: {crosses} crosses, {noughts} noughts, {draws} draws, {open} in progress; 0 mismatches\n"
    );
    assert!(draws > 100 && ran.out.ends_with(&summary));
    assert_eq!(run("judge", &["--quiet"], "").out, summary);
    assert!(["naive", "hand-unrolled", "generated", "batch"].iter().all(|name| ran.err.contains(name)));
}

#[test]
fn it_says_when_it_has_compared_nothing() {
    let ran = judge("x,x,x,o,o,b,b,b,b\n");
    assert!(ran.code == 0 && ran.out.ends_with("0 in progress; no results to compare\n"), "{}", ran.out);
}

#[test]
fn b_is_no_blank_while_one_player_lacks_a_name() {
    let judge = |options: &[&str]| run("judge", &[&["-"], options].concat(), "b,b,b,w,w,.,.,.,.\n");
    let refused = judge(&["--o", "w"]);
    assert!(refused.code == 2 && refused.err.contains("adding --x b or --empty b"), "{}", refused.err);
    assert!(judge(&["--o", "w", "--x", "b"]).out.starts_with("XXXOO.... Crosses"));
    assert!(judge(&["--o", "w", "--empty", "b"]).out.starts_with("...OO.... InProgress"));
}

#[test]
fn files_as_people_save_them() {
    let whole = "xxxoo....\n.xoxo.ox.\nxoxxoooxx\n....x....\n";
    let mut files = vec![
        PLAIN.to_owned(),
        PLAIN.trim_end().to_owned(),
        PLAIN.to_uppercase(),
        PLAIN.replace('\n', "\r\n"),
        PLAIN.replace('\n', "\r"),
        PLAIN.replace('\n', "\n\n,,,,,,,,,\n  \n"),
        PLAIN.replace('\n', ",\n"),
        PLAIN
            .replace("Crosses", "x")
            .replace("Noughts", "O")
            .replace("Draw", "false")
            .replace("InProgress", "negative"),
        format!("\u{feff}{PLAIN}"),
        format!("a,b,c,d,e,f,g,h,i,result\n{PLAIN}"),
        format!("1,2,3,4,5,6,7,8,9,result\n{PLAIN}"),
        format!("Club games, 2026\n\n\"first\ncell\";2;3;4;5;6;7;8;9;class\n{}", PLAIN.replace(',', ";")),
        "xxx/oo./...,true\n.xo|xo.|ox.,o\n\"xox\nxoo\noxx\",draw\n....X....,In progress\n".to_owned(),
    ];
    files.extend([";", "\t", "|", ", ", " "].map(|delimiter| PLAIN.replace(',', delimiter)));
    files.extend([".", "_", "-", " ", "", "\"b\""].map(|blank| PLAIN.replace('b', blank)));
    for file in &files {
        let ran = judge(file);
        assert_eq!((ran.code, &*ran.out), (0, RESULT), "{file:?}: {}", ran.err);
    }
    let sheet = "Games,,,,,,,,\n,,,,,,,,\nx,x,x,o,o,,,,\n,x,o,x,o,,o,x,\nx,o,x,x,o,o,o,x,x\n,,,,x,,,,\n";
    for file in [sheet.to_owned(), format!("board\n{whole}"), whole.replace('.', " ")] {
        assert_eq!(judge(&file).out, RESULT.replace("0 mismatches", "no results to compare"), "{file:?}");
    }
    let utf16: Vec<u8> = format!("\u{feff}{PLAIN}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(judge(utf16).out, RESULT);
    assert_eq!(judge([b"R\xe9sultats\n", PLAIN.as_bytes()].concat()).out, RESULT);
}

#[test]
fn blank_lines_are_no_long_row() {
    let ran = judge(format!("{}xxxoo....,o\n", "\n".repeat(2_000_000)));
    assert!(ran.code == 1 && ran.err.contains("mismatch on line 2000001:"), "{}", ran.err);
}

#[test]
fn both_sizes_in_one_file() {
    let ran = judge("xxxoo....\no,o,o,o,x,x,x,b,x,b,b,b,b,b,b,b,o\nxxx.ooo.........\nxoxxoooxx\n");
    assert!(ran.out.starts_with(
        "XXXOO.... Crosses\nOOOOXXX.X....... Noughts\nXXX.OOO......... InProgress\nXOXXOOOXX Draw\n4 games"
    ));
}

#[test]
fn digits_must_be_named() {
    let digits = PLAIN.replace("x,", "1,").replace("o,", "0,").replace("b,", "-1,");
    for file in [&*digits, "111002222\n"] {
        let ran = judge(file);
        assert!(
            ran.code == 2 && ran.err.contains("line 1") && ran.err.contains("--x 1 --o 0 --empty -1"),
            "{}",
            ran.err
        );
    }
    let named = ["-", "--x", "1", "--o", "0", "--empty", "-1"];
    assert_eq!(run("judge", &named, &digits).out, RESULT);
    assert_eq!(run("judge", &named, digits.replace(',', ".0,")).out, RESULT);
    assert_eq!(run("judge", &["-", "--x", "1", "--o", "1"], &digits).code, 2);
}

#[test]
fn mismatches_are_named_by_line() {
    let ran = judge(
        format!(
            "title\r\n\r\n{}",
            PLAIN.replace("Noughts", "positive").replace("\nb,b", "\n\nb,b").replace("InProgress", "x")
        )
        .replace("s\n", "s\r\n"),
    );
    assert!(ran.code == 1 && ran.out.ends_with("; 2 mismatches\n"));
    assert!(
        ran.err.contains("line 4: expected Crosses, found Noughts") && ran.err.contains("line 7: expected"),
        "{}",
        ran.err
    );
}

#[test]
fn nothing_is_skipped_silently() {
    let ran = judge(format!("title\n\n{PLAIN},,,\n\n"));
    assert!(ran.err.contains("line 1: skipped") && ran.err.contains("empty rows skipped: 1"), "{}", ran.err);
    assert!(judge(",,,,,,,,\nx,,,,,,,,\n").out.contains("2 games"));
}

#[test]
fn bad_input_names_the_line_and_the_cause() {
    let cases = [
        ("x,x,q,o,o,b,b,b,b\n".to_owned(), "line 1: cell 3: \"q\""),
        ("p,q,p,q,p,q,p,q,p\nxxxoo....\n".to_owned(), "line 1: cell 1"),
        ("xxxoo..q.\nxxxoo....\n".to_owned(), "line 1: cell 8"),
        ("xxxoo...\nxxxoo....\n".to_owned(), "line 1: the board has 8 cells"),
        ("x,o,x\nxxxoo....\n".to_owned(), "line 1: the row has 3 fields"),
        (format!("{PLAIN}x,x,x,o,o,b,b,b,b,won\n"), "line 5: \"won\" is no result"),
        (format!("{PLAIN}Total\n"), "line 5:"),
        (format!("{PLAIN}\"x,x\nx\n"), "line 5:"),
        (
            "x,x,x,o,o,b,b,b,b,x\nx,x,x,o,o,b,b,b,x\n".to_owned(),
            "line 2: the row has 9 fields and the one before has 10",
        ),
        (format!("\"{}", "x".repeat(2 << 20)), "line 1: the row is over 1 MiB"),
        ("header\n".to_owned(), "no boards"),
    ];
    for (file, message) in cases {
        let ran = judge(&file);
        assert!(
            ran.code == 2 && ran.err.contains(message) && !ran.out.contains("games"),
            "{message}: {}",
            ran.err
        );
    }
    let ran = run("judge", &["no-such-file.csv"], "");
    assert!(ran.code == 2 && ran.err.contains("cannot open no-such-file.csv"));
}

#[test]
fn a_closed_pipe_is_no_panic() {
    let mut child = command("judge", &["-"]).spawn().unwrap();
    drop((child.stdout.take(), child.stderr.take()));
    child.stdin.take().unwrap().write_all(format!("title\n{PLAIN}").as_bytes()).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(0));
}

#[test]
#[cfg(target_os = "linux")]
fn memory_does_not_grow_with_the_file() {
    let mut child = command("judge", &["-", "--quiet"]).spawn().unwrap();
    let (mut stdin, status) = (child.stdin.take().unwrap(), format!("/proc/{}/status", child.id()));
    let mut peak_after = |copies: usize| -> usize {
        stdin.write_all(PLAIN.repeat(copies).as_bytes()).unwrap();
        let status = std::fs::read_to_string(&status).unwrap();
        status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap()
    };
    let (early, late) = (peak_after(4_000), peak_after(20_000));
    drop(stdin);
    assert!(child.wait().unwrap().success());
    assert!(late < early + 1000, "from {early} kB to {late} kB");
}

#[test]
#[ignore = "needs outside data"]
fn uci_endgames() {
    let folder = std::env::var("WINLINE_DATA").expect("WINLINE_DATA names the data folder");
    let judge = |name: &str, marks: &[&str]| {
        run("judge", &[&[&*format!("{folder}/uci-endgames{name}.csv"), "-q"], marks].concat(), "")
    };
    let digits = ["--x", "1", "--o", "0", "--empty", "-1"];
    for ran in [judge("", &[]), judge("-header", &[]), judge("-numeric", &digits)] {
        assert_eq!(
            (ran.code, &*ran.out),
            (0, "958 games: 626 crosses, 316 noughts, 16 draws, 0 in progress; 0 mismatches\n")
        );
    }
    let ran = judge("-4-wrong-rows", &[]);
    assert_eq!(
        (ran.code, &*ran.out),
        (1, "962 games: 626 crosses, 316 noughts, 16 draws, 4 in progress; 4 mismatches\n")
    );
    assert!((960..=963).all(|line| ran.err.contains(&format!("mismatch on line {line}:"))));
}
