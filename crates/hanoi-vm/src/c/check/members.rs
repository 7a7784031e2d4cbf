//! Names, fields, items and pointers: what leads to a place.

use super::Checker;
use super::names::{Entity, Variable};
use super::typed::{Form, Typed};
use super::types::{Type, UNTOLD, VOID};
use crate::c::tree::Path;
use crate::ir::{Expr, Place};
use crate::syntax::Span;
use crate::{Mistake, Result, Unsupported};

impl Checker {
    pub(super) fn name(&mut self, path: &Path, span: Span) -> Result<Typed> {
        match self.find_value(path)? {
            Entity::Field(class, at) => {
                let object = self.this(&path.name, span)?;
                let is_its_own = object.ty == self.classes[class].ty
                    || self.derives_from(object.ty, self.classes[class].ty)?;
                if !is_its_own {
                    return Err(Mistake::NeedsObject.at(span.line, &[&path.name]));
                }
                self.field(object, class, at, span)
            }
            Entity::Functions(all) => {
                Ok(Typed::new(UNTOLD, Form::Functions(all, self.template_arguments(path)?), span))
            }
            entity => {
                if matches!(entity, Entity::Variable(_)) && self.quote(span) == &*path.name {
                    self.context.body.reads(span);
                }
                self.entity(entity, &path.name, span)
            }
        }
    }

    /// One that needs no object.
    fn entity(&mut self, entity: Entity, name: &str, span: Span) -> Result<Typed> {
        let variable = match entity {
            Entity::Variable(variable) => variable,
            Entity::Dormant(tree, scope) => self.declare_global(&tree, scope)?,
            Entity::Constant(value, ty) => return Ok(Typed::value(ty, Expr::Int(value), span)),
            _ => return Err(Mistake::Missing.at(span.line, &["()", name])),
        };
        self.variable(variable, span)
    }

    pub(super) fn variable(
        &mut self,
        Variable { place, ty, is_const, constant }: Variable,
        span: Span,
    ) -> Result<Typed> {
        if let (Some((initialised, is_mentioned)), Place::Local(local)) =
            (&mut self.context.initialising, &place)
        {
            *is_mentioned |= initialised == local;
        }
        let form = match constant {
            Some(value) => Form::Constant(value, place),
            None => Form::Place(vec![], place),
        };
        self.through(Typed { ty, form, span, is_const })
    }

    pub(super) fn member(&mut self, object: Typed, name: &str, span: Span) -> Result<Typed> {
        match self.member_of(object.ty, name, span.line)? {
            Entity::Field(class, at) => self.field(object, class, at, span),
            other => self.entity(other, name, span),
        }
    }

    fn field(&mut self, object: Typed, class: usize, at: usize, span: Span) -> Result<Typed> {
        let ty = self.classes[class].fields[at].ty;
        self.through(Typed::place(ty, Place::field(self.read(object)?, at), span))
    }

    /// `get<0>`
    pub(super) fn numbered_field(&mut self, tuple: Typed, index: i64, span: Span) -> Result<Typed> {
        let is_tuple = |name: &str| name == "pair" || name.starts_with("__tuple");
        self.size_of(tuple.ty)?;
        match self.class_of(tuple.ty).filter(|&it| is_tuple(&self.classes[it].tree.name)) {
            Some(class) if (0..self.classes[class].fields.len() as i64).contains(&index) => {
                self.field(tuple, class, index as usize, span)
            }
            _ => Err(Unsupported::Named
                .at(span.line, &[&format!("get<{index}>({})", self.name_of(tuple.ty))])),
        }
    }

    pub(super) fn dereference(&mut self, pointer: Typed, span: Span) -> Result<Typed> {
        if self.class_of(pointer.ty).is_some() {
            return self.overloaded("*", vec![pointer], span);
        }
        let pointer = self.decayed(pointer)?;
        match self.type_of(pointer.ty) {
            Type::Pointer(target) if matches!(self.type_of(target), Type::Function(..)) => {
                Ok(pointer)
            }
            Type::Pointer(target) if target != VOID => {
                Ok(Typed::new(target, Form::Pointed(self.read(pointer)?), span))
            }
            _ => Err(self.bad_operands("*", &[&pointer], span)),
        }
    }

    pub(super) fn arrow(&mut self, mut pointer: Typed, span: Span) -> Result<Typed> {
        if self.class_of(pointer.ty).is_some() {
            pointer = self.overloaded("->", vec![pointer], span)?;
        }
        if !matches!(self.type_of(pointer.ty), Type::Pointer(_) | Type::Array(..)) {
            return Err(self.bad_operands("->", &[&pointer], span));
        }
        self.dereference(pointer, span)
    }

    pub(super) fn address_of(&mut self, target: Typed, span: Span) -> Result<Typed> {
        if let Form::Functions(..) = target.form {
            return Ok(target);
        }
        if !target.is_place() {
            return Err(Mistake::NotAssignable.at(span.line, &[self.quote(target.span)]));
        }
        self.context.body.writes(target.span);
        Ok(Typed::value(self.pointer_to(target.ty)?, self.address(target)?, span))
    }

    pub(super) fn index(&mut self, base: Typed, index: Typed, span: Span) -> Result<Typed> {
        let is_whole = self.num_of(index.ty).is_none_or(|it| !it.is_real());
        match self.type_of(base.ty) {
            Type::Class(_) => self.overloaded("[]", vec![base, index], span),
            Type::Array(item, _) | Type::Pointer(item) if is_whole && item != VOID => Ok(
                Typed::place(item, Place::cell(self.read(base)?, self.whole_number(index)?), span),
            ),
            Type::Number(_)
                if matches!(self.type_of(index.ty), Type::Array(..) | Type::Pointer(_)) =>
            {
                self.index(index, base, span)
            }
            _ => Err(self.bad_operands("[]", &[&base, &index], span)),
        }
    }
}
