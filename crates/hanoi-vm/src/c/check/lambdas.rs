//! A lambda is an object of a class of its own. A pointer to a function, and a `std::function`, is a
//! function's number and the object that it is called on.

use super::classes::{Field, State};
use super::construct::filled;
use super::names::{Entity, Variable};
use super::typed::{Form, Typed};
use super::types::{Ty, Type, VOID};
use super::{Checker, Context};
use crate::Result;
use crate::c::library::memory;
use crate::c::tree::{self, Lambda, Path};
use crate::ir::{self, Callee, Expr, Look, Place, Role, Stmt};
use crate::lower::Body;
use crate::syntax::{Name, Span};
use std::rc::Rc;

impl Checker {
    /// Each with whether it is by reference. A default takes every local that the body mentions.
    fn captures(&self, Lambda { captures, function }: &Lambda) -> Vec<(Name, bool)> {
        let default = captures.iter().find(|it| it.0.is_empty()).map(|it| it.1);
        let mut all: Vec<(Name, bool)> =
            captures.iter().filter(|it| !it.0.is_empty()).cloned().collect();
        for name in function.mentions.iter().cloned().chain(["this".into()]) {
            let Some(Entity::Variable(variable)) = self.context.body.find(&name) else { continue };
            let is_taken = all.iter().any(|it| it.0 == name)
                || function.parameters.iter().any(|it| it.name == name);
            if let Some(is_reference) = default
                .or(variable.constant.as_ref().map(|_| false))
                .filter(|_| variable.is_local() && !is_taken)
            {
                all.push((name, is_reference));
            }
        }
        all.retain(|it| function.parameters.iter().all(|parameter| parameter.name != it.0));
        all
    }

    pub(super) fn lambda(&mut self, lambda: &Lambda, span: Span) -> Result<Typed> {
        let alias = self.context.assigned.take().unwrap_or_default();
        let (members, line) = (Some(vec![]), span.line);
        let tree = tree::Class {
            name: "lambda ".into(),
            template: vec![],
            bases: vec![],
            members,
            has_friends: false,
            line,
        };
        let around = self.lasting_scope();
        let class = self.add_class(Rc::new(tree), "lambda", [around; 2])?;
        let (ty, scope, mut values) = (self.classes[class].ty, self.classes[class].scope, vec![]);
        for (name, is_reference) in self.captures(lambda) {
            let value =
                self.name(&Path::plain(name.clone(), line), Span { line, ..Span::default() })?;
            if matches!(value.form, Form::Constant(Expr::Int(_), _)) {
                continue;
            }
            let ty = if is_reference && &*name != "this" {
                self.reference_to(value.ty, false)?
            } else {
                value.ty
            };
            values.push(self.convert(value, ty)?);
            self.classes[class].fields.push(Field { name, ty, tree: None });
        }
        self.module.shapes[ty as usize].form = ir::Form::Record(vec![], Look::Hidden);
        self.lay_out(class)?;
        self.classes[class].state = State::Complete;
        // Its body sees the names around it, and not its own `operator()`.
        let declared = self.add_declared(&lambda.function, around, Some(class));
        self.declared[declared].alias = Some(alias);
        self.scopes[scope].names.insert("operator()".into(), Entity::Functions(vec![declared]));
        if !self.declared[declared].is_generic() {
            let instance = self.plain_instance(declared)?;
            self.callee(instance)?;
            self.lower(instance)?;
        }
        Ok(Typed::value(ty, filled(ty, Expr::Int(0), values), span))
    }

    /// The lambda is local 0. Its own parameters and locals may hide what it captured.
    pub(super) fn bind_captures(&mut self, class: usize) {
        for (at, Field { name, ty, .. }) in self.classes[class].fields.iter().enumerate() {
            let place = Place::field(Expr::Read(Place::field(Expr::local(0), 0)), at);
            self.context.body.bind_around(name, Entity::Variable(Variable::new(place, *ty)));
        }
    }

    /// Of a name that means one function: the program's, or else the library's first.
    pub(super) fn function_pointer_type(&mut self, value: &Typed) -> Result<Option<Ty>> {
        let Form::Functions(all, given) = &value.form else { return Ok(None) };
        if self.declared[all[0]].tree.template.len() != given.len() {
            return Ok(None);
        }
        let instance = self.instance(all[0], given.clone(), &[])?;
        let (result, parameters) =
            (self.instances[instance].result, &self.instances[instance].parameters);
        let ty =
            self.intern(Type::Function(result.unwrap_or(VOID), parameters.as_slice().into()))?;
        self.pointer_to(ty).map(Some)
    }

    pub(super) fn can_stand_for(&self, value: &Typed, function: Ty) -> bool {
        let is_callable =
            self.class_of(value.ty).is_some_and(|it| self.member_named(it, "operator()").is_some());
        matches!(self.type_of(function), Type::Function(..))
            && (is_callable || matches!(value.form, Form::Functions(..)))
    }

    /// It goes through a function of just that type, which makes the call as any other is made.
    pub(super) fn function_pointer(&mut self, value: Typed, function: Ty) -> Result<Expr> {
        let Type::Function(result, parameters) = self.type_of(function) else {
            return self.read(value);
        };
        let span = Span { line: value.span.line, ..Span::default() };
        let mut body = Body::new("", 0, Role::Library);
        let (callee, receiver) = match value.form {
            Form::Functions(..) => (Typed { span, ..value }, Expr::Int(0)),
            _ => {
                let object = Typed::new(
                    value.ty,
                    Form::Pointed(Expr::local(body.parameter("", VOID))),
                    span,
                );
                (object, Expr::Boxed(Box::new(self.copied(value)?)))
            }
        };
        let locals: Vec<_> = parameters
            .iter()
            .map(|&ty| Typed::place(ty, Place::Local(body.parameter("", ty)), Span::default()))
            .collect();
        let (returned, mut context) =
            self.within(Context::new(body, self.context.scope), |this| {
                let arguments =
                    locals.into_iter().map(|it| this.through(it)).collect::<Result<_>>()?;
                let called = this.call_value(callee, arguments, Span::default())?;
                if result == VOID { this.discarded(called) } else { this.convert(called, result) }
            })?;
        context.body.emit(Stmt::Return(Some(returned)));
        let function = Expr::Int(self.add_function(context.body.function).into());
        Ok(Expr::Call(
            Callee::Native(memory::closure),
            vec![function, receiver],
            ir::Order::Forward,
        ))
    }
}
