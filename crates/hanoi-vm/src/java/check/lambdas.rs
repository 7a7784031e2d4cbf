//! Lambdas and method references. Each is an object of a shape of its own, whose cells are its captures.

use super::calls::Receiver;
use super::expressions::unbracketed;
use super::frames::Frame;
use super::members::Member;
use super::overloads::{Argument, Wanted};
use super::types::{Bindings, INT, Type, VariableId};
use super::{Checker, Typed};
use crate::ir::{Expr, Form, Look, Place, Role, Shape, Stmt};
use crate::java::natives;
use crate::java::tree::{self, CONSTRUCTOR, Outcome, Own, Variable};
use crate::lower::{Body, Lower};
use crate::syntax::Span;
use crate::{Mistake, Result};

pub fn is_function(expr: &tree::Expr) -> bool {
    matches!(unbracketed(expr).as_own(), Some(Own::Lambda(..) | Own::Reference(..)))
}

/// The method that a function stands for, while the interface's type arguments are being inferred.
struct Goal {
    member: Member,
    free: Vec<VariableId>,
    bound: Bindings,
}

impl Goal {
    fn seen(&self, ty: &Type) -> Type {
        ty.substituted(&[&self.bound[..], &self.member.bindings].concat())
    }
}

impl Checker {
    /// Tells overloads apart by the number of parameters. A reference is judged only if `is_strict`.
    pub(super) fn may_stand_for(
        &mut self,
        function: &tree::Expr,
        target: &Type,
        is_strict: bool,
    ) -> Result<bool> {
        let Some(member) = self.sole_method(target)? else {
            return Ok(!is_strict && *target == Type::Unknown);
        };
        let count = member.signature.parameters.len();
        match function.as_own() {
            Some(Own::Lambda(parameters, _)) => Ok(parameters.len() == count),
            Some(Own::Reference(owner, name)) if is_strict && **name != *CONSTRUCTOR => {
                let Some(Own::Name(owner)) = owner.as_own() else { return Ok(true) };
                let Some(ty) = self.find_type(owner, &self.frame.scope.clone(), function.span)?
                else {
                    return Ok(true);
                };
                let members = self.methods_named(&ty, name, function.span)?;
                Ok(members.iter().any(|it| {
                    it.signature.parameters.len() + usize::from(!self.is_static(it.method)) == count
                }))
            }
            _ => Ok(true),
        }
    }

    pub(super) fn function_value(&mut self, expr: &tree::Expr, target: &Type) -> Result<Typed> {
        let span = expr.span;
        let (Some(member), Some(interface)) = (self.sole_method(target)?, target.class()) else {
            return Err(self.wrong_types(
                Mistake::Mismatch,
                std::slice::from_ref(target),
                span.line,
                &["->", &self.spelt(target)],
            ));
        };
        let free = member.bindings.iter().filter(|it| it.1.is_vague()).map(|it| it.0).collect();
        let mut goal = Goal { member, free, bound: vec![] };
        match expr.as_own() {
            Some(Own::Lambda(parameters, outcome)) => {
                self.lambda(&mut goal, parameters, outcome, span)?
            }
            Some(Own::Reference(owner, name)) => self.reference(&mut goal, owner, name, span)?,
            _ => return Err(self.about_code(Mistake::ExpectedValue, span)),
        }
        let function = self.module.add_function();
        let frame = self.finish(function, span.line)?;
        if let Some(returned) = &frame.returned {
            self.unify(&goal.member.signature.result, returned, &goal.free, &mut goal.bound);
        }
        let supers = self.ancestors(target).iter().map(|it| self.object_shape(it)).collect();
        let form = Form::Record(vec![], Look::Hidden);
        let shape = self
            .module
            .add_shape(Shape { supers, ..Shape::new(self.classes[interface].name(), form) });
        self.add_instance(shape, interface, Some((goal.member.method, function)));
        let cells =
            [Expr::Int(shape.into())].into_iter().chain(frame.captures.into_iter().map(|it| it.1));
        // The method may be that of an interface that this one extends.
        let (declaring, variables) = (
            self.this_type(self.methods[goal.member.method].class),
            &self.classes[interface].variables,
        );
        let mut bindings = vec![];
        for known in [target, &goal.seen(&declaring)] {
            self.unify(&self.this_type(interface), known, variables, &mut bindings);
        }
        bindings.extend(variables.iter().map(|&it| (it, Type::Unknown)));
        Ok(Typed::new(
            Expr::native(natives::filled, cells.collect()),
            self.this_type(interface).substituted(&bindings),
        ))
    }

    fn enter_function(&mut self, goal: &Goal, role: Role, span: Span) {
        let signature = &goal.member.signature;
        let mut frame = Frame::new(
            Body::new("->", span.line, role),
            self.frame.scope.clone(),
            goal.seen(&signature.result),
        );
        (frame.is_lambda, frame.handled) =
            (true, signature.throws.iter().map(|it| self.erased(it)).collect());
        frame.body.parameter("", self.reference_shape);
        self.enter(frame);
    }

    fn lambda(
        &mut self,
        goal: &mut Goal,
        parameters: &[Variable],
        outcome: &Outcome,
        span: Span,
    ) -> Result<()> {
        let signature = goal.member.signature.clone();
        if parameters.len() != signature.parameters.len() {
            let counts = [signature.parameters.len(), parameters.len()].map(|it| it.to_string());
            return Err(Mistake::ArgumentCount.at(
                span.line,
                &[&self.methods[goal.member.method].tree.name, &counts[0], &counts[1]],
            ));
        }
        let mut types = vec![];
        for (parameter, declared) in parameters.iter().zip(&signature.parameters) {
            let ty = if parameter.written.is("var") {
                goal.seen(declared)
            } else {
                self.resolve_here(&parameter.written)?
            };
            if ty.is_reference() != declared.is_reference() || !ty.is_reference() && ty != *declared
            {
                return Err(self.mismatch(&goal.seen(declared), &ty, span.line));
            }
            self.unify(declared, &ty, &goal.free, &mut goal.bound);
            types.push(ty);
        }
        self.enter_function(
            goal,
            if span.is_library() { Role::Library } else { Role::Callback },
            span,
        );
        for (parameter, ty) in parameters.iter().zip(types) {
            self.add_parameter(&parameter.name, ty, parameter.span.line)?;
        }
        self.deeper(span.line, 4, |this| match outcome {
            Outcome::Statements(all) => this.statements(all),
            Outcome::Value(value) if this.frame.result == Type::Void => this.stepped_effect(value),
            Outcome::Value(value) => {
                this.stepped(value.span, |this| this.lower_return(Some(value), value.span))
            }
        })
    }

    fn reference(
        &mut self,
        goal: &mut Goal,
        owner: &tree::Expr,
        name: &str,
        span: Span,
    ) -> Result<()> {
        let signature = goal.member.signature.clone();
        let mut receiver = self.receiver(owner)?;
        let is_unbound = self.is_unbound(&receiver, name, goal, span)?;
        if let Some(first) = signature.parameters.first().filter(|_| is_unbound) {
            self.unify(first, receiver.ty(), &goal.free, &mut goal.bound);
        }
        self.enter_function(goal, Role::Library, span);
        if let Receiver::Value(object) | Receiver::Super(object) = &mut receiver {
            let captured =
                std::mem::replace(&mut object.expr, Expr::Read(Place::field(Expr::local(0), 0)));
            self.frame.captures.push(("::".into(), captured));
        }
        let mut values = vec![];
        for declared in &signature.parameters {
            values.push(Typed::new(
                Expr::local(self.frame.body.parameter("", 0)),
                goal.seen(declared),
            ));
        }
        if is_unbound {
            let mut object = values.remove(0);
            if object.ty == Type::Unknown || !self.is_subtype(&object.ty, receiver.ty()) {
                object =
                    Typed::new(self.assigned(object, receiver.ty(), span)?, receiver.ty().clone());
            }
            receiver = Receiver::Value(object);
        }
        let hints = [self.frame.result.clone()];
        let result = match receiver {
            Receiver::Type(ty @ Type::Array(_)) if name == CONSTRUCTOR && values.len() == 1 => {
                let length = self.assigned(values.remove(0), &INT, span)?;
                self.new_array(ty, vec![length], span)
            }
            Receiver::Type(ty) if name == CONSTRUCTOR => {
                let wanted = Wanted { is_diamond: true, ..Wanted::new(&ty, name, &hints, span) };
                self.construct(
                    &wanted,
                    values.into_iter().map(Argument::Value).collect(),
                    None,
                    None,
                )?
            }
            _ => self.call_on(
                receiver,
                name,
                values.into_iter().map(Argument::Value).collect(),
                &hints,
                span,
            )?,
        };
        if self.frame.result != Type::Void {
            return self.give(result, span);
        }
        self.emit(Stmt::Do(result.expr));
        Ok(())
    }

    /// As in `String::length`, where the first argument is the receiver.
    fn is_unbound(
        &mut self,
        receiver: &Receiver,
        name: &str,
        goal: &Goal,
        span: Span,
    ) -> Result<bool> {
        let (Receiver::Type(ty), [first, rest @ ..]) =
            (receiver, &*goal.member.signature.parameters)
        else {
            return Ok(false);
        };
        let (members, first) = (self.methods_named(ty, name, span)?, goal.seen(first));
        let fits = first == Type::Unknown || self.is_subtype(&first, ty);
        let is_meant =
            |it: &Member| !self.is_static(it.method) && it.signature.parameters.len() == rest.len();
        Ok(name != CONSTRUCTOR && fits && (members.iter().any(is_meant) || members.is_empty()))
    }
}
