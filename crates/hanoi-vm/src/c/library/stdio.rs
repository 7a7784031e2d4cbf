//! `printf`, `scanf` and their kin. A `FILE *` points to its descriptor.

use super::format::Style;
use super::scan::{Scanner, is_space};
use super::streams::{C_INPUT, C_OUTPUT, note_way};
use super::strings::{c_string, c_string_in, store_bytes};
use crate::ir::{Form, Num, ShapeId};
use crate::machine::{Gathered, Native, Outcome, Runtime, Stop, Value};
use crate::{Ending, Fault, Remark, Unsupported};

/// Of one field, as a width or a precision.
pub const WIDEST: usize = 1 << 20;

pub fn native(name: &str) -> Option<Native> {
    Some(match name {
        "printf" => |runtime, it| {
            let text = printf(runtime, it)?;
            let count = print(runtime, &text);
            runtime.spare[1] = text;
            count
        },
        "fprintf" => |runtime, it| {
            let text = printf(runtime, &it[1..])?;
            if runtime.heap.load(it[0], 0)?.int() == 1 {
                print(runtime, &text)
            } else {
                Ok(text.len().into())
            }
        },
        "sprintf" => |runtime, it| snprintf(runtime, it[0], u64::MAX, &it[1..]),
        "snprintf" => |runtime, it| snprintf(runtime, it[0], it[1].int() as u64, &it[2..]),
        // Takes an empty `string`, and gives it back filled.
        "formatted" => |runtime, it| {
            let text = printf(runtime, &it[1..])?;
            runtime.heap.block_mut(it[0])?.text.extend(text.into_iter().map(u16::from));
            Ok(it[0])
        },
        "putchar" => |runtime, it| {
            print(runtime, &[it[0].int() as u8]).map(|_| Value::Int(it[0].int() & 0xff))
        },
        "scanf" => scanf,
        "fscanf" => |runtime, it| scanf(runtime, &it[1..]),
        "sscanf" => |runtime, it| {
            let text = c_string(runtime, it[0], usize::MAX)?;
            scan(runtime, &mut Scanner::new(&text), &it[1..])
        },
        "getchar" => |runtime, _| {
            note_way(runtime, C_INPUT)?;
            let byte = runtime.console.unread()?.first().copied();
            runtime.console.position += usize::from(byte.is_some());
            runtime.console.ran_dry |= byte.is_none();
            Ok(Value::Int(byte.map_or(-1, i64::from)))
        },
        "unget" => |runtime, it| {
            runtime.console.position =
                runtime.console.position.saturating_sub(usize::from(it[0].int() >= 0));
            Ok(it[0])
        },
        _ => return None,
    })
}

fn print(runtime: &mut Runtime, text: &[u8]) -> Outcome {
    note_way(runtime, C_OUTPUT)?;
    runtime.console.print_bytes(text)?;
    Ok(text.len().into())
}

fn snprintf(runtime: &mut Runtime, to: Value, room: u64, it: &[Value]) -> Outcome {
    let mut text = printf(runtime, it)?;
    let length = text.len();
    if let Some(most) = room.checked_sub(1) {
        text.truncate(most.min(length as u64) as usize);
        text.push(0);
        store_bytes(runtime, to, &text)?;
    }
    runtime.gather(Gathered::Joined);
    Ok(length.into())
}

/// What `...` was given, and the conversion that is being made.
struct Arguments<'a> {
    rest: &'a [Value],
    conversion: &'a [u8],
    is_halved: bool,
}

impl<'a> Arguments<'a> {
    fn new(rest: &'a [Value]) -> Self {
        Self { rest, conversion: b"", is_halved: false }
    }

    fn wrong(&self, runtime: &Runtime, shape: Option<ShapeId>) -> Box<Stop> {
        let given = shape.map_or("", |it| &runtime.shape(it).name);
        Stop::fault(Fault::Format, &[&String::from_utf8_lossy(self.conversion), given])
    }

    /// The next one, if `fits` makes something of its form.
    #[inline(always)]
    fn next<T>(
        &mut self,
        runtime: &Runtime,
        fits: impl Fn(&Form) -> Option<T>,
    ) -> Outcome<(Value, T)> {
        let [shape, value, rest @ ..] = self.rest else { return Err(self.wrong(runtime, None)) };
        let shape = shape.int() as ShapeId;
        self.rest = rest;
        Ok((
            *value,
            fits(&runtime.shape(shape).form).ok_or_else(|| self.wrong(runtime, Some(shape)))?,
        ))
    }

    /// As a conversion of that kind reads it. An `int` leaves the upper half of its register zero.
    fn whole(&mut self, runtime: &Runtime, wanted: Num) -> Outcome<i64> {
        let (value, num) = self.next(runtime, |it| num_of(it).filter(|it| !it.is_real()))?;
        let given = if num.bytes() == 4 { Num::U32.wrap(value.int()) } else { value.int() };
        let read = wanted.wrap(given);
        self.is_halved |= num.bytes() == 8 && wanted.bytes() == 4 && read != given;
        Ok(read)
    }
}

fn num_of(form: &Form) -> Option<Num> {
    if let Form::Number(num) | Form::Char(num) = *form { Some(num) } else { None }
}

fn digits(format: &mut Scanner) -> Option<usize> {
    let digits = format.take(usize::MAX, |it| it.is_ascii_digit());
    let add = |all: usize, it: &u8| all.saturating_mul(10).saturating_add((it - b'0').into());
    (!digits.is_empty()).then(|| digits.iter().fold(0, add))
}

/// The signed kind that a conversion's `h` or `l` asks for.
fn modified(format: &mut Scanner) -> Num {
    match format.take(2, |it| b"hlLzjtq".contains(&it)) {
        b"" => Num::I32,
        b"h" => Num::I16,
        b"hh" => Num::I8,
        _ => Num::I64,
    }
}

fn unsigned(num: Num) -> Num {
    [Num::U8, Num::U16, Num::U32]
        .into_iter()
        .find(|it| it.bytes() == num.bytes())
        .unwrap_or(Num::U64)
}

fn style(runtime: &Runtime, format: &mut Scanner, arguments: &mut Arguments) -> Outcome<Style> {
    let flags = format.take(usize::MAX, |it| b"-+ #0'".contains(&it));
    let mut number = |format: &mut Scanner| match format.eat(b"*") {
        true => arguments.whole(runtime, Num::I32).map(Some),
        false => Ok(digits(format).map(|it| it.min(WIDEST + 1) as i64)),
    };
    let width = number(format)?.unwrap_or(0);
    let precision =
        if format.eat(b".") { number(format)?.unwrap_or(0).try_into().ok() } else { None };
    if precision.unwrap_or(0).max(width.unsigned_abs() as usize) > WIDEST {
        return Err(Stop::end(Ending::Output));
    }
    let is_left = width < 0 || flags.contains(&b'-');
    let has_zeros = !is_left && flags.contains(&b'0');
    Ok(Style {
        width: width.unsigned_abs() as usize,
        precision,
        is_left,
        is_internal: has_zeros,
        fill: if has_zeros { b'0' } else { b' ' },
        plus: ["+", " "].into_iter().find(|it| flags.contains(&it.as_bytes()[0])).unwrap_or(""),
        is_alternate: flags.contains(&b'#'),
    })
}

fn printf(runtime: &mut Runtime, it: &[Value]) -> Outcome<Vec<u8>> {
    let [spare, mut out] = std::mem::take(&mut runtime.spare);
    let text = c_string_in(spare, runtime, it[0], usize::MAX)?;
    let mut format = Scanner::new(&text);
    out.clear();
    let mut arguments = Arguments::new(&it[1..]);
    loop {
        let start = format.at;
        format.at += 1;
        match text[start..] {
            [] => break,
            // Nearly every conversion is this one.
            [b'%', b'd', ..] => {
                format.at += 1;
                arguments.conversion = b"%d";
                let value = arguments.whole(runtime, Num::I32)?;
                out.extend_from_slice(itoa::Buffer::new().format(value).as_bytes());
                continue;
            }
            [b'%', ..] => arguments.conversion = b"%*",
            [byte, ..] => {
                out.push(byte);
                continue;
            }
        }
        let (style, num) = (style(runtime, &mut format, &mut arguments)?, modified(&mut format));
        let letter = format.take(1, |_| true).first().copied().unwrap_or(0);
        arguments.conversion = &text[start..format.at];
        let spaced = Style { fill: b' ', is_internal: false, ..style };
        match letter {
            b'%' => out.push(b'%'),
            b'd' | b'i' | b'u' | b'o' | b'x' | b'X' => {
                let (letter, num) =
                    if b"di".contains(&letter) { (b'd', num) } else { (letter, unsigned(num)) };
                let style = if style.precision.is_some() { spaced } else { style };
                style.whole(&mut out, letter, arguments.whole(runtime, num)?);
            }
            b'c' => spaced.pad(&mut out, "", &[arguments.whole(runtime, Num::U8)? as u8]),
            b's' => {
                let is_text = |it: &Form| {
                    matches!(*it, Form::Pointer(it) if runtime.shape(it).bytes == 1).then_some(())
                };
                let pointer = arguments.next(runtime, is_text)?.0;
                spaced.pad(
                    &mut out,
                    "",
                    &c_string(runtime, pointer, style.precision.unwrap_or(usize::MAX))?,
                );
            }
            b'f' | b'F' | b'e' | b'E' | b'g' | b'G' if !arguments.conversion.contains(&b'L') => {
                let value =
                    arguments.next(runtime, |it| num_of(it).filter(|it| it.is_real()))?.0.real();
                if value.is_finite() { style } else { spaced }.real(&mut out, letter, value);
            }
            b'p' => return Err(Stop::unsupported(Unsupported::Addresses, &[])),
            _ => {
                return Err(Stop::unsupported(
                    Unsupported::Named,
                    &[&String::from_utf8_lossy(arguments.conversion)],
                ));
            }
        }
        runtime.heap.reserve(out.len() / WIDEST, WIDEST)?;
    }
    runtime.remark = arguments.is_halved.then_some(Remark::Halved);
    runtime.spare[0] = text;
    Ok(out)
}

fn scanf(runtime: &mut Runtime, it: &[Value]) -> Outcome {
    note_way(runtime, C_INPUT)?;
    runtime.console.unread()?;
    let input = runtime.console.input();
    let mut scanner = Scanner::new(&input[runtime.console.position.min(input.len())..]);
    let count = scan(runtime, &mut scanner, it)?;
    runtime.console.position += scanner.at;
    Ok(count)
}

fn scan(runtime: &mut Runtime, input: &mut Scanner, it: &[Value]) -> Outcome {
    let text = c_string(runtime, it[0], usize::MAX)?;
    let mut format = Scanner::new(&text);
    let mut arguments = Arguments::new(&it[1..]);
    let mut count = 0;
    while let [first] = *format.take(1, |_| true) {
        let start = format.at - 1;
        let goes_on = if is_space(first) {
            input.skip_spaces();
            true
        } else if first != b'%' || format.eat(b"%") {
            input.eat(&[first])
        } else {
            let (is_kept, width, num) =
                (!format.eat(b"*"), digits(&mut format), modified(&mut format));
            let letter = format.take(1, |_| true).first().copied().unwrap_or(0);
            let set = if letter == b'[' { letter_set(&mut format) } else { [false; 256] };
            arguments.conversion = &text[start..format.at];
            let found = field(input, letter, width, num, &set)
                .map_err(|()| arguments.wrong(runtime, None))?;
            let is_found = found.is_some();
            if is_kept {
                keep(runtime, &mut arguments, found, input.peek().is_none())?;
                count += i64::from(is_found);
            }
            is_found
        };
        if !goes_on {
            return Ok(Value::Int(if count == 0 && input.peek().is_none() { -1 } else { count }));
        }
    }
    Ok(Value::Int(count))
}

/// After the `[` of `%[^\n]`.
fn letter_set(format: &mut Scanner) -> [bool; 256] {
    let is_negated = format.eat(b"^");
    let listed = [format.take(1, |_| true), format.take(usize::MAX, |it| it != b']')].concat();
    format.eat(b"]");
    std::array::from_fn(|byte| {
        let is_in_range =
            listed.windows(3).any(|it| it[1] == b'-' && (it[0]..=it[2]).contains(&(byte as u8)));
        let is_listed = (0..listed.len()).any(|at| {
            listed[at] == byte as u8 && (byte as u8 != b'-' || at == 0 || at + 1 == listed.len())
        });
        (is_in_range || is_listed) != is_negated
    })
}

enum Field {
    Number(Value, Num),
    Bytes(Vec<u8>),
}

/// It fails for a conversion that there is none of.
fn field(
    input: &mut Scanner,
    letter: u8,
    width: Option<usize>,
    num: Num,
    set: &[bool; 256],
) -> Result<Option<Field>, ()> {
    if !b"c[".contains(&letter) {
        input.skip_spaces();
    }
    let most = width.unwrap_or(if letter == b'c' { 1 } else { usize::MAX });
    let bytes =
        |found: &[u8], end: &[u8]| (!found.is_empty()).then(|| Field::Bytes([found, end].concat()));
    let base = match letter {
        b'c' => return Ok(bytes(input.take(most, |_| true), b"")),
        b's' => return Ok(bytes(input.take(most, |it| !is_space(it)), b"\0")),
        b'[' => return Ok(bytes(input.take(most, |it| set[it as usize]), b"\0")),
        b'f' | b'e' | b'g' => {
            let num = if num == Num::I64 { Num::F64 } else { Num::F32 };
            return Ok(input
                .within(most, |it| it.real(num))
                .map(|it| Field::Number(Value::Real(it), num)));
        }
        b'd' | b'u' => 10,
        b'i' => 0,
        b'o' => 8,
        b'x' | b'X' => 16,
        _ => return Err(()),
    };
    let widest = if b"di".contains(&letter) { Num::I64 } else { Num::U64 };
    Ok(input
        .within(most, |it| it.whole(base))
        .map(|it| Field::Number(Value::Int(it.clamped(widest).0), num)))
}

/// A number may be stored in the low bytes of a wider variable, and no other mix is harmless.
fn keep(
    runtime: &mut Runtime,
    arguments: &mut Arguments,
    found: Option<Field>,
    is_at_end: bool,
) -> Outcome<()> {
    let shape = arguments.rest.first().map(|it| it.int() as ShapeId);
    if shape.is_some_and(|it| num_of(&runtime.shape(it).form).is_some()) {
        return Err(Stop::fault(Fault::NeedsAddress, &[]));
    }
    let (mut pointer, mut target) =
        arguments.next(runtime, |it| if let Form::Pointer(it) = *it { Some(it) } else { None })?;
    // `&name` is the same address as `name`.
    while let Form::Array(item, _) = runtime.shape(target).form {
        (pointer, target) = (runtime.load(pointer, 0)?, item);
    }
    let own = num_of(&runtime.shape(target).form).ok_or_else(|| arguments.wrong(runtime, shape))?;
    let old = runtime.heap.peek(pointer, 0)?;
    let (value, num) = match found {
        None => {
            runtime.console.ran_dry |= is_at_end && old == Value::Unset;
            return Ok(());
        }
        Some(Field::Bytes(bytes)) if own.bytes() == 1 => {
            // `scanf_s` takes the size of the array next.
            if arguments
                .rest
                .first()
                .is_some_and(|it| num_of(&runtime.shape(it.int() as ShapeId).form).is_some())
            {
                arguments.rest = &arguments.rest[2..];
            }
            return store_bytes(runtime, pointer, &bytes);
        }
        Some(Field::Bytes(bytes)) if bytes.len() == 1 => (Value::Int(bytes[0].into()), Num::I8),
        Some(Field::Number(value, num)) => (value, num),
        _ => return Err(arguments.wrong(runtime, shape)),
    };
    if own.bytes() < num.bytes() || (own.is_real() || num.is_real()) && own != num {
        return Err(arguments.wrong(runtime, shape));
    }
    let mask = (u64::MAX >> (64 - 8 * num.bytes())) as i64;
    let merged = Value::Int(own.wrap(old.int() & !mask | value.int() & mask));
    runtime.heap.store(pointer, 0, if num.is_real() { value } else { merged })
}
