//! What the name of a type means: scopes, imports, and classes that are not supported.

use super::Checker;
use super::classes::{ClassId, Scope};
use super::types::{Bindings, Type};
use crate::java::library::{is_listed, lacks};
use crate::java::tree::{self, Import, Written, primitive};
use crate::syntax::{Name, Span};
use crate::{Mistake, Problem, Result, Unsupported};
use std::rc::Rc;

/// Where the import of a class that is not supported would be looked for.
const USUAL_PACKAGES: [&str; 4] = ["java.util", "java.io", "java.math", "java.util.stream"];

impl Import {
    fn owner(&self) -> String {
        self.path[..self.path.len() - 1].join(".")
    }

    fn ends_with(&self, name: &str) -> bool {
        self.path.last().is_some_and(|it| **it == *name)
    }

    fn may_give(&self, name: &str) -> bool {
        self.path.len() > 1 && (self.ends_with(name) || self.ends_with("*"))
    }
}

impl Checker {
    pub(super) fn resolve_all(&mut self, all: &[Written], scope: &Scope) -> Result<Vec<Type>> {
        all.iter().map(|it| self.resolve(it, scope)).collect()
    }

    pub(super) fn resolve_here(&mut self, written: &Written) -> Result<Type> {
        self.resolve(written, &self.frame.scope.clone())
    }

    pub(super) fn resolve(&mut self, written: &Written, scope: &Scope) -> Result<Type> {
        let (span, first) = (written.span, &*written.path[0]);
        let mut ty = match first {
            "void" if written.dimensions == 0 => Type::Void,
            "?" => Type::Unknown,
            "Printable" | "Items" if self.is_in_library(scope) => {
                if first == "Items" {
                    Type::object()
                } else {
                    Type::Printable
                }
            }
            _ => match primitive(first) {
                Some(num) => Type::Primitive(num),
                None => self.type_at(&written.path, scope, span)?,
            },
        };
        if let (Some(class), Some(arguments)) = (ty.class(), &written.arguments) {
            let arguments = self.deeper(span.line, 1, |this| this.resolve_all(arguments, scope))?;
            if let Some(it) = arguments.iter().find(|it| !it.is_reference()) {
                return Err(
                    Mistake::Mismatch.at(span.line, &[&self.spelt(it), &self.spelt(&it.boxed())])
                );
            }
            ty = Type::Class(class, arguments.into());
        }
        ty = self.with_outer_arguments(ty, &vec![]);
        Ok((0..written.dimensions).fold(ty, |it, _| it.array()))
    }

    /// An inner class has the type arguments of its outer object too.
    pub(super) fn with_outer_arguments(&self, ty: Type, outer: &Bindings) -> Type {
        let Type::Class(class, given) = &ty else { return ty };
        let it = &self.classes[*class];
        let (own, inherited) = it.variables.split_at(it.tree.variables.len());
        if inherited.is_empty() {
            return ty;
        }
        let own = (0..own.len()).map(|at| given.get(at).map_or(Type::Unknown, Type::clone));
        Type::Class(
            *class,
            own.chain(inherited.iter().map(|&it| Type::Variable(it).substituted(outer))).collect(),
        )
    }

    fn is_in_library(&self, scope: &Scope) -> bool {
        scope.class.is_some_and(|it| self.classes[it].is_library())
    }

    fn type_at(&mut self, path: &[Name], scope: &Scope, span: Span) -> Result<Type> {
        let (mut ty, mut taken) = (self.find_type(&path[0], scope, span)?, 1);
        while ty.is_none() && taken < path.len().min(16) {
            ty = self.in_package(&path[..taken].join("."), &path[taken], span)?.map(Type::raw);
            taken += 1;
        }
        let mut ty = ty.ok_or_else(|| self.undeclared(&path.join("."), span.line))?;
        for name in &path[taken..] {
            let nested = ty.class().map(|it| self.nested_class(it, name)).transpose()?.flatten();
            ty = Type::raw(nested.ok_or_else(|| self.no_member(&ty, name, span.line))?);
        }
        Ok(ty)
    }

    pub(super) fn nested_class(&mut self, class: ClassId, name: &str) -> Result<Option<ClassId>> {
        let is_it = |it: &Rc<tree::Class>| *it.name == *name;
        if !self.classes[class].tree.classes.iter().any(is_it) {
            self.link(class)?;
        }
        let owners = self.classes[class].ancestors.iter().filter_map(Type::class);
        let mut nested = [class].into_iter().chain(owners).flat_map(|it| &self.classes[it].nested);
        Ok(nested.find(|&&it| self.classes[it].name() == name).copied())
    }

    pub(super) fn find_type(
        &mut self,
        name: &str,
        scope: &Scope,
        span: Span,
    ) -> Result<Option<Type>> {
        let is_library = self.is_in_library(scope);
        let mut scope = scope.clone();
        loop {
            let own = scope.class.iter().flat_map(|&it| &self.classes[it].variables);
            if let Some(&it) = scope
                .variables
                .iter()
                .rev()
                .chain(own)
                .find(|&&it| *self.variables[it].name == *name)
            {
                return Ok(Some(Type::Variable(it)));
            }
            let local =
                scope.local_classes.iter().rfind(|&&it| self.classes[it].name() == name).copied();
            let Some(class) = scope.class else { break };
            if let Some(found) = local.or(self.nested_class(class, name)?) {
                return Ok(Some(Type::raw(found)));
            }
            scope = self.classes[class].around.clone();
        }
        let found = if is_library {
            self.library_class(name).ok()
        } else {
            self.outside_classes(name, span)?
        };
        Ok(found.map(Type::raw))
    }

    fn outside_classes(&mut self, name: &str, span: Span) -> Result<Option<ClassId>> {
        if let Some(&class) = self.top_level.iter().find(|&&it| self.classes[it].name() == name) {
            return Ok(Some(class));
        }
        let mut imports: Vec<&Import> =
            self.unit.imports.iter().filter(|it| it.may_give(name)).collect();
        if let Some(&single) = imports.iter().find(|it| !it.ends_with("*")) {
            imports = vec![single];
        }
        let mut owners: Vec<String> = imports.iter().map(|it| it.owner()).collect();
        owners.push("java.lang".into());
        if !self.needs_imports {
            owners.extend(self.package_of(name).map(String::from));
        }
        for owner in owners {
            let found = match self.class_named(&owner, span)? {
                Some(class) => self.nested_class(class, name)?,
                None => self.in_package(&owner, name, span)?,
            };
            if found.is_some() {
                return Ok(found);
            }
        }
        Ok(None)
    }

    /// By its whole name, as an import has it.
    fn class_named(&mut self, whole: &str, span: Span) -> Result<Option<ClassId>> {
        let is_it = |it: &super::Class| !it.is_library() && it.full_name.replace('$', ".") == whole;
        match (self.classes.iter().position(is_it), whole.rsplit_once('.')) {
            (None, Some((package, name))) => {
                Ok(self.in_package(package, name, span).unwrap_or(None))
            }
            (own, _) => Ok(own),
        }
    }

    pub(super) fn in_package(
        &mut self,
        package: &str,
        name: &str,
        span: Span,
    ) -> Result<Option<ClassId>> {
        if self.unit.package.strip_suffix('.') == Some(package) {
            return Ok(self.top_level.iter().copied().find(|&it| self.classes[it].name() == name));
        }
        if self.library.iter().any(|it| it.0.package == package && it.0.name == name) {
            let class = self.library_class(name)?;
            if span.is_library() || !self.classes[class].tree.modifiers.has("private") {
                return Ok(Some(class));
            }
        }
        if lacks(package, name) { Err(Unsupported::Named.at(span.line, &[name])) } else { Ok(None) }
    }

    fn package_of(&self, name: &str) -> Option<&'static str> {
        let source = self
            .library
            .iter()
            .map(|it| &it.0)
            .find(|it| it.name == name && !it.text.contains(&format!("private class {name}")));
        source.map(|it| it.package).or(USUAL_PACKAGES.into_iter().find(|it| lacks(it, name)))
    }

    /// The classes from which a static member of that name may be imported.
    pub(super) fn static_imports(&mut self, name: &str, span: Span) -> Result<Vec<Type>> {
        let imports = self
            .unit
            .imports
            .iter()
            .filter(|it| it.is_static && it.may_give(name) && !span.is_library());
        let mut classes = vec![];
        for owner in imports.map(Import::owner).collect::<Vec<_>>() {
            classes.extend(self.class_named(&owner, span)?.map(Type::raw));
        }
        Ok(classes)
    }

    /// Importing what is not supported does no harm, as long as it is not used.
    pub(super) fn check_imports(&self) -> Result<()> {
        for import in self.unit.imports.iter().filter(|it| !it.is_static && !it.ends_with("*")) {
            let (owner, name) = (import.owner(), &*import.path[import.path.len() - 1]);
            if is_listed(&owner) && !lacks(&owner, name) && self.package_of(name) != Some(&owner) {
                return Err(Mistake::Undeclared.at(import.line, &[&import.path.join(".")]));
            }
        }
        Ok(())
    }

    /// Of a name, perhaps with dots, that means nothing here.
    pub(super) fn undeclared(&self, whole: &str, line: u32) -> Box<Problem> {
        let name = whole.split('.').next().unwrap_or("");
        let may_be_class = name.starts_with(|it: char| it.is_ascii_uppercase());
        let may_give = |it: &Import| {
            let owner = it.owner();
            let class = owner.rsplit('.').next().unwrap_or("");
            let is_known = is_listed(&owner)
                || self.library.iter().any(|it| it.0.name == class) && !lacks(class, name);
            it.may_give(name) && !is_known && (it.is_static || may_be_class)
        };
        let is_elsewhere = whole.contains('.')
            && matches!(name, "java" | "javax" | "javafx" | "jdk" | "sun" | "com" | "org");
        match self.package_of(name) {
            Some(package) if package != "java.lang" && !self.unit.imports.iter().any(may_give) => {
                Mistake::NeedsImport.at(line, &[name, &format!("import {package}.{name};")])
            }
            _ if is_elsewhere => Unsupported::Named.at(line, &[whole]),
            _ if self.unit.imports.iter().any(may_give) => Unsupported::Named.at(line, &[name]),
            _ => Mistake::Undeclared.at(line, &[name]),
        }
    }

    /// The refusal, if the real library has more under that name than there is here.
    pub(super) fn lacking(&self, ty: &Type, name: &str, line: u32) -> Option<Box<Problem>> {
        let mut owners =
            self.ancestors(ty).into_iter().filter_map(|it| Some(&self.classes[it.class()?]));
        let is_lacking =
            *ty == Type::Unknown || owners.any(|it| it.is_library() && lacks(it.name(), name));
        let owner = self.spelt(&self.erased(ty));
        is_lacking.then(|| Unsupported::Named.at(line, &[&format!("{owner}.{name}")]))
    }

    pub(super) fn no_member(&self, ty: &Type, name: &str, line: u32) -> Box<Problem> {
        self.lacking(ty, name, line)
            .unwrap_or_else(|| Mistake::NoMember.at(line, &[&self.spelt(ty), name]))
    }
}
