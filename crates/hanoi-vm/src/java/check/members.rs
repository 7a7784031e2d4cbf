//! Finding a type's methods and fields.

use super::Checker;
use super::classes::{ClassId, MethodId, OBJECT, Scope, Signature};
use super::types::{Bindings, Type};
use crate::java::tree::{CONSTRUCTOR, Modifiers, Written};
use crate::syntax::Span;
use crate::{Mistake, Result, Unsupported};
use std::rc::Rc;

/// Each is compared with each, at every call.
const MOST_OVERLOADS: usize = 64;

/// A method as a member of some type.
#[derive(Clone)]
pub struct Member {
    pub method: MethodId,
    pub signature: Rc<Signature>,
    /// Of the variables of the class that declares it.
    pub bindings: Bindings,
}

pub struct FoundField {
    pub class: ClassId,
    /// Among those that the class declares.
    pub index: usize,
    pub ty: Type,
}

impl Checker {
    pub(super) fn signature(&mut self, method: MethodId) -> Result<Rc<Signature>> {
        if let Some(known) = &self.methods[method].signature {
            return Ok(known.clone());
        }
        let tree = self.methods[method].tree.clone();
        let variables = self.declare_variables(&tree.variables);
        let scope = Scope { variables, ..Scope::of(self.methods[method].class) };
        self.bound_variables(&tree.variables, &scope.variables, &scope)?;
        let mut parameters = vec![];
        for parameter in &tree.parameters {
            parameters.push(self.variable_type(&parameter.written, &scope)?);
        }
        let (result, throws) =
            (self.resolve(&tree.result, &scope)?, self.resolve_all(&tree.throws, &scope)?);
        let signature =
            Rc::new(Signature { variables: scope.variables, parameters, result, throws });
        Ok(self.methods[method].signature.insert(signature).clone())
    }

    pub(super) fn variable_type(&mut self, written: &Written, scope: &Scope) -> Result<Type> {
        match self.resolve(written, scope)? {
            Type::Void => Err(Mistake::ExpectedType.at(written.span.line, &["void"])),
            ty => Ok(ty),
        }
    }

    pub(super) fn is_static(&self, method: MethodId) -> bool {
        self.methods[method].tree.modifiers.has("static")
    }

    pub(super) fn is_abstract(&self, method: MethodId) -> bool {
        let tree = &self.methods[method].tree;
        tree.body.is_none() && !tree.modifiers.has("native")
    }

    /// What the library keeps to itself does not exist for a program.
    fn is_hidden(&self, class: ClassId, modifiers: &Modifiers, span: Span) -> bool {
        !span.is_library() && self.classes[class].is_library() && modifiers.has("private")
    }

    pub(super) fn is_accessible(&self, class: ClassId, modifiers: &Modifiers) -> bool {
        !modifiers.has("private")
            || self.classes[class].is_library()
            || self.enclosing(Some(class)).last() == self.enclosing(self.frame.scope.class).last()
    }

    /// Those that one class declares.
    pub(super) fn declared_methods(
        &mut self,
        owner: &Type,
        name: &str,
        span: Span,
    ) -> Result<Vec<Member>> {
        let Some(class) = owner.class() else { return Ok(vec![]) };
        let mut members = vec![];
        for method in self.classes[class].methods.clone() {
            let tree = &self.methods[method].tree;
            if *tree.name == *name && !self.is_hidden(class, &tree.modifiers, span) {
                members.push(Member {
                    method,
                    signature: self.signature(method)?,
                    bindings: self.bindings(owner),
                });
            }
        }
        Ok(members)
    }

    /// Overridden ones too, each after what overrides it.
    pub(super) fn all_methods(&mut self, ty: &Type, name: &str, span: Span) -> Result<Vec<Member>> {
        let mut members = vec![];
        for owner in self.ancestors(ty) {
            members.extend(self.declared_methods(&owner, name, span)?);
        }
        if members.len() > MOST_OVERLOADS {
            return Err(Unsupported::Size.at(span.line, &[]));
        }
        Ok(members)
    }

    pub(super) fn methods_named(
        &mut self,
        ty: &Type,
        name: &str,
        span: Span,
    ) -> Result<Vec<Member>> {
        let mut members: Vec<Member> = vec![];
        for member in self.all_methods(ty, name, span)? {
            if !members.iter().any(|it| self.has_same_parameters(it, &member)) {
                members.push(member);
            }
        }
        Ok(members)
    }

    pub(super) fn has_same_parameters(&self, a: &Member, b: &Member) -> bool {
        let (first, second) = (&a.signature.parameters, &b.signature.parameters);
        let seen = |ty: &Type, member: &Member| self.erased(&ty.substituted(&member.bindings));
        let are_siblings = self.methods[a.method].class == self.methods[b.method].class;
        let is_same =
            |(x, y)| self.erased(x) == self.erased(y) || !are_siblings && seen(x, a) == seen(y, b);
        first.len() == second.len() && first.iter().zip(second).all(is_same)
    }

    /// The one abstract method of a functional interface.
    pub(super) fn sole_method(&mut self, ty: &Type) -> Result<Option<Member>> {
        let Some(class) = ty.class().filter(|&it| self.classes[it].is_interface()) else {
            return Ok(None);
        };
        let mut found: Option<Member> = None;
        for owner in self.classes[class].ancestors.clone().iter().filter_map(Type::class) {
            for method in self.classes[owner].methods.clone() {
                let name = self.methods[method].tree.name.clone();
                let is_objects = self.classes[OBJECT].tree.methods.iter().any(|it| it.name == name);
                if !self.is_abstract(method) || is_objects {
                    continue;
                }
                let members = self.methods_named(ty, &name, Span::default())?;
                let member = members.into_iter().find(|it| it.method == method);
                if member.is_some_and(|it| found.replace(it).is_some()) {
                    return Ok(None);
                }
            }
        }
        Ok(found)
    }

    pub(super) fn constructors(&mut self, ty: &Type, span: Span) -> Result<Vec<Member>> {
        self.declared_methods(ty, CONSTRUCTOR, span)
    }

    pub(super) fn find_field(
        &mut self,
        ty: &Type,
        name: &str,
        span: Span,
    ) -> Result<Option<FoundField>> {
        for owner in self.ancestors(ty) {
            let Some(class) = owner.class() else { continue };
            let tree = self.classes[class].tree.clone();
            let mut fields = tree.fields.iter();
            if let Some(index) = fields
                .position(|it| *it.name == *name && !self.is_hidden(class, &it.modifiers, span))
            {
                let declared =
                    self.variable_type(&tree.fields[index].written, &Scope::of(class))?;
                return Ok(Some(FoundField {
                    class,
                    index,
                    ty: declared.substituted(&self.bindings(&owner)),
                }));
            }
        }
        Ok(None)
    }
}
