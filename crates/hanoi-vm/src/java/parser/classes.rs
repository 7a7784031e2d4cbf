//! Classes and their members.

use super::implied::{self, Component};
use super::{Parser, is_name};
use crate::java::tree::{
    CONSTRUCTOR, Class, ClassKind, Expr, Initializer, Method, Modifiers, New, Own, Variable,
    Written,
};
use crate::syntax::{Grammar, Span, Statements};
use crate::{Mistake, Result};
use std::rc::Rc;

impl Parser {
    pub(super) fn is_at_class(&self) -> bool {
        let tokens = &self.tokens;
        let has_header =
            is_name(tokens.ahead(1)) && (tokens.is_ahead(2, "(") || tokens.is_ahead(2, "<"));
        tokens.is("class")
            || tokens.is("interface")
            || tokens.is("enum")
            || tokens.is("record") && has_header
    }

    pub(super) fn class(&mut self, modifiers: Modifiers) -> Result<Rc<Class>> {
        let span = self.tokens.span();
        let (kind, implied_super) = match &*self.tokens.take().text {
            "interface" => (ClassKind::Interface, None),
            "enum" => (ClassKind::Enum, Some("Enum")),
            "record" => (ClassKind::Record, Some("Record")),
            _ => (ClassKind::Class, None),
        };
        let (name, variables) = (self.name()?, self.type_parameters()?);
        let mut class = Class { span, name, kind, modifiers, variables, ..Class::default() };
        if let Some(name) = implied_super {
            let path = vec!["java".into(), "lang".into(), name.into()];
            let arguments =
                (kind == ClassKind::Enum).then(|| vec![Written::named(&class.name, span)]);
            class.supers.push(Written { span: Span::default(), path, arguments, dimensions: 0 });
        }
        let mut components = vec![];
        if kind == ClassKind::Record {
            self.tokens.expect("(")?;
            components = self.list(")", Self::component)?;
        }
        class.supers.extend(self.types_after("extends", ",")?);
        class.supers.extend(self.types_after("implements", ",")?);
        self.types_after("permits", ",")?;
        self.class_body(class, &components)
    }

    fn component(&mut self) -> Result<Component> {
        self.modifiers()?;
        let start = self.tokens.at;
        self.written()?;
        let words: Vec<&str> = self.tokens.taken_since(start).iter().map(|it| &*it.text).collect();
        let written = words.join(" ");
        if self.tokens.is("...") {
            return Err(self.tokens.unsupported("record(...)"));
        }
        Ok(Component { written, name: self.name()? })
    }

    pub(super) fn class_body(
        &mut self,
        mut class: Class,
        components: &[Component],
    ) -> Result<Rc<Class>> {
        let (line, first) = (self.tokens.line(), self.tokens.at);
        self.tokens.expect("{")?;
        if class.kind == ClassKind::Enum {
            self.constants(&mut class)?;
        }
        while !self.tokens.eat("}") {
            if self.tokens.is_at_end() {
                return Err(Mistake::UnclosedBrace.at(line, &[]));
            }
            if !self.tokens.eat(";") {
                let (start, modifiers) = (self.tokens.span(), self.modifiers()?);
                self.nested(|this| this.member(&mut class, modifiers, start))?;
            }
        }
        class.mentions = self.names_since(first);
        implied::complete(&mut class, components).map_err(|mut problem| {
            problem.line = line;
            problem
        })?;
        Ok(Rc::new(class))
    }

    pub(super) fn anonymous_body(&mut self) -> Result<Option<Rc<Class>>> {
        let class = Class { span: self.tokens.span(), ..Class::default() };
        self.tokens.is("{").then(|| self.nested(|this| this.class_body(class, &[]))).transpose()
    }

    fn constants(&mut self, class: &mut Class) -> Result<()> {
        while !self.tokens.is(";") && !self.tokens.is("}") {
            let (span, name) = (self.tokens.span(), self.name()?);
            let arguments = if self.tokens.is("(") { self.arguments()? } else { vec![] };
            let (written, body) = (Written::named(&class.name, span), self.anonymous_body()?);
            let constant = Some((name.clone(), class.fields.len()));
            let new = New { outer: None, written: written.clone(), arguments, body, constant };
            let modifiers = Modifiers(["static", "final", "enum"].map(Into::into).into());
            let value = Some(Expr::own(span, Own::New(new)));
            class.fields.push(Variable { span, modifiers, written, name, value });
            if !self.tokens.eat(",") && !self.tokens.is("}") {
                return self.tokens.expect(";");
            }
        }
        Ok(())
    }

    pub(super) fn member(
        &mut self,
        class: &mut Class,
        mut modifiers: Modifiers,
        start: Span,
    ) -> Result<()> {
        if self.tokens.is("{") {
            let (is_static, position) = (modifiers.has("static"), class.fields.len());
            class.blocks.push(Initializer { is_static, position, body: self.block()? });
            return Ok(());
        }
        let is_in_interface = class.kind == ClassKind::Interface;
        if self.is_at_class() {
            if is_in_interface {
                modifiers.add("static");
            }
            class.classes.push(self.class(modifiers)?);
            return Ok(());
        }
        let variables = self.type_parameters()?;
        let is_compact = class.kind == ClassKind::Record && self.tokens.is_ahead(1, "{");
        let is_constructor =
            self.tokens.is(&class.name) && (is_compact || self.tokens.is_ahead(1, "("));
        if !is_constructor && is_name(self.tokens.peek()) && self.tokens.is_ahead(1, "(") {
            return Err(self.tokens.mistake(Mistake::ExpectedType));
        }
        let result = if is_constructor { Written::named("void", start) } else { self.written()? };
        if !is_constructor && !self.tokens.is_ahead(1, "(") {
            if is_in_interface {
                modifiers.add("static");
                modifiers.add("final");
            }
            class.fields.extend(self.declarators(&modifiers, &result, start)?);
            return self.tokens.expect(";");
        }
        let (span, name) = (self.tokens.span(), self.name()?);
        let mut method = Method {
            span,
            name: if is_constructor { CONSTRUCTOR.into() } else { name },
            modifiers,
            variables,
            result,
            parameters: vec![],
            is_variadic: false,
            throws: vec![],
            body: None,
            mentions: vec![],
        };
        if is_constructor && is_compact {
            method.modifiers.add(implied::COMPACT);
        } else {
            self.tokens.expect("(")?;
            method.parameters = self.list(")", Self::parameter)?;
            method.is_variadic = method.parameters.last().is_some_and(|it| it.modifiers.has("..."));
        }
        self.method_body(&mut method, is_in_interface)?;
        class.methods.push(Rc::new(method));
        Ok(())
    }

    fn method_body(&mut self, method: &mut Method, is_in_interface: bool) -> Result<()> {
        self.dimensions(&mut method.result)?;
        method.throws = self.types_after("throws", ",")?;
        if method.modifiers.has("native") && !method.span.is_library() {
            return Err(self.tokens.unsupported("native"));
        }
        let is_abstract =
            is_in_interface && !method.modifiers.has("static") || method.modifiers.has("abstract");
        let may_lack_body =
            is_abstract && *method.name != *CONSTRUCTOR || method.modifiers.has("native");
        if !(may_lack_body && self.tokens.eat(";")) {
            let first = self.tokens.at;
            method.body = Some(self.block()?);
            method.mentions = self.names_since(first);
        }
        Ok(())
    }

    pub(super) fn parameter(&mut self) -> Result<Variable> {
        let (span, mut modifiers) = (self.tokens.span(), self.modifiers()?);
        let mut written = self.written()?;
        if self.tokens.eat("...") {
            modifiers.add("...");
            written.dimensions += 1;
        }
        let name = self.name()?;
        self.dimensions(&mut written)?;
        Ok(Variable { span, modifiers, written, name, value: None })
    }

    /// The first one's span takes in all from `start`.
    pub(super) fn declarators(
        &mut self,
        modifiers: &Modifiers,
        written: &Written,
        mut start: Span,
    ) -> Result<Vec<Variable>> {
        let mut variables = vec![];
        loop {
            let (name, mut written) = (self.name()?, written.clone());
            self.dimensions(&mut written)?;
            let value = self.tokens.eat("=").then(|| self.initial_value()).transpose()?;
            let span = self.tokens.since(start);
            variables.push(Variable { span, modifiers: modifiers.clone(), written, name, value });
            if !self.tokens.eat(",") {
                return Ok(variables);
            }
            start = self.tokens.span();
        }
    }

    pub(super) fn initial_value(&mut self) -> Result<Expr> {
        let start = self.tokens.span();
        if !self.tokens.eat("{") {
            return self.expression();
        }
        let items = self.list("}", Self::initial_value)?;
        Ok(Expr::own(self.tokens.since(start), Own::Items(None, items)))
    }
}
