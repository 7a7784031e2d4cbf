//! The list inside every collection. Its object's cells are that list, how many of its first cells
//! are vacant, and how often it has changed in size.

use super::index;
use crate::machine::{CELL, Gathered, Native, Outcome, Runtime, Stop, Value};

/// Only a longer list has vacant cells, which keep a queue fast but would show in a trace.
const LONGEST_SHIFTED: usize = 4096;

pub fn find(name: &str) -> Option<Native> {
    Some(match name {
        "count" => |runtime, a| Ok(items(runtime, a[0])?.len().into()),
        "at" => |runtime, a| {
            let items = items(runtime, a[0])?;
            items.get(index(a[1])).copied().ok_or_else(|| Stop::index(a[1].int(), items.len()))
        },
        "replaceAt" => |runtime, a| {
            edit(runtime, a, 0, |cells, vacant, at| {
                std::mem::replace(&mut cells[*vacant + at], a[2])
            })
        },
        "insertAt" => insert,
        "append" => |runtime, a| {
            let end = items(runtime, a[0])?.len().into();
            insert(runtime, &[a[0], end, a[1]])
        },
        "takeAt" => take,
        "position" => |runtime, a| {
            Ok(Value::Int(
                items(runtime, a[0])?.iter().position(|it| *it == a[1]).map_or(-1, |it| it as i64),
            ))
        },
        _ => return None,
    })
}

fn items(runtime: &Runtime, store: Value) -> Outcome<&[Value]> {
    let (list, vacant) = (runtime.heap.load(store, 0)?, runtime.heap.load(store, 1)?);
    Ok(runtime.heap.block(list)?.cells.get(index(vacant)..).unwrap_or(&[]))
}

/// At an index that may be up to `beyond` past the last.
fn edit(
    runtime: &mut Runtime,
    a: &[Value],
    beyond: usize,
    change: impl FnOnce(&mut Vec<Value>, &mut usize, usize) -> Value,
) -> Outcome {
    let (length, at) = (items(runtime, a[0])?.len(), index(a[1]));
    if at >= length + beyond {
        return Err(Stop::index(a[1].int(), length));
    }
    let heap = &mut runtime.heap;
    let (list, mut vacant) = (heap.load(a[0], 0)?, index(heap.load(a[0], 1)?));
    let cells = &mut heap.block_mut(list)?.cells;
    vacant = vacant.min(cells.len());
    let result = change(cells, &mut vacant, at);
    if cells.len() - vacant != length {
        heap.store(a[0], 1, vacant.into())?;
        heap.store(a[0], 2, Value::Int(i64::from(heap.load(a[0], 2)?.int() as i32) + 1))?;
    }
    Ok(result)
}

fn insert(runtime: &mut Runtime, a: &[Value]) -> Outcome {
    let length = items(runtime, a[0])?.len();
    let needs_room =
        length > LONGEST_SHIFTED && index(a[1]) == 0 && index(runtime.heap.load(a[0], 1)?) == 0;
    let room = if needs_room { length / 4 } else { 0 };
    runtime.heap.reserve(1 + room, CELL)?;
    runtime.gather(Gathered::Kept);
    edit(runtime, a, 1, |cells, vacant, at| {
        if needs_room {
            cells.resize(length + room, Value::NULL);
            cells.copy_within(..length, room);
            cells[..room].fill(Value::NULL);
            *vacant = room;
        }
        if at == 0 && *vacant > 0 {
            *vacant -= 1;
            cells[*vacant] = a[2];
        } else {
            cells.insert(*vacant + at, a[2]);
        }
        Value::NULL
    })
}

fn take(runtime: &mut Runtime, a: &[Value]) -> Outcome {
    edit(runtime, a, 0, |cells, vacant, at| {
        let taken = if at == 0 && cells.len() > LONGEST_SHIFTED {
            *vacant += 1;
            std::mem::replace(&mut cells[*vacant - 1], Value::NULL)
        } else {
            cells.remove(*vacant + at)
        };
        if *vacant > cells.len() / 2 {
            cells.drain(..std::mem::take(vacant));
        }
        taken
    })
}
