//! Writes the puzzle file, whole or not at all.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Instant;

use indicatif::ProgressBar;
use tempfile::NamedTempFile;

use crate::cards::LAWS;
use crate::search::all_puzzles;

/// Returns how many puzzles it wrote.
pub fn generate(path: &Path, max_cards: usize, threads: usize) -> io::Result<usize> {
    // The rename must replace what a link points to, and never a folder or a device.
    let path = &path.canonicalize().unwrap_or_else(|_| path.to_owned());
    match path.metadata() {
        Ok(old) if !old.is_file() => return Err(io::Error::other("it is not a regular file")),
        Ok(old) if old.permissions().readonly() => return Err(io::Error::other("it is read-only")),
        _ => {}
    }
    // Made first, so that a bad path fails before the search.
    let temporary = temporary_beside(path)?;

    let start = Instant::now();
    let progress = ProgressBar::new(LAWS.len() as u64);
    let runs = all_puzzles(max_cards, threads, || progress.inc(1));
    progress.finish_and_clear();
    let _ = writeln!(io::stderr(), "search and merge: {:.2?}", start.elapsed());

    let start = Instant::now();
    let mut out = BufWriter::with_capacity(1 << 20, temporary.as_file());
    runs.iter().try_for_each(|run| out.write_all(run.as_flattened()))?;
    out.into_inner()?.sync_all()?;
    temporary.persist(path)?;
    let _ = writeln!(io::stderr(), "write: {:.2?}", start.elapsed());
    Ok(runs.iter().map(Vec::len).sum())
}

/// A file that removes itself on an error or an interrupt.
fn temporary_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // The handler comes first, and waits on the lock while the file is being made.
    static NAME: Mutex<Option<PathBuf>> = Mutex::new(None);
    let clean_up = || {
        if let Ok(Some(name)) = NAME.lock().as_deref() {
            let _ = std::fs::remove_file(name);
        }
        std::process::exit(130);
    };
    let mut name = NAME.lock().expect("nothing panics with the lock");
    on_signal(clean_up)?;
    // Unlike the default, this gives the permissions of any other new file.
    let file = tempfile::Builder::new()
        .prefix(".puzzles-")
        .make_in(folder, |name| std::fs::File::create_new(name))?;
    *name = Some(file.path().to_owned());
    Ok(file)
}

/// Runs `handler` on an interrupt, a termination or a hang-up, unless the program was started with that one ignored.
fn on_signal(handler: impl FnMut() + Send + 'static) -> io::Result<()> {
    // A handler would undo the ignoring, but a blocked signal never reaches it. Later threads inherit the block.
    #[cfg(unix)]
    {
        use nix::sys::signal::{SIGHUP, SIGINT, SIGTERM, SigSet, Signal};
        // Asking for a signal's handler needs `unsafe`. A child inherits what is ignored, so one tries each on itself.
        let is_ignored = |&signal: &Signal| {
            let trial = std::process::Command::new("sh")
                .args(["-c", &format!("kill -{} $$", signal as i32)])
                .status();
            trial.is_ok_and(|status| status.success())
        };
        [SIGINT, SIGTERM, SIGHUP].into_iter().filter(is_ignored).collect::<SigSet>().thread_block()?;
    }
    ctrlc::set_handler(handler).map_err(io::Error::other)
}
