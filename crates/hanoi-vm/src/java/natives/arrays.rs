//! Making, filling, copying and sorting arrays.

use super::index;
use crate::ir::{Form, ShapeId};
use crate::machine::{CELL, Gathered, Native, Outcome, Runtime, Stop, Value};

pub fn find(name: &str) -> Option<Native> {
    Some(match name {
        "lengthOf" => length,
        "like" => {
            |runtime, a| array(runtime, &[Value::Int(runtime.heap.block(a[0])?.shape.into()), a[1]])
        }
        "isArray" => |runtime, a| {
            Ok(matches!(runtime.shape(runtime.heap.block(a[0])?.shape).form, Form::Array(..))
                .into())
        },
        "fill" => |runtime, a| {
            check_store(runtime, a[0], a[a.len() - 1])?;
            match *a {
                [array, from, to, value] => {
                    range(runtime, array, index(from), index(to))?.fill(value)
                }
                _ => runtime.heap.block_mut(a[0])?.cells.fill(a[1]),
            }
            Ok(Value::NULL)
        },
        "sortRange" => sort,
        "move" => move_cells,
        _ => return None,
    })
}

/// `Arrays.fill(table, -1)` compiles for an `int[][]` and for a `Long[]`, and throws.
fn check_store(runtime: &Runtime, array: Value, value: Value) -> Outcome<()> {
    let Ok(block) = runtime.heap.block(value) else { return Ok(()) };
    let (stored, array) =
        (runtime.shape(block.shape), runtime.shape(runtime.heap.block(array)?.shape));
    let is_item = |&it: &ShapeId| array.name.strip_suffix("[]") == Some(&runtime.shape(it).name);
    if array.name == "Object[]" || is_item(&block.shape) || stored.supers.iter().any(is_item) {
        return Ok(());
    }
    Err(Stop::raise("ArrayStoreException", &stored.name))
}

/// Takes an array and what is about to be stored in it, and gives the latter.
pub fn storable(runtime: &mut Runtime, a: &[Value]) -> Outcome {
    check_store(runtime, a[0], a[1]).map(|()| a[1])
}

pub fn length(runtime: &mut Runtime, a: &[Value]) -> Outcome {
    Ok(runtime.heap.block(a[0])?.cells.len().into())
}

/// A shape, and the cells.
pub fn filled(runtime: &mut Runtime, a: &[Value]) -> Outcome {
    Ok(Value::Pointer(runtime.heap.add_cells(a[0].int() as ShapeId, &a[1..])?, 0))
}

/// A shape and a length for each dimension.
pub fn array(runtime: &mut Runtime, a: &[Value]) -> Outcome {
    if let Some(negative) = a.iter().find(|it| it.int() < 0) {
        return Err(Stop::raise("NegativeArraySizeException", &negative.int().to_string()));
    }
    let (shape, length, inner) = (a[0].int() as ShapeId, index(a[1]), &a[2..]);
    let zero = match runtime.shape(shape).form {
        Form::Array(item, _) => runtime.fresh(item, true, &[])?,
        _ => Value::NULL,
    };
    let handle = runtime.heap.add_filled(shape, length, zero)?;
    for at in (0..length).take_while(|_| !inner.is_empty()) {
        runtime.heap.at_mut(handle).cells[at] = array(runtime, inner)?;
    }
    Ok(Value::Pointer(handle, 0))
}

pub fn copy(runtime: &mut Runtime, a: &[Value]) -> Outcome {
    let original = runtime.heap.block(a[0])?;
    let (shape, length) = (original.shape, original.cells.len());
    let copy = Value::Pointer(runtime.heap.add_filled(shape, length, Value::NULL)?, 0);
    move_cells(runtime, &[a[0], Value::Int(0), copy, Value::Int(0), length.into()]).map(|_| copy)
}

fn range(runtime: &mut Runtime, array: Value, from: usize, to: usize) -> Outcome<&mut [Value]> {
    let cells = &mut runtime.heap.block_mut(array)?.cells;
    let length = cells.len();
    cells.get_mut(from..to).ok_or_else(|| Stop::index(to as i64, length))
}

/// As `System.arraycopy`.
fn move_cells(runtime: &mut Runtime, a: &[Value]) -> Outcome {
    let [from, to, count] = [a[1], a[3], a[4]].map(index);
    runtime.heap.reserve(count, CELL)?;
    let moved = range(runtime, a[0], from, from.saturating_add(count))?.to_vec();
    range(runtime, a[2], to, to.saturating_add(count))?.copy_from_slice(&moved);
    runtime.gather(Gathered::Joined);
    Ok(Value::NULL)
}

/// Of numbers. Their bits are sorted, since that needs less code than comparing values.
fn sort(runtime: &mut Runtime, a: &[Value]) -> Outcome {
    const SIGN: u64 = 1 << 63;
    let cells = range(runtime, a[0], index(a[1]), index(a[2]))?;
    let key = |value: &Value| match *value {
        Value::Real(it) if it.is_nan() => u64::MAX,
        Value::Real(it) => {
            if it.is_sign_negative() {
                !it.to_bits()
            } else {
                it.to_bits() | SIGN
            }
        }
        _ => value.int() as u64 ^ SIGN,
    };
    let keys = std::collections::BinaryHeap::from_iter(cells.iter().map(key)).into_sorted_vec();
    for (cell, key) in cells.iter_mut().zip(keys) {
        *cell = match cell {
            Value::Real(_) => {
                Value::Real(f64::from_bits(if key < SIGN { !key } else { key ^ SIGN }))
            }
            _ => Value::Int((key ^ SIGN) as i64),
        };
    }
    Ok(Value::NULL)
}
