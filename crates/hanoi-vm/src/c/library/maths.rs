//! `math.h`, and the clocks. `libm` gives the same digits on every machine.

use crate::machine::{Native, Outcome, Runtime, Value};

/// A time of day for `time(NULL)` to start from. The run's seed is added to it.
const EPOCH: i64 = 1_700_000_000;

/// A NaN that a function makes has no sign that can be relied on in wasm, so it is given glibc's.
fn result(value: f64, is_negative: bool) -> Outcome {
    Ok(Value::Real(if value.is_nan() {
        f64::NAN.copysign(if is_negative { -1.0 } else { 1.0 })
    } else {
        value
    }))
}

pub fn negate(_: &mut Runtime, it: &[Value]) -> Outcome {
    Ok(Value::Real(-it[0].real()))
}

pub fn native(name: &str) -> Option<Native> {
    macro_rules! of_one {
        ($($function:ident $is_negative:literal)*) => {
            match name {
                $(stringify!($function) => return Some(|_, it| result(libm::$function(it[0].real()), $is_negative)),)*
                _ => {}
            }
        };
    }
    of_one!(sqrt true cbrt true exp true exp2 true log true log2 true log10 false sin true cos true
        tan true asin false acos false atan true floor true ceil true round true trunc true rint true fabs false);
    Some(match name {
        "pow" => |_, it| result(libm::pow(it[0].real(), it[1].real()), true),
        "atan2" => |_, it| result(libm::atan2(it[0].real(), it[1].real()), true),
        "hypot" => |_, it| result(libm::hypot(it[0].real(), it[1].real()), true),
        "fmod" => |_, it| result(it[0].real() % it[1].real(), true),
        "ldexp" => |_, it| result(libm::ldexp(it[0].real(), it[1].int() as i32), true),
        "nanoseconds" => {
            |runtime, _| Ok(Value::Int((((runtime.clock)() - runtime.started_at) * 1e6) as i64))
        }
        "epoch" => |runtime, _| Ok(Value::Int(EPOCH + i64::from(runtime.seed % (1 << 26)))),
        _ => return None,
    })
}
