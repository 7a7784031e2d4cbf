//! Java 17. The `parser` makes a `tree`, and `check` lowers it together with as much of the
//! `library` as it reaches. What the library cannot say in Java is in `natives`.

mod check;
mod library;
mod natives;
mod parser;
mod tree;

use crate::ir::Module;
use crate::{Entry, Result};

/// With the entry as it is written.
pub fn compile(source: &str, entry: Option<&Entry>) -> Result<(Module, Option<String>)> {
    check::lower(source, parser::parse(source, false)?, entry)
}
