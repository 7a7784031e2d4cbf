//! Numbers, characters, strings and text blocks.

use crate::ir::Num;
use crate::java::tree::Literal;
use crate::syntax::{Number, Piece, Token, TokenKind, number, pieces};
use crate::{Mistake, Result, Unsupported};

/// The least `int` and `long` can be written only after a minus.
pub fn literal(token: &Token, is_negated: bool) -> Result<Option<Literal>> {
    let bad = || Mistake::BadLiteral.at(token.span.line, &[&token.text]);
    Ok(Some(match (token.kind, &*token.text) {
        (TokenKind::Number, text) if text.contains(['x', 'X']) && text.contains(['p', 'P']) => {
            return Err(Unsupported::Named.at(token.span.line, &[text]));
        }
        (TokenKind::Number, _) => numeric(number(token)?, is_negated).ok_or_else(bad)?,
        (TokenKind::Char, _) => match units(token.inner()).as_deref() {
            Some(&[unit]) => Literal::Whole(unit.into(), Num::U16),
            _ => return Err(bad()),
        },
        (TokenKind::Text, text) => {
            let block = text.strip_prefix("\"\"\"").and_then(|it| it.strip_suffix("\"\"\""));
            Literal::Text(units(&block.map_or(token.inner().into(), unindented)).ok_or_else(bad)?)
        }
        (_, "true" | "false") => Literal::Whole((*token.text == *"true").into(), Num::Bool),
        (_, "null") => Literal::Null,
        _ => return Ok(None),
    }))
}

fn numeric(number: Number, is_negated: bool) -> Option<Literal> {
    match number {
        Number::Whole { value, is_decimal, suffix } => {
            let (num, most) = match &*suffix {
                "" => (Num::I32, u32::MAX.into()),
                "l" => (Num::I64, u64::MAX),
                _ => return None,
            };
            let most = if is_decimal { most / 2 + u64::from(is_negated) } else { most };
            (value <= most).then(|| Literal::Whole(num.wrap(value as i64), num))
        }
        Number::Real { digits, suffix } => {
            let (value, num) = match &*suffix {
                "f" => (digits.parse::<f32>().ok()?.into(), Num::F32),
                "" | "d" => (digits.parse::<f64>().ok()?, Num::F64),
                _ => return None,
            };
            value.is_finite().then_some(Literal::Real(value, num))
        }
    }
}

fn units(inner: &str) -> Option<Vec<u16>> {
    let mut units = vec![];
    for piece in pieces(inner) {
        match piece {
            Piece::Letter(letter) => units.extend_from_slice(letter.encode_utf16(&mut [0; 2])),
            // An octal escape ends before it passes 255.
            Piece::Byte(code @ 256..) => units.extend([code as u16 / 8, 48 + code as u16 % 8]),
            Piece::Byte(code) | Piece::Unicode(code) => units.push(code as u16),
            Piece::Escape('s') => units.push(32),
            Piece::Escape(_) => return None,
        }
    }
    Some(units)
}

fn unindented(block: &str) -> String {
    const BLANKS: [char; 3] = [' ', '\t', '\r'];
    let lines: Vec<&str> = block.split('\n').skip(1).collect();
    let filled = lines.iter().filter(|it| !it.trim_matches(BLANKS).is_empty());
    let indent = |line: &&str| line.len() - line.trim_start_matches(BLANKS).len();
    let margin = filled.chain(lines.last()).map(indent).min().unwrap_or(0);
    let cut = lines.iter().map(|it| it.get(margin..).unwrap_or("").trim_end_matches(BLANKS));
    cut.collect::<Vec<_>>().join("\n")
}
