//! Java's side of the shared statements, its declarations, and the `for` over a collection.

use super::calls::Receiver;
use super::expressions::unbracketed;
use super::frames::{Meaning, Origin};
use super::types::{BOOLEAN, Type};
use super::{Checker, Typed};
use crate::ir::{Arithmetic, Comparison, Expr, Module, Num, Place, Stmt};
use crate::java::natives;
use crate::java::tree::{self, Literal, Own, OwnStmt, Variable};
use crate::lower::{Body, Lower, arithmetic, compare};
use crate::syntax::{ExprKind, Operator, Span, StmtKind, Unary};
use crate::{Mistake, Result};

impl Lower for Checker {
    type Expr = Own;
    type Stmt = OwnStmt;
    type Meaning = Meaning;

    fn body(&mut self) -> &mut Body<Meaning> {
        &mut self.frame.body
    }

    fn module(&mut self) -> &mut Module {
        &mut self.module
    }

    fn condition(&mut self, test: &tree::Expr) -> Result<Expr> {
        self.expecting(test, &BOOLEAN)
    }

    fn effect(&mut self, expr: &tree::Expr) -> Result<Expr> {
        let value = match &*expr.kind {
            ExprKind::Step { by, target, .. } => self.stepping(*by, false, target, expr.span),
            ExprKind::Assign(..) | ExprKind::Own(Own::Call(_) | Own::New(_)) => self.value(expr),
            _ => Err(self.about_code(Mistake::Misplaced, expr.span)),
        };
        Ok(value?.expr)
    }

    fn returning(&mut self, value: Option<&tree::Expr>, span: Span) -> Result<()> {
        self.lower_return(value, span)
    }

    fn own_statement(&mut self, own: &OwnStmt, span: Span) -> Result<()> {
        match own {
            OwnStmt::Variables(all) if all.iter().all(|it| it.value.is_none()) => {
                all.iter().try_for_each(|it| self.local(it))
            }
            OwnStmt::Variables(all) => {
                self.stepped(span, |this| all.iter().try_for_each(|it| this.local(it)))
            }
            OwnStmt::Class(tree) => {
                self.declare_local(tree.clone()).and_then(|it| self.link_all(it))
            }
            OwnStmt::ForEach(variable, source, body) => {
                self.in_block(|this| this.for_each(variable, source, body, span))
            }
            OwnStmt::Switch(switch) => self.in_block(|this| this.switch_statement(switch)),
            OwnStmt::Yield(value) => self.stepped(span, |this| this.yielding(value)),
            OwnStmt::Throw(value) => self.stepped(span, |this| this.throwing(value, span)),
            OwnStmt::Try(attempt) => self.in_block(|this| this.attempt(attempt)),
            OwnStmt::Assert(parts) => parts.iter().try_for_each(|it| self.value(it).map(drop)),
        }
    }

    fn statements(&mut self, all: &[tree::Stmt]) -> Result<()> {
        let classes = self.frame.scope.local_classes.len();
        for (at, statement) in all.iter().enumerate() {
            let span = statement.span;
            if at > 0 && !span.is_library() && surely_leaves(&all[at - 1]) {
                return Err(Mistake::Unreachable.at(span.line, &[]));
            }
            self.statement(statement)?;
            if let StmtKind::If(test, yes, None) = &*statement.kind
                && surely_leaves(yes)
            {
                self.keep_patterns(test);
            }
        }
        self.frame.scope.local_classes.truncate(classes);
        Ok(())
    }
}

fn surely_leaves(statement: &tree::Stmt) -> bool {
    match &*statement.kind {
        StmtKind::Return(_) | StmtKind::Break(_) | StmtKind::Continue(_) => true,
        StmtKind::Own(own) => matches!(own, OwnStmt::Throw(_) | OwnStmt::Yield(_)),
        StmtKind::Block(all) => all.last().is_some_and(surely_leaves),
        StmtKind::If(_, yes, Some(no)) => surely_leaves(yes) && surely_leaves(no),
        StmtKind::For { test, body, .. } => {
            let is_true =
                |it: &tree::Expr| matches!(it.as_own(), Some(Own::Literal(Literal::Whole(1, _))));
            test.as_ref().is_none_or(is_true) && !may_break(body)
        }
        _ => false,
    }
}

fn may_break(statement: &tree::Stmt) -> bool {
    match &*statement.kind {
        StmtKind::Block(all) => all.iter().any(may_break),
        StmtKind::If(_, yes, no) => may_break(yes) || no.as_ref().is_some_and(may_break),
        StmtKind::Expression(_) | StmtKind::Return(_) | StmtKind::Own(OwnStmt::Variables(_)) => {
            false
        }
        _ => true,
    }
}

impl Checker {
    pub(super) fn stepped_effect(&mut self, expr: &tree::Expr) -> Result<()> {
        let effect = self.stepped(expr.span, |this| this.effect(expr))?;
        self.emit(Stmt::Do(effect));
        Ok(())
    }

    /// After `if (!(x instanceof T t)) return;`, `t` is there.
    fn keep_patterns(&mut self, test: &tree::Expr) {
        match &*unbracketed(test).kind {
            ExprKind::Binary(Operator::Or, left, right) => {
                [left, right].into_iter().for_each(|it| self.keep_patterns(it))
            }
            ExprKind::Unary(Unary::Not, inner) => {
                let within = inner.span.start..inner.span.end;
                let patterns = self.frame.patterns.iter().filter(|it| within.contains(&it.0.start));
                self.frame.body.names.extend(patterns.map(|it| (it.1.clone(), it.2.clone())));
            }
            _ => {}
        }
    }

    fn local(
        &mut self,
        Variable { span, modifiers, written, name, value }: &Variable,
    ) -> Result<()> {
        let origin = match value {
            None => Origin::Empty,
            Some(_) if modifiers.has("final") => Origin::Final,
            Some(_) => Origin::Filled,
        };
        let (local, value) = match value {
            Some(value) if written.is("var") => {
                let value = self.value(value)?;
                if matches!(value.ty, Type::Void | Type::Null) {
                    return Err(Mistake::Mismatch.at(span.line, &[&self.spelt(&value.ty), "var"]));
                }
                (self.add_local(name, value.ty.clone(), origin, span.line)?, Some(value))
            }
            _ => {
                let ty = self.variable_type(written, &self.frame.scope.clone())?;
                let local = self.add_local(name, ty.clone(), origin, span.line)?;
                (
                    local,
                    value
                        .as_ref()
                        .map(|it| self.expecting(it, &ty))
                        .transpose()?
                        .map(|it| Typed::new(it, ty)),
                )
            }
        };
        if let Some(constant) =
            value.as_ref().filter(|it| origin == Origin::Final && it.is_constant())
        {
            let meanings = self.frame.body.names.iter_mut().filter(|it| it.1.local == local);
            meanings.for_each(|it| it.1.constant = Some(constant.expr.clone()));
        }
        self.emit(Stmt::Declare(local, value.map(|it| it.expr)));
        Ok(())
    }

    fn for_each(
        &mut self,
        variable: &Variable,
        source: &tree::Expr,
        body: &tree::Stmt,
        span: Span,
    ) -> Result<()> {
        let head = self.step(span);
        self.emit(head.clone());
        let (value, mut before) = (self.value(source)?, vec![]);
        let (test, next) = self.walk(value, source.span, &mut before)?;
        self.frame.body.function.body.extend(before);
        let is_inferred = variable.written.is("var");
        let ty = if is_inferred { next.ty.clone() } else { self.resolve_here(&variable.written)? };
        let next = self.assigned(next, &ty, span)?;
        let round = |this: &mut Self| {
            let local = this.add_local(&variable.name, ty, Origin::Filled, span.line)?;
            this.emit(Stmt::Declare(local, Some(next)));
            this.statement(body)
        };
        self.looping(
            |_| Ok(test),
            round,
            |this| {
                this.emit(head);
                Ok(())
            },
        )
    }

    /// Whether there is another item, and that item.
    fn walk(&mut self, source: Typed, span: Span, before: &mut Vec<Stmt>) -> Result<(Expr, Typed)> {
        if let Type::Array(item) = &source.ty {
            let array = self.frame.body.kept(source.expr, before);
            let length = self
                .frame
                .body
                .kept(Expr::native(natives::length, vec![array.clone()]).at(span), before);
            let index = self.frame.body.local("", 0);
            before.push(Stmt::Declare(index, Some(Expr::Int(-1))));
            let step = Place::Local(index).assign(arithmetic(
                Arithmetic::Add,
                Num::I32,
                [Expr::local(index), Expr::Int(1)],
                false,
            ));
            let next =
                Typed::new(Expr::Read(Place::cell(array, Expr::local(index))), Type::clone(item));
            return Ok((compare(Comparison::Less, Num::I32, step, length), next));
        }
        let iterable = self.library_class("Iterable")?;
        let Some(ty) = self.seen_as(&source.ty, iterable) else {
            return Err(self.mismatch(&source.ty, &Type::raw(iterable), span.line));
        };
        let mut iterator = self.call_on(
            Receiver::Value(Typed::new(source.expr, ty)),
            "iterator",
            vec![],
            &[],
            span,
        )?;
        iterator.expr = self.frame.body.kept(iterator.expr, before);
        let test = self.call_on(Receiver::Value(iterator.clone()), "hasNext", vec![], &[], span)?;
        Ok((test.expr, self.call_on(Receiver::Value(iterator), "next", vec![], &[], span)?))
    }
}
