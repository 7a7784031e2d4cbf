//! C++'s streams. Each native takes a stream's address first, and gives it back.

use super::containers::own;
use super::format::Style;
use super::scan::{Scanner, is_space};
use super::stdio::WIDEST;
use super::strings::{c_string, store_bytes};
use crate::ir::Num;
use crate::machine::{Gathered, Handle, Native, Outcome, Runtime, Stop, UNIT, Value};
use crate::{Ending, Unsupported};

/// The fields of `ios`, in their order, and the values that streams.hpp gives them.
const BUFFER: usize = 0;
const DEVICE: usize = 1;
const FLAGS: usize = 2;
const WIDTH: usize = 3;
const PRECISION: usize = 4;
const FILL: usize = 5;
const STATE: usize = 6;
const READ_AT: usize = 7;
const WRITE_AT: usize = 8;
const IN_MEMORY: i64 = 0;
const CONSOLE: i64 = 1;
const AT_END: i64 = 2;
const FAILED: i64 = 4;
const BOOLALPHA: i64 = 1;
const FIXED: i64 = 4;
const HEX: i64 = 8;
const INTERNAL: i64 = 16;
const LEFT: i64 = 32;
const OCT: i64 = 64;
const SCIENTIFIC: i64 = 256;
const SHOWBASE: i64 = 512;
const SHOWPOINT: i64 = 1024;
const SHOWPOS: i64 = 2048;
const SKIPWS: i64 = 4096;
const UPPERCASE: i64 = 16384;

pub const C_OUTPUT: u8 = 1;
const CPP_OUTPUT: u8 = 2;
pub const C_INPUT: u8 = 4;
const CPP_INPUT: u8 = 8;
const UNSYNCED: u8 = 16;

pub fn native(name: &str) -> Option<Native> {
    Some(match name {
        "unsync" => |runtime, _| {
            runtime.console.ways = UNSYNCED;
            Ok(Value::NULL)
        },
        "write_char" => |runtime, it| write_bytes(runtime, it[0], &[it[1].int() as u8]),
        "write_text" => |runtime, it| {
            let text = c_string(runtime, it[1], usize::MAX)?;
            write_bytes(runtime, it[0], &text)
        },
        "write_string" => |runtime, it| {
            let units = &runtime.heap.at(own(runtime, it[1])?).text;
            let text: Vec<u8> = units.iter().map(|&it| it as u8).collect();
            write_bytes(runtime, it[0], &text)
        },
        "write_raw" => |runtime, it| put(runtime, it[0], &[it[1].int() as u8]),
        "write_line_end" => |runtime, it| put(runtime, it[0], b"\n"),
        "write_bool" => |runtime, it| match fields(runtime, it[0])?.1[FLAGS] & BOOLALPHA {
            0 => write_whole(runtime, it, Num::U64, true),
            _ => write_bytes(runtime, it[0], if it[1].int() == 0 { b"false" } else { b"true" }),
        },
        "write_short" => |runtime, it| write_whole(runtime, it, Num::U16, true),
        "write_int" => |runtime, it| match it[1] {
            // Most that is printed here is a peg.
            Value::Int(digit @ 0..=9) if is_plain(runtime, it[0]) => {
                print(runtime, it[0], &[b'0' + digit as u8])
            }
            _ => write_whole(runtime, it, Num::U32, true),
        },
        "write_long" => |runtime, it| write_whole(runtime, it, Num::U64, true),
        "write_unsigned" => |runtime, it| write_whole(runtime, it, Num::U64, false),
        "write_real" => write_real,
        "read_bool" => |runtime, it| read_number(runtime, it, Num::Bool),
        "read_short" => |runtime, it| read_number(runtime, it, Num::I16),
        "read_unsigned_short" => |runtime, it| read_number(runtime, it, Num::U16),
        "read_int" => |runtime, it| read_number(runtime, it, Num::I32),
        "read_unsigned" => |runtime, it| read_number(runtime, it, Num::U32),
        "read_long" => |runtime, it| read_number(runtime, it, Num::I64),
        "read_unsigned_long" => |runtime, it| read_number(runtime, it, Num::U64),
        "read_float" => |runtime, it| read_number(runtime, it, Num::F32),
        "read_double" => |runtime, it| read_number(runtime, it, Num::F64),
        "read_char" => |runtime, it| {
            let found =
                read(runtime, it, true, |input| (input.take(1, |_| true).first().copied(), 0))?;
            found
                .flatten()
                .map_or(Ok(()), |byte| store_bytes(runtime, it[1], &[byte]))
                .map(|()| it[0])
        },
        "read_word" => read_word,
        // Takes whether to move on. It gives the byte, or -1.
        "next_byte" => |runtime, it| {
            let next = |input: &mut Scanner| {
                let byte = input.peek();
                input.take(it[1].int() as usize, |_| true);
                (byte, if byte.is_none() { AT_END } else { 0 })
            };
            Ok(Value::Int(read(runtime, &it[..1], false, next)?.flatten().map_or(-1, i64::from)))
        },
        _ => return None,
    })
}

/// Unsynchronised, each has a buffer of its own, and the order depends on where the output goes.
#[inline(always)]
pub fn note_way(runtime: &mut Runtime, way: u8) -> Outcome<()> {
    runtime.console.ways |= way;
    let has = |bits: u8| runtime.console.ways & bits == bits;
    if has(UNSYNCED | C_OUTPUT | CPP_OUTPUT) || has(UNSYNCED | C_INPUT | CPP_INPUT) {
        return Err(Stop::unsupported(Unsupported::MixedStreams, &[]));
    }
    Ok(())
}

fn fields(runtime: &Runtime, stream: Value) -> Outcome<(Handle, [i64; 9])> {
    let handle = own(runtime, stream)?;
    let cells = &runtime.heap.at(handle).cells;
    Ok((handle, std::array::from_fn(|at| cells.get(at).map_or(0, |it| it.int()))))
}

fn set(runtime: &mut Runtime, handle: Handle, field: usize, value: i64) -> Outcome<()> {
    runtime.heap.store(Value::Owned(handle), field as i64, Value::Int(value))
}

/// Whether it is `cout` with no width and whole numbers as usual, as it is for nearly all output.
#[inline(always)]
fn is_plain(runtime: &Runtime, stream: Value) -> bool {
    let Value::Pointer(variable, 0) = stream else { return false };
    let [Value::Owned(handle)] = *runtime.heap.at(variable).cells else { return false };
    matches!(
        *runtime.heap.at(handle).cells,
        [_, Value::Int(CONSOLE), Value::Int(flags), Value::Int(0), ..]
            if flags & (HEX | OCT | SHOWPOS) == 0
    )
}

#[inline(always)]
fn print(runtime: &mut Runtime, stream: Value, bytes: &[u8]) -> Outcome {
    note_way(runtime, CPP_OUTPUT)?;
    runtime.console.print_bytes(bytes).map(|()| stream)
}

fn put(runtime: &mut Runtime, stream: Value, bytes: &[u8]) -> Outcome {
    if is_plain(runtime, stream) {
        return print(runtime, stream, bytes);
    }
    let (handle, fields) = fields(runtime, stream)?;
    if fields[DEVICE] == CONSOLE {
        print(runtime, stream, bytes)?;
    } else if fields[DEVICE] == IN_MEMORY && fields[STATE] == 0 {
        let buffer = own(runtime, Value::Pointer(handle, BUFFER as i32))?;
        runtime.heap.reserve(bytes.len(), UNIT)?;
        let text = &mut runtime.heap.at_mut(buffer).text;
        let start = (fields[WRITE_AT] as usize).min(text.len());
        text.splice(start..text.len().min(start + bytes.len()), bytes.iter().map(|&it| it.into()));
        set(runtime, handle, WRITE_AT, (start + bytes.len()) as i64)?;
        runtime.gather(Gathered::Kept);
    }
    Ok(stream)
}

/// A width lasts for one value.
fn write(
    runtime: &mut Runtime,
    stream: Value,
    format: impl FnOnce(Style, i64, &mut Vec<u8>),
) -> Outcome {
    let (handle, fields) = fields(runtime, stream)?;
    if fields[WIDTH].max(fields[PRECISION]) > WIDEST as i64 {
        return Err(Stop::end(Ending::Output));
    }
    let flags = fields[FLAGS];
    let style = Style {
        width: fields[WIDTH].max(0) as usize,
        is_left: flags & LEFT != 0,
        is_internal: flags & INTERNAL != 0,
        fill: fields[FILL] as u8,
        plus: if flags & SHOWPOS == 0 { "" } else { "+" },
        ..Style::default()
    };
    let mut out = Vec::with_capacity(24);
    format(style, flags, &mut out);
    if style.width > 0 {
        set(runtime, handle, WIDTH, 0)?;
    }
    put(runtime, stream, &out)
}

#[inline(always)]
fn write_bytes(runtime: &mut Runtime, stream: Value, bytes: &[u8]) -> Outcome {
    if is_plain(runtime, stream) {
        return print(runtime, stream, bytes);
    }
    write(runtime, stream, |style, _, out| style.pad(out, "", bytes))
}

fn write_whole(runtime: &mut Runtime, it: &[Value], bits: Num, is_signed: bool) -> Outcome {
    if is_signed && is_plain(runtime, it[0]) {
        return print(runtime, it[0], itoa::Buffer::new().format(it[1].int()).as_bytes());
    }
    write(runtime, it[0], |style, flags, out| {
        let letter = match flags & (HEX | OCT) {
            HEX if flags & UPPERCASE != 0 => b'X',
            HEX => b'x',
            OCT => b'o',
            _ if is_signed => b'd',
            _ => b'u',
        };
        let value = if letter == b'd' { it[1].int() } else { bits.wrap(it[1].int()) };
        Style { is_alternate: flags & SHOWBASE != 0, ..style }.whole(out, letter, value);
    })
}

fn write_real(runtime: &mut Runtime, it: &[Value]) -> Outcome {
    let fields = fields(runtime, it[0])?.1;
    let mut letter = match fields[FLAGS] & (FIXED | SCIENTIFIC) {
        0 => b'g',
        FIXED => b'f',
        SCIENTIFIC => b'e',
        _ => return Err(Stop::unsupported(Unsupported::Named, &["hexfloat"])),
    };
    write(runtime, it[0], |style, flags, out| {
        if flags & UPPERCASE != 0 && letter != b'f' {
            letter.make_ascii_uppercase();
        }
        let (precision, is_alternate) = (fields[PRECISION].try_into().ok(), flags & SHOWPOINT != 0);
        Style { precision, is_alternate, ..style }.real(out, letter, it[1].real());
    })
}

/// None if the stream has failed, or has nothing left. `scan` also gives the state to add.
fn read<T>(
    runtime: &mut Runtime,
    it: &[Value],
    is_formatted: bool,
    scan: impl FnOnce(&mut Scanner) -> (T, i64),
) -> Outcome<Option<T>> {
    let (handle, fields) = fields(runtime, it[0])?;
    let (text, start) = if fields[DEVICE] == CONSOLE {
        note_way(runtime, CPP_INPUT)?;
        runtime.console.unread()?;
        (runtime.console.input(), runtime.console.position)
    } else {
        let buffer = &runtime.heap.at(own(runtime, Value::Pointer(handle, BUFFER as i32))?).text;
        let rest = buffer.get(fields[READ_AT] as usize..).unwrap_or(&[]);
        // No more than the next word is looked at, so that reading a long text stays linear.
        let spaces = rest.iter().take_while(|&&it| is_space(it as u8)).count();
        let word =
            rest[spaces..].iter().take_while(|&&it| is_formatted && !is_space(it as u8)).count();
        (rest.iter().take(spaces + word + 1).map(|&it| it as u8).collect(), 0)
    };
    let mut input = Scanner::new(&text[start.min(text.len())..]);
    if fields[STATE] == 0 && is_formatted && fields[FLAGS] & SKIPWS != 0 {
        input.skip_spaces();
    }
    let (found, state) = match input.peek() {
        _ if fields[STATE] != 0 => (None, FAILED),
        None if is_formatted => (None, FAILED | AT_END),
        _ => Some(scan(&mut input)).map_or((None, 0), |(found, state)| (Some(found), state)),
    };
    set(runtime, handle, STATE, fields[STATE] | state)?;
    if fields[DEVICE] == CONSOLE {
        let is_unset = it
            .get(1)
            .is_some_and(|&it| runtime.heap.peek(it, 0).is_ok_and(|it| it == Value::Unset));
        runtime.console.position += input.at;
        runtime.console.ran_dry |= state & AT_END != 0 && found.is_none() && is_unset;
    } else {
        set(runtime, handle, READ_AT, fields[READ_AT] + input.at as i64)?;
    }
    Ok(found)
}

fn state_after(input: &Scanner, is_good: bool) -> i64 {
    (if is_good { 0 } else { FAILED }) | if input.peek().is_none() { AT_END } else { 0 }
}

/// What is no number reads as 0, and what is too large as the largest.
fn read_number(runtime: &mut Runtime, it: &[Value], num: Num) -> Outcome {
    let base = match fields(runtime, it[0])?.1[FLAGS] & (HEX | OCT) {
        HEX => 16,
        OCT => 8,
        _ => 10,
    };
    let found = read(runtime, it, true, |input| {
        let (value, is_good) = match num {
            Num::F32 | Num::F64 => {
                input.real(num).map_or((Value::Real(0.0), false), |it| (Value::Real(it), true))
            }
            _ => {
                let (value, fits) = input.whole(base).map_or((0, false), |it| {
                    it.clamped(if num == Num::Bool { Num::I64 } else { num })
                });
                (Value::Int(num.wrap(value)), fits && num.wrap(value) == value)
            }
        };
        (value, state_after(input, is_good))
    })?;
    found.map_or(Ok(()), |value| runtime.heap.store(it[1], 0, value))?;
    Ok(it[0])
}

/// Into a `string` or an array.
fn read_word(runtime: &mut Runtime, it: &[Value]) -> Outcome {
    let scan = |input: &mut Scanner| {
        let word = input.take(usize::MAX, |it| !is_space(it)).to_vec();
        let state = state_after(input, !word.is_empty());
        (word, state)
    };
    match (read(runtime, it, true, scan)?, runtime.heap.peek(it[1], 0)?) {
        (Some(word), Value::Owned(string)) => {
            runtime.heap.reserve(word.len(), UNIT)?;
            runtime.heap.at_mut(string).text = word.into_iter().map(u16::from).collect();
        }
        (Some(word), _) => store_bytes(runtime, it[1], &[&word[..], b"\0"].concat())?,
        (None, _) => {}
    }
    Ok(it[0])
}
