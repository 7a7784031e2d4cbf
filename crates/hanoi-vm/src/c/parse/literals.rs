//! Numbers, characters and strings, with the types that C gives them.

use super::Parser;
use crate::c::tree::OwnExpr;
use crate::ir::Num;
use crate::syntax::{Number, Piece, Token, TokenKind, number, pieces};
use crate::{Mistake, Result, Unsupported};

fn numeric(token: &Token) -> Result<OwnExpr> {
    let bad = || Mistake::BadLiteral.at(token.span.line, &[&token.text]);
    let has_unit = ["s", "min", "h"].iter().any(|it| token.text.ends_with(it));
    if has_unit || token.text.starts_with("0x") && token.text.contains('p') {
        return Err(Unsupported::Named.at(token.span.line, &[&token.text]));
    }
    match number(token)? {
        Number::Real { digits, suffix } => match &*suffix {
            "" => Ok(OwnExpr::Real(digits.parse().map_err(|_| bad())?, Num::F64)),
            "f" => Ok(OwnExpr::Real(digits.parse::<f32>().map_err(|_| bad())?.into(), Num::F32)),
            "l" => Err(Unsupported::Named.at(token.span.line, &["long double"])),
            _ => Err(bad()),
        },
        Number::Whole { value, is_decimal, suffix } => {
            let (is_unsigned, is_long) = (suffix.contains('u'), suffix.contains('l'));
            let fits = |it: &Num| {
                let is_allowed =
                    if it.is_signed() { !is_unsigned } else { is_unsigned || !is_decimal };
                let bits = it.bytes() * 8 - u32::from(it.is_signed());
                is_allowed
                    && (it.bytes() == 8 || !is_long)
                    && value.checked_shr(bits).unwrap_or(0) == 0
            };
            let num = [Num::I32, Num::U32, Num::I64, Num::U64].into_iter().find(fits);
            Ok(OwnExpr::Whole(value as i64, num.unwrap_or(Num::U64)))
        }
    }
}

fn bytes(token: &Token) -> Vec<u8> {
    if let Some(raw) = token.text.strip_prefix("R\"(").and_then(|it| it.strip_suffix(")\"")) {
        return raw.replace("\r\n", "\n").into_bytes();
    }
    let mut all = vec![];
    for piece in pieces(token.inner()) {
        let letter = match piece {
            Piece::Byte(byte) => {
                all.push(byte as u8);
                continue;
            }
            Piece::Unicode(code) => char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER),
            Piece::Escape('a') => '\x07',
            Piece::Escape('v') => '\x0b',
            Piece::Escape('e' | 'E') => '\x1b',
            Piece::Letter(letter) | Piece::Escape(letter) => letter,
        };
        all.extend(letter.encode_utf8(&mut [0; 4]).bytes());
    }
    all
}

impl Parser {
    pub(super) fn literal(&mut self) -> Result<Option<OwnExpr>> {
        let (token, next) = (self.tokens.peek().clone(), self.tokens.ahead(1));
        let is_quoted = matches!(next.kind, TokenKind::Text | TokenKind::Char) && !next.is_spaced;
        let literal = match token.kind {
            TokenKind::Word
                if is_quoted && matches!(&*token.text, "L" | "u" | "U" | "u8" | "R") =>
            {
                return Err(self.tokens.unsupported(&format!("{}\"…\"", token.text)));
            }
            TokenKind::Number => numeric(&token)?,
            TokenKind::Char => match *bytes(&token) {
                [] => return Err(Mistake::BadLiteral.at(token.span.line, &[&token.text])),
                [one] => {
                    OwnExpr::Whole((one as i8).into(), if self.is_cpp { Num::I8 } else { Num::I32 })
                }
                ref many => {
                    let value = many.iter().fold(0i32, |all, &it| all << 8 | i32::from(it));
                    OwnExpr::Whole(value.into(), Num::I32)
                }
            },
            TokenKind::Text => {
                let mut all = vec![];
                while self.tokens.peek().kind == TokenKind::Text {
                    all.extend(bytes(&self.tokens.take()));
                }
                if self.tokens.is("s") && !self.tokens.peek().is_spaced {
                    return Err(self.tokens.unsupported("\"…\"s"));
                }
                return Ok(Some(OwnExpr::Text(all)));
            }
            _ if !self.is_cpp => return Ok(None),
            _ => match &*token.text {
                "true" | "false" => OwnExpr::Whole((&*token.text == "true").into(), Num::Bool),
                "nullptr" => OwnExpr::Null,
                _ => return Ok(None),
            },
        };
        self.tokens.skip(1);
        Ok(Some(literal))
    }
}
