//! Checks types, and lowers what it has checked. The library is checked only as far as it is used.

mod assignments;
mod calls;
mod classes;
mod construct;
mod conversions;
mod declarations;
mod deduction;
mod expressions;
mod functions;
mod lambdas;
mod lifetimes;
mod members;
mod names;
mod operators;
mod overloads;
mod statements;
mod typed;
mod types;
mod variables;

use super::tree::{Declaration, Path, Written};
use crate::ir::{Expr, Label, Local, Module, Role, Stmt};
use crate::lower::Body;
use crate::run::Literal;
use crate::syntax::{MOST_NESTED, Name, Span};
use crate::{Cause, Language, Mistake, Problem, Result, Unsupported};
use classes::Class;
use functions::{Declared, Instance, InstanceId};
use names::{C_LIBRARY, Entity, GLOBAL, STD, Scope, ScopeId};
use std::mem::{replace, take};
use types::{Type, Types};

/// Templates and default arguments can multiply the work without end.
const MOST_STEPS: u32 = 2_000_000;

pub struct Checker {
    module: Module,
    is_cpp: bool,
    types: Types,
    scopes: Vec<Scope>,
    classes: Vec<Class>,
    declared: Vec<Declared>,
    instances: Vec<Instance>,
    /// Those that are used and not yet lowered.
    queue: Vec<InstanceId>,
    context: Context,
    /// What gives the globals their values: the library's, and then the program's.
    setups: [Vec<Stmt>; 2],
    usings: Vec<Option<Name>>,
    /// Names with which a global would clash, once all of `std` is in use.
    pub taken: Vec<&'static str>,
    /// The program's line that is being checked, or that uses the part of the library which is.
    line: u32,
    depth: u32,
    steps: u32,
}

/// The function that is being lowered.
struct Context {
    body: Body<Entity>,
    scope: ScopeId,
    instance: Option<InstanceId>,
    /// After its last statement.
    end: Label,
    /// The local that is being given its first value, and whether that value mentions it.
    initialising: Option<(Local, bool)>,
    /// The name for a lambda that is being assigned.
    assigned: Option<Name>,
    /// What the open `catch` blocks have caught.
    caught: Vec<Local>,
    /// Of the arrays in the latest types, where they are not constant.
    lengths: Vec<Expr>,
}

impl Context {
    fn new(mut body: Body<Entity>, scope: ScopeId) -> Self {
        let end = body.label();
        let (caught, lengths) = (vec![], vec![]);
        Self {
            body,
            scope,
            instance: None,
            end,
            initialising: None,
            assigned: None,
            caught,
            lengths,
        }
    }

    fn bare(scope: ScopeId) -> Self {
        Self::new(Body::new("", 0, Role::Library), scope)
    }
}

impl Checker {
    pub fn new(language: Language, source: &str) -> Self {
        let mut module = Module::new(language, source);
        Self {
            types: Types::new(&mut module),
            module,
            is_cpp: language == Language::Cpp,
            scopes: [None, Some(C_LIBRARY), Some(STD)].map(Scope::under).into(),
            classes: vec![],
            declared: vec![],
            instances: vec![],
            queue: vec![],
            context: Context::bare(C_LIBRARY),
            setups: [vec![], vec![]],
            usings: vec![],
            taken: vec![],
            line: 0,
            depth: 0,
            steps: 0,
        }
    }

    /// The first that it is given is C's.
    pub fn library(&mut self, unit: &[Declaration]) -> Result<()> {
        unit.iter().try_for_each(|it| self.declare(it, false))?;
        self.context.scope = STD;
        Ok(())
    }

    pub fn program(&mut self, unit: &[Declaration]) -> Result<()> {
        self.context.scope = GLOBAL;
        for declaration in unit {
            let declared = self.declare(declaration, false);
            declared.map_err(|it| self.surfaced(it, ""))?;
            // C lets a function be called before it is declared.
            if self.is_cpp {
                self.lower_queued()?;
            }
        }
        self.lower_queued()
    }

    pub fn has_main(&self) -> bool {
        self.scopes[GLOBAL].names.contains_key("main")
    }

    pub fn literal_for(&mut self, parameter: &Written) -> Literal {
        let ty = self.resolve(parameter).map(|it| self.referred(it));
        match ty.map(|it| (it, self.type_of(it))) {
            Ok((types::CHAR, _)) => Literal::Char,
            Ok((_, Type::Number(_))) => Literal::Number,
            _ => Literal::Text,
        }
    }

    /// If there is such a function, the module starts with it.
    pub fn finish(mut self, first: &str) -> Result<Module> {
        if let Some(Entity::Functions(all)) = self.scopes[GLOBAL].names.get(first).cloned() {
            let instance = self.plain_instance(all[0])?;
            let parameters = self.instances[instance].parameters.len();
            let mut arguments = vec![];
            for name in ["__argc", "__argv", "__argv"].into_iter().take(parameters) {
                arguments.push(self.name(&Path::plain(name.into(), 0), Span::default())?);
            }
            let called = self.call_instance(instance, None, arguments, Span::default())?;
            let result = if first == "main" { types::VOID } else { called.ty };
            let value = self.read(called)?;
            self.lower_queued()?;
            let mut body = Body::<Entity>::new("", 0, Role::Library);
            body.function.result = result;
            body.function.body = take(&mut self.setups).concat();
            body.emit(Stmt::Return(Some(value)));
            self.module.start = Some(self.module.add_function());
            self.module.functions.pop();
            self.module.functions.push(body.function);
        }
        self.check_defined()?;
        Ok(self.module)
    }

    /// With another function's context, and giving that back.
    fn within<T>(
        &mut self,
        context: Context,
        check: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<(T, Context)> {
        let outer = replace(&mut self.context, context);
        let checked = self.deeper(check);
        let inner = replace(&mut self.context, outer);
        Ok((checked?, inner))
    }

    /// With the names of a scope and no locals, but in the same function.
    fn in_scope<T>(
        &mut self,
        scope: ScopeId,
        check: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let names = self.context.body.hide_names();
        let outer = replace(&mut self.context.scope, scope);
        let checked = self.deeper(check);
        self.context.scope = outer;
        self.context.body.restore_names(names);
        checked
    }

    /// Whatever can recurse without the source being nested goes through this.
    fn deeper<T>(&mut self, check: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.steps += 1;
        if self.steps > MOST_STEPS {
            return Err(Unsupported::Size.at(self.line, &[]));
        }
        if self.depth > MOST_NESTED {
            return Err(Unsupported::Nesting.at(self.line, &[&MOST_NESTED.to_string()]));
        }
        self.depth += 1;
        let checked = check(self);
        self.depth -= 1;
        checked
    }

    /// A problem inside the library, as one of the line that uses it. It may be the library's own lack.
    fn surfaced(&self, mut problem: Box<Problem>, used: &str) -> Box<Problem> {
        if problem.line == 0 {
            problem.line = self.line;
            let is_doubtful =
                matches!(problem.cause, Cause::Mistake(it) if it != Mistake::BadOperands);
            if is_doubtful && !used.is_empty() {
                return Unsupported::Named.at(self.line, &[used]);
            }
        }
        problem
    }

    fn quote(&self, span: Span) -> &str {
        span.of(&self.module.source)
    }
}
