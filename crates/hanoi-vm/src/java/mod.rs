use crate::ir::Module;
use crate::{Entry, Result, Unsupported};

/// With the entry as it is written.
pub fn compile(source: &str, entry: Option<&Entry>) -> Result<(Module, Option<String>)> {
    Err(Unsupported::Named.at(1, &["main"]))
}
