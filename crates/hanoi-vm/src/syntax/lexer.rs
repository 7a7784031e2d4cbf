//! Source to tokens. What editors and blogs do to spaces, quotes and dashes is undone.

use super::{Name, Span};
use logos::{Lexer, Logos};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TokenKind {
    /// A name or a keyword.
    Word,
    Number,
    /// These two have their quotes.
    Char,
    Text,
    /// `>` always stands alone, since it also closes a list of types.
    Sign,
    /// A stray character, or the opening of what is never closed. No mistake unless it is parsed.
    Stray,
    End,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: TokenKind,
    pub text: Name,
    pub span: Span,
    pub is_spaced: bool,
    pub starts_line: bool,
}

#[derive(Logos)]
enum Raw {
    #[regex(r"\r\n|\r|\n")]
    Break,
    #[regex(r"([ \t\x0b\x0c\x1a\u{a0}\u{ad}\u{2000}-\u{200f}\u{2028}-\u{202f}\u{2060}\u{3000}\u{feff}]|\\[ \t]*\r?\n)+")]
    #[regex(r"//[^\r\n]*")]
    #[token("/*", |lexer| skip_past(lexer, "*/"))]
    Space,
    #[regex(r"[A-Za-z_$\u{c0}-\u{d6}\u{d8}-\u{f6}\u{f8}-\u{1fff}\u{3040}-\u{d7ff}][0-9A-Za-z_$\u{c0}-\u{d6}\u{d8}-\u{f6}\u{f8}-\u{1fff}\u{3040}-\u{d7ff}]*")]
    Word,
    #[regex(r"\.?[0-9]", rest_of_number)]
    Number,
    #[regex("['‘’]", |lexer| quoted(lexer, ['\'', '‘', '’']))]
    Char,
    #[regex("[\"“”]", |lexer| quoted(lexer, ['"', '“', '”']))]
    #[token("\"\"\"\n", |lexer| skip_past(lexer, "\"\"\""))]
    #[token("\"\"\"\r\n", |lexer| skip_past(lexer, "\"\"\""))]
    #[token("R\"(", |lexer| skip_past(lexer, ")\""))]
    Text,
    #[regex(r"[-+*/%&|^!=<]=?|<<=?|\+\+|--|&&|\|\||->|::|\.\.\.|##|[~?:;,.(){}\[\]>#@]")]
    Sign,
    #[regex("[–−]")]
    Dash,
}

fn skip_past(lexer: &mut Lexer<Raw>, end: &str) -> bool {
    lexer.remainder().find(end).map(|at| lexer.bump(at + end.len())).is_some()
}

fn rest_of_number(lexer: &mut Lexer<Raw>) {
    let rest = lexer.remainder().as_bytes();
    let is_hex = matches!(rest.first(), Some(b'x' | b'X'));
    let belongs = |at: usize| match rest[at] {
        b'+' | b'-' => {
            at > 0 && rest[at - 1].to_ascii_lowercase() == if is_hex { b'p' } else { b'e' }
        }
        b'\'' => rest.get(at + 1).is_some_and(u8::is_ascii_hexdigit),
        other => other.is_ascii_alphanumeric() || matches!(other, b'.' | b'_'),
    };
    lexer.bump((0..rest.len()).take_while(|&at| belongs(at)).count());
}

/// A curly quote closes only what a curly quote opened.
fn quoted(lexer: &mut Lexer<Raw>, quotes: [char; 3]) -> bool {
    let closers = if lexer.slice().is_ascii() { &quotes[..1] } else { &quotes };
    let mut letters = lexer.remainder().char_indices();
    while let Some((at, letter)) = letters.next() {
        if closers.contains(&letter) {
            lexer.bump(at + letter.len_utf8());
            return true;
        }
        if letter == '\n' {
            break;
        }
        if letter == '\\' && letters.next().is_some_and(|it| it.1 == '\r') {
            letters.next();
        }
    }
    false
}

/// The last token is the end.
pub fn lex(source: &str, is_library: bool) -> Vec<Token> {
    let mut tokens = Vec::with_capacity(source.len() / 3);
    let (mut line, mut is_spaced, mut starts_line) = (1, true, true);
    let mut span = Span { start: 0, end: 0, line: u32::from(!is_library) };
    for (raw, range) in Raw::lexer(source).spanned() {
        let mut text = source.get(range.clone()).unwrap_or("\u{fffd}");
        let first_line = line;
        line += text.bytes().filter(|&it| it == b'\n').count() as u32 + u32::from(text == "\r");
        let kind = match raw {
            Ok(Raw::Break | Raw::Space) => {
                is_spaced = true;
                starts_line |= matches!(raw, Ok(Raw::Break));
                continue;
            }
            Ok(Raw::Word) => TokenKind::Word,
            Ok(Raw::Number) => TokenKind::Number,
            Ok(Raw::Char) => TokenKind::Char,
            Ok(Raw::Text) => TokenKind::Text,
            Ok(Raw::Sign) => TokenKind::Sign,
            Ok(Raw::Dash) => {
                text = "-";
                TokenKind::Sign
            }
            Err(()) => TokenKind::Stray,
        };
        if !is_library {
            span = Span { start: range.start as u32, end: range.end as u32, line: first_line };
        }
        tokens.push(Token { kind, text: text.into(), span, is_spaced, starts_line });
        (is_spaced, starts_line) = (false, false);
        // Looking for the end of every later comment would take quadratic time.
        if text == "/*" {
            break;
        }
    }
    tokens.push(Token {
        kind: TokenKind::End,
        text: "".into(),
        span,
        is_spaced,
        starts_line: true,
    });
    tokens
}
