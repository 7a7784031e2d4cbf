//! What a template's parameters, and `auto`, stand for.

use super::Checker;
use super::functions::{DeclaredId, InstanceId};
use super::names::template_name;
use super::typed::{Form, Typed};
use super::types::{Ty, Type};
use super::variables::has_auto;
use crate::c::tree::{OwnExpr, Parameter, TypeName};
use crate::{Cause, Mistake, Result};

/// The library names a parameter so if it must be an iterator, which a number is not.
const ITERATOR: &str = "It";

struct Deduced<'a> {
    parameters: &'a [Parameter],
    /// For each of those. The first `given` were written.
    types: Vec<Option<Ty>>,
    given: usize,
    auto: Option<Ty>,
}

impl Deduced<'_> {
    fn place_of(&self, pattern: &TypeName) -> Option<usize> {
        let path = match pattern {
            TypeName::Named(path) => path,
            TypeName::Value(value) => return self.place_of_value(value),
            _ => return None,
        };
        self.parameters.iter().position(|it| it.name == path.name && path.owner.is_none())
    }

    fn place_of_value(&self, value: &crate::c::tree::Expr) -> Option<usize> {
        let Some(OwnExpr::Name(path)) = value.as_own() else { return None };
        self.parameters.iter().position(|it| it.name == path.name)
    }

    /// Whether it agrees with what is known.
    fn note(&mut self, at: usize, ty: Ty) -> bool {
        *self.types[at].get_or_insert(ty) == ty || at < self.given
    }
}

impl Checker {
    pub(super) fn deduce_auto(&mut self, pattern: &TypeName, value: &Typed) -> Result<Ty> {
        let mut deduced = Deduced { parameters: &[], types: vec![], given: 0, auto: None };
        self.deduce_from(pattern, value, &mut deduced)?;
        let auto = deduced.auto.ok_or_else(|| {
            Mistake::Mismatch.at(value.span.line, &[self.name_of(value.ty), "auto*"])
        })?;
        self.resolve_with(pattern, Some(auto))
    }

    /// None if no instance of it takes these.
    pub(super) fn instance_for(
        &mut self,
        declared: DeclaredId,
        given: &[Ty],
        arguments: &[Typed],
    ) -> Result<Option<InstanceId>> {
        let tree = self.declared[declared].tree.clone();
        if !self.declared[declared].is_generic() {
            return given.is_empty().then(|| self.plain_instance(declared)).transpose();
        }
        let types = (0..tree.template.len()).map(|at| given.get(at).copied()).collect();
        let mut deduced =
            Deduced { parameters: &tree.template, types, given: given.len(), auto: None };
        let mut autos = vec![];
        for (parameter, argument) in tree.parameters.iter().zip(arguments) {
            if !self.deduce_from(&parameter.ty, argument, &mut deduced)? {
                return Ok(None);
            }
            match deduced.auto.take() {
                None if has_auto(&parameter.ty) => return Ok(None),
                auto => autos.extend(auto),
            }
        }
        let is_miscast = |(it, ty): (&Parameter, &Option<Ty>)| {
            tree.span.is_library()
                && it.name.starts_with(ITERATOR)
                && ty.is_some_and(|it| self.num_of(it).is_some())
        };
        if given.len() > tree.template.len()
            || tree.template.iter().zip(&deduced.types).any(is_miscast)
        {
            return Ok(None);
        }
        let types: Vec<Ty> = deduced.types.into_iter().map_while(|it| it).collect();
        if tree.template[types.len()..].iter().any(|it| matches!(*it.ty, TypeName::Auto)) {
            return Ok(None);
        }
        match self.instance(declared, types, &autos) {
            Err(problem)
                if matches!(problem.cause, Cause::Mistake(_)) && tree.span.is_library() =>
            {
                Ok(None)
            }
            instance => instance.map(Some),
        }
    }

    fn deduce_from(
        &mut self,
        pattern: &TypeName,
        argument: &Typed,
        deduced: &mut Deduced,
    ) -> Result<bool> {
        let (pattern, keeps_array) = match pattern {
            TypeName::Reference { target, is_view } => {
                let is_text = matches!(argument.form, Form::Value(_)) && *is_view;
                (&**target, !is_text || matches!(**target, TypeName::Array(..)))
            }
            TypeName::Array(item, _) => {
                let (Type::Array(ty, _) | Type::Pointer(ty)) = self.type_of(argument.ty) else {
                    return Ok(false);
                };
                return self.deduce(item, ty, deduced);
            }
            _ => (pattern, false),
        };
        let ty = match (&argument.form, pattern) {
            (Form::Braces(items), TypeName::Named(path)) if &*path.name == "initializer_list" => {
                for (pattern, item) in path
                    .arguments
                    .iter()
                    .flatten()
                    .flat_map(|it| items.iter().map(move |item| (it, item)))
                {
                    if !self.deeper(|this| this.deduce_from(pattern, item, deduced))? {
                        return Ok(false);
                    }
                }
                return Ok(true);
            }
            (Form::Braces(_) | Form::Designated(..), _) => return Ok(true),
            (Form::Functions(..), _) => match self.function_pointer_type(argument)? {
                Some(ty) => ty,
                None => return Ok(true),
            },
            _ if keeps_array => argument.ty,
            _ => self.decayed_type(argument.ty)?,
        };
        self.deduce(pattern, ty, deduced)
    }

    /// False only if they surely clash. What is left open is for conversions to settle.
    fn deduce(&mut self, pattern: &TypeName, ty: Ty, deduced: &mut Deduced) -> Result<bool> {
        if let Some(at) = deduced.place_of(pattern) {
            return Ok(deduced.note(at, ty));
        }
        match (pattern, self.type_of(ty)) {
            (TypeName::Auto, _) => deduced.auto = Some(ty),
            (TypeName::Pointer(inner), Type::Pointer(target)) => {
                return self.deduce(inner, target, deduced);
            }
            (TypeName::Array(inner, length), Type::Array(item, count)) => {
                if let Some((at, count)) =
                    length.as_ref().and_then(|it| deduced.place_of_value(it)).zip(count)
                {
                    deduced.note(at, self.intern(Type::Constant(count.into()))?);
                }
                return self.deduce(inner, item, deduced);
            }
            (TypeName::Named(path), Type::Class(class))
                if path.arguments.is_some() && path.owner.is_none() =>
            {
                self.complete(class)?;
                let mut family =
                    [class].into_iter().chain(self.classes[class].bases.iter().copied());
                let Some(class) =
                    family.find(|&it| self.classes[it].tree.name == template_name(path))
                else {
                    return Ok(true);
                };
                for (inner, ty) in
                    path.arguments.iter().flatten().zip(self.classes[class].arguments.clone())
                {
                    if !self.deduce(inner, ty, deduced)? {
                        return Ok(false);
                    }
                }
            }
            _ => {}
        }
        Ok(true)
    }
}
