//! Branches and loops, and the statements that a trace steps through.

use super::body::{Body, Filling, Target};
use crate::ir::{Expr, Label, Module, Stmt};
use crate::syntax::{self, Name, Span, StmtKind};
use crate::{Mistake, Result, Statement};
use std::mem::{replace, take};

/// A longer statement is not written out with its values.
const LONGEST_FILLED: u32 = 1000;

pub trait Lower: Sized {
    /// A language's own expressions and statements.
    type Expr;
    type Stmt;
    /// What it knows of a local name.
    type Meaning;

    fn body(&mut self) -> &mut Body<Self::Meaning>;
    fn module(&mut self) -> &mut Module;
    /// Gives 0 or 1.
    fn condition(&mut self, test: &syntax::Expr<Self::Expr>) -> Result<Expr>;
    /// One whose value is not used.
    fn effect(&mut self, expr: &syntax::Expr<Self::Expr>) -> Result<Expr>;
    /// These two emit what they lower. The second must use `stepped` itself.
    fn returning(&mut self, value: Option<&syntax::Expr<Self::Expr>>, span: Span) -> Result<()>;
    fn own_statement(&mut self, own: &Self::Stmt, span: Span) -> Result<()>;

    fn emit(&mut self, statement: Stmt) {
        self.body().emit(statement);
    }

    /// What `lower` emits, with names of its own.
    fn scoped(&mut self, lower: impl FnOnce(&mut Self) -> Result<()>) -> Result<Vec<Stmt>> {
        let body = self.body();
        let outer = take(&mut body.function.body);
        let scope = replace(&mut body.scope, body.names.len());
        let lowered = lower(self);
        let body = self.body();
        body.names.truncate(replace(&mut body.scope, scope));
        let inner = replace(&mut body.function.body, outer);
        lowered.map(|()| inner)
    }

    /// Emits that as a block.
    fn in_block(&mut self, lower: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let block = self.scoped(lower)?;
        self.emit(Stmt::Block(block));
        Ok(())
    }

    /// Starts a statement of the trace, whose holes are those that `lower` notes.
    fn stepped<T>(&mut self, span: Span, lower: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if span.is_library() || self.body().is_in_head {
            return lower(self);
        }
        let Stmt::Reach(number, _) = self.step(span) else { return lower(self) };
        self.emit(Stmt::Reach(number, span));
        let outer = take(&mut self.body().holes);
        let lowered = lower(self);
        let holes: Vec<(Span, Filling)> = replace(&mut self.body().holes, outer);
        let Module { source, outline, .. } = self.module();
        if span.end - span.start <= LONGEST_FILLED {
            outline.statements[number as usize].holes =
                holes.iter().filter_map(|(at, it)| it.hole(*at, span, source)).collect();
        }
        lowered
    }

    /// One with no holes, which can be emitted at several places, as a loop's head is.
    fn step(&mut self, span: Span) -> Stmt {
        if span.is_library() {
            return Stmt::Block(vec![]);
        }
        let Module { source, outline, .. } = self.module();
        let text = span.of(source).chars().take(LONGEST_FILLED as usize).collect();
        outline.statements.push(Statement { line: span.line, text, holes: vec![] });
        Stmt::Reach(outline.statements.len() as u32 - 1, span)
    }

    /// A place that `break` leaves. With `again`, `continue` goes there.
    fn breakable(
        &mut self,
        again: Option<Label>,
        lower: impl FnOnce(&mut Self, Label) -> Result<()>,
    ) -> Result<()> {
        let body = self.body();
        let (names, exit) = (take(&mut body.pending), body.label());
        body.targets.push(Target { names, is_breakable: true, exit, again });
        let lowered = lower(self, exit);
        self.body().targets.pop();
        self.emit(Stmt::Label(exit));
        lowered
    }

    /// `test` starts each round, and may declare names for it. `step` ends it.
    fn looping(
        &mut self,
        test: impl FnOnce(&mut Self) -> Result<Expr>,
        round: impl FnOnce(&mut Self) -> Result<()>,
        step: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let (top, again) = (self.body().label(), self.body().label());
        self.breakable(Some(again), |this, exit| {
            this.emit(Stmt::Label(top));
            this.in_block(|this| {
                let test = test(this)?;
                this.emit(Stmt::If(test.not(), vec![Stmt::Goto(exit)], vec![]));
                this.in_block(round)?;
                this.emit(Stmt::Label(again));
                step(this)
            })?;
            this.emit(Stmt::Goto(top));
            Ok(())
        })
    }

    fn statements(&mut self, all: &[syntax::Stmt<Self::Expr, Self::Stmt>]) -> Result<()> {
        all.iter().try_for_each(|it| self.statement(it))
    }

    fn statement(&mut self, statement: &syntax::Stmt<Self::Expr, Self::Stmt>) -> Result<()> {
        let span = statement.span;
        match &*statement.kind {
            StmtKind::Block(all) => self.in_block(|this| this.statements(all)),
            StmtKind::Expression(expr) => self.stepped(span, |this| discard(this, expr)),
            StmtKind::If(test, yes, no) => self.in_block(|this| {
                let test = this.stepped(span, |this| this.condition(test))?;
                let yes = this.scoped(|this| this.statement(yes))?;
                let no = this.scoped(|this| this.statements(no.as_slice()))?;
                this.emit(Stmt::If(test, yes, no));
                Ok(())
            }),
            StmtKind::For { start: None, test: Some(test), body, .. } => self.looping(
                |this| this.stepped(span, |this| this.condition(test)),
                |this| this.statement(body),
                |_| Ok(()),
            ),
            StmtKind::For { start, test, step, body } => self.in_block(|this| {
                // Its parts run at different times, so none has values filled in.
                let head = this.step(span);
                this.emit(head.clone());
                this.body().is_in_head = true;
                let started = this.statements(start.as_slice());
                this.body().is_in_head = false;
                started?;
                this.looping(
                    |this| test.as_ref().map_or(Ok(Expr::Int(1)), |it| this.condition(it)),
                    |this| this.statement(body),
                    |this| {
                        this.emit(head);
                        step.iter().try_for_each(|it| discard(this, it))
                    },
                )
            }),
            StmtKind::DoWhile(body, test) => self.looping(
                |_| Ok(Expr::Int(1)),
                |this| this.statement(body),
                |this| {
                    let test = this.stepped(span, |this| this.condition(test))?;
                    let exit = this.body().targets.last().map(|it| Stmt::Goto(it.exit));
                    this.emit(Stmt::If(test, vec![], exit.into_iter().collect()));
                    Ok(())
                },
            ),
            StmtKind::Labelled(name, inner) => labelled(self, name, inner),
            StmtKind::Break(name) => leave(self, "break", name, span),
            StmtKind::Continue(name) => leave(self, "continue", name, span),
            StmtKind::Return(value) => {
                self.stepped(span, |this| this.returning(value.as_ref(), span))
            }
            StmtKind::Own(own) => self.own_statement(own, span),
        }
    }
}

fn discard<L: Lower>(lower: &mut L, expr: &syntax::Expr<L::Expr>) -> Result<()> {
    let effect = lower.effect(expr)?;
    lower.emit(Stmt::Do(effect));
    Ok(())
}

fn labelled<L: Lower>(
    lower: &mut L,
    name: &Name,
    inner: &syntax::Stmt<L::Expr, L::Stmt>,
) -> Result<()> {
    let body = lower.body();
    let (start, exit) = (body.named_label(name), body.label());
    body.emit(Stmt::Label(start));
    body.targets.push(Target { names: vec![name.clone()], is_breakable: false, exit, again: None });
    if !matches!(*inner.kind, StmtKind::Block(_) | StmtKind::If(..)) {
        body.pending.push(name.clone());
    }
    let lowered = lower.statement(inner);
    lower.body().pending.clear();
    lower.body().targets.pop();
    lower.emit(Stmt::Label(exit));
    lowered
}

fn leave<L: Lower>(lower: &mut L, word: &str, name: &Option<Name>, span: Span) -> Result<()> {
    let is_meant = |it: &&Target| name.as_ref().map_or(it.is_breakable, |n| it.names.contains(n));
    let mut targets = lower.body().targets.iter().rev().filter(is_meant);
    let label = targets.find_map(|it| if word == "break" { Some(it.exit) } else { it.again });
    let label = label.ok_or_else(|| Mistake::Misplaced.at(span.line, &[word]))?;
    lower.stepped(span, |this| {
        this.emit(Stmt::Goto(label));
        Ok(())
    })
}
