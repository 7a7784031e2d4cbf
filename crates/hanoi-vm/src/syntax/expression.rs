//! Operators and their precedence. A language adds what they work on.

use super::tree::OPERATORS;
use super::{Expr, ExprKind, Operator, Tokens, Unary};
use crate::Result;
use crate::ir::Arithmetic;
use std::ops::ControlFlow;

/// Of `<`, at which Java's `instanceof` binds too.
const RELATION: u8 = 7;
const SHIFT: u8 = 8;

/// `Continue` with the longer expression, or `Break` with the same one if nothing follows.
pub type Extended<X> = Result<ControlFlow<Expr<X>, Expr<X>>>;

pub trait Grammar: Sized {
    type Expr;

    fn tokens(&mut self) -> &mut Tokens;

    /// Its own prefix, such as a cast, with the operand.
    fn prefixed(&mut self) -> Result<Option<Expr<Self::Expr>>>;

    fn primary(&mut self) -> Result<Expr<Self::Expr>>;

    /// A call, a member, or another suffix of its own.
    fn suffixed(&mut self, operand: Expr<Self::Expr>) -> Extended<Self::Expr>;

    /// An operator of its own that binds as `<` does.
    fn related(&mut self, left: Expr<Self::Expr>) -> Extended<Self::Expr> {
        Ok(ControlFlow::Break(left))
    }

    /// With the comma operator, if it has one.
    fn expression(&mut self) -> Result<Expr<Self::Expr>> {
        self.assignment()
    }

    /// Whatever recurses, or makes a tree deeper, goes through this.
    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let depth = self.tokens().depth;
        let parsed = self.tokens().deepen().and_then(|()| parse(self));
        self.tokens().depth = depth;
        parsed
    }

    /// Items with commas between them, up to and with `close`.
    fn list<T>(
        &mut self,
        close: &str,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut items = vec![];
        while !self.tokens().eat(close) {
            if !items.is_empty() && !self.tokens().eat(",") {
                return Err(self.tokens().missing(close));
            }
            if close == "}" && self.tokens().eat(close) {
                break;
            }
            items.push(self.nested(&mut item)?);
        }
        Ok(items)
    }

    fn assignment(&mut self) -> Result<Expr<Self::Expr>> {
        self.nested(|this| {
            let left = this.binary(1)?;
            if this.tokens().eat("?") {
                let yes = this.expression()?;
                this.tokens().expect(":")?;
                let no = this.assignment()?;
                return Ok(Expr::new(left.span.to(no.span), ExprKind::Conditional(left, yes, no)));
            }
            let (sign, length) = this.tokens().sign();
            let Some(first) = sign.strip_suffix('=') else { return Ok(left) };
            let operator = match OPERATORS.iter().find(|it| it.0 == first) {
                Some(&(_, Operator::Arithmetic(operator), _)) => Some(operator),
                _ => None,
            };
            this.tokens().skip(length);
            let right = this.assignment()?;
            Ok(Expr::new(left.span.to(right.span), ExprKind::Assign(operator, left, right)))
        })
    }

    /// A template's argument, which a `>` or a `>>` ends.
    fn without_relations(&mut self) -> Result<Expr<Self::Expr>> {
        let left = self.binary(SHIFT + 1)?;
        if !self.tokens().eat("<<") {
            return Ok(left);
        }
        let (operator, right) =
            (Operator::Arithmetic(Arithmetic::ShiftLeft), self.binary(SHIFT + 1)?);
        Ok(Expr::new(left.span.to(right.span), ExprKind::Binary(operator, left, right)))
    }

    fn binary(&mut self, loosest: u8) -> Result<Expr<Self::Expr>> {
        self.nested(|this| {
            let mut left = this.unary()?;
            loop {
                let (sign, length) = this.tokens().sign();
                match OPERATORS.iter().find(|it| it.0 == sign && it.2 >= loosest) {
                    Some(&(_, operator, tightness)) => {
                        this.tokens().skip(length);
                        let right = this.binary(tightness + 1)?;
                        let span = left.span.to(right.span);
                        left = Expr::new(span, ExprKind::Binary(operator, left, right));
                    }
                    None if loosest > RELATION => return Ok(left),
                    None => match this.related(left)? {
                        ControlFlow::Continue(longer) => left = longer,
                        ControlFlow::Break(same) => return Ok(same),
                    },
                }
                this.tokens().deepen()?;
            }
        })
    }

    fn unary(&mut self) -> Result<Expr<Self::Expr>> {
        self.nested(|this| {
            let start = this.tokens().span();
            let kind = if let Some(by) = step(this.tokens()) {
                ExprKind::Step { by, is_after: false, target: this.unary()? }
            } else if let Some(it) = Unary::ALL.into_iter().find(|it| this.tokens().eat(it.sign()))
            {
                ExprKind::Unary(it, this.unary()?)
            } else {
                return this.prefixed()?.map_or_else(|| this.postfix(), Ok);
            };
            Ok(Expr::new(this.tokens().since(start), kind))
        })
    }

    fn postfix(&mut self) -> Result<Expr<Self::Expr>> {
        let mut operand = self.primary()?;
        loop {
            let start = operand.span;
            operand = match self.suffixed(operand)? {
                ControlFlow::Continue(longer) => longer,
                ControlFlow::Break(target) => {
                    let kind = if let Some(by) = step(self.tokens()) {
                        ExprKind::Step { by, is_after: true, target }
                    } else if self.tokens().eat("[") {
                        let index = self.expression()?;
                        self.tokens().expect("]")?;
                        ExprKind::Index(target, index)
                    } else {
                        return Ok(target);
                    };
                    Expr::new(self.tokens().since(start), kind)
                }
            };
            self.tokens().deepen()?;
        }
    }
}

fn step(tokens: &mut Tokens) -> Option<Arithmetic> {
    let steps = [("++", Arithmetic::Add), ("--", Arithmetic::Subtract)];
    steps.into_iter().find(|it| tokens.eat(it.0)).map(|it| it.1)
}
