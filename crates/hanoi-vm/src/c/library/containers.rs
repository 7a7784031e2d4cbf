//! What a `vector` and a `string` do alike. Each takes the container's address first.

use crate::Fault;
use crate::machine::{CELL, Gathered, Handle, Native, Outcome, Runtime, Stop, UNIT, Value};

pub fn native(name: &str) -> Option<Native> {
    Some(match name {
        "size" => |runtime, it| Ok(runtime.heap.at(own(runtime, it[0])?).len().into()),
        "is_empty" => |runtime, it| Ok((runtime.heap.at(own(runtime, it[0])?).len() == 0).into()),
        "begin" => |runtime, it| Ok(Value::Pointer(own(runtime, it[0])?, 0)),
        "end" => |runtime, it| from_end(runtime, it[0], 0),
        "back" => |runtime, it| from_end(runtime, it[0], 1),
        "item" => |runtime, it| {
            let handle = own(runtime, it[0])?;
            let index = i32::try_from(it[1].int());
            Ok(Value::Pointer(
                handle,
                index.map_err(|_| Stop::index(it[1].int(), runtime.heap.at(handle).len()))?,
            ))
        },
        "push" => push,
        "pop" => |runtime, it| {
            from_end(runtime, it[0], 1)?;
            let block = runtime.heap.at_mut(own(runtime, it[0])?);
            Ok((block.cells.pop().is_some() || block.text.pop().is_some()).into())
        },
        "insert" => insert,
        "erase" => erase,
        "take" => |runtime, it| {
            let (to, from) = (own(runtime, it[0])?, runtime.heap.handle(it[1])?);
            runtime.heap.at_mut(to).cells = std::mem::take(&mut runtime.heap.at_mut(from).cells);
            Ok(Value::NULL)
        },
        "swap" => |runtime, it| swap(runtime, it[0], it[1]).map(|()| Value::NULL),
        // Takes a list of nodes, and the address of one's value.
        "place_of_node" => |runtime, it| {
            let node = Value::Owned(runtime.heap.handle(it[1])?);
            let place =
                runtime.heap.at(own(runtime, it[0])?).cells.iter().position(|&it| it == node);
            place.map(Value::from).ok_or_else(|| Stop::fault(Fault::Freed, &[]))
        },
        _ => return None,
    })
}

/// The block of the aggregate at that address.
#[inline]
pub fn own(runtime: &Runtime, address: Value) -> Outcome<Handle> {
    runtime.heap.handle(runtime.heap.load(address, 0)?)
}

/// Takes an array or a pointer, which may be null.
pub fn count(runtime: &mut Runtime, it: &[Value]) -> Outcome {
    Ok(it[0].cell().map_or(0, |it| runtime.heap.at(it.0).len()).into())
}

fn from_end(runtime: &Runtime, address: Value, by: usize) -> Outcome {
    let handle = own(runtime, address)?;
    let index = runtime
        .heap
        .at(handle)
        .len()
        .checked_sub(by)
        .ok_or_else(|| Stop::fault(Fault::Empty, &[]))?;
    Ok(Value::Pointer(handle, index as i32))
}

fn push(runtime: &mut Runtime, it: &[Value]) -> Outcome {
    let handle = own(runtime, it[0])?;
    let is_text = runtime.heap.at(handle).is_text();
    runtime.heap.reserve(1, if is_text { UNIT } else { CELL })?;
    let block = runtime.heap.at_mut(handle);
    if is_text {
        block.text.push((it[1].int() as u8).into());
    } else {
        block.cells.push(it[1]);
    }
    runtime.gather(Gathered::Kept);
    Ok(it[0])
}

/// A place in a block, or its end.
fn place(runtime: &Runtime, handle: Handle, index: Value) -> Outcome<usize> {
    let length = runtime.heap.at(handle).len();
    usize::try_from(index.int())
        .ok()
        .filter(|&it| it <= length)
        .ok_or_else(|| Stop::index(index.int(), length))
}

/// Takes a place, a count and a value of its own.
fn insert(runtime: &mut Runtime, it: &[Value]) -> Outcome {
    let handle = own(runtime, it[0])?;
    let (at, count) =
        (place(runtime, handle, it[1])?, usize::try_from(it[2].int() as u64).unwrap_or(usize::MAX));
    let (heap, value) = (&mut runtime.heap, it[3]);
    if heap.at(handle).is_text() {
        heap.reserve(count, UNIT)?;
        heap.at_mut(handle)
            .text
            .splice(at..at, std::iter::repeat_n((value.int() as u8).into(), count));
    } else {
        heap.reserve(count, CELL)?;
        heap.at_mut(handle).cells.splice(at..at, std::iter::repeat_n(value, count));
        for index in (at + 1..at + count).take_while(|_| matches!(value, Value::Owned(_))) {
            heap.at_mut(handle).cells[index] = heap.copy(value)?;
        }
    }
    Ok(Value::Pointer(handle, at as i32))
}

/// Takes the first place and the end.
fn erase(runtime: &mut Runtime, it: &[Value]) -> Outcome {
    let handle = own(runtime, it[0])?;
    let length = runtime.heap.at(handle).len();
    let (start, end) = (place(runtime, handle, it[1])?, it[2].int() as usize);
    if end < start || it[2].int() > length as i64 {
        return Err(Stop::index(it[2].int() - 1, length));
    }
    let block = runtime.heap.at_mut(handle);
    if block.is_text() {
        block.text.drain(start..end);
    } else {
        block.cells.drain(start..end);
    }
    Ok(Value::Pointer(handle, start as i32))
}

/// Takes two addresses. An aggregate stays where it is, and its contents move.
fn swap(runtime: &mut Runtime, a: Value, b: Value) -> Outcome<()> {
    let (x, y) = (runtime.heap.load(a, 0)?, runtime.heap.load(b, 0)?);
    let (Value::Owned(first), Value::Owned(second)) = (x, y) else {
        runtime.heap.store(a, 0, y)?;
        return runtime.heap.store(b, 0, x);
    };
    let heap = &mut runtime.heap;
    let held = |heap: &mut crate::machine::Heap, it| {
        let block = heap.at_mut(it);
        (std::mem::take(&mut block.cells), std::mem::take(&mut block.text))
    };
    if first != second {
        for (handle, (cells, text)) in [(second, held(heap, first)), (first, held(heap, second))] {
            (heap.at_mut(handle).cells, heap.at_mut(handle).text) = (cells, text);
        }
    }
    Ok(())
}
