//! The call that is made for a program with no `main`.

use super::check::Checker;
use super::tree::{Declaration, Definition, Function};
use crate::syntax::Name;
use crate::{Callable, Entry};
use std::rc::Rc;

pub const NAME: &str = "__entry";

/// A function, and the class that it is a method of.
type Candidate = (Rc<Function>, Option<Name>);

pub fn callables(program: &[Declaration]) -> Vec<Candidate> {
    let defined = |it: &Declaration| match it {
        Declaration::Function(it) if matches!(it.definition, Definition::Block(_)) => {
            Some(it.clone())
        }
        _ => None,
    };
    let mut all = vec![];
    for declaration in program {
        all.extend(defined(declaration).filter(|it| it.owner.is_none()).map(|it| (it, None)));
        if let Declaration::Class(class) = declaration
            && &*class.name == "Solution"
        {
            let methods = class.members.iter().flatten().filter_map(|it| defined(&it.declaration));
            all.extend(methods.map(|it| (it, Some(class.name.clone()))));
        }
    }
    all
}

pub fn outlined((function, _): &Candidate) -> Callable {
    let required = function.parameters.iter().filter(|it| it.default.is_none());
    Callable {
        name: function.name.to_string(),
        line: function.span.line,
        required: required.map(|it| it.name.to_string()).collect(),
        mentions: function.mentions.iter().map(|it| it.to_string()).collect(),
    }
}

/// The call, and a function that makes it.
pub fn call(all: &[Candidate], entry: &Entry, checker: &mut Checker) -> Option<(String, String)> {
    let (function, class) = all.iter().find(|it| *it.0.name == entry.name)?;
    let pairs = entry.arguments.iter().zip(&function.parameters);
    let arguments: Vec<String> =
        pairs.map(|(word, it)| Entry::literal(word, checker.literal_for(&it.ty))).collect();
    let called = format!("{}({})", entry.name, arguments.join(", "));
    let object = class.as_ref().map_or(String::new(), |it| format!("(new {it}())->"));
    let definition = format!("__auto_type {NAME}() {{ return {object}{called}; }}");
    Some((called, definition))
}
