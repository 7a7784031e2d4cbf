//! A file's text, as editors, PowerShell and Korean Windows save it.

use encoding_rs::{EUC_KR, Encoding, UTF_16BE, UTF_16LE};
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
    Ok((bytes.len() <= MOST_BYTES).then(|| decode(bytes)))
}

fn decode(bytes: Vec<u8>) -> String {
    // Without a byte-order mark, UTF-16 shows by the zero halves of digits, spaces and letters.
    let zeros = |first| bytes.iter().take(4096).skip(first).step_by(2).filter(|&&b| b == 0).count();
    let by_zeros = match (zeros(0), zeros(1)) {
        (even, odd) if 8 * even.max(odd) <= bytes.len().min(4096) / 2 => None,
        (even, odd) => Some(if odd > even { UTF_16LE } else { UTF_16BE }),
    };
    match Encoding::for_bom(&bytes).map(|found| found.0).or(by_zeros) {
        Some(encoding) => encoding.decode(&bytes).0.into_owned(),
        // The Encoding Standard's EUC-KR is all of Windows code page 949.
        None => String::from_utf8(bytes)
            .unwrap_or_else(|error| EUC_KR.decode(error.as_bytes()).0.into_owned()),
    }
}
