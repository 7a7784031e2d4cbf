//! What a run is given, and what it hands back.

use crate::{Problem, Remarked};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Tracing {
    #[default]
    Off,
    /// Lines, calls, variables, and what each call gives its statement.
    Values,
    /// Lines and calls, and where the program gathers something that it may print later.
    Gathering,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Options {
    pub input: String,
    /// Once it has printed an answer, a read that finds nothing stops it, where C would go on.
    pub stops_when_dry: bool,
    pub tracing: Tracing,
    /// The statements whose output is to be listed in `Progress::asides`.
    pub aside: Vec<u32>,
    /// Stands in for the time of day, and so seeds what the program seeds with that.
    pub seed: u32,
    pub limits: Limits,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
pub struct Limits {
    /// The program's own calls that are open at once.
    pub depth: u32,
    /// In UTF-16 units.
    pub output: u32,
    pub megabytes: u32,
    /// Of a trace: its events, and the bytes of its values.
    pub events: u32,
    pub values: u32,
}

/// A call to make for a program that has no `main`.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
pub struct Entry {
    pub name: String,
    /// Each a number or a plain word. It becomes what its parameter takes: "B" is `'B'`, `"B"` or 2.
    pub arguments: Vec<String>,
}

/// The first four hold what is new since the last one. Places in the output count UTF-16 units.
#[derive(Debug, Default)]
pub struct Progress {
    pub output: String,
    /// As `hanoi_trace::Event::from_words` reads them. Calls that a failure left open have no end.
    pub events: Vec<[u32; 3]>,
    /// The texts that those name. The first of a run is empty.
    pub texts: Vec<String>,
    /// The start and the end of each stretch of output that the `aside` statements printed.
    pub asides: Vec<u32>,
    pub state: State,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct State {
    pub line: u32,
    /// Of the program's own functions, traced or not. `main` is the main program, and no call.
    pub calls: u32,
    /// How much it had printed when it first read its input.
    pub read_at: Option<u32>,
    /// Those on the source, and then those of the run, each once for a line.
    pub remarks: Vec<Remarked>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Ending {
    /// What the entry returned, if anything: lists as JSON, a number or a text as it is.
    Finished {
        result: Option<String>,
    },
    Stopped {
        problem: Problem,
    },
    Depth,
    Output,
    Memory,
    TraceFull,
}

impl Entry {
    /// An argument as C and Java write it, for a parameter of a kind.
    pub(crate) fn literal(word: &str, kind: Literal) -> String {
        let peg = ["A", "B", "C"].iter().position(|it| *it == word);
        match (kind, peg) {
            (Literal::Text, _) => format!("{word:?}"),
            (Literal::Char, _) => format!("{:?}", word.chars().next().unwrap_or(' ')),
            (Literal::Number, Some(peg)) => (peg + 1).to_string(),
            (Literal::Number, None) => word.into(),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Literal {
    Number,
    Char,
    Text,
}
