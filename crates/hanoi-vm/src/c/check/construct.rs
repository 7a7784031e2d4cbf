//! Making a value from what a declaration, `new` or `T(…)` gives for it.

use super::Checker;
use super::names::Entity;
use super::typed::{Form, Typed};
use super::types::{CHAR, Ty, Type, UNTOLD};
use crate::c::library::memory;
use crate::c::tree::{self, CONSTRUCTOR, Initialiser};
use crate::ir::{Callee, Expr, Order, Place, Stmt};
use crate::syntax::Span;
use crate::{Mistake, Result, Unsupported};
use std::collections::VecDeque;
use std::mem::take;

/// An array of objects that each need a constructor is filled up item by item, to this many.
const MOST_PADDED: usize = 10_000;

pub enum Given {
    Nothing,
    Value(Typed),
    Arguments(Vec<Typed>),
}

/// A constructor runs where the value will stay, since it may keep `this`.
pub struct Construction {
    /// None for an unset number or pointer.
    pub storage: Option<Expr>,
    pub setup: Option<Setup>,
}

pub struct Setup {
    pub callee: Callee,
    pub arguments: Vec<Expr>,
    pub order: Order,
    pub span: Span,
}

impl Setup {
    pub fn on(mut self, address: Expr) -> Expr {
        self.arguments.insert(0, address);
        Expr::Call(self.callee, self.arguments, self.order).at(self.span)
    }
}

impl From<Expr> for Construction {
    fn from(value: Expr) -> Self {
        Self { storage: Some(value), setup: None }
    }
}

fn is_all_zeros(items: &[Typed]) -> bool {
    items.iter().all(|it| {
        if let Form::Braces(inner) = &it.form { is_all_zeros(inner) } else { it.is_zero() }
    })
}

impl Checker {
    pub(super) fn initialiser(&mut self, tree: Option<&Initialiser>) -> Result<Given> {
        Ok(match tree {
            None => Given::Nothing,
            Some(Initialiser::Value(value)) => Given::Value(self.expression(value)?),
            Some(Initialiser::Arguments(all)) => Given::Arguments(self.expressions(all)?),
        })
    }

    /// An array of no fixed length takes the context's lengths.
    fn fresh(&mut self, ty: Ty, is_zeroed: bool) -> Result<Expr> {
        let mut arguments = vec![Expr::Int(ty.into()), Expr::Int(is_zeroed.into())];
        if let Type::Array(..) = self.type_of(ty) {
            arguments.extend(take(&mut self.context.lengths));
        }
        self.size_of(ty)?;
        Ok(Expr::native(memory::fresh, arguments))
    }

    pub(super) fn construction(
        &mut self,
        ty: Ty,
        given: Given,
        is_zeroed: bool,
        span: Span,
    ) -> Result<Construction> {
        self.size_of(ty)?;
        self.deeper(|this| match (this.type_of(ty), given) {
            (Type::Reference { .. }, Given::Nothing) => {
                Err(Mistake::Missing.at(span.line, &["=", this.quote(span)]))
            }
            (Type::Class(_), Given::Nothing) => this.constructed(ty, vec![], is_zeroed, span),
            (Type::Class(_), Given::Value(Typed { form: Form::Braces(items), .. })) => {
                this.braced(ty, items, span)
            }
            (Type::Class(_), Given::Value(value)) if value.ty == ty => {
                this.constructed(ty, vec![value], is_zeroed, span)
            }
            (Type::Class(_), Given::Value(value)) => match this.rank(&value, ty, true)? {
                Some(_) if this.class_of(value.ty).is_none() => {
                    this.constructed(ty, vec![value], is_zeroed, span)
                }
                _ => Ok(this.convert(value, ty)?.into()),
            },
            (Type::Class(_), Given::Arguments(all)) => {
                let is_zeroed = is_zeroed || all.is_empty();
                this.constructed(ty, all, is_zeroed, span)
            }
            (Type::Array(..), Given::Value(value)) => Ok(this.array(ty, value)?.into()),
            (Type::Array(..), given) => {
                let storage = Some(this.fresh(ty, is_zeroed || !matches!(given, Given::Nothing))?);
                Ok(Construction { storage, setup: this.default_setup(ty, span)? })
            }
            (_, Given::Nothing) => Ok(Construction { storage: None, setup: None }),
            (_, Given::Value(value)) => Ok(this.convert(value, ty)?.into()),
            (_, Given::Arguments(mut all)) if all.len() == 1 => {
                Ok(this.cast(all.remove(0), ty)?.into())
            }
            (_, Given::Arguments(all)) => {
                Ok(this.convert(Typed::new(UNTOLD, Form::Braces(all), span), ty)?.into())
            }
        })
    }

    /// As a temporary.
    pub(super) fn made(&mut self, ty: Ty, given: Given, span: Span) -> Result<Expr> {
        let Construction { storage, setup } = self.construction(ty, given, false, span)?;
        let storage = storage.unwrap_or(Expr::Int(0));
        let Some(setup) = setup else { return Ok(storage) };
        let mut before = vec![];
        let pointer = self.context.body.kept(Expr::Boxed(Box::new(storage)), &mut before);
        before.push(Stmt::Do(setup.on(pointer.clone())));
        Ok(Expr::Read(Place::field(pointer, 0)).after(before))
    }

    pub(super) fn constructors(&mut self, ty: Ty) -> Result<Vec<usize>> {
        let Some(class) = self.class_of(ty) else { return Ok(vec![]) };
        self.complete(class)?;
        Ok(match self.member_named(class, CONSTRUCTOR) {
            Some(Entity::Functions(all)) => all,
            _ => vec![],
        })
    }

    pub(super) fn constructed(
        &mut self,
        ty: Ty,
        mut arguments: Vec<Typed>,
        is_zeroed: bool,
        span: Span,
    ) -> Result<Construction> {
        let is_copy = matches!(&*arguments, [it] if it.ty == ty);
        if is_copy && (!arguments[0].is_place() || self.check_copyable(ty).is_ok()) {
            return Ok(self.copied(arguments.remove(0))?.into());
        }
        let candidates = self.constructors(ty)?;
        let Some(instance) = self.best(&candidates, &[], &arguments, !is_copy)? else {
            if is_copy {
                self.check_copyable(ty)?;
            }
            return Err(self.no_overload(self.name_of(ty), &candidates, &arguments, span.line));
        };
        let storage = Some(self.fresh(ty, is_zeroed)?);
        if self.is_trivial(instance) {
            return Ok(Construction { storage, setup: None });
        }
        let (callee, arguments) = (self.callee(instance)?, self.arguments(instance, arguments)?);
        Ok(Construction {
            storage,
            setup: Some(Setup { callee, arguments, order: Order::Backward, span }),
        })
    }

    /// The constructors that take an `initializer_list` alone.
    pub(super) fn list_constructors(&mut self, ty: Ty) -> Result<Vec<usize>> {
        let takes_list = |it: &tree::Parameter| {
            let ty = if let tree::TypeName::Reference { target, .. } = &*it.ty {
                target
            } else {
                &it.ty
            };
            matches!(&**ty, tree::TypeName::Named(path) if &*path.name == "initializer_list")
        };
        let mut all = self.constructors(ty)?;
        all.retain(|&it| matches!(&*self.declared[it].tree.parameters, [only] if takes_list(only)));
        Ok(all)
    }

    pub(super) fn list_item(&self, ty: Ty) -> Option<Ty> {
        let class = &self.classes[self.class_of(ty)?];
        (&*class.tree.name == "initializer_list" && class.tree.line == 0)
            .then(|| class.arguments[0])
    }

    fn braced(&mut self, ty: Ty, items: Vec<Typed>, span: Span) -> Result<Construction> {
        if let Some(item) = self.list_item(ty) {
            let values =
                items.into_iter().map(|it| self.convert(it, item)).collect::<Result<Vec<_>>>()?;
            return Ok(filled(ty, Expr::Int(0), values).into());
        }
        let is_copy = matches!(&*items, [it] if it.ty == ty);
        if !is_copy && self.class_of(ty).is_some_and(|it| self.classes[it].is_aggregate) {
            return Ok(self.whole(ty, items, span)?.into());
        }
        let takes_list = self.list_constructors(ty)?;
        let mut list = vec![Typed::new(UNTOLD, Form::Braces(items), span)];
        let has_items = matches!(&list[0].form, Form::Braces(items) if !items.is_empty());
        if !(has_items && !is_copy && self.best(&takes_list, &[], &list, true)?.is_some())
            && let Form::Braces(items) = list.remove(0).form
        {
            let mut made = self.constructed(ty, items, true, span)?;
            made.setup.iter_mut().for_each(|it| it.order = Order::Forward);
            return Ok(made);
        }
        let Some(instance) = self.best(&takes_list, &[], &list, true)? else {
            return Ok(Expr::Int(0).into());
        };
        let (callee, arguments) = (self.callee(instance)?, self.arguments(instance, list)?);
        let setup = Setup { callee, arguments, order: Order::Forward, span };
        Ok(Construction { storage: Some(self.fresh(ty, true)?), setup: Some(setup) })
    }

    fn array(&mut self, ty: Ty, value: Typed) -> Result<Expr> {
        let (Type::Array(item, length), span) = (self.type_of(ty), value.span) else {
            return self.convert(value, ty);
        };
        match value.form {
            Form::Value(Expr::Text(text)) if self.module.shapes[item as usize].bytes == 1 => {
                let (units, length) = (self.module.texts[text as usize].len(), length.unwrap_or(0));
                if units + usize::from(self.is_cpp) > length as usize {
                    return Err(self.mismatch(&value, ty));
                }
                let is_signed = Expr::Int((item == CHAR).into());
                Ok(Expr::native(
                    memory::letters,
                    vec![self.fresh(ty, true)?, Expr::Text(text), is_signed],
                ))
            }
            Form::Braces(mut items)
                if matches!(&*items, [it] if matches!(it.form, Form::Value(Expr::Text(_))))
                    && item == CHAR =>
            {
                self.array(ty, items.remove(0))
            }
            Form::Braces(items)
                if is_all_zeros(&items) && self.class_of(self.innermost(ty)).is_none() =>
            {
                self.fresh(ty, true)
            }
            Form::Braces(items) => self.whole(ty, items, span),
            _ => Err(self.mismatch(&value, ty)),
        }
    }

    /// An aggregate that takes all of these.
    fn whole(&mut self, ty: Ty, items: Vec<Typed>, span: Span) -> Result<Expr> {
        let mut items = VecDeque::from(items);
        let value = self.aggregate(ty, &mut items, span)?;
        // gcc drops what is too much, with a warning.
        match items.front().filter(|_| self.is_cpp) {
            Some(_) => Err(Mistake::Mismatch.at(span.line, &["{…}", self.name_of(ty)])),
            None => Ok(value),
        }
    }

    /// Takes as many as it has room for, since inner braces may be left out.
    fn aggregate(&mut self, ty: Ty, items: &mut VecDeque<Typed>, span: Span) -> Result<Expr> {
        if let Type::Array(item, length) = self.type_of(ty) {
            let varying = take(&mut self.context.lengths);
            if varying.len() > usize::from(length.is_none()) {
                return Err(Unsupported::Named.at(span.line, &["a[n][m] = {…}"]));
            }
            let mut values = self.array_items(item, length, items, span)?;
            let count = length.map_or(0, |it| it as usize);
            if self.needs_constructing(item) && count > MOST_PADDED {
                return Err(Unsupported::Size.at(span.line, &[]));
            }
            while self.needs_constructing(item) && values.len() < count {
                values.push(self.made(item, Given::Arguments(vec![]), span)?);
            }
            return Ok(filled(
                ty,
                varying.into_iter().next().unwrap_or(Expr::Int(count as i64)),
                values,
            ));
        }
        let class = self.class_of(ty).unwrap_or(0);
        let (fields, scope) = (self.classes[class].fields.clone(), self.classes[class].scope);
        let (mut values, mut at) = (vec![None; fields.len()], 0);
        while let Some(first) = items.pop_front() {
            if let Form::Designated(name, value) = first.form {
                let named = fields.iter().position(|it| it.name == name);
                at = named
                    .ok_or_else(|| Mistake::NoMember.at(span.line, &[self.name_of(ty), &name]))?;
                items.push_front(*value);
            } else {
                items.push_front(first);
            }
            let Some(field) = fields.get(at) else { break };
            values[at] = Some(self.next_item(field.ty, items, span)?);
            at += 1;
        }
        let mut all = vec![];
        for (value, field) in values.into_iter().zip(fields) {
            let default = field.tree.as_ref().and_then(|it| it.initialiser.as_ref());
            all.push(match (value, default) {
                (Some(value), _) => value,
                (None, None) => self.made(field.ty, Given::Arguments(vec![]), span)?,
                (None, default) => self.in_scope(scope, |this| {
                    let given = this.initialiser(default)?;
                    this.made(field.ty, given, span)
                })?,
            });
        }
        Ok(filled(ty, Expr::Int(0), all))
    }

    fn array_items(
        &mut self,
        item: Ty,
        length: Option<u32>,
        items: &mut VecDeque<Typed>,
        span: Span,
    ) -> Result<Vec<Expr>> {
        let mut values = vec![];
        while !items.is_empty() && length.is_none_or(|it| values.len() < it as usize) {
            let before = items.len();
            values.push(self.next_item(item, items, span)?);
            if items.len() == before {
                return Err(Mistake::Mismatch.at(span.line, &["{…}", self.name_of(item)]));
            }
        }
        Ok(values)
    }

    fn next_item(&mut self, ty: Ty, items: &mut VecDeque<Typed>, span: Span) -> Result<Expr> {
        let Some(first) = items.pop_front() else { return Ok(Expr::Int(0)) };
        let is_open = match self.type_of(ty) {
            Type::Array(item, _) => {
                let is_string =
                    matches!(first.form, Form::Value(Expr::Text(_))) && self.num_of(item).is_some();
                !is_string
            }
            Type::Class(class) => self.classes[class].is_aggregate && first.ty != ty,
            _ => false,
        };
        if !is_open || matches!(first.form, Form::Braces(_)) {
            return self.made(ty, Given::Value(first), span);
        }
        items.push_front(first);
        self.deeper(|this| this.aggregate(ty, items, span))
    }

    /// The type of `int a[] = {…}`, with its length.
    pub(super) fn counted(&mut self, ty: Ty, given: &Given, name: &str) -> Result<Ty> {
        let Type::Array(item, _) = self.type_of(ty) else { return Ok(ty) };
        let length = match given {
            Given::Value(Typed { form: Form::Braces(items), span, .. }) => match &**items {
                [only] if item == CHAR && matches!(only.form, Form::Value(Expr::Text(_))) => {
                    return Ok(only.ty);
                }
                _ => self.array_items(item, None, &mut items.clone().into(), *span)?.len() as u64,
            },
            Given::Value(value) => self.size_of(value.ty)?,
            // gcc gives one at the top of a C file a single item.
            _ if !self.is_cpp && self.context.instance.is_none() => 1,
            _ => return Err(Mistake::NeedsConstant.at(self.line, &[&format!("{name}[]")])),
        };
        self.intern(Type::Array(item, Some(length as u32)))
    }
}

/// A block of these values, and of zeros up to that length.
pub fn filled(ty: Ty, length: Expr, values: Vec<Expr>) -> Expr {
    Expr::native(memory::filled, [vec![Expr::Int(ty.into()), length], values].concat())
}
