//! Writes lent pieces of text without copying them.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, ErrorKind, IoSlice, Write};

/// POSIX systems take at most 1,024 in one call.
const PIECES_A_CALL: usize = 512;

/// Standard output without its line buffer, which would search every piece for a line break.
fn unbuffered_stdout() -> io::Result<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned();
    handle.map(File::from)
}

pub fn write<'a>(mut pieces: impl Iterator<Item = Cow<'a, [u8]>>) -> io::Result<()> {
    let mut output = unbuffered_stdout()?;
    loop {
        let group: Vec<_> = pieces.by_ref().take(PIECES_A_CALL).collect();
        if group.is_empty() {
            return Ok(());
        }
        let mut slices: Vec<_> = group.iter().map(|piece| IoSlice::new(piece)).collect();
        let mut left = &mut slices[..];
        while !left.is_empty() {
            match output.write_vectored(left) {
                Ok(0) => return Err(ErrorKind::WriteZero.into()),
                Ok(written) => IoSlice::advance_slices(&mut left, written),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
    }
}
