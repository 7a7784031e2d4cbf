//! Arithmetic as x86-64 and the JVM do it. Each gives none if a value is not a number of its kind.

use super::Value;
use crate::ir::{Arithmetic, Num};
use std::cmp::Ordering;

/// With whether a signed number overflowed. Dividing a whole number by zero gives none too.
#[inline(always)]
pub fn calculate(operator: Arithmetic, num: Num, a: Value, b: Value) -> Option<(Value, bool)> {
    match (a, b) {
        (Value::Int(a), Value::Int(b)) => {
            let (value, overflows) = match (num, operator) {
                (Num::I32, Arithmetic::Add) => narrowed(a.wrapping_add(b)),
                (Num::I32, Arithmetic::Subtract) => narrowed(a.wrapping_sub(b)),
                _ => whole(operator, num, a, b)?,
            };
            Some((Value::Int(value), overflows))
        }
        (Value::Real(a), Value::Real(b)) => Some((Value::Real(real(operator, num, a, b)?), false)),
        _ => None,
    }
}

#[inline(always)]
fn narrowed(exact: i64) -> (i64, bool) {
    let value = i64::from(exact as i32);
    (value, value != exact)
}

#[inline]
fn whole(operator: Arithmetic, num: Num, a: i64, b: i64) -> Option<(i64, bool)> {
    let bits = i64::from(num.bytes() * 8);
    let count = b & (bits - 1);
    let is_huge = num == Num::U64;
    let (exact, overflows) = match operator {
        Arithmetic::Add => a.overflowing_add(b),
        Arithmetic::Subtract => a.overflowing_sub(b),
        Arithmetic::Multiply if bits == 32 => (a.wrapping_mul(b), false),
        Arithmetic::Multiply => a.overflowing_mul(b),
        Arithmetic::Divide | Arithmetic::Remainder if b == 0 => return None,
        Arithmetic::Divide if is_huge => ((a as u64 / b as u64) as i64, false),
        Arithmetic::Divide => a.overflowing_div(b),
        Arithmetic::Remainder if is_huge => ((a as u64 % b as u64) as i64, false),
        Arithmetic::Remainder => a.overflowing_rem(b),
        Arithmetic::And => (a & b, false),
        Arithmetic::Or => (a | b, false),
        Arithmetic::Xor => (a ^ b, false),
        Arithmetic::ShiftLeft => (a << count, count != b || (a << count) >> count != a),
        Arithmetic::ShiftRight if !is_huge => (a >> count, false),
        _ if bits == 32 => ((a as u32 >> count).into(), false),
        _ => ((a as u64 >> count) as i64, false),
    };
    let value = num.wrap(exact);
    Some((value, num.is_signed() && (overflows || value != exact)))
}

fn real(operator: Arithmetic, num: Num, a: f64, b: f64) -> Option<f64> {
    let mut value = match operator {
        Arithmetic::Add => a + b,
        Arithmetic::Subtract => a - b,
        Arithmetic::Multiply => a * b,
        Arithmetic::Divide => a / b,
        Arithmetic::Remainder => a % b,
        _ => return None,
    };
    // C prints the sign of a NaN, and wasm leaves that open. A new one is negative on x86.
    if value.is_nan() {
        value = [a, b].into_iter().find(|it| it.is_nan()).unwrap_or(-f64::NAN);
    }
    Some(if num == Num::F32 { (value as f32).into() } else { value })
}

/// One of the bits of a `Comparison`.
#[inline(always)]
pub fn outcome(a: Value, b: Value, is_huge: bool) -> Option<u8> {
    let order = match (a, b) {
        (Value::Int(a), Value::Int(b)) if is_huge => Some((a as u64).cmp(&(b as u64))),
        (Value::Int(a), Value::Int(b)) => Some(a.cmp(&b)),
        (Value::Real(a), Value::Real(b)) => a.partial_cmp(&b),
        (Value::Unset | Value::Missing(_), _) | (_, Value::Unset | Value::Missing(_)) => {
            return None;
        }
        _ => Some(a.cell().cmp(&b.cell())),
    };
    Some(match order {
        Some(Ordering::Less) => 1,
        Some(Ordering::Equal) => 2,
        Some(Ordering::Greater) => 4,
        None => 8,
    })
}

/// With whether a real number was too large for a whole one.
pub fn convert(from: Num, to: Num, value: Value, saturates: bool) -> Option<(Value, bool)> {
    let converted = match (value, to) {
        (Value::Int(it), Num::F64) if from == Num::U64 => Value::Real(it as u64 as f64),
        (Value::Int(it), Num::F32) if from == Num::U64 => Value::Real((it as u64 as f32).into()),
        (Value::Int(it), Num::F64) => Value::Real(it as f64),
        (Value::Int(it), Num::F32) => Value::Real((it as f32).into()),
        (Value::Int(it), _) => Value::Int(to.wrap(it)),
        (Value::Real(it), Num::F32) => Value::Real((it as f32).into()),
        (Value::Real(it), Num::F64) => Value::Real(it),
        (Value::Real(it), Num::Bool) => (it != 0.0).into(),
        (Value::Real(it), _) => {
            let (whole, fits) = truncated(it, to, saturates);
            return Some((Value::Int(to.wrap(whole)), !fits));
        }
        _ => return None,
    };
    Some((converted, false))
}

/// Where it does not saturate, what does not fit becomes the least number of the register's width.
fn truncated(value: f64, to: Num, saturates: bool) -> (i64, bool) {
    const TWO_TO_63: f64 = (1u64 << 63) as f64;
    let (saturated, least, bound) = match to {
        Num::U64 if saturates => return (value as u64 as i64, true),
        Num::U32 if saturates => return ((value as u32).into(), true),
        Num::U64 if value >= TWO_TO_63 => {
            let (rest, fits) = truncated(value - TWO_TO_63, Num::I64, false);
            return (rest ^ i64::MIN, fits);
        }
        Num::I64 | Num::U64 | Num::U32 => (value as i64, i64::MIN, TWO_TO_63),
        _ => ((value as i32).into(), i32::MIN.into(), f64::from(1u32 << 31)),
    };
    let fits = (-bound..bound).contains(&value.trunc());
    (if fits || saturates { saturated } else { least }, fits)
}
