//! `Math`, and reading numbers.

use super::{decoded, precise};
use crate::machine::{Native, Outcome, Runtime, Stop, Value};

macro_rules! real {
    ($function:path) => {
        |_, a| Ok(Value::Real($function(a[0].real())))
    };
    ($function:path, 2) => {
        |_, a| Ok(Value::Real($function(a[0].real(), a[1].real())))
    };
}

pub fn find(name: &str) -> Option<Native> {
    Some(match name {
        "max" => |_, a| Ok(Value::Int(a[0].int().max(a[1].int()))),
        "min" => |_, a| Ok(Value::Int(a[0].int().min(a[1].int()))),
        "sqrt" => real!(f64::sqrt),
        "floor" => real!(f64::floor),
        "ceil" => real!(f64::ceil),
        "rint" => real!(f64::round_ties_even),
        "exp" => real!(precise::exp),
        "log" => real!(precise::log),
        "log10" => real!(precise::log10),
        "sin" => real!(precise::sin),
        "cos" => real!(precise::cos),
        "tan" => real!(precise::tan),
        "asin" => real!(libm::asin),
        "acos" => real!(libm::acos),
        "atan" => real!(libm::atan),
        "atan2" => real!(libm::atan2, 2),
        "pow" => real!(precise::pow, 2),
        "doubleToRawLongBits" => |_, a| Ok(Value::Int(a[0].real().to_bits() as i64)),
        "floatToRawIntBits" => {
            |_, a| Ok(Value::Int(((a[0].real() as f32).to_bits() as i32).into()))
        }
        "longBitsToDouble" => |_, a| Ok(Value::Real(f64::from_bits(a[0].int() as u64))),
        "parseWhole" => parse_whole,
        "parseReal" => parse_real,
        _ => return None,
    })
}

fn number_text(runtime: &Runtime, text: Value) -> Outcome<String> {
    if text == Value::NULL {
        return Err(Stop::raise("NumberFormatException", "Cannot parse null string"));
    }
    decoded(runtime, text)
}

pub fn not_a_number(text: &str, radix: u32) -> Box<Stop> {
    let under = if radix == 10 { String::new() } else { format!(" under radix {radix}") };
    Stop::raise("NumberFormatException", &format!("For input string: \"{text}\"{under}"))
}

pub fn radix(value: Value) -> Outcome<u32> {
    match value.int() {
        radix @ 2..=36 => Ok(radix as u32),
        other => Err(Stop::raise("NumberFormatException", &format!("radix {other} out of range"))),
    }
}

/// A text, its radix, and the largest number that is allowed.
fn parse_whole(runtime: &mut Runtime, a: &[Value]) -> Outcome {
    let (text, radix, most) = (number_text(runtime, a[0])?, radix(a[1])?, a[2].int());
    let number = i64::from_str_radix(&text, radix).ok().filter(|it| (!most..=most).contains(it));
    number.map(Value::Int).ok_or_else(|| not_a_number(&text, radix))
}

/// A text, and whether it is a `float`.
fn parse_real(runtime: &mut Runtime, a: &[Value]) -> Outcome {
    let whole = decoded(runtime, a[0])?;
    let text = whole.trim_matches(|it| it <= ' ');
    let digits = text.strip_suffix(['d', 'D', 'f', 'F']).unwrap_or(text);
    let is_word = matches!(text.trim_start_matches(['+', '-']), "NaN" | "Infinity");
    let number = match a[1] == true.into() {
        _ if text.is_empty() => return Err(Stop::raise("NumberFormatException", "empty String")),
        _ if !is_word && digits.contains(['n', 'N']) => None,
        true => digits.parse::<f32>().ok().map(f64::from),
        false => digits.parse().ok(),
    };
    number.map(Value::Real).ok_or_else(|| not_a_number(text, 10))
}
