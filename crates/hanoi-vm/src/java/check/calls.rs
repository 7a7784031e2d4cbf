//! Calls of methods.

use super::classes::MethodId;
use super::members::Member;
use super::overloads::{Argument, Chosen, Wanted};
use super::types::Type;
use super::{Checker, Typed};
use crate::ir::{Callee, Expr, Order, Stmt};
use crate::java::natives;
use crate::java::tree::Call;
use crate::machine::Native;
use crate::syntax::Span;
use crate::{Mistake, Result, Unsupported};

/// What stands before the dot.
#[derive(Clone)]
pub enum Receiver {
    Value(Typed),
    Super(Typed),
    Type(Type),
}

impl Receiver {
    pub fn ty(&self) -> &Type {
        let (Self::Value(Typed { ty, .. }) | Self::Super(Typed { ty, .. }) | Self::Type(ty)) = self;
        ty
    }
}

impl Checker {
    pub(super) fn call(&mut self, call: &Call, hints: &[Type], span: Span) -> Result<Typed> {
        let (name, arguments) = (&*call.name, call.arguments.iter().map(Argument::Code).collect());
        let Some(target) = &call.target else {
            return self.plain_call(name, arguments, hints, span);
        };
        let receiver = self.receiver(target)?;
        let types = self.resolve_all(&call.types, &self.frame.scope.clone())?;
        let owner = receiver.ty().clone();
        self.call_wanted(
            receiver,
            arguments,
            &Wanted { types, ..Wanted::new(&owner, name, hints, span) },
        )
    }

    pub(super) fn call_on(
        &mut self,
        receiver: Receiver,
        name: &str,
        arguments: Vec<Argument>,
        hints: &[Type],
        span: Span,
    ) -> Result<Typed> {
        let owner = receiver.ty().clone();
        self.call_wanted(receiver, arguments, &Wanted::new(&owner, name, hints, span))
    }

    fn call_wanted(
        &mut self,
        receiver: Receiver,
        arguments: Vec<Argument>,
        wanted: &Wanted,
    ) -> Result<Typed> {
        let &Wanted { owner, name, span, .. } = wanted;
        if let (Receiver::Value(array), Type::Array(_), "clone", []) =
            (&receiver, owner, name, &*arguments)
        {
            return Ok(Typed::new(
                Expr::native(natives::copy, vec![array.expr.clone()]).at(span),
                owner.clone(),
            ));
        }
        let members = self.methods_named(owner, name, span)?;
        if members.is_empty() {
            return Err(self.no_member(owner, name, span.line));
        }
        let chosen = self.choose(members, arguments, wanted)?;
        self.invoke(chosen, receiver, span)
    }

    fn plain_call(
        &mut self,
        name: &str,
        arguments: Vec<Argument>,
        hints: &[Type],
        span: Span,
    ) -> Result<Typed> {
        if matches!(name, "this" | "super") {
            return Err(Mistake::Misplaced.at(span.line, &[name]));
        }
        let enclosing = self.enclosing(self.frame.scope.class);
        for &class in &enclosing {
            let owner = self.this_type(class);
            let members = self.methods_named(&owner, name, span)?;
            if !members.is_empty() {
                let chosen =
                    self.choose(members, arguments, &Wanted::new(&owner, name, hints, span))?;
                let object =
                    if self.is_static(chosen.method) { None } else { self.enclosing_object(class) };
                return self.invoke(
                    chosen,
                    object.map_or(Receiver::Type(owner), Receiver::Value),
                    span,
                );
            }
        }
        let (mut members, mut owner): (Vec<Member>, _) = (vec![], Type::object());
        for imported in self.static_imports(name, span)? {
            let found = self.methods_named(&imported, name, span)?;
            owner = if found.is_empty() { owner } else { imported };
            members.extend(found.into_iter().filter(|it| self.is_static(it.method)));
        }
        if members.is_empty() {
            let lacking =
                enclosing.iter().find_map(|&it| self.lacking(&Type::raw(it), name, span.line));
            return Err(lacking.unwrap_or_else(|| self.undeclared(name, span.line)));
        }
        let chosen = self.choose(members, arguments, &Wanted::new(&owner, name, hints, span))?;
        self.invoke(chosen, Receiver::Type(owner), span)
    }

    pub(super) fn native(&self, method: MethodId) -> Result<Native> {
        let (class, name) =
            (self.classes[self.methods[method].class].name(), &self.methods[method].tree.name);
        natives::find(class, name)
            .ok_or_else(|| Unsupported::Named.at(0, &[&format!("{class}.{name}")]))
    }

    pub(super) fn invoke(
        &mut self,
        Chosen { method, mut arguments, result }: Chosen,
        receiver: Receiver,
        span: Span,
    ) -> Result<Typed> {
        let (tree, class) = (self.methods[method].tree.clone(), self.methods[method].class);
        let (is_library, is_native) =
            (self.classes[class].is_library(), tree.modifiers.has("native"));
        let mut is_virtual = false;
        let mut before = vec![];
        match receiver {
            Receiver::Value(object) if self.is_static(method) => before.push(Stmt::Do(object.expr)),
            _ if self.is_static(method) => {}
            Receiver::Type(_) => return Err(Mistake::NeedsObject.at(span.line, &[&tree.name])),
            Receiver::Super(_) if self.is_abstract(method) => {
                return Err(Mistake::Undefined.at(span.line, &[&tree.name]));
            }
            Receiver::Super(object) => {
                is_virtual = *tree.name == *"getClass";
                arguments.insert(0, object.expr);
            }
            Receiver::Value(object) => {
                let is_final =
                    tree.modifiers.has("final") || self.classes[class].tree.modifiers.has("final");
                // A native finds a null receiver by itself. A `Class` has the shape of a string.
                is_virtual =
                    !(is_final && is_native || is_library && self.classes[class].name() == "Class");
                arguments.insert(0, object.expr);
            }
        }
        if self.is_static(method) && !is_native {
            self.initialize_after(class, &mut arguments, &mut before);
        }
        // Natives make the objects of a class that is text, and find its shape by name.
        if let Some(made) = result.class().filter(|&it| self.is_text(it)) {
            self.instantiate(made)?;
        }
        let callee = match is_virtual {
            true => Callee::Method(self.selector(method)),
            false if is_native => Callee::Native(self.native(method)?),
            false => Callee::Function(self.function(method)),
        };
        let mut call = Expr::Call(callee, arguments, Order::Forward).after(before).at(span);
        if !tree.span.is_library() && result != Type::Void {
            let shape = self.held_shape(&result);
            call = self.frame.body.site(&mut self.module, span, shape, call);
        }
        Ok(Typed::new(call, result))
    }

    /// A class is initialised once the arguments for its static method are worked out.
    fn initialize_after(&mut self, class: usize, arguments: &mut [Expr], before: &mut Vec<Stmt>) {
        let Some(initialization) = self.ensure_initialized(class) else { return };
        for argument in arguments.iter_mut().filter(|_| !self.classes[class].is_library()) {
            *argument = self.frame.body.kept(std::mem::replace(argument, Expr::Int(0)), before);
        }
        before.push(initialization);
    }
}
