//! `String`, `StringBuilder` and `StringBuffer`, which are all text blocks.

use super::format::format;
use super::spelling::{append, join};
use super::{index, patterns, string, units};
use crate::ir::Form;
use crate::machine::{Gathered, Native, Outcome, Runtime, Stop, UNIT, Value};

const OUT_OF_BOUNDS: &str = "StringIndexOutOfBoundsException";

pub fn find(name: &str) -> Option<Native> {
    Some(match name {
        "length" => |runtime, a| Ok(units(runtime, a[0])?.len().into()),
        "charAt" => char_at,
        "valueOf" => join,
        "equals" => |runtime, a| {
            let is_string =
                a[1].cell().is_some_and(|it| runtime.heap.at(it.0).shape == runtime.text_shape);
            if is_string {
                same_text(runtime, a)
            } else {
                units(runtime, a[0]).map(|_| false.into())
            }
        },
        "compareTo" => |runtime, a| {
            let (left, right) = (units(runtime, a[0])?, units(runtime, a[1])?);
            let first = left
                .iter()
                .zip(right)
                .map(|(&a, &b)| i64::from(a) - i64::from(b))
                .find(|&it| it != 0);
            Ok(Value::Int(first.unwrap_or(left.len() as i64 - right.len() as i64)))
        },
        "hashCode" => |runtime, a| {
            let hash = units(runtime, a[0])?
                .iter()
                .fold(0i32, |all, &it| all.wrapping_mul(31).wrapping_add(it.into()));
            Ok(Value::Int(hash.into()))
        },
        "startsWith" => |runtime, a| {
            let (rest, start) = (
                units(runtime, a[0])?.get(a.get(2).map_or(0, |&it| index(it))..),
                units(runtime, a[1])?,
            );
            Ok(rest.is_some_and(|it| it.starts_with(start)).into())
        },
        "search" => search,
        "span" => |runtime, a| {
            let (rest, letters) =
                (units(runtime, a[0])?.iter().skip(index(a[1])), units(runtime, a[2])?);
            let passed = rest.take_while(|it| Value::from(letters.contains(it)) == a[3]).count();
            Ok(Value::Int(a[1].int() + passed as i64))
        },
        "part" => |runtime, a| {
            let part = units(runtime, a[0])?.get(index(a[1])..index(a[2])).unwrap_or(&[]).to_vec();
            string(runtime, &part)
        },
        "formatAll" => |runtime, a| {
            let mut text = vec![];
            format(runtime, a[0], a[1], &mut text)?;
            runtime.gather(Gathered::Joined);
            string(runtime, &text)
        },
        "findMatch" => |runtime, a| {
            let found = patterns::search(
                units(runtime, a[1])?,
                units(runtime, a[0])?,
                index(a[2]),
                a[3] == true.into(),
            )?;
            Ok(Value::Int(found.map_or(-1, |it| (it.start as i64) << 32 | it.end as i64)))
        },
        "newBuilder" => |runtime, _| empty(runtime, "StringBuilder"),
        "newBuffer" => |runtime, _| empty(runtime, "StringBuffer"),
        "append" => |runtime, a| {
            runtime.gather(Gathered::Kept);
            append(runtime, a[0], &a[1..])
        },
        "splice" => splice,
        "flip" => |runtime, a| {
            runtime.heap.block_mut(a[0])?.text.reverse();
            Ok(a[0])
        },
        _ => return None,
    })
}

pub fn same_text(runtime: &mut Runtime, a: &[Value]) -> Outcome {
    Ok((units(runtime, a[0])? == units(runtime, a[1])?).into())
}

fn empty(runtime: &mut Runtime, class: &str) -> Outcome {
    let shape = runtime.shapes.iter().position(|it| it.form == Form::Text && it.name == class);
    Ok(Value::Pointer(runtime.heap.add_text(shape.unwrap_or(0) as u32, &[])?, 0))
}

fn char_at(runtime: &mut Runtime, a: &[Value]) -> Outcome {
    let (block, at) = (runtime.heap.block(a[0])?, a[1].int());
    match block.text.get(index(a[1])) {
        Some(&unit) => Ok(Value::Int(unit.into())),
        None if block.shape == runtime.text_shape => {
            Err(Stop::raise(OUT_OF_BOUNDS, &format!("String index out of range: {at}")))
        }
        None => {
            Err(Stop::raise(OUT_OF_BOUNDS, &format!("index {at}, length {}", block.text.len())))
        }
    }
}

/// For a part, from a place, and perhaps backwards.
fn search(runtime: &mut Runtime, a: &[Value]) -> Outcome {
    let (text, part, from) = (units(runtime, a[0])?, units(runtime, a[1])?, a[2].int());
    let is_at = |&at: &i64| text[at as usize..].starts_with(part);
    let length = text.len() as i64;
    let found = if a[3] == true.into() {
        (0..=from.min(length)).rfind(is_at)
    } else {
        (from.clamp(0, length)..=length).find(is_at)
    };
    Ok(Value::Int(found.unwrap_or(-1)))
}

/// Replaces a range of a builder with a string.
fn splice(runtime: &mut Runtime, a: &[Value]) -> Outcome {
    let (from, to, new) = (index(a[1]), index(a[2]), units(runtime, a[3])?.to_vec());
    runtime.heap.reserve(new.len(), UNIT)?;
    if !new.is_empty() {
        runtime.gather(Gathered::Kept);
    }
    let text = &mut runtime.heap.block_mut(a[0])?.text;
    match text.get_mut(from..to) {
        Some(old) if old.len() == new.len() => old.copy_from_slice(&new),
        Some(_) => {
            let rest = text.split_off(to);
            text.truncate(from);
            text.extend_from_slice(&new);
            text.extend_from_slice(&rest);
        }
        None => return Err(Stop::index(a[1].int(), text.len())),
    }
    Ok(a[0])
}
