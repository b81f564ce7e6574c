//! A game in a file, as the library's JSON.

use std::fs::{self, File};
use std::io::{self, BufReader, Write};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use winline::GridGame;

pub fn load(path: &Path) -> io::Result<GridGame> {
    let read = || {
        let text = DecodeReaderBytesBuilder::new().strip_bom(true).build(File::open(path)?);
        io::Result::Ok(serde_json::from_reader(BufReader::new(text))?)
    };
    read().map_err(|error| io::Error::other(format!("cannot load {}: {error}", path.display())))
}

/// The old file is replaced only once the new one is whole.
pub fn save(game: &GridGame, path: &Path) -> io::Result<()> {
    let mut file =
        atomic_write_file::AtomicWriteFile::open(fs::canonicalize(path).as_deref().unwrap_or(path))?;
    writeln!(file, "{}", serde_json::to_string(game)?)?;
    file.commit()
}
