//! Blocks, branches and loops. A language adds its declarations and the rest.

use super::{Expr, Grammar, Name, Span, Stmt, StmtKind, TokenKind};
use crate::{Mistake, Result};

type Parsed<G> = Result<Stmt<<G as Grammar>::Expr, <G as Statements>::Stmt>>;

pub trait Statements: Grammar {
    type Stmt;

    /// Asked first, so that it can take a `for` over a collection. It takes its own `;`.
    fn own_statement(&mut self) -> Result<Option<Stmt<Self::Expr, Self::Stmt>>>;

    /// Between the brackets of an `if` or a `while`.
    fn test(&mut self) -> Result<Expr<Self::Expr>> {
        self.expression()
    }

    /// The first part of a `for`, with its `;`.
    fn loop_start(&mut self) -> Parsed<Self> {
        self.statement()
    }

    fn block(&mut self) -> Parsed<Self> {
        let line = self.tokens().line();
        self.tokens().expect("{")?;
        let mut statements = vec![];
        while !self.tokens().eat("}") {
            if self.tokens().is_at_end() {
                return Err(Mistake::UnclosedBrace.at(line, &[]));
            }
            statements.push(self.statement()?);
        }
        Ok(Stmt::new(self.tokens().last().span, StmtKind::Block(statements)))
    }

    fn statement(&mut self) -> Parsed<Self> {
        self.nested(|this| this.own_statement()?.map_or_else(|| shared(this), Ok))
    }

    fn bracketed_test(&mut self) -> Result<Expr<Self::Expr>> {
        self.tokens().expect("(")?;
        let test = self.test()?;
        self.tokens().expect(")")?;
        Ok(test)
    }
}

fn shared<G: Statements>(parser: &mut G) -> Parsed<G> {
    let first = parser.tokens().peek().clone();
    let start = first.span;
    let kind = match &*first.text {
        "{" => return parser.block(),
        "if" | "while" | "for" | "do" => {
            parser.tokens().skip(1);
            return steering(parser, &first.text, start);
        }
        "else" | "catch" | "finally" | "case" | "default" => {
            return Err(parser.tokens().mistake(Mistake::Misplaced));
        }
        ";" => StmtKind::Block(vec![]),
        "break" => StmtKind::Break(label(parser)),
        "continue" => StmtKind::Continue(label(parser)),
        "return" => {
            parser.tokens().skip(1);
            let is_bare = parser.tokens().is(";") || parser.tokens().is("}");
            StmtKind::Return(if is_bare { None } else { Some(parser.expression()?) })
        }
        _ if first.kind == TokenKind::Word && parser.tokens().is_ahead(1, ":") => {
            parser.tokens().skip(2);
            return Ok(Stmt::new(start, StmtKind::Labelled(first.text, parser.statement()?)));
        }
        _ => StmtKind::Expression(parser.expression()?),
    };
    parser.tokens().expect(";")?;
    Ok(Stmt::new(parser.tokens().since(start), kind))
}

fn label<G: Statements>(parser: &mut G) -> Option<Name> {
    let tokens = parser.tokens();
    tokens.skip(1);
    let is_there = tokens.peek().kind == TokenKind::Word && !tokens.peek().starts_line;
    is_there.then(|| tokens.take().text)
}

fn steering<G: Statements>(parser: &mut G, word: &str, start: Span) -> Parsed<G> {
    if word == "do" {
        let body = parser.statement()?;
        let start = parser.tokens().span();
        parser.tokens().expect("while")?;
        let test = parser.bracketed_test()?;
        parser.tokens().expect(";")?;
        return Ok(Stmt::new(parser.tokens().since(start), StmtKind::DoWhile(body, test)));
    }
    if word == "for" {
        return for_loop(parser, start);
    }
    let test = parser.bracketed_test()?;
    let head = parser.tokens().since(start);
    let body = parser.statement()?;
    if word == "while" {
        let kind = StmtKind::For { start: None, test: Some(test), step: vec![], body };
        return Ok(Stmt::new(head, kind));
    }
    let otherwise = if parser.tokens().eat("else") { Some(parser.statement()?) } else { None };
    Ok(Stmt::new(head, StmtKind::If(test, body, otherwise)))
}

fn for_loop<G: Statements>(parser: &mut G, first: Span) -> Parsed<G> {
    parser.tokens().expect("(")?;
    let start = Some(parser.loop_start()?);
    let test = if parser.tokens().is(";") { None } else { Some(parser.test()?) };
    parser.tokens().expect(";")?;
    let step = parser.list(")", G::assignment)?;
    let head = parser.tokens().since(first);
    Ok(Stmt::new(head, StmtKind::For { start, test, step, body: parser.statement()? }))
}
