//! Structures, classes and enumerations.

use super::{Kind, Parser};
use crate::c::tree::{Class, Declaration, Member, Parameter, Path, TypeName, Written};
use crate::syntax::{Grammar, Name};
use crate::{Mistake, Result, Unsupported};
use std::rc::Rc;

impl Parser {
    /// In C, and where it has no name, it is one that no other thing can have.
    fn tag(&mut self, keyword: &str) -> Result<Name> {
        if self.tokens.is("{") {
            return Ok(format!("{keyword} #{}", self.tokens.at).into());
        }
        let name = self.name()?;
        Ok(if self.is_cpp { name } else { format!("{keyword} {name}").into() })
    }

    /// After its keyword.
    pub(super) fn class_specifier(
        &mut self,
        keyword: &str,
        template: Vec<Parameter>,
    ) -> Result<Written> {
        let (line, is_library) = (self.tokens.line(), self.tokens.span().is_library());
        let name = self.tag(keyword)?;
        if self.tokens.is("<") {
            return Err(self.refuse(Unsupported::Templates));
        }
        self.eat_cpp("final");
        let mut class = Class {
            name: name.clone(),
            template,
            bases: vec![],
            members: None,
            has_friends: false,
            line,
        };
        if self.tokens.is(":") && !is_library {
            return Err(self.refuse(Unsupported::Inheritance));
        }
        let is_known = self.kinds.get(&name).is_some_and(|it| it.contains(&Kind::Type));
        let is_defined = self.tokens.is(":") || self.tokens.is("{");
        if is_defined || !is_known {
            self.declare(&name, Kind::Type);
        }
        while is_library && (self.tokens.eat(":") || self.tokens.eat(",")) {
            class.bases.push(self.path()?.0);
        }
        if self.tokens.eat("{") {
            let (outer, at) = (self.class.replace(name.clone()), self.tokens.at);
            let members =
                self.nested(|this| this.scope(|this| this.members(keyword == "class", line)));
            self.class = outer;
            let members = members?;
            class.has_friends = self.tokens.taken_since(at).iter().any(|it| &*it.text == "friend");

            class.members = Some(members);
        }
        if is_defined || !is_known {
            self.hoisted.push(Declaration::Class(Rc::new(class)));
        }
        Ok(Rc::new(TypeName::Named(Path::plain(name, line))))
    }

    fn members(&mut self, mut is_private: bool, line: u32) -> Result<Vec<Member>> {
        let mut members = vec![];
        while !self.tokens.eat("}") {
            if self.tokens.is_at_end() {
                return Err(Mistake::UnclosedBrace.at(line, &[]));
            }
            if ["public", "private", "protected"].iter().any(|it| self.eat_cpp(it)) {
                is_private = &*self.tokens.last().text != "public";
                self.tokens.expect(":")?;
                continue;
            }
            let declarations = self.declaration(false)?;
            members.extend(
                declarations.into_iter().map(|declaration| Member { declaration, is_private }),
            );
        }
        Ok(members)
    }

    /// After `enum`.
    pub(super) fn enumeration(&mut self) -> Result<Written> {
        let line = self.tokens.line();
        let is_scoped = self.eat_cpp("class") || self.eat_cpp("struct");
        let name = self.tag("enum")?;
        if self.tokens.is(":") {
            return Err(self
                .tokens
                .unsupported(&format!("enum {name} : {}", self.tokens.ahead(1).text)));
        }
        if self.tokens.eat("{") {
            self.declare(&name, Kind::Type);
            let items = self.list("}", |this| {
                let name = this.name()?;
                this.declare(&name, Kind::Value);
                Ok((name, if this.tokens.eat("=") { Some(this.assignment()?) } else { None }))
            })?;
            self.hoisted.push(Declaration::Enumeration {
                name: name.clone(),
                is_scoped,
                items,
                line,
            });
        }
        Ok(Rc::new(TypeName::Named(Path::plain(name, line))))
    }
}
