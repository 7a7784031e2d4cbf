//! `=`, `+=` and `++`. As in gcc, the right side is worked out first.

use super::Checker;
use super::typed::{Form, Typed};
use super::types::{INT, VOID};
use crate::c::library::memory;
use crate::c::tree::{self, OwnExpr};
use crate::ir::{Arithmetic, Expr, Place, Stmt};
use crate::syntax::{Operator, Span};
use crate::{Mistake, Result};

impl Checker {
    pub(super) fn assignment(
        &mut self,
        operator: Option<Arithmetic>,
        [target, value]: [&tree::Expr; 2],
        is_used: bool,
        span: Span,
    ) -> Result<Typed> {
        if let (Some(OwnExpr::Name(path)), Some(OwnExpr::Lambda(_))) =
            (target.as_own(), value.as_own())
        {
            self.context.assigned = Some(path.name.clone());
        }
        let is_call = matches!(value.as_own(), Some(OwnExpr::Call(..)));
        let is_named = matches!(target.as_own(), Some(OwnExpr::Name(_)));
        let target = self.expression(target)?;
        if is_named && operator.is_none() || target.is_plain() {
            self.context.body.writes(target.span);
        }
        let value = self.expression(value)?;
        let sign = [operator.map_or("", |it| Operator::Arithmetic(it).sign()), "="].concat();
        let mut operands = vec![target, value];
        if operands[0].is_const && operands[0].is_place() {
            return Err(Mistake::NotAssignable.at(span.line, &[self.quote(operands[0].span)]));
        }
        let is_plain_copy = operator.is_none()
            && operands[0].ty == operands[1].ty
            && self.check_copyable(operands[0].ty).is_ok();
        if !is_plain_copy {
            operands = match self.try_overloaded(&sign, operands, span)? {
                Ok(result) => return Ok(result),
                Err(operands) => operands,
            };
        }
        let (target, value) = (operands.remove(0), operands.remove(0));
        match operator {
            Some(_) if self.class_of(target.ty).is_some() => {
                Err(self.bad_operands(&sign, &[&target, &value], span))
            }
            Some(operator) => self.update(operator, target, value, is_used, span),
            None if self.class_of(target.ty).is_some() => self.assign_object(target, value, span),
            None => {
                let has_effects = self.has_effects(&value);
                // The place comes first if the call's result goes straight into it.
                let is_place_first = is_call
                    && value.ty == target.ty
                    && !(self.is_cpp && (value.is_place() || self.does_something(&target)));
                let (ty, blamed, mut first) = (target.ty, target.span, vec![]);
                let (before, mut place) = self.target(target)?;
                let mut value = self.convert(value, ty)?;
                if has_effects
                    && !is_place_first
                    && (matches!(place, Place::Cell(..)) || !before.is_empty())
                {
                    value = self.context.body.kept(value, &mut first);
                }
                first.extend(before);
                if is_used {
                    place = self.context.body.kept_place(place, &mut first);
                }
                let target = Typed::new(ty, Form::Place(first, place), blamed);
                Ok(Typed { span, ..assigned(target, value, is_used) })
            }
        }
    }

    /// Finding this place calls or changes something.
    fn does_something(&self, target: &Typed) -> bool {
        fn acts(value: &Expr) -> bool {
            match value {
                Expr::Read(Place::Cell(a, b))
                | Expr::Address(Place::Cell(a, b))
                | Expr::Arithmetic(_, _, a, b) => acts(a) || acts(b),
                Expr::At(_, inner) | Expr::Convert(_, _, inner) => acts(inner),
                Expr::Int(_) | Expr::Read(_) | Expr::Address(_) => false,
                _ => true,
            }
        }
        self.address(target.clone()).is_ok_and(|it| acts(&it))
    }

    fn assign_object(&mut self, target: Typed, value: Typed, span: Span) -> Result<Typed> {
        let (ty, mut before) = (target.ty, vec![]);
        self.check_copyable(ty)?;
        let value = if value.ty == ty { self.read(value)? } else { self.convert(value, ty)? };
        let value = self.context.body.kept(value, &mut before);
        let assign = Expr::native(memory::assign, vec![self.address(target)?, value]);
        Ok(Typed::new(ty, Form::Pointed(assign.after(before).at(span)), span))
    }

    fn update(
        &mut self,
        operator: Arithmetic,
        target: Typed,
        mut value: Typed,
        is_used: bool,
        span: Span,
    ) -> Result<Typed> {
        let (ty, target_span, mut first) = (target.ty, target.span, vec![]);
        if self.has_effects(&value) {
            value = self.decayed(value)?;
            let (ty, read) = (value.ty, self.read(value)?);
            value = Typed::value(ty, self.context.body.kept(read, &mut first), Span::default());
        }
        let (before, place) = self.target(target)?;
        first.extend(before);
        let place = self.context.body.kept_place(place, &mut first);
        let old = Typed::place(ty, place.clone(), target_span);
        let new = self.binary(Operator::Arithmetic(operator), old, value, span)?;
        let new = self.convert(new, ty)?;
        Ok(assigned(Typed::new(ty, Form::Place(first, place), span), new, is_used))
    }

    pub(super) fn stepping(
        &mut self,
        by: Arithmetic,
        is_after: bool,
        target: Typed,
        is_used: bool,
        span: Span,
    ) -> Result<Typed> {
        let one = Typed::value(INT, Expr::Int(1), span);
        self.context.body.writes(target.span);
        if self.class_of(target.ty).is_some() {
            let operands = [target].into_iter().chain(is_after.then_some(one)).collect();
            return self.overloaded(
                if by == Arithmetic::Add { "++" } else { "--" },
                operands,
                span,
            );
        }
        let is_local = matches!(target.form, Form::Place(_, Place::Local(_)));
        if !is_used || !is_after && (self.is_cpp || is_local) {
            return self.update(by, target, one, is_used, span);
        }
        let (ty, target_span) = (target.ty, target.span);
        let (mut before, place) = self.target(target)?;
        let place = Typed::place(ty, self.context.body.kept_place(place, &mut before), target_span);
        let (read, update) = (self.read(place.clone())?, self.update(by, place, one, false, span)?);
        let update = Stmt::Do(self.read(update)?);
        before.extend((!is_after).then(|| update.clone()));
        let value = self.context.body.kept(read, &mut before);
        before.extend(is_after.then_some(update));
        Ok(Typed::value(ty, value.after(before), span))
    }
}

/// The assignment's value is the place itself, which must be one that can be named twice.
fn assigned(target: Typed, value: Expr, is_used: bool) -> Typed {
    let Form::Place(mut before, place) = target.form else { return target };
    if !is_used {
        return Typed::value(VOID, place.assign(value).after(before).at(target.span), target.span);
    }
    before.push(Stmt::Do(place.clone().assign(value).at(target.span)));
    Typed { form: Form::Place(before, place), ..target }
}
