//! Each kind of expression, handed to what checks it.

use super::Checker;
use super::construct::Given;
use super::typed::{Form, Typed};
use super::types::{CHAR, NULL, SIZE, Type, UNTOLD, VOID, number};
use crate::c::library::memory;
use crate::c::tree::{self, OwnExpr, TypeName};
use crate::ir::{Expr, Stmt};
use crate::lower::Lower;
use crate::syntax::{ExprKind, Span};
use crate::{Mistake, Result, Unsupported};

impl Checker {
    pub(super) fn expressions(&mut self, all: &[tree::Expr]) -> Result<Vec<Typed>> {
        all.iter().map(|it| self.expression(it)).collect()
    }

    pub(super) fn expression(&mut self, expr: &tree::Expr) -> Result<Typed> {
        self.checked(expr, true)
    }

    /// An assignment whose value is not used needs less code.
    pub(super) fn checked(&mut self, expr: &tree::Expr, is_used: bool) -> Result<Typed> {
        let span = expr.span;
        self.note_line(span.line);
        self.deeper(|this| match &*expr.kind {
            ExprKind::Unary(operator, operand) => {
                let operand = this.expression(operand)?;
                this.unary(*operator, operand, span)
            }
            ExprKind::Step { by, is_after, target } => {
                let target = this.expression(target)?;
                this.stepping(*by, *is_after, target, is_used, span)
            }
            ExprKind::Binary(operator, a, b) => {
                let (a, b) = (this.expression(a)?, this.expression(b)?);
                this.binary(*operator, a, b, span)
            }
            ExprKind::Assign(operator, target, value) => {
                this.assignment(*operator, [target, value], is_used, span)
            }
            ExprKind::Conditional(test, yes, no) => {
                let test = this.condition(test)?;
                let (yes, no) = (this.expression(yes)?, this.expression(no)?);
                this.conditional(test, yes, no, span)
            }
            ExprKind::Index(base, index) => {
                let (base, index) = (this.expression(base)?, this.expression(index)?);
                this.index(base, index, span)
            }
            ExprKind::Own(own) => this.own_expression(own, is_used, span),
        })
    }

    fn own_expression(&mut self, own: &OwnExpr, is_used: bool, span: Span) -> Result<Typed> {
        let with =
            |this: &mut Self, operand, check: fn(&mut Self, Typed, Span) -> Result<Typed>| {
                let operand = this.expression(operand)?;
                check(this, operand, span)
            };
        match own {
            OwnExpr::Whole(value, num) => Ok(Typed::value(number(*num), Expr::Int(*value), span)),
            OwnExpr::Real(value, num) => Ok(Typed::value(number(*num), Expr::Real(*value), span)),
            OwnExpr::Text(bytes) => self.text(bytes, span),
            OwnExpr::Null => Ok(Typed::value(NULL, Expr::Int(0), span)),
            OwnExpr::Name(path) if matches!(&*path.name, "__func__" | "__FUNCTION__") => {
                self.text(self.context.body.function.name.clone().as_bytes(), span)
            }
            OwnExpr::Name(path) => self.name(path, span),
            OwnExpr::Member(object, name) => {
                let object = self.expression(object)?;
                self.member(object, name, span)
            }
            OwnExpr::Arrow(pointer) => with(self, pointer, Self::arrow),
            OwnExpr::Dereference(pointer) => with(self, pointer, Self::dereference),
            OwnExpr::AddressOf(target) => with(self, target, Self::address_of),
            OwnExpr::Delete(pointer) => with(self, pointer, Self::deletion),
            OwnExpr::Call(callee, arguments) => self.call(callee, arguments, span),
            OwnExpr::Comma(first, second) => {
                let first = Stmt::Do(self.effect(first)?);
                let second = self.checked(second, is_used)?;
                Ok(self.told(second)?.after(vec![first]))
            }
            OwnExpr::Cast(ty, value) => {
                let (ty, value) = (self.resolve(ty)?, self.expression(value)?);
                let cast = self.cast(
                    Typed { span: if value.is_place() { value.span } else { span }, ..value },
                    ty,
                )?;
                self.through(Typed::value(ty, cast, span))
            }
            OwnExpr::Construct(ty, initialiser) => self.temporary(ty, initialiser, span),
            OwnExpr::SizeOf(ty) => self.size(ty, span),
            OwnExpr::Braces(items) => {
                Ok(Typed::new(UNTOLD, Form::Braces(self.expressions(items)?), span))
            }
            OwnExpr::Designated(name, value) => Ok(Typed::new(
                UNTOLD,
                Form::Designated(name.clone(), Box::new(self.expression(value)?)),
                span,
            )),
            OwnExpr::New(ty, length, initialiser) => {
                self.allocation(ty, length.as_ref(), initialiser.as_ref(), span)
            }
            OwnExpr::Throw(value) => self.throwing(value.as_ref(), span),
            OwnExpr::Lambda(lambda) => self.lambda(lambda, span),
        }
    }

    fn text(&mut self, bytes: &[u8], span: Span) -> Result<Typed> {
        let ty = self.intern(Type::Array(CHAR, Some(bytes.len() as u32 + 1)))?;
        Ok(Typed::value(ty, self.module.text(bytes.iter().map(|&it| it.into()).collect()), span))
    }

    fn temporary(
        &mut self,
        written: &TypeName,
        initialiser: &tree::Initialiser,
        span: Span,
    ) -> Result<Typed> {
        let (mut ty, given) = (self.resolve(written)?, self.initialiser(Some(initialiser))?);
        if let (TypeName::Array(_, None), Given::Value(_)) = (written, &given) {
            ty = self.counted(ty, &given, "")?;
        }
        if ty == VOID {
            return Ok(Typed::value(VOID, Expr::Int(0), span));
        }
        self.check_copyable(ty)?;
        let made = self.made(ty, given, span)?;
        // C's `(T){…}` has an address.
        let form = if self.is_cpp {
            Form::Value(made)
        } else {
            Form::Pointed(Expr::Boxed(Box::new(made)))
        };
        self.through(Typed::new(ty, form, span))
    }

    fn size(&mut self, written: &TypeName, span: Span) -> Result<Typed> {
        self.context.lengths.clear();
        let value =
            if let TypeName::Of(value) = written { Some(self.expression(value)?) } else { None };
        let ty = value.as_ref().map_or_else(|| self.resolve(written), |it| Ok(it.ty))?;
        let ty = self.referred(ty);
        let class = self.class_of(ty).map(|it| &self.classes[it].tree);
        if class.is_some_and(|it| {
            it.line == 0 && !matches!(&*it.name, "vector" | "string" | "pair" | "array")
        }) {
            return Err(
                Unsupported::Named.at(span.line, &[&format!("sizeof({})", self.name_of(ty))])
            );
        }
        let size = match (self.size_of(ty)?, value) {
            (0, Some(array)) => Expr::native(memory::size, vec![self.read(array)?]),
            (0, None) => return Err(Unsupported::Named.at(span.line, &["sizeof(T[n])"])),
            (bytes, _) => Expr::Int(bytes as i64),
        };
        Ok(Typed::value(SIZE, size, span))
    }

    fn throwing(&mut self, value: Option<&tree::Expr>, span: Span) -> Result<Typed> {
        let thrown = match value {
            None => Expr::local(
                *self
                    .context
                    .caught
                    .last()
                    .ok_or_else(|| Unsupported::Named.at(span.line, &["throw;"]))?,
            ),
            Some(value) => {
                let value = self.expression(value)?;
                let value = self.decayed(value)?;
                if value.ty == VOID {
                    return Err(Mistake::ExpectedValue.at(span.line, &[self.quote(value.span)]));
                }
                Expr::native(memory::new_one, vec![Expr::Int(value.ty.into()), self.copied(value)?])
            }
        };
        Ok(Typed::value(VOID, Expr::Int(0).after(vec![Stmt::Throw(thrown)]).at(span), span))
    }
}
