//! `BigInteger`. What can be done in steps is left to the library, where a run can pause.

use super::numbers::{not_a_number, radix};
use super::{decoded, encoded, index, units};
use crate::Ending;
use crate::ir::Form;
use crate::machine::{Native, Outcome, Runtime, Stop, Value};
use num_bigint::BigInt;
use num_integer::Integer;

/// In bits. One operation on a larger number would take too long.
const LARGEST: usize = 1 << 20;

pub fn find(name: &str) -> Option<Native> {
    Some(match name {
        "valueOf" => |runtime, a| made(runtime, &a[0].int().into()),
        "parse" => parse,
        "add" => |runtime, a| calculated(runtime, a, |a, b| a + b),
        "subtract" => |runtime, a| calculated(runtime, a, |a, b| a - b),
        "multiply" => |runtime, a| calculated(runtime, a, |a, b| a * b),
        "divide" => |runtime, a| made(runtime, &divided(runtime, a)?.0),
        "remainder" => |runtime, a| made(runtime, &divided(runtime, a)?.1),
        "and" => |runtime, a| {
            let (left, right) = (units(runtime, a[0])?, units(runtime, a[1])?);
            let both: Vec<u16> = (0..left.len().max(right.len()))
                .map(|it| (byte(left, it) & byte(right, it)).into())
                .collect();
            made(runtime, &read(&both))
        },
        "shiftLeft" => |runtime, a| {
            let (number, count) = (
                read(units(runtime, a[0])?),
                a[1].int().clamp(-(LARGEST as i64) - 1, LARGEST as i64 + 1),
            );
            made(runtime, &if count < 0 { number >> -count as i32 } else { number << count as i32 })
        },
        "compareTo" => |runtime, a| {
            Ok(Value::Int(read(units(runtime, a[0])?).cmp(&read(units(runtime, a[1])?)) as i64))
        },
        "magnitudeBits" => |runtime, a| Ok(Value::Int(read(units(runtime, a[0])?).bits() as i64)),
        "word" => |runtime, a| {
            let (units, first) = (units(runtime, a[0])?, index(a[1]).min(LARGEST) * 8);
            Ok(Value::Int(i64::from_le_bytes(std::array::from_fn(|it| byte(units, first + it)))))
        },
        "digits" => |runtime, a| {
            encoded(runtime, &read(units(runtime, a[0])?).to_str_radix(radix(a[1]).unwrap_or(10)))
        },
        _ => return None,
    })
}

pub fn read(units: &[u16]) -> BigInt {
    BigInt::from_signed_bytes_le(
        &units.iter().take(LARGEST / 4).map(|&it| it as u8).collect::<Vec<_>>(),
    )
}

/// The sign goes on for ever.
fn byte(units: &[u16], at: usize) -> u8 {
    units.get(at).map_or(if units.last() > Some(&127) { 255 } else { 0 }, |&it| it as u8)
}

fn made(runtime: &mut Runtime, number: &BigInt) -> Outcome {
    if number.bits() > LARGEST as u64 {
        return Err(Stop::end(Ending::Memory));
    }
    let shape = runtime.shapes.iter().position(|it| matches!(it.form, Form::Big)).unwrap_or(0);
    let units: Vec<u16> = number.to_signed_bytes_le().into_iter().map(u16::from).collect();
    Ok(Value::Pointer(runtime.heap.add_text(shape as u32, &units)?, 0))
}

fn calculated(
    runtime: &mut Runtime,
    a: &[Value],
    operation: fn(&BigInt, &BigInt) -> BigInt,
) -> Outcome {
    made(runtime, &operation(&read(units(runtime, a[0])?), &read(units(runtime, a[1])?)))
}

fn divided(runtime: &Runtime, a: &[Value]) -> Outcome<(BigInt, BigInt)> {
    let (dividend, divisor) = (read(units(runtime, a[0])?), read(units(runtime, a[1])?));
    if divisor == BigInt::ZERO {
        return Err(Stop::raise("ArithmeticException", "BigInteger divide by zero"));
    }
    Ok(dividend.div_rem(&divisor))
}

fn parse(runtime: &mut Runtime, a: &[Value]) -> Outcome {
    let (text, radix) = (decoded(runtime, a[0])?, radix(a[1])?);
    let digits = text.strip_prefix(['+', '-']).unwrap_or(&text);
    if digits.is_empty() {
        return Err(Stop::raise("NumberFormatException", "Zero length BigInteger"));
    }
    if digits.len() > LARGEST {
        return Err(Stop::end(Ending::Memory));
    }
    let number =
        BigInt::parse_bytes(text.as_bytes(), radix).filter(|_| !digits.contains(['_', '+']));
    made(runtime, &number.ok_or_else(|| not_a_number(digits, radix))?)
}
