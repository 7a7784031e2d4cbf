//! Operators that change nothing, built in and overloaded.

use super::Checker;
use super::names::{Entity, GLOBAL};
use super::typed::{Form, Typed};
use super::types::{BOOL, INT, LONG, NULL, Ty, Type, VOID, number};
use crate::c::library::memory;
use crate::c::tree::Root;
use crate::ir::{Arithmetic, Comparison, Expr, Num, Order, Place};
use crate::lower::{arithmetic, compare};
use crate::syntax::{Operator, Span, Unary};
use crate::{Mistake, Problem, Result, Unsupported};

pub fn promoted(num: Num) -> Num {
    if num.bytes() < 4 { Num::I32 } else { num }
}

/// The kinds stand in `Num` in the order in which they win.
fn common(a: Num, b: Num) -> Num {
    std::cmp::max_by_key(promoted(a), promoted(b), |it| *it as u8)
}

fn mirrored(comparison: Comparison) -> Comparison {
    match comparison {
        Comparison::Less => Comparison::Greater,
        Comparison::Greater => Comparison::Less,
        Comparison::AtMost => Comparison::AtLeast,
        Comparison::AtLeast => Comparison::AtMost,
        same => same,
    }
}

impl Checker {
    pub(super) fn bad_operands(&self, sign: &str, operands: &[&Typed], span: Span) -> Box<Problem> {
        Mistake::BadOperands.at(span.line, &[sign, &self.listed(operands.iter().map(|it| it.ty))])
    }

    pub(super) fn overloaded(
        &mut self,
        sign: &str,
        operands: Vec<Typed>,
        span: Span,
    ) -> Result<Typed> {
        self.try_overloaded(sign, operands, span)?
            .map_err(|all| self.bad_operands(sign, &all.iter().collect::<Vec<_>>(), span))
    }

    /// Gives the operands back if no function takes them.
    pub(super) fn try_overloaded(
        &mut self,
        sign: &str,
        mut operands: Vec<Typed>,
        span: Span,
    ) -> Result<std::result::Result<Typed, Vec<Typed>>> {
        if operands.iter().all(|it| self.class_of(it.ty).is_none()) {
            return Ok(Err(operands));
        }
        let name = ["operator", sign].concat();
        let functions = |it| if let Some(Entity::Functions(all)) = it { all } else { vec![] };
        for class in operands.iter().filter_map(|it| self.class_of(it.ty)).collect::<Vec<_>>() {
            self.complete(class)?;
        }
        let members =
            functions(self.class_of(operands[0].ty).and_then(|it| self.member_named(it, &name)));
        let mut free = functions(self.lookup(&name, Root::Global).map(|it| it.0));
        // The library finds the program's operators by their operands' classes.
        if self.is_in_library() && !operands.iter().any(|it| self.involves_own_class(it.ty)) {
            free.retain(|&it| self.declared[it].scope != GLOBAL);
        }
        let member = self.scored(&members, &[], &operands[1..], true)?;
        let free = self.scored(&free, &[], &operands, true)?;
        let order =
            if matches!(sign, "<<" | ">>" | "[]") { Order::Forward } else { Order::Backward };
        match (member, free) {
            (Some((score, instance)), free) if free.is_none_or(|it| score <= it.0) => {
                let mut before = vec![];
                if order == Order::Backward
                    && operands.len() == 2
                    && !operands[0].is_plain()
                    && self.has_effects(&operands[1])
                {
                    let right = operands.remove(1);
                    operands.push(self.kept(right, &mut before)?);
                }
                let object = operands.remove(0);
                Ok(Ok(self
                    .call_in_order(instance, Some(object), operands, span, order)?
                    .after(before)))
            }
            (_, Some((_, instance))) => {
                self.call_in_order(instance, None, operands, span, order).map(Ok)
            }
            _ => Ok(Err(operands)),
        }
    }

    fn involves_own_class(&self, ty: Ty) -> bool {
        let Some(class) = self.class_of(ty).map(|it| &self.classes[it]) else { return false };
        class.tree.line > 0 || class.arguments.iter().any(|&it| self.involves_own_class(it))
    }

    /// By its text: it calls, steps or assigns. That is enough for choosing an order.
    pub(super) fn has_effects(&self, value: &Typed) -> bool {
        let is_typed = !matches!(value.form, Form::Braces(_) | Form::Functions(..));
        let text = self.quote(value.span);
        is_typed
            && !value.is_plain()
            && (text.contains(['(', '=']) || text.contains("++") || text.contains("--"))
    }

    /// A class that has no such operator may still become a number.
    fn built_in(&mut self, value: Typed) -> Result<Typed> {
        match self.conversion_function(value.ty, INT, false)? {
            Some(instance) => {
                let span = value.span;
                self.call_instance(instance, Some(value), vec![], span)
            }
            None => self.decayed(value),
        }
    }

    pub(super) fn unary(&mut self, operator: Unary, operand: Typed, span: Span) -> Result<Typed> {
        let operand = match self.try_overloaded(operator.sign(), vec![operand], span)? {
            Ok(result) => return Ok(result),
            Err(mut operands) => operands.remove(0),
        };
        if operator == Unary::Not {
            let truth = self.truth(operand)?;
            let value = if let Expr::Int(value) = truth {
                Expr::Int((value == 0).into())
            } else {
                truth.not()
            };
            return Ok(Typed::value(self.truth_type(), value, span));
        }
        let operand = self.built_in(operand)?;
        let num = self
            .num_of(operand.ty)
            .map(promoted)
            .filter(|it| operator != Unary::Complement || !it.is_real());
        let num = num.ok_or_else(|| self.bad_operands(operator.sign(), &[&operand], span))?;
        let value = self.convert(operand, number(num))?;
        let value = match operator {
            Unary::Minus if num.is_real() => match value {
                Expr::Real(value) => Expr::Real(-value),
                _ => Expr::native(crate::c::library::maths::negate, vec![value]),
            },
            Unary::Minus => arithmetic(Arithmetic::Subtract, num, [Expr::Int(0), value], true),
            Unary::Complement => {
                arithmetic(Arithmetic::Xor, num, [value, Expr::Int(num.wrap(-1))], true)
            }
            _ => value,
        };
        Ok(Typed::value(number(num), value.at(span), span))
    }

    fn truth_type(&self) -> Ty {
        if self.is_cpp { BOOL } else { INT }
    }

    pub(super) fn binary(
        &mut self,
        operator: Operator,
        a: Typed,
        b: Typed,
        span: Span,
    ) -> Result<Typed> {
        if matches!(operator, Operator::And | Operator::Or) {
            let (a, b, settled) =
                (self.truth(a)?, self.truth(b)?, i64::from(operator == Operator::Or));
            let value = match a {
                Expr::Int(first) if first == settled => a,
                Expr::Int(_) => b,
                _ if settled == 1 => Expr::choose(a, Expr::Int(1), b),
                _ => Expr::choose(a, b, Expr::Int(0)),
            };
            return Ok(Typed::value(self.truth_type(), value, span));
        }
        let mut operands = match self.try_overloaded(operator.sign(), vec![a, b], span)? {
            Ok(result) => return Ok(result),
            Err(operands) => operands,
        };
        let refusal = self.bad_operands(operator.sign(), &[&operands[0], &operands[1]], span);
        let (a, b) = (self.built_in(operands.remove(0))?, self.built_in(operands.remove(0))?);
        let result = match (self.num_of(a.ty).zip(self.num_of(b.ty)), operator) {
            (Some((x, y)), Operator::Arithmetic(it))
                if (x.is_real() || y.is_real())
                    && (it.is_bitwise() || it == Arithmetic::Remainder) =>
            {
                None
            }
            (Some((x, _)), Operator::Arithmetic(it)) if it.is_shift() => {
                self.shift(it, promoted(x), a, b, span)?
            }
            (Some((x, y)), _) => self.numeric(operator, common(x, y), a, b, span)?,
            (None, Operator::Comparison(it)) => self.compare_pointers(it, a, b, span)?,
            (None, Operator::Arithmetic(it)) => self.offset(it, a, b, span)?,
            _ => None,
        };
        result.ok_or(refusal)
    }

    fn shift(
        &mut self,
        operator: Arithmetic,
        num: Num,
        a: Typed,
        b: Typed,
        span: Span,
    ) -> Result<Option<Typed>> {
        let value = match [self.convert(a, number(num))?, self.convert(b, LONG)?] {
            // gcc works a constant out as if the bits went on.
            [Expr::Int(a), Expr::Int(b)] if b >= i64::from(num.bytes() * 8) => {
                Expr::Int(-i64::from(operator != Arithmetic::ShiftLeft && a < 0 && num.is_signed()))
            }
            // `1 << 31` is a common constant, and C++ allows it.
            both @ [_, Expr::Int(_)] => arithmetic(operator, num, both, false),
            both => arithmetic(operator, num, both, true),
        };
        Ok((operator != Arithmetic::ShiftZeros)
            .then(|| Typed::value(number(num), value.at(span), span)))
    }

    fn numeric(
        &mut self,
        operator: Operator,
        num: Num,
        a: Typed,
        b: Typed,
        span: Span,
    ) -> Result<Option<Typed>> {
        let is_constant = matches!(a.form, Form::Constant(..) | Form::Value(_));
        let is_whole_width = self
            .num_of(a.ty)
            .is_some_and(|it| it.bytes() == num.bytes() && it.is_real() == num.is_real());
        // Where the order does not change the result, gcc reads a plain variable last.
        let is_late = a.is_plain() && !is_constant && is_whole_width && self.has_effects(&b);
        let (a, b) = (self.convert(a, number(num))?, self.convert(b, number(num))?);
        let (ty, value) = match operator {
            Operator::Comparison(it) if is_late => {
                (self.truth_type(), compare(mirrored(it), num, b, a))
            }
            Operator::Comparison(it) => (self.truth_type(), compare(it, num, a, b)),
            Operator::Arithmetic(it) => {
                let is_ordered =
                    matches!(it, Arithmetic::Subtract | Arithmetic::Divide | Arithmetic::Remainder);
                (
                    number(num),
                    arithmetic(it, num, if is_late && !is_ordered { [b, a] } else { [a, b] }, true),
                )
            }
            _ => return Ok(None),
        };
        Ok(Some(Typed::value(ty, value.at(span), span)))
    }

    fn compare_pointers(
        &mut self,
        comparison: Comparison,
        a: Typed,
        b: Typed,
        span: Span,
    ) -> Result<Option<Typed>> {
        let target = |it: &Typed| match self.type_of(it.ty) {
            Type::Pointer(target) => Some(target),
            _ => (it.ty == NULL || it.is_zero()).then_some(VOID),
        };
        let Some((x, y)) = target(&a).zip(target(&b)) else { return Ok(None) };
        if x == y && matches!(self.type_of(x), Type::Function(..)) {
            return Err(Unsupported::Addresses.at(span.line, &[]));
        }
        let value = compare(comparison, Num::I64, self.read(a)?, self.read(b)?).at(span);
        let is_allowed = !self.is_cpp || x == VOID || y == VOID || self.is_alike(x, y);
        Ok(is_allowed.then(|| Typed::value(self.truth_type(), value, span)))
    }

    fn offset(
        &mut self,
        operator: Arithmetic,
        a: Typed,
        b: Typed,
        span: Span,
    ) -> Result<Option<Typed>> {
        let (ty, is_whole) = (a.ty, self.num_of(b.ty).is_some_and(|it| !it.is_real()));
        let value = match (self.type_of(ty), operator) {
            (Type::Number(_), Arithmetic::Add) if self.num_of(b.ty).is_none() => {
                return self.offset(operator, b, a, span);
            }
            (Type::Pointer(VOID), _) => {
                return Err(Unsupported::Reinterpreting.at(span.line, &["void", "char"]));
            }
            (Type::Pointer(_), Arithmetic::Subtract) if b.ty == ty => {
                let distance = Expr::native(memory::distance, vec![self.read(a)?, self.read(b)?]);
                return Ok(Some(Typed::value(LONG, distance.at(span), span)));
            }
            (Type::Pointer(_), Arithmetic::Add | Arithmetic::Subtract) if is_whole => {
                let (base, mut by) = (self.read(a)?, self.convert(b, LONG)?);
                if operator == Arithmetic::Subtract {
                    by = arithmetic(operator, Num::I64, [Expr::Int(0), by], false);
                }
                Expr::Address(Place::cell(base, by))
            }
            _ => return Ok(None),
        };
        Ok(Some(Typed::value(ty, value.at(span), span)))
    }

    pub(super) fn conditional(
        &mut self,
        test: Expr,
        yes: Typed,
        no: Typed,
        span: Span,
    ) -> Result<Typed> {
        let is_constant = |it: &Typed| matches!(it.form, Form::Constant(..));
        if self.is_cpp && yes.ty == no.ty && yes.is_place() && no.is_place() && !is_constant(&yes) {
            return Ok(Typed::new(yes.ty, Form::Either(test, Box::new([yes, no])), span));
        }
        let (yes, no) = (self.decayed(yes)?, self.decayed(no)?);
        let ty = match self.num_of(yes.ty).zip(self.num_of(no.ty)) {
            Some((a, b)) if a != b || !self.is_cpp => number(common(a, b)),
            // One side throws, or neither has a value.
            _ if yes.ty == VOID || no.ty == VOID => yes.ty.max(no.ty),
            _ if self.rank(&no, yes.ty, true)?.is_some() && !yes.is_zero() => yes.ty,
            _ => no.ty,
        };
        let mut side = |it: Typed| if it.ty == VOID { self.read(it) } else { self.convert(it, ty) };
        let value = match (test, side(yes)?, side(no)?) {
            (Expr::Int(0), _, chosen) | (Expr::Int(_), chosen, _) => chosen,
            (test, yes, no) => Expr::choose(test, yes, no),
        };
        Ok(Typed::value(ty, value, span))
    }
}
