//! `printf` and `String.format`, in an English locale.

use super::decimal::Decimal;
use super::spelling::Spelling;
use super::{big, units};
use crate::Unsupported;
use crate::ir::{Form, Num};
use crate::machine::{Outcome, Runtime, Stop, UNIT, Value};

/// Of a width or a precision.
const LARGEST: usize = 100_000;

#[derive(Default)]
struct Specifier {
    /// From 1.
    argument: Option<usize>,
    flags: Vec<u8>,
    width: Option<usize>,
    precision: Option<usize>,
    conversion: u8,
}

/// The library has turned every object but a box or a `BigInteger` into its string.
enum Argument<'a> {
    Null,
    Boxed(Num, Value),
    Big(&'a [u16]),
    Text(&'a [u16]),
}

fn ascii(text: &str) -> Vec<u16> {
    text.bytes().map(u16::from).collect()
}

fn number(pattern: &[u16], at: &mut usize) -> Option<usize> {
    let digits = pattern[*at..].iter().map_while(|&it| char::from_u32(it.into())?.to_digit(10));
    digits.fold(None, |all: Option<usize>, digit| {
        *at += 1;
        Some((all.unwrap_or(0) * 10 + digit as usize).min(LARGEST))
    })
}

impl Specifier {
    /// From just after the `%`.
    fn parse(pattern: &[u16], at: &mut usize) -> Outcome<Self> {
        let byte = |at: usize| pattern.get(at).map_or(0, |&it| it.min(255) as u8);
        let (start, mut it) = (*at, Self::default());
        it.argument = number(pattern, at).filter(|_| byte(*at) == b'$');
        *at = if it.argument.is_some() { *at + 1 } else { start };
        while b"-#+ 0,(<".contains(&byte(*at)) && it.flags.len() < 16 {
            it.flags.push(byte(*at));
            *at += 1;
        }
        it.width = number(pattern, at);
        if byte(*at) == b'.' && byte(*at + 1).is_ascii_digit() {
            *at += 1;
            it.precision = number(pattern, at);
        }
        it.conversion = byte(*at);
        if !b"bBhHsScCdoxXeEfgGaAtT%n".contains(&it.conversion) {
            let blamed = if it.conversion.is_ascii_alphabetic() { *at } else { start };
            let letter =
                String::from_utf16_lossy(&[pattern.get(blamed).copied().unwrap_or(b'%'.into())]);
            return Err(Stop::raise(
                "UnknownFormatConversionException",
                &format!("Conversion = '{letter}'"),
            ));
        }
        *at += 1;
        if !it.is_supported() {
            return Err(Stop::unsupported(
                Unsupported::Named,
                &[&String::from_utf16_lossy(&pattern[start - 1..*at])],
            ));
        }
        Ok(it)
    }

    fn has(&self, flag: u8) -> bool {
        self.flags.contains(&flag)
    }

    /// Java throws for most of the rest.
    fn is_supported(&self) -> bool {
        let (flags, takes_precision): (&[u8], _) = match self.conversion.to_ascii_lowercase() {
            b'n' => return self.flags.is_empty() && self.width.or(self.precision).is_none(),
            b's' | b'b' => (b"-<", true),
            b'c' | b'%' => (b"-<", false),
            b'd' => (b"-+ 0,(<", false),
            b'x' | b'o' => (b"-#0<", false),
            b'f' => (b"-+ 0,(<", true),
            b'e' => (b"-+ 0(<", true),
            _ => return false,
        };
        let is_allowed = |(at, it)| flags.contains(it) && !self.flags[..at].contains(it);
        let paddings = usize::from(self.has(b'-')) + usize::from(self.has(b'0'));
        self.flags.iter().enumerate().all(is_allowed)
            && paddings <= self.width.is_some().into()
            && !(self.has(b'+') && self.has(b' '))
            && (takes_precision || self.precision.is_none())
            && ![self.width, self.precision].contains(&Some(LARGEST))
    }

    /// None if it does not take that kind of argument.
    fn convert(&self, argument: &Argument) -> Option<Vec<u16>> {
        let mut text = vec![];
        match (self.conversion.to_ascii_lowercase(), argument) {
            (b'b', &Argument::Boxed(Num::Bool, value)) => Spelling::Boolean.write(value, &mut text),
            (b'b', _) => {
                Spelling::Boolean.write((!matches!(argument, Argument::Null)).into(), &mut text)
            }
            (_, Argument::Null) => text = ascii("null"),
            (b's', Argument::Text(units)) => text.extend_from_slice(units),
            (b's', Argument::Big(units)) => text = ascii(&big::read(units).to_string()),
            (b's', &Argument::Boxed(num, value)) => Spelling::of(num).write(value, &mut text),
            (b'c', &Argument::Boxed(Num::U16, value)) => text.push(value.int() as u16),
            (b'c', &Argument::Boxed(Num::I8 | Num::I16 | Num::I32, value)) => {
                text.extend_from_slice(
                    char::from_u32(value.int() as u32)?.encode_utf16(&mut [0; 2]),
                );
            }
            (b'd', &Argument::Boxed(num, value)) if num.is_signed() && self.flags.is_empty() => {
                Spelling::Whole.write(value, &mut text);
            }
            (conversion, _) => return self.numeral(conversion, argument).map(|it| ascii(&it)),
        }
        text.truncate(self.precision.unwrap_or(usize::MAX));
        Some(text)
    }

    fn numeral(&self, conversion: u8, argument: &Argument) -> Option<String> {
        let (is_negative, digits) = match (conversion, argument) {
            (b'd', &Argument::Boxed(num, Value::Int(it))) if num.is_signed() => {
                (it < 0, it.unsigned_abs().to_string())
            }
            (b'x' | b'o', &Argument::Boxed(num, Value::Int(it))) if num.is_signed() => {
                let bits = it as u64 & u64::MAX >> (64 - num.bytes() * 8);
                (
                    false,
                    num_bigint::BigInt::from(bits).to_str_radix(if conversion == b'x' {
                        16
                    } else {
                        8
                    }),
                )
            }
            (b'd' | b'x' | b'o', Argument::Big(units)) => {
                let text = big::read(units).to_str_radix(match conversion {
                    b'd' => 10,
                    b'x' => 16,
                    _ => 8,
                });
                (text.starts_with('-'), text.trim_start_matches('-').into())
            }
            (b'f' | b'e', &Argument::Boxed(_, Value::Real(it))) if it.is_nan() => {
                return Some("NaN".into());
            }
            (b'f' | b'e', &Argument::Boxed(_, Value::Real(it))) => {
                (it.is_sign_negative(), self.real(it, conversion == b'e'))
            }
            _ => return None,
        };
        let sign = match is_negative {
            true => {
                if self.has(b'(') {
                    "("
                } else {
                    "-"
                }
            }
            false if self.has(b'+') => "+",
            false => {
                if self.has(b' ') {
                    " "
                } else {
                    ""
                }
            }
        };
        let base = if !self.has(b'#') {
            ""
        } else if conversion == b'x' {
            "0x"
        } else {
            "0"
        };
        let close = if sign == "(" { ")" } else { "" };
        let is_padded = self.has(b'0') && !digits.starts_with('I');
        let digits = if self.has(b',') { grouped(&digits) } else { digits };
        let zeros = self
            .width
            .filter(|_| is_padded)
            .unwrap_or(0)
            .saturating_sub(sign.len() + base.len() + digits.len() + close.len());
        Some([sign, base, &"0".repeat(zeros), &digits, close].concat())
    }

    fn real(&self, value: f64, is_scientific: bool) -> String {
        if value.is_infinite() {
            return "Infinity".into();
        }
        let (mut decimal, places) =
            (Decimal::new(value, false, true), self.precision.unwrap_or(6) as i32);
        decimal.round(places + if is_scientific { 1 } else { decimal.point });
        match is_scientific {
            true => format!("{}e{:+03}", decimal.written(1, places), decimal.point - 1),
            false => decimal.written(decimal.point, places),
        }
    }
}

fn grouped(digits: &str) -> String {
    let whole = digits.bytes().take_while(u8::is_ascii_digit).count();
    let comma = |at: usize| (at > 0 && at < whole && (whole - at).is_multiple_of(3)).then_some(',');
    digits.char_indices().flat_map(|(at, it)| comma(at).into_iter().chain([it])).collect()
}

fn argument(runtime: &Runtime, value: Value) -> Argument<'_> {
    let Some(block) = value.cell().map(|it| runtime.heap.at(it.0)) else { return Argument::Null };
    match (&runtime.shape(block.shape).form, block.cells.first()) {
        (Form::Big, _) => Argument::Big(&block.text),
        (Form::Record(fields, _), Some(&first)) => {
            match fields.first().map(|it| &runtime.shape(it.shape).form) {
                Some(&(Form::Number(num) | Form::Char(num))) => Argument::Boxed(num, first),
                _ => Argument::Null,
            }
        }
        _ => Argument::Text(&block.text),
    }
}

/// If an argument is wrong or missing, `out` has what came before it, which Java prints.
pub fn format(
    runtime: &mut Runtime,
    pattern: Value,
    arguments: Value,
    out: &mut Vec<u16>,
) -> Outcome<()> {
    const PERCENT: u16 = b'%' as u16;
    let (mut at, mut next, mut last) = (0, 0, usize::MAX);
    runtime.heap.reserve(units(runtime, pattern)?.len(), UNIT)?;
    loop {
        let pattern = units(runtime, pattern)?;
        let plain = pattern[at..].iter().take_while(|&&it| it != PERCENT).count();
        out.extend_from_slice(&pattern[at..at + plain]);
        let start = at + plain;
        if start == pattern.len() {
            return Ok(());
        }
        at = start + 1;
        let specifier = Specifier::parse(pattern, &mut at).inspect_err(|_| out.clear())?;
        let written = || String::from_utf16_lossy(&pattern[start..at]);
        let mut text = match specifier.conversion {
            b'n' => ascii("\n"),
            b'%' => ascii("%"),
            conversion => {
                if !specifier.has(b'<') {
                    next += usize::from(specifier.argument.is_none());
                    last = specifier.argument.unwrap_or(next).wrapping_sub(1);
                }
                let missing = || {
                    Stop::raise(
                        "MissingFormatArgumentException",
                        &format!("Format specifier '{}'", written()),
                    )
                };
                let value = *runtime.heap.block(arguments)?.cells.get(last).ok_or_else(missing)?;
                specifier
                    .convert(&argument(runtime, value))
                    .ok_or_else(|| mismatch(runtime, conversion, value))?
            }
        };
        if specifier.conversion.is_ascii_uppercase() {
            // Kana, Chinese characters and Hangul have no capitals.
            if text.iter().any(|it| !matches!(it, ..128 | 0x3000..0xa000 | 0xac00..0xd800)) {
                return Err(Stop::unsupported(Unsupported::Named, &[&written()]));
            }
            text.iter_mut().filter(|it| (97..=122).contains(*it)).for_each(|it| *it -= 32);
        }
        let padding = specifier.width.unwrap_or(0).saturating_sub(text.len());
        runtime.heap.reserve(text.len() + padding, UNIT)?;
        let before = if specifier.has(b'-') { 0 } else { padding };
        out.resize(out.len() + before, b' '.into());
        out.extend_from_slice(&text);
        out.resize(out.len() + padding - before, b' '.into());
    }
}

fn mismatch(runtime: &Runtime, conversion: u8, value: Value) -> Box<Stop> {
    let class = runtime.heap.block(value).map_or("", |it| &runtime.shape(it.shape).name);
    let package = if class == "BigInteger" { "math" } else { "lang" };
    let message =
        format!("{} != java.{package}.{class}", char::from(conversion.to_ascii_lowercase()));
    Stop::raise("IllegalFormatConversionException", &message)
}
