//! Variables, local and static, and their first values.

use super::construct::{Construction, Given};
use super::names::{Entity, Variable};
use super::typed::{Form, Typed};
use super::types::{INT, Ty, Type};
use super::{Checker, Context};
use crate::c::tree::{self, OwnExpr, Path, TypeName};
use crate::ir::{Expr, Place, Stmt};
use crate::lower::Lower;
use crate::{Mistake, Result, Unsupported};
use std::mem::{replace, take};
use std::rc::Rc;

pub fn has_auto(ty: &TypeName) -> bool {
    match ty {
        TypeName::Pointer(inner) | TypeName::Reference { target: inner, .. } => has_auto(inner),
        _ => matches!(ty, TypeName::Auto),
    }
}

impl Checker {
    pub(super) fn declare_variable(
        &mut self,
        tree: &Rc<tree::Variable>,
        is_local: bool,
    ) -> Result<()> {
        let scope = self.context.scope;
        match self.scopes[scope].class {
            _ if is_local && !tree.is_static => self.declare_local(tree, None),
            _ if is_local => self.declare_static_local(tree),
            Some(class) if !tree.is_static => self.add_field(class, tree),
            _ if tree.span.is_library() => {
                self.define(tree.name.clone(), Entity::Dormant(tree.clone(), scope), false)
            }
            _ => self.declare_global(tree, scope).map(drop),
        }
    }

    /// Its type, and its initialiser if that had to be checked to tell the type.
    fn declared_type(
        &mut self,
        tree: &tree::Variable,
        given: Option<Given>,
    ) -> Result<(Ty, Option<Given>)> {
        self.context.lengths.clear();
        let is_unsized = matches!(*tree.ty, TypeName::Array(_, None));
        if !has_auto(&tree.ty) && !is_unsized {
            return Ok((self.resolve(&tree.ty)?, given));
        }
        let mut given = given.map_or_else(|| self.given(tree), Ok)?;
        if is_unsized {
            let ty = self.resolve(&tree.ty)?;
            return Ok((self.counted(ty, &given, &tree.name)?, Some(given)));
        }
        let value = match &mut given {
            Given::Value(Typed { form: Form::Braces(items), .. }) | Given::Arguments(items)
                if items.len() == 1 =>
            {
                items.pop()
            }
            Given::Value(value) => Some(replace(value, Typed::value(INT, Expr::Int(0), tree.span))),
            _ => None,
        };
        let value =
            self.told(value.ok_or_else(|| Mistake::Missing.at(self.line, &["=", &tree.name]))?)?;
        if let Form::Braces(_) = value.form {
            return Err(Unsupported::Named.at(self.line, &["auto x = {…}"]));
        }
        let ty = self.deduce_auto(&tree.ty, &value)?;
        Ok((ty, Some(Given::Value(value))))
    }

    fn given(&mut self, tree: &tree::Variable) -> Result<Given> {
        let is_lambda = |it: &tree::Expr| matches!(it.as_own(), Some(OwnExpr::Lambda(_)));
        if matches!(&tree.initialiser, Some(tree::Initialiser::Value(it)) if is_lambda(it)) {
            self.context.assigned = Some(tree.name.clone());
        }
        self.initialiser(tree.initialiser.as_ref())
    }

    /// `T x = T(…)` makes no temporary, which a class with a destructor may not have here.
    fn first_value(
        &mut self,
        tree: &tree::Variable,
        ty: Ty,
        given: Option<Given>,
        is_static: bool,
    ) -> Result<Construction> {
        let lengths = take(&mut self.context.lengths);
        let mut direct = None;
        if let (None, Some(tree::Initialiser::Value(value))) = (&given, &tree.initialiser)
            && let Some(OwnExpr::Construct(written, arguments)) = value.as_own()
            && self.check_copyable(ty).is_err()
            && self.resolve(written)? == ty
        {
            direct = Some(self.initialiser(Some(arguments))?);
        }
        let given = direct.or(given).map_or_else(|| self.given(tree), Ok)?;
        self.context.lengths = lengths;
        self.construction(ty, given, is_static, tree.span)
    }

    /// `given` takes the place of its initialiser.
    pub(super) fn declare_local(
        &mut self,
        tree: &tree::Variable,
        given: Option<Given>,
    ) -> Result<()> {
        let (ty, given) = self.declared_type(tree, given)?;
        let local = self.context.body.local(&tree.name, ty);
        let mut variable =
            Variable { is_const: tree.is_const, ..Variable::new(Place::Local(local), ty) };
        if tree.bindings.is_empty() {
            self.define(tree.name.clone(), Entity::Variable(variable.clone()), true)?;
        }
        let outer = self.context.initialising.replace((local, false));
        let made = self.first_value(tree, ty, given, false);
        let is_mentioned = replace(&mut self.context.initialising, outer).is_some_and(|it| it.1);
        let Construction { storage, setup } = made?;
        variable.constant = storage
            .clone()
            .filter(|it| tree.is_const && matches!(it, Expr::Int(_) | Expr::Real(_)));
        if let Some(last) = self.context.body.names.last_mut().filter(|it| it.0 == tree.name) {
            last.1 = Entity::Variable(variable.clone());
        }
        match storage {
            Some(value) if is_mentioned => {
                self.emit(Stmt::Declare(local, None));
                self.emit(Stmt::Do(Place::Local(local).assign(value)));
            }
            value => self.emit(Stmt::Declare(local, value)),
        }
        let address = || Expr::Address(Place::Local(local));
        if let Some(setup) = setup {
            self.emit(Stmt::Do(setup.on(address())));
        }
        if let Some(ending) = self.ending(ty, address())? {
            self.emit(Stmt::Defer(vec![Stmt::Do(ending)]));
        }
        self.declare_bindings(tree, &variable)
    }

    /// Each name of `auto [a, b]` is a reference to a field.
    fn declare_bindings(&mut self, tree: &tree::Variable, whole: &Variable) -> Result<()> {
        if tree.bindings.is_empty() {
            return Ok(());
        }
        let mut whole = self.through(Typed::place(whole.ty, whole.place.clone(), tree.span))?;
        if self.class_of(whole.ty).is_some_and(|it| &*self.classes[it].tree.name == "array") {
            whole = self.member(whole, "__items", tree.span)?;
        }
        let types = match self.type_of(whole.ty) {
            Type::Class(class) => self.classes[class].fields.iter().map(|it| it.ty).collect(),
            Type::Array(item, Some(length)) => vec![item; length.min(100) as usize],
            _ => vec![],
        };
        if types.len() != tree.bindings.len() {
            let names = format!("[{}]", tree.bindings.join(", "));
            return Err(Mistake::Mismatch.at(self.line, &[self.name_of(whole.ty), &names]));
        }
        for (at, (name, ty)) in tree.bindings.iter().zip(types).enumerate() {
            let ty = self.reference_to(ty, true)?;
            let local = self.context.body.local(name, ty);
            let field = Place::field(self.read(whole.clone())?, at);
            self.emit(Stmt::Declare(local, Some(Expr::Address(field))));
            self.define(
                name.clone(),
                Entity::Variable(Variable::new(Place::Local(local), ty)),
                true,
            )?;
        }
        Ok(())
    }

    /// The variable, and what gives it its value. `known` is an earlier declaration of it.
    fn static_variable(
        &mut self,
        tree: &tree::Variable,
        known: Option<Variable>,
        mut define: impl FnMut(&mut Self, &Variable) -> Result<()>,
    ) -> Result<(Variable, Vec<Stmt>)> {
        let (ty, given) = self.declared_type(tree, None)?;
        if !self.context.lengths.is_empty() {
            return Err(self.needs_constant(self.quote(tree.span), self.line));
        }
        if !tree.bindings.is_empty() {
            return Err(Unsupported::Named.at(self.line, &["static auto [a, b]"]));
        }
        self.size_of(ty)?;
        let is_shown = !tree.span.is_library();
        let place = match known {
            Some(known) if known.ty == ty => known.place,
            Some(_) => return Err(Mistake::Redeclared.at(self.line, &[&tree.name])),
            None => {
                Place::Global(self.module.add_global(if is_shown { &tree.name } else { "" }, ty))
            }
        };
        let mut variable = Variable { is_const: tree.is_const, ..Variable::new(place.clone(), ty) };
        define(self, &variable)?;
        let Construction { storage, setup } = self.first_value(tree, ty, given, true)?;
        let storage = storage.filter(|_| tree.initialiser.is_some());
        variable.constant = storage
            .clone()
            .filter(|it| tree.is_const && matches!(it, Expr::Int(_) | Expr::Real(_)));
        let steps = [
            storage.map(|it| place.clone().assign(it)),
            setup.map(|it| it.on(Expr::Address(place))),
        ];
        Ok((variable, steps.into_iter().flatten().map(|it| Stmt::Do(it.at(tree.span))).collect()))
    }

    fn declare_static_local(&mut self, tree: &tree::Variable) -> Result<()> {
        let define = |this: &mut Self, it: &Variable| {
            this.define(tree.name.clone(), Entity::Variable(it.clone()), true)
        };
        let (variable, mut steps) = self.static_variable(tree, None, define)?;
        self.check_copyable(variable.ty)?;
        if let Some(last) = self.context.body.names.last_mut() {
            last.1 = Entity::Variable(variable);
        }
        let guard = Place::Global(self.module.add_global("", INT));
        steps.insert(0, Stmt::Do(guard.clone().assign(Expr::Int(1))));
        self.emit(Stmt::If(Expr::Read(guard), vec![], steps));
        Ok(())
    }

    pub(super) fn declare_global(
        &mut self,
        tree: &tree::Variable,
        mut scope: usize,
    ) -> Result<Variable> {
        if let Some(owner) = &tree.owner {
            let ty = self.named_type(&Path::plain(owner.clone(), self.line))?;
            scope = self.class_of(ty).map_or(scope, |it| self.classes[it].scope);
        }
        let known = match self.scopes[scope].names.get(&tree.name) {
            Some(Entity::Variable(known))
                if !self.is_cpp
                    || tree.owner.is_some()
                    || self.module.source.contains("extern") =>
            {
                Some(known.clone())
            }
            None | Some(Entity::Dormant(..)) => None,
            _ => return Err(Mistake::Redeclared.at(self.line, &[&tree.name])),
        };
        let define = |this: &mut Self, it: &Variable| {
            this.scopes[scope].names.insert(tree.name.clone(), Entity::Variable(it.clone()));
            Ok(())
        };
        let is_announcement = self.scopes[scope].class.is_some()
            && tree.owner.is_none()
            && tree.initialiser.is_none();
        let ((variable, steps), mut context) =
            self.within(Context::bare(scope), |this| this.static_variable(tree, known, define))?;
        define(self, &variable)?;
        let setups = usize::from(!tree.span.is_library());
        if !steps.is_empty() && !is_announcement {
            context.body.function.body = steps;
            let function = self.add_function(context.body.function);
            self.setups[setups].push(Stmt::Do(Expr::call(function, vec![])));
        }
        if let Some(ending) = self
            .ending(variable.ty, Expr::Address(variable.place.clone()))?
            .filter(|_| !is_announcement)
        {
            self.setups[setups].push(Stmt::Defer(vec![Stmt::Do(ending)]));
        }
        Ok(variable)
    }
}
