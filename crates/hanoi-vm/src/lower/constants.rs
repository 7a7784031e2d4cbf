//! Operations that are worked out at once if their operands are constants.

use crate::ir::{Arithmetic, Comparison, Expr, Num};
use crate::machine::{Value, numbers};

fn value_of(expr: &Expr) -> Option<Value> {
    match *expr {
        Expr::Int(value) => Some(Value::Int(value)),
        Expr::Real(value) => Some(Value::Real(value)),
        _ => None,
    }
}

fn constant(value: Value) -> Expr {
    match value {
        Value::Real(value) => Expr::Real(value),
        _ => Expr::Int(value.int()),
    }
}

/// With `notes_overflow`, one that overflows is left for the run to note.
pub fn arithmetic(operator: Arithmetic, num: Num, [a, b]: [Expr; 2], notes_overflow: bool) -> Expr {
    let both = value_of(&a).zip(value_of(&b));
    match both.and_then(|(a, b)| numbers::calculate(operator, num, a, b)) {
        Some((value, overflows)) if !(overflows && notes_overflow) => constant(value),
        _ => Expr::Arithmetic(operator, num, Box::new(a), Box::new(b)),
    }
}

pub fn compare(comparison: Comparison, num: Num, a: Expr, b: Expr) -> Expr {
    let both = value_of(&a).zip(value_of(&b));
    match both.and_then(|(a, b)| numbers::outcome(a, b, num == Num::U64)) {
        Some(outcome) => Expr::Int((outcome & comparison as u8 != 0).into()),
        None => Expr::Compare(comparison, num, Box::new(a), Box::new(b)),
    }
}

/// A constant that is too large saturates, in gcc as in Java.
pub fn convert(from: Num, to: Num, value: Expr) -> Expr {
    let widens = to.bytes() > from.bytes() && (to.is_signed() || !from.is_signed());
    let is_same = match (from.is_real(), to.is_real()) {
        (false, false) => to != Num::Bool && (widens || to.bytes() == 8 || from == Num::Bool),
        (true, true) => to == Num::F64,
        _ => false,
    };
    if from == to || is_same {
        return value;
    }
    match value_of(&value).and_then(|it| numbers::convert(from, to, it, true)) {
        Some((converted, _)) => constant(converted),
        None => Expr::Convert(from, to, Box::new(value)),
    }
}
