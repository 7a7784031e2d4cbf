//! Gives each declaration its place in a scope.

use super::Checker;
use super::names::{Entity, type_key};
use super::types::INT;
use crate::c::tree::{Alias, Declaration, Expr};
use crate::syntax::Name;
use crate::{Result, Unsupported};
use std::rc::Rc;

impl Checker {
    pub(super) fn note_line(&mut self, line: u32) {
        if line > 0 {
            self.line = line;
        }
    }

    pub(super) fn declare(&mut self, declaration: &Declaration, is_local: bool) -> Result<()> {
        match declaration {
            Declaration::Variable(it) => {
                self.note_line(it.span.line);
                self.declare_variable(it, is_local)
            }
            Declaration::Function(it) => {
                self.note_line(it.span.line);
                // One that a block announces is the file's.
                match is_local || it.is_friend {
                    true => self.declare_outside(it),
                    false => self.declare_function(it),
                }
            }
            Declaration::Alias(it) => {
                self.note_line(it.line);
                self.declare_alias(it, is_local)
            }
            Declaration::Class(it) => {
                self.note_line(it.line);
                self.declare_class(it, is_local)
            }
            Declaration::Enumeration { name, is_scoped, items, line } => {
                self.note_line(*line);
                self.declare_enumeration(name, *is_scoped, items, is_local)
            }
            Declaration::Using(name) => {
                self.usings.push(name.clone());
                Ok(())
            }
        }
    }

    fn declare_alias(&mut self, alias: &Rc<Alias>, is_local: bool) -> Result<()> {
        if !is_local && (alias.line == 0 || !alias.template.is_empty()) {
            return self.define(
                type_key(&alias.name),
                Entity::Alias(alias.clone(), self.context.scope),
                false,
            );
        }
        self.context.lengths.clear();
        let ty = self.resolve(&alias.ty)?;
        if !self.context.lengths.is_empty() {
            return Err(Unsupported::Named.at(alias.line, &[&format!("typedef {}[n]", alias.name)]));
        }
        // `typedef struct { … } Node` is shown by that name.
        if self.class_of(ty).is_some() && self.name_of(ty).contains('#') {
            self.module.shapes[ty as usize].name = alias.name.to_string();
        }
        let key = type_key(&alias.name);
        let is_same = matches!(self.context.body.find(&key), Some(&Entity::Type(old)) if old == ty);
        if is_same { Ok(()) } else { self.define(key, Entity::Type(ty), is_local) }
    }

    fn declare_enumeration(
        &mut self,
        name: &Name,
        is_scoped: bool,
        items: &[(Name, Option<Expr>)],
        is_local: bool,
    ) -> Result<()> {
        let around = self.lasting_scope();
        let scope = self.add_scope(around);
        let mut next = 0;
        // C has no scope of a structure's own.
        let outer = self.context.scope;
        if !self.is_cpp && !is_local {
            self.context.scope = super::GLOBAL;
        }
        for (item, value) in items {
            if let Some(value) = value {
                next = self.in_scope(scope, |this| this.constant(value))?;
            }
            if i32::try_from(next).is_err() {
                return Err(Unsupported::Named.at(self.line, &[&format!("{item} = {next}")]));
            }
            self.scopes[scope].names.insert(item.clone(), Entity::Constant(next, INT));
            if !is_scoped {
                self.define(item.clone(), Entity::Constant(next, INT), is_local)?;
            }
            next += 1;
        }
        self.define(type_key(name), Entity::Enumeration(scope), is_local)?;
        self.context.scope = outer;
        Ok(())
    }
}
