//! C and C++, as gcc 12 builds them for x86-64 Linux without optimising.

mod check;
mod entry;
mod library;
mod parse;
mod preprocess;
mod tree;

use crate::ir::Module;
use crate::syntax::lex;
use crate::{Entry, Language, Result};
use check::Checker;
use parse::Parser;
use preprocess::Preprocessor;
use std::mem::take;

/// With the entry as it is written.
pub fn compile(
    language: Language,
    source: &str,
    entry: Option<&Entry>,
) -> Result<(Module, Option<String>)> {
    let mut preprocessor = Preprocessor::new(language == Language::Cpp);
    build(&mut preprocessor, language, source, entry).map_err(|it| preprocessor.excuse(it))
}

fn build(
    preprocessor: &mut Preprocessor,
    language: Language,
    source: &str,
    entry: Option<&Entry>,
) -> Result<(Module, Option<String>)> {
    let is_cpp = language == Language::Cpp;
    let mut parser = Parser::new(is_cpp);
    let mut parsed = |preprocessor: &mut Preprocessor, text, is_library| {
        parser.unit(preprocessor.run(lex(text, is_library))?)
    };
    let mut checker = Checker::new(language, source);
    for text in library::sources(is_cpp) {
        checker.library(&parsed(preprocessor, text, true)?)?;
    }
    let program = parsed(preprocessor, source, false)?;
    checker.taken = take(&mut preprocessor.taken);
    checker.program(&program)?;
    let callables = entry::callables(&program);
    if checker.has_main() {
        return Ok((checker.finish("main")?, None));
    }
    let call = entry.and_then(|it| entry::call(&callables, it, &mut checker));
    if let Some((called, definition)) = &call {
        let defined = parsed(preprocessor, definition, true).and_then(|it| checker.program(&it));
        defined.map_err(|_| crate::Mistake::NotCallable.at(0, &[called]))?;
    }
    let mut module = checker.finish(entry::NAME)?;
    module.outline.entries = callables.iter().map(entry::outlined).collect();
    Ok((module, call.map(|it| it.0)))
}
