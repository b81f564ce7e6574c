use std::fs;

use sha2::{Digest, Sha256};

use crate::{Ran, run};

fn turing(arguments: &[&str]) -> Ran {
    run("turing_machine", arguments, "")
}

fn generate(options: &[&str]) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzles");
    let ran = turing(&[&["generate", path.to_str().unwrap()], options].concat());
    assert_eq!((ran.code, fs::read_dir(&folder).unwrap().count()), (0, 1), "{}", ran.err);
    fs::read(path).unwrap()
}

#[test]
fn counts_up_to_four_cards() {
    let records = generate(&["--max-cards", "4"]);
    let records: &[[u8; 6]] = records.as_chunks().0;
    let count =
        |size| records.iter().filter(|record| record.iter().filter(|&&law| law > 0).count() == size).count();
    assert_eq!([1, 2, 3, 4, 5].map(count), [0, 379, 47_880, 1_033_950, 0]);
    assert!(records.is_sorted_by(|a, b| a.iter().rev().lt(b.iter().rev())));
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn the_whole_file() {
    for threads in ["1", "2"] {
        let hash: String = Sha256::digest(generate(&["--threads", threads]))
            .iter()
            .map(|byte| format!("{byte:02x}"))
            .collect();
        assert_eq!(hash, "a223fd9e2808b6e65b4650874d3861ebc2e69b26977ec1e25b279acdde4c5e2a");
    }
}

#[test]
fn solves_and_deals() {
    let ran = turing(&["solve", "4", "9", "11", "14"]);
    assert_eq!(ran.out.lines().map(|line| &line[..3]).collect::<Vec<_>>(), ["221", "241"]);
    assert!(turing(&["solve", "1"]).out.contains("no puzzle"));

    let dealt = turing(&["random", "--cards", "5", "--seed", "1"]).out;
    let (cards, answer) = dealt.strip_prefix("cards: ").unwrap().split_once("\nanswer: ").unwrap();
    let arguments: Vec<&str> = ["solve"].into_iter().chain(cards.split(' ')).collect();
    assert!(arguments.len() == 6 && turing(&arguments).out.contains(answer));
}

#[test]
fn bad_input() {
    let cases: [(&[&str], &str); 5] = [
        (&["solve", "4", "49"], "no such card"),
        (&["solve", "4", "9", "4"], "card 4 is given twice"),
        (&["generate", "no-such-folder/puzzles"], "cannot write no-such-folder/puzzles"),
        (&["generate", "."], "not a regular file"),
        (&["generate", "puzzles", "--threads", "0"], "--threads"),
    ];
    for (arguments, message) in cases {
        let ran = turing(arguments);
        assert!(ran.code == 2 && ran.err.contains(message), "{}", ran.err);
    }
}

#[test]
#[cfg(unix)]
fn an_interrupt_or_a_failed_write_keeps_the_old_file() {
    use std::process::Command;

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzles");
    fs::write(&path, "old").unwrap();
    let files = || fs::read_dir(&folder).unwrap().count();

    let mut child = crate::command("turing_machine", &["generate", path.to_str().unwrap(), "--threads", "1"])
        .spawn()
        .unwrap();
    while files() == 1 && child.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    assert!(
        Command::new("sh").arg("-c").arg(format!("kill -TERM {}", child.id())).status().unwrap().success()
    );
    assert_eq!((child.wait().unwrap().code(), files()), (Some(130), 1));

    // A limit on the size of files stands in for a full disk.
    let script = "trap '' XFSZ; ulimit -f 8; exec \"$0\" generate \"$1\" --max-cards 3";
    let output = Command::new("sh")
        .args(["-c", script])
        .arg(crate::EXAMPLES.join("turing_machine"))
        .arg(&path)
        .output()
        .unwrap();
    assert_eq!((output.status.code(), files()), (Some(2), 1));
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
}
