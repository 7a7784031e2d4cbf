//! Widening, boxing and casts.

use super::classes::{BOXES, ClassId};
use super::overloads::Argument;
use super::types::{Type, widens};
use super::{Checker, Typed};
use crate::ir::{Expr, Num, Place};
use crate::java::natives::{self, Spelling};
use crate::java::tree::{self, PRIMITIVES};
use crate::lower::convert;
use crate::syntax::Span;
use crate::{Mistake, Problem, Result, Unsupported};

impl Checker {
    pub(super) fn text(&mut self, text: &str) -> Expr {
        self.module.text(text.encode_utf16().collect())
    }

    /// A mistake about types, unless one of them was not inferred.
    pub(super) fn wrong_types(
        &self,
        mistake: Mistake,
        types: &[Type],
        line: u32,
        words: &[&str],
    ) -> Box<Problem> {
        match types.contains(&Type::Unknown) {
            true => Unsupported::Named.at(line, &["<?>"]),
            false => mistake.at(line, words),
        }
    }

    pub(super) fn mismatch(&self, from: &Type, to: &Type, line: u32) -> Box<Problem> {
        let is_number = |it: &Type| matches!(it, Type::Primitive(num) if *num != Num::Bool);
        let mistake =
            if is_number(from) && is_number(to) { Mistake::Lossy } else { Mistake::Mismatch };
        self.wrong_types(
            mistake,
            std::slice::from_ref(from),
            line,
            &[&self.spelt(from), &self.spelt(to)],
        )
    }

    /// As an argument, with boxing or unboxing.
    pub(super) fn fits_loosely(&self, from: &Type, to: &Type) -> bool {
        match to {
            Type::Primitive(to) => self.unboxed(from).is_some_and(|it| widens(it, *to)),
            _ => self.is_subtype(&from.boxed(), to),
        }
    }

    pub(super) fn expecting(&mut self, expr: &tree::Expr, ty: &Type) -> Result<Expr> {
        let value = self.hinted(expr, std::slice::from_ref(ty))?;
        self.assigned(value, ty, expr.span)
    }

    /// The type to which a constant that is small enough narrows by itself.
    pub(super) fn narrowing(&self, value: &Typed, to: &Type) -> Option<Num> {
        let (Expr::Int(constant), &Type::Primitive(from)) = (&value.expr, &value.ty) else {
            return None;
        };
        let fits = |it: &Num| {
            matches!(it, Num::I8 | Num::I16 | Num::U16) && it.wrap(*constant) == *constant
        };
        self.unboxed(to).filter(|it| widens(from, Num::I32) && fits(it))
    }

    pub(super) fn assigned(&mut self, mut value: Typed, to: &Type, span: Span) -> Result<Expr> {
        if let Some(num) = self.narrowing(&value, to) {
            value.ty = Type::Primitive(num);
        }
        if value.ty == Type::Unknown && to.is_reference() {
            return Ok(value.expr);
        }
        if !self.fits_loosely(&value.ty, to) {
            return Err(self.mismatch(&value.ty, to, span.line));
        }
        match *to {
            Type::Primitive(num) => Ok(self.as_number(value, num, span)),
            _ => self.as_object(value),
        }
    }

    /// Of a primitive value or its box.
    pub(super) fn as_number(&self, value: Typed, to: Num, span: Span) -> Expr {
        let from = self.unboxed(&value.ty).unwrap_or(to);
        let is_boxed = value.ty.is_reference();
        convert(
            from,
            to,
            if is_boxed { Expr::Read(Place::field(value.expr, 0)).at(span) } else { value.expr },
        )
    }

    pub(super) fn as_object(&mut self, value: Typed) -> Result<Expr> {
        match value.ty.boxed().class().filter(|_| !value.ty.is_reference()) {
            Some(class) => self.call_library(class, "valueOf", vec![value]),
            None => Ok(value.expr),
        }
    }

    pub(super) fn call_library(
        &mut self,
        class: ClassId,
        name: &str,
        values: Vec<Typed>,
    ) -> Result<Expr> {
        let (ty, arguments) = (Type::raw(class), values.into_iter().map(Argument::Value).collect());
        Ok(self
            .call_on(super::calls::Receiver::Type(ty), name, arguments, &[], Span::default())?
            .expr)
    }

    /// What a native needs to write a value out. An object has become its string.
    pub(super) fn printable(&mut self, value: Typed) -> Result<(Spelling, Expr)> {
        Ok(match value.ty {
            Type::Primitive(num) => (Spelling::of(num), value.expr),
            _ if self.is_subtype(&value.ty, &Type::string()) => (Spelling::Plain, value.expr),
            _ => (
                Spelling::Plain,
                self.call_library(super::classes::STRING, "written", vec![value])?,
            ),
        })
    }

    pub(super) fn cast(&mut self, value: Typed, to: Type, span: Span) -> Result<Typed> {
        let expr = match (self.unboxed(&value.ty), &to) {
            (Some(from), &Type::Primitive(num)) => {
                let is_allowed = if value.ty.is_reference() {
                    widens(from, num)
                } else {
                    (from == Num::Bool) == (num == Num::Bool)
                };
                if !is_allowed {
                    return Err(Mistake::Mismatch
                        .at(span.line, &[&self.spelt(&value.ty), &self.spelt(&to)]));
                }
                self.as_number(value, num, span)
            }
            (None, &Type::Primitive(num)) if value.ty.is_reference() => {
                let class = BOXES + PRIMITIVES.iter().position(|it| it.1 == num).unwrap_or(0);
                let boxed = self.cast(value, Type::raw(class), span)?;
                self.as_number(boxed, num, span)
            }
            _ if !matches!(to, Type::Variable(_)) && self.fits_loosely(&value.ty, &to) => {
                self.as_object(value)?
            }
            _ if self.may_be(&value.ty.boxed(), &to) => {
                let shape = Expr::Int(self.object_shape(&to).into());
                Expr::native(natives::cast, vec![self.as_object(value)?, shape]).at(span)
            }
            _ => return Err(self.mismatch(&value.ty, &to, span.line)),
        };
        Ok(Typed::new(expr, to))
    }

    /// Whether one object could have both types.
    pub(super) fn may_be(&self, a: &Type, b: &Type) -> bool {
        let (a, b) = (self.erased(a), self.erased(b));
        let is_interface = |it: &Type| it.class().is_some_and(|it| self.classes[it].is_interface());
        match (&a, &b) {
            _ if !a.is_reference() || !b.is_reference() => false,
            (Type::Array(a), Type::Array(b)) => a == b || self.may_be(a, b),
            _ => {
                self.is_subtype(&a, &b)
                    || self.is_subtype(&b, &a)
                    || is_interface(&a)
                    || is_interface(&b)
            }
        }
    }
}
