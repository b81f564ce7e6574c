//! `turing_machine generate` cleans up on a signal, and outlives one that it was told to ignore.

use std::process::Command;
use std::sync::Once;
use std::time::Duration;

use crate::command;

static HANDLERS: Once = Once::new();

/// Starts a run, sends the signal once its temporary file is there, and gives the exit code and the files left.
fn signalled(signal: &str, ignored: &str, max_cards: &str) -> (Option<i32>, usize) {
    // A signal that this process was told to ignore, as by `nohup`, would be ignored by the child too. A handler is not inherited.
    HANDLERS.call_once(|| ctrlc::set_handler(|| std::process::exit(130)).unwrap());
    let (folder, example) = (tempfile::tempdir().unwrap(), command("turing_machine", &[]));
    let mut run = Command::new("sh");
    run.args(["-c", &format!("trap '' {ignored}; exec \"$0\" \"$@\"")]);
    run.arg(example.get_program()).args(["generate", "puzzles", "--threads", "1", "--max-cards", max_cards]);
    let mut child = run
        .current_dir(&folder)
        .stdout(std::process::Stdio::null())
        .stderr(std::process::Stdio::null())
        .spawn()
        .unwrap();
    let files = || std::fs::read_dir(&folder).unwrap().count();
    while files() == 0 {
        std::thread::sleep(Duration::from_millis(1));
    }
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -{signal} {}", child.id())])
            .status()
            .unwrap()
            .success()
    );
    (child.wait().unwrap().code(), files())
}

#[test]
fn an_ignored_signal_stays_ignored() {
    for signal in ["HUP", "INT"] {
        assert_eq!(signalled(signal, signal, if cfg!(debug_assertions) { "4" } else { "5" }), (Some(0), 1));
    }
}

#[test]
fn any_other_leaves_no_file() {
    assert_eq!([signalled("TERM", "HUP", "6"), signalled("HUP", "INT", "6")], [(Some(130), 0); 2]);
}
