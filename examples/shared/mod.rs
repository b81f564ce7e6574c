//! What `solve` and `play` have in common.

pub mod drawing;
pub mod rules;

use std::io;
use std::process::ExitCode;

/// Reports an error, and exits 2 for it. A reader that has gone away is no error.
pub fn exit_code(result: io::Result<ExitCode>) -> ExitCode {
    result.unwrap_or_else(|error| {
        if error.kind() == io::ErrorKind::BrokenPipe {
            return ExitCode::SUCCESS;
        }
        eprintln!("error: {error}");
        ExitCode::from(2)
    })
}
