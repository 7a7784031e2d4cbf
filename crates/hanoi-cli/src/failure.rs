use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

const LONGEST_QUOTE: usize = 60;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Value(#[from] hanoi_core::Error),
    #[error("give the number of disks, as an argument or on standard input")]
    NoDisks,
    #[error("there is no peg {peg}: the pegs are A to {last}")]
    NoSuchPeg { peg: char, last: char },
    #[error("cannot read standard input: {0}")]
    Read(io::Error),
    #[error("cannot write the output: {0}")]
    Write(#[from] io::Error),
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let status = match &self {
            // The reader has all that it wants, as with `| head`.
            Self::Write(error) if error.kind() == ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Write(_) | Self::Read(_) => 1,
            Self::Value(_) | Self::NoDisks | Self::NoSuchPeg { .. } => 2,
        };
        writeln!(io::stderr(), "error: {self}").ok();
        ExitCode::from(status)
    }
}

/// A user's text with nothing left in it that a terminal would obey.
pub fn inert(text: &str) -> String {
    let obeyed =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars()
        .map(|c| if obeyed(c) { c.escape_default().to_string() } else { c.into() })
        .collect()
}

pub fn quoted(text: &str) -> String {
    let mut chars = text.trim().chars();
    let start: String = chars.by_ref().take(LONGEST_QUOTE).collect();
    format!("\"{}{}\"", inert(&start), if chars.next().is_some() { "…" } else { "" })
}
