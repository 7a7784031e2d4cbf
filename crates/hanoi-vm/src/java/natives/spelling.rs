//! Writing values out, as `+` and `print` do.

use super::decimal::shown;
use crate::ir::Num;
use crate::machine::{Gathered, Kind, Outcome, Runtime, UNIT, Value};

/// No number is longer, in units.
const LONGEST_NUMBER: usize = 26;
const BITS: usize = 3;

/// What a value is, which it does not tell by itself. Several are packed into one argument.
#[derive(Clone, Copy, PartialEq)]
pub enum Spelling {
    /// A string, or null.
    Plain,
    Whole,
    Char,
    Boolean,
    Float,
    Double,
}

impl Spelling {
    pub const MOST: usize = 20;

    pub fn of(num: Num) -> Self {
        match num {
            Num::U16 => Self::Char,
            Num::Bool => Self::Boolean,
            Num::F32 => Self::Float,
            Num::F64 => Self::Double,
            _ => Self::Whole,
        }
    }

    pub fn packed(self, at: usize) -> i64 {
        (self as i64) << (at * BITS)
    }

    fn unpacked(all: Value, at: usize) -> Self {
        let kinds =
            [Self::Plain, Self::Whole, Self::Char, Self::Boolean, Self::Float, Self::Double];
        kinds[(all.int() >> (at * BITS) & 0b111) as usize % kinds.len()]
    }

    /// Of anything but a string.
    pub fn write(self, value: Value, to: &mut Vec<u16>) {
        let mut digits = itoa::Buffer::new();
        let text = match self {
            Self::Whole => digits.format(value.int()),
            Self::Char => return to.push(value.int() as u16),
            Self::Plain => "null",
            Self::Boolean => {
                if value.int() != 0 {
                    "true"
                } else {
                    "false"
                }
            }
            Self::Float | Self::Double => &shown(value.real(), self == Self::Float),
        };
        to.extend(text.bytes().map(u16::from));
    }
}

/// The first of `parts` is the spellings of the others.
pub fn write(runtime: &mut Runtime, parts: &[Value], to: &mut Vec<u16>) -> Outcome<()> {
    for (at, &part) in parts[1..].iter().enumerate() {
        match part.cell() {
            Some((handle, _)) => {
                runtime.heap.reserve(runtime.heap.at(handle).text.len(), UNIT)?;
                match runtime.heap.at(handle).text[..] {
                    // In wasm a copy, however short, is a call to the browser.
                    [unit] => to.push(unit),
                    ref units => to.extend_from_slice(units),
                }
            }
            None => {
                runtime.heap.reserve(LONGEST_NUMBER, UNIT)?;
                Spelling::unpacked(parts[0], at).write(part, to);
            }
        }
    }
    Ok(())
}

/// Adds the parts to a text block.
pub fn append(runtime: &mut Runtime, target: Value, parts: &[Value]) -> Outcome {
    let handle = runtime.heap.handle(target)?;
    let mut text = std::mem::take(&mut runtime.heap.at_mut(handle).text);
    let written = write(runtime, parts, &mut text);
    runtime.heap.at_mut(handle).text = text;
    written.map(|()| target)
}

pub fn join(runtime: &mut Runtime, parts: &[Value]) -> Outcome {
    let joined = runtime.heap.add(Kind::Text, runtime.text_shape)?;
    runtime.gather(Gathered::Joined);
    append(runtime, Value::Pointer(joined, 0), parts)
}
