//! A small compiler and machine for the C, C++ and Java of a first course.

#![forbid(unsafe_code)]

mod outline;
mod problem;
mod run;

pub use outline::{Callable, Hole, Outline, Statement};
pub use problem::{Cause, Fault, Mistake, Problem, Result, Unsupported};
pub use run::{Ending, Entry, Limits, Options, Progress, State, Tracing};

#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Language {
    C,
    Cpp,
    Java,
}

pub struct Program {
    pub outline: Outline,
    /// The entry as the language writes it, as `hanoi(3, 'A', 'B', 'C')`.
    pub called: Option<String>,
}

/// A program with no `main` compiles without an entry too, to tell its outline. It then stops at once.
pub fn compile(_: Language, _source: &str, _entry: Option<&Entry>) -> Result<Program> {
    let _ = Mistake::NoMain.at(0, &[]);
    Err(Unsupported::Named.at(1, &["main"]))
}

pub struct Machine;

impl Machine {
    /// `clock` gives milliseconds from any start.
    pub fn new(_: Program, _: Options, _clock: fn() -> f64) -> Self {
        Self
    }

    /// Runs for about so long, or to the end. Whoever calls it keeps the limit on time.
    pub fn run(&mut self, _milliseconds: f64) -> Progress {
        Progress::default()
    }
}
