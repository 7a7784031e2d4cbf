//! `=`, `+=` and `++`.

use super::expressions::unbracketed;
use super::types::{INT, Type};
use super::variables::{Named, Variable};
use super::{Checker, Typed};
use crate::ir::{Arithmetic, Expr, Num, Place, Stmt};
use crate::java::natives;
use crate::java::tree;
use crate::syntax::{ExprKind, Operator, Span};
use crate::{Mistake, Result};

impl Checker {
    fn target(&mut self, target: &tree::Expr) -> Result<Variable> {
        let target = unbracketed(target);
        if let ExprKind::Index(array, index) = &*target.kind {
            let (place, ty) = self.element(array, index)?;
            return Ok(Variable { before: vec![], place, ty, is_final: false });
        }
        match self.named(target, false)? {
            Named::Variable(variable) if !variable.is_final => {
                if let Place::Local(local) = variable.place {
                    self.frame.assigned.push(local);
                }
                Ok(variable)
            }
            Named::Package(name) => Err(self.undeclared(&name, target.span.line)),
            _ => Err(self.about_code(Mistake::NotAssignable, target.span)),
        }
    }

    pub(super) fn assignment(
        &mut self,
        operator: Option<Arithmetic>,
        target: &tree::Expr,
        value: &tree::Expr,
        span: Span,
    ) -> Result<Typed> {
        let Variable { mut before, mut place, ty, .. } = self.target(target)?;
        let value = if let Some(operator) = operator {
            place = self.frame.body.kept_place(place, &mut before);
            let (old, value) =
                (Typed::new(Expr::Read(place.clone()), ty.clone()), self.value(value)?);
            self.updated(operator, old, value, span)?
        } else if self.may_be_narrower(target, &ty) {
            place = self.frame.body.kept_place(place, &mut before);
            let Place::Cell(array, _) = &place else { unreachable!("an item is a cell") };
            Expr::native(natives::storable, vec![(**array).clone(), self.expecting(value, &ty)?])
        } else if before.is_empty() {
            self.expecting(value, &ty)?
        } else {
            // A class is initialised after the value for its field is worked out.
            let (value, mut first) = (self.expecting(value, &ty)?, vec![]);
            let value = self.frame.body.kept(value, &mut first);
            before.splice(0..0, first);
            value
        };
        Ok(Typed::new(place.assign(value).after(before).at(target.span), ty))
    }

    /// An `Object[]` may be a `String[]`, which takes only strings.
    fn may_be_narrower(&self, target: &tree::Expr, item: &Type) -> bool {
        matches!(*unbracketed(target).kind, ExprKind::Index(..))
            && item.class().is_some()
            && !target.span.is_library()
    }

    fn updated(&mut self, operator: Arithmetic, old: Typed, by: Typed, span: Span) -> Result<Expr> {
        let ty = old.ty.clone();
        let result = self.operate(Operator::Arithmetic(operator), old, by, span)?;
        match ty {
            Type::Primitive(_) => Ok(self.cast(result, ty, span)?.expr),
            _ => self.assigned(result, &ty, span),
        }
    }

    pub(super) fn stepping(
        &mut self,
        by: Arithmetic,
        gives_old: bool,
        target: &tree::Expr,
        span: Span,
    ) -> Result<Typed> {
        let Variable { mut before, place, ty, .. } = self.target(target)?;
        let Some(num) = self.unboxed(&ty).filter(|&it| it != Num::Bool) else {
            let words = [if by == Arithmetic::Add { "++" } else { "--" }, &self.spelt(&ty)];
            return Err(self.wrong_types(Mistake::BadOperands, &[ty], span.line, &words));
        };
        let place = self.frame.body.kept_place(place, &mut before);
        let mut old = Expr::Read(place.clone());
        if gives_old {
            old = self.frame.body.kept(old, &mut before);
        }
        let number = Typed::new(
            self.as_number(Typed::new(old.clone(), ty.clone()), num, span),
            Type::Primitive(num),
        );
        let new = Typed::new(
            self.updated(by, number, Typed::new(Expr::Int(1), INT), span)?,
            Type::Primitive(num),
        );
        let mut result = place.assign(self.assigned(new, &ty, span)?);
        if gives_old {
            before.push(Stmt::Do(std::mem::replace(&mut result, old)));
        }
        Ok(Typed::new(result.after(before).at(target.span), ty))
    }
}
