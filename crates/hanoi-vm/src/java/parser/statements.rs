//! Declarations, and the statements that C does not have.

use super::{Parser, is_name};
use crate::java::tree::{Case, Catch, Expr, Outcome, Own, OwnStmt, Stmt, Switch, Try, primitive};
use crate::syntax::{ExprKind, Grammar, Statements, StmtKind};
use crate::{Mistake, Result};

impl Statements for Parser {
    type Stmt = OwnStmt;

    fn own_statement(&mut self) -> Result<Option<Stmt>> {
        let (start, word) = (self.tokens.span(), self.tokens.peek().text.clone());
        let next = &*self.tokens.ahead(1).text;
        let own = match &*word {
            "for" if self.is_at_for_each() => return self.for_each().map(Some),
            "switch" => {
                let switch = self.switch()?;
                return Ok(Some(Stmt::own(switch.head, OwnStmt::Switch(switch))));
            }
            "try" => return Ok(Some(Stmt::own(start, OwnStmt::Try(self.attempt()?)))),
            "synchronized" => return Err(self.tokens.unsupported("synchronized")),
            "throw" => {
                self.tokens.skip(1);
                OwnStmt::Throw(self.expression()?)
            }
            "yield"
                if !matches!(next, "=" | "." | "[" | "+=" | "-=" | "*=" | "/=")
                    && !self.tokens.is_ahead(1, ";") =>
            {
                self.tokens.skip(1);
                OwnStmt::Yield(self.expression()?)
            }
            "assert" => {
                self.tokens.skip(1);
                OwnStmt::Assert(self.separated(":", Self::expression)?)
            }
            "static" | "public" | "private" | "protected" => {
                // Most often the method before it was never closed.
                return Err(self.tokens.mistake(Mistake::Misplaced));
            }
            _ => match self.declaration()? {
                Some(class @ OwnStmt::Class(_)) => return Ok(Some(Stmt::own(start, class))),
                Some(variables) => variables,
                None => return Ok(None),
            },
        };
        self.tokens.expect(";")?;
        Ok(Some(Stmt::own(self.tokens.since(start), own)))
    }

    /// Several expressions become a block, which declares nothing.
    fn loop_start(&mut self) -> Result<Stmt> {
        let start = self.tokens.span();
        if let Some(variables) = self.declaration()? {
            self.tokens.expect(";")?;
            return Ok(Stmt::own(start, variables));
        }
        let each = |it: Expr| Stmt::new(it.span, StmtKind::Expression(it));
        let all = self.list(";", Self::expression)?.into_iter().map(each).collect();
        Ok(Stmt::new(start, StmtKind::Block(all)))
    }
}

impl Parser {
    fn declaration(&mut self) -> Result<Option<OwnStmt>> {
        let start = self.tokens.span();
        let is_modified = matches!(&*self.tokens.peek().text, "final" | "abstract" | "@");
        let modifiers = if is_modified { self.modifiers()? } else { Default::default() };
        if self.is_at_class() {
            return Ok(Some(OwnStmt::Class(self.class(modifiers)?)));
        }
        let is_declared = self.past_type(0).is_some_and(|end| is_name(self.tokens.ahead(end)));
        if !is_declared && !is_modified && primitive(&self.tokens.peek().text).is_none() {
            return Ok(None);
        }
        let written = self.written()?;
        Ok(Some(OwnStmt::Variables(self.declarators(&modifiers, &written, start)?)))
    }

    fn is_at_for_each(&self) -> bool {
        let first = 2 + usize::from(self.tokens.is_ahead(2, "final"));
        self.past_type(first).is_some_and(|end| {
            let is_array = self.tokens.is_ahead(end + 1, "[");
            self.tokens.is_ahead(end + if is_array { 3 } else { 1 }, ":")
        })
    }

    fn for_each(&mut self) -> Result<Stmt> {
        let start = self.tokens.take().span;
        self.tokens.expect("(")?;
        let variable = self.parameter()?;
        self.tokens.expect(":")?;
        let source = self.expression()?;
        self.tokens.expect(")")?;
        let head = self.tokens.since(start);
        Ok(Stmt::own(head, OwnStmt::ForEach(variable, source, self.statement()?)))
    }

    pub(super) fn switch(&mut self) -> Result<Switch> {
        let start = self.tokens.take().span;
        let subject = self.bracketed_test()?;
        let (head, line) = (self.tokens.since(start), self.tokens.line());
        self.tokens.expect("{")?;
        let mut cases = vec![];
        while !self.tokens.eat("}") {
            if self.tokens.is_at_end() {
                return Err(Mistake::UnclosedBrace.at(line, &[]));
            }
            cases.push(self.nested(Self::case)?);
        }
        Ok(Switch { head, subject, cases })
    }

    fn case(&mut self) -> Result<Case> {
        let mut labels = vec![];
        if !self.tokens.eat("default") {
            self.tokens.expect("case")?;
            if self.tokens.is("null")
                || self.past_type(0).is_some_and(|it| is_name(self.tokens.ahead(it)))
            {
                return Err(self.tokens.unsupported(&format!("case {}", self.tokens.peek().text)));
            }
            self.is_in_label = true;
            labels = self.separated(",", |this| this.binary(1))?;
            self.is_in_label = false;
        }
        if self.tokens.eat("->") {
            // No statement but a block or a `throw` may follow an arrow.
            if self.tokens.is("switch") {
                let outcome = Outcome::Value(self.expression()?);
                self.tokens.expect(";")?;
                return Ok(Case { labels, falls_through: false, outcome });
            }
            let statement = self.statement()?;
            let outcome = match *statement.kind {
                StmtKind::Expression(value) => Outcome::Value(value),
                _ => Outcome::Statements(vec![statement]),
            };
            return Ok(Case { labels, falls_through: false, outcome });
        }
        self.tokens.expect(":")?;
        let mut statements = vec![];
        while !matches!(&*self.tokens.peek().text, "case" | "default" | "}" | "") {
            statements.push(self.statement()?);
        }
        Ok(Case { labels, falls_through: true, outcome: Outcome::Statements(statements) })
    }

    fn attempt(&mut self) -> Result<Try> {
        self.tokens.skip(1);
        let mut resources = vec![];
        if self.tokens.eat("(") {
            while !self.tokens.eat(")") {
                // Each one encloses the next.
                self.tokens.deepen()?;
                resources.push(self.resource()?);
                if !self.tokens.is(")") {
                    self.tokens.expect(";")?;
                }
            }
        }
        let (body, mut catches) = (self.block()?, vec![]);
        while self.tokens.eat("catch") {
            self.tokens.expect("(")?;
            self.modifiers()?;
            let (types, name) = (self.separated("|", Self::written)?, self.name()?);
            self.tokens.expect(")")?;
            catches.push(Catch { types, name, body: self.block()? });
        }
        let finally = self.tokens.eat("finally").then(|| self.block()).transpose()?;
        if resources.is_empty() && catches.is_empty() && finally.is_none() {
            return Err(self.tokens.missing("catch"));
        }
        Ok(Try { resources, body, catches, finally })
    }

    fn resource(&mut self) -> Result<Stmt> {
        let start = self.tokens.span();
        let kind = match self.declaration()? {
            Some(variables) => StmtKind::Own(variables),
            None => {
                let name = ExprKind::Own(Own::Name(self.name()?));
                StmtKind::Expression(Expr::new(start, name))
            }
        };
        Ok(Stmt::new(self.tokens.since(start), kind))
    }
}
