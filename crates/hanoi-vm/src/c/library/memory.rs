//! Making and freeing blocks, and the functions of C's that take any memory as bytes.

use super::strings::c_string;
use crate::ir::{Form, Num, ShapeId};
use crate::machine::{CELL, Gathered, Handle, Kind, Native, Outcome, Runtime, Stop, Value};
use crate::{Ending, Fault, Unsupported};

pub fn native(name: &str) -> Option<Native> {
    Some(match name {
        "malloc" => malloc,
        "realloc" => realloc,
        "free" => free,
        "memset" => memset,
        "memmove" => memmove,
        "item_at" => |runtime, it| {
            let (block, index, shape) = typed(runtime, it[0])?;
            Ok(Value::Opaque(block, index.saturating_add(it[1].int() as i32), shape))
        },
        "exit" => |_, _| Err(Stop::end(Ending::Finished { result: None })),
        "assert" => |_, it| {
            if it[0].int() == 0 { Err(Stop::fault(Fault::Assertion, &[])) } else { Ok(it[0]) }
        },
        "empty" => |_, _| Err(Stop::fault(Fault::Empty, &[])),
        "refuse" => |runtime, it| {
            let name = String::from_utf8_lossy(&c_string(runtime, it[1], usize::MAX)?).into_owned();
            let what = if it[0].int() == 0 { Unsupported::Named } else { Unsupported::HashOrder };
            Err(Stop::unsupported(what, &[&name]))
        },
        "address" => |_, _| Err(Stop::unsupported(Unsupported::Addresses, &[])),
        _ => return None,
    })
}

/// Takes a shape, whether it is zeroed, and the lengths that the shape leaves open.
pub fn fresh(runtime: &mut Runtime, it: &[Value]) -> Outcome {
    runtime.fresh(it[0].int() as ShapeId, it[1].int() != 0, &it[2..])
}

/// Takes a shape, a length, and the first values.
pub fn filled(runtime: &mut Runtime, it: &[Value]) -> Outcome {
    let (shape, values) = (it[0].int() as ShapeId, &it[2..]);
    let handle = runtime.heap.add_cells(shape, values)?;
    if let Form::Array(item, _) = runtime.shape(shape).form {
        let rest = (it[1].int() as u64).saturating_sub(values.len() as u64);
        runtime.grow(handle, rest, item, true, &[])?;
    }
    Ok(Value::Owned(handle))
}

/// Takes an array, a text to start it with, and whether its items are signed.
pub fn letters(runtime: &mut Runtime, it: &[Value]) -> Outcome {
    let num = if it[2].int() == 0 { Num::U8 } else { Num::I8 };
    for (at, unit) in (0..).zip(runtime.heap.block(it[1])?.text.clone()) {
        runtime.heap.store(it[0], at, Value::Int(num.wrap(unit.into())))?;
    }
    Ok(it[0])
}

pub fn copy(runtime: &mut Runtime, it: &[Value]) -> Outcome {
    runtime.heap.copy(it[0])
}

/// Takes an object's address, which it gives back, and its new value.
pub fn assign(runtime: &mut Runtime, it: &[Value]) -> Outcome {
    let heap = &mut runtime.heap;
    let (to, mut from) = (heap.handle(heap.load(it[0], 0)?)?, it[1]);
    // It may be a part of what it replaces, as in `tree = tree.children[0]`.
    if heap.at(to).cells.iter().any(|it| matches!(it, Value::Owned(_))) {
        from = heap.copy(from)?;
    }
    heap.overwrite(to, heap.handle(from)?)?;
    runtime.gather(Gathered::Joined);
    Ok(it[0])
}

pub fn closure(runtime: &mut Runtime, it: &[Value]) -> Outcome {
    Ok(Value::Pointer(runtime.heap.add_cells(0, it)?, 0))
}

fn allocated(runtime: &mut Runtime, handle: Handle, item: ShapeId) -> Value {
    let block = runtime.heap.at_mut(handle);
    (block.kind, block.shape) = (Kind::Allocated, item);
    Value::Pointer(handle, 0)
}

/// Takes a shape, and perhaps a value.
pub fn new_one(runtime: &mut Runtime, it: &[Value]) -> Outcome {
    let handle = runtime.heap.add_cells(0, &[it.get(1).copied().unwrap_or(Value::Unset)])?;
    Ok(allocated(runtime, handle, it[0].int() as ShapeId))
}

/// Takes the shape of the items, and the array.
pub fn new_array(runtime: &mut Runtime, it: &[Value]) -> Outcome {
    let handle = runtime.heap.handle(it[1])?;
    Ok(allocated(runtime, handle, it[0].int() as ShapeId))
}

/// Until it is given a type, the block holds its size and whether it is zeroed.
fn malloc(runtime: &mut Runtime, it: &[Value]) -> Outcome {
    let handle = runtime.heap.add_cells(0, it)?;
    allocated(runtime, handle, 0);
    Ok(Value::Opaque(handle, 0, 0))
}

fn own_block(runtime: &Runtime, pointer: Value) -> Outcome<Handle> {
    match pointer.cell().ok_or_else(|| Stop::unusable(pointer))? {
        (handle, 0) if runtime.heap.at(handle).kind == Kind::Allocated => Ok(handle),
        _ => Err(Stop::fault(Fault::BadFree, &[])),
    }
}

pub fn free(runtime: &mut Runtime, it: &[Value]) -> Outcome {
    if it[0] != Value::NULL {
        runtime.heap.end(own_block(runtime, it[0])?, Kind::Freed);
    }
    Ok(Value::NULL)
}

/// It leaves the block where it is, as the real one may.
fn realloc(runtime: &mut Runtime, it: &[Value]) -> Outcome {
    if it[0] == Value::NULL {
        return malloc(runtime, &[it[1], Value::Int(0)]);
    }
    let handle = own_block(runtime, it[0])?;
    let (item, length) = (runtime.heap.at(handle).shape, runtime.heap.at(handle).len() as u64);
    if item == 0 {
        return malloc(runtime, &[it[1], Value::Int(0)]);
    }
    let count = it[1].int() as u64 / runtime.shape(item).bytes.max(1);
    runtime.heap.at_mut(handle).cells.truncate(count.min(length) as usize);
    runtime.grow(handle, count.saturating_sub(length), item, false, &[])?;
    Ok(Value::Opaque(handle, 0, item))
}

/// To `void *`. Takes the shape of what it points to.
pub fn forget_type(_: &mut Runtime, it: &[Value]) -> Outcome {
    Ok(it[0]
        .cell()
        .map_or(it[0], |(block, index)| Value::Opaque(block, index, it[1].int() as ShapeId)))
}

/// From `void *`. Memory from `malloc` takes the first type that it is given.
pub fn recall_type(runtime: &mut Runtime, it: &[Value]) -> Outcome {
    let (Value::Opaque(handle, index, known), wanted) = (it[0], it[1].int() as ShapeId) else {
        return Ok(it[0]);
    };
    let block = runtime.heap.at_mut(handle);
    let known = if known == 0 { block.shape } else { known };
    if let (0, Kind::Allocated, &[bytes, is_zeroed]) = (known, block.kind, &*block.cells) {
        block.cells.clear();
        block.shape = wanted;
        let size = runtime.shape(wanted).bytes;
        if size == 0 {
            return Err(Stop::unsupported(Unsupported::Named, &["malloc → T (*)[n]"]));
        }
        runtime.grow(handle, bytes.int() as u64 / size, wanted, is_zeroed.int() != 0, &[])?;
    } else if known != wanted && known != 0 {
        return Err(reinterpreting(runtime, known, wanted));
    }
    Ok(Value::Pointer(handle, index))
}

fn reinterpreting(runtime: &Runtime, from: ShapeId, to: ShapeId) -> Box<Stop> {
    Stop::unsupported(
        Unsupported::Reinterpreting,
        &[&runtime.shape(from).name, &runtime.shape(to).name],
    )
}

pub fn distance(_: &mut Runtime, it: &[Value]) -> Outcome {
    match (it[0].cell(), it[1].cell()) {
        (Some(a), Some(b)) if a.0 == b.0 => Ok(Value::Int(i64::from(a.1) - i64::from(b.1))),
        (None, None) => Ok(Value::Int(0)),
        _ => Err(Stop::unsupported(Unsupported::Addresses, &[])),
    }
}

/// Of an array whose length was not known.
pub fn size(runtime: &mut Runtime, it: &[Value]) -> Outcome {
    let block = runtime.heap.block(it[0])?;
    let Form::Array(item, _) = runtime.shape(block.shape).form else { return Ok(Value::Int(0)) };
    let (count, first) = (block.len() as i64, block.cells.first().copied());
    let each = match (runtime.shape(item).bytes, first) {
        (0, Some(first)) => size(runtime, &[first])?.int(),
        (bytes, _) => bytes as i64,
    };
    Ok(Value::Int(count.wrapping_mul(each)))
}

/// A `void *` as a block, a cell, and the shape of its cells.
fn typed(runtime: &Runtime, pointer: Value) -> Outcome<(Handle, i32, ShapeId)> {
    let handle = runtime.heap.handle(pointer)?;
    match (pointer, runtime.heap.at(handle).shape) {
        (Value::Opaque(_, index, shape @ 1..), _) | (Value::Opaque(_, index, 0), shape @ 1..) => {
            Ok((handle, index, shape))
        }
        _ => Err(Stop::unsupported(Unsupported::Reinterpreting, &["void", "char"])),
    }
}

/// Visits the numbers and pointers that so many bytes cover, each with its shape and its bytes.
fn cover(
    runtime: &mut Runtime,
    pointer: Value,
    bytes: u64,
    visit: &mut dyn FnMut(&mut Runtime, Value, ShapeId, u64) -> Outcome<()>,
) -> Outcome<()> {
    let (handle, mut index, shape) = typed(runtime, pointer)?;
    let mut left = bytes;
    while left > 0 {
        let cell = Value::Pointer(handle, index);
        let held = runtime.heap.peek(cell, 0)?;
        let whole = match runtime.shape(shape).bytes {
            0 => size(runtime, &[held])?.int().max(1) as u64,
            bytes => bytes,
        };
        let part = left.min(whole);
        let held = if let Value::Unmade(..) = held { runtime.load(cell, 0)? } else { held };
        match (&runtime.shape(shape).form, held) {
            (&Form::Array(item, _), Value::Owned(inner)) => {
                cover(runtime, Value::Opaque(inner, 0, item), part, visit)?
            }
            (Form::Record(fields, _), Value::Owned(inner)) if part == whole => {
                for (at, field) in (0..).zip(fields.clone()) {
                    cover(
                        runtime,
                        Value::Opaque(inner, at, field.shape),
                        runtime.shape(field.shape).bytes,
                        visit,
                    )?;
                }
            }
            (_, Value::Owned(_)) => {
                return Err(Stop::unsupported(
                    Unsupported::Reinterpreting,
                    &[&runtime.shape(shape).name, "char"],
                ));
            }
            _ => visit(runtime, cell, shape, part)?,
        }
        (left, index) = (left - part, index.saturating_add(1));
    }
    Ok(())
}

fn memset(runtime: &mut Runtime, it: &[Value]) -> Outcome {
    let bits = u64::from_ne_bytes([it[1].int() as u8; 8]);
    cover(runtime, it[0], it[2].int() as u64, &mut |runtime, cell, shape, part| {
        let (is_whole, old) = (part == runtime.shape(shape).bytes, runtime.heap.peek(cell, 0)?);
        let value = match runtime.shape(shape).form {
            Form::Number(Num::F64) if is_whole => Value::Real(f64::from_bits(bits)),
            Form::Number(Num::F32) if is_whole => Value::Real(f32::from_bits(bits as u32).into()),
            Form::Number(num) | Form::Char(num) if is_whole => Value::Int(num.wrap(bits as i64)),
            Form::Number(_) if old == Value::Unset => old,
            Form::Number(num) if !num.is_real() => {
                let mask = (1 << (8 * part)) - 1;
                Value::Int(num.wrap(old.int() & !mask | bits as i64 & mask))
            }
            _ if bits == 0 && is_whole => Value::NULL,
            _ => {
                return Err(Stop::unsupported(
                    Unsupported::Reinterpreting,
                    &[&runtime.shape(shape).name, "char"],
                ));
            }
        };
        runtime.heap.store(cell, 0, value)
    })?;
    Ok(it[0])
}

fn memmove(runtime: &mut Runtime, it: &[Value]) -> Outcome {
    let mut all = vec![];
    cover(runtime, it[1], it[2].int() as u64, &mut |runtime, cell, shape, part| {
        runtime.heap.reserve(usize::from(all.len() % 1024 == 1023), 1024 * CELL)?;
        all.push((runtime.heap.peek(cell, 0)?, shape, part));
        Ok(())
    })?;
    let mut all = all.into_iter();
    cover(
        runtime,
        it[0],
        it[2].int() as u64,
        &mut |runtime, cell, shape, part| match all.next() {
            Some((value, from, _)) if from == shape && part == runtime.shape(shape).bytes => {
                runtime.heap.store(cell, 0, value)
            }
            other => Err(reinterpreting(runtime, other.map_or(0, |it| it.1), shape)),
        },
    )?;
    Ok(it[0])
}
