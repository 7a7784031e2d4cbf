//! Calls. gcc works arguments out from the last to the first, and so does this.

use super::Checker;
use super::construct::Given;
use super::functions::{DeclaredId, InstanceId};
use super::names::{C_LIBRARY, Entity};
use super::typed::{Form, Typed};
use super::types::{INT, Ty, Type, VOID, number};
use crate::c::tree::{self, Definition, OwnExpr, Path, Root};
use crate::ir::{Callee, Expr, Num, Order, Role};
use crate::syntax::Span;
use crate::{Mistake, Result, Unsupported};

impl Checker {
    pub(super) fn call(
        &mut self,
        callee: &tree::Expr,
        arguments: &[tree::Expr],
        span: Span,
    ) -> Result<Typed> {
        if let Some(OwnExpr::Member(object, name)) = callee.as_own() {
            let object = self.expression(object)?;
            let arguments = self.expressions(arguments)?;
            return self.call_method(object, name, arguments, span);
        }
        if let Some(OwnExpr::Name(path)) = callee.as_own()
            && let (Some([index]), "get", [tuple]) =
                (path.arguments.as_deref(), &*path.name, arguments)
            && let tree::TypeName::Value(index) = &**index
        {
            let (index, tuple) = (self.constant(index)?, self.expression(tuple)?);
            return self.numbered_field(tuple, index, span);
        }
        let callee = self.expression(callee)?;
        let arguments = self.expressions(arguments)?;
        self.call_value(callee, arguments, span)
    }

    pub(super) fn call_value(
        &mut self,
        callee: Typed,
        arguments: Vec<Typed>,
        span: Span,
    ) -> Result<Typed> {
        if let Form::Functions(all, given) = &callee.form {
            let instance = self.choose(all, given, &arguments, span)?;
            let has_object = self.declared[self.instances[instance].declared].class.is_some();
            let object = has_object
                .then(|| self.this(&self.shown_name(instance, false), span))
                .transpose()?;
            return self.call_instance(instance, object, arguments, span);
        }
        let refusal = Mistake::NotCallable.at(span.line, &[self.quote(callee.span)]);
        if let Some(class) = self.class_of(callee.ty) {
            self.complete(class)?;
            self.member_named(class, "operator()").ok_or(refusal)?;
            return self.call_method(callee, "operator()", arguments, span);
        }
        let Type::Pointer(target) = self.type_of(callee.ty) else { return Err(refusal) };
        let Type::Function(result, parameters) = self.type_of(target) else { return Err(refusal) };
        if parameters.len() != arguments.len() {
            let counts = [parameters.len(), arguments.len()].map(|it| it.to_string());
            return Err(Mistake::ArgumentCount
                .at(span.line, &[self.quote(callee.span), &counts[0], &counts[1]]));
        }
        let mut values = vec![self.read(callee)?];
        for (argument, &ty) in arguments.into_iter().zip(&*parameters) {
            values.push(self.convert(argument, ty)?);
        }
        let call = Expr::Call(Callee::Closure, values, Order::Backward).at(span);
        let call = self.context.body.site(&mut self.module, span, result, call);
        self.through(Typed::value(result, call, span))
    }

    pub(super) fn call_method(
        &mut self,
        object: Typed,
        name: &str,
        mut arguments: Vec<Typed>,
        span: Span,
    ) -> Result<Typed> {
        let Entity::Functions(all) = self.member_of(object.ty, name, span.line)? else {
            let field = self.member(object, name, span)?;
            return self.call_value(field, arguments, span);
        };
        // The library's `emplace` takes an item, which is made here from what it is given.
        if name.starts_with("emplace") && self.declared[all[0]].tree.span.is_library() {
            let instance = self.plain_instance(all[0])?;
            let ty = self.referred(self.instances[instance].parameters[0]);
            arguments =
                vec![Typed::value(ty, self.made(ty, Given::Arguments(arguments), span)?, span)];
        }
        let instance = self.choose(&all, &[], &arguments, span)?;
        self.call_instance(instance, Some(object), arguments, span)
    }

    /// Where there is just one that it could be, what is wrong is told of the argument.
    fn choose(
        &mut self,
        all: &[DeclaredId],
        given: &[Ty],
        arguments: &[Typed],
        span: Span,
    ) -> Result<InstanceId> {
        if let Some(instance) = self.best(all, given, arguments, true)? {
            return Ok(instance);
        }
        let first = &self.declared[all[0]];
        let is_alone = all.len() == 1
            || !first.tree.span.is_library() && self.declared[all[1]].tree.span.is_library();
        let is_known = !first.tree.span.is_library()
            || first.scope == C_LIBRARY
            || first.tree.name.starts_with("push");
        if is_alone && is_known && !first.is_generic() && self.takes(all[0], arguments.len()) {
            return self.plain_instance(all[0]);
        }
        Err(self.no_overload(&first.tree.name, all, arguments, span.line))
    }

    pub(super) fn call_instance(
        &mut self,
        instance: InstanceId,
        object: Option<Typed>,
        arguments: Vec<Typed>,
        span: Span,
    ) -> Result<Typed> {
        self.call_in_order(instance, object, arguments, span, Order::Backward)
    }

    /// The object comes first in any case.
    pub(super) fn call_in_order(
        &mut self,
        instance: InstanceId,
        object: Option<Typed>,
        arguments: Vec<Typed>,
        span: Span,
        mut order: Order,
    ) -> Result<Typed> {
        let callee = self.callee(instance)?;
        if self.instances[instance].result.is_none() {
            self.lower(instance)?;
        }
        let untold = || Mistake::Misplaced.at(span.line, &["auto"]);
        let result = self.instances[instance].result.ok_or_else(untold)?;
        self.check_copyable(result)?;
        let (mut values, mut before) = (self.arguments(instance, arguments)?, vec![]);
        let declared = &self.declared[self.instances[instance].declared];
        // gcc works this one out while it compiles, and a cast of a constant saturates.
        if let (Definition::Native(name), &[Expr::Real(a), Expr::Real(b)]) =
            (&declared.tree.definition, &*values)
            && &**name == "pow"
        {
            return Ok(Typed::value(result, Expr::Real(libm::pow(a, b)), span));
        }
        if let Some(object) = object.filter(|_| declared.class.is_some()) {
            let mut this = self.address(object)?;
            if values.len() < 2 {
                order = Order::Forward;
            } else if order == Order::Backward {
                this = self.context.body.kept(this, &mut before);
            }
            values.insert(0, this);
        }
        let mut call = Expr::Call(callee, values, order).after(before).at(span);
        if self.role_of(instance) == Role::Own {
            call = self.context.body.site(&mut self.module, span, result, call);
        }
        self.through(Typed::value(result, call, span))
    }

    /// With the defaults. Each that `...` takes comes after the number of its type.
    pub(super) fn arguments(
        &mut self,
        instance: InstanceId,
        arguments: Vec<Typed>,
    ) -> Result<Vec<Expr>> {
        let (scope, types) =
            (self.instances[instance].scope, self.instances[instance].parameters.clone());
        let declared = &self.declared[self.instances[instance].declared];
        let tree = declared.tree.clone();
        let is_lax = tree.span.is_library() || declared.is_generic();
        let (mut arguments, mut values) = (arguments.into_iter(), vec![]);
        for (parameter, ty) in tree.parameters.iter().zip(types) {
            values.push(match (arguments.next(), &parameter.default) {
                (Some(argument), _) if !is_lax && self.would_change_constant(&argument, ty) => {
                    let types = [&format!("const {}", self.name_of(argument.ty)), self.name_of(ty)];
                    return Err(Mistake::Mismatch.at(argument.span.line, &types));
                }
                (Some(argument), _) => self.convert(argument, ty)?,
                (None, Some(default)) => self.in_scope(scope, |this| {
                    let default = this.expression(default)?;
                    this.convert(default, ty)
                })?,
                (None, None) => return Err(Mistake::NotCallable.at(self.line, &[&tree.name])),
            });
        }
        for argument in arguments {
            if !tree.span.is_library() {
                return Err(Unsupported::Named.at(self.line, &[&format!("{}(...)", tree.name)]));
            }
            let argument = self.decayed(argument)?;
            let ty = match self.num_of(argument.ty) {
                Some(Num::F32) => number(Num::F64),
                Some(small) if small.bytes() < 4 => INT,
                _ => argument.ty,
            };
            if ty == VOID {
                return Err(self.mismatch(&argument, INT));
            }
            // `scanf("%d", n)` is better told as a missing `&` than as `n` being unset.
            let is_wrong =
                tree.name.contains("scanf") && argument.is_place() && self.num_of(ty).is_some();
            values.extend([
                Expr::Int(ty.into()),
                if is_wrong { Expr::Int(0) } else { self.convert(argument, ty)? },
            ]);
        }
        Ok(values)
    }

    fn would_change_constant(&self, argument: &Typed, ty: Ty) -> bool {
        argument.is_const
            && argument.is_place()
            && self.num_of(argument.ty).is_some()
            && matches!(self.type_of(ty), Type::Reference { is_view: false, .. })
    }

    /// `*this`, which that member needs.
    pub(super) fn this(&mut self, member: &str, span: Span) -> Result<Typed> {
        if self.lookup("this", Root::Here).is_none() {
            return Err(Mistake::NeedsObject.at(span.line, &[member]));
        }
        let pointer = self.name(&Path::plain("this".into(), span.line), Span::default())?;
        self.dereference(pointer, span)
    }
}
