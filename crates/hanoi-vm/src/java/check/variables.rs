//! What a name means in an expression: a local, a field, a type or a package.

use super::calls::Receiver;
use super::classes::OBJECT;
use super::frames::THIS;
use super::members::FoundField;
use super::types::{INT, Type};
use super::{Checker, Typed};
use crate::ir::{Expr, Place, Stmt};
use crate::java::natives;
use crate::java::tree::{self, Own};
use crate::syntax::Span;
use crate::{Mistake, Result, Unsupported};

pub struct Variable {
    /// What must run before it is touched.
    pub before: Vec<Stmt>,
    pub place: Place,
    pub ty: Type,
    pub is_final: bool,
}

pub enum Named {
    Variable(Variable),
    Value(Typed),
    Type(Type),
    /// `super`, with the type in which its members are looked up.
    Super(Typed),
    /// Or else the start of a name that means nothing.
    Package(String),
}

impl Checker {
    pub(super) fn named_value(&mut self, expr: &tree::Expr) -> Result<Typed> {
        match self.receiver(expr)? {
            Receiver::Value(value) => Ok(value),
            Receiver::Type(ty) => {
                Err(Mistake::ExpectedValue.at(expr.span.line, &[&self.spelt(&ty)]))
            }
            Receiver::Super(_) => Err(Mistake::Misplaced.at(expr.span.line, &["super"])),
        }
    }

    pub(super) fn receiver(&mut self, expr: &tree::Expr) -> Result<Receiver> {
        let named = self.named(expr, true)?;
        self.as_receiver(named, expr.span)
    }

    fn as_receiver(&self, named: Named, span: Span) -> Result<Receiver> {
        Ok(match named {
            Named::Variable(Variable { place: Place::Local(local), ty, .. }) => {
                Receiver::Value(Typed::new(Expr::local(local), ty))
            }
            Named::Variable(it) => {
                Receiver::Value(Typed::new(Expr::Read(it.place).after(it.before).at(span), it.ty))
            }
            Named::Value(value) => Receiver::Value(value),
            Named::Type(ty) => Receiver::Type(ty),
            Named::Super(value) => Receiver::Super(value),
            Named::Package(name) => return Err(self.undeclared(&name, span.line)),
        })
    }

    pub(super) fn named(&mut self, expr: &tree::Expr, is_read: bool) -> Result<Named> {
        let span = expr.span;
        match expr.as_own() {
            Some(Own::Name(name)) => self.simple_name(name, is_read, span),
            Some(Own::Member(owner, name)) => {
                let owner =
                    (self.deeper(span.line, 1, |this| this.named(owner, true))?, owner.span);
                self.member(owner, name, span)
            }
            Some(Own::Type(written)) => Ok(Named::Type(self.resolve_here(written)?)),
            _ => Ok(Named::Value(self.value(expr)?)),
        }
    }

    fn this(&mut self, class: usize, word: &str, span: Span) -> Result<Typed> {
        self.uses_this();
        self.enclosing_object(class).ok_or_else(|| Mistake::NeedsObject.at(span.line, &[word]))
    }

    fn as_super(&mut self, parent: usize, span: Span) -> Result<Named> {
        let this = self.this(self.class(), "super", span)?;
        let ty = self
            .seen_as(&this.ty, parent)
            .ok_or_else(|| Mistake::Misplaced.at(span.line, &["super"]))?;
        Ok(Named::Super(Typed::new(this.expr, ty)))
    }

    pub(super) fn simple_name(&mut self, name: &str, is_read: bool, span: Span) -> Result<Named> {
        match name {
            THIS => return Ok(Named::Value(self.this(self.class(), THIS, span)?)),
            "super" => {
                return self
                    .as_super(self.classes[self.class()].superclass.unwrap_or(OBJECT), span);
            }
            _ => {}
        }
        if let Some((out, meaning)) = self.find_local(name) {
            let (place, ty) = (Place::Local(meaning.local), meaning.ty.clone());
            let (is_final, is_plain) =
                (meaning.origin == super::frames::Origin::Final, meaning.constant.is_none());
            if out == 0 && is_read {
                self.frame.body.reads(span);
            }
            if out == 0 && is_plain {
                return Ok(Named::Variable(Variable { before: vec![], place, ty, is_final }));
            }
        }
        if let Some(value) = self.read_local(name, span.line) {
            return Ok(Named::Value(value));
        }
        if let Some(found) = self.enclosing_field(name, is_read, span)? {
            return Ok(found);
        }
        for ty in self.static_imports(name, span)? {
            if let Some(field) = self.find_field(&ty, name, span)? {
                return self.field(field, None, span);
            }
        }
        let ty = self.find_type(name, &self.frame.scope.clone(), span)?;
        Ok(ty.map_or_else(|| Named::Package(name.into()), Named::Type))
    }

    fn enclosing_field(&mut self, name: &str, is_read: bool, span: Span) -> Result<Option<Named>> {
        let mut private = None;
        for class in self.enclosing(self.frame.scope.class) {
            if let Some(field) = self.find_field(&self.this_type(class), name, span)? {
                let modifiers = &self.classes[field.class].tree.fields[field.index].modifiers;
                if field.class != class && modifiers.has("private") && !span.is_library() {
                    private = Some(Mistake::Private.at(span.line, &[name]));
                } else if modifiers.has("static") {
                    if is_read {
                        self.frame.body.reads(span);
                    }
                    return self.field(field, None, span).map(Some);
                } else {
                    self.uses_this();
                    let object = self.enclosing_object(class).map(|it| it.expr);
                    return self.field(field, object, span).map(Some);
                }
            }
            if let Some(captured) = self.captured(class, name) {
                return Ok(Some(Named::Value(captured)));
            }
        }
        private.map_or(Ok(None), Err)
    }

    /// A local from around a class that this code is in.
    pub(super) fn captured(&mut self, class: usize, name: &str) -> Option<Typed> {
        let at = self.classes[class].captures.iter().position(|it| *it.0 == *name)?;
        let (_, ty, constant) = self.classes[class].captures[at].clone();
        let cell = self.capture_cell(class, at);
        Some(Typed::new(
            constant.or_else(|| {
                Some(Expr::Read(Place::field(self.enclosing_object(class)?.expr, cell)))
            })?,
            ty,
        ))
    }

    fn member(
        &mut self,
        (owner, owner_span): (Named, Span),
        name: &str,
        span: Span,
    ) -> Result<Named> {
        if let Named::Package(package) = &owner {
            let class = self.in_package(package, name, span)?;
            return Ok(class.map_or_else(
                || Named::Package(format!("{package}.{name}")),
                |it| Named::Type(Type::raw(it)),
            ));
        }
        let (ty, object) = match self.as_receiver(owner, owner_span)? {
            Receiver::Value(it) | Receiver::Super(it) => (it.ty, Some(it.expr)),
            Receiver::Type(ty) => (ty, None),
        };
        match (name, ty.class(), object) {
            (THIS, Some(class), None) => Ok(Named::Value(self.this(class, THIS, span)?)),
            ("super", Some(class), None) if self.classes[class].is_interface() => {
                self.as_super(class, span)
            }
            ("class", Some(class), None) => Ok(Named::Value(Typed::new(
                self.class_object(class),
                Type::raw(self.library_class("Class")?),
            ))),
            ("class" | "super", ..) => {
                Err(Unsupported::Named.at(span.line, &[span.of(&self.module.source)]))
            }
            ("length", _, Some(array)) if matches!(ty, Type::Array(_)) => Ok(Named::Value(
                Typed::new(Expr::native(natives::length, vec![array]).at(span), INT),
            )),
            (_, class, object) => {
                if let Some(field) = self.find_field(&ty, name, span)? {
                    return self.field(field, object, span);
                }
                let nested = class.map(|it| self.nested_class(it, name)).transpose()?.flatten();
                nested
                    .map(|it| Named::Type(Type::raw(it)))
                    .ok_or_else(|| self.no_member(&ty, name, span.line))
            }
        }
    }

    pub(super) fn field(
        &mut self,
        FoundField { class, index, ty }: FoundField,
        object: Option<Expr>,
        span: Span,
    ) -> Result<Named> {
        let tree = self.classes[class].tree.clone();
        let tree::Variable { modifiers, name, value, .. } = &tree.fields[index];
        if !self.is_accessible(class, modifiers) {
            return Err(Mistake::Private.at(span.line, &[name]));
        }
        let may_be_set = self.frame.is_initializer && self.class() == class && value.is_none();
        let is_final = modifiers.has("final") && !may_be_set;
        let constant = self.constant(class, index, &ty)?;
        let mut before = vec![];
        let place = match object {
            _ if modifiers.has("static") => {
                before.extend(object.map(Stmt::Do));
                if let Some(constant) = constant {
                    return Ok(Named::Value(Typed::new(constant.after(before), ty)));
                }
                before.extend(self.ensure_initialized(class));
                Place::Global(self.global(class, index, &ty))
            }
            Some(object) => match (constant, object) {
                (Some(constant), Expr::Read(Place::Local(0))) => {
                    return Ok(Named::Value(Typed::new(constant, ty)));
                }
                (_, object) => Place::field(object, self.field_cell(class, index)),
            },
            None => return Err(Mistake::NeedsObject.at(span.line, &[name])),
        };
        Ok(Named::Variable(Variable { before, place, ty, is_final }))
    }
}
