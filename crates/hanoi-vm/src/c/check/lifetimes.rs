//! Constructors and destructors that run unasked, and `new` and `delete`.

use super::Checker;
use super::construct::{Construction, Given, Setup};
use super::functions::InstanceId;
use super::names::Entity;
use super::typed::{Form, Typed};
use super::types::{Ty, Type, VOID};
use crate::c::library::{containers, memory};
use crate::c::tree::{self, DESTRUCTOR, Definition, Initialiser, Written};
use crate::ir::{Arithmetic, Callee, Comparison, Expr, Num, Order, Place, Role, Stmt};
use crate::lower::{Body, Lower, arithmetic, compare};
use crate::syntax::Span;
use crate::{Mistake, Result, Unsupported};

impl Checker {
    /// Which copies and temporaries a compiler makes is too subtle to follow where a program can tell.
    pub(super) fn check_copyable(&self, ty: Ty) -> Result<()> {
        match self.class_of(self.innermost(ty)).filter(|&it| self.classes[it].is_managed) {
            Some(class) => {
                Err(Unsupported::Copying.at(self.line, &[self.name_of(self.classes[class].ty)]))
            }
            None => Ok(()),
        }
    }

    pub(super) fn needs_constructing(&self, ty: Ty) -> bool {
        let Some(class) = self.class_of(self.innermost(ty)) else { return false };
        let is_plain =
            |&it: &usize| matches!(self.declared[it].tree.definition, Definition::Default);
        let has_plain = matches!(self.member_named(class, tree::CONSTRUCTOR), Some(Entity::Functions(all)) if all.iter().any(is_plain));
        self.classes[class].needs_setup || !has_plain
    }

    /// A constructor with nothing to do.
    pub(super) fn is_trivial(&self, instance: InstanceId) -> bool {
        let declared = &self.declared[self.instances[instance].declared];
        matches!(declared.tree.definition, Definition::Default)
            && declared.class.is_some_and(|it| !self.classes[it].needs_setup)
    }

    /// What makes a fresh value of the type ready.
    pub(super) fn default_setup(&mut self, ty: Ty, span: Span) -> Result<Option<Setup>> {
        if !self.needs_constructing(ty) {
            return Ok(None);
        }
        let Type::Array(item, _) = self.type_of(ty) else {
            return Ok(self.constructed(ty, vec![], false, span)?.setup);
        };
        let callee = self
            .for_each(false, |this, at| Ok(this.default_setup(item, span)?.map(|it| it.on(at))))?;
        Ok(callee.map(|callee| Setup { callee, arguments: vec![], order: Order::Forward, span }))
    }

    /// What ends the value at that address, if anything does.
    pub(super) fn ending(&mut self, ty: Ty, address: Expr) -> Result<Option<Expr>> {
        let class = self.class_of(self.innermost(ty));
        let Some(Entity::Functions(all)) = class.and_then(|it| self.member_named(it, DESTRUCTOR))
        else {
            return Ok(None);
        };
        let callee = match self.type_of(ty) {
            Type::Array(item, _) => self.for_each(true, |this, at| this.ending(item, at))?,
            _ => {
                let instance = self.plain_instance(all[0])?;
                Some(self.callee(instance)?)
            }
        };
        Ok(callee.map(|it| Expr::Call(it, vec![address], Order::Forward)))
    }

    /// A function that does something to each item of a block. It takes the address of what holds the block.
    fn for_each(
        &mut self,
        is_backward: bool,
        action: impl FnOnce(&mut Self, Expr) -> Result<Option<Expr>>,
    ) -> Result<Option<Callee>> {
        let mut body = Body::new("", 0, Role::Library);
        let block = Expr::Read(Place::field(Expr::local(body.parameter("", VOID)), 0));
        let (done, top) = (body.local("", VOID), body.label());
        let count = Expr::native(containers::count, vec![block.clone()]);
        let plus = |a, b| arithmetic(Arithmetic::Add, Num::I64, [a, Expr::Int(b)], false);
        let last = arithmetic(
            Arithmetic::Subtract,
            Num::I64,
            [plus(count.clone(), -1), Expr::local(done)],
            false,
        );
        let item =
            Expr::Address(Place::cell(block, if is_backward { last } else { Expr::local(done) }));
        let context = super::Context::new(body, self.context.scope);
        let (Some(action), mut context) = self.within(context, |this| action(this, item))? else {
            return Ok(None);
        };
        let step = Stmt::Do(Place::Local(done).assign(plus(Expr::local(done), 1)));
        let goes_on = compare(Comparison::Less, Num::I64, Expr::local(done), count);
        context.body.function.body = vec![
            Stmt::Declare(done, Some(Expr::Int(0))),
            Stmt::Label(top),
            Stmt::If(goes_on, vec![Stmt::Do(action), step, Stmt::Goto(top)], vec![]),
        ];
        Ok(Some(Callee::Function(self.add_function(context.body.function))))
    }

    /// The start of a constructor, whose `this` is local 0.
    pub(super) fn initialise_fields(&mut self, class: usize, tree: &tree::Function) -> Result<()> {
        let (ty, fields) = (self.classes[class].ty, self.classes[class].fields.clone());
        if let Some((name, arguments)) =
            tree.initialisers.iter().find(|it| fields.iter().all(|field| field.name != it.0))
        {
            if *name != self.classes[class].tree.name {
                return Err(Mistake::NoMember.at(self.line, &[self.name_of(ty), name]));
            }
            let given = self.initialiser(Some(arguments))?;
            if let Some(setup) = self.construction(ty, given, false, tree.span)?.setup {
                self.emit(Stmt::Do(setup.on(Expr::local(0))));
            }
            return Ok(());
        }
        for (at, field) in fields.iter().enumerate() {
            let listed = tree.initialisers.iter().find(|it| it.0 == field.name).map(|it| &it.1);
            let given = match (listed, field.tree.as_ref().and_then(|it| it.initialiser.as_ref())) {
                (Some(_), _) | (_, None) => self.initialiser(listed)?,
                // It does not see the constructor's parameters.
                (None, default) => self.in_scope(self.classes[class].scope, |this| {
                    this.bind_this(class)?;
                    this.initialiser(default)
                })?,
            };
            let place = Place::field(Expr::Read(Place::field(Expr::local(0), 0)), at);
            let Construction { storage, setup } = match given {
                Given::Nothing => {
                    Construction { storage: None, setup: self.default_setup(field.ty, tree.span)? }
                }
                given => self.construction(field.ty, given, false, tree.span)?,
            };
            let steps = [
                storage.map(|it| place.clone().assign(it)),
                setup.map(|it| it.on(Expr::Address(place))),
            ];
            steps.into_iter().flatten().for_each(|it| self.emit(Stmt::Do(it)));
        }
        Ok(())
    }

    /// The start of a destructor.
    pub(super) fn defer_field_endings(&mut self, class: usize) -> Result<()> {
        for (at, field) in self.classes[class].fields.clone().iter().enumerate() {
            let place = Place::field(Expr::Read(Place::field(Expr::local(0), 0)), at);
            if let Some(ending) = self.ending(field.ty, Expr::Address(place))? {
                self.emit(Stmt::Defer(vec![Stmt::Do(ending)]));
            }
        }
        Ok(())
    }

    pub(super) fn allocation(
        &mut self,
        written: &Written,
        length: Option<&tree::Expr>,
        initialiser: Option<&Initialiser>,
        span: Span,
    ) -> Result<Typed> {
        let item = self.resolve(written)?;
        let (pointer, mut before) = (self.pointer_to(item)?, vec![]);
        let length = length.map(|it| self.expression(it)).transpose()?;
        let length = length.map(|it| self.whole_number(it)).transpose()?;
        let given = self.initialiser(initialiser)?;
        let ty = if length.is_some() { self.intern(Type::Array(item, None))? } else { item };
        self.context.lengths = length.iter().cloned().collect();
        let Construction { storage, setup } = self.construction(ty, given, false, span)?;
        let arguments = [Expr::Int(item.into())].into_iter().chain(storage).collect();
        let allocated = Expr::native(
            if length.is_some() { memory::new_array } else { memory::new_one },
            arguments,
        );
        let Some(setup) = setup else { return Ok(Typed::value(pointer, allocated, span)) };
        let kept = self.context.body.kept(allocated, &mut before);
        before.push(Stmt::Do(setup.on(if length.is_some() {
            Expr::Boxed(Box::new(kept.clone()))
        } else {
            kept.clone()
        })));
        Ok(Typed::value(pointer, kept.after(before), span))
    }

    pub(super) fn deletion(&mut self, pointer: Typed, span: Span) -> Result<Typed> {
        let pointer = self.decayed(pointer)?;
        let Type::Pointer(item) = self.type_of(pointer.ty) else {
            return Err(self.bad_operands("delete", &[&pointer], span));
        };
        let (value, mut before) = (self.read(pointer)?, vec![]);
        let kept = self.context.body.kept(value, &mut before);
        if self.check_copyable(item).is_err() {
            let array = self.intern(Type::Array(item, None))?;
            before.extend(self.ending(array, Expr::Boxed(Box::new(kept.clone())))?.map(Stmt::Do));
        }
        Ok(Typed::new(
            VOID,
            Form::Value(Expr::native(memory::free, vec![kept]).after(before).at(span)),
            span,
        ))
    }
}
