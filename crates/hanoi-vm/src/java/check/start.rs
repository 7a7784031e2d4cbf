//! The function that a run starts with. It calls `main`, or the entry that was chosen.

use super::calls::Receiver;
use super::classes::{MethodId, Scope};
use super::frames::Frame;
use super::overloads::{Argument, Wanted};
use super::types::Type;
use super::{Checker, Typed};
use crate::ir::{Num, Stmt};
use crate::java::parser::parse;
use crate::java::tree::{self, CONSTRUCTOR};
use crate::lower::Lower;
use crate::run::Literal;
use crate::syntax::Span;
use crate::{Callable, Entry, Mistake, Result};

fn is_main(method: &tree::Method) -> bool {
    let takes_words = |it: &tree::Variable| {
        it.written.dimensions == 1 && it.written.path.last().is_some_and(|it| **it == *"String")
    };
    *method.name == *"main"
        && method.parameters.len() <= 1
        && method.parameters.iter().all(takes_words)
}

pub fn has_main(class: &tree::Class) -> bool {
    class.methods.iter().any(|it| is_main(it)) || class.classes.iter().any(|it| has_main(it))
}

impl Checker {
    /// Of several, that of the class which the file would be named after.
    pub(super) fn main(&self) -> Option<MethodId> {
        let mains = (0..self.methods.len())
            .filter(|&it| is_main(&self.methods[it].tree) && !self.is_abstract(it));
        mains.min_by_key(|&it| {
            let (method, class) = (&self.methods[it], &self.classes[self.methods[it].class]);
            let flaws = [
                method.tree.parameters.is_empty(),
                class.around.class.is_some(),
                !class.tree.modifiers.has("public"),
                class.name() != "Main",
            ];
            flaws.iter().fold(0, |all, &it| all * 2 + u8::from(it))
        })
    }

    fn callable_methods(&self) -> Vec<MethodId> {
        let is_outermost = |class: usize| {
            self.enclosing(Some(class)).len() <= 1 + usize::from(self.unit.is_snippet)
        };
        let is_callable = |&it: &MethodId| {
            let method = &self.methods[it];
            !method.tree.span.is_library()
                && *method.tree.name != *CONSTRUCTOR
                && !self.is_abstract(it)
                && is_outermost(method.class)
        };
        (0..self.methods.len()).filter(is_callable).collect()
    }

    fn callable(&self, method: MethodId) -> Callable {
        let tree = &self.methods[method].tree;
        Callable {
            name: tree.name.to_string(),
            line: tree.span.line,
            required: tree.parameters.iter().map(|it| it.name.to_string()).collect(),
            mentions: tree.mentions.iter().map(|it| it.to_string()).collect(),
        }
    }

    /// Gives the entry as it is written.
    pub(super) fn start(&mut self, entry: Option<&Entry>) -> Result<Option<String>> {
        let (main, callable) = (self.main(), self.callable_methods());
        if main.is_none() {
            self.module.outline.entries = callable.iter().map(|&it| self.callable(it)).collect();
        }
        let method = match (entry, main) {
            (Some(entry), _) => {
                let named =
                    callable.into_iter().filter(|&it| *self.methods[it].tree.name == *entry.name);
                let method = named.min_by_key(|&it| {
                    self.methods[it].tree.parameters.len() != entry.arguments.len()
                });
                method.ok_or_else(|| Mistake::Undeclared.at(0, &[&entry.name]))?
            }
            (None, Some(main)) => main,
            (None, None) => return Ok(None),
        };
        let (tree, class) = (self.methods[method].tree.clone(), self.methods[method].class);
        self.enter(Frame::outside(Scope::of(class)));
        self.frame.handled.push(Type::object());
        self.first_class = Some(class);
        let initialization = self.initialization(class);
        self.frame.body.function.body.extend(initialization);
        let written = entry.map(|it| self.entry_arguments(method, it)).transpose()?;
        let result = self.first_call(method, written.as_deref()).map_err(|mut problem| {
            problem.line = tree.span.line;
            problem
        })?;
        self.frame.result = if entry.is_some() { result.ty } else { Type::Void };
        self.emit(Stmt::Return(Some(result.expr)));
        let function = self.module.add_function();
        self.finish(function, 0)?;
        self.module.start = Some(function);
        Ok(written.map(|it| format!("{}({it})", tree.name)))
    }

    fn entry_arguments(&mut self, method: MethodId, entry: &Entry) -> Result<String> {
        let signature = self.signature(method)?;
        let literal = |(at, word): (usize, &String)| {
            let ty = signature.parameters.get(at).unwrap_or(&Type::Void);
            Entry::literal(
                word,
                match self.unboxed(ty) {
                    Some(Num::U16) => Literal::Char,
                    None if self.is_subtype(&Type::string(), ty) => Literal::Text,
                    _ => Literal::Number,
                },
            )
        };
        Ok(entry.arguments.iter().enumerate().map(literal).collect::<Vec<_>>().join(", "))
    }

    fn first_call(&mut self, method: MethodId, written: Option<&str>) -> Result<Typed> {
        let (tree, owner) =
            (self.methods[method].tree.clone(), Type::raw(self.methods[method].class));
        let receiver = match self.is_static(method) {
            true => Receiver::Type(owner.clone()),
            false => Receiver::Value(self.construct(
                &Wanted::new(&owner, CONSTRUCTOR, &[], Span::default()),
                vec![],
                None,
                None,
            )?),
        };
        let written =
            written.unwrap_or(if tree.parameters.is_empty() { "" } else { "new String[0]" });
        let unit = parse(&format!("class Start {{ Object[] all = {{ {written} }}; }}"), true)?;
        let list = unit.classes.first().and_then(|it| it.fields.first()?.value.as_ref()?.as_own());
        let arguments = match list {
            Some(tree::Own::Items(_, items)) => items.iter().map(Argument::Code).collect(),
            _ => vec![],
        };
        self.call_on(receiver, &tree.name, arguments, &[], Span::default())
    }
}
