//! Tokens to a tree. `a * b` and `a < b` depend on what `a` is, so names are tracked as they come.

mod classes;
mod declarations;
mod declarators;
mod expressions;
mod literals;
mod statements;
mod types;

use super::tree::Declaration;
use crate::syntax::{Name, Token, TokenKind, Tokens, lex};
use crate::{Mistake, Result, Unsupported};
use std::collections::{HashMap, HashSet};

const KEYWORDS: &str = "auto break case char const continue default do double else enum extern \
    float for goto if inline int long register return short signed sizeof static struct switch \
    typedef union unsigned void volatile while _Bool";
const CPP_KEYWORDS: &str = "bool catch class constexpr decltype delete explicit false friend \
    mutable namespace new noexcept nullptr operator private protected public template this throw \
    true try typename using virtual";
/// C++ spells these out too.
const SPELT: [(&str, &str); 7] = [
    ("and", "&&"),
    ("or", "||"),
    ("not", "!"),
    ("xor", "^"),
    ("not_eq", "!="),
    ("bitand", "&"),
    ("bitor", "|"),
];
/// Looking ahead parses some types twice, which nesting could multiply without end.
const MOST_TYPES_PARSED: u32 = 1_000_000;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Value,
    FunctionTemplate,
    Type,
    ClassTemplate,
}

pub struct Parser {
    tokens: Tokens,
    is_cpp: bool,
    keywords: HashSet<&'static str>,
    /// What each name is, the innermost last, and the names in the order of their declarations.
    kinds: HashMap<Name, Vec<Kind>>,
    declared: Vec<Name>,
    /// The names that are a type in some class.
    member_types: HashSet<Name>,
    /// Classes and enumerations that were defined in the middle of a declaration, and go before it.
    hoisted: Vec<Declaration>,
    /// The innermost that is being defined.
    class: Option<Name>,
    types_parsed: u32,
}

impl Parser {
    pub fn new(is_cpp: bool) -> Self {
        let more = if is_cpp { CPP_KEYWORDS } else { "" };
        // The base that makes a class of the library's a list is no class itself.
        let kinds = HashMap::from([("__list".into(), vec![Kind::ClassTemplate])]);
        Self {
            tokens: Tokens::new(lex("", true)),
            is_cpp,
            keywords: KEYWORDS.split_whitespace().chain(more.split_whitespace()).collect(),
            kinds,
            declared: vec![],
            member_types: HashSet::new(),
            hoisted: vec![],
            class: None,
            types_parsed: 0,
        }
    }

    /// It knows the names of the units before it.
    pub fn unit(&mut self, mut tokens: Vec<Token>) -> Result<Vec<Declaration>> {
        for token in tokens.iter_mut().filter(|it| self.is_cpp && it.kind == TokenKind::Word) {
            if let Some((_, sign)) = SPELT.iter().find(|it| it.0 == &*token.text) {
                (token.kind, token.text) = (TokenKind::Sign, (*sign).into());
            }
        }
        self.tokens = Tokens::new(tokens);
        let mut all = vec![];
        while !self.tokens.is_at_end() {
            if self.tokens.is("}") {
                return Err(self.tokens.mistake(Mistake::Misplaced));
            }
            all.extend(self.declaration(false)?);
        }
        Ok(all)
    }

    fn declare(&mut self, name: &Name, kind: Kind) {
        self.kinds.entry(name.clone()).or_default().push(kind);
        self.declared.push(name.clone());
        if kind == Kind::Type && self.class.is_some() {
            self.member_types.insert(name.clone());
        }
    }

    fn kind_of(&self, name: &str) -> Option<Kind> {
        self.kinds.get(name)?.last().copied()
    }

    fn scope<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let count = self.declared.len();
        let parsed = parse(self);
        for name in self.declared.split_off(count) {
            self.kinds.get_mut(&name).and_then(Vec::pop);
        }
        parsed
    }

    /// What `parse` finds ahead, which is then as if it had not been read.
    fn ahead<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let (at, hoisted) = (self.tokens.at, self.hoisted.len());
        let parsed = self.scope(parse);
        self.tokens.at = at;
        self.hoisted.truncate(hoisted);
        parsed
    }

    fn is_name(&self, by: usize) -> bool {
        let token = self.tokens.ahead(by);
        token.kind == TokenKind::Word && !self.keywords.contains(&*token.text)
    }

    fn name(&mut self) -> Result<Name> {
        if !self.is_name(0) {
            return Err(self.tokens.mistake(Mistake::ExpectedName));
        }
        Ok(self.tokens.take().text)
    }

    /// A keyword that is a plain name in C.
    fn eat_cpp(&mut self, word: &str) -> bool {
        self.is_cpp && self.tokens.eat(word)
    }

    fn refuse(&self, what: Unsupported) -> Box<crate::Problem> {
        what.at(self.tokens.line(), &[])
    }
}
