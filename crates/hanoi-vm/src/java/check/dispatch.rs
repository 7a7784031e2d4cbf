//! What is lowered, and when. A virtual method is needed once it is called and its class has objects.

use super::Checker;
use super::classes::{ClassId, MethodId, OBJECT};
use super::members::Member;
use super::types::Type;
use crate::ir::{Expr, Function, FunctionId, Selector, ShapeId, Stmt, Variable};
use crate::java::tree::{CONSTRUCTOR, ClassKind};
use crate::syntax::Span;
use crate::{Mistake, Result};

pub enum Job {
    /// Checks all of one of the program's classes.
    Class(ClassId),
    Method(MethodId, FunctionId),
    /// The initialisers of a class's static fields, or of its others.
    Initializers {
        class: ClassId,
        is_static: bool,
        function: FunctionId,
    },
}

/// A kind of object that the program can make.
pub struct Instance {
    shape: ShapeId,
    class: ClassId,
    /// The abstract method that a lambda stands for, and its body.
    lambda: Option<(MethodId, FunctionId)>,
    /// How many of the selectors have been looked up for it.
    linked: usize,
}

impl Checker {
    pub(super) fn function(&mut self, method: MethodId) -> FunctionId {
        *self.methods[method].function.get_or_insert_with(|| {
            let function = self.module.add_function();
            self.jobs.push_back(Job::Method(method, function));
            function
        })
    }

    pub(super) fn selector(&mut self, method: MethodId) -> Selector {
        if !self.selectors.contains(&method) {
            self.selectors.push(method);
        }
        method as Selector
    }

    pub(super) fn add_instance(
        &mut self,
        shape: ShapeId,
        class: ClassId,
        lambda: Option<(MethodId, FunctionId)>,
    ) {
        self.instances.push(Instance { shape, class, lambda, linked: 0 });
    }

    pub(super) fn instantiate(&mut self, class: ClassId) -> Result<ShapeId> {
        self.link(class)?;
        let shape = self.class_shape(class);
        if !std::mem::replace(&mut self.classes[class].is_instantiated, true) {
            self.add_instance(shape, class, None);
        }
        Ok(shape)
    }

    pub(super) fn finish_jobs(&mut self) -> Result<()> {
        loop {
            while let Some(job) = self.jobs.pop_front() {
                let (class, done) = match job {
                    Job::Class(class) => (class, self.check_class(class)),
                    Job::Method(method, function) => {
                        (self.methods[method].class, self.lower_method(method, function))
                    }
                    Job::Initializers { class, is_static, function } => {
                        (class, self.lower_initializers(class, is_static, function))
                    }
                };
                // What a class has without saying so is on no line of its own.
                done.map_err(|mut problem| {
                    problem.line = if problem.line == 0 {
                        self.classes[class].tree.span.line
                    } else {
                        problem.line
                    };
                    problem
                })?;
            }
            let mut at = 0;
            while at < self.instances.len() {
                self.link_methods(at)?;
                at += 1;
            }
            if self.jobs.is_empty() {
                return Ok(());
            }
        }
    }

    fn link_methods(&mut self, at: usize) -> Result<()> {
        let Instance { shape, class, lambda, linked } = self.instances[at];
        self.instances[at].linked = self.selectors.len();
        for selector in linked..self.selectors.len() {
            let called = self.selectors[selector];
            if !self.inherits(class, self.methods[called].class) {
                continue;
            }
            let function = match (self.implementation(class, called)?, lambda) {
                (Some(it), _)
                    if self.methods[it].class == OBJECT
                        && *self.methods[it].tree.name == *"getClass" =>
                {
                    self.class_getter(class, shape)
                }
                (Some(it), Some((own, function))) if it == own => function,
                (Some(it), _) if !self.is_abstract(it) => self.function(it),
                _ => continue,
            };
            self.module.shapes[shape as usize].methods.push((called as Selector, function));
        }
        Ok(())
    }

    /// A `Class` is the literal that its `toString` gives. That of an array or a lambda has no name.
    pub(super) fn class_object(&mut self, class: ClassId) -> Expr {
        let it = &self.classes[class];
        self.text(&format!(
            "{} {}",
            if it.is_interface() { "interface" } else { "class" },
            it.full_name
        ))
    }

    fn class_getter(&mut self, class: ClassId, shape: ShapeId) -> FunctionId {
        let value = match self.classes[class].shape == Some(shape) {
            true => self.class_object(class),
            false => Expr::native(crate::java::natives::refuse, vec![self.text("getClass")]),
        };
        let (locals, body) = (vec![Variable::default()], vec![Stmt::Return(Some(value))]);
        self.module.functions.push(Function { locals, parameters: 1, body, ..Function::default() });
        self.module.functions.len() as FunctionId - 1
    }

    /// What runs when that method is called on an object of a class. It may be abstract.
    pub(super) fn implementation(
        &mut self,
        class: ClassId,
        called: MethodId,
    ) -> Result<Option<MethodId>> {
        let (tree, owner) = (self.methods[called].tree.clone(), self.methods[called].class);
        let is_private = tree.modifiers.has("private");
        if is_private && !self.classes[owner].is_library() {
            return Ok(Some(called));
        }
        let mut members = self.all_methods(&self.this_type(class), &tree.name, Span::default())?;
        let Some(wanted) = members.iter().find(|it| it.method == called).cloned() else {
            return Ok(None);
        };
        let class_of = |it: &Member| &self.classes[self.methods[it.method].class];
        members.retain(|it| {
            self.has_same_parameters(it, &wanted) && (!is_private || class_of(it).is_library())
        });
        let of_class = members.iter().find(|it| !class_of(it).is_interface());
        Ok(of_class.or(members.first()).map(|it| it.method))
    }

    fn check_class(&mut self, class: ClassId) -> Result<()> {
        let (tree, this) = (self.classes[class].tree.clone(), self.this_type(class));
        for (index, field) in tree.fields.iter().enumerate() {
            let found = self.find_field(&this, &field.name, field.span)?;
            if found.is_some_and(|it| it.index != index) {
                return Err(Mistake::Redeclared.at(field.span.line, &[&field.name]));
            }
        }
        self.setup(class);
        self.filler(class);
        for method in self.classes[class].methods.clone() {
            self.check_method(method, &this)?;
            if !self.is_abstract(method) {
                self.function(method);
            }
        }
        if self.classes[class].is_abstract() || tree.kind == ClassKind::Enum {
            return Ok(());
        }
        for owner in self.classes[class].ancestors.clone().iter().filter_map(Type::class) {
            for method in self.classes[owner].methods.clone() {
                if self.is_abstract(method)
                    && self.implementation(class, method)?.is_none_or(|it| self.is_abstract(it))
                {
                    let words = [self.classes[class].name(), &self.methods[method].tree.name];
                    return Err(Mistake::Unimplemented.at(tree.span.line, &words));
                }
            }
        }
        Ok(())
    }

    fn check_method(&mut self, method: MethodId, this: &Type) -> Result<()> {
        let (tree, class) = (self.methods[method].tree.clone(), self.methods[method].class);
        let members = self.all_methods(this, &tree.name, tree.span)?;
        let Some(own) = members.iter().find(|it| it.method == method) else { return Ok(()) };
        let is_constructor = *tree.name == *CONSTRUCTOR;
        let mut is_overriding = self.classes[class].tree.kind == ClassKind::Record;
        for other in
            members.iter().filter(|it| it.method < method || self.methods[it.method].class != class)
        {
            let it = &self.methods[other.method];
            if !self.has_same_parameters(own, other)
                || it.class != class && (is_constructor || it.tree.modifiers.has("private"))
            {
                continue;
            }
            let (result, promised) = (&own.signature.result, self.erased(&other.signature.result));
            if it.class == class
                || self.is_static(method) != self.is_static(other.method)
                    && !self.classes[it.class].is_interface()
            {
                let name = if is_constructor { self.classes[class].name() } else { &tree.name };
                return Err(Mistake::Redeclared.at(tree.span.line, &[name]));
            }
            if !self.is_static(other.method)
                && *result != promised
                && !(promised.is_reference() && self.is_subtype(result, &promised))
            {
                return Err(self.mismatch(result, &promised, tree.span.line));
            }
            is_overriding = true;
        }
        if tree.modifiers.has("Override")
            && !is_overriding
            && self.lacking(this, &tree.name, 0).is_none()
        {
            return Err(Mistake::Misplaced.at(tree.span.line, &["@Override"]));
        }
        Ok(())
    }
}
