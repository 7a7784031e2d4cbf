//! Chooses among overloads and infers type arguments. Each argument is checked just once: lambdas
//! after the choice, and all others before it, with what every overload would want as hints.

use super::classes::MethodId;
use super::expressions::unbracketed;
use super::lambdas::is_function;
use super::members::Member;
use super::types::{Bindings, Type, VariableId, bound_to};
use super::{Checker, Typed};
use crate::ir::Expr;
use crate::java::tree::{self, CONSTRUCTOR, Own};
use crate::syntax::Span;
use crate::{Mistake, Problem, Result};

pub enum Argument<'a> {
    Code(&'a tree::Expr),
    Value(Typed),
}

/// What is called, and where.
pub struct Wanted<'a> {
    pub owner: &'a Type,
    pub name: &'a str,
    pub hints: &'a [Type],
    /// The type arguments that are written out.
    pub types: Vec<Type>,
    pub is_diamond: bool,
    pub span: Span,
}

impl<'a> Wanted<'a> {
    pub fn new(owner: &'a Type, name: &'a str, hints: &'a [Type], span: Span) -> Self {
        Self { owner, name, hints, types: vec![], is_diamond: false, span }
    }
}

pub struct Chosen {
    pub method: MethodId,
    pub arguments: Vec<Expr>,
    /// Of a constructor, the type that it makes.
    pub result: Type,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Phase {
    Strict,
    Boxing,
    Spread,
    /// A value whose type was not inferred fits any reference.
    Trusting,
}

struct Candidate {
    member: Member,
    is_variadic: bool,
    result: Type,
    free: Vec<VariableId>,
    /// By the arguments, and by what the result is wanted as.
    bound: Bindings,
    hinted: Bindings,
}

impl Candidate {
    fn parameter(&self, at: usize, is_spread: bool) -> &Type {
        let parameters = &self.member.signature.parameters;
        match parameters.last() {
            Some(Type::Array(item)) if is_spread && at + 1 >= parameters.len() => item,
            _ => parameters.get(at).unwrap_or(&Type::Void),
        }
    }

    fn takes(&self, count: usize, is_spread: bool) -> bool {
        let declared = self.member.signature.parameters.len();
        if is_spread { self.is_variadic && count + 1 >= declared } else { count == declared }
    }

    fn inferred(&self, ty: &Type) -> Type {
        let known = |it| {
            let found = [&self.bound, &self.hinted].map(|all| bound_to(all, it));
            let best =
                found.iter().flatten().find(|it| !it.is_vague()).copied().or(found[0]).or(found[1]);
            best.map_or(Type::Unknown, Type::clone)
        };
        let mut bindings: Bindings = self.free.iter().map(|&it| (it, known(it))).collect();
        bindings.extend(self.member.bindings.iter().cloned());
        ty.substituted(&bindings)
    }
}

impl Checker {
    pub(super) fn choose(
        &mut self,
        members: Vec<Member>,
        mut arguments: Vec<Argument>,
        wanted: &Wanted,
    ) -> Result<Chosen> {
        let mut candidates: Vec<Candidate> =
            members.into_iter().map(|it| self.candidate(it, wanted)).collect();
        let count = arguments.len();
        for (at, argument) in arguments.iter_mut().enumerate() {
            if let Argument::Code(code) = *argument
                && !is_function(code)
            {
                let mut hints = vec![];
                for it in candidates.iter().filter(|it| it.takes(count, it.is_variadic)) {
                    hints.push(it.inferred(it.parameter(at, it.is_variadic)));
                }
                *argument = Argument::Value(self.hinted(code, &hints)?);
            }
            if let Argument::Value(value) = argument {
                candidates.iter_mut().for_each(|it| self.learn(it, at, count, &value.ty));
            }
        }
        for phase in [Phase::Strict, Phase::Boxing, Phase::Spread, Phase::Trusting] {
            let mut best: Option<usize> = None;
            for (at, candidate) in candidates.iter().enumerate() {
                if self.is_applicable(candidate, &arguments, phase)?
                    && best.is_none_or(|it| {
                        self.is_more_specific(candidate, &candidates[it], count, phase)
                    })
                {
                    best = Some(at);
                }
            }
            if let Some(at) = best {
                return self.apply(
                    candidates.swap_remove(at),
                    arguments,
                    phase == Phase::Spread,
                    wanted.span,
                );
            }
        }
        Err(self.no_overload(&candidates, &arguments, wanted))
    }

    fn candidate(&self, mut member: Member, wanted: &Wanted) -> Candidate {
        let mut free = member.signature.variables.clone();
        if wanted.types.len() == free.len() {
            member.bindings.extend(free.drain(..).zip(wanted.types.iter().cloned()));
        }
        let method = &self.methods[member.method];
        let mut result = member.signature.result.clone();
        if *method.tree.name == *CONSTRUCTOR {
            result = wanted.owner.clone();
            if wanted.is_diamond {
                let class = &self.classes[method.class];
                free.extend(&class.variables[..class.tree.variables.len()]);
                result = self.this_type(method.class);
            }
        }
        let mut hinted = vec![];
        for hint in wanted.hints.iter().filter(|_| !free.is_empty()) {
            if wanted.hints.len() == 1 || result.class().is_some() {
                self.unify(&result, hint, &free, &mut hinted);
            }
        }
        Candidate {
            is_variadic: method.tree.is_variadic,
            member,
            result,
            free,
            bound: vec![],
            hinted,
        }
    }

    fn learn(&self, candidate: &mut Candidate, at: usize, count: usize, ty: &Type) {
        let is_whole =
            candidate.takes(count, false) && matches!(ty, Type::Array(item) if item.is_reference());
        let parameter = candidate.parameter(at, candidate.is_variadic && !is_whole).clone();
        if let Type::Variable(variable) = parameter
            && let Some(known) = candidate.bound.iter_mut().find(|it| it.0 == variable)
            && known.1.is_reference()
        {
            known.1 = self.common(&known.1, &ty.boxed());
        } else {
            self.unify(&parameter, ty, &candidate.free, &mut candidate.bound);
        }
    }

    /// What an argument must fit. An inferred variable takes all that its bound does.
    fn demanded(&self, candidate: &Candidate, at: usize, is_spread: bool) -> Type {
        let erasure = |&it: &VariableId| match self.takes_primitive(it) {
            true => (it, bound_to(&candidate.bound, it).map_or(Type::Void, Type::clone)),
            false => (it, self.erased(&Type::Variable(it))),
        };
        let mut bindings: Bindings = candidate.free.iter().map(erasure).collect();
        bindings.extend(candidate.member.bindings.iter().cloned());
        candidate.parameter(at, is_spread).substituted(&bindings)
    }

    fn is_applicable(
        &mut self,
        candidate: &Candidate,
        arguments: &[Argument],
        phase: Phase,
    ) -> Result<bool> {
        let is_spread = phase == Phase::Spread;
        if !candidate.takes(arguments.len(), is_spread) {
            return Ok(false);
        }
        for (at, argument) in arguments.iter().enumerate() {
            let to = self.demanded(candidate, at, is_spread);
            let fits = match argument {
                Argument::Code(code) => {
                    let target = candidate.inferred(candidate.parameter(at, is_spread));
                    self.may_stand_for(unbracketed(code), &target, phase == Phase::Strict)?
                }
                Argument::Value(it) if phase == Phase::Strict => self.is_subtype(&it.ty, &to),
                Argument::Value(it) if phase == Phase::Trusting && it.ty == Type::Unknown => {
                    to.is_reference()
                }
                Argument::Value(it) => self.fits_loosely(&it.ty, &to),
            };
            if !fits {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn is_more_specific(&self, a: &Candidate, b: &Candidate, count: usize, phase: Phase) -> bool {
        let is_spread = phase == Phase::Spread;
        let is_within = |a, b| {
            let mut places = 0..count.max(is_spread.into());
            places.all(|at| {
                self.is_subtype(&self.demanded(a, at, is_spread), &self.demanded(b, at, is_spread))
            })
        };
        is_within(a, b) && !is_within(b, a)
    }

    fn apply(
        &mut self,
        mut candidate: Candidate,
        arguments: Vec<Argument>,
        is_spread: bool,
        span: Span,
    ) -> Result<Chosen> {
        let Member { method, signature, .. } = candidate.member.clone();
        let (tree, class) = (self.methods[method].tree.clone(), self.methods[method].class);
        if !self.is_accessible(class, &tree.modifiers) {
            let name =
                if *tree.name == *CONSTRUCTOR { self.classes[class].name() } else { &tree.name };
            return Err(Mistake::Private.at(span.line, &[name]));
        }
        let mut lowered = vec![];
        for (at, argument) in arguments.into_iter().enumerate() {
            let parameter = candidate.parameter(at, is_spread).clone();
            match argument {
                Argument::Code(code) => {
                    let function = self.hinted(code, &[candidate.inferred(&parameter)])?;
                    self.unify(&parameter, &function.ty, &candidate.free, &mut candidate.bound);
                    lowered.push(function.expr);
                }
                Argument::Value(value) if parameter == Type::Printable => {
                    let (spelling, value) = self.printable(value)?;
                    lowered.extend([Expr::Int(spelling.packed(0)), value]);
                }
                Argument::Value(value) => lowered.push(self.assigned(
                    value,
                    &self.demanded(&candidate, at, is_spread),
                    span,
                )?),
            }
        }
        if is_spread {
            let last = signature.parameters.len() - 1;
            let items = lowered.split_off(last);
            lowered
                .push(self.array_of(&candidate.inferred(candidate.parameter(last, true)), items));
        }
        for thrown in &signature.throws {
            self.check_handled(thrown, span)?;
        }
        let is_given = *tree.name == *CONSTRUCTOR && candidate.result != self.this_type(class);
        let result =
            if is_given { candidate.result.clone() } else { candidate.inferred(&candidate.result) };
        Ok(Chosen { method, arguments: lowered, result })
    }

    fn no_overload(
        &self,
        candidates: &[Candidate],
        arguments: &[Argument],
        wanted: &Wanted,
    ) -> Box<Problem> {
        let (line, count) = (wanted.span.line, arguments.len());
        let owner = self.spelt(&self.erased(wanted.owner));
        let is_constructor = wanted.name == CONSTRUCTOR;
        let name = if is_constructor { &owner } else { wanted.name };
        let spelt = |it: &Argument| match it {
            Argument::Value(value) => self.spelt(&value.ty),
            Argument::Code(code) => {
                if matches!(code.as_own(), Some(Own::Lambda(..))) { "->" } else { "::" }.into()
            }
        };
        let given = arguments.iter().map(spelt).collect::<Vec<_>>().join(", ");
        let is_own = wanted.owner.class().is_some_and(|it| !self.classes[it].is_library());
        if let Some(mut refusal) =
            self.lacking(wanted.owner, wanted.name, line).filter(|_| !(is_constructor && is_own))
        {
            refusal.words[0] = format!(
                "{}({given})",
                if is_constructor { format!("new {owner}") } else { refusal.words[0].clone() }
            );
            return refusal;
        }
        let types: Vec<Type> = arguments
            .iter()
            .filter_map(|it| if let Argument::Value(it) = it { Some(it.ty.clone()) } else { None })
            .collect();
        match candidates {
            [only] if !only.takes(count, only.is_variadic) => {
                let declared = only.member.signature.parameters.len();
                Mistake::ArgumentCount.at(line, &[name, &declared.to_string(), &count.to_string()])
            }
            _ => self.wrong_types(Mistake::NoOverload, &types, line, &[name, &given]),
        }
    }
}
