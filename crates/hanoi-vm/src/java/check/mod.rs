//! Checks types and lowers to the IR, in one pass over each body.
//!
//! All of the program is checked. A class of the library is parsed when it is first named, and a
//! method's body is lowered when it is first reached.

mod assignments;
mod bodies;
mod calls;
mod classes;
mod conversions;
mod creation;
mod dispatch;
mod exceptions;
mod expressions;
mod flow;
mod frames;
mod lambdas;
mod members;
mod operators;
mod overloads;
mod shapes;
mod start;
mod statements;
mod statics;
mod switches;
mod type_names;
mod types;
mod variables;

use super::{library, tree};
use crate::ir::{Expr, Form, Module, Shape, ShapeId};
use crate::{Entry, Language, Result};
use classes::{Class, ClassId, Method, Scope};
use dispatch::{Instance, Job};
use frames::Frame;
use std::collections::VecDeque;
use types::{Type, TypeVariable};

/// A lowered expression. It is a constant if it is a plain number or text.
#[derive(Clone)]
struct Typed {
    expr: Expr,
    ty: Type,
}

impl Typed {
    fn new(expr: Expr, ty: Type) -> Self {
        Self { expr, ty }
    }

    fn is_constant(&self) -> bool {
        match self.expr {
            Expr::Int(_) | Expr::Real(_) => matches!(self.ty, Type::Primitive(_)),
            Expr::Text(_) => self.ty == Type::string(),
            _ => false,
        }
    }
}

struct Checker {
    module: Module,
    unit: tree::Unit,
    /// Online judges import `java.util.*` for a program that has no `main`.
    needs_imports: bool,
    library: Vec<(library::Source, Option<ClassId>)>,
    top_level: Vec<ClassId>,
    classes: Vec<Class>,
    methods: Vec<Method>,
    variables: Vec<TypeVariable>,
    /// Of variables that hold references. The eight after it are those of the primitive types.
    reference_shape: ShapeId,
    array_shapes: Vec<(Type, ShapeId)>,
    instances: Vec<Instance>,
    /// The methods that are called through their object.
    selectors: Vec<usize>,
    jobs: VecDeque<Job>,
    /// The class that is initialised before anything else runs.
    first_class: Option<ClassId>,
    /// The function that is being lowered, and those that wait for it, as a lambda's host does.
    frame: Frame,
    waiting: Vec<Frame>,
    /// Of expressions and supertypes, which can lead from one declaration into another.
    depth: u32,
}

pub fn lower(
    source: &str,
    unit: tree::Unit,
    entry: Option<&Entry>,
) -> Result<(Module, Option<String>)> {
    let mut checker = Checker::new(source, unit)?;
    checker.declare_program()?;
    let called = checker.start(entry)?;
    checker.finish_jobs()?;
    Ok((checker.module, called))
}

impl Checker {
    fn new(source: &str, unit: tree::Unit) -> Result<Self> {
        let mut module = Module::new(Language::Java, source);
        let reference_shape = module.add_shape(Shape::new("", Form::Object));
        shapes::add_primitives(&mut module);
        let mut checker = Self {
            module,
            needs_imports: !unit.is_snippet && unit.classes.iter().any(|it| start::has_main(it)),
            unit,
            library: library::sources().into_iter().map(|it| (it, None)).collect(),
            top_level: vec![],
            classes: vec![],
            methods: vec![],
            variables: vec![],
            reference_shape,
            array_shapes: vec![],
            instances: vec![],
            selectors: vec![],
            jobs: VecDeque::new(),
            first_class: None,
            frame: Frame::outside(Scope::default()),
            waiting: vec![],
            depth: 0,
        };
        checker.load_essentials()?;
        Ok(checker)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A program checks only what it reaches.
    #[test]
    fn all_of_the_library_compiles() {
        let mut checker = Checker::new("", tree::Unit::default()).unwrap();
        for source in library::sources() {
            checker.library_class(source.name).expect(source.name);
        }
        let mut failures = vec![];
        for method in 0..checker.methods.len() {
            if !checker.is_abstract(method) {
                checker.function(method);
            }
            while let Err(problem) = checker.finish_jobs() {
                let Method { class, tree, .. } = &checker.methods[method];
                failures.push(format!(
                    "{}.{}: {problem:?}",
                    checker.classes[*class].name(),
                    tree.name
                ));
            }
        }
        assert!(failures.is_empty(), "{}", failures.join("\n"));
    }
}
