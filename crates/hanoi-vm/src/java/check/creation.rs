//! `new`: objects, arrays, and the classes that are declared inside methods.

use super::calls::Receiver;
use super::classes::ClassId;
use super::frames::{Origin, THIS};
use super::overloads::{Argument, Chosen, Wanted};
use super::types::{INT, Type};
use super::{Checker, Typed};
use crate::ir::{Expr, Place, Stmt};
use crate::java::natives;
use crate::java::tree::{self, CONSTRUCTOR, ClassKind, New, Written};
use crate::syntax::Span;
use crate::{Mistake, Result, Unsupported};
use std::rc::Rc;

impl Checker {
    pub(super) fn creation(&mut self, new: &New, hints: &[Type], span: Span) -> Result<Typed> {
        let outer = new.outer.as_ref().map(|it| self.value(it)).transpose()?;
        let ty = match &outer {
            Some(Typed { ty, .. }) => {
                let name = &new.written.path[0];
                let nested =
                    ty.class().map(|it| self.nested_class(it, name)).transpose()?.flatten();
                let nested = nested.ok_or_else(|| self.no_member(ty, name, span.line))?;
                self.with_outer_arguments(Type::raw(nested), &self.bindings(ty))
            }
            None => self.resolve_here(&new.written)?,
        };
        let is_diamond = new.written.arguments.as_ref().is_some_and(Vec::is_empty);
        let wanted = Wanted { is_diamond, ..Wanted::new(&ty, CONSTRUCTOR, hints, span) };
        self.construct(
            &wanted,
            new.arguments.iter().map(Argument::Code).collect(),
            Some(new),
            outer,
        )
    }

    pub(super) fn construct(
        &mut self,
        wanted: &Wanted,
        arguments: Vec<Argument>,
        new: Option<&New>,
        outer: Option<Typed>,
    ) -> Result<Typed> {
        let &Wanted { owner, span, .. } = wanted;
        let (body, constant) =
            (new.and_then(|it| it.body.as_ref()), new.and_then(|it| it.constant.as_ref()));
        let is_made = |it: &super::Class| {
            (body.is_some() || !it.is_abstract())
                && (it.tree.kind == ClassKind::Enum) == constant.is_some()
        };
        let Some(mut class) = owner.class().filter(|&it| is_made(&self.classes[it])) else {
            return Err(Mistake::Misplaced.at(span.line, &[&format!("new {}", self.spelt(owner))]));
        };
        if self.is_text(class) && body.is_none() {
            // Its block is no record, so a static method makes it.
            let makers = self.declared_methods(owner, "make", Span::default())?;
            let chosen = self.choose(makers, arguments, wanted)?;
            return self.invoke(chosen, Receiver::Type(owner.clone()), span);
        }
        let (mut ty, chosen) = self.constructor(wanted, class, arguments)?;
        if let Some(body) = body {
            class = self.declare_local(body.clone())?;
            self.classes[class].is_linking = true;
            self.extend(class, vec![ty])?;
            self.link_all(class)?;
            ty = Type::raw(class);
        }
        let mut before: Vec<Stmt> = self.ensure_initialized(class).into_iter().collect();
        let shape = Expr::Int(self.instantiate(class)?.into());
        let object = self.frame.body.kept(Expr::native(natives::object, vec![shape]), &mut before);
        let mut cells = self.surroundings(class, outer, span)?;
        if let Some((name, ordinal)) = constant {
            cells.extend([(0, self.text(name)), (1, Expr::Int(*ordinal as i64))]);
        }
        before.extend(
            cells.into_iter().map(|(at, it)| Stmt::Do(Place::field(object.clone(), at).assign(it))),
        );
        if let Some(Chosen { method, mut arguments, .. }) = chosen {
            arguments.insert(0, object.clone());
            before.push(Stmt::Do(Expr::call(self.function(method), arguments)));
        }
        if let Some(filler) = body.and_then(|_| self.filler(class)) {
            before.push(Stmt::Do(Expr::call(filler, vec![object.clone()])));
        }
        Ok(Typed::new(object.after(before).at(span), ty))
    }

    /// The type that is made, and its constructor unless it is an interface.
    fn constructor(
        &mut self,
        wanted: &Wanted,
        class: ClassId,
        arguments: Vec<Argument>,
    ) -> Result<(Type, Option<Chosen>)> {
        if !self.classes[class].is_interface() || !arguments.is_empty() {
            let members = self.constructors(wanted.owner, wanted.span)?;
            let chosen = self.choose(members, arguments, wanted)?;
            return Ok((
                if wanted.is_diamond { chosen.result.clone() } else { wanted.owner.clone() },
                Some(chosen),
            ));
        }
        if !wanted.is_diamond {
            return Ok((wanted.owner.clone(), None));
        }
        let (pattern, free) = (self.this_type(class), &self.classes[class].variables);
        let mut bound = vec![];
        wanted.hints.iter().for_each(|it| self.unify(&pattern, it, free, &mut bound));
        bound.extend(free.iter().map(|&it| (it, Type::Unknown)));
        Ok((pattern.substituted(&bound), None))
    }

    /// The cells of a new object that hold its outer objects and what it captures.
    fn surroundings(
        &mut self,
        class: ClassId,
        mut outer: Option<Typed>,
        span: Span,
    ) -> Result<Vec<(usize, Expr)>> {
        let mut cells = vec![];
        for owner in self.lineage(class) {
            let it = &self.classes[owner];
            let (around, captures) = (it.around.class.filter(|_| it.is_inner), it.captures.clone());
            if let Some(around) = around {
                let given = outer.take_if(|it| self.is_subtype(&it.ty, &Type::raw(around)));
                let host = self
                    .enclosing(self.frame.scope.class)
                    .into_iter()
                    .find(|&it| it != owner && self.inherits(it, around));
                let object = given.or_else(|| self.enclosing_object(host?));
                let name = self.classes[owner].name();
                let object = object.ok_or_else(|| match owner == class {
                    true => Mistake::NeedsObject.at(span.line, &[name]),
                    false => Unsupported::Named.at(span.line, &[&format!("extends {name}")]),
                })?;
                cells.push((self.outer_cell(owner), object.expr));
            }
            for (at, (name, ..)) in captures.iter().enumerate() {
                let is_inside = self.enclosing(self.frame.scope.class).contains(&owner);
                let mut value =
                    if is_inside { self.captured(owner, name) } else { self.read_local(name, 0) };
                for host in self.enclosing(self.frame.scope.class) {
                    value = value.or_else(|| self.captured(host, name));
                }
                let value = value.ok_or_else(|| {
                    Unsupported::Named.at(span.line, &[span.of(&self.module.source)])
                })?;
                cells.push((self.capture_cell(owner, at), value.expr));
            }
        }
        Ok(cells)
    }

    /// It captures every local that it mentions, so that its methods can be lowered later.
    pub(super) fn declare_local(&mut self, tree: Rc<tree::Class>) -> Result<ClassId> {
        let host = self.class();
        let host = &mut self.classes[host];
        host.anonymous_count += u32::from(tree.name.is_empty());
        let number = if tree.name.is_empty() { host.anonymous_count } else { 1 };
        let (full_name, package) =
            (format!("{}${number}{}", host.full_name, tree.name), host.package);
        if !tree.name.is_empty() {
            self.frame.scope.local_classes.push(self.classes.len());
        }
        let class = self.declare(tree.clone(), full_name, package, self.frame.scope.clone())?;
        self.classes[class].is_inner &= self.find_local(THIS).is_some();
        for name in tree.mentions.iter().filter(|_| tree.kind == ClassKind::Class) {
            let Some((out, meaning)) = self.find_local(name) else { continue };
            let is_unset = out == 0
                && meaning.origin == Origin::Empty
                && !self.frame.assigned.contains(&meaning.local);
            let capture = (name.clone(), meaning.ty.clone(), meaning.constant.clone());
            if !is_unset && self.classes[class].captures.iter().all(|it| it.0 != *name) {
                self.classes[class].captures.push(capture);
            }
        }
        Ok(class)
    }

    pub(super) fn array_of(&mut self, item: &Type, mut items: Vec<Expr>) -> Expr {
        items.insert(0, Expr::Int(self.array_shape(item).into()));
        Expr::native(natives::filled, items)
    }

    pub(super) fn listed_array(
        &mut self,
        written: Option<&Written>,
        items: &[tree::Expr],
        hints: &[Type],
        span: Span,
    ) -> Result<Typed> {
        let ty = written.map_or(Ok(hints.first().map_or(Type::Void, Type::clone)), |it| {
            self.resolve_here(it)
        })?;
        let Type::Array(item) = &ty else {
            return Err(Mistake::ExpectedValue.at(span.line, &["{"]));
        };
        let items = items.iter().map(|it| self.expecting(it, item)).collect::<Result<_>>()?;
        Ok(Typed::new(self.array_of(item, items), ty))
    }

    pub(super) fn sized_array(
        &mut self,
        written: &Written,
        lengths: &[tree::Expr],
        span: Span,
    ) -> Result<Typed> {
        let ty = self.resolve_here(written)?;
        let lengths = lengths.iter().map(|it| self.expecting(it, &INT)).collect::<Result<_>>()?;
        Ok(self.new_array(ty, lengths, span))
    }

    pub(super) fn new_array(&mut self, ty: Type, lengths: Vec<Expr>, span: Span) -> Typed {
        let (mut arguments, mut level) = (vec![], &ty);
        for length in lengths {
            let Type::Array(item) = level else { break };
            arguments.extend([Expr::Int(self.array_shape(item).into()), length]);
            level = item;
        }
        Typed::new(Expr::native(natives::array, arguments).at(span), ty)
    }
}
