//! Classes. Their members are looked at only once something needs them.

use super::names::{Entity, ScopeId, type_key};
use super::types::{Ty, Type, VOID};
use super::{Checker, Context};
use crate::c::library;
use crate::c::tree::{self, CONSTRUCTOR, DESTRUCTOR, Declaration, Function, Path, TypeName};
use crate::ir::{self, Form, Look, Shape};
use crate::syntax::{Name, Span};
use crate::{Mistake, Result, Unsupported};
use std::rc::Rc;

pub struct Class {
    pub tree: Rc<tree::Class>,
    pub ty: Ty,
    /// Where it is declared, and its own.
    pub home: ScopeId,
    pub scope: ScopeId,
    /// Of its template.
    pub arguments: Vec<Ty>,
    /// All that it derives from, the nearest first.
    pub bases: Vec<usize>,
    pub fields: Vec<Field>,
    pub private: Vec<Name>,
    pub state: State,
    pub alignment: u64,
    /// It declares no constructor, so braces fill its fields.
    pub is_aggregate: bool,
    /// A field has an initialiser or a constructor to run.
    pub needs_setup: bool,
    /// It or a field has its own way of being copied or ended, and copying it is refused.
    pub is_managed: bool,
}

#[derive(Clone)]
pub struct Field {
    pub name: Name,
    pub ty: Ty,
    pub tree: Option<Rc<tree::Variable>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Declared,
    Completing,
    Complete,
}

/// The bases by which the library says how a class is shown.
const LOOKS: [(&str, Look); 4] = [
    ("__first", Look::First),
    ("__set", Look::Set),
    ("__tuple", Look::Tuple),
    ("__hidden", Look::Hidden),
];

impl Checker {
    pub(super) fn add_class(
        &mut self,
        tree: Rc<tree::Class>,
        name: &str,
        [home, around]: [ScopeId; 2],
    ) -> Result<usize> {
        let (class, scope) = (self.classes.len(), self.add_scope(around));
        let ty = self
            .add_type(Type::Class(class), Shape::new(name, Form::Record(vec![], Look::Fields)))?;
        self.scopes[scope].class = Some(class);
        self.scopes[scope].names.insert(type_key(&tree.name), Entity::Type(ty));
        self.classes.push(Class {
            tree,
            ty,
            home,
            scope,
            arguments: vec![],
            bases: vec![],
            fields: vec![],
            private: vec![],
            state: State::Declared,
            alignment: 1,
            is_aggregate: true,
            needs_setup: false,
            is_managed: false,
        });
        Ok(class)
    }

    pub(super) fn declare_class(&mut self, tree: &Rc<tree::Class>, is_local: bool) -> Result<()> {
        let key = type_key(&tree.name);
        let known = self
            .lookup(&key, tree::Root::Here)
            .filter(|it| it.1.is_none_or(|it| it >= super::GLOBAL));
        let known = known.map(|it| it.0);
        if tree.members.is_none() && known.is_some() {
            return Ok(());
        }
        // `struct node *next` in a member list announces a class outside.
        let is_member = self.scopes[self.context.scope].class.is_some();
        let home = if is_member && (tree.members.is_none() || !self.is_cpp) {
            super::GLOBAL
        } else {
            self.lasting_scope()
        };
        let outer = self.context.scope;
        let announced = match known {
            Some(Entity::Type(ty)) => {
                self.class_of(ty).filter(|&it| self.classes[it].tree.members.is_none())
            }
            Some(Entity::Template(old, _)) if old.members.is_none() => {
                return Err(Unsupported::Templates.at(tree.line, &[]));
            }
            _ => None,
        };
        let (entity, class) = if !tree.template.is_empty() {
            (Entity::Template(tree.clone(), home), None)
        } else {
            let name = tree.name.trim_start_matches("struct ");
            let class =
                announced.map_or_else(|| self.add_class(tree.clone(), name, [home; 2]), Ok)?;
            self.classes[class].tree = tree.clone();
            (Entity::Type(self.classes[class].ty), Some(class))
        };
        if announced.is_none() {
            self.context.scope = if is_local { outer } else { home };
            let defined = self.define(key, entity, is_local);
            self.context.scope = outer;
            defined?;
        }
        match class.filter(|_| tree.line > 0) {
            Some(class) => self.complete(class).map(drop),
            None => Ok(()),
        }
    }

    pub(super) fn instantiate(
        &mut self,
        tree: &Rc<tree::Class>,
        home: ScopeId,
        given: Vec<Ty>,
        path: &Path,
    ) -> Result<Ty> {
        let name = format!("{}<{}>", path.name, self.listed(given.iter().copied()));
        let (around, arguments) = self.bound(&tree.template, given, home, path)?;
        self.steps += self.classes.len() as u32 / 16;
        let is_same = |it: &&Class| {
            Rc::ptr_eq(&it.tree, tree) && it.home == home && it.arguments == arguments
        };
        if let Some(known) = self.classes.iter().find(is_same) {
            return Ok(known.ty);
        }
        if tree.line == 0 {
            arguments.iter().try_for_each(|&it| self.check_copyable(it))?;
        }
        let class = self.add_class(tree.clone(), &name, [home, around])?;
        self.classes[class].arguments = arguments;
        Ok(self.classes[class].ty)
    }

    /// Whether values of it can be made. They cannot while it is only announced, or inside itself.
    pub(super) fn complete(&mut self, class: usize) -> Result<bool> {
        let Class { state, scope, ref tree, .. } = self.classes[class];
        let tree = tree.clone();
        let Some(members) = tree.members.as_ref().filter(|_| state == State::Declared) else {
            return Ok(state == State::Complete);
        };
        self.classes[class].state = State::Completing;
        self.within(Context::bare(scope), |this| {
            tree.bases.iter().try_for_each(|it| this.derive(class, it))?;
            for member in members {
                this.declare(&member.declaration, false)?;
                let name = match &member.declaration {
                    Declaration::Variable(it) => &it.name,
                    Declaration::Function(it) => &it.name,
                    _ => continue,
                };
                // Where overloads differ, the name counts as public.
                let is_open = members.iter().any(|it| {
                    !it.is_private
                        && matches!(&it.declaration, Declaration::Function(it) if it.name == *name)
                });
                if member.is_private && !tree.has_friends && !is_open {
                    this.classes[class].private.push(name.clone());
                }
            }
            this.lay_out(class)?;
            this.add_implicit_members(class)
        })?;
        self.classes[class].state = State::Complete;
        Ok(true)
    }

    /// Two bases may share their fields, by a base of theirs. No class adds its own to two.
    fn derive(&mut self, class: usize, base: &Path) -> Result<()> {
        let ty = self.classes[class].ty as usize;
        let (form, bytes) = match &*base.name {
            "__text" => (Form::Text, 32),
            "__list" => (Form::List(self.template_arguments(base)?[0]), 24),
            name => match LOOKS.iter().find(|it| it.0 == name) {
                Some(&(_, look)) => (Form::Record(vec![], look), 0),
                None => {
                    let base = self.named_type(base)?;
                    self.size_of(base)?;
                    let Some(inner) = self.class_of(base) else { return Ok(()) };
                    let Class { fields, bases, .. } = &self.classes[inner];
                    let (fields, bases) = (fields.clone(), [&[inner], &**bases].concat());
                    self.module.shapes[ty]
                        .supers
                        .extend(bases.iter().map(|&it| self.classes[it].ty));
                    self.classes[class].fields = fields;
                    self.classes[class].bases.extend(bases);
                    if !matches!(self.module.shapes[ty].form, Form::Record(_, Look::Fields)) {
                        return Ok(());
                    }
                    (self.module.shapes[base as usize].form.clone(), 0)
                }
            },
        };
        (self.module.shapes[ty].form, self.module.shapes[ty].bytes) = (form, bytes);
        Ok(())
    }

    pub(super) fn add_field(&mut self, class: usize, tree: &Rc<tree::Variable>) -> Result<()> {
        let ty = self.resolve(&tree.ty)?;
        if let Type::Array(_, None) = self.type_of(ty) {
            return Err(match self.context.lengths.is_empty() {
                true => Unsupported::Named.at(self.line, &[&format!("{}[]", tree.name)]),
                false => self.needs_constant(self.quote(tree.span), self.line),
            });
        }
        let at = self.classes[class].fields.len();
        self.classes[class].fields.push(Field {
            name: tree.name.clone(),
            ty,
            tree: Some(tree.clone()),
        });
        self.define(tree.name.clone(), Entity::Field(class, at), false)
    }

    pub(super) fn lay_out(&mut self, class: usize) -> Result<()> {
        let (mut bytes, mut alignment, mut shown) = (0u64, 1, vec![]);
        for Field { name, ty, tree } in self.classes[class].fields.clone() {
            let (size, own) = (self.size_of(ty)?, self.alignment_of(ty));
            bytes = bytes.checked_next_multiple_of(own).unwrap_or(bytes).saturating_add(size);
            alignment = alignment.max(own);
            shown.push(ir::Field { name: name.to_string(), shape: ty });
            let has_initialiser = tree.is_some_and(|it| it.initialiser.is_some());
            self.classes[class].needs_setup |= has_initialiser || self.needs_constructing(ty);
            self.classes[class].is_managed |= self.check_copyable(ty).is_err();
        }
        let shape = &mut self.module.shapes[self.classes[class].ty as usize];
        match &mut shape.form {
            Form::Record(fields, _) => {
                *fields = shown;
                shape.bytes = bytes.max(1).checked_next_multiple_of(alignment).unwrap_or(bytes);
            }
            _ => alignment = 8,
        }
        self.classes[class].alignment = alignment;
        Ok(())
    }

    fn alignment_of(&self, ty: Ty) -> u64 {
        match self.type_of(self.innermost(ty)) {
            Type::Class(class) => self.classes[class].alignment,
            Type::Number(num) => num.bytes().into(),
            _ => 8,
        }
    }

    /// The type of an array's items, however many levels down.
    pub(super) fn innermost(&self, mut ty: Ty) -> Ty {
        while let Type::Array(item, _) = self.type_of(ty) {
            ty = item;
        }
        ty
    }

    fn add_implicit_members(&mut self, class: usize) -> Result<()> {
        let has = |this: &Self, class: usize, name: &str| {
            this.scopes[this.classes[class].scope].names.contains_key(name)
        };
        let mut fields =
            self.classes[class].fields.iter().filter_map(|it| self.class_of(self.innermost(it.ty)));
        let needs_ending = fields.any(|it| has(self, it, DESTRUCTOR));
        self.classes[class].is_aggregate = !has(self, class, CONSTRUCTOR);
        for (name, is_needed) in [(CONSTRUCTOR, true), (DESTRUCTOR, needs_ending)] {
            if is_needed && !has(self, class, name) {
                let function =
                    Function::new(name.into(), Rc::new(TypeName::Void), vec![], Span::default());
                self.declare_function(&Rc::new(function))?;
            }
        }
        Ok(())
    }

    /// A base's functions overload the class's own, as only the library has bases.
    pub(super) fn member_named(&self, class: usize, key: &str) -> Option<Entity> {
        let inherits = key != CONSTRUCTOR;
        let owners = [class]
            .into_iter()
            .chain(self.classes[class].bases.iter().copied().filter(|_| inherits));
        let mut found = owners.filter_map(|it| self.scopes[self.classes[it].scope].names.get(key));
        let mut first = found.next()?.clone();
        for more in found {
            if let (Entity::Functions(all), Entity::Functions(more)) = (&mut first, more) {
                all.extend(more);
            }
        }
        Some(first)
    }

    pub(super) fn member_of(&mut self, ty: Ty, key: &str, line: u32) -> Result<Entity> {
        let name = key.trim_start_matches("type ");
        let class = self.class_of(ty);
        class.map(|it| self.complete(it)).transpose()?;
        let Some((class, member)) = class.and_then(|it| Some((it, self.member_named(it, key)?)))
        else {
            let tree = class.map(|it| &self.classes[it].tree);
            let is_library = tree.is_some_and(|it| it.line == 0) || ty == VOID;
            if is_library && library::is_real_member(tree.map_or("", |it| &it.name), name) {
                return Err(
                    Unsupported::Named.at(line, &[&format!("{}::{name}", self.name_of(ty))])
                );
            }
            return Err(Mistake::NoMember.at(line, &[self.name_of(ty), name]));
        };
        let is_inside = |it: ScopeId| {
            self.scopes[it]
                .class
                .is_some_and(|it| Rc::ptr_eq(&self.classes[it].tree, &self.classes[class].tree))
        };
        if self.classes[class].private.iter().any(|it| **it == *key)
            && !self.open_scopes().any(is_inside)
        {
            return Err(Mistake::Private.at(line, &[name]));
        }
        Ok(member)
    }

    pub(super) fn derives_from(&mut self, ty: Ty, base: Ty) -> Result<bool> {
        let Some((class, base)) = self.class_of(ty).zip(self.class_of(base)) else {
            return Ok(false);
        };
        self.complete(class)?;
        Ok(self.classes[class].bases.contains(&base))
    }
}
