//! What the real compilers make of programs. It is kept under `target/`, since they are slow.

mod gcc;
mod javac;

use crate::source::Source;
use hanoi_vm::Language;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

/// What a program printed, or the errors for which it was rejected.
pub type Verdict = Result<String, String>;

/// Runs each of them. None, and a line that says so, where the compiler is missing.
pub fn outputs(sources: &[Source]) -> Option<Vec<Verdict>> {
    verdicts(sources, true)
}

/// Only builds them, so the outputs are empty.
pub fn builds(sources: &[Source]) -> Option<Vec<Verdict>> {
    verdicts(sources, false)
}

fn verdicts(sources: &[Source], is_run: bool) -> Option<Vec<Verdict>> {
    let language = sources[0].language;
    let is_java = language == Language::Java;
    let version = if is_java { javac::version() } else { gcc::version(language) };
    let version = version.inspect_err(|why| tell_skipped(why)).ok()?;
    let cache = Path::new(env!("CARGO_TARGET_TMPDIR")).join("real");
    let place_of = |it: &Source| {
        let mut hasher = DefaultHasher::new();
        (&version, &it.text, &it.input, is_run).hash(&mut hasher);
        cache.join(format!("{:016x}", hasher.finish()))
    };

    // Tests run side by side, and two may ask about one program.
    let work = cache.join(format!("{}-{:?}", std::process::id(), std::thread::current().id()));
    let unknown = sources.iter().filter(|it| recall(&place_of(it)).is_none());
    let jobs: Vec<_> =
        (0..).zip(unknown).map(|(at, it)| (it, work.join(format!("{at}")))).collect();
    jobs.iter().for_each(|(_, folder)| fs::create_dir_all(folder).unwrap());
    let programs = if is_java { javac::build(&jobs) } else { gcc::build(&jobs) };
    for ((source, folder), program) in jobs.iter().zip(programs) {
        let (kind, text) = match program {
            Ok(command) if is_run => ("out", run(command, source, folder)),
            Ok(_) => ("out", String::new()),
            Err(errors) => ("err", errors),
        };
        fs::write(folder.join(kind), text).unwrap();
        fs::rename(folder.join(kind), place_of(source).with_extension(kind)).unwrap();
    }
    let _ = fs::remove_dir_all(work);
    sources.iter().map(|it| Some(recall(&place_of(it)).unwrap())).collect()
}

/// A program, and an empty folder to build it in.
type Job<'a> = (&'a Source, PathBuf);

fn recall(place: &Path) -> Option<Verdict> {
    let read = |kind| fs::read_to_string(place.with_extension(kind)).ok();
    read("out").map(Ok).or_else(|| read("err").map(Err))
}

fn run(mut command: Command, source: &Source, folder: &Path) -> String {
    fs::write(folder.join("input"), &source.input).unwrap();
    let output = command.stdin(File::open(folder.join("input")).unwrap()).output().unwrap();
    assert!(output.status.code().is_some(), "{} crashed: {}", source.name, output.status);
    String::from_utf8_lossy(&output.stdout).into()
}

fn answer(program: &str, question: &str) -> String {
    let output = Command::new(program).arg(question).output();
    output.map_or(String::new(), |it| String::from_utf8_lossy(&it.stdout).trim().into())
}

/// Past the test runner, which hides what a passing test prints.
fn tell_skipped(why: &str) {
    let test = std::thread::current().name().unwrap_or("").to_owned();
    _ = writeln!(std::io::stderr(), "  SKIPPED {test} ({why})");
}
