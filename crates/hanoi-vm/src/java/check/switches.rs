//! `switch`, as a statement and as an expression. It becomes a row of tests that jump.

use super::classes::STRING;
use super::frames::Yielded;
use super::types::{INT, Type, widens};
use super::{Checker, Typed};
use crate::ir::{Comparison, Expr, Label, Num, Place, Stmt};
use crate::java::natives;
use crate::java::tree::{self, ClassKind, Outcome, Own, Switch};
use crate::lower::{Lower, compare};
use crate::syntax::Span;
use crate::{Mistake, Result};

impl Checker {
    pub(super) fn switch_statement(&mut self, switch: &Switch) -> Result<()> {
        self.breakable(None, |this, exit| this.cases(switch, Some(exit)))
    }

    pub(super) fn switch_value(&mut self, switch: &Switch, hints: &[Type]) -> Result<Typed> {
        self.frame.switches.push((hints.to_vec(), vec![]));
        let cases =
            self.deeper(switch.head.line, 4, |this| this.scoped(|this| this.cases(switch, None)))?;
        let yielded = self.frame.switches.pop().unwrap_or_default().1;
        let values: Vec<Typed> = yielded.iter().map(|it| it.value.clone()).collect();
        let ty = self
            .wanted_reference(&values, hints)
            .unwrap_or_else(|| self.merged_type(&values, hints));
        let (result, exit) = (self.frame.body.local("", 0), self.frame.body.label());
        let unmatched = Expr::native(natives::refuse, vec![self.text("switch")]);
        let mut statements = vec![Stmt::Block(cases), Stmt::Throw(unmatched)];
        // Only now is the type known that each value must take.
        for Yielded { value, label, line } in yielded {
            let value = self.merged(value, &ty, Span { line, ..switch.head })?;
            statements.extend([
                Stmt::Label(label),
                Stmt::Do(Place::Local(result).assign(value)),
                Stmt::Goto(exit),
            ]);
        }
        statements.push(Stmt::Label(exit));
        Ok(Typed::new(Expr::local(result).after(statements), ty))
    }

    pub(super) fn yielding(&mut self, expr: &tree::Expr) -> Result<()> {
        let line = expr.span.line;
        let hints = self
            .frame
            .switches
            .last()
            .ok_or_else(|| Mistake::Misplaced.at(line, &["yield"]))?
            .0
            .clone();
        let (mut value, mut before) = (self.hinted(expr, &hints)?, vec![]);
        value.expr = self.frame.body.kept(value.expr, &mut before);
        let label = self.frame.body.label();
        self.frame.body.function.body.extend(before.into_iter().chain([Stmt::Goto(label)]));
        if let Some(open) = self.frame.switches.last_mut() {
            open.1.push(Yielded { value, label, line });
        }
        Ok(())
    }

    /// An expression has no `exit`: it is left only by yielding.
    fn cases(&mut self, switch: &Switch, exit: Option<Label>) -> Result<()> {
        let head = if exit.is_some() { switch.head } else { Span::default() };
        let subject = self.stepped(head, |this| this.value(&switch.subject))?;
        let (ty, mut tests) = (subject.ty.clone(), vec![]);
        let key = self.key(subject, switch.subject.span)?;
        let key = self.frame.body.kept(key, &mut tests);
        let labels: Vec<Label> = switch.cases.iter().map(|_| self.frame.body.label()).collect();
        let (mut otherwise, mut seen) = (exit, vec![]);
        for (case, &label) in switch.cases.iter().zip(&labels) {
            if case.labels.is_empty() {
                otherwise = Some(label);
            }
            for constant in &case.labels {
                let number = self.case_number(constant, &ty)?;
                if seen.contains(&number) {
                    return Err(self.about_code(Mistake::Redeclared, constant.span));
                }
                seen.push(number);
                let test = match ty.class() {
                    Some(STRING) => Expr::native(
                        natives::same_text,
                        vec![key.clone(), Expr::Text(number as u32)],
                    ),
                    _ => compare(Comparison::Equal, Num::I32, key.clone(), Expr::Int(number)),
                };
                tests.push(Stmt::If(test, vec![Stmt::Goto(label)], vec![]));
            }
        }
        let is_covered = self.constants_of(&ty).is_some_and(|it| it.len() == seen.len());
        let otherwise = otherwise.or(labels.last().copied().filter(|_| is_covered));
        tests.push(Stmt::Goto(
            otherwise
                .ok_or_else(|| Mistake::Missing.at(switch.head.line, &["default", "switch"]))?,
        ));
        self.frame.body.function.body.extend(tests);
        for (case, label) in switch.cases.iter().zip(labels) {
            self.emit(Stmt::Label(label));
            match &case.outcome {
                Outcome::Statements(all) => self.statements(all)?,
                Outcome::Value(value) if exit.is_some() => self.stepped_effect(value)?,
                Outcome::Value(value) => self.yielding(value)?,
            }
            self.frame
                .body
                .function
                .body
                .extend(exit.filter(|_| !case.falls_through).map(Stmt::Goto));
        }
        Ok(())
    }

    fn constants_of(&self, ty: &Type) -> Option<Vec<&str>> {
        let tree = Some(&self.classes[ty.class()?].tree).filter(|it| it.kind == ClassKind::Enum)?;
        Some(tree.fields.iter().filter(|it| it.modifiers.has("enum")).map(|it| &*it.name).collect())
    }

    /// A string, or an `int`.
    fn key(&mut self, subject: Typed, span: Span) -> Result<Expr> {
        if subject.ty == Type::string() {
            Ok(subject.expr)
        } else if self.constants_of(&subject.ty).is_some() {
            Ok(Expr::Read(Place::field(subject.expr, 1)).at(span))
        } else if self.unboxed(&subject.ty).is_some_and(|it| widens(it, Num::I32)) {
            Ok(self.as_number(subject, Num::I32, span))
        } else {
            Err(self.mismatch(&subject.ty, &INT, span.line))
        }
    }

    /// Its value, its ordinal, or its place among the module's texts.
    fn case_number(&mut self, label: &tree::Expr, ty: &Type) -> Result<i64> {
        if let Some(constants) = self.constants_of(ty) {
            let (Some(Own::Name(name)) | Some(Own::Member(_, name))) = label.as_own() else {
                return Err(self.about_code(Mistake::NeedsConstant, label.span));
            };
            let ordinal = constants.iter().position(|it| **it == **name);
            return ordinal
                .map(|it| it as i64)
                .ok_or_else(|| self.no_member(ty, name, label.span.line));
        }
        match self.expecting(label, &self.unboxed(ty).map_or(ty.clone(), Type::Primitive))? {
            Expr::Int(number) if *ty != Type::string() => Ok(number),
            Expr::Text(text) => Ok(text.into()),
            _ => Err(self.about_code(Mistake::NeedsConstant, label.span)),
        }
    }
}
