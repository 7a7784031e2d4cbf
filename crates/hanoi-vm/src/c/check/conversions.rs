//! From one type to another: whether it can be done, how well, and doing it.

use super::Checker;
use super::construct::Given;
use super::functions::InstanceId;
use super::names::Entity;
use super::typed::{Form, Typed};
use super::types::{BOOL, INT, Ty, Type, VOID};
use crate::c::library::memory;
use crate::c::tree::CONVERSION;
use crate::ir::{Comparison, Expr, Num, Stmt};
use crate::{Mistake, Problem, Result, Unsupported, lower};

pub type Rank = u8;
pub const EXACT: Rank = 0;
const PROMOTION: Rank = 1;
const STANDARD: Rank = 2;
/// A pointer is better kept a pointer.
const TO_BOOL: Rank = 3;
pub const USER: Rank = 4;

impl Checker {
    /// Arrays of unknown length go with any.
    pub(super) fn is_alike(&self, a: Ty, b: Ty) -> bool {
        match (self.type_of(a), self.type_of(b)) {
            (Type::Array(a, n), Type::Array(b, m)) => {
                n.zip(m).is_none_or(|(n, m)| n == m) && self.is_alike(a, b)
            }
            _ => a == b,
        }
    }

    fn binds(&mut self, value: &Typed, target: Ty) -> Result<Option<Rank>> {
        let is_derived = self.derives_from(value.ty, target)?;
        // A stream that is a temporary can be read and written too.
        let is_object = value.is_place() || is_derived;
        Ok(if is_derived {
            Some(PROMOTION)
        } else {
            self.is_alike(value.ty, target).then_some(EXACT)
        }
        .filter(|_| is_object))
    }

    pub(super) fn rank(
        &mut self,
        value: &Typed,
        to: Ty,
        allows_user: bool,
    ) -> Result<Option<Rank>> {
        self.deeper(|this| match (this.type_of(to), &value.form) {
            (Type::Reference { target, is_view }, _) => match this.binds(value, target)? {
                None if is_view => this.rank(value, target, allows_user),
                rank => Ok(rank),
            },
            (Type::Class(_) | Type::Array(..), Form::Braces(items)) => {
                this.list_rank(value, items, to)
            }
            (_, Form::Braces(items)) => match &**items {
                [] => Ok(Some(EXACT)),
                [only] => this.rank(only, to, allows_user),
                _ => Ok(None),
            },
            _ if this.is_alike(value.ty, to) => Ok(Some(EXACT)),
            (Type::Pointer(target), _) if this.can_stand_for(value, target) => {
                Ok(Some(if this.class_of(value.ty).is_some() { USER } else { EXACT }))
            }
            (Type::Class(_), _) if this.derives_from(value.ty, to)? => Ok(Some(STANDARD)),
            (Type::Class(_), _) if allows_user && this.converting_constructor(value, to)? => {
                Ok(Some(USER))
            }
            _ if this.class_of(value.ty).is_some() => Ok(this
                .conversion_function(value.ty, to, false)?
                .filter(|_| allows_user)
                .map(|_| USER)),
            _ => this.standard_rank(value, to),
        })
    }

    fn standard_rank(&mut self, value: &Typed, to: Ty) -> Result<Option<Rank>> {
        let from = self.decayed_type(value.ty)?;
        Ok(match (self.type_of(from), self.type_of(to)) {
            (Type::Number(Num::F32), Type::Number(Num::F64)) => Some(PROMOTION),
            (Type::Number(small), _) if small.bytes() < 4 && to == INT => Some(PROMOTION),
            (Type::Number(_), Type::Number(_)) | (Type::Null, Type::Pointer(_)) => Some(STANDARD),
            (Type::Number(_), Type::Pointer(_)) if value.is_zero() => Some(TO_BOOL),
            (Type::Pointer(_) | Type::Null, Type::Number(Num::Bool)) => Some(TO_BOOL),
            (Type::Pointer(a), Type::Pointer(b)) if self.is_alike(a, b) => Some(EXACT),
            (Type::Pointer(a), Type::Pointer(b)) => {
                // gcc only warns of `struct Node *` where the structure has no tag.
                let is_vague = |it| {
                    self.class_of(it).is_some_and(|it| self.classes[it].tree.members.is_none())
                };
                let is_allowed = !self.is_cpp && (a == VOID || is_vague(a) || is_vague(b));
                (b == VOID || is_allowed || self.derives_from(a, b)?).then_some(STANDARD)
            }
            _ => None,
        })
    }

    fn list_rank(&mut self, list: &Typed, items: &[Typed], to: Ty) -> Result<Option<Rank>> {
        if let Some(item) = self.list_item(to) {
            let ranks = items
                .iter()
                .map(|it| self.rank(it, item, true))
                .collect::<Result<Option<Vec<_>>>>()?;
            return Ok(ranks.map(|it| it.into_iter().max().unwrap_or(EXACT).min(USER - 1)));
        }
        let (all, takes_list) = (self.constructors(to)?, self.list_constructors(to)?);
        let fits = self.class_of(to).is_none_or(|it| self.classes[it].is_aggregate)
            || matches!(items, [only] if only.ty == to)
            || self.best(&takes_list, &[], std::slice::from_ref(list), true)?.is_some()
            || self.best(&all, &[], items, true)?.is_some();
        Ok(fits.then_some(USER))
    }

    fn converting_constructor(&mut self, value: &Typed, to: Ty) -> Result<bool> {
        let mut all = self.constructors(to)?;
        all.retain(|&it| !self.declared[it].tree.is_explicit);
        Ok(self.best(&all, &[], std::slice::from_ref(value), false)?.is_some())
    }

    /// The `operator T` that gives this type, or else any that gives a number for a number.
    pub(super) fn conversion_function(
        &mut self,
        from: Ty,
        to: Ty,
        is_explicit: bool,
    ) -> Result<Option<InstanceId>> {
        let Some(class) = self.class_of(from) else { return Ok(None) };
        self.complete(class)?;
        let Some(Entity::Functions(all)) = self.member_named(class, CONVERSION) else {
            return Ok(None);
        };
        let mut found = None;
        for declared in all {
            let (instance, tree) = (self.plain_instance(declared)?, &self.declared[declared].tree);
            let result = self.instances[instance].result.unwrap_or(VOID);
            let is_near = found.is_none()
                && !tree.is_explicit
                && self.num_of(result).and(self.num_of(to)).is_some();
            if result == to && (is_explicit || !tree.is_explicit) || is_near {
                found = Some(instance);
            }
        }
        Ok(found)
    }

    pub(super) fn mismatch(&self, value: &Typed, to: Ty) -> Box<Problem> {
        let names = [self.name_of(value.ty), self.name_of(to)];
        let is_address = |it| matches!(self.type_of(it), Type::Pointer(_) | Type::Array(..));
        if !self.is_cpp && is_address(value.ty) && matches!(self.type_of(to), Type::Pointer(_)) {
            return Unsupported::Reinterpreting.at(value.span.line, &names);
        }
        // gcc only warns of these. A string for a `char` is plainly a slip, and gcc 14 rejects it.
        let is_number = |it| self.num_of(it).is_some_and(|it| !it.is_real() && it.bytes() > 1);
        if !self.is_cpp
            && (is_address(value.ty) && is_number(to) || is_number(value.ty) && is_address(to))
        {
            return Unsupported::Reinterpreting.at(value.span.line, &names);
        }
        Mistake::Mismatch.at(value.span.line, &names)
    }

    /// A value of its own or, for a reference, a pointer.
    pub(super) fn convert(&mut self, value: Typed, to: Ty) -> Result<Expr> {
        let is_list = matches!(value.form, Form::Braces(_)) && self.is_aggregate(to);
        if !is_list && self.rank(&value, to, true)?.is_none() {
            return Err(self.mismatch(&value, to));
        }
        let span = value.span;
        match self.type_of(to) {
            Type::Reference { target, is_view } if self.binds(&value, target)?.is_some() => {
                // It may be written to, as by `cin >> n`.
                if !is_view {
                    self.context.body.writes(span);
                }
                self.address(value)
            }
            Type::Reference { target, .. } => {
                Ok(Expr::Boxed(Box::new(self.convert(value, target)?)))
            }
            _ if self.is_alike(value.ty, to) => self.copied(value),
            Type::Class(_) if self.derives_from(value.ty, to)? => self.copied(value),
            Type::Class(_) | Type::Array(..)
                if is_list || self.converting_constructor(&value, to)? =>
            {
                self.check_copyable(to)?;
                self.made(
                    to,
                    if is_list { Given::Value(value) } else { Given::Arguments(vec![value]) },
                    span,
                )
            }
            Type::Pointer(target) if self.can_stand_for(&value, target) => {
                self.function_pointer(value, target)
            }
            _ => match value.form {
                Form::Braces(mut items) => {
                    let zero = Typed::value(INT, Expr::Int(0), span);
                    self.convert(items.pop().unwrap_or(zero), to)
                }
                _ => self.converted(value, to, false),
            },
        }
    }

    /// A number, a pointer, or a class by its `operator T`.
    fn converted(&mut self, value: Typed, to: Ty, is_explicit: bool) -> Result<Expr> {
        if let Some(instance) = self.conversion_function(value.ty, to, is_explicit)? {
            let span = value.span;
            let result = self.call_instance(instance, Some(value), vec![], span)?;
            return self.deeper(|this| this.convert(result, to));
        }
        let value = self.decayed(value)?;
        let (from, span, refusal) = (value.ty, value.span, self.mismatch(&value, to));
        let (is_zero, read) = (value.is_zero(), self.read(value)?);
        Ok(match (self.type_of(from), self.type_of(to)) {
            (Type::Number(from), Type::Number(to)) => lower::convert(from, to, read).at(span),
            (Type::Pointer(_) | Type::Null, Type::Number(Num::Bool)) => {
                lower::compare(Comparison::Unequal, Num::I64, read, Expr::Int(0))
            }
            (_, Type::Pointer(_)) if is_zero => read,
            (Type::Pointer(a), Type::Pointer(b)) if a != b && (a == VOID || b == VOID) => {
                let native = if b == VOID { memory::forget_type } else { memory::recall_type };
                self.size_of(a.max(b))?;
                Expr::native(native, vec![read, Expr::Int(a.max(b).into())]).at(span)
            }
            (Type::Pointer(_) | Type::Null, Type::Pointer(_)) => read,
            (Type::Pointer(_), Type::Number(_)) | (Type::Number(_), Type::Pointer(_)) => {
                return Err(Unsupported::Addresses.at(span.line, &[]));
            }
            _ => return Err(refusal),
        })
    }

    pub(super) fn cast(&mut self, value: Typed, to: Ty) -> Result<Expr> {
        let (from, span) = (self.decayed_type(value.ty)?, value.span);
        if to == VOID {
            return Ok(Expr::Int(0).after(vec![Stmt::Do(self.discarded(value)?)]));
        }
        if self.rank(&value, to, false)?.is_some() {
            return self.convert(value, to);
        }
        match (self.type_of(from), self.type_of(to)) {
            (Type::Pointer(a), Type::Pointer(b)) if a != VOID => {
                Err(Unsupported::Reinterpreting.at(span.line, &[self.name_of(a), self.name_of(b)]))
            }
            (_, Type::Reference { target, .. }) => Err(Unsupported::Reinterpreting
                .at(span.line, &[self.name_of(from), self.name_of(target)])),
            (_, Type::Class(_)) if self.conversion_function(from, to, true)?.is_none() => {
                self.check_copyable(to)?;
                self.made(to, Given::Arguments(vec![value]), span)
            }
            _ => self.converted(value, to, true),
        }
    }

    /// As a test.
    pub(super) fn truth(&mut self, value: Typed) -> Result<Expr> {
        match self.num_of(value.ty).filter(|&it| it != Num::Bool) {
            Some(num) => {
                let (zero, span) =
                    (if num.is_real() { Expr::Real(0.0) } else { Expr::Int(0) }, value.span);
                Ok(lower::compare(Comparison::Unequal, num, self.read(value)?, zero).at(span))
            }
            None => self.converted(value, BOOL, true),
        }
    }
}
