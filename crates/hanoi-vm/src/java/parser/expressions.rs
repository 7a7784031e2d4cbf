//! What Java's operators work on.

use super::literals::literal;
use super::{Parser, is_name, starts_type};
use crate::java::tree::{Call, Expr, Modifiers, New, Outcome, Own, Variable, Written, primitive};
use crate::syntax::{Grammar, Span, Statements, TokenKind, Tokens};
use crate::{Mistake, Result};
use std::ops::ControlFlow;

impl Grammar for Parser {
    type Expr = Own;

    fn tokens(&mut self) -> &mut Tokens {
        &mut self.tokens
    }

    fn prefixed(&mut self) -> Result<Option<Expr>> {
        let start = self.tokens.span();
        let past_parameters = if self.tokens.is("(") { self.tokens.past_brackets(0) } else { 1 };
        let own = if !self.is_in_label && self.tokens.is_ahead(past_parameters, "->") {
            self.lambda()?
        } else if self.is_at_cast() {
            self.tokens.skip(1);
            let written = self.written()?;
            self.tokens.expect(")")?;
            Own::Cast(written, self.unary()?)
        } else {
            return Ok(None);
        };
        Ok(Some(Expr::own(self.tokens.since(start), own)))
    }

    fn primary(&mut self) -> Result<Expr> {
        let start = self.tokens.span();
        let own = if let Some(it) = literal(self.tokens.peek(), *self.tokens.last().text == *"-")? {
            self.tokens.skip(1);
            Own::Literal(it)
        } else if self.tokens.eat("(") {
            let inner = self.expression()?;
            self.tokens.expect(")")?;
            Own::Bracketed(inner)
        } else if self.tokens.eat("new") {
            self.creation(None)?
        } else if self.tokens.is("switch") {
            Own::Switch(self.switch()?)
        } else if self.is_at_type_operand() {
            Own::Type(self.written()?)
        } else if is_name(self.tokens.peek()) || self.tokens.is("this") || self.tokens.is("super") {
            let name = self.tokens.take().text;
            if self.tokens.is("(") {
                Own::Call(Call { target: None, types: vec![], name, arguments: self.arguments()? })
            } else {
                Own::Name(name)
            }
        } else {
            return Err(self.tokens.mistake(Mistake::ExpectedValue));
        };
        Ok(Expr::own(self.tokens.since(start), own))
    }

    fn suffixed(&mut self, operand: Expr) -> Result<ControlFlow<Expr, Expr>> {
        let start = operand.span;
        let own = if self.tokens.eat("::") {
            self.type_arguments()?;
            let name = if self.tokens.is("new") { self.tokens.take().text } else { self.name()? };
            Own::Reference(operand, name)
        } else if !self.tokens.eat(".") {
            return Ok(ControlFlow::Break(operand));
        } else if self.tokens.eat("new") {
            self.creation(Some(operand))?
        } else if self.tokens.is("this") || self.tokens.is("class") || self.tokens.is("super") {
            Own::Member(operand, self.tokens.take().text)
        } else {
            let (types, name) = (self.type_arguments()?, self.name()?);
            if self.tokens.is("(") {
                Own::Call(Call { target: Some(operand), types, name, arguments: self.arguments()? })
            } else {
                Own::Member(operand, name)
            }
        };
        Ok(ControlFlow::Continue(Expr::own(self.tokens.since(start), own)))
    }

    fn related(&mut self, left: Expr) -> Result<ControlFlow<Expr, Expr>> {
        if !self.tokens.eat("instanceof") {
            return Ok(ControlFlow::Break(left));
        }
        self.tokens.eat("final");
        let written = self.written()?;
        let name = is_name(self.tokens.peek()).then(|| self.tokens.take().text);
        let span = self.tokens.since(left.span);
        Ok(ControlFlow::Continue(Expr::own(span, Own::InstanceOf(left, written, name))))
    }
}

impl Parser {
    pub(super) fn arguments(&mut self) -> Result<Vec<Expr>> {
        self.tokens.expect("(")?;
        self.list(")", Self::expression)
    }

    fn is_at_cast(&self) -> bool {
        let tokens = &self.tokens;
        let end = tokens.is("(").then(|| self.past_type(1)).flatten();
        end.filter(|&it| tokens.is_ahead(it, ")")).is_some_and(|end| {
            let next = tokens.ahead(end + 1);
            primitive(&tokens.ahead(1).text).is_some()
                || matches!(&*next.text, "(" | "!" | "~")
                || !matches!(next.kind, TokenKind::Sign | TokenKind::End)
                    && *next.text != *"instanceof"
        })
    }

    /// As in `int[]::new` and `int.class`.
    fn is_at_type_operand(&self) -> bool {
        let tokens = &self.tokens;
        let is_plain =
            is_name(tokens.peek()) && !tokens.is_ahead(1, "[") && !tokens.is_ahead(1, "<");
        let is_used = |end| tokens.is_ahead(end, "::") || tokens.is_ahead(end + 1, "class");
        !is_plain && self.past_type(0).is_some_and(is_used)
    }

    fn lambda(&mut self) -> Result<Own> {
        let parameters = match self.tokens.eat("(") {
            true => self.list(")", Self::lambda_parameter)?,
            false => vec![self.lambda_parameter()?],
        };
        self.tokens.expect("->")?;
        let outcome = match self.tokens.is("{") {
            true => Outcome::Statements(vec![self.block()?]),
            false => Outcome::Value(self.expression()?),
        };
        Ok(Own::Lambda(parameters, outcome))
    }

    fn lambda_parameter(&mut self) -> Result<Variable> {
        if !matches!(&*self.tokens.ahead(1).text, "," | ")" | "->") {
            return self.parameter();
        }
        let (span, name) = (self.tokens.span(), self.name()?);
        let written = Written::named("var", Span::default());
        Ok(Variable { span, modifiers: Modifiers::default(), written, name, value: None })
    }

    fn creation(&mut self, outer: Option<Expr>) -> Result<Own> {
        let is_primitive = starts_type(self.tokens.peek()) && !is_name(self.tokens.peek());
        let mut written = self.element_type()?;
        if !self.tokens.is("[") {
            if is_primitive {
                return Err(self.tokens.missing("["));
            }
            let (arguments, body) = (self.arguments()?, self.anonymous_body()?);
            return Ok(Own::New(New { outer, written, arguments, body, constant: None }));
        }
        let mut lengths = vec![];
        while !self.tokens.is_ahead(1, "]") && self.tokens.eat("[") {
            lengths.push(self.expression()?);
            self.tokens.expect("]")?;
        }
        written.dimensions = lengths.len();
        self.dimensions(&mut written)?;
        if !lengths.is_empty() {
            return Ok(Own::NewArray(written, lengths));
        }
        self.tokens.expect("{")?;
        Ok(Own::Items(Some(written), self.list("}", Self::initial_value)?))
    }
}
