use super::{Kind, Parser};
use crate::c::tree::{Expr, Function, Initialiser, Lambda, OwnExpr, Path, TypeName};
use crate::syntax::{Grammar, Name, Span, Tokens};
use crate::{Mistake, Result, Unsupported};
use std::ops::ControlFlow;
use std::rc::Rc;

impl Grammar for Parser {
    type Expr = OwnExpr;

    fn tokens(&mut self) -> &mut Tokens {
        &mut self.tokens
    }

    fn expression(&mut self) -> Result<Expr> {
        let first = self.assignment()?;
        if !self.tokens.eat(",") {
            return Ok(first);
        }
        let rest = self.nested(Self::expression)?;
        Ok(Expr::own(first.span.to(rest.span), OwnExpr::Comma(first, rest)))
    }

    fn prefixed(&mut self) -> Result<Option<Expr>> {
        let start = self.tokens.span();
        let own = if self.tokens.eat("*") {
            OwnExpr::Dereference(self.unary()?)
        } else if self.tokens.eat("&") {
            OwnExpr::AddressOf(self.unary()?)
        } else if self.tokens.eat("sizeof") {
            let ty = if self.starts_cast()? {
                self.bracketed_type()?
            } else {
                Rc::new(TypeName::Of(self.unary()?))
            };
            OwnExpr::SizeOf(ty)
        } else if self.starts_cast()? {
            let ty = self.bracketed_type()?;
            match self.tokens.is("{") {
                true => OwnExpr::Construct(ty, Initialiser::Value(self.primary()?)),
                false => OwnExpr::Cast(ty, self.unary()?),
            }
        } else if self.eat_cpp("new") {
            self.new_expression()?
        } else if self.eat_cpp("delete") {
            if self.tokens.eat("[") {
                self.tokens.expect("]")?;
            }
            OwnExpr::Delete(self.unary()?)
        } else if self.eat_cpp("throw") {
            OwnExpr::Throw(if self.tokens.is(";") { None } else { Some(self.assignment()?) })
        } else {
            return Ok(None);
        };
        Ok(Some(Expr::own(self.tokens.since(start), own)))
    }

    fn primary(&mut self) -> Result<Expr> {
        let start = self.tokens.span();
        let own = if let Some(literal) = self.literal()? {
            literal
        } else if self.tokens.eat("(") {
            if self.tokens.is("{") {
                return Err(self.tokens.unsupported("({ … })"));
            }
            let inner = self.expression()?;
            self.tokens.expect(")")?;
            return Ok(Expr { span: self.tokens.since(start), ..inner });
        } else if self.tokens.eat("{") {
            OwnExpr::Braces(self.list("}", Self::braced_item)?)
        } else if self.eat_cpp("[") {
            OwnExpr::Lambda(self.lambda(start)?)
        } else if self.eat_cpp("this") {
            OwnExpr::Name(Path::plain("this".into(), start.line))
        } else if self.is_cpp && self.tokens.is("operator") {
            return Err(self.tokens.unsupported("operator"));
        } else if ["static_cast", "const_cast", "reinterpret_cast"]
            .iter()
            .any(|it| self.eat_cpp(it))
        {
            self.tokens.expect("<")?;
            let ty = self.type_name()?;
            self.tokens.expect(">")?;
            OwnExpr::Cast(ty, self.nested(Self::primary)?)
        } else {
            self.named()?
        };
        Ok(Expr::own(self.tokens.since(start), own))
    }

    fn suffixed(&mut self, operand: Expr) -> Result<ControlFlow<Expr, Expr>> {
        let start = operand.span;
        let own = if self.tokens.eat("(") {
            OwnExpr::Call(operand, self.list(")", Self::assignment)?)
        } else if self.tokens.eat(".") {
            OwnExpr::Member(operand, self.member_name()?)
        } else if self.tokens.eat("->") {
            let name = self.member_name()?;
            OwnExpr::Member(Expr::own(self.tokens.since(start), OwnExpr::Arrow(operand)), name)
        } else {
            return Ok(ControlFlow::Break(operand));
        };
        Ok(ControlFlow::Continue(Expr::own(self.tokens.since(start), own)))
    }
}

impl Parser {
    fn member_name(&mut self) -> Result<Name> {
        match &*self.tokens.peek().text {
            odd @ ("~" | "*" | "operator" | "template") if self.is_cpp => {
                Err(self.tokens.unsupported(&format!(".{odd}")))
            }
            _ => self.name(),
        }
    }

    fn starts_cast(&mut self) -> Result<bool> {
        self.ahead(|this| Ok(this.tokens.eat("(") && this.starts_type()?))
    }

    fn bracketed_type(&mut self) -> Result<Rc<TypeName>> {
        self.tokens.expect("(")?;
        let ty = self.type_name()?;
        self.tokens.expect(")").map(|()| ty)
    }

    /// A name, or a type that is being constructed.
    fn named(&mut self) -> Result<OwnExpr> {
        let found = self.tokens.mistake(Mistake::ExpectedValue);
        let at = self.tokens.at;
        let mut words = vec![];
        while self.is_cpp && self.is_number_word() {
            words.push(self.tokens.take().text);
        }
        let ty = if !words.is_empty() {
            self.number_type(&words)?
        } else if self.is_name(0) || self.is_cpp && self.tokens.is("::") {
            match self.path()? {
                (path, true) if self.is_cpp && (self.tokens.is("(") || self.tokens.is("{")) => {
                    TypeName::Named(path)
                }
                (path, _)
                    if self.kind_of(&path.name) != Some(Kind::Type) || self.tokens.at == at + 1 =>
                {
                    return Ok(OwnExpr::Name(path));
                }
                _ => return Err(found),
            }
        } else {
            return Err(found);
        };
        Ok(OwnExpr::Construct(Rc::new(ty), self.nested(Self::initialiser)?.ok_or(found)?))
    }

    fn braced_item(&mut self) -> Result<Expr> {
        let start = self.tokens.span();
        if self.tokens.is("[") && self.tokens.is_ahead(self.tokens.past_brackets(0), "=") {
            return Err(self.tokens.unsupported("{ [i] = … }"));
        }
        if !self.tokens.eat(".") {
            return self.assignment();
        }
        let name = self.name()?;
        if !self.tokens.eat("=") {
            return Err(self
                .tokens
                .unsupported(&format!("{{ .{name}{}… }}", self.tokens.peek().text)));
        }
        let value = self.assignment()?;
        Ok(Expr::own(self.tokens.since(start), OwnExpr::Designated(name, value)))
    }

    fn new_expression(&mut self) -> Result<OwnExpr> {
        let is_bracketed = self.starts_cast()? && self.tokens.eat("(");
        if self.tokens.is("(") {
            return Err(self.tokens.unsupported("new (…)"));
        }
        let mut ty =
            self.specifiers()?.ty.ok_or_else(|| self.tokens.mistake(Mistake::ExpectedType))?;
        let mut lengths = vec![];
        for _ in 0..8 {
            if lengths.is_empty() && self.tokens.eat("*") {
                ty = Rc::new(TypeName::Pointer(ty));
            } else if self.tokens.eat("[") {
                lengths.push(self.expression()?);
                self.tokens.expect("]")?;
            }
        }
        while lengths.len() > 1 {
            ty = Rc::new(TypeName::Array(ty, lengths.pop()));
        }
        if is_bracketed {
            self.tokens.expect(")")?;
        }
        Ok(OwnExpr::New(ty, lengths.pop(), self.initialiser()?))
    }

    /// After its `[`.
    fn lambda(&mut self, start: Span) -> Result<Lambda> {
        let captures = self.list("]", |this| {
            let is_reference = this.tokens.eat("&");
            let is_default = this.tokens.eat("=") || this.tokens.is(",") || this.tokens.is("]");
            let name = if is_default {
                "".into()
            } else if this.tokens.eat("this") {
                "this".into()
            } else {
                this.name()?
            };
            if this.tokens.is("=") {
                return Err(this.tokens.unsupported(&format!("[{name} = …]")));
            }
            Ok((name, is_reference))
        })?;
        if self.tokens.is("<") {
            return Err(self.refuse(Unsupported::Templates));
        }
        let parameters = if self.tokens.is("(") { self.scope(Self::parameters)?.0 } else { vec![] };
        let mut function =
            Function::new("operator()".into(), Rc::new(TypeName::Auto), parameters, start);
        self.definition(&mut function)?;
        if !matches!(function.definition, crate::c::tree::Definition::Block(_)) {
            return Err(self.tokens.missing("{"));
        }
        Ok(Lambda { captures, function: Rc::new(function) })
    }
}
