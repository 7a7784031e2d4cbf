//! Functions as they are declared, their instances, and the lowering of their bodies.

use super::names::{Entity, GLOBAL, ScopeId, Variable};
use super::types::{INT, Ty, VOID};
use super::variables::has_auto;
use super::{Checker, Context};
use crate::c::library;
use crate::c::tree::{self, CONSTRUCTOR, CONVERSION, DESTRUCTOR, Definition, Path};
use crate::ir::{self, Callee, FunctionId, Place, Role, Stmt};
use crate::lower::{Body, Lower};
use crate::syntax::{Name, StmtKind};
use crate::{Mistake, Result, Unsupported};
use std::rc::Rc;

pub type DeclaredId = usize;
pub type InstanceId = usize;

pub struct Declared {
    /// The first declaration, which has the defaults, and the one with the body.
    pub tree: Rc<tree::Function>,
    pub definition: Rc<tree::Function>,
    pub scope: ScopeId,
    /// Of its `this`.
    pub class: Option<usize>,
    /// A lambda's, which is empty if it has none.
    pub alias: Option<Name>,
    pub instances: Vec<InstanceId>,
}

pub struct Instance {
    pub declared: DeclaredId,
    /// What tells it from the others of its template.
    pub key: Vec<Ty>,
    pub scope: ScopeId,
    pub parameters: Vec<Ty>,
    /// An `auto` is told by its first `return`.
    pub result: Option<Ty>,
    pub function: Option<FunctionId>,
    pub is_lowered: bool,
    /// Where the program first needs it, and the name by which it does.
    pub used: (u32, String),
}

impl Declared {
    pub fn is_generic(&self) -> bool {
        !self.tree.template.is_empty() || self.tree.parameters.iter().any(|it| has_auto(&it.ty))
    }
}

impl Checker {
    pub(super) fn add_function(&mut self, function: ir::Function) -> FunctionId {
        self.module.functions.push(function);
        self.module.functions.len() as FunctionId - 1
    }

    pub(super) fn is_defined(&self, declared: DeclaredId) -> bool {
        !matches!(self.declared[declared].definition.definition, Definition::Elsewhere)
    }

    pub(super) fn add_declared(
        &mut self,
        tree: &Rc<tree::Function>,
        scope: ScopeId,
        class: Option<usize>,
    ) -> DeclaredId {
        let (definition, tree) = (tree.clone(), tree.clone());
        self.declared.push(Declared {
            tree,
            definition,
            scope,
            class,
            alias: None,
            instances: vec![],
        });
        self.declared.len() - 1
    }

    /// A friend, or one that a block announces: it is the file's, but sees the names here.
    pub(super) fn declare_outside(&mut self, tree: &Rc<tree::Function>) -> Result<()> {
        let scope = self.lasting_scope();
        let declared = self.add_declared(tree, scope, None);
        self.enter(declared, GLOBAL)
    }

    pub(super) fn declare_function(&mut self, tree: &Rc<tree::Function>) -> Result<()> {
        let mut scope = self.context.scope;
        if let Some(owner) = &tree.owner {
            let ty = self.named_type(&Path::plain(owner.clone(), self.line))?;
            scope = self.class_of(ty).map_or(scope, |it| self.classes[it].scope);
        }
        let class = self.scopes[scope].class;
        let is_special = [CONSTRUCTOR, DESTRUCTOR, CONVERSION, "operator="].contains(&&*tree.name);
        let is_empty = match &tree.definition {
            Definition::Block(block) => {
                matches!(&*block.kind, StmtKind::Block(all) if all.is_empty())
            }
            other => matches!(other, Definition::Default) && !tree.span.is_library(),
        };
        let is_implied =
            matches!(tree.definition, Definition::Default) && !tree.parameters.is_empty();
        if is_special && class.is_none() {
            return Err(Mistake::Misplaced.at(self.line, &[self.quote(tree.span)]));
        }
        if is_implied
            || matches!(tree.definition, Definition::Deleted)
            || is_empty && &*tree.name == DESTRUCTOR && tree.owner.is_none()
        {
            return Ok(());
        }
        let declared = self.add_declared(tree, scope, class.filter(|_| !tree.is_static));
        if let Some(class) = class.filter(|_| {
            is_special && !tree.span.is_library() && !self.declared[declared].is_generic()
        }) {
            let instance = self.plain_instance(declared)?;
            let copies = matches!(*self.instances[instance].parameters, [it] if self.referred(it) == self.classes[class].ty);
            self.classes[class].is_managed |= copies || &*tree.name == DESTRUCTOR;
        }
        self.enter(declared, scope)
    }

    /// Adds it to a scope's overloads, or joins it to its earlier declaration there.
    fn enter(&mut self, mut declared: DeclaredId, scope: ScopeId) -> Result<()> {
        let tree = self.declared[declared].tree.clone();
        let mut all = match self.scopes[scope].names.get(&tree.name) {
            Some(Entity::Functions(all)) => all.clone(),
            None => vec![],
            Some(_) => return Err(Mistake::Redeclared.at(self.line, &[&tree.name])),
        };
        let is_own = !tree.span.is_library() || scope == GLOBAL;
        match if is_own { self.earlier(&all, declared)? } else { None } {
            Some(earlier) if !self.is_defined(declared) => declared = earlier,
            // One that is `const` and one that is not do the same.
            Some(earlier) if self.is_defined(earlier) && self.declared[earlier].class.is_some() => {
                return Ok(());
            }
            Some(earlier) if self.is_defined(earlier) => {
                return Err(Mistake::Redeclared.at(self.line, &[&tree.name]));
            }
            Some(earlier) if self.is_cpp => {
                self.declared[earlier].definition = tree.clone();
                declared = earlier;
            }
            Some(_) => all = vec![declared],
            None if tree.owner.is_some() => {
                let name =
                    if &*tree.name == CONSTRUCTOR { self.quote(tree.span) } else { &tree.name };
                return Err(
                    Mistake::NoMember.at(self.line, &[tree.owner.as_deref().unwrap_or(""), name])
                );
            }
            None => all.push(declared),
        }
        self.scopes[scope].names.insert(tree.name.clone(), Entity::Functions(all));
        let is_templated = self.open_scopes().any(|it| {
            self.scopes[it].class.is_some_and(|it| !self.classes[it].arguments.is_empty())
        });
        if is_own
            && self.is_defined(declared)
            && !self.declared[declared].is_generic()
            && !is_templated
        {
            let instance = self.plain_instance(declared)?;
            self.callee(instance)?;
            self.queue.push(instance);
        }
        Ok(())
    }

    fn earlier(&mut self, all: &[DeclaredId], declared: DeclaredId) -> Result<Option<DeclaredId>> {
        if self.declared[declared].is_generic() {
            let count = self.declared[declared].tree.parameters.len();
            let is_same = |it: &&DeclaredId| {
                self.declared[**it].is_generic()
                    && self.declared[**it].tree.parameters.len() == count
            };
            return Ok(all.iter().find(|it| is_same(it) && !self.is_defined(**it)).copied());
        }
        let own = self.plain_instance(declared)?;
        let is_operator = self.declared[declared].tree.name.starts_with("operator")
            && self.declared[declared].class.is_none();
        if self.is_cpp
            && is_operator
            && self.instances[own].parameters.iter().all(|&it| {
                self.class_of(self.referred(it)).is_none() || self.name_of(it).contains("stream")
            })
        {
            return Err(Unsupported::Named
                .at(self.line, &[&format!("{}(enum)", self.declared[declared].tree.name)]));
        }
        self.steps += all.len() as u32;
        for &other in all {
            if self.declared[other].is_generic() {
                continue;
            }
            let theirs = self.plain_instance(other)?;
            let [a, b] = [own, theirs].map(|it| &self.instances[it]);
            let is_conversion = &*self.declared[other].tree.name == CONVERSION;
            if !self.is_cpp
                || a.parameters == b.parameters && (!is_conversion || a.result == b.result)
            {
                return Ok(Some(other));
            }
        }
        Ok(None)
    }

    pub(super) fn plain_instance(&mut self, declared: DeclaredId) -> Result<InstanceId> {
        self.instance(declared, vec![], &[])
    }

    /// `autos` has a type for each parameter that is `auto`.
    pub(super) fn instance(
        &mut self,
        declared: DeclaredId,
        arguments: Vec<Ty>,
        autos: &[Ty],
    ) -> Result<InstanceId> {
        let Declared { tree, scope, instances, .. } = &self.declared[declared];
        let (key, tree, scope) = ([&arguments, autos].concat(), tree.clone(), *scope);
        self.steps += instances.len() as u32 / 16;
        if let Some(&known) = instances.iter().find(|&&it| self.instances[it].key == key) {
            return Ok(known);
        }
        let (scope, _) = self.bound(
            &tree.template,
            arguments,
            scope,
            &Path::plain(tree.name.clone(), self.line),
        )?;
        let mut autos = autos.iter().copied();
        let (parameters, result) = self.in_scope(scope, |this| {
            let all = tree.parameters.iter().map(|it| {
                this.parameter_type(it, has_auto(&it.ty).then(|| autos.next()).flatten())
            });
            let all = all.collect::<Result<Vec<_>>>()?;
            Ok((all, if has_auto(&tree.result) { None } else { Some(this.resolve(&tree.result)?) }))
        })?;
        let used = (0, String::new());
        self.instances.push(Instance {
            declared,
            key,
            scope,
            parameters,
            result,
            function: None,
            is_lowered: false,
            used,
        });
        self.declared[declared].instances.push(self.instances.len() - 1);
        Ok(self.instances.len() - 1)
    }

    /// It will be lowered, since it is used.
    pub(super) fn callee(&mut self, instance: InstanceId) -> Result<Callee> {
        let tree = &self.declared[self.instances[instance].declared].tree;
        if let Definition::Native(name) = &tree.definition {
            return library::native(name)
                .map(Callee::Native)
                .ok_or_else(|| Unsupported::Named.at(0, &[name]));
        }
        if let Some(function) = self.instances[instance].function {
            return Ok(Callee::Function(function));
        }
        let outer = self.context.instance.filter(|_| self.is_in_library());
        let used = outer.map_or_else(
            || (self.line, self.shown_name(instance, true)),
            |it| self.instances[it].used.clone(),
        );
        let function = self.module.add_function();
        (self.instances[instance].function, self.instances[instance].used) = (Some(function), used);
        self.queue.push(instance);
        Ok(Callee::Function(function))
    }

    pub(super) fn shown_name(&self, instance: InstanceId, has_owner: bool) -> String {
        let Declared { tree, class, alias, .. } = &self.declared[self.instances[instance].declared];
        let owner = class.map_or("", |it| self.name_of(self.classes[it].ty));
        match (&*tree.name, alias) {
            (_, Some(alias)) => alias.to_string(),
            (CONSTRUCTOR, _) => owner.into(),
            (DESTRUCTOR, _) => format!("~{owner}"),
            (name, _) if has_owner && !owner.is_empty() => format!("{owner}::{name}"),
            (name, _) => name.trim_end().into(),
        }
    }

    pub(super) fn role_of(&self, instance: InstanceId) -> Role {
        let Declared { definition, class, alias, .. } =
            &self.declared[self.instances[instance].declared];
        match alias {
            _ if definition.span.is_library()
                || matches!(definition.definition, Definition::Default) =>
            {
                Role::Library
            }
            Some(alias) if alias.is_empty() => Role::Callback,
            _ if &*definition.name == "main" && class.is_none() => Role::Main,
            _ => Role::Own,
        }
    }

    /// In the order of their use, so that the first mistake in the source is the one that is told.
    pub(super) fn lower_queued(&mut self) -> Result<()> {
        while !self.queue.is_empty() {
            std::mem::take(&mut self.queue).into_iter().try_for_each(|it| self.lower(it))?;
        }
        Ok(())
    }

    /// Templates that were used before their definition are lowered only now.
    pub(super) fn check_defined(&mut self) -> Result<()> {
        while let Some(instance) =
            self.instances.iter().position(|it| it.function.is_some() && !it.is_lowered)
        {
            let Instance { declared, used: (line, name), .. } = &self.instances[instance];
            if !self.is_defined(*declared) {
                return Err(Mistake::Undefined.at(*line, &[name]));
            }
            self.queue.push(instance);
            self.lower_queued()?;
        }
        Ok(())
    }

    pub(super) fn lower(&mut self, instance: InstanceId) -> Result<()> {
        let Instance { declared, scope, function: Some(function), is_lowered: false, .. } =
            self.instances[instance]
        else {
            return Ok(());
        };
        if !self.is_defined(declared) {
            return Ok(());
        }
        self.instances[instance].is_lowered = true;
        let (tree, role) = (self.declared[declared].definition.clone(), self.role_of(instance));
        let body = Body::new(&self.shown_name(instance, false), tree.span.line, role);
        let context = Context { instance: Some(instance), ..Context::new(body, scope) };
        let (line, used) = self.instances[instance].used.clone();
        let outer = std::mem::replace(
            &mut self.line,
            if tree.span.is_library() { line } else { tree.span.line },
        );
        let lowered = self.within(context, |this| this.lower_body(instance, &tree));
        let (_, mut context) = lowered.map_err(|it| self.surfaced(it, &used))?;
        self.line = outer;
        context.body.function.result = *self.instances[instance].result.get_or_insert(VOID);
        self.module.functions[function as usize] = context.body.function;
        Ok(())
    }

    pub(super) fn bind_this(&mut self, class: usize) -> Result<()> {
        let ty = self.pointer_to(self.classes[class].ty)?;
        let this = Variable { is_const: true, ..Variable::new(Place::Local(0), ty) };
        self.define("this".into(), Entity::Variable(this), true)
    }

    fn lower_body(&mut self, instance: InstanceId, tree: &tree::Function) -> Result<()> {
        let Declared { class, ref alias, .. } = self.declared[self.instances[instance].declared];
        let is_lambda = alias.is_some();
        if let Some(class) = class {
            let is_shown =
                !is_lambda && &*tree.name != CONSTRUCTOR && !self.classes[class].fields.is_empty();
            let ty = self.pointer_to(self.classes[class].ty)?;
            self.context.body.parameter(if is_shown { "this" } else { "" }, ty);
            if is_lambda { self.bind_captures(class) } else { self.bind_this(class)? }
        }
        for (parameter, ty) in
            tree.parameters.iter().zip(self.instances[instance].parameters.clone())
        {
            // A lambda that is handed itself, and `argv`, would only be in the way.
            let is_hidden = class
                .is_some_and(|it| is_lambda && self.classes[it].ty == self.referred(ty))
                || &*tree.name == "main" && class.is_none();
            let local =
                self.context.body.parameter(if is_hidden { "" } else { &parameter.name }, ty);
            self.check_copyable(ty)?;
            if !parameter.name.is_empty() {
                let is_const =
                    parameter.is_const && !matches!(*parameter.ty, tree::TypeName::Array(..));
                let variable = Variable { is_const, ..Variable::new(Place::Local(local), ty) };
                self.define(parameter.name.clone(), Entity::Variable(variable), true)?;
            }
        }
        match (class, &*tree.name) {
            (Some(class), CONSTRUCTOR) => self.initialise_fields(class, tree)?,
            (Some(class), DESTRUCTOR) => self.defer_field_endings(class)?,
            (None, "main") if self.instances[instance].result.is_none() => {
                self.instances[instance].result = Some(INT)
            }
            _ => {}
        }
        if let Definition::Block(block) = &tree.definition
            && let StmtKind::Block(statements) = &*block.kind
        {
            self.statements(statements)?;
        }
        self.emit(Stmt::Label(self.context.end));
        Ok(())
    }
}
