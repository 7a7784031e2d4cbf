//! Source to a tree. Nothing is parsed twice: where a type may stand, the tokens are scanned first.

mod classes;
mod expressions;
mod implied;
mod literals;
mod statements;

use super::tree::{Class, Import, Modifiers, TypeParameter, Unit, Written, primitive};
use crate::syntax::{Grammar, MOST_NESTED, Name, Token, TokenKind, Tokens, lex};
use crate::{Mistake, Result, Unsupported};
use std::rc::Rc;

const KEYWORDS: &str = "abstract assert boolean break byte case catch char class const continue \
    default do double else enum extends false final finally float for goto if implements import \
    instanceof int interface long native new null package private protected public return short \
    static strictfp super switch synchronized this throw throws transient true try void volatile while";
const MODIFIERS: &str =
    "public private protected static final abstract native strictfp transient volatile";
/// In tokens. There is room for as many levels as may nest.
const LONGEST_TYPE: usize = 8 * MOST_NESTED as usize;
const MOST_DIMENSIONS: usize = 32;
const MOST_TYPE_PARAMETERS: usize = 16;

struct Parser {
    tokens: Tokens,
    /// In a case's label, an arrow starts no lambda.
    is_in_label: bool,
}

pub fn parse(source: &str, is_library: bool) -> Result<Unit> {
    Parser::new(source, is_library).unit()
}

fn is_among(words: &str, word: &str) -> bool {
    words.as_bytes().split(|&it| it == b' ').any(|it| it == word.as_bytes())
}

fn is_name(token: &Token) -> bool {
    let may_be_keyword =
        token.text.len() > 1 && token.text.bytes().all(|it| it.is_ascii_lowercase());
    token.kind == TokenKind::Word && !(may_be_keyword && is_among(KEYWORDS, &token.text))
}

fn starts_type(token: &Token) -> bool {
    primitive(&token.text).is_some() || *token.text == *"void" || is_name(token)
}

impl Parser {
    fn new(source: &str, is_library: bool) -> Self {
        Self { tokens: Tokens::new(lex(source, is_library)), is_in_label: false }
    }

    fn unit(&mut self) -> Result<Unit> {
        let mut unit = Unit::default();
        if self.tokens.eat("package") {
            unit.package = self.path()?.join(".") + ".";
            self.tokens.expect(";")?;
        }
        let mut loose =
            Class { span: self.tokens.span(), name: "Program".into(), ..Class::default() };
        while !self.tokens.is_at_end() {
            let (line, start) = (self.tokens.line(), self.tokens.span());
            if self.tokens.eat("import") {
                let is_static = self.tokens.eat("static");
                let mut path = self.path()?;
                if self.tokens.eat(".") {
                    self.tokens.expect("*")?;
                    path.push("*".into());
                }
                self.tokens.expect(";")?;
                unit.imports.push(Import { line, path, is_static });
            } else if self.tokens.is("}") || self.tokens.is("package") {
                return Err(self.tokens.mistake(Mistake::Misplaced));
            } else if !self.tokens.eat(";") {
                let modifiers = self.modifiers()?;
                if self.is_at_class() {
                    unit.classes.push(self.class(modifiers)?);
                } else {
                    self.member(&mut loose, modifiers, start)?;
                    unit.is_snippet = true;
                }
            }
        }
        if unit.is_snippet {
            implied::complete(&mut loose, &[])?;
            // They may use the loose methods and fields, as in the class that they were cut from.
            loose.classes = std::mem::take(&mut unit.classes);
            loose
                .classes
                .iter_mut()
                .filter_map(Rc::get_mut)
                .for_each(|it| it.modifiers.add("static"));
            unit.classes.push(Rc::new(loose));
        }
        Ok(unit)
    }

    fn name(&mut self) -> Result<Name> {
        if !is_name(self.tokens.peek()) {
            return Err(self.tokens.mistake(Mistake::ExpectedName));
        }
        Ok(self.tokens.take().text)
    }

    fn path(&mut self) -> Result<Vec<Name>> {
        let mut path = vec![self.name()?];
        while self.tokens.is(".") && is_name(self.tokens.ahead(1)) {
            self.tokens.skip(1);
            path.push(self.name()?);
        }
        Ok(path)
    }

    fn separated<T>(&mut self, by: &str, item: fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.tokens.eat(by) {
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn modifiers(&mut self) -> Result<Modifiers> {
        let mut modifiers = Modifiers::default();
        loop {
            let tokens = &mut self.tokens;
            if tokens.eat("@") {
                if tokens.is("interface") {
                    return Err(tokens.unsupported("@interface"));
                }
                modifiers.0.extend(self.path()?.pop());
                if self.tokens.is("(") {
                    self.tokens.skip(self.tokens.past_brackets(0));
                }
            } else if tokens.is("non") && tokens.is_ahead(1, "-") && tokens.is_ahead(2, "sealed") {
                tokens.skip(3);
            } else if tokens.peek().kind == TokenKind::Word
                && (is_among(MODIFIERS, &tokens.peek().text)
                    || is_among("default synchronized sealed", &tokens.peek().text)
                        && (tokens.ahead(1).kind == TokenKind::Word || tokens.is_ahead(1, "<")))
            {
                modifiers.0.push(tokens.take().text);
            } else {
                return Ok(modifiers);
            }
        }
    }

    /// How far ahead a type ends, if one could start so far ahead.
    fn past_type(&self, mut by: usize) -> Option<usize> {
        let tokens = &self.tokens;
        let (end, mut open) = (by + LONGEST_TYPE, 0);
        starts_type(tokens.ahead(by)).then_some(())?;
        by += 1;
        while by < end {
            let token = tokens.ahead(by);
            match &*token.text {
                "." if is_name(tokens.ahead(by + 1)) => by += 1,
                "[" if tokens.is_ahead(by + 1, "]") => by += 1,
                "<" => open += 1,
                _ if open == 0 => return Some(by),
                ">" => open -= 1,
                "," | "?" | "extends" | "super" => {}
                _ => starts_type(token).then_some(())?,
            }
            by += 1;
        }
        None
    }

    fn written(&mut self) -> Result<Written> {
        let mut written = self.element_type()?;
        self.dimensions(&mut written)?;
        Ok(written)
    }

    fn element_type(&mut self) -> Result<Written> {
        let start = self.tokens.span();
        if !starts_type(self.tokens.peek()) {
            return Err(self.tokens.mistake(Mistake::ExpectedType));
        }
        let path =
            if is_name(self.tokens.peek()) { self.path()? } else { vec![self.tokens.take().text] };
        let arguments = if self.tokens.is("<") { Some(self.type_arguments()?) } else { None };
        if arguments.is_some() && self.tokens.is(".") {
            return Err(self.tokens.unsupported("Outer<T>.Inner"));
        }
        Ok(Written { span: self.tokens.since(start), path, arguments, dimensions: 0 })
    }

    fn dimensions(&mut self, written: &mut Written) -> Result<()> {
        while self.tokens.is("[") && self.tokens.is_ahead(1, "]") {
            self.tokens.skip(2);
            written.dimensions += 1;
        }
        if written.dimensions > MOST_DIMENSIONS {
            return Err(
                Unsupported::Nesting.at(self.tokens.line(), &[&MOST_DIMENSIONS.to_string()])
            );
        }
        Ok(())
    }

    fn type_arguments(&mut self) -> Result<Vec<Written>> {
        if !self.tokens.eat("<") {
            return Ok(vec![]);
        }
        self.list(">", |this| {
            if this.tokens.eat("?") && !this.tokens.eat("extends") && !this.tokens.eat("super") {
                return Ok(Written::named("?", this.tokens.last().span));
            }
            this.written()
        })
    }

    fn type_parameters(&mut self) -> Result<Vec<TypeParameter>> {
        if !self.tokens.eat("<") {
            return Ok(vec![]);
        }
        let mut count = 0;
        self.list(">", |this| {
            count += 1;
            if count > MOST_TYPE_PARAMETERS {
                return Err(Unsupported::Size.at(this.tokens.line(), &[]));
            }
            let name = this.name()?;
            Ok(TypeParameter { name, bounds: this.types_after("extends", "&")? })
        })
    }

    fn types_after(&mut self, keyword: &str, by: &str) -> Result<Vec<Written>> {
        if self.tokens.eat(keyword) { self.separated(by, Self::written) } else { Ok(vec![]) }
    }

    fn names_since(&self, at: usize) -> Vec<Name> {
        let tokens = self.tokens.taken_since(at).iter();
        tokens.filter(|it| !it.span.is_library() && is_name(it)).map(|it| it.text.clone()).collect()
    }
}
