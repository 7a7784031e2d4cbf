//! Arithmetic, comparisons and the joining of strings.

use super::types::{BOOLEAN, Type};
use super::{Checker, Typed};
use crate::ir::{Arithmetic, Comparison, Expr, Num};
use crate::java::natives::{self, Spelling};
use crate::java::tree;
use crate::lower::{arithmetic, compare};
use crate::machine::Value;
use crate::syntax::{ExprKind, Operator, Span, Unary};
use crate::{Mistake, Problem, Remark, Remarked, Result, Unsupported};

const PLUS: Operator = Operator::Arithmetic(Arithmetic::Add);
/// In units. Constants can double at each step.
const LONGEST_CONSTANT: usize = 1 << 16;

fn promoted(a: Num, b: Num) -> Option<Num> {
    let widest =
        [Num::Bool, Num::F64, Num::F32, Num::I64].into_iter().find(|&it| it == a || it == b);
    Some(widest.unwrap_or(Num::I32)).filter(|&it| it != Num::Bool)
}

impl Checker {
    fn bad_operands(&self, sign: &str, types: &[Type], span: Span) -> Box<Problem> {
        self.wrong_types(Mistake::BadOperands, types, span.line, &[sign, &self.all_spelt(types)])
    }

    pub(super) fn unary(
        &mut self,
        operator: Unary,
        operand: &tree::Expr,
        span: Span,
    ) -> Result<Typed> {
        let value = self.value(operand)?;
        let num = self.unboxed(&value.ty).and_then(|it| match operator {
            Unary::Not => Some(it).filter(|&it| it == Num::Bool),
            _ => promoted(it, it).filter(|it| operator != Unary::Complement || !it.is_real()),
        });
        let Some(num) = num else {
            return Err(self.bad_operands(operator.sign(), &[value.ty], span));
        };
        let minus_one = if num.is_real() { Expr::Real(-1.0) } else { Expr::Int(-1) };
        let expr = match (operator, self.as_number(value, num, span)) {
            (Unary::Plus, it) => it,
            (Unary::Minus, it) => arithmetic(Arithmetic::Multiply, num, [it, minus_one], false),
            (Unary::Complement, it) => arithmetic(Arithmetic::Xor, num, [it, minus_one], false),
            (Unary::Not, Expr::Int(holds)) => Expr::Int(1 - holds),
            (Unary::Not, it) => it.not(),
        };
        Ok(Typed::new(expr, Type::Primitive(num)))
    }

    pub(super) fn binary(
        &mut self,
        operator: Operator,
        left: &tree::Expr,
        right: &tree::Expr,
        span: Span,
    ) -> Result<Typed> {
        if operator == PLUS {
            return self.sum(left, right, span);
        }
        let (a, b) = (self.value(left)?, self.value(right)?);
        self.operate(operator, a, b, span)
    }

    /// A whole chain of `+`, so that its strings are joined at once.
    fn sum<'a>(
        &mut self,
        mut first: &'a tree::Expr,
        last: &'a tree::Expr,
        span: Span,
    ) -> Result<Typed> {
        let mut terms = vec![last];
        while let ExprKind::Binary(PLUS, left, right) = &*first.kind {
            terms.push(right);
            first = left;
        }
        let mut parts = vec![self.value(first)?];
        for term in terms.into_iter().rev() {
            let value = self.value(term)?;
            match parts.pop_if(|it| it.ty != Type::string()) {
                Some(sum) if parts.is_empty() && value.ty != Type::string() => {
                    let span = first.span.to(term.span);
                    if term.span.of(&self.module.source) == "' '" {
                        let (line, word) = (term.span.line, span.of(&self.module.source).into());
                        self.module.remarks.push(Remarked {
                            which: Remark::AddedSpace,
                            line,
                            word,
                        });
                    }
                    parts.push(self.operate(PLUS, sum, value, span)?);
                }
                other => parts.extend(other.into_iter().chain([value])),
            }
        }
        if parts.len() == 1 { Ok(parts.remove(0)) } else { self.joined(parts, span) }
    }

    fn joined(&mut self, parts: Vec<Typed>, span: Span) -> Result<Typed> {
        if parts.iter().any(|it| it.ty == Type::Void) {
            return Err(self.bad_operands("+", &[Type::string(), Type::Void], span));
        }
        if let Some(constant) = self.joined_constant(&parts) {
            return Ok(Typed::new(self.module.text(constant), Type::string()));
        }
        let mut arguments = vec![Expr::Int(0)];
        for part in parts {
            if arguments.len() > Spelling::MOST {
                arguments = vec![Expr::Int(0), Expr::native(natives::join, arguments)];
            }
            let ((spelling, value), at) = (self.printable(part)?, arguments.len() - 1);
            if let Expr::Int(spellings) = &mut arguments[0] {
                *spellings |= spelling.packed(at);
            }
            arguments.push(value);
        }
        let call = Expr::native(natives::join, arguments);
        Ok(Typed::new(call.at(span), Type::string()))
    }

    fn joined_constant(&self, parts: &[Typed]) -> Option<Vec<u16>> {
        let mut units = vec![];
        for part in parts {
            match (&part.expr, &part.ty) {
                _ if !part.is_constant() || units.len() > LONGEST_CONSTANT => return None,
                (&Expr::Text(text), _) => units.extend(&self.module.texts[text as usize]),
                (&Expr::Int(it), &Type::Primitive(num)) => {
                    Spelling::of(num).write(Value::Int(it), &mut units)
                }
                (&Expr::Real(it), &Type::Primitive(num)) => {
                    Spelling::of(num).write(Value::Real(it), &mut units)
                }
                _ => return None,
            }
        }
        Some(units).filter(|it| it.len() <= LONGEST_CONSTANT)
    }

    pub(super) fn operate(
        &mut self,
        operator: Operator,
        a: Typed,
        b: Typed,
        span: Span,
    ) -> Result<Typed> {
        if operator == PLUS && (a.ty == Type::string() || b.ty == Type::string()) {
            return self.joined(vec![a, b], span);
        }
        let types = [a.ty.clone(), b.ty.clone()];
        let result = match operator {
            Operator::Comparison(it @ (Comparison::Equal | Comparison::Unequal)) => {
                self.equality(it, a, b, span)?
            }
            _ => self.primitive_operation(operator, a, b, span),
        };
        result.ok_or_else(|| self.bad_operands(operator.sign(), &types, span))
    }

    fn equality(
        &mut self,
        comparison: Comparison,
        mut a: Typed,
        mut b: Typed,
        span: Span,
    ) -> Result<Option<Typed>> {
        if a.ty.is_reference() && b.ty.is_reference() {
            // Which results share an object with `ZERO` or `ONE` is the real library's own affair.
            if !span.is_library() && [&a, &b].iter().all(|it| self.spelt(&it.ty) == "BigInteger") {
                return Err(Unsupported::Named.at(span.line, &["BigInteger == BigInteger"]));
            }
            let test = match (a.expr, b.expr) {
                (Expr::Text(a), Expr::Text(b)) => {
                    compare(comparison, Num::I64, Expr::Int(a.into()), Expr::Int(b.into()))
                }
                (a, b) => compare(comparison, Num::I64, a, b),
            };
            return Ok(self.may_be(&a.ty, &b.ty).then_some(Typed::new(test, BOOLEAN)));
        }
        // An `Object` beside a primitive value is cast to that type.
        if self.unboxed(&a.ty).is_none()
            && a.ty != Type::Null
            && self.is_subtype(&b.ty.boxed(), &a.ty)
        {
            a = self.cast(a, b.ty.clone(), span)?;
        } else if self.unboxed(&b.ty).is_none()
            && b.ty != Type::Null
            && self.is_subtype(&a.ty.boxed(), &b.ty)
        {
            b = self.cast(b, a.ty.clone(), span)?;
        }
        Ok(self.primitive_operation(Operator::Comparison(comparison), a, b, span))
    }

    fn primitive_operation(
        &self,
        operator: Operator,
        a: Typed,
        b: Typed,
        span: Span,
    ) -> Option<Typed> {
        let (left, right) = (self.unboxed(&a.ty)?, self.unboxed(&b.ty)?);
        let are_booleans = left == Num::Bool && right == Num::Bool;
        let kinds = match operator {
            Operator::And
            | Operator::Or
            | Operator::Comparison(Comparison::Equal | Comparison::Unequal)
            | Operator::Arithmetic(Arithmetic::And | Arithmetic::Or | Arithmetic::Xor)
                if are_booleans =>
            {
                [Num::I32; 2]
            }
            Operator::And | Operator::Or => return None,
            Operator::Arithmetic(it) if it.is_bitwise() && (left.is_real() || right.is_real()) => {
                return None;
            }
            Operator::Arithmetic(it) if it.is_shift() => {
                [promoted(left, left)?, promoted(right, right)?]
            }
            _ => [promoted(left, right)?; 2],
        };
        let (a, b, num) =
            (self.as_number(a, kinds[0], span), self.as_number(b, kinds[1], span), kinds[0]);
        let expr = match (operator, a, b) {
            (Operator::And, Expr::Int(a), Expr::Int(b)) => Expr::Int(a & b),
            (Operator::Or, Expr::Int(a), Expr::Int(b)) => Expr::Int(a | b),
            (Operator::And, a, b) => Expr::choose(a, b, Expr::Int(0)),
            (Operator::Or, a, b) => Expr::choose(a, Expr::Int(1), b),
            (Operator::Comparison(it), a, b) => compare(it, num, a, b),
            (Operator::Arithmetic(it @ (Arithmetic::Divide | Arithmetic::Remainder)), a, b) => {
                arithmetic(it, num, [a, b], false).at(span)
            }
            (Operator::Arithmetic(it), a, b) => arithmetic(it, num, [a, b], false),
        };
        let is_number = matches!(operator, Operator::Arithmetic(_)) && !are_booleans;
        Some(Typed::new(expr, if is_number { Type::Primitive(num) } else { BOOLEAN }))
    }
}
