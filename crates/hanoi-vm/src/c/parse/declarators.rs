//! The part of a declaration that has the name, and the stars and brackets around it.

use super::{Kind, Parser};
use crate::c::tree::{CONSTRUCTOR, CONVERSION, DESTRUCTOR, Expr, Parameter, TypeName, Written};
use crate::syntax::{Grammar, Name, TokenKind};
use crate::{Mistake, Result, Unsupported};
use std::rc::Rc;

pub struct Declarator {
    /// Empty if it has none.
    pub name: Name,
    pub owner: Option<Name>,
    /// Of a function, its result.
    pub ty: Written,
    pub is_const: bool,
    /// If it is a function's, with whether `...` follows them.
    pub parameters: Option<(Vec<Parameter>, bool)>,
}

enum Layer {
    Pointer { is_const: bool },
    Reference { is_temporary: bool },
    Array(Option<Expr>),
    Function(Vec<Parameter>, bool),
}

/// The stars and brackets of one declarator. A type is as deep as it has these.
const MOST_LAYERS: usize = 32;

impl Parser {
    /// One that is not `is_named` has no name. One that is may still lack it.
    pub(super) fn declarator(
        &mut self,
        base: Written,
        is_const: bool,
        is_named: bool,
    ) -> Result<Declarator> {
        let mut it =
            Declarator { name: "".into(), owner: None, ty: base, is_const, parameters: None };
        let mut layers = self.layers(&mut it, is_named)?;
        if layers.len() > MOST_LAYERS {
            return Err(Unsupported::Nesting.at(self.tokens.line(), &[&MOST_LAYERS.to_string()]));
        }
        if let Some(Layer::Function(parameters, is_variadic)) =
            layers.pop_if(|last| matches!(last, Layer::Function(..)) && !it.name.is_empty())
        {
            it.parameters = Some((parameters, is_variadic));
        }
        for layer in layers {
            it.ty = Rc::new(match layer {
                Layer::Pointer { is_const } => {
                    it.is_const = is_const;
                    TypeName::Pointer(it.ty)
                }
                Layer::Reference { is_temporary } => {
                    TypeName::Reference { target: it.ty, is_view: it.is_const || is_temporary }
                }
                Layer::Array(length) => TypeName::Array(it.ty, length),
                Layer::Function(parameters, _) => TypeName::Function(it.ty, parameters),
            });
        }
        Ok(it)
    }

    /// In the order in which they wrap the base type.
    fn layers(&mut self, it: &mut Declarator, is_named: bool) -> Result<Vec<Layer>> {
        let mut layers = vec![];
        loop {
            if self.tokens.eat("*") {
                layers.push(Layer::Pointer { is_const: self.tokens.eat("const") });
                let _ = ["volatile", "restrict", "__restrict"].map(|it| self.tokens.eat(it));
            } else if self.eat_cpp("&") || self.eat_cpp("&&") {
                layers.push(Layer::Reference { is_temporary: &*self.tokens.last().text == "&&" });
            } else {
                break;
            }
        }
        let mut inner = vec![];
        if self.tokens.is("(") && (self.tokens.is_ahead(1, "*") || self.tokens.is_ahead(1, "&")) {
            self.tokens.skip(1);
            inner = self.nested(|this| this.layers(it, is_named))?;
            self.tokens.expect(")")?;
        } else if is_named {
            self.declared_name(it)?;
        }
        let mut suffixes = vec![];
        loop {
            let is_bindings = matches!(*it.ty, TypeName::Auto) && it.name.is_empty();
            if !is_bindings && self.tokens.eat("[") {
                let length = if self.tokens.is("]") { None } else { Some(self.expression()?) };
                self.tokens.expect("]")?;
                suffixes.push(Layer::Array(length));
            } else if self.tokens.is("(") && self.starts_parameters(it)? {
                let (parameters, is_variadic) = self.nested(|this| this.scope(Self::parameters))?;
                suffixes.push(Layer::Function(parameters, is_variadic));
            } else {
                break;
            }
        }
        layers.extend(suffixes.into_iter().rev().chain(inner));
        Ok(layers)
    }

    /// In C++ the brackets may hold a constructor's arguments instead.
    fn starts_parameters(&mut self, it: &Declarator) -> Result<bool> {
        let is_sure = !self.is_cpp || it.name.is_empty() || matches!(*it.ty, TypeName::Void);
        self.ahead(|this| {
            this.tokens.skip(1);
            Ok(is_sure || this.tokens.is(")") || this.tokens.is("...") || this.starts_type()?)
        })
    }

    fn declared_name(&mut self, it: &mut Declarator) -> Result<()> {
        let is_template = self.kind_of(&self.tokens.peek().text) == Some(Kind::ClassTemplate);
        if self.is_cpp && is_template && self.tokens.is_ahead(1, "<") {
            return Err(self.refuse(Unsupported::Templates));
        }
        if self.is_cpp && self.is_name(0) && self.tokens.is_ahead(1, "::") {
            it.owner = Some(self.name()?);
            self.tokens.skip(1);
        }
        let class = it.owner.as_ref().or(self.class.as_ref());
        if class == Some(&self.tokens.peek().text) && self.tokens.is_ahead(1, "(") && self.is_cpp {
            self.tokens.skip(1);
            it.name = CONSTRUCTOR.into();
        } else if self.eat_cpp("~") {
            self.name()?;
            it.name = DESTRUCTOR.into();
        } else if self.eat_cpp("operator") {
            self.operator_name(it)?;
        } else if self.is_name(0) {
            it.name = self.name()?;
        }
        if self.tokens.is("::") {
            return Err(self.tokens.unsupported(&format!(
                "{}::{}::",
                it.owner.as_deref().unwrap_or(""),
                it.name
            )));
        }
        Ok(())
    }

    fn operator_name(&mut self, it: &mut Declarator) -> Result<()> {
        let (sign, length) = self.tokens.sign();
        let (sign, length) = match sign {
            "(" => ("()", 2),
            "[" => ("[]", 2),
            "new" | "delete" | "," | "&&" | "||" | "\"\"" => {
                return Err(self.tokens.unsupported(&format!("operator {sign}")));
            }
            "<=" if self.tokens.is_ahead(1, ">") => return Err(self.tokens.unsupported("<=>")),
            _ if self.tokens.peek().kind == TokenKind::Sign => (sign, length),
            _ => {
                let ty = self.specifiers()?.ty;
                it.ty = ty.ok_or_else(|| self.tokens.mistake(Mistake::ExpectedType))?;
                it.name = CONVERSION.into();
                return Ok(());
            }
        };
        it.name = format!("operator{sign}").into();
        self.tokens.skip(length);
        Ok(())
    }

    /// With whether `...` follows them.
    pub(super) fn parameters(&mut self) -> Result<(Vec<Parameter>, bool)> {
        self.tokens.expect("(")?;
        if self.tokens.is_ahead(1, ")") {
            self.tokens.eat("void");
        }
        let is_bare = self.is_name(0) && self.kind_of(&self.tokens.peek().text).is_none();
        if !self.is_cpp && is_bare && (self.tokens.is_ahead(1, ",") || self.tokens.is_ahead(1, ")"))
        {
            return Err(self.tokens.unsupported("f(a, b) int a, b; { … }"));
        }
        let mut is_variadic = false;
        let all = self.list(")", |this| {
            is_variadic |= this.tokens.eat("...");
            if is_variadic { Ok(None) } else { this.parameter().map(Some) }
        })?;
        Ok((all.into_iter().flatten().collect(), is_variadic))
    }

    pub(super) fn parameter(&mut self) -> Result<Parameter> {
        let specifiers = self.specifiers()?;
        let base = specifiers.ty.ok_or_else(|| self.tokens.mistake(Mistake::ExpectedType))?;
        let Declarator { name, mut ty, is_const, parameters, .. } =
            self.declarator(base, specifiers.is_const, true)?;
        if let Some((parameters, _)) = parameters {
            ty = Rc::new(TypeName::Function(ty, parameters));
        }
        if self.tokens.is("...") {
            return Err(self.refuse(Unsupported::Templates));
        }
        self.declare(&name, Kind::Value);
        let default = if self.eat_cpp("=") { Some(self.assignment()?) } else { None };
        Ok(Parameter { name, ty, default, is_const })
    }
}
