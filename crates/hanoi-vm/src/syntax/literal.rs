//! The values of numbers, characters and strings as they are written.

use super::Token;
use crate::{Mistake, Result};

/// A suffix is in lower case. Which ones there are is for a language to say.
pub enum Number {
    Whole {
        value: u64,
        is_decimal: bool,
        suffix: String,
    },
    /// `digits` can be parsed as either width, since rounding twice would be wrong.
    Real {
        digits: String,
        suffix: String,
    },
}

pub fn number(token: &Token) -> Result<Number> {
    let bad = || Mistake::BadLiteral.at(token.span.line, &[&token.text]);
    let text = token.text.to_ascii_lowercase().replace(['_', '\''], "");
    let (radix, rest) = match text.split_at_checked(2) {
        Some(("0x", rest)) => (16, rest),
        Some(("0b", rest)) => (2, rest),
        _ => (10, &*text),
    };
    let digits = rest.trim_end_matches(|it| "ul".contains(it) || radix == 10 && "fd".contains(it));
    let suffix = rest[digits.len()..].to_string();
    if radix == 10 && rest.contains(['.', 'e', 'f', 'd']) {
        digits.parse::<f64>().map_err(|_| bad())?;
        return Ok(Number::Real { digits: digits.into(), suffix });
    }
    let radix = if radix == 10 && digits.len() > 1 && digits.starts_with('0') { 8 } else { radix };
    let value = u64::from_str_radix(digits, radix).map_err(|_| bad())?;
    Ok(Number::Whole { value, is_decimal: radix == 10, suffix })
}

pub enum Piece {
    Letter(char),
    /// By its number: `\0`, `\x1b`. It is one byte in C, whatever its size.
    Byte(u32),
    /// `\uac00`
    Unicode(u32),
    /// A backslash and a letter that not every language knows, as `\a` or `\s`.
    Escape(char),
}

/// Of what is between the quotes of a character or a string.
pub fn pieces(inner: &str) -> Vec<Piece> {
    let mut letters = inner.chars().peekable();
    let mut all = vec![];
    while let Some(letter) = letters.next() {
        if letter != '\\' {
            all.push(Piece::Letter(letter));
            continue;
        }
        let escape = letters.next_if(|it| !it.is_digit(8));
        let mut digits = |radix: u32, most: usize| {
            std::iter::from_fn(|| letters.next_if(|it| it.is_digit(radix))?.to_digit(radix))
                .take(most)
                .fold(0u32, |value, digit| value.wrapping_mul(radix).wrapping_add(digit))
        };
        all.push(match escape {
            None => Piece::Byte(digits(8, 3)),
            Some('x') => Piece::Byte(digits(16, usize::MAX)),
            Some('u') => Piece::Unicode(digits(16, 4)),
            Some('U') => Piece::Unicode(digits(16, 8)),
            Some('n') => Piece::Letter('\n'),
            Some('t') => Piece::Letter('\t'),
            Some('r') => Piece::Letter('\r'),
            Some('b') => Piece::Letter('\x08'),
            Some('f') => Piece::Letter('\x0c'),
            Some(same @ ('\\' | '\'' | '"')) => Piece::Letter(same),
            Some('\r' | '\n') => {
                letters.next_if(|&it| escape == Some('\r') && it == '\n');
                continue;
            }
            Some(other) => Piece::Escape(other),
        });
    }
    all
}

impl Token {
    /// A character or a string, without the first and the last of its quotes.
    pub fn inner(&self) -> &str {
        let mut letters = self.text.chars();
        letters.next();
        letters.next_back();
        letters.as_str()
    }
}
