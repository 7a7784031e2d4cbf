//! C's strings, and what only a `string` does. A piece is a `string`'s address, a C string or a `char`.

use super::containers::own;
use super::scan::Scanner;
use crate::ir::{Num, ShapeId};
use crate::machine::{Gathered, Native, Outcome, Runtime, Stop, UNIT, Value};
use std::borrow::Cow;

pub fn native(name: &str) -> Option<Native> {
    Some(match name {
        "strlen" => |runtime, it| Ok(c_string(runtime, it[0], usize::MAX)?.len().into()),
        "append" => append,
        "join" => join,
        "splice" => splice,
        "compare" => |runtime, it| {
            let (a, b) = (piece(runtime, it[0])?, piece(runtime, it[1])?);
            let differing = a.iter().zip(b.iter()).find(|it| it.0 != it.1);
            let lengths = a.len() as i64 - b.len() as i64;
            Ok(Value::Int(differing.map_or(lengths, |(&a, &b)| i64::from(a) - i64::from(b))))
        },
        "substring" => |runtime, it| {
            let block = runtime.heap.at(own(runtime, it[0])?);
            let (shape, part) =
                (block.shape, block.text[range(block.len(), it[1], it[2])].to_vec());
            Ok(Value::Owned(runtime.heap.add_text(shape, &part)?))
        },
        "find" => |runtime, it| find(runtime, it, false),
        "find_last" => |runtime, it| find(runtime, it, true),
        // These take a C string and the address for its end, which may be null.
        "strtol" => |runtime, it| {
            let is_signed = it[3].int() != 0;
            parsed(runtime, it, |text| {
                text.whole(it[2].int() as u32)
                    .map(|it| Value::Int(it.clamped(if is_signed { Num::I64 } else { Num::U64 }).0))
            })
        },
        "strtod" => |runtime, it| {
            parsed(runtime, it, |text| text.real(Num::F64).map(Value::Real))
                .map(|it| Value::Real(it.real()))
        },
        _ => return None,
    })
}

/// Up to its zero, or to so many bytes.
pub fn c_string(runtime: &Runtime, pointer: Value, most: usize) -> Outcome<Vec<u8>> {
    c_string_in(vec![], runtime, pointer, most)
}

/// In a buffer that is used again.
pub fn c_string_in(
    mut bytes: Vec<u8>,
    runtime: &Runtime,
    pointer: Value,
    most: usize,
) -> Outcome<Vec<u8>> {
    bytes.clear();
    let (block, start) = (runtime.heap.block(pointer)?, pointer.cell().map_or(0, |it| it.1));
    if let Some(units) = block.text.get(start as usize..).filter(|_| block.is_text()) {
        for &unit in units {
            if unit == 0 || bytes.len() == most {
                break;
            }
            bytes.push(unit as u8);
        }
        return Ok(bytes);
    }
    while bytes.len() < most {
        match runtime.heap.load(pointer, bytes.len() as i64)?.int() {
            0 => break,
            byte => bytes.push(byte as u8),
        }
    }
    Ok(bytes)
}

pub fn store_bytes(runtime: &mut Runtime, pointer: Value, bytes: &[u8]) -> Outcome<()> {
    (0..).zip(bytes).try_for_each(|(at, &byte)| {
        runtime.heap.store(pointer, at, Value::Int((byte as i8).into()))
    })
}

/// With the shape of the `string`, if it is one.
fn shaped_piece(runtime: &Runtime, value: Value) -> Outcome<(Cow<'_, [u16]>, Option<ShapeId>)> {
    Ok(match (value, runtime.heap.peek(value, 0)) {
        (Value::Int(letter), _) => (vec![(letter as u8).into()].into(), None),
        (_, Ok(Value::Owned(handle))) => {
            (Cow::Borrowed(&runtime.heap.at(handle).text), Some(runtime.heap.at(handle).shape))
        }
        _ => (c_string(runtime, value, usize::MAX)?.into_iter().map(u16::from).collect(), None),
    })
}

pub fn piece(runtime: &Runtime, value: Value) -> Outcome<Cow<'_, [u16]>> {
    Ok(shaped_piece(runtime, value)?.0)
}

/// A start and a count, cut to fit.
fn range(length: usize, start: Value, count: Value) -> std::ops::Range<usize> {
    let start = (start.int() as u64).min(length as u64) as usize;
    start..start + (count.int() as u64).min((length - start) as u64) as usize
}

fn append(runtime: &mut Runtime, it: &[Value]) -> Outcome {
    splice(runtime, &[it[0], Value::Int(-1), Value::Int(0), it[1]])?;
    runtime.gather(Gathered::Kept);
    Ok(it[0])
}

/// Takes a start, a count, and the piece that takes their place.
fn splice(runtime: &mut Runtime, it: &[Value]) -> Outcome {
    let (handle, more) = (own(runtime, it[0])?, piece(runtime, it[3])?.into_owned());
    runtime.heap.reserve(more.len(), UNIT)?;
    let text = &mut runtime.heap.at_mut(handle).text;
    text.splice(range(text.len(), it[1], it[2]), more);
    Ok(it[0])
}

fn join(runtime: &mut Runtime, it: &[Value]) -> Outcome {
    let (a, b) = (shaped_piece(runtime, it[0])?, shaped_piece(runtime, it[1])?);
    let shape = a.1.or(b.1).ok_or_else(|| Stop::unusable(Value::NULL))?;
    let both = [a.0, b.0].concat();
    runtime.gather(Gathered::Joined);
    Ok(Value::Owned(runtime.heap.add_text(shape, &both)?))
}

/// Takes a piece, and the place to start from.
fn find(runtime: &mut Runtime, it: &[Value], is_backward: bool) -> Outcome {
    let (text, wanted, from) = (piece(runtime, it[0])?, piece(runtime, it[1])?, it[2].int() as u64);
    let Some(last) = text.len().checked_sub(wanted.len()) else { return Ok(Value::Int(-1)) };
    let is_there = |&at: &usize| text[at..].starts_with(&wanted);
    let from = from.min(last as u64 + 1) as usize;
    let found = if is_backward {
        (0..=from.min(last)).rfind(is_there)
    } else {
        (from..=last).find(is_there)
    };
    Ok(found.map_or(Value::Int(-1), Value::from))
}

fn parsed(
    runtime: &mut Runtime,
    it: &[Value],
    parse: impl FnOnce(&mut Scanner) -> Option<Value>,
) -> Outcome {
    let bytes = c_string(runtime, it[0], usize::MAX)?;
    let mut scanner = Scanner::new(&bytes);
    scanner.skip_spaces();
    let value = parse(&mut scanner);
    if let Some((block, index)) = it[0].cell().filter(|_| it[1] != Value::NULL) {
        let taken = value.map_or(0, |_| scanner.at as i32);
        runtime.heap.store(it[1], 0, Value::Pointer(block, index + taken))?;
    }
    Ok(value.unwrap_or(Value::Int(0)))
}
