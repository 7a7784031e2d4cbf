//! A function while it is being lowered. `T` is what a language knows of a local name.

use crate::ir::{Expr, Function, Label, Local, Module, Place, Role, ShapeId, Stmt, Variable};
use crate::syntax::{Name, Span};
use crate::{Hole, Mistake, Result};

/// A place is known to be written before so many more are read.
const NEARBY_HOLES: usize = 32;

/// A loop, a `switch` or a labelled statement.
pub(super) struct Target {
    pub names: Vec<Name>,
    /// A `break` with no label passes over a labelled block.
    pub is_breakable: bool,
    pub exit: Label,
    pub again: Option<Label>,
}

pub(super) enum Filling {
    Variable,
    Site(u32),
}

pub struct Body<T> {
    /// Its `body` holds the statements of the innermost open block.
    pub function: Function,
    /// The innermost last.
    pub names: Vec<(Name, T)>,
    /// Where the names of the innermost block start.
    pub(super) scope: usize,
    pub(super) targets: Vec<Target>,
    /// The labels that stand before the statement that comes next.
    pub(super) pending: Vec<Name>,
    pub(super) holes: Vec<(Span, Filling)>,
    gotos: Vec<(Name, Label)>,
    /// The head of a `for` is one statement of the trace, whatever is in it.
    pub(super) is_in_head: bool,
}

impl<T> Body<T> {
    pub fn new(name: &str, line: u32, role: Role) -> Self {
        Self {
            function: Function { name: name.into(), line, role, ..Function::default() },
            names: vec![],
            scope: 0,
            targets: vec![],
            pending: vec![],
            holes: vec![],
            gotos: vec![],
            is_in_head: false,
        }
    }

    pub fn emit(&mut self, statement: Stmt) {
        self.function.body.push(statement);
    }

    /// All of them come before any other local.
    pub fn parameter(&mut self, name: &str, shape: ShapeId) -> Local {
        self.function.parameters += 1;
        self.local(name, shape)
    }

    pub fn local(&mut self, name: &str, shape: ShapeId) -> Local {
        self.function.locals.push(Variable { name: name.into(), shape });
        self.function.locals.len() as Local - 1
    }

    /// Works a value out once, in `before`. What it gives can be used any number of times.
    pub fn kept(&mut self, value: Expr, before: &mut Vec<Stmt>) -> Expr {
        if matches!(value, Expr::Int(_) | Expr::Real(_) | Expr::Text(_)) {
            return value;
        }
        let local = self.local("", 0);
        before.push(Stmt::Declare(local, Some(value)));
        Expr::local(local)
    }

    /// The same for a place, as `+=` needs.
    pub fn kept_place(&mut self, place: Place, before: &mut Vec<Stmt>) -> Place {
        match place {
            Place::Cell(base, index) => {
                Place::cell(self.kept(*base, before), self.kept(*index, before))
            }
            _ => place,
        }
    }

    pub fn label(&mut self) -> Label {
        self.function.labels += 1;
        self.function.labels - 1
    }

    /// The label of that name, for C's `goto`.
    pub fn named_label(&mut self, name: &Name) -> Label {
        if let Some(known) = self.gotos.iter().find(|it| it.0 == *name) {
            return known.1;
        }
        let label = self.label();
        self.gotos.push((name.clone(), label));
        label
    }

    pub fn bind(&mut self, name: &Name, meaning: T, line: u32) -> Result<()> {
        if self.names[self.scope..].iter().any(|it| it.0 == *name) {
            return Err(Mistake::Redeclared.at(line, &[name]));
        }
        self.names.push((name.clone(), meaning));
        Ok(())
    }

    /// A name that the function's own may hide. It must come before those.
    pub fn bind_around(&mut self, name: &Name, meaning: T) {
        self.names.push((name.clone(), meaning));
        self.scope = self.names.len();
    }

    /// For code that is written elsewhere and runs here, as a default argument does.
    pub fn hide_names(&mut self) -> (Vec<(Name, T)>, usize) {
        (std::mem::take(&mut self.names), std::mem::take(&mut self.scope))
    }

    pub fn restore_names(&mut self, hidden: (Vec<(Name, T)>, usize)) {
        (self.names, self.scope) = hidden;
    }

    pub fn find(&self, name: &str) -> Option<&T> {
        self.names.iter().rfind(|it| *it.0 == *name).map(|it| &it.1)
    }

    /// A variable is read here, so a trace can fill its value in.
    pub fn reads(&mut self, span: Span) {
        self.holes.push((span, Filling::Variable));
    }

    /// It is not read there after all.
    pub fn writes(&mut self, span: Span) {
        let near = self.holes.len().saturating_sub(NEARBY_HOLES);
        if let Some(at) = self.holes[near..]
            .iter()
            .position(|it| it.0 == span && matches!(it.1, Filling::Variable))
        {
            self.holes.remove(near + at);
        }
    }

    /// A trace can fill in a call of one of the program's own functions too. Its result has that shape.
    pub fn site(&mut self, module: &mut Module, span: Span, shape: ShapeId, call: Expr) -> Expr {
        if span.is_library() {
            return call;
        }
        self.holes.push((span, Filling::Site(module.sites)));
        module.sites += 1;
        Expr::Got(module.sites - 1, shape, Box::new(call))
    }
}

impl Filling {
    /// None if a macro wrote it, so that it is not in the statement's text.
    pub fn hole(&self, span: Span, statement: Span, source: &str) -> Option<Hole> {
        let units = |end: u32| {
            let before = source.get(statement.start as usize..end as usize)?;
            (end <= statement.end).then(|| before.encode_utf16().count() as u32)
        };
        let (from, to, text) = (units(span.start)?, units(span.end)?, span.of(source));
        match *self {
            Self::Variable => Some(Hole::Variable { from, to, name: text.into() }),
            Self::Site(site) => Some(Hole::Call { from, to, site }),
        }
    }
}
