//! Types, and how they relate. Type arguments are tracked to learn what a call gives, but not compared.

use super::Checker;
use super::classes::{BOXES, ClassId, OBJECT, STRING};
use crate::ir::Num;
use crate::java::tree::PRIMITIVES;
use crate::syntax::Name;
use std::rc::Rc;

/// In names. Substituting can double a type at each step.
const LARGEST: usize = 40;

pub const INT: Type = Type::Primitive(Num::I32);
pub const BOOLEAN: Type = Type::Primitive(Num::Bool);

pub type VariableId = usize;
pub type Bindings = Vec<(VariableId, Type)>;

#[derive(Clone, PartialEq)]
pub enum Type {
    Void,
    Null,
    Primitive(Num),
    /// A raw type has no arguments.
    Class(ClassId, Rc<[Type]>),
    Array(Rc<Type>),
    Variable(VariableId),
    /// A reference whose type was not inferred. Nothing that is done with it is called a mistake.
    Unknown,
    /// Of the library's parameters that take any value and write it out.
    Printable,
}

pub struct TypeVariable {
    pub name: Name,
    pub bounds: Vec<Type>,
}

pub fn bound_to(bindings: &[(VariableId, Type)], variable: VariableId) -> Option<&Type> {
    bindings.iter().find(|it| it.0 == variable).map(|it| &it.1)
}

pub fn widens(from: Num, to: Num) -> bool {
    let rank = |num| PRIMITIVES.iter().position(|it| it.1 == num);
    from == to || from != Num::Bool && to != Num::U16 && rank(from) < rank(to)
}

impl Type {
    pub fn raw(class: ClassId) -> Self {
        Self::Class(class, Rc::new([]))
    }

    pub fn object() -> Self {
        Self::raw(OBJECT)
    }

    pub fn string() -> Self {
        Self::raw(STRING)
    }

    pub fn array(self) -> Self {
        Self::Array(Rc::new(self))
    }

    pub fn class(&self) -> Option<ClassId> {
        if let Self::Class(class, _) = *self { Some(class) } else { None }
    }

    pub fn is_reference(&self) -> bool {
        !matches!(self, Self::Void | Self::Primitive(_) | Self::Printable)
    }

    pub fn boxed(&self) -> Self {
        let at = PRIMITIVES.iter().position(|it| Self::Primitive(it.1) == *self);
        at.map_or_else(|| self.clone(), |at| Self::raw(BOXES + at))
    }

    fn parts(&self) -> &[Self] {
        match self {
            Self::Class(_, arguments) => arguments,
            Self::Array(item) => std::slice::from_ref(item),
            _ => &[],
        }
    }

    pub fn is_vague(&self) -> bool {
        *self == Self::Unknown || self.parts().iter().any(Self::is_vague)
    }

    fn size(&self) -> usize {
        1 + self.parts().iter().map(Self::size).sum::<usize>()
    }

    pub fn substituted(&self, bindings: &[(VariableId, Type)]) -> Self {
        let part = |it: &Self| {
            Some(it.substituted(bindings))
                .filter(|it| it.size() <= LARGEST)
                .unwrap_or(Self::Unknown)
        };
        match self {
            Self::Variable(variable) => bound_to(bindings, *variable).unwrap_or(self).clone(),
            Self::Class(class, arguments) if !arguments.is_empty() => {
                Self::Class(*class, arguments.iter().map(part).collect())
            }
            Self::Array(item) => part(item).array(),
            _ => self.clone(),
        }
    }
}

impl Checker {
    pub(super) fn erased(&self, ty: &Type) -> Type {
        match ty {
            Type::Class(class, arguments) if !arguments.is_empty() => Type::raw(*class),
            Type::Array(item) => self.erased(item).array(),
            Type::Variable(variable) => self.variables[*variable]
                .bounds
                .first()
                .map_or(Type::object(), |it| self.erased(it)),
            Type::Unknown => Type::object(),
            _ => ty.clone(),
        }
    }

    /// The primitive type that it is or holds.
    pub(super) fn unboxed(&self, ty: &Type) -> Option<Num> {
        match *ty {
            Type::Primitive(num) => Some(num),
            Type::Class(class, _) => Some(PRIMITIVES.get(class.checked_sub(BOXES)?)?.1),
            Type::Variable(_) => self.unboxed(&self.erased(ty)),
            _ => None,
        }
    }

    /// What a class's variables stand for in one of its types.
    pub(super) fn bindings(&self, ty: &Type) -> Bindings {
        let Type::Class(class, arguments) = ty else { return vec![] };
        let erasure = |it| self.erased(&Type::Variable(it));
        let variables = self.classes[*class].variables.iter().enumerate();
        variables
            .map(|(at, &it)| (it, arguments.get(at).map_or_else(|| erasure(it), Type::clone)))
            .collect()
    }

    /// Itself and all its supertypes, each before its own.
    pub(super) fn ancestors(&self, ty: &Type) -> Vec<Type> {
        match ty {
            Type::Class(class, _) => {
                let bindings = self.bindings(ty);
                self.classes[*class].ancestors.iter().map(|it| it.substituted(&bindings)).collect()
            }
            Type::Variable(variable) => {
                let bounds = self.variables[*variable].bounds.iter();
                bounds.flat_map(|it| self.ancestors(it)).chain([Type::object()]).collect()
            }
            Type::Array(_) | Type::Unknown => vec![Type::object()],
            _ => vec![],
        }
    }

    pub(super) fn seen_as(&self, ty: &Type, class: ClassId) -> Option<Type> {
        self.ancestors(ty).into_iter().find(|it| it.class() == Some(class))
    }

    pub(super) fn inherits(&self, class: ClassId, from: ClassId) -> bool {
        self.classes[class].ancestors.iter().any(|it| it.class() == Some(from))
    }

    pub(super) fn is_subtype(&self, ty: &Type, of: &Type) -> bool {
        match (ty, of) {
            (Type::Void, _) => false,
            (_, Type::Printable) => true,
            (Type::Primitive(from), Type::Primitive(to)) => widens(*from, *to),
            _ if !ty.is_reference() || !of.is_reference() => false,
            (Type::Null, _) | (_, Type::Unknown | Type::Class(OBJECT, _)) => true,
            (Type::Class(class, _), Type::Class(from, _)) => self.inherits(*class, *from),
            (Type::Array(a), Type::Array(b)) => {
                a == b || b.is_reference() && (**a == Type::Unknown || self.is_subtype(a, b))
            }
            // An enclosing class's variables are not substituted, so any two may be the same.
            (_, Type::Variable(_)) => self.is_subtype(ty, &self.erased(of)),
            (Type::Variable(variable), _) => {
                self.variables[*variable].bounds.iter().any(|it| self.is_subtype(it, of))
            }
            _ => false,
        }
    }

    /// The nearest type that two references share, if one is nearest.
    pub(super) fn common(&self, a: &Type, b: &Type) -> Type {
        if self.is_subtype(b, a) && (!a.is_vague() || !self.is_subtype(a, b) || *b == Type::Null) {
            return a.clone();
        }
        if self.is_subtype(a, b) {
            return b.clone();
        }
        let mut shared = self.ancestors(a);
        shared.retain(|it| self.is_subtype(b, it));
        let is_nearest =
            |it: &&Type| shared.len() > 1 && shared.iter().all(|other| self.is_subtype(it, other));
        shared.first().filter(is_nearest).map_or(Type::Unknown, Type::clone)
    }

    /// Binds those `free` variables of a pattern that have no type yet, so that it matches.
    pub(super) fn unify(
        &self,
        pattern: &Type,
        actual: &Type,
        free: &[VariableId],
        bound: &mut Bindings,
    ) {
        let mut open = vec![(pattern.clone(), actual.clone())];
        // Supertypes can lead back to the same pair.
        for _ in 0..LARGEST {
            let Some((mut pattern, mut actual)) = open.pop() else { return };
            match (&pattern, &actual) {
                (_, Type::Null | Type::Unknown | Type::Void | Type::Printable) => continue,
                (&Type::Variable(it), _)
                    if free.contains(&it) && bound_to(bound, it).is_none_or(Type::is_vague) =>
                {
                    match self.takes_primitive(it) {
                        true if actual.is_reference() => {}
                        true => bound.insert(0, (it, actual)),
                        false => bound.insert(0, (it, actual.boxed())),
                    }
                    continue;
                }
                (Type::Array(_), Type::Array(_)) => {}
                (Type::Class(class, arguments), _) if !arguments.is_empty() => {
                    if let Some(seen) = self.seen_as(&actual, *class) {
                        actual = seen;
                    } else {
                        pattern = actual
                            .class()
                            .and_then(|it| self.seen_as(&pattern, it))
                            .unwrap_or(Type::Void);
                    }
                }
                _ => continue,
            }
            open.extend(pattern.parts().iter().cloned().zip(actual.parts().iter().cloned()).rev());
        }
    }

    pub(super) fn takes_primitive(&self, variable: VariableId) -> bool {
        self.variables[variable].bounds == [Type::Printable]
    }

    /// As a message writes it.
    pub(super) fn spelt(&self, ty: &Type) -> String {
        match ty {
            Type::Void => "void".into(),
            Type::Null => "null".into(),
            Type::Primitive(num) => {
                PRIMITIVES.iter().find(|it| it.1 == *num).map_or("", |it| it.0).into()
            }
            Type::Class(class, arguments)
                if arguments.is_empty() || ty.is_vague() || self.classes[*class].is_inner =>
            {
                self.classes[*class].name().into()
            }
            Type::Class(class, arguments) => {
                format!("{}<{}>", self.classes[*class].name(), self.all_spelt(arguments))
            }
            Type::Array(item) => self.spelt(item) + "[]",
            Type::Variable(variable) => self.variables[*variable].name.to_string(),
            Type::Unknown | Type::Printable => "Object".into(),
        }
    }

    pub(super) fn all_spelt(&self, types: &[Type]) -> String {
        types.iter().map(|it| self.spelt(it)).collect::<Vec<_>>().join(", ")
    }
}
