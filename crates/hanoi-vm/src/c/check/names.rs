//! Scopes, and what a name means in them. Types have names of their own, apart from values.

use super::Checker;
use super::functions::DeclaredId;
use super::types::{INT, Ty, Type};
use crate::c::library;
use crate::c::tree::{self, Alias, Parameter, Path, Root, TypeName};
use crate::ir::{Expr, Place};
use crate::syntax::Name;
use crate::{Mistake, Problem, Result, Unsupported};
use std::collections::HashMap;
use std::rc::Rc;

pub type ScopeId = usize;
pub const C_LIBRARY: ScopeId = 0;
pub const STD: ScopeId = 1;
pub const GLOBAL: ScopeId = 2;

#[derive(Clone)]
pub enum Entity {
    Variable(Variable),
    /// A variable of the library's that nothing has used yet.
    Dormant(Rc<tree::Variable>, ScopeId),
    Constant(i64, Ty),
    /// Its place among those of a class.
    Field(usize, usize),
    Functions(Vec<DeclaredId>),
    Type(Ty),
    Alias(Rc<Alias>, ScopeId),
    Template(Rc<tree::Class>, ScopeId),
    /// The scope that has its items.
    Enumeration(ScopeId),
}

#[derive(Clone)]
pub struct Variable {
    /// If its type is a reference, this holds the pointer.
    pub place: Place,
    pub ty: Ty,
    pub is_const: bool,
    pub constant: Option<Expr>,
}

impl Variable {
    pub fn new(place: Place, ty: Ty) -> Self {
        Self { place, ty, is_const: false, constant: None }
    }

    /// It belongs to a call.
    pub fn is_local(&self) -> bool {
        !matches!(self.place, Place::Global(_))
    }
}

pub struct Scope {
    pub parent: Option<ScopeId>,
    pub names: HashMap<Name, Entity>,
    pub class: Option<usize>,
}

impl Scope {
    pub fn under(parent: Option<ScopeId>) -> Self {
        Self { parent, names: HashMap::new(), class: None }
    }
}

pub fn type_key(name: &str) -> Name {
    ["type ", name].concat().into()
}

/// The library's `tuple` is a template for each number of arguments.
pub fn template_name(path: &Path) -> Name {
    match (&*path.name, &path.arguments) {
        ("tuple", Some(arguments)) => format!("__tuple{}", arguments.len()).into(),
        _ => path.name.clone(),
    }
}

impl Checker {
    pub(super) fn add_scope(&mut self, parent: ScopeId) -> ScopeId {
        self.scopes.push(Scope::under(Some(parent)));
        self.scopes.len() - 1
    }

    /// From the current one outwards.
    pub(super) fn open_scopes(&self) -> impl Iterator<Item = ScopeId> {
        std::iter::successors(Some(self.context.scope), |&it| self.scopes[it].parent)
    }

    pub(super) fn is_in_library(&self) -> bool {
        self.open_scopes().all(|it| it != GLOBAL)
    }

    /// A scope that keeps the names of the open blocks, but for those of a call's own variables.
    pub(super) fn lasting_scope(&mut self) -> ScopeId {
        if self.context.body.names.is_empty() {
            return self.context.scope;
        }
        let scope = self.add_scope(self.context.scope);
        for (name, entity) in &self.context.body.names {
            let entity = match entity {
                Entity::Variable(Variable { constant: Some(Expr::Int(value)), ty, .. }) => {
                    Entity::Constant(*value, *ty)
                }
                Entity::Variable(it) if it.is_local() => continue,
                other => other.clone(),
            };
            self.scopes[scope].names.insert(name.clone(), entity);
        }
        scope
    }

    pub(super) fn define(&mut self, key: Name, entity: Entity, is_local: bool) -> Result<()> {
        let redeclared = || Mistake::Redeclared.at(self.line, &[key.trim_start_matches("type ")]);
        if is_local {
            return self.context.body.bind(&key, entity, 0).map_err(|_| redeclared());
        }
        let names = &mut self.scopes[self.context.scope].names;
        match (names.get(&key), &entity) {
            (Some(Entity::Type(old)), Entity::Type(new)) if old == new => {}
            (Some(_), _) => return Err(redeclared()),
            (None, _) => drop(names.insert(key, entity)),
        }
        Ok(())
    }

    /// With the scope that has it, which is none for a local.
    pub(super) fn lookup(&self, key: &str, root: Root) -> Option<(Entity, Option<ScopeId>)> {
        if let Some(local) = self.context.body.find(key).filter(|_| root == Root::Here) {
            return Some((local.clone(), None));
        }
        let mut next = Some(match root {
            Root::Here => self.context.scope,
            Root::Global => GLOBAL,
            Root::Std => STD,
        });
        while let Some(scope) = next {
            let Scope { parent, names, class } = &self.scopes[scope];
            let found =
                class.map_or_else(|| names.get(key).cloned(), |it| self.member_named(it, key));
            match found {
                Some(Entity::Functions(all)) if scope <= GLOBAL => {
                    return Some((
                        Entity::Functions(self.with_library(all, key, scope)),
                        Some(scope),
                    ));
                }
                Some(entity) => return Some((entity, Some(scope))),
                None => next = *parent,
            }
        }
        None
    }

    /// In C++ they overload the library's. In C they replace it, unless they only announce it.
    fn with_library(&self, mut all: Vec<DeclaredId>, key: &str, scope: ScopeId) -> Vec<DeclaredId> {
        for outer in (0..scope).rev() {
            match self.scopes[outer].names.get(key) {
                Some(Entity::Functions(more)) if self.is_cpp => all.extend(more),
                Some(Entity::Functions(more)) if !self.is_defined(all[0]) => return more.clone(),
                _ => {}
            }
        }
        all
    }

    fn find(&mut self, path: &Path, key: &str) -> Result<Entity> {
        if let Some(owner) = &path.owner {
            return self.find_in(owner, path, key);
        }
        let Some((entity, scope)) = self.lookup(key, path.root) else {
            return Err(self.unknown(path));
        };
        let is_open = self.usings.iter().any(|it| it.as_ref().is_none_or(|it| *it == path.name));
        let is_found_anyway =
            path.root == Root::Std || path.line == 0 || matches!(entity, Entity::Functions(_));
        if scope == Some(STD) && !is_open && !is_found_anyway {
            return Err(Mistake::NeedsStd.at(path.line, &[&path.name]));
        }
        let is_global = scope == Some(GLOBAL) && matches!(entity, Entity::Variable(_));
        if is_global && is_open && path.root == Root::Here && self.taken.contains(&key) {
            return Err(Mistake::Ambiguous.at(path.line, &[key]));
        }
        Ok(entity)
    }

    fn find_in(&mut self, owner: &TypeName, path: &Path, key: &str) -> Result<Entity> {
        if let TypeName::Named(outer) = owner
            && let Entity::Enumeration(scope) =
                self.find(outer, &type_key(&template_name(outer)))?
        {
            let item = self.scopes[scope].names.get(key).cloned();
            return item.ok_or_else(|| Mistake::NoMember.at(path.line, &[&outer.name, &path.name]));
        }
        let ty = self.resolve(owner)?;
        self.member_of(ty, key, path.line)
    }

    fn unknown(&self, path: &Path) -> Box<Problem> {
        if self.lookup(&type_key(&path.name), path.root).is_some() {
            let is_template = matches!(
                self.lookup(&type_key(&path.name), path.root),
                Some((Entity::Template(..), _))
            );
            if is_template {
                return Unsupported::Named.at(path.line, &[&format!("{}(…)", path.name)]);
            }
            return Mistake::ExpectedValue.at(path.line, &[&path.name]);
        }
        library::unknown(&path.name, path.root == Root::Std, self.is_cpp, path.line)
    }

    pub(super) fn find_value(&mut self, path: &Path) -> Result<Entity> {
        self.find(path, &path.name)
    }

    pub(super) fn find_type(&mut self, path: &Path) -> Result<Entity> {
        Ok(match self.find(path, &type_key(&template_name(path)))? {
            Entity::Enumeration(_) => Entity::Type(INT),
            // Inside a template its own name stands for the class, unless it has arguments.
            Entity::Type(ty) if path.arguments.is_some() => {
                let class = self.class_of(ty).map(|it| &self.classes[it]);
                class.map_or(Entity::Type(ty), |it| Entity::Template(it.tree.clone(), it.home))
            }
            other => other,
        })
    }

    /// A scope in which a template's parameters stand for these, or for their defaults. With them all.
    pub(super) fn bound(
        &mut self,
        parameters: &[Parameter],
        mut arguments: Vec<Ty>,
        parent: ScopeId,
        path: &Path,
    ) -> Result<(ScopeId, Vec<Ty>)> {
        let given = arguments.len();
        let lacks = parameters.iter().skip(given).any(|it| matches!(*it.ty, TypeName::Auto));
        if lacks || given > parameters.len() {
            let written = format!("{}<{}>", path.name, self.listed(arguments.into_iter()));
            return Err(Unsupported::Named.at(path.line, &[written.trim_end_matches("<>")]));
        }
        if parameters.is_empty() {
            return Ok((parent, arguments));
        }
        let scope = self.add_scope(parent);
        for (at, parameter) in parameters.iter().enumerate() {
            if at >= given {
                arguments.push(self.in_scope(scope, |this| this.resolve(&parameter.ty))?);
            }
            let (key, entity) = match self.type_of(arguments[at]) {
                Type::Constant(value) => (parameter.name.clone(), Entity::Constant(value, INT)),
                _ => (type_key(&parameter.name), Entity::Type(arguments[at])),
            };
            self.scopes[scope].names.insert(key, entity);
        }
        Ok((scope, arguments))
    }
}
