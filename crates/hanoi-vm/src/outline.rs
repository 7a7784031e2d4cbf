//! What is known of a program before it runs.

use serde::Serialize;

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
pub struct Outline {
    /// By the number that a trace gives them.
    pub statements: Vec<Statement>,
    /// If it has no `main`, the functions that could be called for it. Otherwise none.
    pub entries: Vec<Callable>,
}

/// Up to its body, if it has one.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
pub struct Statement {
    pub line: u32,
    pub text: String,
    pub holes: Vec<Hole>,
}

/// A place in a statement's text where a value can be filled in, in UTF-16 units.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Hole {
    Variable { from: u32, to: u32, name: String },
    Call { from: u32, to: u32, site: u32 },
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
pub struct Callable {
    pub name: String,
    pub line: u32,
    /// The names of the parameters that have no default.
    pub required: Vec<String>,
    /// Every name in its body.
    pub mentions: Vec<String>,
}
