//! A parser's place in its tokens.

use super::{Span, Token, TokenKind};
use crate::{Mistake, Problem, Result, Unsupported};

/// Every pass over a tree recurses, so this is what keeps them all within the stack.
pub const MOST_NESTED: u32 = 500;

pub struct Tokens {
    /// The last is the end.
    all: Vec<Token>,
    /// A parser may put it back, to look ahead.
    pub at: usize,
    pub(super) depth: u32,
}

impl Tokens {
    pub fn new(all: Vec<Token>) -> Self {
        Self { all, at: 0, depth: 0 }
    }

    pub fn ahead(&self, by: usize) -> &Token {
        &self.all[(self.at + by).min(self.all.len() - 1)]
    }

    pub fn peek(&self) -> &Token {
        self.ahead(0)
    }

    pub fn last(&self) -> &Token {
        &self.all[self.at.saturating_sub(1)]
    }

    /// From that token to the last that was taken.
    pub fn taken_since(&self, at: usize) -> &[Token] {
        &self.all[at..self.at]
    }

    pub fn is_at_end(&self) -> bool {
        self.peek().kind == TokenKind::End
    }

    pub fn take(&mut self) -> Token {
        let token = self.peek().clone();
        self.skip(1);
        token
    }

    pub fn skip(&mut self, count: usize) {
        self.at = (self.at + count).min(self.all.len() - 1);
    }

    pub fn is(&self, text: &str) -> bool {
        self.is_ahead(0, text)
    }

    pub fn is_ahead(&self, by: usize, text: &str) -> bool {
        *self.ahead(by).text == *text
    }

    pub fn eat(&mut self, text: &str) -> bool {
        let is_there = self.is(text);
        self.skip(is_there.into());
        is_there
    }

    pub fn expect(&mut self, text: &str) -> Result<()> {
        if self.eat(text) { Ok(()) } else { Err(self.missing(text)) }
    }

    pub fn span(&self) -> Span {
        self.peek().span
    }

    pub fn line(&self) -> u32 {
        self.span().line
    }

    pub fn since(&self, start: Span) -> Span {
        start.to(self.last().span)
    }

    /// The sign ahead, with `>>`, `>=` and their kin put together, and how many tokens it is.
    pub fn sign(&self) -> (&str, usize) {
        if !self.is(">") {
            return (&self.peek().text, 1);
        }
        let follows = |by: usize, text| self.is_ahead(by, text) && !self.ahead(by).is_spaced;
        let count = 1 + (1..3).take_while(|&by| follows(by, ">")).count();
        match follows(count, "=") {
            true => (&">>>="[3 - count..], count + 1),
            false => (&">>>"[..count], count),
        }
    }

    /// How far ahead the token after a bracket's partner is. The bracket is `by` ahead.
    pub fn past_brackets(&self, by: usize) -> usize {
        let mut open = 0;
        for (at, token) in self.all.iter().skip(self.at + by).enumerate() {
            match &*token.text {
                "(" | "[" | "{" => open += 1,
                ")" | "]" | "}" => open -= 1,
                _ => {}
            }
            if open <= 0 {
                return by + at + 1;
            }
        }
        self.all.len()
    }

    /// It is blamed on the line where it belongs, which is that of the token before.
    pub fn missing(&self, text: &str) -> Box<Problem> {
        let last = self.last();
        self.stray().unwrap_or_else(|| Mistake::Missing.at(last.span.line, &[text, &last.text]))
    }

    /// About the token ahead.
    pub fn mistake(&self, mistake: Mistake) -> Box<Problem> {
        self.stray().unwrap_or_else(|| mistake.at(self.line(), &[&self.peek().text]))
    }

    pub fn unsupported(&self, name: &str) -> Box<Problem> {
        Unsupported::Named.at(self.line(), &[name])
    }

    fn stray(&self) -> Option<Box<Problem>> {
        let token = Some(self.peek()).filter(|it| it.kind == TokenKind::Stray)?;
        Some(match token.text.chars().next()? {
            '/' => Mistake::UnclosedComment.at(self.line(), &[]),
            'R' | '"' | '“' | '”' | '\'' | '‘' | '’' => {
                Mistake::UnclosedText.at(self.line(), &[])
            }
            _ => Mistake::StrayCharacter.at(self.line(), &[&token.text]),
        })
    }

    pub fn deepen(&mut self) -> Result<()> {
        self.depth += 1;
        if self.depth > MOST_NESTED {
            return Err(Unsupported::Nesting.at(self.line(), &[&MOST_NESTED.to_string()]));
        }
        Ok(())
    }
}
