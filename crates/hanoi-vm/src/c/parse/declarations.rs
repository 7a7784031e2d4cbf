//! Variables, functions, aliases and templates.

use super::declarators::Declarator;
use super::types::Specifiers;
use super::{Kind, Parser};
use crate::c::tree::*;
use crate::ir::Num;
use crate::syntax::{Grammar, Name, Span, Statements, TokenKind};
use crate::{Mistake, Result, Unsupported};
use std::mem::take;
use std::rc::Rc;

impl Parser {
    /// With its `;`.
    pub(super) fn declaration(&mut self, is_local: bool) -> Result<Vec<Declaration>> {
        let outer = take(&mut self.hoisted);
        let parsed = self.nested(|this| this.declared(is_local));
        let mut all = std::mem::replace(&mut self.hoisted, outer);
        all.extend(parsed?);
        for declaration in &all {
            let pick = |template: &[Parameter], plain, generic| {
                if template.is_empty() { plain } else { generic }
            };
            match declaration {
                Declaration::Alias(it) => {
                    self.declare(&it.name, pick(&it.template, Kind::Type, Kind::ClassTemplate))
                }
                Declaration::Class(it) if !it.template.is_empty() => {
                    self.declare(&it.name, Kind::ClassTemplate)
                }
                Declaration::Function(it) if !it.template.is_empty() => {
                    self.declare(&it.name, Kind::FunctionTemplate)
                }
                _ => {}
            }
        }
        Ok(all)
    }

    fn declared(&mut self, is_local: bool) -> Result<Vec<Declaration>> {
        if self.tokens.eat(";") {
            Ok(vec![])
        } else if self.tokens.eat("static_assert") || self.tokens.eat("_Static_assert") {
            self.tokens.skip(self.tokens.past_brackets(0));
            Ok(vec![])
        } else if self.eat_cpp("namespace") {
            Err(Unsupported::Named.at(self.tokens.last().span.line, &["namespace"]))
        } else if self.tokens.is("extern") && self.tokens.ahead(1).kind == TokenKind::Text {
            Err(self.tokens.unsupported("extern \"C\""))
        } else if self.eat_cpp("using") {
            self.using(vec![])
        } else if self.eat_cpp("template") {
            self.scope(Self::template)
        } else {
            self.declarators(vec![], is_local)
        }
    }

    fn template(&mut self) -> Result<Vec<Declaration>> {
        self.tokens.expect("<")?;
        let template = self.list(">", |this| {
            let is_type = this.tokens.eat("class") || this.tokens.eat("typename");
            let has_type =
                is_type || !this.tokens.is("template") && this.specifiers()?.ty.is_some();
            if !has_type || !this.is_name(0) {
                return Err(this.refuse(Unsupported::Templates));
            }
            let name = this.name()?;
            this.declare(&name, if is_type { Kind::Type } else { Kind::Value });
            this.member_types.remove(&name);
            let ty = match this.tokens.eat("=") {
                true if is_type => this.type_name()?,
                true => Rc::new(TypeName::Value(this.without_relations()?)),
                false => Rc::new(TypeName::Auto),
            };
            Ok(Parameter { name, ty, default: None, is_const: false })
        })?;
        if template.is_empty() || self.tokens.is("template") {
            return Err(self.refuse(Unsupported::Templates));
        }
        if self.tokens.eat("using") {
            return self.using(template);
        }
        if self.tokens.eat("struct") || self.tokens.eat("class") {
            self.class_specifier(&self.tokens.last().text.clone(), template)?;
            return self.tokens.expect(";").map(|()| vec![]);
        }
        self.declarators(template, false)
    }

    fn using(&mut self, template: Vec<Parameter>) -> Result<Vec<Declaration>> {
        let line = self.tokens.line();
        let is_namespace = self.tokens.eat("namespace");
        let first = self.name()?;
        let declaration = if !is_namespace && self.tokens.eat("=") {
            Declaration::Alias(Rc::new(Alias {
                name: first,
                template,
                ty: self.type_name()?,
                line,
            }))
        } else if !matches!(&*first, "std" | "chrono" | "this_thread") {
            let is_own = self.kind_of(&first).is_some() || first.starts_with('_');
            return Err(if is_own {
                Unsupported::Named.at(line, &["using"])
            } else {
                Mistake::Undeclared.at(line, &[&first])
            });
        } else {
            let mut last = first;
            while self.tokens.eat("::") {
                last = self.name()?;
            }
            if self.tokens.is(",") {
                return Err(self.tokens.unsupported("using a, b"));
            }
            Declaration::Using(Some(last).filter(|_| !is_namespace))
        };
        self.tokens.expect(";")?;
        Ok(vec![declaration])
    }

    fn declarators(
        &mut self,
        mut template: Vec<Parameter>,
        is_local: bool,
    ) -> Result<Vec<Declaration>> {
        let (start, at) = (self.tokens.span(), self.tokens.at);
        let specifiers = self.specifiers()?;
        if specifiers.ty.is_some() && self.tokens.eat(";") {
            return Ok(vec![]);
        }
        let base = match &specifiers.ty {
            Some(ty) => ty.clone(),
            None if self.is_cpp && !self.tokens.is("main") => Rc::new(TypeName::Void),
            None if self.is_name(0) => Rc::new(TypeName::Number(Num::I32)),
            None => return Err(self.tokens.mistake(Mistake::ExpectedType)),
        };
        let mut all = vec![];
        loop {
            let first = self.tokens.peek().clone();
            let mut it = self.declarator(base.clone(), specifiers.is_const, true)?;
            let needs_no_type = [CONSTRUCTOR, DESTRUCTOR, CONVERSION, "main"].contains(&&*it.name)
                || !self.is_cpp && (self.tokens.at > at + 1 && !self.tokens.is("="));
            if specifiers.ty.is_none() && !needs_no_type {
                return Err(Mistake::ExpectedType.at(first.span.line, &[&first.text]));
            }
            if it.name.is_empty() && !self.tokens.is("[") {
                return Err(self.tokens.mistake(Mistake::ExpectedName));
            }
            match it.parameters.take() {
                parameters if specifiers.is_typedef => {
                    let ty = parameters
                        .map_or(it.ty.clone(), |(all, _)| Rc::new(TypeName::Function(it.ty, all)));
                    all.push(Declaration::Alias(Rc::new(Alias {
                        name: it.name,
                        template: vec![],
                        ty,
                        line: start.line,
                    })));
                }
                Some((parameters, is_variadic)) => {
                    self.declare(
                        &it.name,
                        if template.is_empty() { Kind::Value } else { Kind::FunctionTemplate },
                    );
                    let mut function = Function {
                        owner: it.owner,
                        template: take(&mut template),
                        is_variadic,
                        is_static: specifiers.is_static,
                        is_friend: specifiers.is_friend,
                        is_explicit: specifiers.is_explicit,
                        ..Function::new(it.name, it.ty, parameters, first.span)
                    };
                    if is_local && self.tokens.is("{") {
                        return Err(self.nested_function(&function.name));
                    }
                    self.definition(&mut function)?;
                    let is_whole = matches!(function.definition, Definition::Block(_));
                    all.push(Declaration::Function(Rc::new(function)));
                    if is_whole {
                        return Ok(all);
                    }
                }
                None if !template.is_empty() => return Err(self.refuse(Unsupported::Templates)),
                None => all.push(Declaration::Variable(self.variable(it, &specifiers, start)?)),
            }
            if !self.tokens.eat(",") {
                return self.tokens.expect(";").map(|()| all);
            }
        }
    }

    /// Mostly the function before it lacks its `}`. gcc has them in C, as an extension.
    fn nested_function(&self, name: &str) -> Box<crate::Problem> {
        let rest = (0..).map(|by| self.tokens.ahead(by)).take_while(|it| it.kind != TokenKind::End);
        let closed: i32 =
            rest.map(|it| i32::from(&*it.text == "}") - i32::from(&*it.text == "{")).sum();
        let line = self.tokens.last().span.line;
        match closed {
            ..=0 => Mistake::UnclosedBrace.at(self.open_brace_line(), &[]),
            _ if self.is_cpp => Mistake::Misplaced.at(line, &[name]),
            _ => Unsupported::Named.at(line, &[&format!("… {{ {name}(…) {{ … }} }}")]),
        }
    }

    fn open_brace_line(&self) -> u32 {
        let mut depth = 0;
        let open = self.tokens.taken_since(0).iter().rfind(|it| {
            depth += i32::from(&*it.text == "}") - i32::from(&*it.text == "{");
            depth < 0
        });
        open.map_or(self.tokens.line(), |it| it.span.line)
    }

    /// Up to the end of its initialiser.
    pub(super) fn variable(
        &mut self,
        it: Declarator,
        specifiers: &Specifiers,
        start: Span,
    ) -> Result<Rc<Variable>> {
        let bindings = if it.name.is_empty() && self.tokens.eat("[") {
            self.list("]", Self::name)?
        } else {
            vec![]
        };
        for name in bindings.iter().chain([&it.name]) {
            self.declare(name, Kind::Value);
        }
        if self.tokens.is(":") && self.class.is_some() {
            return Err(self.tokens.unsupported(&format!(
                "{} : {}",
                it.name,
                self.tokens.ahead(1).text
            )));
        }
        let initialiser = match self.tokens.eat("=") {
            true => Some(Initialiser::Value(self.assignment()?)),
            false if self.is_cpp => self.initialiser()?,
            false => None,
        };
        let Declarator { name, owner, ty, is_const, .. } = it;
        let (is_static, span) =
            (specifiers.is_static || specifiers.is_extern, self.tokens.since(start));
        Ok(Rc::new(Variable { name, owner, bindings, ty, initialiser, is_static, is_const, span }))
    }

    /// In brackets or braces, if either is ahead.
    pub(super) fn initialiser(&mut self) -> Result<Option<Initialiser>> {
        Ok(if self.tokens.eat("(") {
            Some(Initialiser::Arguments(self.list(")", Self::assignment)?))
        } else if self.tokens.is("{") {
            Some(Initialiser::Value(self.primary()?))
        } else {
            None
        })
    }

    /// All that follows a function's parameters, but for a `;`.
    pub(super) fn definition(&mut self, function: &mut Function) -> Result<()> {
        while ["const", "noexcept", "mutable", "override", "constexpr", "throw"]
            .iter()
            .any(|it| self.eat_cpp(it))
        {
            if self.tokens.is("(") {
                self.tokens.skip(self.tokens.past_brackets(0));
            }
        }
        let class = self.class.take();
        let parsed = self.scope(|this| {
            function.parameters.iter().for_each(|it| this.declare(&it.name, Kind::Value));
            if this.eat_cpp("->") {
                function.result = this.type_name()?;
            }
            while &*function.name == CONSTRUCTOR && (this.tokens.eat(":") || this.tokens.eat(",")) {
                let name = this.name()?;
                function
                    .initialisers
                    .push((name, this.initialiser()?.ok_or_else(|| this.tokens.missing("("))?));
            }
            this.body(function)
        });
        self.class = class;
        function.definition = parsed?;
        Ok(())
    }

    fn body(&mut self, function: &mut Function) -> Result<Definition> {
        if self.tokens.eat("=") {
            let word = self.tokens.take();
            return Ok(match &*word.text {
                "default" => Definition::Default,
                "delete" => Definition::Deleted,
                _ if word.span.is_library() => Definition::Native(word.text),
                _ => return Err(Mistake::Misplaced.at(word.span.line, &["="])),
            });
        }
        if self.tokens.is("try") {
            return Err(self.tokens.unsupported("f() try { … }"));
        }
        if !self.tokens.is("{") {
            return Ok(Definition::Elsewhere);
        }
        let at = self.tokens.at;
        let block = self.block()?;
        let tokens = self.tokens.taken_since(at);
        if !function.span.is_library() {
            let words = tokens.iter().filter(|it| it.kind == TokenKind::Word);
            let mut seen = std::collections::HashSet::new();
            function.mentions =
                words.map(|it| it.text.clone()).filter(|it| seen.insert(it.clone())).collect();
        }
        let labels: Vec<&Name> =
            tokens.windows(2).filter(|it| &*it[1].text == ":").map(|it| &it[0].text).collect();
        match tokens.windows(2).find(|it| &*it[0].text == "goto" && !labels.contains(&&it[1].text))
        {
            Some(lost) => Err(Mistake::Undeclared.at(lost[1].span.line, &[&lost[1].text])),
            None => Ok(Definition::Block(block)),
        }
    }
}
