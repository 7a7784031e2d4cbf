//! The condition of an `#if`.

use super::macros::Macros;
use crate::ir::Num;
use crate::machine::{Value, numbers};
use crate::syntax::{Expr, ExprKind, Grammar, Number, Operator, Token, TokenKind, Tokens, Unary};
use crate::syntax::{lex, number};
use crate::{Cause, Mistake, Result};
use std::ops::ControlFlow;

struct Condition(Tokens);

/// None if it is no condition.
pub fn holds(tokens: &[Token], macros: &mut Macros) -> Result<Option<bool>> {
    let (mut plain, mut rest) = (vec![], tokens.iter());
    while let Some(token) = rest.next() {
        if &*token.text != "defined" {
            plain.push(token.clone());
            continue;
        }
        let mut name = rest.next();
        if name.is_some_and(|it| &*it.text == "(") {
            (name, _) = (rest.next(), rest.next());
        }
        let text = if name.is_some_and(|it| macros.has(&it.text)) { "1" } else { "0" };
        plain.push(Token { kind: TokenKind::Number, text: text.into(), ..token.clone() });
    }
    let mut expanded = vec![];
    macros.expand(plain, &mut expanded)?;
    expanded.extend(lex("", true));
    let mut parser = Condition(Tokens::new(expanded));
    match parser.expression() {
        Ok(it) => Ok(value_of(&it).filter(|_| parser.0.is_at_end()).map(|it| it != 0)),
        Err(problem) if matches!(problem.cause, Cause::Unsupported(_)) => Err(problem),
        Err(_) => Ok(None),
    }
}

fn value_of(expr: &Expr<i64>) -> Option<i64> {
    let wrapped = |it| value_of(it).map(Value::Int);
    Some(match &*expr.kind {
        ExprKind::Own(value) => *value,
        ExprKind::Unary(Unary::Plus, it) => value_of(it)?,
        ExprKind::Unary(Unary::Minus, it) => value_of(it)?.wrapping_neg(),
        ExprKind::Unary(Unary::Not, it) => (value_of(it)? == 0).into(),
        ExprKind::Unary(Unary::Complement, it) => !value_of(it)?,
        ExprKind::Binary(Operator::And, a, b) => (value_of(a)? != 0 && value_of(b)? != 0).into(),
        ExprKind::Binary(Operator::Or, a, b) => (value_of(a)? != 0 || value_of(b)? != 0).into(),
        ExprKind::Binary(Operator::Arithmetic(it), a, b) => {
            numbers::calculate(*it, Num::I64, wrapped(a)?, wrapped(b)?)?.0.int()
        }
        ExprKind::Binary(Operator::Comparison(it), a, b) => {
            (numbers::outcome(wrapped(a)?, wrapped(b)?, false)? & *it as u8 != 0).into()
        }
        ExprKind::Conditional(test, yes, no) => {
            value_of(if value_of(test)? != 0 { yes } else { no })?
        }
        _ => return None,
    })
}

impl Grammar for Condition {
    type Expr = i64;

    fn tokens(&mut self) -> &mut Tokens {
        &mut self.0
    }

    fn prefixed(&mut self) -> Result<Option<Expr<i64>>> {
        Ok(None)
    }

    fn primary(&mut self) -> Result<Expr<i64>> {
        if self.0.eat("(") {
            let inner = self.expression()?;
            return self.0.expect(")").map(|()| inner);
        }
        let token = self.0.take();
        let value = match (token.kind, number(&token)) {
            (TokenKind::Word, _) => (&*token.text == "true").into(),
            (TokenKind::Number, Ok(Number::Whole { value, .. })) => value as i64,
            _ => return Err(self.0.mistake(Mistake::ExpectedValue)),
        };
        Ok(Expr::own(token.span, value))
    }

    fn suffixed(&mut self, operand: Expr<i64>) -> Result<ControlFlow<Expr<i64>, Expr<i64>>> {
        Ok(ControlFlow::Break(operand))
    }
}
