//! Lowers methods, constructors and the initialisers of fields.

use super::Checker;
use super::classes::{ClassId, MethodId, OBJECT, Scope};
use super::frames::Frame;
use super::overloads::{Argument, Wanted};
use super::types::Type;
use crate::ir::{Expr, FunctionId, Place, Role, Stmt};
use crate::java::tree::{self, CONSTRUCTOR, Call, Own};
use crate::lower::{Body, Lower};
use crate::syntax::{Span, StmtKind};
use crate::{Mistake, Result};

/// `this(...)` or `super(...)`.
fn chained(statement: &tree::Stmt) -> Option<&Call> {
    let StmtKind::Expression(expr) = &*statement.kind else { return None };
    let Own::Call(call) = expr.as_own()? else { return None };
    matches!(&*call.name, "this" | "super").then_some(call)
}

impl Checker {
    pub(super) fn lower_method(&mut self, method: MethodId, function: FunctionId) -> Result<()> {
        let (tree, class) = (self.methods[method].tree.clone(), self.methods[method].class);
        let (signature, is_constructor) = (self.signature(method)?, *tree.name == *CONSTRUCTOR);
        let role = match tree.span.is_library() {
            true => Role::Library,
            false if self.first_class == Some(class) && self.main() == Some(method) => Role::Main,
            false => Role::Own,
        };
        let name = if is_constructor { self.classes[class].name() } else { &tree.name };
        let scope = Scope { variables: signature.variables.clone(), ..Scope::of(class) };
        self.enter(Frame::new(
            Body::new(name, tree.span.line, role),
            scope,
            signature.result.clone(),
        ));
        (self.frame.handled, self.frame.is_initializer) =
            (signature.throws.clone(), is_constructor);
        if !self.is_static(method) {
            self.add_receiver();
        }
        for (parameter, ty) in tree.parameters.iter().zip(&signature.parameters) {
            let local = self.add_parameter(&parameter.name, ty.clone(), parameter.span.line)?;
            if role == Role::Main && !tree.mentions.contains(&parameter.name) {
                self.frame.body.function.locals[local as usize].name.clear();
            }
        }
        match tree.body.as_ref().map(|it| &*it.kind) {
            Some(StmtKind::Block(all)) if is_constructor => {
                self.constructor_body(all, tree.span)?
            }
            Some(StmtKind::Block(all)) => self.statements(all)?,
            _ => {
                let arguments =
                    (0..self.frame.body.function.parameters as u32).map(Expr::local).collect();
                let call = Expr::native(self.native(method)?, arguments);
                self.emit(Stmt::Return(Some(call)));
            }
        }
        self.finish(function, tree.body.as_ref().map_or(0, |it| it.span.line)).map(drop)
    }

    fn constructor_body(&mut self, all: &[tree::Stmt], head: Span) -> Result<()> {
        let class = self.class();
        let explicit = all.first().and_then(|it| Some((chained(it)?, it.span)));
        let is_own = explicit.is_some_and(|it| *it.0.name == *"this");
        let next = if is_own { Some(class) } else { self.classes[class].superclass };
        let ty = next.and_then(|it| self.seen_as(&self.this_type(class), it));
        match (ty, explicit) {
            (Some(ty), Some((call, span))) => {
                self.stepped(span, |this| this.chain(&ty, &call.arguments, span))?
            }
            (Some(ty), None) if next != Some(OBJECT) => self.chain(&ty, &[], head)?,
            _ => {}
        }
        if let Some(filler) = self.filler(class).filter(|_| !is_own) {
            self.emit(Stmt::Do(Expr::call(filler, vec![Expr::local(0)])));
        }
        self.statements(&all[explicit.is_some().into()..])
    }

    fn chain(&mut self, ty: &Type, arguments: &[tree::Expr], span: Span) -> Result<()> {
        let (members, arguments) =
            (self.constructors(ty, span)?, arguments.iter().map(Argument::Code).collect());
        let mut chosen =
            self.choose(members, arguments, &Wanted::new(ty, CONSTRUCTOR, &[], span))?;
        chosen.arguments.insert(0, Expr::local(0));
        let call = Expr::call(self.function(chosen.method), chosen.arguments);
        self.emit(Stmt::Do(call));
        Ok(())
    }

    pub(super) fn lower_initializers(
        &mut self,
        class: ClassId,
        is_static: bool,
        function: FunctionId,
    ) -> Result<()> {
        let tree = self.classes[class].tree.clone();
        let role = if self.classes[class].is_library() { Role::Library } else { Role::Callback };
        self.enter(Frame::new(
            Body::new(&tree.name, tree.span.line, role),
            Scope::of(class),
            Type::Void,
        ));
        self.frame.is_initializer = true;
        if is_static {
            let inherited = self.classes[class].superclass.and_then(|it| self.initialization(it));
            self.frame.body.function.body.extend(inherited);
        } else {
            self.add_receiver();
            // They may throw what the constructors declare.
            self.frame.handled.push(Type::object());
        }
        // Constants are there before anything else runs, and are shown from the start.
        for is_early in [true, false] {
            for index in 0..=tree.fields.len() {
                for block in tree
                    .blocks
                    .iter()
                    .filter(|it| !is_early && it.position == index && it.is_static == is_static)
                {
                    self.statement(&block.body)?;
                }
                if let Some(field) =
                    tree.fields.get(index).filter(|it| it.modifiers.has("static") == is_static)
                {
                    self.initialize_field(field, index, is_early)?;
                }
            }
        }
        self.finish(function, 0).map(drop)
    }

    fn initialize_field(
        &mut self,
        field: &tree::Variable,
        index: usize,
        is_early: bool,
    ) -> Result<()> {
        let class = self.class();
        let ty = self.variable_type(&field.written, &Scope::of(class))?;
        let constant = self.constant(class, index, &ty)?;
        let place = match field.modifiers.has("static") {
            true => Place::Global(self.global(class, index, &ty)),
            false => Place::field(Expr::local(0), self.field_cell(class, index)),
        };
        match (constant, &field.value) {
            (Some(constant), _) if is_early => self.emit(Stmt::Do(place.assign(constant))),
            (None, Some(value)) if !is_early => {
                let span = if field.modifiers.has("enum") { Span::default() } else { field.span };
                self.stepped(span, |this| {
                    let value = this.expecting(value, &ty)?;
                    this.emit(Stmt::Do(place.assign(value)));
                    Ok(())
                })?;
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn lower_return(&mut self, value: Option<&tree::Expr>, span: Span) -> Result<()> {
        let result = self.frame.result.clone();
        let Some(value) = value else {
            if result != Type::Void {
                return Err(Mistake::ExpectedValue.at(span.line, &[";"]));
            }
            self.emit(Stmt::Return(None));
            return Ok(());
        };
        let typed = self.hinted(value, std::slice::from_ref(&result))?;
        self.give(typed, value.span)
    }

    pub(super) fn give(&mut self, value: super::Typed, span: Span) -> Result<()> {
        if self.frame.is_lambda {
            self.frame.returned = Some(
                self.common(self.frame.returned.as_ref().unwrap_or(&Type::Null), &value.ty.boxed()),
            );
        }
        let value = self.assigned(value, &self.frame.result.clone(), span)?;
        self.emit(Stmt::Return(Some(value)));
        Ok(())
    }
}
