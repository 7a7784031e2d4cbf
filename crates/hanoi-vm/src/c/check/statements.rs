//! The statements that C and C++ have beside the shared ones.

use super::Checker;
use super::construct::Given;
use super::names::{Entity, Variable};
use super::operators::promoted;
use super::typed::{Form, Typed};
use super::types::{INT, LONG, Type, VOID, number};
use crate::c::library::containers;
use crate::c::tree::{self, Declaration, OwnExpr, OwnStmt, Parameter, Path};
use crate::ir::{Arithmetic, Catch, Comparison, Expr, Module, Place, Stmt};
use crate::lower::{Body, Lower, compare};
use crate::syntax::{Operator, Span, StmtKind};
use crate::{Mistake, Result, Unsupported};

impl Lower for Checker {
    type Expr = OwnExpr;
    type Stmt = OwnStmt;
    type Meaning = Entity;

    fn body(&mut self) -> &mut Body<Entity> {
        &mut self.context.body
    }

    fn module(&mut self) -> &mut Module {
        &mut self.module
    }

    fn condition(&mut self, test: &tree::Expr) -> Result<Expr> {
        let value = self.expression(test)?;
        self.truth(value)
    }

    fn effect(&mut self, expr: &tree::Expr) -> Result<Expr> {
        let value = self.checked(expr, false)?;
        self.discarded(value)
    }

    fn returning(&mut self, value: Option<&tree::Expr>, span: Span) -> Result<()> {
        let instance =
            self.context.instance.ok_or_else(|| Mistake::Misplaced.at(span.line, &["return"]))?;
        let mut value = value.map(|it| self.expression(it)).transpose()?;
        if self.instances[instance].result.is_none() {
            value = value.map(|it| self.told(it)).transpose()?;
            let pattern = self.declared[self.instances[instance].declared].tree.result.clone();
            let told = value.as_ref().map_or(Ok(VOID), |it| self.deduce_auto(&pattern, it))?;
            self.instances[instance].result = Some(told);
        }
        let result = self.instances[instance].result.unwrap_or(VOID);
        // gcc lets both of these pass in C.
        let statement = match value {
            Some(value) if result == VOID && (value.ty == VOID || !self.is_cpp) => {
                Stmt::Return(Some(self.discarded(value)?))
            }
            Some(value) => Stmt::Return(Some(self.convert(value, result)?)),
            None if result == VOID => Stmt::Return(None),
            None if self.is_cpp => {
                return Err(Mistake::Mismatch.at(span.line, &["void", self.name_of(result)]));
            }
            None => Stmt::Goto(self.context.end),
        };
        self.emit(statement);
        Ok(())
    }

    fn own_statement(&mut self, own: &OwnStmt, span: Span) -> Result<()> {
        self.note_line(span.line);
        match own {
            OwnStmt::Declarations(all) => {
                let declare =
                    |this: &mut Self| all.iter().try_for_each(|it| this.declare(it, true));
                let runs =
                    |it: &Declaration| matches!(it, Declaration::Variable(it) if !it.is_static);
                if all.iter().any(runs) { self.stepped(span, declare) } else { declare(self) }
            }
            OwnStmt::ForEach(variable, range, body) => {
                self.in_block(|this| this.for_each_in(variable, range, body, span))
            }
            OwnStmt::Switch(value, body) => self.in_block(|this| this.switch(value, body, span)),
            OwnStmt::Case(_) => Err(match self.module.source.contains("switch") {
                true => Unsupported::Named.at(span.line, &["switch { { case … } }"]),
                false => Mistake::Misplaced.at(span.line, &["case"]),
            }),
            OwnStmt::Goto(name) => self.stepped(span, |this| {
                let label = this.body().named_label(name);
                this.emit(Stmt::Goto(label));
                Ok(())
            }),
            OwnStmt::Try(body, catches) => {
                let body = self.scoped(|this| this.statement(body))?;
                let catches = catches
                    .iter()
                    .map(|(it, body)| self.catch(it.as_ref(), body))
                    .collect::<Result<_>>()?;
                self.emit(Stmt::Try(body, catches));
                Ok(())
            }
        }
    }
}

impl Checker {
    fn hidden_local(&mut self, value: Typed) -> Result<Typed> {
        let (ty, span, local) = (value.ty, value.span, self.context.body.local("", VOID));
        let value = self.copied(value)?;
        self.emit(Stmt::Declare(local, Some(value)));
        Ok(Typed::place(ty, Place::Local(local), span))
    }

    /// Where a range starts and ends.
    fn bounds(&mut self, range: &tree::Expr) -> Result<[Typed; 2]> {
        let (mut range, mut before) = (self.expression(range)?, vec![]);
        let span = range.span;
        if let Form::Braces(items) = &range.form {
            let item = self.decayed_type(items.first().map_or(INT, |it| it.ty))?;
            let Entity::Template(tree, home) =
                self.find_type(&Path::plain("initializer_list".into(), 0))?
            else {
                return Err(self.mismatch(&range, item));
            };
            let ty =
                self.instantiate(&tree, home, vec![item], &Path::plain(tree.name.clone(), 0))?;
            range = Typed::value(ty, self.convert(range, ty)?, span);
        }
        let range = self.kept(range, &mut before)?;
        before.into_iter().for_each(|it| self.emit(it));
        if self.class_of(range.ty).is_some() {
            return Ok([
                self.call_method(range.clone(), "begin", vec![], span)?,
                self.call_method(range, "end", vec![], span)?,
            ]);
        }
        if !matches!(self.type_of(range.ty), Type::Array(..)) {
            return Err(self.bad_operands(":", &[&range], span));
        }
        let count = match self.type_of(range.ty) {
            Type::Array(_, Some(count)) => Expr::Int(count.into()),
            _ => Expr::native(containers::count, vec![self.read(range.clone())?]),
        };
        let first = self.decayed(range)?;
        let end = self.binary(
            Operator::Arithmetic(Arithmetic::Add),
            first.clone(),
            Typed::value(LONG, count, span),
            span,
        )?;
        Ok([first, end])
    }

    fn for_each_in(
        &mut self,
        variable: &tree::Variable,
        range: &tree::Expr,
        body: &tree::Stmt,
        span: Span,
    ) -> Result<()> {
        let head = self.step(span);
        self.emit(head.clone());
        let [first, end] = self.bounds(range)?;
        let (at, end) = (self.hidden_local(first)?, self.hidden_local(end)?);
        self.looping(
            |this| {
                let goes_on =
                    this.binary(Operator::Comparison(Comparison::Unequal), at.clone(), end, span)?;
                this.truth(goes_on)
            },
            |this| {
                let item = this.dereference(at.clone(), range.span)?;
                this.declare_local(variable, Some(Given::Value(item)))?;
                this.statement(body)
            },
            |this| {
                this.emit(head);
                let step = this.stepping(Arithmetic::Add, false, at.clone(), false, span)?;
                let step = this.discarded(step)?;
                this.emit(Stmt::Do(step));
                Ok(())
            },
        )
    }

    fn switch(&mut self, value: &tree::Expr, body: &tree::Stmt, span: Span) -> Result<()> {
        let StmtKind::Block(all) = &*body.kind else { return Ok(()) };
        let (num, value) = self.stepped(span, |this| {
            let value = this.expression(value)?;
            let num = this.num_of(value.ty).filter(|it| !it.is_real()).map(promoted);
            let num = num.ok_or_else(|| this.mismatch(&value, INT))?;
            let value = Typed::value(number(num), this.convert(value, number(num))?, span);
            let kept = this.hidden_local(value)?;
            Ok((num, this.read(kept)?))
        })?;
        self.breakable(None, |this, exit| {
            let (mut labels, mut seen, mut default) = (vec![], vec![], exit);
            for statement in all {
                let StmtKind::Own(OwnStmt::Case(case)) = &*statement.kind else { continue };
                let label = this.body().label();
                labels.push(label);
                let Some(case) = case else {
                    default = label;
                    continue;
                };
                let constant = num.wrap(this.constant(case)?);
                if seen.contains(&constant) {
                    return Err(Mistake::Redeclared.at(case.span.line, &[this.quote(case.span)]));
                }
                seen.push(constant);
                let is_it = compare(Comparison::Equal, num, value.clone(), Expr::Int(constant));
                this.emit(Stmt::If(is_it, vec![Stmt::Goto(label)], vec![]));
            }
            this.emit(Stmt::Goto(default));
            let mut labels = labels.into_iter();
            all.iter().try_for_each(|statement| match *statement.kind {
                StmtKind::Own(OwnStmt::Case(_)) => {
                    this.emit(Stmt::Label(labels.next().unwrap_or(exit)));
                    Ok(())
                }
                _ => this.statement(statement),
            })
        })
    }

    /// What is thrown is in a cell, so any parameter is a reference to it.
    fn catch(&mut self, parameter: Option<&Parameter>, body: &tree::Stmt) -> Result<Catch> {
        let caught = parameter
            .map(|it| self.parameter_type(it, None))
            .transpose()?
            .map(|it| self.referred(it));
        let ty = self.reference_to(caught.unwrap_or(VOID), true)?;
        let name = parameter.map(|it| it.name.clone()).unwrap_or_default();
        let local = self.context.body.local(&name, ty);
        self.context.caught.push(local);
        let body = self.scoped(|this| {
            this.define(name, Entity::Variable(Variable::new(Place::Local(local), ty)), true)?;
            this.statement(body)
        });
        self.context.caught.pop();
        Ok(Catch { shapes: caught.into_iter().collect(), local, body: body? })
    }
}
