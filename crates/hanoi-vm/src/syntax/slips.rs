//! Slips of the pen that compile, and can be told from the tokens alone.

use super::{Token, TokenKind, Tokens, lex};
use crate::{Remark, Remarked};

pub fn slips(source: &str) -> Vec<Remarked> {
    let mut tokens = Tokens::new(lex(source, false));
    let mut found: Vec<Remarked> = vec![];
    // For each open bracket, whether it follows `if` or `for`.
    let mut open = vec![];
    while !tokens.is_at_end() {
        if tokens.is("(") {
            open.push(matches!(&*tokens.last().text, "if" | "for"));
        }
        let ends_head = tokens.is(")") && open.pop() == Some(true);
        let slip = slip_at(&tokens, ends_head).or_else(|| typeset(tokens.peek(), source));
        if let Some((which, word)) = slip.filter(|it| found.iter().all(|old| old.which != it.0)) {
            found.push(Remarked { which, line: tokens.line(), word });
        }
        tokens.skip(1);
    }
    found
}

fn slip_at(tokens: &Tokens, ends_head: bool) -> Option<(Remark, String)> {
    let (last, token) = (tokens.last(), tokens.peek());
    Some(match [0, 1, 2, 3, 4, 5].map(|by| &*tokens.ahead(by).text) {
        ["if", "(", name, "=", value, ")"] if tokens.ahead(4).kind == TokenKind::Number => {
            (Remark::AssignedInTest, format!("{name} = {value}"))
        }
        [_, ";", next, ..] if ends_head && next != "else" && goes_on_under(tokens) => {
            (Remark::EmptyBody, String::new())
        }
        ["2", "^", ..] if &*last.text != "^" && tokens.ahead(2).kind != TokenKind::Number => {
            (Remark::NoPower, String::new())
        }
        [text, ..] if token.kind == TokenKind::Text && ends_in_slash_n(text) => {
            (Remark::SlashN, String::new())
        }
        _ => return None,
    })
}

/// After `) ;` comes what looks like the body: a block, or more on the same line.
fn goes_on_under(tokens: &Tokens) -> bool {
    tokens.is_ahead(2, "{") || !tokens.ahead(2).starts_line && !tokens.is_ahead(2, "}")
}

/// "y/n" and "1/n" mean what they say.
fn ends_in_slash_n(text: &str) -> bool {
    text.strip_suffix("/n\"").is_some_and(|it| !it.ends_with(['y', 'Y', '1']))
}

/// A quotation mark or a dash that the lexer has read as the plain one.
fn typeset(token: &Token, source: &str) -> Option<(Remark, String)> {
    let first = token.span.of(source).chars().next()?;
    let is_read = matches!(token.kind, TokenKind::Char | TokenKind::Text | TokenKind::Sign);
    (is_read && !first.is_ascii()).then(|| (Remark::Typeset, first.into()))
}
