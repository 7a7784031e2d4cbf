//! A small compiler and machine for the C, C++ and Java of a first course.
//!
//! A program prints exactly what it would with the real compiler, or is refused by name. `c` and
//! `java` check types and lower to `ir`, by way of what they share in `syntax` and `lower`. The
//! `machine` makes bytecode of that, runs it, and reports `hanoi-trace` events.

#![forbid(unsafe_code)]

mod c;
mod ir;
mod java;
mod lower;
mod machine;
mod outline;
mod problem;
mod run;
mod syntax;

pub use machine::Machine;
pub use outline::{Callable, Hole, Outline, Statement};
pub use problem::{Cause, Fault, Mistake, Problem, Remark, Remarked, Result, Unsupported};
pub use run::{Ending, Entry, Limits, Options, Progress, State, Tracing};

#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Language {
    C,
    Cpp,
    Java,
}

impl Language {
    /// The text that a string's units spell.
    fn decode(self, units: &[u16]) -> String {
        if self == Self::Java {
            return String::from_utf16_lossy(units);
        }
        String::from_utf8_lossy(&units.iter().map(|&it| it as u8).collect::<Vec<_>>()).into()
    }
}

pub struct Program {
    pub outline: Outline,
    /// The entry as the language writes it, as `hanoi(3, 'A', 'B', 'C')`.
    pub called: Option<String>,
    module: ir::Module,
}

/// A program with no `main` compiles without an entry too, to tell its outline. It then stops at once.
pub fn compile(language: Language, source: &str, entry: Option<&Entry>) -> Result<Program> {
    let (mut module, called) = match language {
        Language::C | Language::Cpp => c::compile(language, source, entry)?,
        Language::Java => java::compile(source, entry)?,
    };
    module.remarks.extend(syntax::slips(source));
    Ok(Program { outline: module.outline.clone(), called, module })
}
