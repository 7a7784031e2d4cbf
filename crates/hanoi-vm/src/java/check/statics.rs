//! Static fields, constants, and when a class is initialised.

use super::Checker;
use super::classes::{ClassId, Scope};
use super::dispatch::Job;
use super::frames::Frame;
use super::types::Type;
use crate::ir::{Expr, FunctionId, Place, Stmt};
use crate::java::tree::{self, Own};
use crate::syntax::ExprKind;
use crate::{Cause, Result, Unsupported};

/// It has nothing but literals, names, casts and operators.
fn may_be_constant(expr: &tree::Expr) -> bool {
    match &*expr.kind {
        ExprKind::Own(Own::Literal(_) | Own::Name(_)) => true,
        ExprKind::Unary(_, it)
        | ExprKind::Own(Own::Bracketed(it) | Own::Cast(_, it) | Own::Member(it, _)) => {
            may_be_constant(it)
        }
        ExprKind::Binary(_, a, b) => may_be_constant(a) && may_be_constant(b),
        ExprKind::Conditional(a, b, c) => [a, b, c].into_iter().all(may_be_constant),
        _ => false,
    }
}

impl Checker {
    pub(super) fn global(&mut self, class: ClassId, index: usize, ty: &Type) -> u32 {
        let shape = self.held_shape(ty);
        let it = &mut self.classes[class];
        let field = &it.tree.fields[index];
        let name = if it.is_library() || field.modifiers.has("enum") { "" } else { &field.name };
        *it.fields[index].global.get_or_insert_with(|| self.module.add_global(name, shape))
    }

    /// The value of a final field, if it is known before the run.
    pub(super) fn constant(
        &mut self,
        class: ClassId,
        index: usize,
        ty: &Type,
    ) -> Result<Option<Expr>> {
        if let Some(known) = &self.classes[class].fields[index].constant {
            return Ok(known.clone());
        }
        // One that needs itself is no constant.
        self.classes[class].fields[index].constant = Some(None);
        let tree = self.classes[class].tree.clone();
        let field = &tree.fields[index];
        let is_plain =
            field.modifiers.has("final") && (!ty.is_reference() || *ty == Type::string());
        let Some(value) = field.value.as_ref().filter(|it| is_plain && may_be_constant(it)) else {
            return Ok(None);
        };
        self.enter(Frame::outside(Scope::of(class)));
        self.add_receiver();
        let lowered = self.deeper(value.span.line, 4, |this| this.expecting(value, ty));
        self.leave();
        let constant = match lowered {
            Err(problem) if problem.cause == Cause::Unsupported(Unsupported::Nesting) => {
                return Err(problem);
            }
            // Any other problem comes up again with the class's initialisers.
            other => {
                other.ok().filter(|it| super::Typed::new(it.clone(), ty.clone()).is_constant())
            }
        };
        self.classes[class].fields[index].constant = Some(constant.clone());
        Ok(constant)
    }

    fn has_initializers(&self, class: ClassId, is_static: bool) -> bool {
        let it = &self.classes[class];
        // The library's constants need no globals, since no trace shows them.
        let is_set = |field: &tree::Variable| {
            let is_inlined = |value| {
                it.is_library()
                    && is_static
                    && field.modifiers.has("final")
                    && may_be_constant(value)
            };
            field.modifiers.has("static") == is_static
                && field.value.as_ref().is_some_and(|it| !is_inlined(it))
        };
        it.tree.fields.iter().any(is_set)
            || it.tree.blocks.iter().any(|it| it.is_static == is_static)
    }

    fn add_initializers(&mut self, class: ClassId, is_static: bool) -> FunctionId {
        let function = self.module.add_function();
        self.jobs.push_back(Job::Initializers { class, is_static, function });
        function
    }

    pub(super) fn setup(&mut self, class: ClassId) -> Option<(FunctionId, u32)> {
        if self.classes[class].setup.is_none()
            && self.lineage(class).iter().any(|&it| self.has_initializers(it, true))
        {
            let has_begun = self.module.add_global("", self.reference_shape);
            self.classes[class].setup = Some((self.add_initializers(class, true), has_begun));
        }
        self.classes[class].setup
    }

    pub(super) fn filler(&mut self, class: ClassId) -> Option<FunctionId> {
        if self.classes[class].filler.is_none() && self.has_initializers(class, false) {
            self.classes[class].filler = Some(self.add_initializers(class, false));
        }
        self.classes[class].filler
    }

    pub(super) fn initialization(&mut self, class: ClassId) -> Option<Stmt> {
        let (function, has_begun) = self.setup(class)?;
        let flag = Place::Global(has_begun);
        let begin = vec![
            Stmt::Do(flag.clone().assign(Expr::Int(1))),
            Stmt::Do(Expr::call(function, vec![])),
        ];
        Some(Stmt::If(Expr::Read(flag), vec![], begin))
    }

    /// None where it has surely begun.
    pub(super) fn ensure_initialized(&mut self, class: ClassId) -> Option<Stmt> {
        let is_inside = self.frame.scope.class.is_some_and(|it| self.lineage(it).contains(&class));
        let has_begun =
            self.first_class == Some(class) || is_inside && !self.classes[class].is_interface();
        if has_begun { None } else { self.initialization(class) }
    }
}
