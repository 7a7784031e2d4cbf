//! Macros, and their expansion. What a macro's body makes stands where the macro was used.

use crate::syntax::{MOST_NESTED, Name, Span, Token, TokenKind, lex};
use crate::{Mistake, Result, Unsupported};
use std::collections::HashMap;
use std::rc::Rc;

/// Tokens that all macros together may make. A long one counts as several.
const MOST_MADE: usize = 500_000;
const REST: &str = "__VA_ARGS__";

struct Macro {
    parameters: Option<Vec<Name>>,
    body: Vec<Token>,
}

#[derive(Default)]
pub struct Macros {
    all: HashMap<Name, Rc<Macro>>,
    /// Those that are being expanded. None of them expands again.
    open: Vec<Name>,
    made: usize,
    depth: u32,
}

#[derive(Clone)]
enum Item {
    Token(Token),
    /// A macro's name that was met inside that macro, and stays a name for good.
    Spent(Token),
    /// The innermost open macro ends here.
    Close,
}

impl Item {
    fn token(&self) -> Option<&Token> {
        if let Self::Token(token) | Self::Spent(token) = self { Some(token) } else { None }
    }

    fn is(&self, text: &str) -> bool {
        self.token().is_some_and(|it| &*it.text == text)
    }
}

impl Macros {
    pub fn has(&self, name: &str) -> bool {
        self.all.contains_key(name)
    }

    pub fn remove(&mut self, name: &str) {
        self.all.remove(name);
    }

    /// None if it is not a definition.
    pub fn define(&mut self, tokens: &[Token]) -> Option<()> {
        let (name, mut body) = tokens.split_first().filter(|it| it.0.kind == TokenKind::Word)?;
        let mut parameters = None;
        if body.first().is_some_and(|it| &*it.text == "(" && !it.is_spaced) {
            let close = body.iter().position(|it| &*it.text == ")")?;
            let names = body[1..close].iter().filter(|it| &*it.text != ",");
            let named = |it: &Token| if &*it.text == "..." { REST.into() } else { it.text.clone() };
            parameters = Some(names.map(named).collect());
            body = &body[close + 1..];
        }
        self.all.insert(name.text.clone(), Rc::new(Macro { parameters, body: body.to_vec() }));
        Some(())
    }

    pub fn expand(&mut self, tokens: Vec<Token>, out: &mut Vec<Token>) -> Result<()> {
        for item in self.expanded(tokens.into_iter().map(Item::Token).collect())? {
            if let Item::Token(token) | Item::Spent(token) = item {
                out.push(token);
            }
        }
        Ok(())
    }

    fn expanded(&mut self, mut pending: Vec<Item>) -> Result<Vec<Item>> {
        let mut out = Vec::with_capacity(pending.len());
        pending.reverse();
        while let Some(item) = self.next(&mut pending) {
            let Item::Token(token) = item else {
                out.push(item);
                continue;
            };
            let found = Some(&token).filter(|it| it.kind == TokenKind::Word);
            let Some(found) = found.and_then(|it| self.all.get(&it.text)).cloned() else {
                out.push(Item::Token(built_in(token)));
                continue;
            };
            let is_called =
                pending.iter().rfind(|it| it.token().is_some()).is_some_and(|it| it.is("("));
            if self.open.contains(&token.text) {
                out.push(Item::Spent(token));
            } else if found.parameters.is_some() && !is_called {
                out.push(Item::Token(token));
            } else {
                let made = self.replacement(&token, &found, &mut pending)?;
                self.open.push(token.text);
                pending.push(Item::Close);
                pending.extend(made.into_iter().rev());
            }
        }
        Ok(out)
    }

    fn next(&mut self, pending: &mut Vec<Item>) -> Option<Item> {
        while let Some(Item::Close) = pending.last() {
            pending.pop();
            self.open.pop();
        }
        pending.pop()
    }

    /// With the span up to the closing bracket.
    fn arguments(
        &mut self,
        name: &Token,
        parameters: &[Name],
        pending: &mut Vec<Item>,
    ) -> Result<(Vec<Vec<Item>>, Span)> {
        let has_rest = parameters.last().is_some_and(|it| &**it == REST);
        let (mut all, mut current, mut depth) = (vec![], vec![], 0);
        self.next(pending);
        let close = loop {
            let unclosed = || Mistake::Missing.at(name.span.line, &[")", &name.text]);
            let item = self.next(pending).ok_or_else(unclosed)?;
            depth += i32::from(item.is("(")) - i32::from(item.is(")"));
            if depth < 0 {
                break item.token().map_or(name.span, |it| it.span);
            } else if depth == 0 && item.is(",") && !(has_rest && all.len() + 1 == parameters.len())
            {
                all.push(std::mem::take(&mut current));
            } else {
                current.push(item);
            }
        };
        if !(parameters.is_empty() && all.is_empty() && current.is_empty()) {
            all.push(current);
        }
        if has_rest && all.len() + 1 == parameters.len() {
            all.push(vec![]);
        }
        if all.len() != parameters.len() {
            let counts = [parameters.len(), all.len()].map(|it| it.to_string());
            return Err(
                Mistake::ArgumentCount.at(name.span.line, &[&name.text, &counts[0], &counts[1]])
            );
        }
        Ok((all, name.span.to(close)))
    }

    fn replacement(
        &mut self,
        name: &Token,
        it: &Macro,
        pending: &mut Vec<Item>,
    ) -> Result<Vec<Item>> {
        let (parameters, line) = (it.parameters.as_deref().unwrap_or(&[]), name.span.line);
        let (arguments, span) = match it.parameters {
            Some(_) => self.arguments(name, parameters, pending)?,
            None => (vec![], name.span),
        };
        self.depth += 1;
        if self.depth.max(self.open.len() as u32) > MOST_NESTED {
            return Err(Unsupported::Nesting.at(line, &[&MOST_NESTED.to_string()]));
        }
        let argument =
            |it: &Token| Some(&arguments[parameters.iter().position(|p| *p == it.text)?]);
        let mut made: Vec<Item> = vec![];
        let mut body = it.body.iter().peekable();
        let (mut is_pasted, mut follows_nothing) = (false, false);
        while let Some(token) = body.next() {
            let pastes = body.next_if(|it| &*it.text == "##").is_some();
            let quoted = body.next_if(|it| &*token.text == "#" && argument(it).is_some());
            let mut items = match (quoted.and_then(argument), argument(token)) {
                (Some(items), _) => {
                    vec![Item::Token(stringified(items, Token { span, ..token.clone() }))]
                }
                (_, Some(items)) if pastes || is_pasted => items.clone(),
                (_, Some(items)) => {
                    self.spend(items, line)?;
                    self.expanded(items.clone())?
                }
                _ => vec![Item::Token(Token { span, ..token.clone() })],
            };
            if let Some(Item::Token(first) | Item::Spent(first)) = items.first_mut() {
                first.is_spaced = if made.is_empty() { name.is_spaced } else { token.is_spaced };
            }
            let is_empty = items.is_empty();
            if is_pasted && !follows_nothing {
                items = pasted(&mut made, items, span);
            }
            self.spend(&items, line)?;
            made.extend(items);
            (is_pasted, follows_nothing) = (pastes, is_empty && (follows_nothing || !is_pasted));
        }
        self.depth -= 1;
        Ok(made)
    }

    fn spend(&mut self, items: &[Item], line: u32) -> Result<()> {
        self.made += 1 + items
            .iter()
            .filter_map(Item::token)
            .map(|it| 1 + it.text.len() / 16)
            .sum::<usize>();
        if self.made > MOST_MADE {
            return Err(Unsupported::Expansion.at(line, &[&MOST_MADE.to_string()]));
        }
        Ok(())
    }
}

fn built_in(token: Token) -> Token {
    match &*token.text {
        "__LINE__" => {
            Token { kind: TokenKind::Number, text: token.span.line.to_string().into(), ..token }
        }
        _ => token,
    }
}

fn stringified(items: &[Item], place: Token) -> Token {
    let mut text = String::new();
    for token in items.iter().filter_map(Item::token) {
        text.push_str(if token.is_spaced && !text.is_empty() { " " } else { "" });
        text.push_str(&token.text.replace('\\', "\\\\").replace('"', "\\\""));
    }
    Token { kind: TokenKind::Text, text: format!("\"{text}\"").into(), ..place }
}

/// Joins the first of the items to the last that was made. gcc drops a comma before an empty rest.
fn pasted(made: &mut Vec<Item>, mut items: Vec<Item>, span: Span) -> Vec<Item> {
    let both = made.last().and_then(Item::token).zip(items.first().and_then(Item::token));
    let Some((left, right)) = both.filter(|it| &*it.0.text != ",") else {
        made.pop_if(|it| it.is(",") && items.is_empty());
        return items;
    };
    let (joined, is_spaced) = (lex(&[&*left.text, &right.text].concat(), true), left.is_spaced);
    let tokens = joined.into_iter().filter(|it| it.kind != TokenKind::End);
    items.splice(..1, tokens.map(|it| Item::Token(Token { span, is_spaced, ..it })));
    made.pop();
    items
}
