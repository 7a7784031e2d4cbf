//! Declaring classes, and working out what they extend.

use super::Checker;
use super::dispatch::Job;
use super::types::{Type, TypeVariable, VariableId};
use crate::ir::{Expr, FunctionId, ShapeId};
use crate::java::parser::parse;
use crate::java::tree::{self, ClassKind, TypeParameter};
use crate::syntax::{MOST_NESTED, Name};
use crate::{Mistake, Result, Unsupported};
use std::rc::Rc;

pub type ClassId = usize;
pub type MethodId = usize;

/// These are declared first, in this order. The boxes are in the order of the primitive types.
const ESSENTIALS: &str = "Object String Boolean Byte Short Character Integer Long Float Double";
pub const OBJECT: ClassId = 0;
pub const STRING: ClassId = 1;
pub const BOXES: ClassId = 2;

const MOST_ANCESTORS: usize = 64;
const MOST_CLASSES: usize = 1000;
const MOST_MEMBERS: usize = 1000;

/// Where a type's name is looked up.
#[derive(Clone, Default)]
pub struct Scope {
    pub class: Option<ClassId>,
    pub variables: Vec<VariableId>,
    pub local_classes: Vec<ClassId>,
}

#[derive(Default)]
pub struct Class {
    pub tree: Rc<tree::Class>,
    /// As `getName` gives it.
    pub full_name: String,
    /// It has one only if it is the library's.
    pub package: Option<&'static str>,
    pub around: Scope,
    /// Its objects belong to an object of the class around it.
    pub is_inner: bool,
    /// The locals around it that its objects carry, each with its value if that is constant.
    pub captures: Vec<(Name, Type, Option<Expr>)>,
    /// Its own, and then those of the class that it is an inner member of.
    pub variables: Vec<VariableId>,
    pub nested: Vec<ClassId>,
    pub methods: std::ops::Range<MethodId>,
    pub fields: Vec<Field>,
    pub superclass: Option<ClassId>,
    /// In terms of its own variables. Empty until it is linked.
    pub ancestors: Vec<Type>,
    pub is_linking: bool,
    pub shape: Option<ShapeId>,
    pub is_instantiated: bool,
    /// The function that initialises the class, and the global that says that it has begun.
    pub setup: Option<(FunctionId, u32)>,
    /// The function that initialises an object's fields.
    pub filler: Option<FunctionId>,
    pub anonymous_count: u32,
}

#[derive(Clone, Default)]
pub struct Field {
    pub global: Option<u32>,
    /// None until it is asked for.
    pub constant: Option<Option<Expr>>,
}

pub struct Method {
    pub class: ClassId,
    pub tree: Rc<tree::Method>,
    pub signature: Option<Rc<Signature>>,
    pub function: Option<FunctionId>,
}

pub struct Signature {
    pub variables: Vec<VariableId>,
    pub parameters: Vec<Type>,
    pub result: Type,
    pub throws: Vec<Type>,
}

impl Class {
    pub fn name(&self) -> &str {
        if self.tree.name.is_empty() { &self.full_name } else { &self.tree.name }
    }

    pub fn is_library(&self) -> bool {
        self.package.is_some()
    }

    pub fn is_interface(&self) -> bool {
        self.tree.kind == ClassKind::Interface
    }

    pub fn is_abstract(&self) -> bool {
        self.is_interface() || self.tree.modifiers.has("abstract")
    }
}

impl Scope {
    pub fn of(class: ClassId) -> Self {
        Self { class: Some(class), ..Self::default() }
    }
}

impl Checker {
    pub(super) fn load_essentials(&mut self) -> Result<()> {
        for name in ESSENTIALS.split(' ') {
            self.declare_from_library(name)?;
        }
        (0..self.classes.len()).try_for_each(|it| self.link(it))?;
        self.module.text_shape = self.instantiate(STRING)?;
        Ok(())
    }

    fn declare_from_library(&mut self, name: &str) -> Result<Option<ClassId>> {
        let Some(at) = self.library.iter().position(|it| it.0.name == name) else {
            return Ok(None);
        };
        let (source, known) = &self.library[at];
        if let (None, package) = (known, source.package) {
            for tree in parse(source.text, true)?.classes {
                let full_name = format!("{package}.{name}");
                self.library[at].1 =
                    Some(self.declare(tree, full_name, Some(package), Scope::default())?);
            }
        }
        Ok(self.library[at].1)
    }

    pub(super) fn library_class(&mut self, name: &str) -> Result<ClassId> {
        let class =
            self.declare_from_library(name)?.ok_or_else(|| Unsupported::Named.at(0, &[name]))?;
        // However deep the program is here, the library goes only a little further.
        let depth = std::mem::take(&mut self.depth);
        self.link_all(class)?;
        self.depth = depth;
        Ok(class)
    }

    pub(super) fn declare_program(&mut self) -> Result<()> {
        for tree in self.unit.classes.clone() {
            self.check_unique(&self.top_level, &tree)?;
            let full_name = format!("{}{}", self.unit.package, tree.name);
            let class = self.declare(tree, full_name, None, Scope::default())?;
            self.top_level.push(class);
        }
        self.top_level.clone().into_iter().try_for_each(|it| self.link_all(it))?;
        self.check_imports()
    }

    fn check_unique(&self, siblings: &[ClassId], tree: &tree::Class) -> Result<()> {
        if siblings.iter().any(|&it| self.classes[it].tree.name == tree.name) {
            return Err(Mistake::Redeclared.at(tree.span.line, &[&tree.name]));
        }
        Ok(())
    }

    /// With the classes in it.
    pub(super) fn declare(
        &mut self,
        tree: Rc<tree::Class>,
        full_name: String,
        package: Option<&'static str>,
        around: Scope,
    ) -> Result<ClassId> {
        let (class, first) = (self.classes.len(), self.methods.len());
        if package.is_none()
            && (class > MOST_CLASSES || tree.methods.len().max(tree.fields.len()) > MOST_MEMBERS)
        {
            return Err(Unsupported::Size.at(tree.span.line, &[]));
        }
        let method =
            |it: &Rc<_>| Method { class, tree: Rc::clone(it), signature: None, function: None };
        self.methods.extend(tree.methods.iter().map(method));
        let is_inner = around.class.is_some()
            && tree.kind == ClassKind::Class
            && !tree.modifiers.has("static");
        let mut variables = self.declare_variables(&tree.variables);
        let host = around
            .class
            .map(|it| &self.classes[it])
            .filter(|it| is_inner && it.tree.classes.iter().any(|it| Rc::ptr_eq(it, &tree)));
        variables.extend(host.iter().flat_map(|it| &it.variables));
        self.classes.push(Class {
            is_inner,
            methods: first..self.methods.len(),
            fields: vec![Field::default(); tree.fields.len()],
            tree: tree.clone(),
            full_name,
            package,
            around,
            variables,
            ..Class::default()
        });
        if package.is_none() {
            self.jobs.push_back(Job::Class(class));
        }
        for inner in &tree.classes {
            self.check_unique(&self.classes[class].nested, inner)?;
            let full_name = format!("{}${}", self.classes[class].full_name, inner.name);
            let nested = self.declare(inner.clone(), full_name, package, Scope::of(class))?;
            self.classes[class].nested.push(nested);
        }
        Ok(class)
    }

    pub(super) fn declare_variables(&mut self, written: &[TypeParameter]) -> Vec<VariableId> {
        let first = self.variables.len();
        self.variables.extend(
            written.iter().map(|it| TypeVariable { name: it.name.clone(), bounds: vec![] }),
        );
        (first..self.variables.len()).collect()
    }

    pub(super) fn bound_variables(
        &mut self,
        written: &[TypeParameter],
        variables: &[VariableId],
        scope: &Scope,
    ) -> Result<()> {
        for (parameter, &variable) in written.iter().zip(variables) {
            let mut bounds = vec![];
            for bound in &parameter.bounds {
                match self.resolve(bound, scope)? {
                    // Its bounds stand in for it, so that no bound leads to another.
                    Type::Variable(other) => bounds = self.variables[other].bounds.clone(),
                    class @ Type::Class(..) => bounds.push(class),
                    _ => return Err(Mistake::ExpectedType.at(bound.span.line, &[&bound.path[0]])),
                }
            }
            if *parameter.name == *"P"
                && scope.class.is_some_and(|it| self.classes[it].is_library())
            {
                bounds.push(Type::Printable);
            }
            self.variables[variable].bounds = bounds;
        }
        Ok(())
    }

    pub(super) fn this_type(&self, class: ClassId) -> Type {
        Type::Class(
            class,
            self.classes[class].variables.iter().map(|&it| Type::Variable(it)).collect(),
        )
    }

    pub(super) fn link_all(&mut self, class: ClassId) -> Result<()> {
        self.link(class)?;
        self.classes[class].nested.clone().into_iter().try_for_each(|it| self.link_all(it))
    }

    pub(super) fn link(&mut self, class: ClassId) -> Result<()> {
        if std::mem::replace(&mut self.classes[class].is_linking, true) {
            return Ok(());
        }
        let (tree, variables) =
            (self.classes[class].tree.clone(), self.classes[class].variables.clone());
        // One class leads to the next through several calls.
        self.deeper(tree.span.line, 4, |this| {
            let supers = this.resolve_all(&tree.supers, &Scope::of(class))?;
            this.extend(class, supers)?;
            this.bound_variables(&tree.variables, &variables, &Scope::of(class))
        })
    }

    pub(super) fn extend(&mut self, class: ClassId, supers: Vec<Type>) -> Result<()> {
        let tree = self.classes[class].tree.clone();
        let (line, mut ancestors) = (tree.span.line, vec![self.this_type(class)]);
        for ty in supers.into_iter().chain((class != OBJECT).then(Type::object)) {
            let parent =
                ty.class().ok_or_else(|| Mistake::ExpectedType.at(line, &[&self.spelt(&ty)]))?;
            self.link(parent)?;
            let it = &self.classes[parent];
            if it.ancestors.is_empty() {
                return Err(Mistake::Misplaced.at(line, &[&format!("extends {}", it.name())]));
            }
            let is_implied =
                matches!(tree.kind, ClassKind::Enum | ClassKind::Record) && !it.is_interface();
            if it.is_library()
                && line > 0
                && !is_implied
                && !it.tree.modifiers.has("Open")
                && !it.ancestors.iter().any(|it| self.spelt(it) == "Throwable")
            {
                let word = if it.is_interface() { "implements" } else { "extends" };
                return Err(Unsupported::Named.at(line, &[&format!("{word} {}", it.name())]));
            }
            if !it.is_interface() {
                if parent != OBJECT
                    && (self.classes[class].superclass.is_some()
                        || tree.kind == ClassKind::Interface)
                {
                    return Err(Mistake::Misplaced.at(line, &[&self.spelt(&ty)]));
                }
                self.classes[class].superclass.get_or_insert(parent);
            }
            for ancestor in self.ancestors(&ty) {
                ancestors.retain(|it| it.class() != ancestor.class());
                ancestors.push(ancestor);
            }
            if ancestors.len() > MOST_ANCESTORS {
                return Err(Unsupported::Size.at(line, &[]));
            }
        }
        self.classes[class].ancestors = ancestors;
        Ok(())
    }

    /// Itself and its superclasses.
    pub(super) fn lineage(&self, class: ClassId) -> Vec<ClassId> {
        std::iter::successors(Some(class), |&it| self.classes[it].superclass).collect()
    }

    /// Itself and the classes around it.
    pub(super) fn enclosing(&self, class: Option<ClassId>) -> Vec<ClassId> {
        std::iter::successors(class, |&it| self.classes[it].around.class).collect()
    }

    pub(super) fn deeper<T>(
        &mut self,
        line: u32,
        by: u32,
        work: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        if self.depth > MOST_NESTED {
            return Err(Unsupported::Nesting.at(line, &[&MOST_NESTED.to_string()]));
        }
        self.depth += by;
        let done = work(self);
        self.depth -= by;
        done
    }
}
