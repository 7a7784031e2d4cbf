use super::Parser;
use crate::c::tree::{Expr, OwnStmt, Stmt};
use crate::syntax::{Grammar, Span, Statements, TokenKind};
use crate::{Mistake, Result};

impl Statements for Parser {
    type Stmt = OwnStmt;

    fn own_statement(&mut self) -> Result<Option<Stmt>> {
        let start = self.tokens.span();
        let own = if self.tokens.is("{") {
            return self.scope(Self::block).map(Some);
        } else if self.tokens.is("for") && self.is_range_for() {
            return self.scope(|this| this.range_for(start)).map(Some);
        } else if self.tokens.eat("switch") {
            let value = self.bracketed_test()?;
            let head = self.tokens.since(start);
            return Ok(Some(Stmt::own(head, OwnStmt::Switch(value, self.scope(Self::block)?))));
        } else if self.tokens.eat("case") || self.tokens.eat("default") {
            let value =
                if &*self.tokens.last().text == "case" { Some(self.assignment()?) } else { None };
            if self.tokens.is("...") {
                return Err(self.tokens.unsupported("case a ... b"));
            }
            self.tokens.expect(":")?;
            OwnStmt::Case(value)
        } else if self.tokens.eat("goto") {
            let name = self.name()?;
            self.tokens.expect(";")?;
            OwnStmt::Goto(name)
        } else if self.eat_cpp("try") {
            self.guarded()?
        } else if self.tokens.is("if") && self.tokens.is_ahead(1, "constexpr") {
            return Err(self.tokens.unsupported("if constexpr"));
        } else if self.is_cpp && self.tokens.is("using")
            || self.tokens.is("static_assert")
            || self.starts_type()?
        {
            OwnStmt::Declarations(self.declaration(true)?)
        } else {
            return Ok(None);
        };
        Ok(Some(Stmt::own(self.tokens.since(start), own)))
    }

    fn test(&mut self) -> Result<Expr> {
        if self.is_cpp && self.starts_type()? {
            return Err(self.tokens.unsupported("if (auto x = …)"));
        }
        self.expression()
    }
}

impl Parser {
    /// Its head has no `;`, and a `:`.
    fn is_range_for(&self) -> bool {
        let head = (2..self.tokens.past_brackets(1)).map(|by| self.tokens.ahead(by));
        let mut signs = head.filter(|it| it.kind == TokenKind::Sign);
        self.is_cpp
            && signs
                .find(|it| matches!(&*it.text, ";" | ":" | "?"))
                .is_some_and(|it| &*it.text == ":")
    }

    fn range_for(&mut self, start: Span) -> Result<Stmt> {
        self.tokens.skip(1);
        self.tokens.expect("(")?;
        let specifiers = self.specifiers()?;
        let base =
            specifiers.ty.clone().ok_or_else(|| self.tokens.mistake(Mistake::ExpectedType))?;
        let declarator = self.declarator(base, specifiers.is_const, true)?;
        let variable = self.variable(declarator, &specifiers, start)?;
        self.tokens.expect(":")?;
        let range = self.expression()?;
        self.tokens.expect(")")?;
        let head = self.tokens.since(start);
        Ok(Stmt::own(head, OwnStmt::ForEach(variable, range, self.statement()?)))
    }

    fn guarded(&mut self) -> Result<OwnStmt> {
        let body = self.scope(Self::block)?;
        let mut catches = vec![];
        while catches.is_empty() || self.tokens.is("catch") {
            self.tokens.expect("catch")?;
            catches.push(self.scope(|this| Ok((this.parameters()?.0.pop(), this.block()?)))?);
        }
        Ok(OwnStmt::Try(body, catches))
    }
}
