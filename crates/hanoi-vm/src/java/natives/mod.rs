//! The library's `native` methods, and what lowered code needs besides the machine's own ops.
//!
//! The number of arguments is as the library declares it. Their types are not to be trusted, since
//! a raw generic type lets any object through.

mod arrays;
mod big;
mod console;
mod decimal;
mod format;
mod lists;
mod numbers;
mod patterns;
mod precise;
mod spelling;
mod strings;

pub use arrays::{array, copy, filled, length, storable};
pub use spelling::{Spelling, join};
pub use strings::same_text;

use crate::ir::ShapeId;
use crate::machine::{Native, Outcome, Runtime, Stop, Value};
use crate::{Ending, Fault, Unsupported};

/// What the machine and natives throw by name. A program that can catch them needs their shapes.
pub const RAISED: &str = "ArithmeticException ArrayIndexOutOfBoundsException ArrayStoreException \
    ClassCastException IOException IllegalFormatConversionException MissingFormatArgumentException \
    NegativeArraySizeException NoSuchElementException NullPointerException NumberFormatException \
    StackOverflowError StringIndexOutOfBoundsException UnknownFormatConversionException";

pub fn find(class: &str, name: &str) -> Option<Native> {
    match class {
        "Native" | "System" => system(name),
        "Arrays" => arrays::find(name),
        "BigInteger" => big::find(name),
        "Sink" | "Writer" | "PrintStream" | "PrintWriter" | "InputStream" => console::find(name),
        "Store" => lists::find(name),
        "Math" | "Long" | "Double" | "Float" => numbers::find(name),
        _ => strings::find(name),
    }
}

fn system(name: &str) -> Option<Native> {
    Some(match name {
        "refuse" => refuse,
        "refuseAddress" => |_, _| Err(Stop::unsupported(Unsupported::Addresses, &[])),
        "refuseOrder" => {
            |runtime, a| Err(Stop::unsupported(Unsupported::HashOrder, &[&decoded(runtime, a[0])?]))
        }
        "endOfInput" => |runtime, a| {
            Err(Box::new(Stop::Fault(
                Fault::EndOfInput,
                decoded(runtime, a[0]).into_iter().collect(),
            )))
        },
        "identity" => |runtime, a| Ok(Value::Int(runtime.heap.handle(a[0])?.into())),
        "seed" => |runtime, _| Ok(Value::Int(runtime.seed.into())),
        "nanoTime" => {
            |runtime, _| Ok(Value::Int((((runtime.clock)() - runtime.started_at) * 1e6) as i64))
        }
        "exit" => |_, _| Err(Stop::end(Ending::Finished { result: None })),
        _ => return None,
    })
}

fn units(runtime: &Runtime, text: Value) -> Outcome<&[u16]> {
    Ok(&runtime.heap.block(text)?.text)
}

fn decoded(runtime: &Runtime, text: Value) -> Outcome<String> {
    units(runtime, text).map(String::from_utf16_lossy)
}

fn string(runtime: &mut Runtime, units: &[u16]) -> Outcome {
    Ok(Value::Pointer(runtime.heap.add_text(runtime.text_shape, units)?, 0))
}

fn encoded(runtime: &mut Runtime, text: &str) -> Outcome {
    string(runtime, &text.encode_utf16().collect::<Vec<_>>())
}

/// A negative number is beyond every length.
fn index(value: Value) -> usize {
    usize::try_from(value.int()).unwrap_or(usize::MAX)
}

pub fn refuse(runtime: &mut Runtime, a: &[Value]) -> Outcome {
    Err(Stop::unsupported(Unsupported::Named, &[&decoded(runtime, a[0])?]))
}

/// Of a shape, with every field zero.
pub fn object(runtime: &mut Runtime, a: &[Value]) -> Outcome {
    let fresh = runtime.fresh(a[0].int() as ShapeId, true, &[])?;
    Ok(Value::Pointer(runtime.heap.handle(fresh)?, 0))
}

pub fn is_instance(runtime: &mut Runtime, a: &[Value]) -> Outcome {
    let block = a[0].cell().map(|it| runtime.heap.at(it.0));
    Ok(block.is_some_and(|it| runtime.is_instance(it.shape, a[1].int() as ShapeId)).into())
}

pub fn cast(runtime: &mut Runtime, a: &[Value]) -> Outcome {
    if a[0] == Value::NULL || is_instance(runtime, a)? == true.into() {
        return Ok(a[0]);
    }
    let [from, to] =
        [runtime.heap.block(a[0])?.shape, a[1].int() as ShapeId].map(|it| &runtime.shape(it).name);
    Err(Stop::raise("ClassCastException", &format!("{from} cannot be cast to {to}")))
}
