//! Runs the examples as a user would.

mod games;
mod judge;
mod judge_columns;
mod pbrain;
mod play;
#[cfg(unix)]
mod signals;
mod solve;
mod turing_machine;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

/// Cargo has no variable for an example's path, and `--test cli` alone would not build it.
/// After a plain `cargo test` this has nothing to do, where `cargo build` would start afresh.
static EXAMPLES: LazyLock<PathBuf> = LazyLock::new(|| {
    let build = if cfg!(debug_assertions) { "--workspace" } else { "--release" };
    let build = ["test", "--no-run", "--quiet", build];
    assert!(Command::new(env!("CARGO")).args(build).status().unwrap().success());
    std::env::current_exe().unwrap().ancestors().nth(2).unwrap().join("examples")
});

struct Ran {
    code: i32,
    out: String,
    err: String,
}

fn command(example: &str, arguments: &[&str]) -> Command {
    let mut command = Command::new(EXAMPLES.join(example));
    command.args(arguments).env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn finish(command: &mut Command, input: &[u8]) -> Ran {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The program may stop before it has read everything.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { code: output.status.code().unwrap(), out, err }
}

fn run(example: &str, arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
    finish(&mut command(example, arguments), input.as_ref())
}
