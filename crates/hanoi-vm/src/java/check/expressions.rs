//! The way into an expression, and the kinds that need no file of their own.

use super::frames::Origin;
use super::types::{BOOLEAN, INT, Type};
use super::{Checker, Typed};
use crate::ir::{Expr, Num, Place, Stmt};
use crate::java::natives;
use crate::java::tree::{self, Literal, Own, Written};
use crate::syntax::{ExprKind, Name, Span};
use crate::{Mistake, Problem, Result, Unsupported};

pub fn unbracketed(mut expr: &tree::Expr) -> &tree::Expr {
    while let Some(Own::Bracketed(inner)) = expr.as_own() {
        expr = inner;
    }
    expr
}

impl Checker {
    pub(super) fn value(&mut self, expr: &tree::Expr) -> Result<Typed> {
        self.hinted(expr, &[])
    }

    /// `hints` are the types that its place may want. They give lambdas and generic calls theirs.
    pub(super) fn hinted(&mut self, expr: &tree::Expr, hints: &[Type]) -> Result<Typed> {
        let span = expr.span;
        self.deeper(span.line, 1, |this| match &*expr.kind {
            ExprKind::Unary(operator, operand) => this.unary(*operator, operand, span),
            ExprKind::Step { by, is_after, target } => this.stepping(*by, *is_after, target, span),
            ExprKind::Binary(operator, left, right) => this.binary(*operator, left, right, span),
            ExprKind::Assign(operator, target, value) => {
                this.assignment(*operator, target, value, span)
            }
            ExprKind::Conditional(test, yes, no) => this.conditional(test, [yes, no], hints),
            ExprKind::Index(array, index) => {
                let (place, ty) = this.element(array, index)?;
                Ok(Typed::new(Expr::Read(place).at(span), ty))
            }
            ExprKind::Own(own) => this.own(own, expr, hints),
        })
    }

    fn own(&mut self, own: &Own, expr: &tree::Expr, hints: &[Type]) -> Result<Typed> {
        let span = expr.span;
        match own {
            Own::Literal(literal) => Ok(self.literal(literal)),
            Own::Name(_) | Own::Member(..) | Own::Type(_) => self.named_value(expr),
            Own::Bracketed(inner) => self.hinted(inner, hints),
            Own::Call(call) => self.call(call, hints, span),
            Own::New(new) => self.creation(new, hints, span),
            Own::NewArray(written, lengths) => self.sized_array(written, lengths, span),
            Own::Items(written, items) => self.listed_array(written.as_ref(), items, hints, span),
            Own::Cast(written, operand) => {
                let ty = self.resolve_here(written)?;
                let is_function = super::lambdas::is_function(operand);
                let value = self
                    .hinted(operand, if is_function { std::slice::from_ref(&ty) } else { &[] })?;
                self.cast(value, ty, span)
            }
            Own::InstanceOf(operand, written, name) => {
                self.instance_test(operand, written, name, span)
            }
            Own::Lambda(..) | Own::Reference(..) => {
                self.function_value(expr, hints.first().unwrap_or(&Type::Unknown))
            }
            Own::Switch(switch) => self.switch_value(switch, hints),
        }
    }

    pub(super) fn about_code(&self, mistake: Mistake, span: Span) -> Box<Problem> {
        mistake.at(span.line, &[span.of(&self.module.source)])
    }

    fn literal(&mut self, literal: &Literal) -> Typed {
        match *literal {
            Literal::Whole(value, num) => Typed::new(Expr::Int(value), Type::Primitive(num)),
            Literal::Real(value, num) => Typed::new(Expr::Real(value), Type::Primitive(num)),
            Literal::Text(ref units) => Typed::new(self.module.text(units.clone()), Type::string()),
            Literal::Null => Typed::new(Expr::Int(0), Type::Null),
        }
    }

    pub(super) fn element(
        &mut self,
        array: &tree::Expr,
        index: &tree::Expr,
    ) -> Result<(Place, Type)> {
        let base = self.value(array)?;
        let Type::Array(item) = &base.ty else {
            let words = ["[]", &self.spelt(&base.ty)];
            return Err(self.wrong_types(
                Mistake::BadOperands,
                &[base.ty],
                array.span.line,
                &words,
            ));
        };
        Ok((Place::cell(base.expr, self.expecting(index, &INT)?), Type::clone(item)))
    }

    fn instance_test(
        &mut self,
        operand: &tree::Expr,
        written: &Written,
        name: &Option<Name>,
        span: Span,
    ) -> Result<Typed> {
        let (value, ty) = (self.value(operand)?, self.resolve_here(written)?);
        if !self.may_be(&value.ty, &ty) {
            return Err(self.mismatch(&value.ty, &ty, span.line));
        }
        let shape = Expr::Int(self.object_shape(&ty).into());
        let (mut object, mut before) = (value.expr, vec![]);
        if let Some(name) = name {
            // It stays visible for longer than in Java, so it must not hide anything.
            for class in self.enclosing(self.frame.scope.class) {
                if !span.is_library() && self.find_field(&Type::raw(class), name, span)?.is_some() {
                    return Err(Unsupported::Named.at(span.line, &[span.of(&self.module.source)]));
                }
            }
            let local = self.add_local(name, ty, Origin::Pattern, span.line)?;
            let bound = self.frame.body.names.last().map(|it| (span, it.0.clone(), it.1.clone()));
            self.frame.patterns.extend(bound);
            before.push(Stmt::Declare(
                local,
                Some(std::mem::replace(&mut object, Expr::local(local))),
            ));
        }
        Ok(Typed::new(
            Expr::native(natives::is_instance, vec![object, shape]).after(before),
            BOOLEAN,
        ))
    }

    fn conditional(
        &mut self,
        test: &tree::Expr,
        [yes, no]: [&tree::Expr; 2],
        hints: &[Type],
    ) -> Result<Typed> {
        let test = self.expecting(test, &BOOLEAN)?;
        let sides = [self.hinted(yes, hints)?, self.hinted(no, hints)?];
        let ty = self.merged_type(&sides, hints);
        let are_constant = sides.iter().all(Typed::is_constant);
        let [first, second] = sides;
        let (yes, no) = (self.merged(first, &ty, yes.span)?, self.merged(second, &ty, no.span)?);
        let expr = match test {
            Expr::Int(holds) if are_constant => {
                if holds != 0 {
                    yes
                } else {
                    no
                }
            }
            _ => Expr::choose(test, yes, no),
        };
        Ok(Typed::new(expr, ty))
    }

    /// Of a `?:` or a `switch` that gives one of these.
    pub(super) fn merged_type(&self, values: &[Typed], hints: &[Type]) -> Type {
        let Some(first) = values.first() else { return Type::Unknown };
        if first.ty != Type::Void && values.iter().all(|it| it.ty == first.ty) {
            return first.ty.clone();
        }
        let numbers: Option<Vec<Num>> = values.iter().map(|it| self.unboxed(&it.ty)).collect();
        if let Some(numbers) = numbers {
            let takes = |to: Num, (value, &from): (&Typed, &Num)| {
                let is_small =
                    value.ty == INT && self.narrowing(value, &Type::Primitive(to)).is_some();
                is_small || super::types::widens(from, to)
            };
            let mut candidates = tree::PRIMITIVES
                .iter()
                .map(|it| it.1)
                .filter(|it| *it == Num::I32 || numbers.contains(it));
            if let Some(num) =
                candidates.find(|&to| values.iter().zip(&numbers).all(|it| takes(to, it)))
            {
                return Type::Primitive(num);
            }
        }
        let common = || values.iter().fold(Type::Null, |all, it| self.common(&all, &it.ty.boxed()));
        self.wanted_reference(values, hints).unwrap_or_else(common)
    }

    /// The one type that is wanted, if it is a known reference type that all the values fit.
    pub(super) fn wanted_reference(&self, values: &[Typed], hints: &[Type]) -> Option<Type> {
        let [wanted @ (Type::Class(..) | Type::Array(_))] = hints else { return None };
        let fits = !wanted.is_vague() && values.iter().all(|it| self.fits_loosely(&it.ty, wanted));
        fits.then(|| wanted.clone())
    }

    pub(super) fn merged(&mut self, value: Typed, ty: &Type, span: Span) -> Result<Expr> {
        if value.ty == Type::Void {
            return Err(self.about_code(Mistake::ExpectedValue, span));
        }
        self.assigned(value, ty, span)
    }
}
