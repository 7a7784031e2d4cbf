//! Standard input, and the chains of writers that end in standard output. Each buffers just as
//! much as Java's does, since what is never flushed is lost.

use super::format::format;
use super::{encoded, index, spelling, units};
use crate::machine::{Gathered, Native, Outcome, Runtime, Stop, UNIT, Value};

/// The cells of a `Sink`.
const KIND: i64 = 0;
const NEXT: i64 = 1;
const BUFFER: i64 = 2;
const CAPACITY: i64 = 3;
const USED: i64 = 4;
const IS_CLOSED: i64 = 5;
const FLUSHES_LINES: i64 = 6;

/// Its kinds. Any other drops what it gets.
const CONSOLE: i64 = 1;
const PRINTER: i64 = 2;
const CHARS: i64 = 3;
const ENCODER: i64 = 4;
const BYTES: i64 = 5;

pub fn find(name: &str) -> Option<Native> {
    Some(match name {
        "write" => |runtime, a| {
            let text = units(runtime, a[1])?.to_vec();
            put(runtime, a[0], &text).map(|()| a[0])
        },
        "print" | "append" => |runtime, a| print(runtime, a, false),
        "println" => |runtime, a| print(runtime, a, true),
        "printFormatted" => |runtime, a| {
            let mut text = Vec::with_capacity(64);
            let formatted = format(runtime, a[1], a[2], &mut text);
            put(runtime, a[0], &text).and(formatted)?;
            end_line(runtime, a[0])
        },
        "flush" => |runtime, a| flush(runtime, a[0]).map(|()| a[0]),
        "drain" => |runtime, a| drain(runtime, a[0]).map(|()| a[0]),
        "nextLine" => next_line,
        "nextByte" => |runtime, _| {
            let byte = runtime.console.unread()?.first().copied();
            runtime.console.position += usize::from(byte.is_some());
            Ok(Value::Int(byte.map_or(-1, i64::from)))
        },
        _ => return None,
    })
}

/// With its end. Null if there is none.
fn next_line(runtime: &mut Runtime, _: &[Value]) -> Outcome {
    let Some(line) = runtime.console.unread()?.split_inclusive(|&it| it == b'\n').next() else {
        return Ok(Value::NULL);
    };
    let (text, length) = (String::from_utf8_lossy(line).into_owned(), line.len());
    runtime.console.position += length;
    encoded(runtime, &text)
}

fn print(runtime: &mut Runtime, a: &[Value], ends_line: bool) -> Outcome {
    let mut text = Vec::with_capacity(64);
    if a.len() > 1 {
        spelling::write(runtime, &a[1..], &mut text)?;
    }
    text.extend(ends_line.then_some(u16::from(b'\n')));
    put(runtime, a[0], &text)?;
    if ends_line { end_line(runtime, a[0]) } else { Ok(a[0]) }
}

fn end_line(runtime: &mut Runtime, sink: Value) -> Outcome {
    if runtime.heap.load(sink, FLUSHES_LINES)? == true.into() {
        flush(runtime, sink)?;
    }
    Ok(sink)
}

/// A printer never throws.
fn quietly(outcome: Outcome<()>) -> Outcome<()> {
    outcome.or_else(|stop| if matches!(*stop, Stop::Raise(..)) { Ok(()) } else { Err(stop) })
}

/// Its kind, or none if it is closed and takes that quietly.
fn open_kind(runtime: &Runtime, sink: Value) -> Outcome<i64> {
    match (runtime.heap.load(sink, KIND)?.int(), runtime.heap.load(sink, IS_CLOSED)?.int()) {
        (kind, 0) => Ok(kind),
        (CHARS | ENCODER, _) => Err(Stop::raise("IOException", "Stream closed")),
        _ => Ok(0),
    }
}

fn flush(runtime: &mut Runtime, sink: Value) -> Outcome<()> {
    let next = runtime.heap.load(sink, NEXT)?;
    match open_kind(runtime, sink)? {
        PRINTER => quietly(flush(runtime, next)),
        CHARS | ENCODER | BYTES => drain(runtime, sink).and_then(|()| flush(runtime, next)),
        _ => Ok(()),
    }
}

fn drain(runtime: &mut Runtime, sink: Value) -> Outcome<()> {
    let (next, buffer) = (runtime.heap.load(sink, NEXT)?, runtime.heap.load(sink, BUFFER)?);
    let text = std::mem::take(&mut runtime.heap.block_mut(buffer)?.text);
    runtime.heap.store(sink, USED, Value::Int(0))?;
    runtime.console.held -= text.len();
    if text.is_empty() { Ok(()) } else { put(runtime, next, &text) }
}

fn bytes_of(unit: u16) -> usize {
    match unit {
        ..0x80 => 1,
        0x80..0x800 | 0xd800..0xe000 => 2,
        _ => 3,
    }
}

/// The library keeps a chain short.
fn put(runtime: &mut Runtime, sink: Value, text: &[u16]) -> Outcome<()> {
    match open_kind(runtime, sink)? {
        CONSOLE => runtime.console.print_units(text),
        PRINTER => quietly(put(runtime, runtime.heap.load(sink, NEXT)?, text)),
        kind @ (CHARS | ENCODER | BYTES) => buffer(runtime, sink, kind, text),
        _ => Ok(()),
    }
}

fn buffer(runtime: &mut Runtime, sink: Value, kind: i64, mut text: &[u16]) -> Outcome<()> {
    let capacity = index(runtime.heap.load(sink, CAPACITY)?);
    let size_of = |it: u16| if kind == CHARS { 1 } else { bytes_of(it) };
    if kind == BYTES {
        let size: usize = text.iter().map(|&it| size_of(it)).sum();
        if size >= capacity || size + index(runtime.heap.load(sink, USED)?) > capacity {
            drain(runtime, sink)?;
        }
        if size >= capacity {
            return put(runtime, runtime.heap.load(sink, NEXT)?, text);
        }
    }
    runtime.gather(Gathered::Kept);
    while !text.is_empty() {
        let (mut used, mut count) = (index(runtime.heap.load(sink, USED)?), 0);
        // An encoder takes both halves of a surrogate pair, or neither.
        let needs = |it: u16| {
            size_of(it) + if kind == ENCODER && (0xd800..0xdc00).contains(&it) { 2 } else { 0 }
        };
        while count < text.len() && (used == 0 || used + needs(text[count]) <= capacity) {
            used += size_of(text[count]);
            count += 1;
        }
        runtime.heap.reserve(count, UNIT)?;
        runtime
            .heap
            .block_mut(runtime.heap.load(sink, BUFFER)?)?
            .text
            .extend_from_slice(&text[..count]);
        runtime.heap.store(sink, USED, used.into())?;
        runtime.console.held += count;
        text = &text[count..];
        if !text.is_empty() || kind == CHARS && used == capacity {
            drain(runtime, sink)?;
        }
    }
    Ok(())
}
