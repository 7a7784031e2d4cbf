use std::io::Write;
use std::process::{Command, Stdio};

pub fn hanoi(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi"));
    command.args(line.split_whitespace());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// The exit status, standard output and standard error.
pub fn run(mut command: Command, input: impl AsRef<[u8]>) -> (i32, String, String) {
    let mut child = command.spawn().unwrap();
    // It may have finished without reading.
    child.stdin.take().unwrap().write_all(input.as_ref()).ok();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}
