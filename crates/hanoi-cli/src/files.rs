//! A file's text, in whatever encoding it was saved.

use hanoi_core::check::MOST_BYTES;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// `None` if it is too long to check. The path `-` is standard input.
pub fn read(path: &Path) -> io::Result<Option<String>> {
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else if path.metadata()?.len() > MOST_BYTES as u64 {
        return Ok(None);
    } else {
        Box::new(File::open(path)?)
    };
    let mut bytes = vec![];
    source.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() <= MOST_BYTES).then(|| hanoi_encoding::decode(&bytes)))
}
