//! `throw` and `try`, and the exceptions that must be caught or declared.

use super::Checker;
use super::calls::Receiver;
use super::frames::Origin;
use super::types::Type;
use crate::ir::{Catch, Comparison, Expr, Num, Stmt};
use crate::java::natives::RAISED;
use crate::java::tree::{self, Own, OwnStmt, Try};
use crate::lower::{Lower, compare};
use crate::syntax::{Span, StmtKind};
use crate::{Mistake, Result};

/// Such a `finally` swallows whatever was thrown.
fn ends_in_return(statement: &tree::Stmt) -> bool {
    match &*statement.kind {
        StmtKind::Block(all) => all.last().is_some_and(ends_in_return),
        kind => matches!(kind, StmtKind::Return(_)),
    }
}

impl Checker {
    fn is_a(&mut self, ty: &Type, class: &str) -> Result<bool> {
        let class = Type::raw(self.library_class(class)?);
        Ok(self.is_subtype(ty, &class))
    }

    pub(super) fn check_handled(&mut self, thrown: &Type, span: Span) -> Result<()> {
        let is_handled = self.frame.handled.iter().any(|it| self.is_subtype(thrown, it));
        if is_handled
            || span.is_library()
            || thrown.class().is_none()
            || self.is_a(thrown, "RuntimeException")?
            || self.is_a(thrown, "Error")?
        {
            return Ok(());
        }
        Err(Mistake::Unhandled.at(span.line, &[&self.spelt(thrown)]))
    }

    fn check_throwable(&mut self, ty: &Type, line: u32) -> Result<()> {
        if *ty == Type::Unknown || self.is_a(ty, "Throwable")? {
            return Ok(());
        }
        Err(Mistake::Mismatch.at(line, &[&self.spelt(ty), "Throwable"]))
    }

    pub(super) fn throwing(&mut self, expr: &tree::Expr, span: Span) -> Result<()> {
        let value = self.value(expr)?;
        self.check_throwable(&value.ty, span.line)?;
        // What is thrown again counts as what its `try` can throw, which is not tracked.
        let is_caught =
            |name| self.find_local(name).is_some_and(|it| it.1.origin == Origin::Caught);
        if !matches!(expr.as_own(), Some(Own::Name(name)) if is_caught(name)) {
            self.check_handled(&value.ty, span)?;
        }
        self.emit(Stmt::Throw(value.expr));
        Ok(())
    }

    pub(super) fn attempt(&mut self, attempt: &Try) -> Result<()> {
        for name in RAISED.split(' ') {
            let class = self.library_class(name)?;
            self.instantiate(class)?;
        }
        let mut caught = vec![];
        for catch in &attempt.catches {
            let types = self.resolve_all(&catch.types, &self.frame.scope.clone())?;
            for (ty, written) in types.iter().zip(&catch.types) {
                self.check_throwable(ty, written.span.line)?;
                if caught.iter().flatten().any(|it| self.is_subtype(ty, it)) {
                    return Err(Mistake::Unreachable.at(written.span.line, &[]));
                }
            }
            caught.push(types);
        }
        let outermost = self.frame.handled.len();
        if attempt.finally.as_ref().is_some_and(ends_in_return) {
            let any = Type::raw(self.library_class("Throwable")?);
            self.frame.handled.push(any);
        }
        let outer = self.frame.handled.len();
        self.frame.handled.extend(caught.iter().flatten().cloned());
        let body = self.scoped(|this| this.with_resources(&attempt.resources, &attempt.body))?;
        self.frame.handled.truncate(outer);
        let mut catches = vec![];
        for (catch, types) in attempt.catches.iter().zip(caught) {
            let ty = types.iter().fold(Type::Null, |all, it| self.common(&all, it));
            let mut local = 0;
            let body = self.scoped(|this| {
                local =
                    this.add_local(&catch.name, ty, Origin::Caught, catch.types[0].span.line)?;
                this.statement(&catch.body)
            })?;
            catches.push(Catch {
                shapes: types.iter().map(|it| self.object_shape(it)).collect(),
                local,
                body,
            });
        }
        self.frame.handled.truncate(outermost);
        if let Some(finally) = &attempt.finally {
            let finally = self.scoped(|this| this.statement(finally))?;
            self.emit(Stmt::Defer(finally));
        }
        self.emit(Stmt::Try(body, catches));
        Ok(())
    }

    fn with_resources(&mut self, resources: &[tree::Stmt], body: &tree::Stmt) -> Result<()> {
        for resource in resources {
            let span = resource.span;
            let value = match &*resource.kind {
                StmtKind::Own(OwnStmt::Variables(declared)) => {
                    self.statement(resource)?;
                    self.read_local(&declared[0].name, span.line)
                }
                StmtKind::Expression(name) => Some(self.value(name)?),
                _ => None,
            };
            let value = value.ok_or_else(|| self.about_code(Mistake::ExpectedValue, span))?;
            let is_open = compare(Comparison::Unequal, Num::I64, value.expr.clone(), Expr::Int(0));
            let close = self.call_on(Receiver::Value(value), "close", vec![], &[], span)?;
            self.emit(Stmt::Defer(vec![Stmt::If(is_open, vec![Stmt::Do(close.expr)], vec![])]));
        }
        self.statement(body)
    }
}
