//! The function that is being lowered, its locals, and those that a lambda takes from around it.

use super::classes::{ClassId, Scope};
use super::types::Type;
use super::{Checker, Typed};
use crate::ir::{Expr, FunctionId, Label, Local, Place, Role};
use crate::lower::Body;
use crate::syntax::{Name, Span};
use crate::{Mistake, Result};

pub const THIS: &str = "this";

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// A parameter, or a variable that is declared with a value.
    Filled,
    /// Declared with no value.
    Empty,
    Final,
    /// Of a catch.
    Caught,
    /// Of an `instanceof`.
    Pattern,
}

#[derive(Clone)]
pub struct Meaning {
    pub local: Local,
    pub ty: Type,
    pub origin: Origin,
    pub constant: Option<Expr>,
}

/// A value that a `switch` yields: where it is left, and where the code goes with it.
pub struct Yielded {
    pub value: Typed,
    pub label: Label,
    pub line: u32,
}

pub struct Frame {
    pub body: Body<Meaning>,
    pub scope: Scope,
    pub result: Type,
    /// The type of what a lambda has been seen to return.
    pub returned: Option<Type>,
    pub is_lambda: bool,
    /// It is a constructor or an initialiser, which may set final fields.
    pub is_initializer: bool,
    /// A lambda's captures, each with its value in the function around it.
    pub captures: Vec<(Name, Expr)>,
    /// The exceptions that are caught or declared here.
    pub handled: Vec<Type>,
    /// For each open `switch` expression, the types that are hoped for and what it has yielded.
    pub switches: Vec<(Vec<Type>, Vec<Yielded>)>,
    /// The variables of patterns, by where each test starts.
    pub patterns: Vec<(Span, Name, Meaning)>,
    pub assigned: Vec<Local>,
    /// Those that a lambda reads, with its line. They must not change.
    pub captured: Vec<(Local, u32)>,
}

impl Frame {
    pub fn new(body: Body<Meaning>, scope: Scope, result: Type) -> Self {
        Self {
            body,
            scope,
            result,
            returned: None,
            is_lambda: false,
            is_initializer: false,
            captures: vec![],
            handled: vec![],
            switches: vec![],
            patterns: vec![],
            assigned: vec![],
            captured: vec![],
        }
    }

    /// For code that belongs to no method.
    pub fn outside(scope: Scope) -> Self {
        Self::new(Body::new("", 0, Role::Library), scope, Type::Void)
    }
}

impl Checker {
    pub(super) fn enter(&mut self, frame: Frame) {
        self.waiting.push(std::mem::replace(&mut self.frame, frame));
    }

    pub(super) fn leave(&mut self) -> Frame {
        let outer = self.waiting.pop().unwrap_or_else(|| Frame::outside(Scope::default()));
        std::mem::replace(&mut self.frame, outer)
    }

    /// Leaves a function that is complete, and puts it in its place. `end` is its last line.
    pub(super) fn finish(&mut self, function: FunctionId, end: u32) -> Result<Frame> {
        let mut frame = self.leave();
        let mut lowered = std::mem::take(&mut frame.body.function);
        if let Some(&(local, line)) =
            frame.captured.iter().find(|it| frame.assigned.contains(&it.0))
        {
            return Err(Mistake::NeedsConstant.at(line, &[&lowered.locals[local as usize].name]));
        }
        if lowered.role != Role::Library
            && super::flow::can_end(&lowered)?
            && frame.result != Type::Void
        {
            return Err(Mistake::MissingReturn.at(end, &[&lowered.name]));
        }
        lowered.body.push(crate::ir::Stmt::Return(None));
        lowered.result = self.held_shape(&frame.result);
        self.module.functions[function as usize] = lowered;
        Ok(frame)
    }

    pub(super) fn class(&self) -> ClassId {
        self.frame.scope.class.unwrap_or_default()
    }

    /// The receiver has no name in a trace until it is used.
    pub(super) fn add_receiver(&mut self) {
        let local = self.frame.body.parameter("", self.reference_shape);
        let ty = self.this_type(self.class());
        self.frame
            .body
            .names
            .push((THIS.into(), Meaning { local, ty, origin: Origin::Final, constant: None }));
    }

    pub(super) fn add_local(
        &mut self,
        name: &Name,
        ty: Type,
        origin: Origin,
        line: u32,
    ) -> Result<Local> {
        let is_taken = self.find_local(name).is_some_and(|it| it.1.origin != Origin::Pattern);
        if is_taken && line > 0 {
            return Err(Mistake::Redeclared.at(line, &[name]));
        }
        let shape = self.held_shape(&ty);
        let local = self.frame.body.local(name, shape);
        self.frame.body.names.push((name.clone(), Meaning { local, ty, origin, constant: None }));
        Ok(local)
    }

    pub(super) fn add_parameter(&mut self, name: &Name, ty: Type, line: u32) -> Result<Local> {
        self.frame.body.function.parameters += 1;
        self.add_local(name, ty, Origin::Filled, line)
    }

    /// With the number of lambdas that lie between.
    pub(super) fn find_local(&self, name: &str) -> Option<(usize, &Meaning)> {
        for (out, frame) in [&self.frame].into_iter().chain(self.waiting.iter().rev()).enumerate() {
            if let Some(meaning) = frame.body.find(name) {
                return Some((out, meaning));
            }
            if !frame.is_lambda {
                break;
            }
        }
        None
    }

    fn frame_at(&mut self, out: usize) -> &mut Frame {
        let at = self.waiting.len() - out;
        self.waiting.get_mut(at).unwrap_or(&mut self.frame)
    }

    pub(super) fn read_local(&mut self, name: &str, line: u32) -> Option<Typed> {
        let (out, meaning) = self.find_local(name)?;
        let Meaning { local, ty, origin, constant } = meaning.clone();
        if let Some(constant) = constant {
            return Some(Typed::new(constant, ty));
        }
        if out > 0 && origin == Origin::Filled && line > 0 {
            self.frame_at(out).captured.push((local, line));
        }
        let mut value = Expr::local(local);
        for out in (0..out).rev() {
            let captures = &mut self.frame_at(out).captures;
            let cell = captures.iter().position(|it| *it.0 == *name).unwrap_or_else(|| {
                captures.push((name.into(), value));
                captures.len() - 1
            });
            value = Expr::Read(Place::field(Expr::local(0), cell));
        }
        Some(Typed::new(value, ty))
    }

    /// Lets a trace show the receiver.
    pub(super) fn uses_this(&mut self) {
        if let Some((out, _)) = self.find_local(THIS) {
            self.frame_at(out).body.function.locals[0].name = THIS.into();
        }
    }

    /// The object of a class around this code. None where that is static.
    pub(super) fn enclosing_object(&mut self, wanted: ClassId) -> Option<Typed> {
        let mut object = self.read_local(THIS, 0)?.expr;
        for class in self.enclosing(self.frame.scope.class) {
            if class == wanted {
                return Some(Typed::new(object, self.this_type(class)));
            }
            self.classes[class].is_inner.then_some(())?;
            object = Expr::Read(Place::field(object, self.outer_cell(class)));
        }
        None
    }
}
