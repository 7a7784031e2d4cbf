//! A checked expression, and the ways of using it.

use super::Checker;
use super::functions::DeclaredId;
use super::types::{Ty, Type};
use crate::c::library::memory;
use crate::ir::{Expr, Place, Stmt};
use crate::syntax::{Name, Span};
use crate::{Mistake, Result};

#[derive(Clone)]
pub struct Typed {
    /// Never a reference.
    pub ty: Ty,
    pub form: Form,
    pub span: Span,
    pub is_const: bool,
}

#[derive(Clone)]
pub enum Form {
    /// If it is an aggregate, nothing else owns it.
    Value(Expr),
    /// The place, once those statements have run.
    Place(Vec<Stmt>, Place),
    /// Where this points.
    Pointed(Expr),
    /// A variable whose value is known.
    Constant(Expr, Place),
    /// `?:` between two places.
    Either(Expr, Box<[Typed; 2]>),
    Braces(Vec<Typed>),
    Designated(Name, Box<Typed>),
    /// With the template arguments that are written.
    Functions(Vec<DeclaredId>, Vec<Ty>),
}

impl Typed {
    pub fn new(ty: Ty, form: Form, span: Span) -> Self {
        Self { ty, form, span, is_const: false }
    }

    pub fn value(ty: Ty, value: Expr, span: Span) -> Self {
        Self::new(ty, Form::Value(value), span)
    }

    pub fn place(ty: Ty, place: Place, span: Span) -> Self {
        Self::new(ty, Form::Place(vec![], place), span)
    }

    pub fn is_place(&self) -> bool {
        matches!(
            self.form,
            Form::Place(..) | Form::Pointed(_) | Form::Constant(..) | Form::Either(..)
        )
    }

    pub fn is_zero(&self) -> bool {
        matches!(self.form, Form::Value(Expr::Int(0)))
    }

    /// Nothing happens in working it out.
    pub fn is_plain(&self) -> bool {
        match &self.form {
            Form::Value(value) => matches!(value, Expr::Int(_) | Expr::Real(_) | Expr::Text(_)),
            Form::Place(before, place) => before.is_empty() && !matches!(place, Place::Cell(..)),
            Form::Constant(..) => true,
            _ => false,
        }
    }

    /// The same, once those statements have run.
    pub fn after(self, mut before: Vec<Stmt>) -> Self {
        let form = match self.form {
            Form::Value(value) | Form::Constant(value, _) => Form::Value(value.after(before)),
            Form::Pointed(pointer) => Form::Pointed(pointer.after(before)),
            Form::Either(test, sides) => Form::Either(test.after(before), sides),
            Form::Place(more, place) => {
                before.extend(more);
                Form::Place(before, place)
            }
            other => other,
        };
        Self { form, ..self }
    }
}

impl Checker {
    /// What a variable or a call gives that has this type, which may be a reference.
    pub(super) fn through(&self, it: Typed) -> Result<Typed> {
        let Type::Reference { target, .. } = self.type_of(it.ty) else { return Ok(it) };
        let (span, is_const) = (it.span, it.is_const);
        Ok(Typed { ty: target, form: Form::Pointed(self.read(it)?), span, is_const })
    }

    /// An aggregate is not copied.
    pub(super) fn read(&self, it: Typed) -> Result<Expr> {
        Ok(match it.form {
            Form::Value(value) | Form::Constant(value, _) => value,
            Form::Place(before, place) => Expr::Read(place).after(before).at(it.span),
            Form::Pointed(pointer) => Expr::Read(Place::field(pointer, 0)).at(it.span),
            Form::Either(test, sides) => {
                let [yes, no] = *sides;
                Expr::choose(test, self.read(yes)?, self.read(no)?)
            }
            _ => return Err(Mistake::ExpectedValue.at(it.span.line, &[self.quote(it.span)])),
        })
    }

    /// A value of its own.
    pub(super) fn copied(&mut self, it: Typed) -> Result<Expr> {
        if !(it.is_place() && self.is_aggregate(it.ty)) {
            return self.read(it);
        }
        self.check_copyable(it.ty)?;
        Ok(Expr::native(memory::copy, vec![self.read(it)?]))
    }

    /// A value is given a cell for it.
    pub(super) fn address(&self, it: Typed) -> Result<Expr> {
        Ok(match it.form {
            Form::Place(before, place) => Expr::Address(place).after(before).at(it.span),
            Form::Constant(_, place) => Expr::Address(place),
            Form::Pointed(pointer) => pointer,
            Form::Either(test, sides) => {
                let [yes, no] = *sides;
                Expr::choose(test, self.address(yes)?, self.address(no)?)
            }
            _ => Expr::Boxed(Box::new(self.read(it)?)),
        })
    }

    /// One that can be assigned to, and what must run first.
    pub(super) fn target(&self, it: Typed) -> Result<(Vec<Stmt>, Place)> {
        if it.is_const || !it.is_place() || matches!(self.type_of(it.ty), Type::Array(..)) {
            return Err(Mistake::NotAssignable.at(it.span.line, &[self.quote(it.span)]));
        }
        match it.form {
            Form::Place(before, place) => Ok((before, place)),
            _ => Ok((vec![], Place::field(self.address(it)?, 0))),
        }
    }

    /// Works out what is needed to find it, and does not read it.
    pub(super) fn discarded(&self, it: Typed) -> Result<Expr> {
        match it.form {
            Form::Place(before, Place::Cell(base, index)) => {
                Ok(index.after([before, vec![Stmt::Do(*base)]].concat()))
            }
            Form::Place(before, _) => Ok(Expr::Int(0).after(before)),
            Form::Pointed(pointer) => Ok(pointer),
            Form::Either(test, sides) => {
                let [yes, no] = *sides;
                Ok(Expr::choose(test, self.discarded(yes)?, self.discarded(no)?))
            }
            Form::Functions(..) => Ok(Expr::Int(0)),
            _ => self.read(it),
        }
    }

    /// A function's name becomes a pointer, if it names just one.
    pub(super) fn told(&mut self, it: Typed) -> Result<Typed> {
        let Some(ty) = self.function_pointer_type(&it)? else { return Ok(it) };
        let span = it.span;
        Ok(Typed::value(ty, self.convert(it, ty)?, span))
    }

    /// An array becomes a pointer to its first item.
    pub(super) fn decayed(&mut self, it: Typed) -> Result<Typed> {
        let Type::Array(item, _) = self.type_of(it.ty) else { return self.told(it) };
        let (ty, span) = (self.pointer_to(item)?, it.span);
        let pointer = match self.read(it)? {
            text @ Expr::Text(_) => text,
            array => Expr::Address(Place::field(array, 0)),
        };
        Ok(Typed::value(ty, pointer, span))
    }

    /// It is worked out once, in `before`. What this gives can be cloned.
    pub(super) fn kept(&mut self, it: Typed, before: &mut Vec<Stmt>) -> Result<Typed> {
        if it.is_plain() {
            return Ok(it);
        }
        let (ty, span, is_const) = (it.ty, it.span, it.is_const);
        let pointer = self.address(it)?;
        let form = Form::Pointed(self.context.body.kept(pointer, before));
        Ok(Typed { ty, form, span, is_const })
    }
}
