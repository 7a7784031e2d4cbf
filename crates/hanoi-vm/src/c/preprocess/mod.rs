//! Directives. No header is read: the whole library is always there.

mod condition;
mod macros;

use super::library;
use crate::syntax::{Token, TokenKind, lex};
use crate::{Cause, Mistake, Problem, Result, Unsupported};
use macros::Macros;

pub struct Preprocessor {
    is_cpp: bool,
    macros: Macros,
    /// The first system header whose names are not known here.
    unknown_header: Option<String>,
    /// Some of the names that the included headers have.
    pub taken: Vec<&'static str>,
}

/// An `#if` that has not ended.
struct Branch {
    line: u32,
    is_active: bool,
    /// No later part of it can be.
    is_settled: bool,
}

impl Preprocessor {
    pub fn new(is_cpp: bool) -> Self {
        let mut this =
            Self { is_cpp, macros: Macros::default(), unknown_header: None, taken: vec![] };
        if is_cpp {
            this.define("__cplusplus 201703L");
        }
        this
    }

    /// A name that nothing here declares is no mistake if an unknown header may declare it.
    pub fn excuse(&mut self, problem: Box<Problem>) -> Box<Problem> {
        let is_name =
            matches!(problem.cause, Cause::Mistake(Mistake::Undeclared | Mistake::ExpectedType));
        match (self.unknown_header.take(), problem.words.first()) {
            (Some(header), Some(name)) if is_name => {
                Unsupported::FromHeader.at(problem.line, &[name, &header])
            }
            _ => problem,
        }
    }

    fn define(&mut self, definition: &str) {
        let tokens = lex(definition, true);
        self.macros.define(&tokens[..tokens.len() - 1]);
    }

    pub fn run(&mut self, mut tokens: Vec<Token>) -> Result<Vec<Token>> {
        let end = tokens.pop();
        let mut branches: Vec<Branch> = vec![];
        let (mut out, mut text) = (Vec::with_capacity(tokens.len()), vec![]);
        let mut tokens = tokens.into_iter().peekable();
        while let Some(token) = tokens.next() {
            if token.starts_line && &*token.text == "#" {
                self.macros.expand(std::mem::take(&mut text), &mut out)?;
                let line: Vec<Token> =
                    std::iter::from_fn(|| tokens.next_if(|it| !it.starts_line)).collect();
                self.directive(&line, &mut branches)?;
            } else if branches.last().is_none_or(|it| it.is_active) {
                text.push(token);
            }
        }
        if let Some(open) = branches.last() {
            return Err(Mistake::Missing.at(open.line, &["#endif", "#if"]));
        }
        self.macros.expand(text, &mut out)?;
        out.extend(end);
        Ok(out)
    }

    fn directive(&mut self, tokens: &[Token], branches: &mut Vec<Branch>) -> Result<()> {
        let Some((word, rest)) = tokens.split_first() else { return Ok(()) };
        let line = word.span.line;
        let bad = || Mistake::BadDirective.at(line, &[&format!("#{}", word.text)]);
        let name = rest.first().filter(|it| it.kind == TokenKind::Word).ok_or_else(bad);
        let is_active = branches.last().is_none_or(|it| it.is_active);
        match &*word.text {
            "if" | "ifdef" | "ifndef" => {
                let holds = is_active
                    && match &*word.text {
                        "if" => condition::holds(rest, &mut self.macros)?.ok_or_else(bad)?,
                        word => self.macros.has(&name?.text) == (word == "ifdef"),
                    };
                branches.push(Branch { line, is_active: holds, is_settled: holds || !is_active });
            }
            "elif" | "else" => {
                let branch = branches.last_mut().ok_or_else(bad)?;
                branch.is_active = !branch.is_settled
                    && (&*word.text == "else"
                        || condition::holds(rest, &mut self.macros)?.ok_or_else(bad)?);
                branch.is_settled |= branch.is_active;
            }
            "endif" => _ = branches.pop().ok_or_else(bad)?,
            _ if !is_active => {}
            "define" => self.macros.define(rest).ok_or_else(bad)?,
            "undef" => self.macros.remove(&name?.text),
            "include" => self.include(rest).ok_or_else(bad)??,
            "pragma" if rest.first().is_some_and(|it| matches!(&*it.text, "pack" | "omp")) => {
                return Err(Unsupported::Named.at(line, &[&format!("#pragma {}", rest[0].text)]));
            }
            "pragma" | "warning" | "line" => {}
            _ => return Err(bad()),
        }
        Ok(())
    }

    /// None if it names no file.
    fn include(&mut self, tokens: &[Token]) -> Option<Result<()>> {
        let written: String = tokens.iter().map(|it| &*it.text).collect();
        let (first, last) = (tokens.first()?, tokens.last()?);
        let name = match first.kind {
            TokenKind::Text => first.inner(),
            _ => written.strip_prefix('<')?.split_once('>')?.0,
        };
        if name == "stdbool.h" && !self.is_cpp {
            ["bool _Bool", "true 1", "false 0"].into_iter().for_each(|it| self.define(it));
        }
        if matches!(name, "assert.h" | "cassert" | "bits/stdc++.h") {
            let is_off = self.macros.has("NDEBUG");
            self.define(if is_off {
                "assert(...) ((void)0)"
            } else {
                "assert(...) __assert(!!(__VA_ARGS__))"
            });
        }
        self.taken.extend(library::names_taken_by(name));
        if !library::is_header(name) {
            if first.kind == TokenKind::Text {
                let directive = format!("#include {written}");
                return Some(Err(Unsupported::Named.at(last.span.line, &[&directive])));
            }
            self.unknown_header.get_or_insert(format!("<{name}>"));
        }
        Some(Ok(()))
    }
}
